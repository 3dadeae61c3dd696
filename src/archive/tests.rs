use std::io::{Cursor, Write};
use std::ops::ControlFlow;

use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use zip::write::SimpleFileOptions;

use super::{Fault, MAX_ENTRIES, Packer, Unpacker};
use crate::engine::recording::MAX_RECORDING_BYTES;
use crate::engine::rules::testing::seeded;

type Found = Vec<(String, Result<Vec<u8>, Fault>)>;

/// A fake game file. It begins with an EVF header, because an `.evfs` set is detected by its first game.
const GAME: &[u8] = b"\x03\xa0\0\x08\x08\0\x0a\x10\0\0 and the rest of a game";
const FILES: [(&str, &[u8]); 2] = [("a.evf", GAME), ("Zoë/山田.avf", b"another game")];

fn unpack(file: &[u8]) -> Found {
    let mut found = Vec::new();
    let _ = Unpacker::new(|entry: super::Entry, _| {
        found.push((entry.name, entry.contents));
        ControlFlow::Continue(())
    })
    .unpack("upload", Cursor::new(file));
    found
}

fn whole(files: &[(&str, &[u8])]) -> Found {
    files.iter().map(|&(name, bytes)| (name.to_owned(), Ok(bytes.to_vec()))).collect()
}

fn refused(fault: Fault) -> Found {
    vec![("upload".into(), Err(fault))]
}

fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for &(name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn set(files: &[(&str, &[u8])]) -> Vec<u8> {
    let game = |&(name, bytes): &(&str, &[u8])| {
        [name.as_bytes(), &[0], &u32::try_from(bytes.len()).unwrap().to_be_bytes(), bytes, b"sum"]
            .concat()
    };
    [0, 0, 3].into_iter().chain(files.iter().flat_map(game)).collect()
}

fn replace(bytes: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(from.len()).position(|found| found == from) {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
    bytes
}

#[test]
fn every_form_of_archive_gives_back_its_files() {
    let (plain, mut packer) = (tar(&FILES), Packer::default());
    let mut our_own = FILES.map(|(name, bytes)| packer.add(name, 0, bytes).unwrap()).concat();
    our_own.extend(packer.finish().unwrap());
    for (what, archive) in [
        ("our own", our_own),
        ("zip", zip(&FILES)),
        ("tar", plain.clone()),
        ("set", set(&FILES)),
        ("gzipped set", gzip(&set(&FILES))),
        ("trailing zeros", [gzip(&plain), vec![0; 9000]].concat()),
        ("two members", [gzip(&plain[..700]), gzip(&plain[700..])].concat()),
        ("two archives joined", [gzip(&tar(&FILES[..1])), gzip(&tar(&FILES[1..]))].concat()),
        ("nested", zip(&[("inner.tgz", &gzip(&tar(&[("sitting.evfs", &set(&FILES))])))])),
    ] {
        assert_eq!(unpack(&archive), whole(&FILES), "{what}");
    }
    for alone in [GAME.to_vec(), gzip(GAME)] {
        assert_eq!(unpack(&alone), whole(&[("upload", GAME)]));
    }
}

#[test]
fn long_names_are_whole_and_hidden_files_are_passed_over() {
    let long = "ü".repeat(90) + "/" + &"名".repeat(60);
    let files = [("__MACOSX/._a", GAME), (&*long, GAME), ("games/.DS_Store", b"")];
    for archive in [tar(&files), zip(&files)] {
        assert_eq!(unpack(&archive), whole(&files[1..2]));
    }
}

#[test]
fn a_zip_whose_names_are_not_marked_as_utf_8_is_read() {
    let archive = zip(&[("XXXX.avf", GAME)]);
    // 扫雷 in GBK, and a name in UTF-8 as macOS writes it.
    assert_eq!(unpack(&replace(&archive, b"XXXX", b"\xc9\xa8\xc0\xd7"))[0].1, Ok(GAME.to_vec()));
    assert_eq!(unpack(&replace(&archive, b"XXXX", "Zoë".as_bytes())), whole(&[("Zoë.avf", GAME)]));
}

#[test]
fn an_archive_that_cannot_be_used_says_why() {
    let packed = gzip(&tar(&FILES));
    for (archive, fault) in [
        (zip(&[]), Fault::Empty),
        (gzip(&tar(&[])), Fault::Empty),
        (tar(&[(".DS_Store", b"")]), Fault::Empty),
        (packed[..packed.len() - 9].to_vec(), Fault::Damaged),
        (zip(&FILES)[..100].to_vec(), Fault::Damaged),
        (b"Rar!\x1a\x07\x01\0".to_vec(), Fault::Unsupported("RAR")),
        (b"7z\xbc\xaf\x27\x1c\0\x04".to_vec(), Fault::Unsupported("7z")),
    ] {
        assert_eq!(unpack(&archive), refused(fault));
    }
    let cut = unpack(&tar(&FILES)[..1540]);
    assert_eq!(cut, [whole(&FILES[..1]), refused(Fault::BreaksOff)].concat());
}

#[test]
fn sizes_counts_names_and_depths_have_limits() {
    let huge = vec![7; MAX_RECORDING_BYTES + 9];
    let found = unpack(&zip(&[("huge", &huge), FILES[0]]));
    assert!(found == whole(&[("huge", &huge[..=MAX_RECORDING_BYTES]), FILES[0]]));

    let many = set(&vec![FILES[0]; MAX_ENTRIES as usize + 1]);
    assert_eq!(unpack(&many)[MAX_ENTRIES as usize..], refused(Fault::TooMuch));
    assert_eq!(unpack(&gzip(&tar(&[(&"x".repeat(2 << 20), GAME)]))), refused(Fault::Damaged));
    let deep = (0..4).fold(GAME.to_vec(), |inner, _| zip(&[("upload", &inner)]));
    assert_eq!(unpack(&deep), refused(Fault::Nested));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn damage_never_passes_for_a_file_where_there_is_a_checksum(
        mut archive in select(vec![zip(&FILES), gzip(&tar(&FILES)), gzip(&set(&FILES))]),
        (at, bit) in (any::<Index>(), 0..8u8),
    ) {
        // Leave the magic number intact, since without it the file is not treated as an archive at all.
        *at.get_mut(&mut archive[4..]) ^= 1 << bit;
        let found = unpack(&archive);
        prop_assert!(!found.is_empty());
        for bytes in found.into_iter().filter_map(|(_, contents)| contents.ok()) {
            prop_assert!(FILES.iter().any(|&(_, original)| original == bytes));
        }
    }
}
