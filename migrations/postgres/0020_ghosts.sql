-- Where a solo player's pointer went. Unlike the game's moves, it is deleted with its player.
CREATE TABLE pointer_paths (
    game   UUID PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A JSON array of [ms, x, y], in zlib. Each counts from the point before.
    points BYTEA NOT NULL
);
CREATE INDEX pointer_paths_by_player ON pointer_paths (player);

-- A game's id opens its replay, so a challenge's link has an id of its own. The game may be one
-- that was played here or one that was imported.
CREATE TABLE challenges (
    id   UUID PRIMARY KEY,
    game UUID NOT NULL UNIQUE
);
