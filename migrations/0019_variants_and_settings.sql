-- Every table calls a variant `variant`, and stores 0 for classic, 1 no-guess, 2 hard or 3 fair.
ALTER TABLE contests RENAME COLUMN no_guess TO variant;
ALTER TABLE games RENAME COLUMN no_guess TO variant;
ALTER TABLE best_scores RENAME COLUMN no_guess TO variant;

-- `series` was negative for recordings. They now have a column of their own.
DROP INDEX results_by_date;
DROP INDEX results_by_time;
DROP INDEX results_to_clear;
ALTER TABLE results RENAME COLUMN series TO variant;
ALTER TABLE results ADD COLUMN is_recorded INTEGER NOT NULL DEFAULT FALSE;
UPDATE results SET is_recorded = TRUE, variant = -1 - variant WHERE variant < 0;
CREATE INDEX results_by_date
ON results (player, level, variant, is_recorded, finished_at, game, ending, for_personal_best);
CREATE INDEX results_by_time ON results (player, level, variant, is_recorded, time_ms, used_flags, bbbv, clicks)
    WHERE ending = 'won' AND for_personal_best;
CREATE INDEX results_to_clear ON results (finished_at) WHERE ending != 'won' AND has_log AND NOT is_recorded;

DROP INDEX totals_by_player;
ALTER TABLE totals RENAME COLUMN series TO variant;
ALTER TABLE totals ADD COLUMN is_recorded INTEGER NOT NULL DEFAULT FALSE;
UPDATE totals SET is_recorded = TRUE, variant = -1 - variant WHERE variant < 0;
CREATE UNIQUE INDEX totals_by_player ON totals (player, ifnull(level, ''), variant, is_recorded);

-- A JSON object of each setting's name and value, as the form sends them. One that is missing has its default.
ALTER TABLE players ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
UPDATE players SET settings = json_object(
    'theme', theme, 'squares', squares, 'hold', CAST(hold_ms AS TEXT), 'turn', iif(turn, 'on', 'off'),
    'sound', iif(sound, 'on', 'off'), 'chording', iif(chording, 'on', 'off'), 'clock', iif(clock, 'on', 'off'));
ALTER TABLE players DROP COLUMN theme;
ALTER TABLE players DROP COLUMN squares;
ALTER TABLE players DROP COLUMN hold_ms;
ALTER TABLE players DROP COLUMN turn;
ALTER TABLE players DROP COLUMN sound;
ALTER TABLE players DROP COLUMN chording;
ALTER TABLE players DROP COLUMN clock;
