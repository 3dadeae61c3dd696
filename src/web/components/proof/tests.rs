use super::picture::{Picture, Rect};
use super::scene::Scene;
use crate::engine::proof::hard_proofs;
use crate::text::{Language, proofs};

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

#[test]
fn no_mark_covers_a_digit_or_another_mark_and_every_group_has_its_tag() {
    let proofs = hard_proofs(250);
    assert!(proofs.len() > 200, "{}", proofs.len());
    for proof in &proofs {
        for (scene, is_turned) in
            Scene::all(proof).iter().flat_map(|scene| [(scene, false), (scene, true)])
        {
            let picture = Picture::new(scene, &proof.crop_of(scene.frame), is_turned);
            let symbols = picture.tiles.iter().filter_map(|tile| Some(tile.symbol.as_ref()?.1));
            let badges = picture.tiles.iter().filter_map(|tile| tile.badge);
            let boxes: Vec<Rect> =
                symbols.chain(badges).chain(picture.tags.iter().map(|tag| tag.rect)).collect();
            for (index, &one) in boxes.iter().enumerate() {
                assert!(
                    boxes[..index].iter().all(|&other| !overlap(one, other)),
                    "{:?}",
                    scene.frame
                );
            }
            assert_eq!(picture.tags.len(), scene.groups.len(), "{:?}", scene.frame);
        }
    }
}

#[test]
fn each_frame_is_one_short_sentence_in_every_language() {
    for proof in hard_proofs(250) {
        for (frame, is_pretend) in proof.frames_with_pretence() {
            let sentence = proofs::sentence(&proof.board, frame, is_pretend);
            for language in Language::all() {
                let text = language.format_plain(&sentence);
                assert_eq!(text.matches(['.', '?', '。', '？']).count(), 1, "{text}");
                assert!(
                    !text.contains('{') && (language.tag != "en" || text.split(' ').count() <= 30),
                    "{text}"
                );
            }
        }
    }
}
