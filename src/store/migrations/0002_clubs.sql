-- Games and private runs whose `state` could not be read, kept for a while for the host to look at.
CREATE TABLE set_aside (
    scope_id      INTEGER NOT NULL REFERENCES scopes ON DELETE CASCADE,
    channel_id    INTEGER NOT NULL,
    origin        TEXT NOT NULL,
    -- The player of a private run.
    user_id       INTEGER,
    state         TEXT NOT NULL,
    set_aside_at  INTEGER NOT NULL
) STRICT;

-- The JSON of the rule set that `hand` names, if it names one.
ALTER TABLE answers ADD COLUMN rules TEXT;

-- Format 1 counted a hand with no named shape under all its kinds of wait at once, as in
-- `ryanmen+shanpon`. Each kind now has totals and a review of its own.
CREATE TEMP VIEW parts AS
    SELECT whole, part.value AS part
    FROM (SELECT shape AS whole FROM shapes UNION SELECT shape FROM reviews),
         json_each('["' || replace(whole, '+', '","') || '"]') AS part
    WHERE instr(whole, '+');
INSERT INTO shapes (scope_id, user_id, shape, answered, solved)
    SELECT scope_id, user_id, part, answered, solved FROM shapes JOIN parts ON shape = whole WHERE true
    ON CONFLICT DO UPDATE SET answered = answered + excluded.answered, solved = solved + excluded.solved;
INSERT OR IGNORE INTO reviews (scope_id, user_id, shape, hand, step, due)
    SELECT scope_id, user_id, part, hand, step, due FROM reviews JOIN parts ON shape = whole;
DROP VIEW parts;
DELETE FROM shapes WHERE instr(shape, '+');
DELETE FROM reviews WHERE instr(shape, '+');

-- How many hands of each lesson of the course a player has solved.
CREATE TABLE lessons (
    scope_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    lesson    TEXT NOT NULL,
    solved    INTEGER NOT NULL,
    PRIMARY KEY (scope_id, user_id, lesson),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
