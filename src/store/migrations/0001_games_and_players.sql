-- Times are milliseconds since 1970, days are ISO dates, and hands and answers are mpsz.
-- `machi export` goes by these names: `*_id` is an id, `*_at` a time, and `state` is JSON.

-- A server, one direct-message channel, or the terminal (0).
CREATE TABLE scopes (
    scope_id  INTEGER PRIMARY KEY,
    -- Whose direct messages these are. Missing for a server.
    user_id   INTEGER,
    -- When the bot was removed from the server.
    left_at   INTEGER
) STRICT;

CREATE TABLE settings (
    scope_id  INTEGER NOT NULL REFERENCES scopes ON DELETE CASCADE,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (scope_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE languages (
    user_id   INTEGER PRIMARY KEY,
    language  TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    scope_id           INTEGER NOT NULL REFERENCES scopes ON DELETE CASCADE,
    user_id            INTEGER NOT NULL,
    name               TEXT NOT NULL,
    rating             REAL NOT NULL,
    deviation          REAL NOT NULL,
    volatility         REAL NOT NULL,
    rated_at           INTEGER,
    answered           INTEGER NOT NULL DEFAULT 0,
    solved             INTEGER NOT NULL DEFAULT 0,
    streak             INTEGER NOT NULL DEFAULT 0,
    best_streak        INTEGER NOT NULL DEFAULT 0,
    practised          INTEGER NOT NULL DEFAULT 0,
    daily_streak       INTEGER NOT NULL DEFAULT 0,
    best_daily_streak  INTEGER NOT NULL DEFAULT 0,
    daily_solved_on    TEXT,
    best_sprint        INTEGER,
    PRIMARY KEY (scope_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE answers (
    scope_id     INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    mode         TEXT NOT NULL,
    session_id   INTEGER NOT NULL,
    round        INTEGER NOT NULL,
    hand         TEXT NOT NULL,
    answer       TEXT NOT NULL,
    correct      INTEGER NOT NULL,
    millis       INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    answered_at  INTEGER NOT NULL,
    -- The player's rating after this answer, if it was rated.
    rating       INTEGER,
    UNIQUE (session_id, round, user_id),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE INDEX answers_by_player ON answers (scope_id, user_id, answered_at);
CREATE INDEX rated_answers ON answers (scope_id, user_id, answered_at, rating) WHERE rating IS NOT NULL;

-- `shapes` and `weeks` are running totals, so that no command has to read every answer.
CREATE TABLE shapes (
    scope_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    shape     TEXT NOT NULL,
    answered  INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    PRIMARY KEY (scope_id, user_id, shape),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE weeks (
    scope_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    monday    TEXT NOT NULL,
    points    INTEGER NOT NULL,
    answered  INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    PRIMARY KEY (scope_id, monday, user_id),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX weeks_by_player ON weeks (scope_id, user_id);

-- Missed shapes that are to come back.
CREATE TABLE reviews (
    scope_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    shape     TEXT NOT NULL,
    hand      TEXT NOT NULL,
    step      INTEGER NOT NULL,
    due       INTEGER NOT NULL,
    PRIMARY KEY (scope_id, user_id, shape),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Quizzes and challenges in progress.
CREATE TABLE games (
    channel_id  INTEGER PRIMARY KEY,
    scope_id    INTEGER NOT NULL REFERENCES scopes ON DELETE CASCADE,
    language    TEXT NOT NULL,
    state       TEXT NOT NULL,
    due_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_scope ON games (scope_id);
CREATE INDEX games_by_due ON games (due_at);

-- Each player's latest practice hand, daily hand and sprint.
CREATE TABLE solos (
    scope_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    mode        TEXT NOT NULL,
    channel_id  INTEGER NOT NULL,
    language    TEXT NOT NULL,
    state       TEXT NOT NULL,
    -- Whether it is the last question that the player saw in its channel.
    in_front    INTEGER NOT NULL,
    due_at      INTEGER,
    PRIMARY KEY (scope_id, user_id, mode),
    FOREIGN KEY (scope_id, user_id) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX solos_in_front ON solos (channel_id) WHERE in_front;
CREATE INDEX solos_by_due ON solos (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE dailies (
    scope_id    INTEGER NOT NULL REFERENCES scopes ON DELETE CASCADE,
    day         TEXT NOT NULL,
    session_id  INTEGER NOT NULL UNIQUE,
    hand        TEXT NOT NULL,
    sent_at     INTEGER,
    posted      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (scope_id, day)
) STRICT, WITHOUT ROWID;
