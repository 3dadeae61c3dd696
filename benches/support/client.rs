//! The least HTTP/1.1 client that will do, so that making the load costs less than serving it.

#![allow(dead_code, reason = "each benchmark uses its own share")]

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub struct Client {
    address: String,
    stream: TcpStream,
    cookie: String,
    reply: Vec<u8>,
}

impl Client {
    pub async fn connect(origin: &str) -> Self {
        let address = origin.trim_start_matches("http://").to_owned();
        let stream = TcpStream::connect(&address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self { address, stream, cookie: String::new(), reply: Vec::new() }
    }

    pub async fn get(&mut self, path: &str) -> u16 {
        self.send(&format!("GET {path}"), "", "").await
    }

    /// Posts a form as htmx does.
    pub async fn post(&mut self, path: &str, form: &str) -> u16 {
        let headers = format!(
            "hx-request: true\r\nsec-fetch-site: same-origin\r\n\
             content-type: application/x-www-form-urlencoded\r\ncontent-length: {}\r\n",
            form.len()
        );
        self.send(&format!("POST {path}"), &headers, form).await
    }

    /// A header of the last reply.
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut lines = self.reply.split(|&byte| byte == b'\n').take_while(|line| line.len() > 1);
        let value = lines.find_map(|line| line.strip_prefix(name.as_bytes())?.strip_prefix(b": "));
        Some(str::from_utf8(value?).ok()?.trim_end())
    }

    /// The size of the last reply on the wire.
    pub fn bytes(&self) -> usize {
        self.reply.len()
    }

    async fn send(&mut self, line: &str, headers: &str, body: &str) -> u16 {
        let Self { address, cookie, .. } = &self;
        let request = format!(
            "{line} HTTP/1.1\r\nhost: {address}\r\naccept-encoding: gzip\r\n{cookie}{headers}\r\n{body}"
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
        self.reply.clear();
        while !self.is_whole() {
            self.reply.reserve(4096);
            assert!(self.stream.read_buf(&mut self.reply).await.unwrap() > 0, "the server hung up");
        }
        if let Some(cookie) = self.header("set-cookie").and_then(|line| line.split(';').next()) {
            self.cookie = format!("cookie: {cookie}\r\n");
        }
        str::from_utf8(&self.reply[9..12]).unwrap().parse().unwrap()
    }

    fn is_whole(&self) -> bool {
        let Some(head) = self.reply.windows(4).position(|bytes| bytes == b"\r\n\r\n") else {
            return false;
        };
        match self.header("content-length") {
            Some(length) => self.reply.len() == head + 4 + length.parse::<usize>().unwrap(),
            None => self.reply.ends_with(b"\r\n0\r\n\r\n"),
        }
    }
}
