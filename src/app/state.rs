//! What every use case shares.

use std::sync::Arc;

use super::error::Result;
use super::jobs::{Jobs, Lane};
use super::play::{LiveGame, Tables};
use crate::model::Token;
use crate::store::Store;

#[derive(Clone)]
pub struct App {
    pub(super) store: Store,
    pub(super) tables: Arc<Tables<LiveGame>>,
    pub(super) jobs: Arc<Jobs>,
    aside: Arc<Lane>,
    /// Whether players have names, and see each other's results.
    pub has_public_tables: bool,
}

impl App {
    pub fn new(store: Store, has_public_tables: bool) -> Self {
        let aside = Arc::new(Lane::new(256, 10));
        Self { store, tables: Arc::default(), jobs: Arc::default(), aside, has_public_tables }
    }

    /// For work other than the solver's that can grow large enough to hold up moves.
    pub async fn aside<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.aside.run(work).await
    }
}

pub fn new_token() -> Token {
    Token::random(&mut rand::rng())
}
