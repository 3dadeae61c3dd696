//! What a host can put on the site to make it their own: a name, and a line at the foot of every page.

use std::str::FromStr;

use url::Url;

use crate::text::{Message, message};

#[derive(Debug)]
pub struct Branding {
    pub name: Option<SiteName>,
    pub footer: Option<Footer>,
}

impl Branding {
    /// Returns the host's name for the site, or else the game's name.
    pub fn name(&self) -> Message {
        self.name
            .as_ref()
            .map_or(message!("site-name"), |SiteName(name)| message!("site-own-name", name))
    }
}

#[derive(Clone, Debug)]
pub struct SiteName(String);

impl FromStr for SiteName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        one_line(text, 60).map(Self).ok_or("give a name of 1 to 60 characters")
    }
}

/// A line of plain text. If its last word is a web or `mailto:` address, that word is a link.
#[derive(Clone, Debug)]
pub struct Footer {
    pub text: String,
    /// The link's address, and its label, which is the address without its scheme.
    pub link: Option<(Url, String)>,
}

impl FromStr for Footer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let line = one_line(text, 400).ok_or("give a line of 1 to 400 characters")?;
        let (before, last) = line.rsplit_once(' ').unwrap_or(("", &line));
        // A full stop or a comma after an address ends the sentence, and is no part of the address.
        let last = last.trim_end_matches(['.', ',']);
        let url =
            Url::parse(last).ok().filter(|url| matches!(url.scheme(), "http" | "https" | "mailto"));
        Ok(match url.zip(last.split_once(':')) {
            Some((url, (_, label))) => {
                Self { text: before.into(), link: Some((url, label.trim_matches('/').into())) }
            }
            None => Self { text: line, link: None },
        })
    }
}

/// Returns the words of `text` with single spaces between them, unless there are none or over `max_chars` characters.
fn one_line(text: &str, max_chars: usize) -> Option<String> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (1..=max_chars).contains(&line.chars().count()).then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_web_or_mail_address_at_the_end_becomes_a_link() {
        for (line, text, label) in [
            (
                "Legal notice:  https://example.org/legal/",
                "Legal notice:",
                Some("example.org/legal"),
            ),
            ("See https://example.org/privacy.", "See", Some("example.org/privacy")),
            ("mailto:club@example.org", "", Some("club@example.org")),
            ("Run by the chess club", "Run by the chess club", None),
            ("See javascript:alert(1)", "See javascript:alert(1)", None),
        ] {
            let footer: Footer = line.parse().unwrap();
            assert_eq!(
                (&*footer.text, footer.link.as_ref().map(|(_, label)| &**label)),
                (text, label)
            );
        }
    }
}
