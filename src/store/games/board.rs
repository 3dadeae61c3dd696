//! The columns that describe a board.

use super::encoding::{FORMAT, decode_layout};
use crate::rules::{Grid, Kind, Layout, Size, Square, Variant};
use crate::store::error::{Error, Result};

#[derive(sqlx::FromRow)]
pub struct KindRow {
    level: Option<String>,
    rows: u8,
    cols: u8,
    mines: u16,
    no_guess: bool,
}

impl TryFrom<KindRow> for Kind {
    type Error = Error;

    fn try_from(row: KindRow) -> Result<Self> {
        row.read()
    }
}

impl KindRow {
    fn read(&self) -> Result<Kind> {
        let kind = || {
            let size =
                Size::new(Grid::new(self.rows.into(), self.cols.into())?, self.mines.into())?;
            let level = self.level.as_deref().map(str::parse).transpose().ok()?;
            Some(Kind { level, size, variant: Variant::from_no_guess(self.no_guess) })
        };
        kind().ok_or(Error::Corrupt("size"))
    }
}

#[derive(sqlx::FromRow)]
pub struct BoardRow {
    #[sqlx(flatten)]
    kind: KindRow,
    format: i64,
    layout: Option<Vec<u8>>,
    first_row: Option<i64>,
    first_col: Option<i64>,
}

impl BoardRow {
    pub fn read(&self) -> Result<(Kind, Option<Layout>, Option<Square>)> {
        if self.format != FORMAT {
            return Err(Error::Corrupt("format"));
        }
        let kind = self.kind.read()?;
        let layout = self
            .layout
            .as_ref()
            .map(|bytes| decode_layout(bytes, kind.size).ok_or(Error::Corrupt("layout")));
        let first = self.first_row.zip(self.first_col).map(|(row, col)| {
            let square = || kind.size.grid().square(row.try_into().ok()?, col.try_into().ok()?);
            square().ok_or(Error::Corrupt("first square"))
        });
        Ok((kind, layout.transpose()?, first.transpose()?))
    }
}
