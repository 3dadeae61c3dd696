-- Times are milliseconds: since 1970 where the name ends in _at, a length where it ends in _ms.

CREATE TABLE players (
    -- Never reused, because sessions refer to it.
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    theme      TEXT    NOT NULL DEFAULT 'auto',
    squares    TEXT    NOT NULL DEFAULT 'fit',
    chording   INTEGER NOT NULL DEFAULT TRUE,
    hold_ms    INTEGER NOT NULL DEFAULT 450,
    clock      INTEGER NOT NULL DEFAULT TRUE
) STRICT;

CREATE TABLE games (
    key        INTEGER PRIMARY KEY,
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
    -- Where the board came from: dealt, repeated or imported.
    origin     TEXT    NOT NULL DEFAULT 'dealt',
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
    -- The player's best for this level just before this game ended.
    previous_best_ms INTEGER
) STRICT;

CREATE INDEX results_by_time ON results (player, level, no_guess, time_ms)
WHERE ending = 'won' AND origin = 'dealt' AND unranked IS NULL;
