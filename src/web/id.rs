//! The id in an address.

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;

use super::error::Error;
use crate::model::Token;

pub struct Id(pub Token);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let text = Path::<String>::from_request_parts(parts, state).await.ok();
        text.and_then(|Path(text)| Token::parse(&text)).map(Self).ok_or(Error::NotFound)
    }
}
