-- Games from replay files. They have no room, result or entry in the feed, so nothing ranks them.
CREATE TABLE imported_games (
    id          UUID NOT NULL PRIMARY KEY,
    owner       UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    imported_at BIGINT NOT NULL,
    format      TEXT NOT NULL,
    -- These two are the file's own words.
    player_name TEXT NOT NULL,
    program     TEXT NOT NULL,
    height      BIGINT NOT NULL,
    width       BIGINT NOT NULL,
    mines       BIGINT NOT NULL,
    bbbv        BIGINT NOT NULL,
    result      TEXT NOT NULL,
    time_ms     BIGINT NOT NULL,
    -- The length of the last two, which counts against the owner's quota.
    bytes       BIGINT NOT NULL,
    -- Packed as in `games` and `pointer_paths`.
    chapter     BYTEA NOT NULL,
    pointer     BYTEA NOT NULL
);
CREATE INDEX imported_games_by_owner ON imported_games (owner, imported_at, id);
