//! Compressing replies.
//!
//! tower-http's layer builds a compressor for each reply, which costs more than all the rest of a
//! move. Here each thread keeps one.

use std::cell::RefCell;
use std::io::Write;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, VARY};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use flate2::write::GzEncoder;
use flate2::{Compress, Compression, FlushCompress, Status};

const WINDOW_BITS: u8 = 15;

thread_local! {
    static QUICK: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::new(2), WINDOW_BITS));
}

/// Compresses a reply that is whole. One that is streamed is left as it is.
pub async fn pages(request: Request, next: Next) -> Response {
    let is_wanted = is_accepted(request.headers());
    let response = next.run(request).await;
    if !is_wanted || response.body().size_hint().exact().is_none_or(|bytes| bytes == 0) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    // A body of known size is in memory, so reading it cannot fail.
    let plain = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let Some(packed) = quickly(&plain) else { return Response::from_parts(head, plain.into()) };
    head.headers.remove(CONTENT_LENGTH);
    mark(&mut head.headers);
    Response::from_parts(head, Body::from(packed))
}

pub fn mark(headers: &mut HeaderMap) {
    headers.insert(CONTENT_ENCODING, const { HeaderValue::from_static("gzip") });
    headers.insert(VARY, const { HeaderValue::from_static("accept-encoding") });
}

pub fn is_accepted(request: &HeaderMap) -> bool {
    let lines = request.get_all(ACCEPT_ENCODING).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, q)| q.trim().parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// `None` if it would be no smaller.
fn quickly(plain: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::with_capacity(plain.len());
    let status = QUICK.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(plain, &mut packed, FlushCompress::Finish)
    });
    packed.shrink_to_fit();
    matches!(status, Ok(Status::StreamEnd)).then_some(packed)
}

/// For a file that is compressed once and sent many times. `None` if it would be no smaller.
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
