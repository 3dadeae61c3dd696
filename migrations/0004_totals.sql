-- What a player's games of one size and variant add up to. src/model/totals.rs has the rule, and
-- it can all be worked out again from `results`.
CREATE TABLE totals (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- NULL for custom boards.
    level       TEXT,
    no_guess    INTEGER NOT NULL,
    -- When the latest game ended, even one that is in none of the figures.
    last_at     INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    helped_wins INTEGER NOT NULL,
    forced      INTEGER NOT NULL,
    mistakes    INTEGER NOT NULL,
    unjudged    INTEGER NOT NULL,
    abandoned   INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX totals_by_player ON totals (player, ifnull(level, ''), no_guess);

-- A run is a loss and the wins that follow it, so the wins of a run are one streak.
INSERT INTO totals
WITH numbered AS (
    SELECT player, level, no_guess, finished_at, for_win_streak,
           iif(in_totals, ending, '') AS ending,
           sum(in_totals AND ending != 'won') OVER (
               PARTITION BY player, level, no_guess ORDER BY finished_at, game
               ROWS UNBOUNDED PRECEDING) AS run
    FROM results
), runs AS (
    SELECT player, level, no_guess, max(finished_at) AS last_at,
           sum(ending = 'won') AS wins, sum(ending = 'won' AND for_win_streak) AS streak,
           sum(ending = 'forced') AS forced, sum(ending = 'mistake') AS mistakes,
           sum(ending = 'unjudged') AS unjudged, sum(ending = 'abandoned') AS abandoned,
           run = max(run) OVER (PARTITION BY player, level, no_guess) AS is_last
    FROM numbered GROUP BY player, level, no_guess, run
)
SELECT player, level, no_guess, max(last_at), sum(wins), sum(wins - streak), sum(forced),
       sum(mistakes), sum(unjudged), sum(abandoned), sum(streak * is_last), max(streak)
FROM runs GROUP BY player, level, no_guess;
