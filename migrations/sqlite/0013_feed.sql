-- What has finished lately, for those who act on it. store/feed.rs says how it is kept in order.
CREATE TABLE feed (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Null until it is numbered, which is after its commit. Positions have no gaps.
    position BIGINT,
    kind     TEXT NOT NULL,
    -- The game or the tournament.
    subject  BLOB NOT NULL,
    room     BIGINT NOT NULL,
    added_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX feed_in_order ON feed (position) WHERE position IS NOT NULL;
CREATE INDEX unnumbered_feed ON feed (id) WHERE position IS NULL;

-- The last position that each reader has taken, and as 'end' the last that has been given.
CREATE TABLE feed_positions (
    name     TEXT PRIMARY KEY,
    position BIGINT NOT NULL
);
INSERT INTO feed_positions VALUES ('end', 0);

-- 1 once the feed has its start, and 2 once it has its end.
ALTER TABLE tournaments ADD COLUMN stage BIGINT NOT NULL DEFAULT 0;
