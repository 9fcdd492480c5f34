-- What an answer was given under, which cannot be worked out later. Earlier answers have NULL.
ALTER TABLE answers ADD COLUMN difficulty INTEGER;
-- NULL also where the question had no clock.
ALTER TABLE answers ADD COLUMN limit_millis INTEGER;
ALTER TABLE answers ADD COLUMN hinted INTEGER;

-- A guest's challenge is in no channel of ours, and has its own id as its `channel_id`.
ALTER TABLE games ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
UPDATE games SET guest = 1
    WHERE CASE WHEN json_valid(state) THEN state ->> 'id' = CAST(channel_id AS TEXT) END;
-- Its question is an interaction's response, for which format 2 stored the message id 1.
UPDATE games SET state = json_replace(state, '$.phase.open.message', NULL, '$.unlocked', NULL) WHERE guest;
