//! A site with one of everything, and a request that each of its routes accepts.

use regex::Regex;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use url::form_urlencoded::Serializer;

use super::{Page, Player, Server, arbiter_file, files_in};

/// A form that each route accepts. Words in capitals are filled in. A route that is not listed is sent
/// [`ANY_FORM`], and a route that takes a POST must be listed.
pub const FORMS: [(&str, &str); 44] = [
    ("POST /games", "level=custom&rows=5&cols=6&mines=7&no_guess=on&mode=flag"),
    ("POST /games", "level=beginner&daily=on&day=TODAY"),
    ("POST /games/new/moves", "move=open 1 1&ticket=0123456789abcdef&typed=on"),
    ("POST /games/{id}/moves", "move=flag 1 1&page=0123456789abcdef&after=0&revision=0"),
    ("POST /games/{id}/moves", "r2c2=#&mode=flag&button=hint&revision=1"),
    ("GET /games/{id}", "at=1,1&mode=flag&ask=hint"),
    ("GET /games/{id}/review", "step=1&by=next&odds=on&wasted=on"),
    ("POST /games/{id}/again", "step=2"),
    ("POST /games/{id}/undo", "newcomer=0123456789abcdef"),
    ("POST /games/{id}/challenge", "player=1"),
    ("POST /games/{id}/name", "name=Ann"),
    ("POST /challenges/{id}", "newcomer=0123456789abcdef"),
    ("POST /races", "name=Ann&level=expert&variant=classic&ticket=0123456789abcdef"),
    ("GET /races/{id}", "controls=on&watch=on"),
    ("POST /races/{id}/join", "name=Ann&watch=on"),
    (
        "POST /races/{id}/settings",
        "level=custom&rows=9&cols=9&mines=10&variant=classic&lives=3&last_call=60",
    ),
    ("POST /races/{id}/lock", "locked=on"),
    ("POST /races/{id}/code", "code=123456"),
    ("GET /join", "code=CODE"),
    ("POST /races/{id}/start", "round=0&level=beginner&no_guess=on"),
    ("POST /races/{id}/give-up", "round=0"),
    ("POST /races/{id}/end", "round=0"),
    ("POST /races/{id}/remove", "seat=2"),
    ("POST /races/{id}/leave", "round=0"),
    ("POST /settings", "name=Ann&theme=dark&hold=200&squares=fit&language=en"),
    ("POST /player/sign-in", "key=KEY&games=merge"),
    ("POST /player/key", "seed=KEY&replaces=old"),
    ("POST /player/sign-out", "player=1"),
    ("POST /player/delete", "confirm=on"),
    ("GET /daily", "day=TODAY&level=expert"),
    ("GET /leaderboard", "level=expert&period=week&by=time&no_flags=on"),
    ("GET /stats", "level=beginner&page=1&show=wins&order=speed"),
    ("GET /tutorial", "move=o 3 3&move=o 2 3&mode=flag&r1c4=#&help=on"),
    ("POST /tutorial", "move=o 3 3&ticket=0123456789abcdef"),
    ("GET /puzzles/{id}", "theme=1-1&lesson=chording"),
    ("POST /puzzles/{id}", "r1c1=#&skip=on"),
    ("POST /puzzles/sprint", "r1c1=#&turn=0-0"),
    ("GET /practice", "game=OVER&of=OVER&step=2"),
    ("POST /practice", "game=OVER&of=OVER&step=2&r8c2=#"),
    ("POST /analyze", "position=3x1x1\nH1H&tool=1&rows=1&edit=r1c1=H&undo=0.0.1"),
    ("POST /recordings", "file=RECORDING&newcomer=0123456789abcdef&upload=0123456789abcdef&part=0"),
    ("POST /recordings/{id}/remove", "newcomer=0123456789abcdef"),
    ("POST /games/{id}/keep", "newcomer=0123456789abcdef"),
    ("POST /games/{id}/remove", "newcomer=0123456789abcdef"),
];
pub const ANY_FORM: &str =
    "position=3x1x1\nH1H&upload=0123456789abcdef&done=name&variant=on&game=OVER";

/// A site with one of everything, so that each route has something to act on.
pub struct Site {
    pub server: Server,
    pub player: Player,
    /// The game in play and the room that routes act on. With `None`, each request gets a new one.
    pub game: Option<String>,
    pub room: Option<String>,
    /// Each word in capitals, and what it stands for.
    words: [(&'static str, String); 4],
    challenge: String,
}

impl Site {
    /// Makes a site whose finished game is `over`, one of `player`'s.
    pub async fn around(server: Server, player: Player, over: &Page) -> Self {
        player.get("/practice").await;
        let challenge = player.submit(over, "[action$=challenge]").await.path;
        let today = player.get("/stats").await.text("time");
        let words = [
            ("OVER", over.game_id().to_owned()),
            ("KEY", player.make_key().await),
            ("TODAY", today),
            ("CODE", player.post("/races", &[]).await.attr("[data-code]", "data-code").to_owned()),
        ];
        Self { server, player, game: None, room: None, words, challenge }
    }

    /// Every path of the router, with each method that the running router allows on it.
    pub async fn routes(&self) -> Vec<String> {
        let declared = Regex::new(r#"(?m)^    \w.* = "(/[^"]*)";"#).unwrap();
        let mut routes = Vec::new();
        for found in declared.captures_iter(&files_in("src/web/paths.rs")[0].1) {
            let (player, path) = self.visit(&found[1]).await;
            let refusal = player.send(player.bare_request(Method::PUT, &path)).await;
            let methods = refusal.header("allow").split(',').filter(|&method| method != "HEAD");
            routes.extend(methods.map(|method| format!("{method} {}", &found[1])));
        }
        // A stream has no end to read to, and reads no field.
        routes.retain(|route| !route.ends_with("/events"));
        assert!(routes.len() > FORMS.len());
        routes
    }

    /// Returns a player who may use a route, and its path with the blanks filled in.
    pub async fn visit(&self, route: &str) -> (Player, String) {
        let mut player = self.player.clone();
        let path = match route.split_once("/{id}") {
            Some(("/games", end @ ("" | "/moves"))) => match &self.game {
                Some(game) => game.clone() + end,
                None => player.post("/games", &[("level", "beginner")]).await.path + end,
            },
            Some(("/games", end @ ("/keep" | "/remove"))) => {
                player = Player::new(&self.server);
                let taker = if end == "/keep" { "/analyze" } else { "/recordings" };
                let review = player.upload(taker, arbiter_file(50, true)).await.path;
                review[..review.rfind('/').unwrap()].to_owned() + end
            }
            Some(("/recordings", end)) => {
                player.upload_files(&[("a", b""), ("b", &arbiter_file(60, true))]).await.path + end
            }
            Some(("/games", end)) => format!("/games/{}{end}", self.words[0].1),
            Some(("/puzzles", _)) => player.visit("/puzzles").await.path,
            Some(("/challenges", _)) => self.challenge.clone(),
            Some(("/races", end)) => match self.room.as_ref().filter(|_| end != "/leave") {
                Some(room) => room.clone() + end,
                None => new_room(&player, end.starts_with("/rounds")).await + end,
            },
            _ => route.replace("{skill}", "counting").replace("{rows}/{cols}", "5/5"),
        };
        // These two would take the player away from the other routes.
        if route.ends_with("/sign-out") {
            player = Player::new(&self.server);
            player.sign_in(&self.words[1].1, "").await;
        } else if route.ends_with("/delete") {
            player = Player::new(&self.server);
            player.post("/settings", &[]).await;
        }
        (player, path.replace("{number}", "1"))
    }

    /// Returns a request for `route`, such as `GET /stats`, and the player to send it. Some of its form's values are changed.
    pub async fn request(
        &self,
        route: &str,
        form: &str,
        changes: &[(usize, String)],
    ) -> (Player, RequestBuilder) {
        let (method, path) = route.split_once(' ').unwrap();
        let (player, path) = self.visit(path).await;
        let form =
            self.words.iter().fold(form.to_owned(), |form, (word, text)| form.replace(word, text));
        let mut fields: Vec<(&str, &str)> =
            form.split('&').filter_map(|field| field.split_once('=')).collect();
        for (index, value) in changes {
            let index = index % fields.len();
            fields[index].1 = value;
        }
        let request = match method {
            "POST" if form.contains("RECORDING") => {
                player.bare_request(Method::POST, &path).multipart(multipart(&fields))
            }
            "POST" => player.request(&path, &fields),
            _ => {
                let query = Serializer::new(String::new()).extend_pairs(&fields).finish();
                player.bare_request(Method::GET, &format!("{path}?{query}"))
            }
        };
        (player, request)
    }
}

fn multipart(fields: &[(&str, &str)]) -> Form {
    fields.iter().fold(Form::new(), |form, &(name, value)| {
        let bytes = if value == "RECORDING" { arbiter_file(100, true) } else { value.into() };
        form.part(
            name.to_owned(),
            Part::bytes(bytes).file_name(value.replace(['\0', '\r', '\n'], "")),
        )
    })
}

/// Makes a room, with one finished round if `has_round`, and returns its path.
async fn new_room(player: &Player, has_round: bool) -> String {
    let room = player.post("/races", &[]).await.path;
    if has_round {
        player.post(&format!("{room}/start"), &[]).await;
        player.post(&format!("{room}/end"), &[]).await;
    }
    room
}
