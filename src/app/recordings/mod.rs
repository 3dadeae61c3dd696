//! Imports and exports recordings. An upload is received whole into a [`Spool`], and then a job imports it.

mod import;
mod reader;
mod receive;
mod report;
mod service;
mod spool;
mod view;

pub use import::UploadPart;
pub use receive::{MAX_UPLOAD_BYTES, SpoolWriter};
pub use report::{FileRefusal, UploadReports};
pub use service::Recordings;
pub use spool::Spool;
pub use view::{FileView, UploadView};
