//! Sites of three sizes, filled by playing on them.

use std::time::Duration;

use crate::support::{Page, Player, Server, Site, places, winning_moves};

#[derive(Clone, Copy)]
pub struct Scale {
    /// The rows, and the columns, of the game in play and of the finished game. An eighth of their squares are mines.
    pub side: usize,
    pub games: usize,
    racers: usize,
    rounds: usize,
}

pub const SCALES: [Scale; 3] = [
    Scale { side: 9, games: 0, racers: 2, rounds: 1 },
    Scale { side: 32, games: 500, racers: 50, rounds: 20 },
    Scale { side: 100, games: 5000, racers: 50, rounds: 200 },
];

pub struct Subject {
    pub site: Site,
    pub finished: Page,
    racers: Vec<Player>,
}

impl Subject {
    pub async fn at(Scale { side, games, racers, rounds }: Scale) -> Self {
        let server = Server::with(&["--rate-limit", "off"]);
        let player = Player::named(&server, "Ann").await;
        for number in 0..games {
            let game = begin(&player, &[("level", "beginner")]).await;
            let mines = server.mines_of(&game).await;
            let (row, col) = places(&mines, '*')[0];
            let moves = if number % 3 == 0 {
                format!("open {row} {col}")
            } else {
                winning_moves(&mines).join(";")
            };
            player.play(&game, &moves).await;
        }

        let (mines, side) = ((side * side / 8).to_string(), side.to_string());
        let board = [
            ("level", "custom"),
            ("rows", &*side),
            ("cols", &side),
            ("mines", &mines),
            ("replaces", ""),
        ];
        let mut finished = begin(&player, &board).await;
        for moves in winning_moves(&server.mines_of(&finished).await).chunks(500) {
            finished = player.play(&finished, &moves.join(";")).await;
        }
        let game = begin(&player, &board).await.game_address().to_owned();

        let room = player.post("/races", &[("name", "Ann")]).await.path;
        let racers: Vec<Player> = (1..racers).map(|_| Player::new(&server)).collect();
        for (number, racer) in racers.iter().enumerate() {
            racer.post(&format!("{room}/join"), &[("name", &format!("Racer {number}"))]).await;
        }
        let mut filled = Site::around(server, player, &finished).await;
        (filled.game, filled.room) = (Some(game), Some(room));
        let subject = Self { site: filled, finished, racers };
        for _ in 0..rounds {
            subject.start_round().await;
            subject.ask_room("end").await;
        }
        subject.site.player.get(subject.site.game.as_ref().unwrap()).await;
        // The server judges losses and measures wins in the background.
        tokio::time::sleep(Duration::from_secs(10)).await;
        subject
    }

    /// Puts the site into the state in which `route` has work to do.
    pub async fn prepare_for(&self, route: &str) {
        match route {
            "POST /races/{id}/start" => self.call_the_roll().await,
            "POST /races/{id}/end" => self.start_round().await,
            "GET /" => {
                let moves = format!("{}/moves", self.site.game.as_ref().unwrap());
                self.site.player.request(&moves, &[("move", "unflag 1 1")]).send().await.unwrap();
            }
            _ => {}
        }
    }

    async fn start_round(&self) {
        self.call_the_roll().await;
        self.ask_room("start").await;
    }

    /// Ends any round, and makes every racer present for the next.
    async fn call_the_roll(&self) {
        self.ask_room("end").await;
        for racer in &self.racers {
            racer.events(self.site.room.as_ref().unwrap()).await.find(|_| true).await;
        }
    }

    async fn ask_room(&self, command: &str) {
        let request = self
            .site
            .player
            .request(&format!("{}/{command}", self.site.room.as_ref().unwrap()), &[]);
        assert_eq!(request.send().await.unwrap().status(), 303);
    }
}

/// Deals a game, and opens its first square.
async fn begin(player: &Player, board: &[(&str, &str)]) -> Page {
    player.play(&player.post("/games", board).await, "open 5 5").await
}
