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

-- Format 1 asked only for waits, so its answers and ratings are of that topic.
ALTER TABLE answers ADD COLUMN topic TEXT NOT NULL DEFAULT 'waits';

-- A player has a row from their first rated answer of the season. The totals are of rated answers.
CREATE TABLE ratings (
    scope_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    topic       TEXT NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    rated_at    INTEGER,
    answered    INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    PRIMARY KEY (scope_id, user_id, topic),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO ratings (scope_id, user_id, topic, rating, deviation, volatility, rated_at, answered, solved)
    SELECT scope_id, user_id, 'waits', players.rating, deviation, volatility, rated_at,
           count(answers.rating), count(answers.rating) FILTER (WHERE correct)
    FROM players LEFT JOIN answers USING (scope_id, user_id)
    WHERE rated_at IS NOT NULL GROUP BY scope_id, user_id;
ALTER TABLE players DROP COLUMN rating;
ALTER TABLE players DROP COLUMN deviation;
ALTER TABLE players DROP COLUMN volatility;
ALTER TABLE players DROP COLUMN rated_at;

-- The seasons that are over, counted from 1.
CREATE TABLE seasons (
    scope_id   INTEGER NOT NULL REFERENCES scopes ON DELETE CASCADE,
    season     INTEGER NOT NULL,
    closed_at  INTEGER NOT NULL,
    PRIMARY KEY (scope_id, season)
) STRICT, WITHOUT ROWID;

-- Where everyone stood when a season closed. `board` is a topic, or `sprint`.
CREATE TABLE placings (
    scope_id     INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    season       INTEGER NOT NULL,
    board        TEXT NOT NULL,
    place        INTEGER NOT NULL,
    score        INTEGER NOT NULL,
    provisional  INTEGER NOT NULL,
    answered     INTEGER NOT NULL,
    solved       INTEGER NOT NULL,
    PRIMARY KEY (scope_id, user_id, season, board),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- `user_id` is the author.
CREATE TABLE decks (
    scope_id  INTEGER NOT NULL,
    deck      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    -- Whether a review made it, and nobody has added to it. Its author's next such deck replaces it.
    from_review  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (scope_id, deck),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A deck's hands, in the order of `place`, which may have gaps.
CREATE TABLE cards (
    scope_id  INTEGER NOT NULL,
    deck      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    topic     TEXT NOT NULL,
    hand      TEXT NOT NULL,
    rules     TEXT,
    note      TEXT,
    PRIMARY KEY (scope_id, deck, place),
    FOREIGN KEY (scope_id, deck) REFERENCES decks ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The posted card, whose count is kept up to date.
ALTER TABLE dailies ADD COLUMN channel_id INTEGER;
ALTER TABLE dailies ADD COLUMN message_id INTEGER;

-- A user's own scope is found by its owner, since a guest has no direct messages at hand.
CREATE INDEX scopes_by_user ON scopes (user_id) WHERE user_id IS NOT NULL;
