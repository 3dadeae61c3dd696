//! The data for the layout that all pages share, such as the navigation, theme and language.

use std::sync::Arc;

use super::form_fields::Identity;
use super::navigation::Navigation;
use crate::engine::rules::{Size, Variant};
use crate::model::{PlayerId, Profile, Settings, Theme};
use crate::text::Language;
use crate::web::{Branding, Links, Result, Site, Visitor};

/// The data for `frame.html`, the base template that every page extends.
pub struct Frame {
    pub links: Links,
    pub branding: Arc<Branding>,
    pub language: &'static Language,
    pub is_language_picked: bool,
    pub identity: Identity,
    pub settings: Settings,
    /// The variant that the player has chosen for their next game.
    pub variant: Variant,
    pub name: Option<String>,
    pub key_tag: String,
    pub has_public_tables: bool,
    /// The size of the player's last custom board.
    pub custom_size: Option<Size>,
    pub navigation: Navigation,
}

impl Frame {
    /// Returns the frame of the page at `path`.
    pub fn new(
        site: &Site,
        path: &str,
        language: &'static Language,
        player: Option<(PlayerId, Profile)>,
    ) -> Self {
        let (player, profile) = player.unzip();
        let Profile { name, key_tag, settings, variant, custom_size, language: picked } =
            profile.unwrap_or_default();
        let has_public_tables = site.app.has_public_tables;
        Self {
            links: site.links.clone(),
            branding: Arc::clone(&site.branding),
            language,
            is_language_picked: picked.is_some(),
            identity: Identity::of(player),
            settings,
            variant,
            name,
            key_tag,
            has_public_tables,
            custom_size,
            navigation: Navigation::at(path, &site.links, has_public_tables),
        }
    }

    pub async fn of(visitor: &Visitor) -> Result<Self> {
        let player = visitor.player.zip(visitor.profile().await?);
        Ok(Self::new(&visitor.site, visitor.uri.path(), visitor.language, player))
    }

    /// Makes the navigation mark the section and the tab of the page at `path`, in place of this page's own.
    pub fn placed_at(self, path: &str) -> Self {
        Self { navigation: Navigation::at(path, &self.links, self.has_public_tables), ..self }
    }

    /// Returns every available language, each with whether the player has picked it.
    pub fn languages(&self) -> impl Iterator<Item = (&'static Language, bool)> {
        let is_picked =
            |language: &Language| self.is_language_picked && language.tag == self.language.tag;
        Language::all().iter().map(move |language| (language, is_picked(language)))
    }

    pub fn has_key(&self) -> bool {
        !self.key_tag.is_empty()
    }

    /// Returns the name and the media query of the style sheet that overrides the light palette.
    pub fn theme_sheet(&self) -> (&'static str, &'static str) {
        match self.settings.theme {
            Theme::Auto => ("dark", "(prefers-color-scheme: dark)"),
            Theme::Light => ("dark", "not all"),
            Theme::Dark => ("dark", "all"),
            Theme::Classic => ("classic", "all"),
        }
    }
}
