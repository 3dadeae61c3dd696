-- Every round of every room. From now on, `level` and `variant` in `rooms` are the choice for the next round.
CREATE TABLE rounds (
    room           INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    level          TEXT    NOT NULL,
    variant        INTEGER NOT NULL,
    -- The end of its countdown, as in `games`.
    started_at     INTEGER NOT NULL,
    started_uptime INTEGER,
    started_run    INTEGER,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

-- One player's part in one round. It outlasts their seat, their game and the player, so that nobody
-- else's place changes. The name is the seat's.
CREATE TABLE racers (
    key            INTEGER PRIMARY KEY,
    room           INTEGER NOT NULL,
    round          INTEGER NOT NULL,
    player         INTEGER REFERENCES players ON DELETE SET NULL,
    game           INTEGER REFERENCES games ON DELETE SET NULL,
    -- won, hit-mine, gave-up or cut-off. It and the next three are set when the game ends.
    outcome        TEXT,
    time_ms        INTEGER NOT NULL DEFAULT 0,
    -- Safe squares opened, of those that were covered at the start. Earlier releases counted 3BV.
    cleared        INTEGER NOT NULL DEFAULT 0,
    to_clear       INTEGER NOT NULL DEFAULT 0,
    -- Whether moves of theirs arrived after the round was over.
    had_late_moves INTEGER NOT NULL DEFAULT FALSE,
    -- Set when the round ends.
    place          INTEGER,
    points         INTEGER,
    FOREIGN KEY (room, round) REFERENCES rounds ON DELETE CASCADE
) STRICT;

CREATE INDEX racers_by_round ON racers (room, round);
CREATE INDEX racers_by_player ON racers (player);
CREATE INDEX racers_by_game ON racers (game);

-- Earlier releases kept only a room's latest round, but its games tell of the others.
INSERT INTO rounds (room, number, level, variant, started_at)
SELECT key, round, level, variant, starts_at FROM rooms WHERE round > 0;

INSERT OR IGNORE INTO rounds (room, number, level, variant, started_at)
SELECT room, round, level, no_guess, created_at FROM games WHERE room IS NOT NULL;

INSERT INTO racers (room, round, player, game)
SELECT room, round, player, key FROM games WHERE room IS NOT NULL ORDER BY key;

-- The games of a round that is still open are replayed by the server instead.
UPDATE racers
SET outcome = ended.outcome, time_ms = ended.time_ms, cleared = solved_bbbv, to_clear = bbbv,
    place = ended.place,
    points = ifnull((SELECT earned FROM seats WHERE seats.game = racers.game), ended.points)
FROM (
    SELECT game, time_ms, solved_bbbv, bbbv,
           CASE WHEN ending = 'won' THEN 'won'
                WHEN ending IN ('abandoned', 'restarted') THEN 'cut-off'
                ELSE 'hit-mine' END AS outcome,
           rank() OVER best_first AS place,
           count(*) OVER (best_first GROUPS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING)
               + (ending = 'won') AS points
    FROM rooms CROSS JOIN games ON games.room = rooms.key JOIN results ON game = games.key
    WHERE games.round < rooms.round OR NOT is_open
    WINDOW best_first AS (
        PARTITION BY room, games.round
        ORDER BY ending != 'won', iif(ending = 'won', time_ms, -solved_bbbv))
) AS ended
WHERE racers.game = ended.game;

DROP INDEX seats_by_game;
ALTER TABLE seats DROP COLUMN game;
ALTER TABLE seats DROP COLUMN earned;
ALTER TABLE rooms DROP COLUMN starts_at;

-- A seat that has been given up stays only to name its player in the rounds that they raced.
ALTER TABLE seats ADD COLUMN has_left INTEGER NOT NULL DEFAULT FALSE;
