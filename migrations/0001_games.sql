-- Times are milliseconds: since 1970 where the name ends in _at, a length where it ends in _ms.
-- A day is counted from 1 January 1970, in UTC.

CREATE TABLE players (
    -- Never reused, because sessions refer to it.
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    theme      TEXT    NOT NULL DEFAULT 'auto',
    squares    TEXT    NOT NULL DEFAULT 'fit',
    chording   INTEGER NOT NULL DEFAULT TRUE,
    hold_ms    INTEGER NOT NULL DEFAULT 450,
    clock      INTEGER NOT NULL DEFAULT TRUE,
    name       TEXT,
    -- The name with its case and its variant letters folded away.
    plain_name TEXT    UNIQUE,
    -- SHA-256 of the secret key.
    key_hash   BLOB    UNIQUE,
    -- The game on their home page.
    current    INTEGER REFERENCES games ON DELETE SET NULL
) STRICT;

CREATE INDEX players_by_current ON players (current);

-- A board that several players are given: a day's, or a challenge.
CREATE TABLE contests (
    key       INTEGER PRIMARY KEY,
    id        TEXT    NOT NULL UNIQUE,
    -- NULL for a challenge.
    day       INTEGER,
    level     TEXT,
    rows      INTEGER NOT NULL,
    cols      INTEGER NOT NULL,
    mines     INTEGER NOT NULL,
    no_guess  INTEGER NOT NULL,
    format    INTEGER NOT NULL,
    first_row INTEGER NOT NULL,
    first_col INTEGER NOT NULL,
    layout    BLOB    NOT NULL,
    UNIQUE (day, level)
) STRICT;

CREATE INDEX contests_by_layout ON contests (layout);

CREATE TABLE games (
    -- Never reused, because a game in memory refers to it.
    key        INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The unguessable name in the game's address.
    id         TEXT    NOT NULL UNIQUE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Names the blank page that began this game, so that sending its form again finds it.
    ticket     TEXT,
    -- NULL for a custom board.
    level      TEXT,
    rows       INTEGER NOT NULL,
    cols       INTEGER NOT NULL,
    mines      INTEGER NOT NULL,
    no_guess   INTEGER NOT NULL DEFAULT FALSE,
    -- Where the board came from: dealt, daily, challenge, repeated or imported.
    origin     TEXT    NOT NULL DEFAULT 'dealt',
    -- For a daily or a challenge.
    contest    INTEGER REFERENCES contests,
    is_over    INTEGER NOT NULL DEFAULT FALSE,
    -- The version of the encodings of `layout` and of the log.
    format     INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    -- NULL until the first open. For a dealt board, so are the three after it.
    started_at INTEGER,
    first_row  INTEGER,
    first_col  INTEGER,
    layout     BLOB
) STRICT;

CREATE INDEX games_by_player ON games (player);
CREATE UNIQUE INDEX games_by_ticket ON games (player, ticket) WHERE ticket IS NOT NULL;
CREATE INDEX games_in_play ON games (player) WHERE started_at IS NOT NULL AND NOT is_over;
CREATE INDEX games_never_started ON games (created_at) WHERE started_at IS NULL;
CREATE INDEX games_by_contest ON games (contest) WHERE contest IS NOT NULL;

-- Each player's first attempt at a contest. The game that a challenge was made from is one.
CREATE TABLE entries (
    contest INTEGER NOT NULL REFERENCES contests,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_game ON entries (game);

-- A game's log is its chunks joined in order. Only the last one is ever rewritten.
CREATE TABLE log_chunks (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    chunk INTEGER NOT NULL,
    moves BLOB    NOT NULL,
    PRIMARY KEY (game, chunk)
) STRICT, WITHOUT ROWID;

-- How many of each page's numbered moves have been applied. Cleared when the game ends.
CREATE TABLE pages (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    page    TEXT    NOT NULL,
    applied INTEGER NOT NULL,
    PRIMARY KEY (game, page)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    game             INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player           INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level            TEXT,
    no_guess         INTEGER NOT NULL,
    origin           TEXT    NOT NULL,
    -- won or abandoned, or for a loss: forced, mistake or unjudged.
    ending           TEXT    NOT NULL,
    finished_at      INTEGER NOT NULL,
    time_ms          INTEGER NOT NULL,
    bbbv             INTEGER NOT NULL,
    solved_bbbv      INTEGER NOT NULL,
    clicks           INTEGER NOT NULL,
    used_flags       INTEGER NOT NULL,
    used_pause       INTEGER NOT NULL,
    -- Why the game can set no record, or NULL if it can.
    unranked         TEXT,
    -- Whether its time may be set beside other players' times.
    is_fair          INTEGER NOT NULL,
    -- The player's best for this level just before this game ended.
    previous_best_ms INTEGER,
    -- FALSE once an old loss has had its moves cleared.
    has_log          INTEGER NOT NULL DEFAULT TRUE
) STRICT;

CREATE INDEX results_by_time ON results (player, level, no_guess, time_ms)
WHERE ending = 'won' AND unranked IS NULL;
-- Holds all that a player's totals need, so that they never visit the table.
CREATE INDEX results_by_date ON results (player, level, no_guess, finished_at, ending, unranked);
CREATE INDEX results_to_clear ON results (finished_at) WHERE ending != 'won' AND has_log;

-- Each player's best on each leaderboard. It is all derived from `results`, through `contenders`.
CREATE TABLE standings (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level    TEXT    NOT NULL,
    no_guess INTEGER NOT NULL,
    period   TEXT    NOT NULL,
    measure  TEXT    NOT NULL,
    no_flags INTEGER NOT NULL,
    -- The period's first day. A row from a later period replaces this one.
    since    INTEGER NOT NULL,
    -- Lower is better.
    score    REAL    NOT NULL,
    time_ms  INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    PRIMARY KEY (player, level, no_guess, period, measure, no_flags)
) STRICT, WITHOUT ROWID;

CREATE INDEX standings_in_order
ON standings (level, no_guess, period, measure, no_flags, since, score, time_ms, game);

-- Each win that counts, once for every leaderboard that it could be on.
CREATE VIEW contenders AS
SELECT player, level, no_guess, period, measure, no_flags,
       CASE period
           WHEN 'today' THEN day
           -- Day 0 was a Thursday, and weeks begin on Monday.
           WHEN 'week' THEN day - (day + 3) % 7
           ELSE 0
       END AS since,
       CASE measure WHEN 'time' THEN time_ms ELSE -1.0 * bbbv / clicks END AS score,
       time_ms, game
FROM (SELECT *, finished_at / 86400000 AS day FROM results)
CROSS JOIN (SELECT 'today' AS period UNION SELECT 'week' UNION SELECT 'all')
CROSS JOIN (SELECT 'time' AS measure UNION SELECT 'efficiency')
CROSS JOIN (SELECT FALSE AS no_flags UNION SELECT TRUE)
WHERE ending = 'won' AND unranked IS NULL AND is_fair AND NOT (no_flags AND used_flags);
