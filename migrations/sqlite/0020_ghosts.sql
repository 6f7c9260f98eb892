-- Where a solo player's pointer went. Unlike the game's moves, it is deleted with its player.
CREATE TABLE pointer_paths (
    game   BLOB PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A JSON array of [ms, x, y], in zlib. Each counts from the point before.
    points BLOB NOT NULL
);
CREATE INDEX pointer_paths_by_player ON pointer_paths (player);

-- A game's id opens its replay, so a challenge's link has an id of its own. The game may be one
-- that was played here or one that was imported.
CREATE TABLE challenges (
    id   BLOB PRIMARY KEY,
    game BLOB NOT NULL UNIQUE
) WITHOUT ROWID;
