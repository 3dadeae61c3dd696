-- ?1 players and ?2 finished games over the past year. The players all have names and a win
-- today, so every table is as long as it can be. Player 1 has a twentieth of the games and is
-- the slowest, and player 2 has an even share. ?3 and ?4 are the hashes of their keys.
BEGIN;

WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
INSERT INTO players (id, created_at, name, plain_name, key_hash)
SELECT n, 0, 'Player ' || n, 'PLAYER ' || n, CASE n WHEN 1 THEN ?3 WHEN 2 THEN ?4 END FROM numbers;

WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?2)
INSERT INTO games
    (key, id, player, level, rows, cols, mines, no_guess, format, is_over, created_at, started_at,
     first_row, first_col, layout)
SELECT n, lower(hex(randomblob(8))), iif(abs(random()) % 20 = 0 AND n < ?2 - ?1, 1, 1 + n % ?1),
       'expert', 16, 30, 99, n / ?1 % 4 = 1 AND n < ?2 - ?1, 1, TRUE, at, at, 8, 15, randomblob(60)
FROM (SELECT n, 1000 * (unixepoch() - 365 * 86400 * max(0, ?2 - ?1 - n) / ?2) AS at FROM numbers);

INSERT INTO log_chunks SELECT key, 0, randomblob(400) FROM games;

INSERT INTO results
    (game, player, level, no_guess, origin, ending, finished_at, time_ms, bbbv, solved_bbbv, clicks,
     used_flags, used_pause, is_fair)
SELECT key, player, level, no_guess, origin,
       iif(key >= ?2 - ?1 OR abs(random()) % 3 = 0, 'won', iif(random() > 0, 'forced', 'mistake')),
       started_at, iif(player = 1, 900000, 40000) + abs(random()) % 400000, 170, 170,
       150 + abs(random()) % 300, random() > 0, FALSE, TRUE
FROM games;

INSERT OR IGNORE INTO standings SELECT * FROM contenders ORDER BY since DESC, score;

COMMIT;
