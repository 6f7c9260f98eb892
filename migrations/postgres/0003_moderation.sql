ALTER TABLE players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
-- When they last used a token, to within a day.
ALTER TABLE players ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
UPDATE players SET seen_at = created_at;

-- Each time that a moderator changed a player, in order, so that running servers can follow.
CREATE TABLE moderations (
    n      BIGINT PRIMARY KEY,
    player UUID NOT NULL
);
