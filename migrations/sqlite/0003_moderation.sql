-- Each time that a moderator changed a player, in order, so that running servers can follow.
CREATE TABLE moderations (
    n      BIGINT PRIMARY KEY,
    player BLOB NOT NULL
);
