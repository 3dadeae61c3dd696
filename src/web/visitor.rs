//! Who is asking: their player, their language and their address.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use tower_sessions::Session;

use super::connections::Peer;
use super::error::{Error, Result};
use super::http::Action;
use super::http::headers::wants_fragment;
use super::session;
use super::site::Site;
use crate::model::{PlayerId, Profile};
use crate::text::Language;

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
        session::set_player(&self.session, player, self.site.app.clock.today()).await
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
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &Site,
    ) -> std::result::Result<Self, Response> {
        let session =
            Session::from_request_parts(parts, site).await.map_err(IntoResponse::into_response)?;
        let player = session::player(&session, site.app.clock.today()).await;
        let address =
            parts.extensions.get().map(|&Peer(peer)| site.proxies.client(peer, &parts.headers));
        Ok(Self {
            site: site.clone(),
            player: player.map_err(IntoResponse::into_response)?,
            language: Language::english(),
            wants_fragment: wants_fragment(&parts.headers),
            session,
            host: parts.headers.get(HOST).cloned(),
            address,
        })
    }
}
