-- Where the time went in each win that could set a record. `spent` is NULL until the server has measured the game.
CREATE TABLE timings (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    spent TEXT
) STRICT;
CREATE INDEX timings_to_measure ON timings (game) WHERE spent IS NULL;

INSERT INTO timings (game) SELECT game FROM results WHERE ending = 'won' AND for_personal_best;
