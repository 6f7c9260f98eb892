-- Text that hosts write is kept here, because the log never holds any.
ALTER TABLE rooms ADD COLUMN name TEXT;

-- The names that hosts have given people within their rooms; empty for someone who was kicked.
-- They outlive a room that leaves a tournament's results.
CREATE TABLE replaced_names (
    room   BIGINT NOT NULL,
    player BLOB NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX replaced_names_by_player ON replaced_names (player);
