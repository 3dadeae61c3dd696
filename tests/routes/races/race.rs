use std::ops::Deref;

use crate::support::{Page, Player, Server, places};

/// A room on a server of its own. Ann is its host.
pub struct Race {
    pub server: Server,
    pub room: String,
}

impl Deref for Race {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl Race {
    pub async fn with(flags: &[&str]) -> (Self, [Player; 3]) {
        let server = Server::with(flags);
        let ann = Player::new(&server);
        let lobby = ann.post("/races", &[("name", "Ann"), ("level", "intermediate")]).await;
        let race = Self { server, room: lobby.attr("#race", "data-room").to_owned() };
        let racers = [ann, race.join("Bob").await, race.join("<i>Cy").await];
        (race, racers)
    }

    pub async fn begun() -> (Self, [Player; 3]) {
        let (race, racers) = Self::with(&[]).await;
        race.start(&racers[0]).await;
        (race, racers)
    }

    pub async fn ask(&self, player: &Player, command: &str, fields: &[(&str, &str)]) -> Page {
        player.post(&format!("{}/{command}", self.room), fields).await
    }

    pub async fn join(&self, name: &str) -> Player {
        let player = Player::new(self);
        assert_eq!(self.ask(&player, "join", &[("name", name)]).await.code, 200);
        player
    }

    pub async fn start(&self, host: &Player) {
        assert_eq!(self.ask(host, "start", &[]).await.code, 200);
        self.clock().advance(4);
    }

    pub async fn page(&self, player: &Player) -> Page {
        player.get(&self.room).await
    }

    pub async fn win(&self, player: &Player) -> Page {
        player.clear(self, &self.page(player).await).await
    }

    pub async fn lose(&self, player: &Player) -> Page {
        let (row, col) = places(&self.newest_mines().await, '*')[0];
        player.play(&self.page(player).await, &format!("open {row} {col}")).await
    }

    /// As someone who only watches sees them.
    pub async fn racers(&self) -> Vec<String> {
        self.page(&Player::new(self)).await.texts("[data-racer]")
    }

    pub async fn phase(&self) -> String {
        self.page(&Player::new(self)).await.attr("#strip", "data-phase").to_owned()
    }
}
