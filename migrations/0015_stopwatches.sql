-- A game is timed by two clocks: see src/model/stopwatch.rs. `started_at` is the system clock's reading.
-- These are the machine's uptime at that moment, and the run of the server that read it. They are NULL
-- for a game that an earlier release started.
ALTER TABLE games ADD COLUMN started_uptime INTEGER;
ALTER TABLE games ADD COLUMN started_run INTEGER;
