//! The report on an upload, which says whether each file was added, already known or refused.

use askama::Template;
use askama::filters::HtmlSafe;

use super::form_fields::Identity;
use crate::app::{self, FileRefusal, FileView, UploadView};
use crate::model::PlayerId;
use crate::text::{Message, message, names, results};
use crate::web::Links;
use crate::web::error::describe;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "components/upload_report.html")]
pub struct UploadReport {
    links: Links,
    identity: Identity,
    pub upload: UploadView,
}

impl UploadReport {
    pub fn new(links: Links, viewer: Option<PlayerId>, upload: UploadView) -> Self {
        Self { links, identity: Identity::of(viewer), upload }
    }

    /// Returns an upload's import status for JavaScript to poll: `running`, `done`, or `forgotten` (details evicted).
    fn state(&self) -> &'static str {
        match self.upload {
            UploadView { percent_read: Some(_), .. } => "running",
            UploadView { is_forgotten: true, .. } => "forgotten",
            _ => "done",
        }
    }

    fn counts(&self) -> Message {
        let UploadView { added, known, refused, is_forgotten, .. } = self.upload;
        if is_forgotten {
            message!("upload-forgotten", added)
        } else {
            message!("upload-counts", added, known, refused)
        }
    }

    fn unlisted(&self) -> usize {
        let UploadView { added, known, refused, .. } = self.upload;
        (added + known + refused).saturating_sub(self.upload.files.len())
    }
}

impl HtmlSafe for UploadReport {}

/// Returns the URL of the game's move-by-move review, if an upload of recordings held exactly one game.
pub fn review_of_only_game(links: &Links, upload: &UploadView) -> Option<String> {
    match &upload.files[..] {
        [(_, FileView::Added(game))] => Some(links.to(paths::Review { id: game.id }) + "?kept"),
        [(_, FileView::Known(game))] => Some(links.to(paths::Review { id: game.id }) + "?known"),
        _ => None,
    }
}

fn cause(refusal: &FileRefusal) -> Message {
    match refusal {
        &FileRefusal::Unfit(unfit) => unfit.into(),
        &FileRefusal::Archive(fault) => fault.into(),
        FileRefusal::TooLarge { limit_bytes } => {
            message!("upload-too-large", megabytes = limit_bytes >> 20)
        }
        FileRefusal::TooManyFiles { limit } => message!("upload-too-many", limit),
        // The usual message says that nothing was changed, but other files may have been stored.
        FileRefusal::Failed(error) if matches!(**error, app::Error::Outage(_)) => {
            message!("upload-not-saved")
        }
        FileRefusal::Failed(error) => describe(error).1,
    }
}
