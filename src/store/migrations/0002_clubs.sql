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
