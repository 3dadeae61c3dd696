//! A link as a QR code, drawn as SVG.

use std::fmt::Write;

use askama::Template;
use askama::filters::HtmlSafe;
use qrcodegen::QrCodeEcc;

use crate::web::filters;

/// The width of the blank border that a scanner needs, in modules (the QR code's dots).
const BORDER: i32 = 4;

#[derive(Template)]
#[template(path = "components/qr_code.html")]
pub struct QrCode {
    side: i32,
    path: String,
}

impl QrCode {
    /// Encodes `link`. Returns `None` if the link is too long for a QR code.
    pub fn of(link: &str) -> Option<Self> {
        let (code, mut path) =
            (qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?, String::new());
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
            write!(path, "M{} {}h1v1h-1z", x + BORDER, y + BORDER).ok()?;
        }
        Some(Self { side: code.size() + 2 * BORDER, path })
    }
}

impl HtmlSafe for QrCode {}
