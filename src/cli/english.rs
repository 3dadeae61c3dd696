//! Errors on the command line. They are always in English, and use the site's sentences where those fit.

use std::io;
use std::process::ExitCode;

use anyhow::anyhow;

use crate::engine::formats;
use crate::text::{Language, Message};

pub fn error(cause: impl Into<Message>) -> anyhow::Error {
    anyhow!("{}", Language::english().format(&cause.into()))
}

/// Converts a file format error to just its cause, to be printed after the file's name: `a.mine: line 3: …`.
pub fn unreadable(cause: formats::Error) -> anyhow::Error {
    let sentence = Language::english().format(&cause.into());
    let cause = sentence.split_once(": ").map_or(&*sentence, |(_, cause)| cause);
    anyhow!("{}", cause.trim_end_matches('.'))
}

pub fn report(error: &anyhow::Error) -> ExitCode {
    // A broken pipe is not a failure: the reader, such as `head`, has all the output that it wants.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
