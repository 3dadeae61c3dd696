//! Who is asking. A session holds only a player's id, and the day that it was last renewed.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use time::Duration;
use tower_sessions::cookie::SameSite;
use tower_sessions::{Expiry, Session, SessionManagerLayer, SessionStore};

use super::components::Frame;
use super::connections::Peer;
use super::error::{Error, Result};
use super::http::headers::wants_fragment;
use super::http::{Action, BaseUrl};
use super::site::Site;
use crate::app::{self, GameView};
use crate::model::{PlayerId, Profile, Token};
use crate::text::Language;

const SESSION_FIELD: &str = "player";
/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

pub fn sessions<S: SessionStore>(store: S, base_url: Option<&BaseUrl>) -> SessionManagerLayer<S> {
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
    /// Expiry slides only when a session is written, and this changes once a day.
    julian_day: i32,
}

pub struct Visitor {
    pub site: Site,
    /// `None` until they do something that is worth storing.
    pub player: Option<PlayerId>,
    pub language: &'static Language,
    /// Whether the request came from htmx, which takes part of a page and follows no redirect.
    pub wants_fragment: bool,
    session: Session,
    host: Option<HeaderValue>,
    address: Option<IpAddr>,
}

impl Visitor {
    async fn recognise(site: Site, session: Session) -> Result<Self> {
        let player = session.get::<Seen>(SESSION_FIELD).await?.map(|seen| seen.id);
        let visitor = Self {
            site,
            player,
            language: Language::english(),
            wants_fragment: false,
            session,
            host: None,
            address: None,
        };
        if let Some(player) = player {
            visitor.remember(player).await?;
        }
        Ok(visitor)
    }

    /// The player, who is created if this is a newcomer.
    pub async fn enrol(&mut self) -> Result<PlayerId> {
        if let Some(player) = self.player
            && self.profile().await?.is_some()
        {
            return Ok(player);
        }
        self.allow(Action::NewPlayer)?;
        let player = self.site.app.create_player().await?;
        self.switch_to(player).await?;
        Ok(player)
    }

    /// The player, for a game that is about to be dealt.
    pub async fn enrol_to_play(&mut self) -> Result<PlayerId> {
        self.allow(Action::NewGame)?;
        self.enrol().await
    }

    /// Counts an action against this visitor's address.
    pub fn allow(&self, action: Action) -> Result<()> {
        match (&self.site.rates, self.address) {
            (Some(rates), Some(address)) => rates.allow(address, action).map_err(Error::TooOften),
            _ => Ok(()),
        }
    }

    /// The old session ends, so whoever knew its cookie does not become the new player.
    pub async fn switch_to(&mut self, player: PlayerId) -> Result<()> {
        if self.player.replace(player).is_some() {
            self.session.cycle_id().await?;
        }
        self.remember(player).await
    }

    pub async fn forget(self) -> Result<()> {
        Ok(self.session.flush().await?)
    }

    pub async fn profile(&self) -> Result<Option<Profile>> {
        Ok(self.site.app.profile(self.player).await?)
    }

    /// A whole address for one of our paths, to send to someone else.
    pub fn absolute(&self, path: &str) -> String {
        self.site.links.absolute(self.host.as_ref(), path)
    }

    pub async fn frame(&self) -> Result<Frame> {
        Ok(Frame::new(&self.site, self.language, self.profile().await?.unwrap_or_default()))
    }

    /// A frame for an error page, which has to appear even if the database does not answer.
    pub async fn frame_or_default(site: Site, session: Option<Session>) -> Frame {
        let own = async { Self::recognise(site.clone(), session?).await.ok()?.frame().await.ok() };
        own.await.unwrap_or_else(|| Frame::new(&site, Language::english(), Profile::default()))
    }

    pub async fn view(&self, id: Token) -> Result<GameView> {
        match self.site.app.view(self.player, id).await {
            Err(app::Error::NoSuchGame) if self.player.is_none() => Err(Error::NoCookie),
            game => Ok(game?),
        }
    }

    async fn remember(&self, id: PlayerId) -> Result<()> {
        let julian_day = self.site.app.clock.today().date().to_julian_day();
        Ok(self.session.insert(SESSION_FIELD, Seen { id, julian_day }).await?)
    }
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &Site,
    ) -> std::result::Result<Self, Response> {
        let session =
            Session::from_request_parts(parts, site).await.map_err(IntoResponse::into_response)?;
        let visitor =
            Self::recognise(site.clone(), session).await.map_err(IntoResponse::into_response)?;
        let address =
            parts.extensions.get().map(|&Peer(peer)| site.proxies.client(peer, &parts.headers));
        Ok(Self {
            wants_fragment: wants_fragment(&parts.headers),
            host: parts.headers.get(HOST).cloned(),
            address,
            ..visitor
        })
    }
}
