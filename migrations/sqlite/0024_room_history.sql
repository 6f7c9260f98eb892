-- The settings that a game was played by, as JSON. Null for one from before this column came.
ALTER TABLE games ADD COLUMN settings TEXT;

-- Each room's fastest clear on each kind of board.
CREATE TABLE room_bests (
    room    BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    game    BLOB NOT NULL,
    time_ms BIGINT NOT NULL,
    set_at  BIGINT NOT NULL,
    PRIMARY KEY (room, kind)
) WITHOUT ROWID;
