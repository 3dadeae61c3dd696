-- How many players have been deleted, and how many of those have had their traces erased from the
-- database's files: see src/store/erase.rs. The first "deletion" stands for all that earlier releases made.
ALTER TABLE site ADD COLUMN deletions INTEGER NOT NULL DEFAULT 1;
ALTER TABLE site ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;

-- Earlier releases kept the sessions of deleted players.
DELETE FROM tower_sessions WHERE player IS NOT NULL AND player NOT IN (SELECT id FROM players);

-- They also left deleted rows in free pages. Using every free page once overwrites those rows.
CREATE TABLE filler AS
WITH RECURSIVE pages (remaining) AS (
    SELECT freelist_count FROM pragma_freelist_count
    UNION ALL SELECT remaining - 1 FROM pages WHERE remaining > 0)
SELECT zeroblob(page_size) FROM pages, pragma_page_size;
DROP TABLE filler;
