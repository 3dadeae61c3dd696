use std::io::Write;
use std::process::{Command, Stdio};

/// Runs the binary to its end, and gives its output or, if it failed, its complaint.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut process = Command::new(super::BINARY)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse before it has read everything.
    process.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
