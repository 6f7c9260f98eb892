-- Each game that counts for a solo player's streak, mastery and win rate, from its first reveal on.
-- An abandoned game has no row in `results`, and its row in `games` expires.
CREATE TABLE solo_games (
    player      UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Named as its leaderboard of times is.
    kind        TEXT COLLATE "C" NOT NULL,
    -- Games count in this order, so it is moved past the game before if the clock says otherwise.
    began_at    BIGINT NOT NULL,
    game        UUID NOT NULL UNIQUE,
    -- unfinished, won, lost, abandoned or removed.
    outcome     TEXT NOT NULL,
    time_ms     BIGINT NOT NULL,
    bbbv        BIGINT NOT NULL,
    clicks      BIGINT NOT NULL,
    has_flagged BOOLEAN NOT NULL,
    -- Why it was lost, once the solver has said.
    cause       TEXT,
    -- The all-time bests that it set, as JSON.
    records     TEXT,
    PRIMARY KEY (player, kind, began_at, game)
);
CREATE INDEX streak_breaks ON solo_games (player, kind, began_at) WHERE outcome <> 'won';
CREATE INDEX unjudged_losses ON solo_games (began_at) WHERE outcome = 'lost' AND cause IS NULL;

-- How far the server has got, in the background, with the games that were stored before this table.
-- It first reads them by room, and then ranks them by player and kind. The row goes when it is done.
CREATE TABLE solo_backfill (
    room      BIGINT NOT NULL,
    first_seq BIGINT NOT NULL,
    -- Null until all are read.
    player    UUID,
    kind      TEXT COLLATE "C"
);
INSERT INTO solo_backfill (room, first_seq) SELECT 0, 0 WHERE EXISTS (SELECT 1 FROM games);
