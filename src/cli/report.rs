//! Telling the user of a failure.

use std::io;
use std::process::ExitCode;

pub fn report(error: &anyhow::Error) -> ExitCode {
    // Whoever was reading, such as `head`, has seen enough.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
