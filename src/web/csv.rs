//! Answering with a CSV file.

use axum::BoxError;
use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};

use super::http::headers::download;

/// Some rows of a CSV file, encoded.
pub type Rows = Result<Vec<u8>, BoxError>;

/// Returns the download of a CSV file. `columns` holds the names of its columns, with spaces between them.
pub fn file(
    name: &str,
    columns: &str,
    body: impl Stream<Item = Rows> + Send + 'static,
) -> Response {
    let lines = stream::iter([rows([columns.split(' ').collect::<Vec<_>>()])]).chain(body);
    (download("text/csv; charset=utf-8", name), Body::from_stream(lines)).into_response()
}

pub fn rows(rows: impl IntoIterator<Item = impl serde::Serialize>) -> Rows {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.serialize(row))?;
    Ok(writer.into_inner()?)
}

/// Returns a user's text with an apostrophe wherever a spreadsheet would begin a formula. In many countries a
/// spreadsheet splits a line at semicolons, so a cell can also begin after one.
pub fn never_a_formula(text: &str) -> String {
    let is_formula = |cell: &str| {
        cell.trim_start_matches([' ', '"']).starts_with(|c| "=+-@＝＋－＠".contains(c))
    };
    text.split_inclusive(';')
        .flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_be_a_formula_is_changed() {
        let names = ["=1+1", "@Ann", "a; -1", "Anne-Marie"].map(never_a_formula);
        assert_eq!(names, ["'=1+1", "'@Ann", "a;' -1", "Anne-Marie"]);
    }
}
