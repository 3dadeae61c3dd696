//! Writes a `.tar.gz` as a stream, so that memory use does not grow with the archive's size.

use std::io;

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{Builder, Header};

pub struct Packer(Builder<GzEncoder<Vec<u8>>>);

impl Default for Packer {
    fn default() -> Self {
        Self(Builder::new(GzEncoder::new(Vec::new(), Compression::default())))
    }
}

impl Packer {
    /// Appends a file. Returns the compressed bytes produced since the last call, which may be empty due to buffering.
    pub fn add(&mut self, name: &str, seconds_since_1970: u64, file: &[u8]) -> io::Result<Vec<u8>> {
        let mut header = Header::new_ustar();
        header.set_size(file.len() as u64);
        header.set_mode(0o644);
        header.set_mtime(seconds_since_1970);
        self.0.append_data(&mut header, name, file)?;
        Ok(std::mem::take(self.0.get_mut().get_mut()))
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.0.into_inner()?.finish()
    }
}
