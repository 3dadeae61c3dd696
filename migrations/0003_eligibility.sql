-- What a game counts for is decided once, in src/model/eligibility.rs, and kept in these columns.
-- Queries read them, and decide nothing.

DROP INDEX results_by_time;
DROP INDEX results_by_date;

-- Why its time cannot be set beside other players' times, or NULL if it can.
ALTER TABLE results ADD COLUMN caveat TEXT;
ALTER TABLE results ADD COLUMN in_totals INTEGER NOT NULL DEFAULT TRUE;
-- Each of these says what the game counts for if it was won.
ALTER TABLE results ADD COLUMN for_win_streak INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE results ADD COLUMN for_personal_best INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE results ADD COLUMN for_leaderboard INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE results ADD COLUMN for_daily_streak INTEGER NOT NULL DEFAULT FALSE;

UPDATE results SET
    caveat = CASE
        WHEN is_fair THEN NULL
        WHEN unranked IN ('repeated', 'imported', 'helped', 'late', 'struck') THEN unranked
        WHEN used_pause THEN 'paused'
        ELSE 'one-request'
    END,
    in_totals = origin NOT IN ('repeated', 'imported'),
    for_win_streak = ifnull(unranked, '') NOT IN ('repeated', 'imported', 'helped', 'struck'),
    for_personal_best = unranked IS NULL,
    for_leaderboard = unranked IS NULL AND is_fair,
    for_daily_streak = unranked IS 'daily',
    -- These two meant that the game was ranked, on its contest's own table.
    unranked = nullif(nullif(unranked, 'daily'), 'challenge')
WHERE unranked IS NOT NULL OR NOT is_fair;

ALTER TABLE results DROP COLUMN is_fair;

CREATE INDEX results_by_time ON results (player, level, no_guess, time_ms)
WHERE ending = 'won' AND for_personal_best;
-- Holds all that picking a page of history needs, so that skipped games are never visited.
CREATE INDEX results_by_date
ON results (player, level, no_guess, finished_at, game, ending, for_personal_best);
