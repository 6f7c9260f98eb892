-- Changes to `tallies` from transactions that found another one changing it. Readers add them in.
CREATE TABLE pending_tallies (
    board   TEXT COLLATE "C" NOT NULL,
    bucket  BIGINT NOT NULL,
    entries BIGINT NOT NULL
);
