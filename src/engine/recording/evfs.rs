//! Detects EVFS, Metasweeper's container for the games of one session. Each game in it is a named EVF file.

use super::bytes::Bytes;
use super::error::Result;
use super::evf;

/// Whether a file that begins with `head` is an `.evfs` set of games. `head` must include the first game's header.
pub fn is_set(head: &[u8]) -> bool {
    let mut bytes = Bytes(head);
    let first_game = (|| {
        let (version, _checksum_length) = (bytes.u8()?, bytes.u16()?);
        let (_name, size) = (bytes.text()?, bytes.u32()?);
        Result::Ok((version, size))
    })();
    matches!(first_game, Ok((0, 1..=0x00ff_ffff))) && evf::resembles(bytes.0)
}
