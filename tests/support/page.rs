use reqwest::Response;
use reqwest::header::HeaderMap;
use scraper::{ElementRef, Html, Selector};

/// A reply, as a browser without script reads it.
pub struct Page {
    pub code: u16,
    /// The path and query that gave this reply.
    pub path: String,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
    html: Html,
}

impl Page {
    pub async fn read(response: Response) -> Self {
        let (code, headers) = (response.status().as_u16(), response.headers().clone());
        let path = response.url()[url::Position::BeforePath..].to_owned();
        let bytes = response.bytes().await.unwrap().to_vec();
        let body = String::from_utf8_lossy(&bytes).into_owned();
        Self { code, path, headers, html: Html::parse_document(&body), body, bytes }
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&Selector::parse(selector).unwrap()).collect()
    }

    /// One attribute of every element that matches.
    pub fn attrs(&self, selector: &str, name: &str) -> Vec<&str> {
        self.all(selector).iter().map(|element| element.attr(name).unwrap()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    #[track_caller]
    fn one(&self, selector: &str) -> ElementRef<'_> {
        let found = self.all(selector).first().copied();
        found.unwrap_or_else(|| panic!("no {selector} in this {}:\n{}", self.code, self.body))
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        words_in(self.one(selector))
    }

    /// The text of every element that matches.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).into_iter().map(words_in).collect()
    }

    #[track_caller]
    pub fn attr(&self, selector: &str, name: &str) -> &str {
        self.one(selector).attr(name).unwrap_or_else(|| panic!("{selector} has no {name}"))
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    #[track_caller]
    pub fn status(&self) -> &str {
        self.attr("#board", "data-status")
    }

    #[track_caller]
    pub fn state(&self, row: usize, col: usize) -> &str {
        self.attr(&format!("#r{row}c{col}"), "data-state")
    }

    /// The board as a text browser draws it.
    pub fn board(&self) -> Vec<String> {
        let inputs = Selector::parse("input").unwrap();
        let rows = self.all("#board tr:not(.ruler)").into_iter();
        rows.map(|row| row.select(&inputs).map(|square| square.attr("value").unwrap()).collect())
            .collect()
    }

    pub fn moves_address(&self) -> &str {
        self.attr("#play", "action")
    }

    pub fn game_address(&self) -> &str {
        self.moves_address().strip_suffix("/moves").unwrap()
    }

    pub fn game_id(&self) -> &str {
        self.game_address().rsplit('/').next().unwrap()
    }

    /// The move that opens the marked first square.
    pub fn start(&self) -> String {
        format!("open {}", self.attr("[data-start]", "id")[1..].replace('c', " "))
    }

    pub fn hidden_fields(&self, form: &str) -> Vec<(&str, &str)> {
        let fields = self.all(&format!("{form} [type=hidden]")).into_iter();
        fields.map(|field| (field.attr("name").unwrap(), field.attr("value").unwrap())).collect()
    }
}

fn words_in(element: ElementRef) -> String {
    element.text().flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
