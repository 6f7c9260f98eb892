-- Who is in the middle of a rated race, and so can't use the analysis board. A row lasts only until
-- its racer finishes.
CREATE TABLE rated_racers (
    room   BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player BLOB NOT NULL,
    PRIMARY KEY (room, player)
) WITHOUT ROWID;
CREATE INDEX rated_racers_by_player ON rated_racers (player);
