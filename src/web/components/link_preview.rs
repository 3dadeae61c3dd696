//! The Open Graph tags with which a chat app previews a link. The picture is always the same, so it spoils no board.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{Ending, GameResult, Ranking};
use crate::text::{Message, message, names};
use crate::web::{Visitor, filters};

#[derive(Template)]
#[template(path = "components/link_preview.html")]
pub struct LinkPreview {
    title: Message,
    site_name: Message,
    /// The picture's absolute URL.
    image: String,
}

impl LinkPreview {
    pub fn new(visitor: &Visitor, title: Message) -> Self {
        Self {
            title,
            site_name: visitor.site.branding.name(),
            image: visitor.absolute(&visitor.site.links.asset("img/preview.png")),
        }
    }

    pub fn of_result(visitor: &Visitor, &GameResult { kind, finish, .. }: &GameResult) -> Self {
        let (is_won, seconds) = (finish.ending == Ending::Won, finish.time());
        Self::new(visitor, message!("preview-result", is_won, seconds, board = names::board(kind)))
    }

    /// Returns the preview of a daily board or a challenge. It adds the best time to `title`, if anyone has won.
    pub fn of_contest(visitor: &Visitor, title: Message, ranking: &Ranking) -> Self {
        let best = ranking.top.first().map(|place| place.game.finish);
        match best.filter(|finish| finish.ending == Ending::Won) {
            Some(win) => {
                Self::new(visitor, message!("preview-to-beat", title, seconds = win.time()))
            }
            None => Self::new(visitor, title),
        }
    }
}

impl HtmlSafe for LinkPreview {}
