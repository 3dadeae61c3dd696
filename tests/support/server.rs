use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;

use super::{BINARY, Clock, Page, places, run, words};

/// A time of dealing so far ahead that the clean-up, which runs beside a test, leaves the game.
const NEVER: i64 = 1 << 50;

pub struct Server {
    /// `http://127.0.0.1:PORT`
    pub origin: String,
    pub process: Child,
    data: TempDir,
    clock: Option<Clock>,
    flags: Vec<String>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), Some(Clock::new()), flags)
    }

    /// For a benchmark, which must not pay for a clock that can be moved.
    pub fn on_system_clock(flags: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), None, flags)
    }

    /// Starts on the database in `data`, if there is one.
    pub fn in_folder(data: TempDir, clock: Option<Clock>, flags: &[&str]) -> Self {
        let mut flags: Vec<String> = flags.iter().map(ToString::to_string).collect();
        flags.extend(
            clock.iter().map(|clock| format!("--clock-offset-file={}", clock.file().display())),
        );
        let (process, address) = spawn(Command::new(BINARY), data.path(), "127.0.0.1:0", &flags);
        Self { origin: format!("http://{address}"), process, data, clock, flags }
    }

    pub fn clock(&self) -> &Clock {
        self.clock.as_ref().expect("this server is on the system's clock")
    }

    pub fn data_dir(&self) -> &Path {
        self.data.path()
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Kills the process and starts another on the same port and data.
    pub fn restart(&mut self) {
        self.restart_as(Command::new(BINARY));
    }

    /// The same, with more flags from now on.
    pub fn restart_with(&mut self, flags: &[&str]) {
        self.flags.extend(flags.iter().map(ToString::to_string));
        self.restart();
    }

    /// The same, with a command that ends in the binary.
    pub fn restart_as(&mut self, command: Command) {
        self.kill();
        self.process = spawn(command, self.data.path(), self.address(), &self.flags).0;
    }

    /// Restarts so that a write past [`Self::let_files_grow`] fails, and does not end the process.
    pub fn restart_to_limit_files(&mut self) {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, BINARY]);
        self.restart_as(shell);
    }

    /// Limits how many more `bytes` the database may write. Writes then fail part way, as on a full disk.
    #[cfg(target_os = "linux")]
    pub async fn let_files_grow(&self, bytes: Option<u64>) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};

        // SQLite reuses the space of a write-ahead log that has been checkpointed, so the log must start empty.
        if bytes.is_some() {
            self.wait_for_number("PRAGMA wal_checkpoint(TRUNCATE)", 0).await;
        }
        let limit = Rlimit { current: bytes, maximum: None };
        prlimit(Some(Pid::from_child(&self.process)), Resource::Fsize, limit).unwrap();
    }

    pub fn address(&self) -> &str {
        &self.origin["http://".len()..]
    }

    pub fn database_options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new().filename(self.data.path().join("minesweeper.db"))
    }

    pub async fn database(&self) -> SqliteConnection {
        SqliteConnection::connect_with(&self.database_options()).await.unwrap()
    }

    /// Closes its connection before it returns. A dropped one closes later, on its own thread, and
    /// if the server has been killed by then it rewrites the database's files under the test.
    async fn with_database<T>(
        &self,
        work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
    ) -> T {
        let mut database = self.database().await;
        let outcome = work(&mut database).await.unwrap();
        database.close().await.unwrap();
        outcome
    }

    pub async fn execute(&self, sql: &str) {
        self.with_database(async |db| sqlx::raw_sql(AssertSqlSafe(sql)).execute(db).await).await;
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.with_database(async |db| sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(db).await)
            .await
    }

    pub async fn texts(&self, sql: &str) -> Vec<String> {
        self.with_database(async |db| sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(db).await)
            .await
    }

    /// For what the server does beside its replies, such as its clean-up.
    pub async fn wait_for_number(&self, sql: &str, expected: i64) {
        for _ in 0..1000 {
            if self.number(sql).await == expected {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        assert_eq!(self.number(sql).await, expected, "{sql}");
    }

    /// Runs one of the host's commands on this server's data.
    pub fn command(&self, args: &[&str]) -> Result<String, String> {
        run(&[args, &["--data-dir", self.data_dir().to_str().unwrap()]].concat(), "")
    }

    /// The mines of a game, read as `docs/storage.md` says.
    pub async fn mines_of(&self, page: &Page) -> String {
        self.mines_where(&format!("id = '{}'", page.game_id())).await
    }

    pub async fn newest_mines(&self) -> String {
        self.mines_where("key = (SELECT max(key) FROM games)").await
    }

    async fn mines_where(&self, condition: &str) -> String {
        let select = format!("SELECT rows, cols, layout FROM games WHERE {condition}");
        let select = sqlx::query_as(AssertSqlSafe(select));
        let (rows, cols, layout): (u8, u8, Vec<u8>) =
            self.with_database(async |db| select.fetch_one(db).await).await;
        let glyph =
            |index: usize| if layout[index / 8] >> (index % 8) & 1 == 1 { '*' } else { '.' };
        let glyphs: Vec<char> = (0..usize::from(rows) * usize::from(cols)).map(glyph).collect();
        glyphs.chunks(cols.into()).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    /// Deals the newest player a game with these mines, by writing it as `docs/storage.md` says.
    pub async fn deal(&self, picture: &str) {
        let (rows, cols) = (words(picture).len(), words(picture)[0].len());
        let mines = places(picture, '*');
        let mut layout = vec![0u8; (rows * cols).div_ceil(8)];
        for index in mines.iter().map(|(row, col)| (row - 1) * cols + col - 1) {
            layout[index / 8] |= 1 << (index % 8);
        }
        let level = match (rows, cols, mines.len()) {
            (9, 9, 10) => Some("beginner"),
            (16, 30, 99) => Some("expert"),
            _ => None,
        };
        let insert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO games (id, player, level, rows, cols, mines, format, created_at, layout)
             SELECT lower(hex(randomblob(8))), max(id), ?, {rows}, {cols}, {}, 1, {NEVER}, ? FROM players;
             UPDATE players SET current = last_insert_rowid() WHERE id = (SELECT max(id) FROM players)",
            mines.len(),
        )));
        self.with_database(async |db| insert.bind(level).bind(layout).execute(db).await).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Returns the process and the address that it printed.
fn spawn(mut command: Command, data: &Path, listen: &str, flags: &[String]) -> (Child, String) {
    let mut process = command
        .args(["--listen", listen])
        .args(flags)
        .env("MINESWEEPER_DATA_DIR", data)
        .env("MINESWEEPER_LOG_LEVEL", "off")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = &line[line.rfind("127.0.0.1:").expect("the server did not start")..];
    (process, address.trim_end_matches(['/', ')', '\n']).to_owned())
}
