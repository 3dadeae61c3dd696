//! Which language a request is answered in.

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;

use super::http::headers::accepted;
use crate::app::App;
use crate::model::PlayerId;
use crate::text::Language;

/// Returns the supported language that `Accept-Language` ranks highest, or English if it names none.
pub fn of_browser(headers: &HeaderMap) -> &'static Language {
    // A browser adds `zh` after `zh-TW` by itself. That does not mean that its user reads Simplified Chinese.
    let mut passed_over = Vec::new();
    let known = accepted(headers, ACCEPT_LANGUAGE).filter_map(|(tag, weight)| {
        let language = Language::matching_script(tag);
        if language.is_none() {
            passed_over.extend(tag.split('-').next());
        }
        Some((language.filter(|_| !passed_over.contains(&tag))?, weight))
    });
    let best = known.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map_or(Language::english(), |(language, _)| language)
}

/// Returns the language that the player picked. A database error gives `None`, so that a page can still be rendered.
pub async fn of_player(app: &App, player: Option<PlayerId>) -> Option<&'static Language> {
    Language::matching(&app.players.language(player?).await.ok()??)
}
