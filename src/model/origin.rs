//! Where a game's board came from.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Dealt,
    Daily,
    Challenge,
    Repeated,
    Imported,
}
