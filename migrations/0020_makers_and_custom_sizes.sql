-- The player who made a challenge. Theirs is the only entry whose game was not started from the challenge.
CREATE VIEW makers AS
SELECT entries.contest, entries.player, players.name
FROM entries JOIN games ON games.key = entries.game JOIN players ON players.id = entries.player
WHERE games.contest IS NOT entries.contest;

-- The size of the player's last custom board, which the form for the next one starts with.
ALTER TABLE players ADD COLUMN custom_rows INTEGER;
ALTER TABLE players ADD COLUMN custom_cols INTEGER;
ALTER TABLE players ADD COLUMN custom_mines INTEGER;
