//! The session cookie, and the middleware that loads its session.
//!
//! This replaces tower-sessions' own layer, which reads one cookie and deletes it if it names no session. Such a cookie
//! may belong to another site on the host, or become valid again when a backup is restored.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use time::Duration;
use tower_sessions::Session;
use tower_sessions::cookie::Cookie;
use tower_sessions::session::{Id, Record};

use super::error::{Error, Result};
use super::http::BaseUrl;
use crate::app::{self, Clock, Sessions, Visit};
use crate::model::PlayerId;

/// The prefix of the session cookie's name. Any cookie whose name starts with it may hold a session id.
const RELEASED_NAME: &str = "minesweeper";
/// The most session cookies that are looked up for one request. Each can cost a database read.
const MAX_COOKIES_TRIED: usize = 8;

/// The request's session, and its player if it has one.
#[derive(Clone)]
pub struct Caller {
    pub session: Session,
    pub player: Option<PlayerId>,
}

pub struct Cookies {
    name: String,
    path: String,
    is_secure: bool,
    sessions: Arc<Sessions>,
    clock: Clock,
}

impl Cookies {
    pub fn new(app: &app::App, site_id: &str, base_url: Option<&BaseUrl>) -> Self {
        let path = base_url.map(BaseUrl::path).filter(|path| !path.is_empty()).unwrap_or("/");
        Self {
            name: format!("{RELEASED_NAME}-{site_id}"),
            path: path.to_owned(),
            // A browser does not send a `Secure` cookie over plain http, so the player would lose their session.
            is_secure: base_url.is_some_and(BaseUrl::is_https),
            sessions: Arc::new(app.players.store.sessions.clone()),
            clock: app.clock.clone(),
        }
    }

    /// Middleware that looks up the request's session and player, and adds them to it as a [`Caller`]. It sets the
    /// session cookie on the response if the session changes or is renewed.
    pub async fn attach(&self, mut request: Request, next: Next) -> Response {
        let found = match self.find(request.headers()).await {
            Ok(found) => found,
            Err(error) => return error.into_response(),
        };
        let (mut before, mut player, mut is_due) = (None, None, false);
        if let Some((record, is_own)) = found
            && let Some(visit) = Visit::of(&record)
        {
            let renewed = visit.renewed(self.clock.today());
            renewed.inspect(|&visit| self.sessions.renew(&record, visit));
            (before, player, is_due) =
                (Some(record.id), Some(visit.player), renewed.is_some() || !is_own);
        }
        let session = Session::new(before, Arc::clone(&self.sessions), None);
        request.extensions_mut().insert(Caller { session: session.clone(), player });
        let mut response = next.run(request).await;
        let after = session.id();
        if is_due || after != before {
            response.headers_mut().extend(self.header(after).map(|cookie| (SET_COOKIE, cookie)));
        }
        if response.status().as_u16() >= 400 {
            // The error page needs the player, for their theme and language.
            response.extensions_mut().insert(player);
        }
        response
    }

    /// Looks up the session named by a request's cookies. The flag is false if the cookie has another site id's name.
    async fn find(&self, headers: &HeaderMap) -> Result<Option<(Arc<Record>, bool)>> {
        // The name includes the site id, which restoring an old backup can change, so other ids are tried too.
        // Another program's cookie may not be valid UTF-8, and must not stop ours from being read.
        let pairs = headers.get_all(COOKIE).into_iter().flat_map(|line| {
            line.as_bytes().split(|&byte| byte == b';').filter_map(|pair| str::from_utf8(pair).ok())
        });
        let mut ours: Vec<(bool, Id)> = pairs
            .filter_map(|pair| pair.trim().split_once('='))
            .filter(|(name, _)| name.starts_with(RELEASED_NAME))
            .filter_map(|(name, value)| Some((name == self.name, value.parse().ok()?)))
            .collect();
        ours.sort_by_key(|&(is_own, _)| !is_own);
        for (is_own, id) in ours.into_iter().take(MAX_COOKIES_TRIED) {
            if let Some(record) = self.sessions.find(id).await? {
                return Ok(Some((record, is_own)));
            }
        }
        Ok(None)
    }

    /// Returns the `Set-Cookie` value for session `id`. With no `id`, the value removes the cookie.
    fn header(&self, id: Option<Id>) -> Option<HeaderValue> {
        let cookie = Cookie::build((&self.name, id.map(|id| id.to_string()).unwrap_or_default()))
            .http_only(true)
            .secure(self.is_secure)
            .path(&self.path)
            .max_age(Duration::days(id.map_or(0, |_| Visit::LIFETIME_DAYS)));
        // With `Strict`, a player who follows a link from another site would arrive signed out. `SameSite` comes last
        // because lynx reads it as a second cookie, and gives that cookie any path and age that follow.
        format!("{cookie}; SameSite=Lax").try_into().ok()
    }
}

/// Signs a player in by storing `visit` in the session. The session id changes, to prevent session fixation.
pub async fn begin(session: &Session, visit: Visit) -> Result<()> {
    if session.id().is_some() {
        session.cycle_id().await?;
    }
    session.insert(Visit::FIELD, visit).await?;
    session.save().await.map_err(Error::from)
}
