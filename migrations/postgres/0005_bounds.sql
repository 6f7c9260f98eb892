-- When an aborted game may be deleted. Those that were stored before this column are kept.
ALTER TABLE games ADD COLUMN expires_at BIGINT;
CREATE INDEX games_by_expiry ON games (expires_at) WHERE expires_at IS NOT NULL;

-- Set once the day is seen to have closed, so that setting the clock back can't open it again.
ALTER TABLE dailies ADD COLUMN is_closed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE dailies SET is_closed = TRUE WHERE day < (SELECT max(day) FROM dailies);

-- The log's rows up to this one are no longer needed. SQLite keeps this in log_ends.
ALTER TABLE rooms ADD COLUMN forgotten_seq BIGINT NOT NULL DEFAULT 0;

-- How many results of each kind a player has, so that no profile has to count or scan them.
CREATE TABLE game_counts (
    player UUID NOT NULL,
    mode   TEXT NOT NULL,
    -- Empty for a custom board.
    level  TEXT NOT NULL,
    result TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    games  BIGINT NOT NULL,
    PRIMARY KEY (player, mode, level, result, public)
);
INSERT INTO game_counts
SELECT player, mode, coalesce(level, ''), result, public, count(*) FROM results GROUP BY 1, 2, 3, 4, 5;

CREATE FUNCTION count_result() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO game_counts
    SELECT player, mode, coalesce(level, ''), result, public, count(*) FROM changed GROUP BY 1, 2, 3, 4, 5
    ON CONFLICT (player, mode, level, result, public) DO UPDATE SET games = game_counts.games + excluded.games;
    RETURN NULL;
END $$;
CREATE TRIGGER count_result AFTER INSERT ON results REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION count_result();

CREATE FUNCTION uncount_result() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE game_counts c SET games = c.games - gone.games
    FROM (SELECT player, mode, coalesce(level, '') AS level, result, public, count(*) AS games
          FROM changed GROUP BY 1, 2, 3, 4, 5) gone
    WHERE (c.player, c.mode, c.level, c.result, c.public) = (gone.player, gone.mode, gone.level, gone.result, gone.public);
    DELETE FROM game_counts WHERE games = 0 AND player IN (SELECT player FROM changed);
    RETURN NULL;
END $$;
CREATE TRIGGER uncount_result AFTER DELETE ON results REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION uncount_result();

DROP INDEX results_by_player;
CREATE INDEX results_by_kind ON results (player, mode, coalesce(level, ''), result, public, ended_at, game);
CREATE INDEX results_by_moves ON results (player, contest, moves) WHERE moves IS NOT NULL;
CREATE INDEX team_results ON results (player, contest, entrant) WHERE entrant <> player;
