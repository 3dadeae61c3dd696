//! Receiving a multipart form with files.
//!
//! The body is always read to its end, even if it is refused at its first byte. A browser or proxy that is still
//! sending treats an early response as a broken connection, and the user never sees the error.

use std::pin::pin;
use std::sync::mpsc::{self, TryRecvError};
use std::task::Poll;
use std::time::Duration;

use axum::body::{BodyDataStream, Bytes};
use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use futures_util::{FutureExt, StreamExt, stream};
use multer::{Field, Multipart};
use tokio::time::timeout;

use super::error::{Error, Result, UploadError};
use super::fields::Fields;
use crate::app::{App, Spool, SpoolWriter};

/// The most bytes that are read from an upload request. Any beyond the upload size limit are read and discarded.
const MAX_BODY_BYTES: u64 = 16 << 30;
/// The longest wait for the next chunk of a body.
const MAX_SILENCE: Duration = Duration::from_mins(1);
/// The most bytes before a multipart field's contents: its headers, and any text before the first boundary.
const MAX_PART_HEAD_BYTES: usize = 16 << 10;
/// The limit on the total bytes of the names and values of a form's ordinary text fields. It fits the largest board.
const MAX_TEXT_BYTES: usize = 16 << 10;

/// The file name given to a board pasted into an upload form. It can be large, so it is stored like an uploaded file.
pub const PASTED_TEXT: &str = "/position";

/// A fully received multipart form: its text fields, and its files in temporary storage.
pub struct Upload {
    pub fields: Fields,
    pub spool: Spool,
    /// Whether any file was sent with an `image/*` content type.
    pub has_picture: bool,
}

impl Upload {
    pub async fn receive(app: &App, request: Request) -> Result<Self> {
        let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
        let boundary = kind.and_then(|kind| multer::parse_boundary(kind).ok());
        let mut body =
            Incoming { pieces: request.into_body().into_data_stream(), length: 0, is_over: false };
        let upload = match boundary {
            Some(boundary) => read_parts(app, &mut body, boundary).await,
            None => Err(Error::Upload(UploadError::NotMultipart)),
        };
        while let Ok(Some(_)) = body.next().await {}
        upload
    }
}

async fn read_parts(app: &App, body: &mut Incoming, boundary: String) -> Result<Upload> {
    let (mut parts, mut feed) = Feed::start(body, boundary);
    let mut spool = SpoolWriter::open(&app.recordings).await?;
    let (mut fields, mut text_bytes) = (Fields::default(), 0);
    let mut has_picture = false;
    while let Some(mut part) = feed.until(parts.next_field()).await? {
        let name = part.name().unwrap_or_default().to_owned();
        match &*name {
            "file" => {
                has_picture |= part.content_type().is_some_and(|kind| kind.type_() == "image");
                spool.begin_file(part.file_name().unwrap_or_default())?;
            }
            "position" => spool.begin_file(PASTED_TEXT)?,
            // The page's script sends only the name of a file that could never fit.
            "too_large" => {
                spool.begin_file(part.file_name().unwrap_or_default())?;
                spool.refuse_as_too_large().await?;
            }
            _ => {
                // The extra byte makes empty parts count, so that a form cannot hold an endless number of them.
                text_bytes += name.len() + 1;
                let text = read_text(&mut feed, &mut part, &mut text_bytes).await?;
                fields.extend([(name, text)]);
                continue;
            }
        }
        while let Some(piece) = feed.until(part.chunk()).await? {
            spool.write(&piece).await?;
        }
    }
    Ok(Upload { fields, spool: spool.finish().await?, has_picture })
}

/// Reads a text field and adds its length to `used`, the form's running total. Fails if that exceeds the limit.
async fn read_text(feed: &mut Feed<'_>, part: &mut Field<'_>, used: &mut usize) -> Result<String> {
    let mut text = Vec::new();
    while *used <= MAX_TEXT_BYTES {
        let Some(piece) = feed.until(part.chunk()).await? else {
            return Ok(String::from_utf8_lossy(&text).into_owned());
        };
        *used += piece.len();
        text.extend(piece);
    }
    Err(Error::Upload(UploadError::TextTooLong))
}

/// A request's body stream, with a size limit and an idle timeout.
struct Incoming {
    pieces: BodyDataStream,
    length: u64,
    is_over: bool,
}

impl Incoming {
    /// Reads the next chunk of an upload's body. Returns `None` at the end, past the size limit, or after an error.
    async fn next(&mut self) -> Result<Option<Bytes>> {
        if std::mem::replace(&mut self.is_over, true) {
            return Ok(None);
        }
        let piece = timeout(MAX_SILENCE, self.pieces.next()).await;
        let piece = piece.map_err(|_| Error::Upload(UploadError::Stalled))?.transpose();
        let piece = piece.map_err(|_| Error::Upload(UploadError::Broken))?;
        self.length += piece.as_ref().map_or(0, |piece| piece.len() as u64);
        self.is_over = piece.is_none() || self.length > MAX_BODY_BYTES;
        Ok(piece)
    }
}

/// Passes a body to the multipart parser one chunk at a time, only when the parser needs more. Otherwise the parser
/// would read all that has arrived, and buffer a part's headers however long they are.
struct Feed<'a> {
    body: &'a mut Incoming,
    /// The channel that carries an upload's chunks to the multipart parser. `None` once the body has ended.
    to_parser: Option<mpsc::Sender<Bytes>>,
}

impl<'a> Feed<'a> {
    fn start(body: &'a mut Incoming, boundary: String) -> (Multipart<'static>, Self) {
        let (to_parser, pieces) = mpsc::channel();
        let pieces = stream::poll_fn(move |_| match pieces.try_recv() {
            Ok(piece) => Poll::Ready(Some(Ok::<Bytes, std::convert::Infallible>(piece))),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        });
        (Multipart::new(pieces, boundary), Self { body, to_parser: Some(to_parser) })
    }

    /// Awaits `step`, a future of the multipart parser, while passing the parser as much of the body as it needs.
    async fn until<T>(&mut self, step: impl Future<Output = multer::Result<T>>) -> Result<T> {
        let (mut step, mut fed) = (pin!(step), 0);
        loop {
            if let Some(outcome) = step.as_mut().now_or_never() {
                return outcome.map_err(|_| Error::Upload(UploadError::Broken));
            }
            if fed > MAX_PART_HEAD_BYTES {
                return Err(Error::Upload(UploadError::TextTooLong));
            }
            let to_parser = self.to_parser.take().ok_or(Error::Upload(UploadError::Broken))?;
            if let Some(piece) = self.body.next().await? {
                fed += piece.len();
                to_parser.send(piece).ok();
                self.to_parser = Some(to_parser);
            }
        }
    }
}
