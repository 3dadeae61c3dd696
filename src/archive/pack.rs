//! Writing a `.tar.gz` a piece at a time, so that its size costs no memory.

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
    /// Returns the archive's next bytes, which may be none yet.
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
