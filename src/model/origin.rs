//! Where a game's board came from.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, sqlx::Type)]
#[strum(serialize_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Origin {
    Dealt,
    Daily,
    Challenge,
    Repeated,
    Imported,
}
