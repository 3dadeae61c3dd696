//! Upload reports, which say what happened to each file of an upload.
//!
//! A report is kept only in memory, because a file name may contain a person's name. After a report is evicted, the
//! upload's page still lists the games that were added.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::app::Error;
use crate::archive::Fault;
use crate::engine::recording::Unfit;
use crate::model::{KeptGame, PlayerId, Token};

/// The most imported games that an upload's report lists by file name. Any further games are only counted.
pub const MAX_GAMES_LISTED: usize = 2000;
const MAX_REFUSALS_LISTED: usize = 5000;
/// The longest file path in a report. A longer path is truncated at its start.
const MAX_NAME_CHARACTERS: usize = 255;
/// The memory limit, in bytes, for all the reports that say what happened to each file of an upload.
const MAX_BYTES: usize = 16 << 20;
/// The estimated memory size of an upload's report that lists no files, in bytes.
const REPORT_BYTES: usize = 4096;

/// Why a file did not become a game.
#[derive(Clone, Debug)]
pub enum FileRefusal {
    Unfit(Unfit),
    Archive(Fault),
    /// The file did not fit within the size limit of one upload.
    TooLarge {
        limit_bytes: u64,
    },
    /// The upload has too many files. Only the first file past the limit is reported.
    TooManyFiles {
        limit: usize,
    },
    /// The server failed to read or store the file.
    Failed(Arc<Error>),
}

pub type Row = (String, Result<KeptGame, FileRefusal>);

#[derive(Clone, Debug, Default)]
pub struct UploadLog {
    /// The player who uploaded the files. `None` if the visitor is not a player yet and the files held no game.
    pub owner: Option<PlayerId>,
    pub rows: Vec<Row>,
    pub added: usize,
    pub known: usize,
    pub refused: usize,
    /// The part numbers received so far. A large upload is sent as several numbered requests, which may be repeated.
    pub parts: HashSet<u32>,
    /// How many parts of the upload (one per HTTP request) have been received but are not yet fully imported.
    pub running: usize,
    pub percent_read: u8,
    bytes: usize,
}

impl UploadLog {
    pub fn push(&mut self, (mut name, outcome): Row) {
        match outcome {
            Ok(KeptGame { is_new: true, .. }) => self.added += 1,
            Ok(_) => self.known += 1,
            Err(_) => self.refused += 1,
        }
        let is_listed = match outcome {
            Ok(_) => self.added + self.known <= MAX_GAMES_LISTED,
            Err(_) => self.refused <= MAX_REFUSALS_LISTED,
        };
        if is_listed {
            if let Some((start, _)) = name
                .char_indices()
                .nth_back(MAX_NAME_CHARACTERS - 1)
                .filter(|&(start, _)| start > 0)
            {
                name = format!("…{}", &name[start..]);
            }
            self.bytes += size_of::<Row>() + name.len();
            self.rows.push((name, outcome));
        }
    }
}

/// An upload's report, in a channel that the import job writes to and that requests wait on.
pub type SharedReport = watch::Sender<UploadLog>;

/// The in-memory reports of what happened to each file of recent uploads, by upload id, oldest first.
#[derive(Default)]
pub struct UploadReports(Mutex<VecDeque<(Token, SharedReport)>>);

impl UploadReports {
    /// Returns the report of an upload, unless it is someone else's.
    pub fn get(&self, viewer: Option<PlayerId>, id: Token) -> Option<SharedReport> {
        find(&self.lock(), viewer, id).cloned()
    }

    /// Returns an upload's report, creating it if needed. Evicts the oldest finished reports when over `MAX_BYTES`.
    pub fn get_or_begin(&self, owner: Option<PlayerId>, id: Token) -> SharedReport {
        let mut reports = self.lock();
        let bytes_of = |report: &SharedReport| REPORT_BYTES + report.borrow().bytes;
        let mut bytes: usize = reports.iter().map(|(_, report)| bytes_of(report)).sum();
        reports.retain(|(other, report)| {
            let is_kept = bytes <= MAX_BYTES || *other == id || report.borrow().running > 0;
            bytes -= if is_kept { 0 } else { bytes_of(report) };
            is_kept
        });

        let report = find(&reports, owner, id).cloned().unwrap_or_else(|| {
            let report = SharedReport::default();
            reports.push_back((id, report.clone()));
            report
        });
        report.send_modify(|report| report.owner = owner);
        report
    }

    pub fn forget(&self, is_unwanted: impl Fn(Token, &UploadLog) -> bool) {
        self.lock().retain(|(id, report)| !is_unwanted(*id, &report.borrow()));
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(Token, SharedReport)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn find(
    reports: &VecDeque<(Token, SharedReport)>,
    viewer: Option<PlayerId>,
    id: Token,
) -> Option<&SharedReport> {
    let is_visible =
        |report: &SharedReport| report.borrow().owner.is_none_or(|owner| Some(owner) == viewer);
    reports
        .iter()
        .find(|(known, report)| *known == id && is_visible(report))
        .map(|(_, report)| report)
}
