//! The cookie, and the session behind it. A session holds only a player's id, and the day that it
//! was last renewed.

use serde::{Deserialize, Serialize};
use time::Duration;
use tower_sessions::cookie::SameSite;
use tower_sessions::{Expiry, Session, SessionManagerLayer, SessionStore};

use super::error::Result;
use super::http::BaseUrl;
use crate::model::{Day, PlayerId};

const SESSION_FIELD: &str = "player";

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

pub fn layer<S: SessionStore>(store: S, base_url: Option<&BaseUrl>) -> SessionManagerLayer<S> {
    let path = base_url.map(BaseUrl::path).filter(|path| !path.is_empty()).unwrap_or("/");
    SessionManagerLayer::new(store)
        .with_name("minesweeper")
        .with_path(path.to_owned())
        // `Strict` would lose a player who follows a link here, and `Secure` one on plain http.
        .with_same_site(SameSite::Lax)
        .with_secure(base_url.is_some_and(BaseUrl::is_https))
        .with_expiry(Expiry::OnInactivity(LIFETIME))
}

#[derive(Serialize, Deserialize)]
struct Seen {
    id: PlayerId,
    /// A session's expiry moves on only when it is written, and it is written only when it
    /// changes. This makes it change once a day.
    julian_day: i32,
}

/// The session's player, if it has one. Reading it also renews it.
pub async fn player(session: &Session, today: Day) -> Result<Option<PlayerId>> {
    let player = session.get::<Seen>(SESSION_FIELD).await?.map(|seen| seen.id);
    if let Some(player) = player {
        set_player(session, player, today).await?;
    }
    Ok(player)
}

pub async fn set_player(session: &Session, id: PlayerId, today: Day) -> Result<()> {
    let seen = Seen { id, julian_day: today.date().to_julian_day() };
    Ok(session.insert(SESSION_FIELD, seen).await?)
}
