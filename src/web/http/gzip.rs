//! Compressing responses with gzip.
//!
//! tower-http's layer builds a compressor for each response, which costs more than all the rest of handling a move.
//! This module reuses one compressor per thread.

use std::cell::RefCell;
use std::io::Write;

use axum::body::to_bytes;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, VARY};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;
use flate2::write::GzEncoder;
use flate2::{Compress, Compression, FlushCompress, Status};

use super::bodies::length_of;
use super::headers::accepted;
use crate::app::Workers;

const WINDOW_BITS: u8 = 15;
/// The body size below which a reply fits one packet anyway, so that compressing it would save no time.
const SMALL: usize = 1200;
/// The body size from which compression runs on a worker thread, so that it does not delay other requests.
const LARGE: usize = 128 * 1024;

thread_local! {
    static QUICK: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::new(2), WINDOW_BITS));
}

/// Compresses a reply, unless it is small or streamed, or would be no smaller.
pub async fn compress(workers: &Workers, reply: &mut Response) {
    let Some(length @ SMALL..) = length_of(reply.body()) else { return };
    let plain = to_bytes(std::mem::take(reply.body_mut()), length).await.unwrap_or_default();
    let packed = if length < LARGE {
        quickly(&plain)
    } else {
        let plain = plain.clone();
        workers.in_background(move || quickly(&plain)).await.ok().flatten()
    };
    if packed.is_some() {
        reply.headers_mut().remove(CONTENT_LENGTH);
        mark(reply.headers_mut());
    }
    *reply.body_mut() = packed.map_or_else(|| plain.into(), Into::into);
}

pub fn mark(headers: &mut HeaderMap) {
    headers.insert(CONTENT_ENCODING, const { HeaderValue::from_static("gzip") });
    headers.insert(VARY, const { HeaderValue::from_static("accept-encoding") });
}

pub fn is_accepted(request: &HeaderMap) -> bool {
    accepted(request, ACCEPT_ENCODING).any(|(name, _)| name.eq_ignore_ascii_case("gzip"))
}

/// Gzips at a fast level. Returns `None` if the result would be no smaller.
fn quickly(plain: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::with_capacity(plain.len());
    let status = QUICK.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(plain, &mut packed, FlushCompress::Finish)
    });
    packed.shrink_to_fit();
    matches!(status, Ok(Status::StreamEnd)).then_some(packed)
}

/// Gzips at the best level, for a file that is sent many times. Returns `None` if the result would be no smaller.
pub fn thoroughly(plain: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(plain).and_then(|()| encoder.finish());
    packed.ok().filter(|packed| packed.len() < plain.len())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn each_reply_stands_alone_even_after_one_that_did_not_shrink() {
        for repeats in [20, 100_000, 20] {
            assert_eq!(quickly(b"short"), None);
            let plain = "<td>covered</td>".repeat(repeats);
            let packed = quickly(plain.as_bytes()).unwrap();
            assert_eq!(read_to_string(GzDecoder::new(&*packed)).unwrap(), plain);
        }
    }

    #[test]
    fn gzip_is_sent_only_to_those_who_ask() {
        for (line, expected) in [
            ("gzip", true),
            ("br, GZIP;q=0.5", true),
            ("gzip; q=0.0, br", false),
            ("identity", false),
        ] {
            let headers = HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(line))]);
            assert_eq!(is_accepted(&headers), expected, "{line}");
        }
    }
}
