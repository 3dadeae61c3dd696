-- Which leaderboards a win is on, and its score there, are decided in src/model/leaderboard.rs.
DROP VIEW contenders;

ALTER TABLE standings RENAME TO best_scores;
DROP INDEX standings_in_order;
CREATE INDEX best_scores_in_order
ON best_scores (level, no_guess, period, measure, no_flags, since, score, time_ms, game);
