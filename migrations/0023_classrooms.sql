-- A round's board can now be custom, so `level` may be NULL and the size is stored too.
-- `lives` is a number or 'unlimited', and `last_call` is in seconds.
ALTER TABLE rooms RENAME COLUMN level TO old_level;
ALTER TABLE rooms ADD COLUMN level TEXT;
ALTER TABLE rooms ADD COLUMN rows INTEGER NOT NULL DEFAULT 9;
ALTER TABLE rooms ADD COLUMN cols INTEGER NOT NULL DEFAULT 9;
ALTER TABLE rooms ADD COLUMN mines INTEGER NOT NULL DEFAULT 10;
ALTER TABLE rooms ADD COLUMN lives TEXT NOT NULL DEFAULT '1';
ALTER TABLE rooms ADD COLUMN last_call INTEGER NOT NULL DEFAULT 60;
UPDATE rooms SET level = old_level;
UPDATE rooms SET rows = 16, cols = 16, mines = 40 WHERE level = 'intermediate';
UPDATE rooms SET rows = 16, cols = 30, mines = 99 WHERE level = 'expert';
ALTER TABLE rooms DROP COLUMN old_level;

ALTER TABLE rounds RENAME COLUMN level TO old_level;
ALTER TABLE rounds ADD COLUMN level TEXT;
ALTER TABLE rounds ADD COLUMN rows INTEGER NOT NULL DEFAULT 9;
ALTER TABLE rounds ADD COLUMN cols INTEGER NOT NULL DEFAULT 9;
ALTER TABLE rounds ADD COLUMN mines INTEGER NOT NULL DEFAULT 10;
ALTER TABLE rounds ADD COLUMN lives TEXT NOT NULL DEFAULT '1';
ALTER TABLE rounds ADD COLUMN last_call INTEGER NOT NULL DEFAULT 60;
UPDATE rounds SET level = old_level;
UPDATE rounds SET rows = 16, cols = 16, mines = 40 WHERE level = 'intermediate';
UPDATE rounds SET rows = 16, cols = 30, mines = 99 WHERE level = 'expert';
ALTER TABLE rounds DROP COLUMN old_level;

-- The six digits that lead to the room. Once they have expired, another room may take them.
ALTER TABLE rooms ADD COLUMN code INTEGER;
ALTER TABLE rooms ADD COLUMN code_expires_at INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;

ALTER TABLE rooms ADD COLUMN is_locked INTEGER NOT NULL DEFAULT FALSE;

-- racer or watcher.
ALTER TABLE seats ADD COLUMN role TEXT NOT NULL DEFAULT 'racer';

-- How many times the racer hit a mine and went on.
ALTER TABLE racers ADD COLUMN mines_survived INTEGER NOT NULL DEFAULT 0;
