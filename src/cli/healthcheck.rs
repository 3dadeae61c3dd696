//! The `healthcheck` command, for a container that has no curl.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use crate::web::Listening;

const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(listening: SocketAddr) -> Result<()> {
    let address = Listening(listening).on_this_machine();
    let status =
        ask(address).map_err(|error| anyhow!("no server answers at {address}: {error}"))?;
    ensure!(
        status.ends_with(b" 200"),
        "the server at {address} answered {}",
        status.escape_ascii()
    );
    println!("The server at {address} is healthy.");
    Ok(())
}

/// Requests `/healthz`, and returns the start of the response's status line, such as `HTTP/1.0 200`.
fn ask(address: SocketAddr) -> io::Result<[u8; 12]> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut status = [0; 12];
    stream.read_exact(&mut status)?;
    Ok(status)
}
