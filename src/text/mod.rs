//! All text that players read: the translation catalogues in `locales/`, and functions that turn data into messages.

mod catalogue;
mod errors;
mod language;
mod message;
mod squares;
mod status;

pub use catalogue::is_html;
pub use language::Language;
pub(crate) use message::message;
pub use message::{Argument, Message, ToArgument};

pub mod coach;
pub mod contests;
pub mod figures;
pub mod names;
pub mod proofs;
pub mod recordings;
pub mod results;
pub mod timing;
pub use status::status;
