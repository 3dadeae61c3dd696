//! The site's public URL, from `--base-url`.

use std::fmt;
use std::str::FromStr;

use url::Url;

#[derive(Clone, Debug)]
pub struct BaseUrl {
    origin: String,
    path: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BaseUrlError {
    #[error("give a whole http or https address, such as https://example.org/mines")]
    NotAnAddress,
    #[error("leave out the user name, query and fragment")]
    Extras,
    #[error("the path may hold only letters, digits, '-', '_', '.', '~' and single slashes")]
    Path,
}

impl BaseUrl {
    /// Returns the site's scheme, host and port, as a browser spells them in the `Origin` header.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Returns the path that the site is served under, such as `/mines`. It has no trailing slash, so may be empty.
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

impl FromStr for BaseUrl {
    type Err = BaseUrlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or(BaseUrlError::NotAnAddress)?;
        if url.authority().contains('@') || url.query().is_some() || url.fragment().is_some() {
            return Err(BaseUrlError::Extras);
        }
        let path = url.path().trim_end_matches('/');
        if path.contains("//")
            || !path.chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~".contains(c))
        {
            return Err(BaseUrlError::Path);
        }
        Ok(Self { origin: url.origin().ascii_serialization(), path: path.to_owned() })
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str) -> Result<String, BaseUrlError> {
        text.parse::<BaseUrl>().map(|url| url.to_string())
    }

    #[test]
    fn spellings_of_one_address_agree() {
        for text in ["https://example.org/mines", "https://Example.ORG:443/mines/"] {
            assert_eq!(check(text).unwrap(), "https://example.org/mines/");
        }
        assert_eq!(check("http://pi.local:8080").unwrap(), "http://pi.local:8080/");
    }

    #[test]
    fn a_mistake_names_its_cause() {
        assert_eq!(check("example.org/mines"), Err(BaseUrlError::NotAnAddress));
        assert_eq!(check("localhost:8080"), Err(BaseUrlError::NotAnAddress));
        assert_eq!(check("https://example.org/?a"), Err(BaseUrlError::Extras));
        assert_eq!(check("https://example.org//mines"), Err(BaseUrlError::Path));
        assert_eq!(check("https://example.org/:mines"), Err(BaseUrlError::Path));
    }
}
