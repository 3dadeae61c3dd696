-- A position with a question. Only its rating and its count of attempts ever change.
CREATE TABLE puzzles (
    key        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    rows       INTEGER NOT NULL,
    cols       INTEGER NOT NULL,
    mines      INTEGER NOT NULL,
    -- A glyph for each square in reading order.
    board      TEXT    NOT NULL UNIQUE,
    task       TEXT    NOT NULL,
    -- A bit for each theme.
    topics     INTEGER NOT NULL,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX puzzles_by_rating ON puzzles (rating, topics, task);
CREATE INDEX unplayed_puzzles ON puzzles (topics, task) WHERE attempts = 0;

-- A player's first answer to a puzzle. The ratings are NULL in a sprint.
CREATE TABLE puzzle_attempts (
    key           INTEGER PRIMARY KEY,
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle        INTEGER NOT NULL REFERENCES puzzles,
    at            INTEGER NOT NULL,
    -- The square that was pressed, as its place in reading order from 0. It is NULL for help or a skip.
    answer        INTEGER,
    is_solved     INTEGER NOT NULL,
    rating_before REAL,
    rating_after  REAL,
    UNIQUE (player, puzzle)
) STRICT;
CREATE INDEX puzzle_attempts_in_order ON puzzle_attempts (player, key);

CREATE TABLE puzzle_ratings (
    player     INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL
) STRICT;

-- A player's latest sprint.
CREATE TABLE sprints (
    player       INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    started_at   INTEGER NOT NULL,
    solved       INTEGER NOT NULL,
    misses       INTEGER NOT NULL,
    puzzle       TEXT    NOT NULL,
    earlier_best INTEGER NOT NULL
) STRICT;

-- A lesson's score is now its progress, and 4 passes it. So only a lesson that had every drill right counts as done.
ALTER TABLE lessons ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE exercises ADD COLUMN answer INTEGER;
