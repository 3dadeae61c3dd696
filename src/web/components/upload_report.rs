//! What became of each file of an upload.

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use quick_cache::sync::Cache;

use crate::app::Added;
use crate::model::{PlayerId, Token};
use crate::text::{Message, message, names, results};
use crate::web::links::Links;
use crate::web::{filters, paths};

const MOST_ROWS: usize = 1000;
const LONGEST_NAME: usize = 100;
const REPORTS_KEPT: usize = 16;

#[derive(Template)]
#[template(path = "components/upload_report.html")]
pub struct UploadReport {
    links: Links,
    pub rows: Vec<(String, Result<Added, Message>)>,
    added: usize,
    known: usize,
    refused: usize,
}

impl UploadReport {
    pub fn new(links: Links) -> Self {
        Self { links, rows: Vec::new(), added: 0, known: 0, refused: 0 }
    }

    pub fn push(&mut self, name: &str, outcome: Result<Added, Message>) {
        match outcome {
            Ok(Added { is_new: true, .. }) => self.added += 1,
            Ok(_) => self.known += 1,
            Err(_) => self.refused += 1,
        }
        // A bad file is named however many good ones came before it.
        if (if outcome.is_ok() { self.added + self.known } else { self.refused }) <= MOST_ROWS {
            self.rows.push((name.chars().take(LONGEST_NAME).collect(), outcome));
        }
    }

    fn counts(&self) -> Message {
        message!("upload-counts", added = self.added, known = self.known, refused = self.refused)
    }
}

impl HtmlSafe for UploadReport {}

/// The latest reports, by their uploader and their name. A file's name may hold its player's, so
/// they are never stored.
pub struct UploadReports(pub Cache<(Option<PlayerId>, Token), Arc<UploadReport>>);

impl Default for UploadReports {
    fn default() -> Self {
        Self(Cache::new(REPORTS_KEPT))
    }
}
