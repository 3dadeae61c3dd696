use reqwest::header::{COOKIE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::redirect::Policy;
use reqwest::{Client, ClientBuilder, Method, RequestBuilder};

use super::{BEGINNER, Events, Page, Server, winning_moves};

/// A cookie jar that follows redirects by hand, so that tests can also look at them.
#[derive(Clone)]
pub struct Player {
    client: Client,
    origin: String,
}

impl Player {
    pub fn new(server: &Server) -> Self {
        Self::at(&server.origin, Client::builder())
    }

    /// A browser that already has this `name=value` cookie.
    pub fn with_cookie(server: &Server, cookie: &str) -> Self {
        let headers = HeaderMap::from_iter([(COOKIE, cookie.parse().unwrap())]);
        Self::at(&server.origin, Client::builder().default_headers(headers))
    }

    pub fn at(origin: &str, client: ClientBuilder) -> Self {
        let client = client.cookie_store(true).redirect(Policy::none()).no_proxy();
        // A connection kept from before a restart would be dead.
        Self {
            client: client.pool_max_idle_per_host(0).build().unwrap(),
            origin: origin.to_owned(),
        }
    }

    /// A new player who has been dealt these mines, and the page that they see.
    pub async fn dealt(server: &Server, picture: &str) -> (Self, Page) {
        let player = Self::new(server);
        player.post("/settings", &[]).await;
        server.deal(picture).await;
        let page = player.get("/").await;
        (player, page)
    }

    pub async fn named(server: &Server, name: &str) -> Self {
        let player = Self::new(server);
        assert_eq!(player.post("/settings", &[("name", name)]).await.code, 200);
        player
    }

    /// Sends the form that `selector` finds, with its hidden fields.
    pub async fn submit(&self, page: &Page, selector: &str) -> Page {
        self.fill_in(page, selector, &[]).await
    }

    /// The same, with more fields.
    pub async fn fill_in(&self, page: &Page, selector: &str, more: &[(&str, &str)]) -> Page {
        let fields = [&page.hidden_fields(selector), more].concat();
        self.post(page.attr(selector, "action"), &fields).await
    }

    /// Answers the puzzle on `page`, rightly or wrongly.
    pub async fn answer(&self, page: &Page, is_right: bool) -> Page {
        self.fill_in(page, "#answering", &[(super::Answers::to(page).pick(is_right), "#")]).await
    }

    /// Returns the page that a GET of `path` ends on, after any redirect.
    pub async fn visit(&self, path: &str) -> Page {
        self.follow(self.bare_request(Method::GET, path)).await
    }

    pub async fn make_key(&self) -> String {
        self.post("/player/key", &[]).await.attr(".copy input", "value").to_owned()
    }

    pub async fn sign_in(&self, key: &str, games: &str) -> Page {
        self.post("/player/sign-in", &[("key", key), ("games", games)]).await
    }

    /// The name that their own page shows.
    pub async fn name(&self) -> String {
        self.get("/player").await.attr("[name=name]", "value").to_owned()
    }

    pub async fn choose(&self, page: &Page, variant: &str) -> Page {
        let mut fields = page.hidden_fields("form:has(.kinds)");
        fields.push(("choose", page.attr(&format!(".kinds #{variant}"), "value")));
        self.post("/games", &fields).await
    }

    /// As the newest player, plays a game on [`BEGINNER`]: the first open, and then `moves`.
    pub async fn open_and(&self, server: &Server, moves: &str) -> Page {
        server.deal(BEGINNER).await;
        let page = self.play(&self.get("/").await, "open 1 1").await;
        self.play(&page, moves).await
    }

    /// As the newest player, wins a game on [`BEGINNER`] in about this many `seconds`.
    pub async fn win_in(&self, server: &Server, seconds: u32, first_moves: &str) -> Page {
        let page = self.open_and(server, first_moves).await;
        server.clock().advance(seconds);
        self.play(&page, &winning_moves(BEGINNER).join(";")).await
    }

    /// Wins a board whose mines are already laid.
    pub async fn clear(&self, server: &Server, page: &Page) -> Page {
        if page.has("[data-start]") {
            self.play(page, &page.start()).await;
        }
        self.play(page, &winning_moves(&server.mines_of(page).await).join(";")).await
    }

    pub fn request(&self, path: &str, fields: &[(&str, &str)]) -> RequestBuilder {
        self.client.post(format!("{}{path}", self.origin)).form(fields)
    }

    pub fn bare_request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.origin))
    }

    pub async fn upload(&self, path: &str, bytes: impl Into<Vec<u8>>) -> Page {
        let form = Form::new()
            .text("position", "")
            .part("file", Part::bytes(bytes.into()).file_name("any"));
        self.upload_form(path, form).await
    }

    pub async fn upload_files(&self, files: &[(&str, &[u8])]) -> Page {
        self.upload_with(&[], files).await
    }

    /// Sends text fields and named files to `/recordings`.
    pub async fn upload_with(&self, fields: &[(&str, &str)], files: &[(&str, &[u8])]) -> Page {
        let mut form = Form::new();
        for &(name, text) in fields {
            form = form.text(name.to_owned(), text.to_owned());
        }
        for &(name, bytes) in files {
            form = form.part("file", Part::bytes(bytes.to_vec()).file_name(name.to_owned()));
        }
        self.upload_form("/recordings", form).await
    }

    /// Sends a multipart body as it stands. Its boundary is `b`.
    pub async fn upload_raw(&self, path: &str, body: Vec<u8>) -> Page {
        let request = self.bare_request(Method::POST, path).body(body);
        self.follow(request.header("Content-Type", "multipart/form-data; boundary=b")).await
    }

    pub async fn upload_form(&self, path: &str, form: Form) -> Page {
        self.follow(self.client.post(format!("{}{path}", self.origin)).multipart(form)).await
    }

    pub async fn send(&self, request: RequestBuilder) -> Page {
        Page::read(request.send().await.unwrap()).await
    }

    pub async fn get(&self, path: &str) -> Page {
        self.follow(self.client.get(format!("{}{path}", self.origin))).await
    }

    pub async fn events(&self, room: &str) -> Events {
        Events::new(self.client.get(format!("{}{room}/events", self.origin)).send().await.unwrap())
    }

    pub async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.follow(self.request(path, fields)).await
    }

    pub async fn htmx(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.send(self.request(path, fields).header("HX-Request", "true")).await
    }

    /// Sends moves, set apart by `;`, with the page's hidden fields.
    pub async fn play(&self, page: &Page, moves: &str) -> Page {
        let mut fields = page.hidden_fields("#play");
        fields.extend(moves.split(';').map(|text| ("move", text)));
        self.post(page.moves_address(), &fields).await
    }

    /// Presses a square, as a browser without script does.
    pub async fn press(&self, page: &Page, mode: &str, square: &str) -> Page {
        let mut fields = page.hidden_fields("#play");
        fields.extend([("mode", mode), (page.attr(square, "name"), page.attr(square, "value"))]);
        self.post(page.moves_address(), &fields).await
    }

    /// Opens the first safe square, and then all the others.
    pub async fn win(&self, page: &Page, picture: &str) -> Page {
        let moves = winning_moves(picture);
        self.play(page, &moves[0]).await;
        self.play(page, &moves.join(";")).await
    }

    pub async fn follow(&self, request: RequestBuilder) -> Page {
        let mut page = self.send(request).await;
        while page.code == 303 {
            page = self
                .send(self.client.get(format!("{}{}", self.origin, page.header("location"))))
                .await;
        }
        page
    }
}
