//! The `Visitor` extractor, which gives a handler the request's player, language and client address.

use std::fmt::Display;
use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{HOST, REFERER};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::response::Redirect;
use tower_sessions::Session;

use super::error::{Error, Result};
use super::fields::Fields;
use super::http::headers::wants_fragment;
use super::http::{Action, RateKey, Requester, is_loopback_url};
use super::session::{self, Caller};
use super::site::Site;
use super::{language, paths};
use crate::app::{App, Visit};
use crate::model::{PlayerId, Profile, Token};
use crate::text::Language;

pub struct Visitor {
    pub site: Site,
    /// The application services, throttled by the work quota of this visitor's IP address.
    pub app: Arc<App>,
    /// The signed-in player. `None` until the visitor does something that has to be stored, such as a move.
    pub player: Option<PlayerId>,
    pub language: &'static Language,
    /// Whether the request came from htmx, which expects an HTML fragment and not a page or a redirect.
    pub wants_fragment: bool,
    /// The request's URL, without the base URL's path prefix.
    pub uri: Uri,
    session: Session,
    host: Option<HeaderValue>,
    referrer: Option<HeaderValue>,
    address: Option<IpAddr>,
}

impl Visitor {
    /// Returns the visitor's player, first creating and signing in a new one if needed. The form carries an idempotency
    /// key, so sending it twice creates only one player.
    pub async fn enrol(&mut self, form: &Fields) -> Result<PlayerId> {
        if let Some(player) = self.player
            && self.profile().await?.is_some()
        {
            return Ok(player);
        }
        self.check_rate(Action::NewPlayer)?;
        let idempotency_key = form.get("newcomer").or(form.get("ticket")).and_then(Token::parse);
        let player = self.app.players.create(idempotency_key).await?;
        self.switch_to(player).await?;
        Ok(player)
    }

    /// Checks the rate limit on new games, and returns the visitor's player, creating one if needed.
    pub async fn enrol_to_play(&mut self, form: &Fields) -> Result<PlayerId> {
        self.check_rate(Action::NewGame)?;
        self.enrol(form).await
    }

    /// Fails if the form was rendered for a player other than the one signed in, as happens in an old tab.
    pub fn refuse_stale(&self, form: &Fields) -> Result<()> {
        match form.choice("player").map(PlayerId) {
            Some(meant) if Some(meant) != self.player => Err(Error::OtherPlayer),
            _ => Ok(()),
        }
    }

    /// Returns the error for a missing session cookie: the visitor is not on the https URL, or blocks cookies.
    pub fn no_cookie(&self) -> Error {
        let links = &self.site.links;
        match links.secure_origin() {
            Some(origin) if !self.referrer.as_ref().is_some_and(|page| is_at(page, origin)) => {
                Error::NotSecure { address: self.absolute(&links.to(paths::Home)) }
            }
            _ => Error::NoCookie,
        }
    }

    /// Returns the signed-in player, or the missing-cookie error if there is none.
    pub fn known_player(&self) -> Result<PlayerId> {
        self.player.ok_or_else(|| self.no_cookie())
    }

    /// Counts an action against the rate limit of this visitor's address, and fails if the limit is exceeded.
    pub fn check_rate(&self, action: Action) -> Result<()> {
        self.count(self.address.map(RateKey::Address), action, 1)
    }

    /// Counts moves against the rate limits of both the player and their address, since every move is stored.
    pub fn check_move_rate(&self, moves: usize) -> Result<()> {
        self.count(self.player.map(RateKey::Player), Action::PlayerMoves, moves)?;
        self.count(self.address.map(RateKey::Address), Action::Moves, moves)
    }

    fn count(&self, client: Option<RateKey>, action: Action, times: usize) -> Result<()> {
        let Some((rates, client)) = self.site.rates.as_ref().zip(client) else { return Ok(()) };
        rates.check_rate(client, action, times).map_err(Error::TooOften)
    }

    pub async fn switch_to(&mut self, player: PlayerId) -> Result<()> {
        self.player = Some(player);
        session::begin(&self.session, Visit::first(player, self.app.clock.today())).await
    }

    pub async fn sign_out(self) -> Result<()> {
        if let Some(player) = self.player {
            self.app.players.store.forget_idempotency_key(player).await?;
        }
        Ok(self.session.flush().await?)
    }

    pub async fn sign_out_others(&self) -> Result<()> {
        let Some((player, kept)) = self.player.zip(self.session.id()) else { return Ok(()) };
        Ok(self.app.players.store.sessions.end_others(player, kept).await?)
    }

    pub async fn profile(&self) -> Result<Option<Profile>> {
        Ok(self.app.players.store.profile(self.player).await?)
    }

    /// Returns the name to suggest in a race room: the player's last name in a race, or else their public name.
    pub async fn racing_name(&self) -> Result<String> {
        Ok(match self.app.rooms.store.last_seat_name(self.player).await? {
            Some(name) => name,
            None => self.profile().await?.and_then(|profile| profile.name).unwrap_or_default(),
        })
    }

    /// Returns the path and query of the `Referer` header, if that path is under this site's base path.
    pub fn previous_page(&self) -> Option<String> {
        let page: Uri = self.referrer.as_ref()?.to_str().ok()?.parse().ok()?;
        let rest =
            page.path_and_query()?.as_str().strip_prefix(&self.site.links.to(paths::Home))?;
        // A browser would read a path that starts with two slashes as another site's URL.
        (!rest.starts_with(['/', '\\'])).then(|| self.site.links.to(paths::Home) + rest)
    }

    /// Returns a 303 redirect to `path` on this site, under the base URL's path prefix.
    pub fn redirect(&self, path: impl Display) -> Redirect {
        Redirect::to(&self.site.links.to(path))
    }

    /// Returns the absolute URL of `path`, for sharing. Someone at the server's own machine may have opened an address
    /// such as `localhost`, which no friend can use. They get the machine's address on its network, if that is served.
    pub fn absolute(&self, path: &str) -> String {
        let host = self.host.as_ref().and_then(|host| host.to_str().ok()).unwrap_or("localhost");
        let url = self.site.links.absolute(host, path);
        // The rate limits' prefix of the IPv6 loopback address is all zeros.
        let is_at_server = self.address.is_some_and(|ip| ip.is_loopback() || ip.is_unspecified());
        if is_at_server
            && is_loopback_url(&url)
            && let Some(address) = self.site.listening.on_networks().first()
        {
            return self.site.links.absolute(&address.to_string(), path);
        }
        url
    }
}

fn is_at(page: &HeaderValue, origin: &str) -> bool {
    page.as_bytes().strip_prefix(origin.as_bytes()).is_some_and(|path| path.starts_with(b"/"))
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &Site,
    ) -> std::result::Result<Self, StatusCode> {
        let Caller { session, player } =
            parts.extensions.remove().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let Requester { address, app } =
            parts.extensions.remove().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let picked = language::of_player(&app, player).await;
        Ok(Self {
            site: site.clone(),
            app,
            player,
            language: picked.unwrap_or_else(|| language::of_browser(&parts.headers)),
            wants_fragment: wants_fragment(&parts.headers),
            uri: parts.uri.clone(),
            session,
            host: parts.headers.get(HOST).cloned(),
            referrer: parts.headers.get(REFERER).cloned(),
            address,
        })
    }
}
