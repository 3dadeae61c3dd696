-- Finds the dailies and challenges that a player has entered and not finished.
CREATE INDEX open_attempts ON games (player) WHERE contest IS NOT NULL AND NOT is_over;

-- Earlier releases let a player with an open attempt see its mines in another game. Such an attempt
-- becomes a repeated game, and so does the later of two open attempts on one board.
UPDATE games SET origin = 'repeated', contest = NULL
WHERE contest IS NOT NULL AND NOT is_over AND EXISTS (
    SELECT 1 FROM games AS other
    WHERE other.player = games.player
      AND (other.layout, other.rows, other.cols) = (games.layout, games.rows, games.cols)
      AND (other.is_over OR other.contest IS NOT NULL AND other.key < games.key));
DELETE FROM entries
WHERE EXISTS (SELECT 1 FROM games WHERE key = game AND contest IS NULL AND NOT is_over);
