//! The thread that unpacks an upload's files. The archive libraries block, so they cannot run on the async runtime.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::thread;

use tokio::sync::mpsc;

use super::report::FileRefusal;
use super::spool::Spool;
use crate::app::workers::{LOW_PRIORITY, lower_priority};
use crate::archive::{Entry, Unpacker};

pub enum ReaderEvent {
    FoundFile(FoundFile),
    Finished,
}

/// One file of an upload, or of an archive in it.
pub struct FoundFile {
    pub name: String,
    pub contents: Result<Vec<u8>, FileRefusal>,
    /// How many of the uploaded files have been read to their end so far. An archive counts as one file.
    pub files_done: usize,
    /// The number of bytes decompressed since the previous file was found, including this file's.
    pub unpacked: u64,
    pub percent_read: u8,
}

/// Starts a thread that unpacks `spool`. It stays one file ahead of the receiver, and stops if that is dropped.
pub fn read(spool: Spool) -> mpsc::Receiver<ReaderEvent> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        lower_priority(LOW_PRIORITY);
        let index = Cell::new(0);
        let send = |name, contents, is_inner: bool, unpacked| {
            let files_done = index.get() + usize::from(!is_inner);
            let found = FoundFile {
                name,
                contents,
                files_done,
                unpacked,
                percent_read: spool.percent_read(),
            };
            sender
                .blocking_send(ReaderEvent::FoundFile(found))
                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        let mut unpacker = Unpacker::new(|Entry { name, contents, is_inner }, unpacked| {
            send(name, contents.map_err(FileRefusal::Archive), is_inner, unpacked)
        });
        let _ = spool.files.iter().enumerate().try_for_each(|(at, file)| {
            index.set(at);
            match &file.bytes {
                Ok(range) => unpacker.unpack(&file.name, spool.window(range)),
                Err(refusal) => send(file.name.clone(), Err(refusal.clone()), false, 0),
            }
        });
        sender.blocking_send(ReaderEvent::Finished).ok();
    });
    receiver
}
