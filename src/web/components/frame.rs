//! What every page has around it.

use crate::model::{Profile, Settings, Theme};
use crate::text::Language;
use crate::web::error::Result;
use crate::web::links::Links;
use crate::web::site::Site;
use crate::web::visitor::Visitor;

/// What `frame.html` needs. Every page extends that template.
pub struct Frame {
    pub links: Links,
    pub language: &'static Language,
    pub settings: Settings,
    pub name: Option<String>,
    pub key_tag: String,
    pub has_public_tables: bool,
}

impl Frame {
    pub fn new(
        site: &Site,
        language: &'static Language,
        Profile { name, key_tag, settings }: Profile,
    ) -> Self {
        let has_public_tables = site.app.has_public_tables;
        Self { links: site.links.clone(), language, settings, name, key_tag, has_public_tables }
    }

    pub async fn of(visitor: &Visitor) -> Result<Self> {
        let profile = visitor.profile().await?.unwrap_or_default();
        Ok(Self::new(&visitor.site, visitor.language, profile))
    }

    pub fn has_key(&self) -> bool {
        !self.key_tag.is_empty()
    }

    /// The style sheet that overrides the light palette, and when it applies.
    pub fn theme_sheet(&self) -> Option<(&'static str, &'static str)> {
        match self.settings.theme {
            Theme::Auto => Some(("dark", "(prefers-color-scheme: dark)")),
            Theme::Light => None,
            Theme::Dark => Some(("dark", "all")),
            Theme::Classic => Some(("classic", "all")),
        }
    }
}
