-- When an aborted game may be deleted. Those that were stored before this column are kept.
ALTER TABLE games ADD COLUMN expires_at BIGINT;
CREATE INDEX games_by_expiry ON games (expires_at) WHERE expires_at IS NOT NULL;

-- Set once the day is seen to have closed, so that setting the clock back can't open it again.
ALTER TABLE dailies ADD COLUMN is_closed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE dailies SET is_closed = TRUE WHERE day < (SELECT max(day) FROM dailies);

-- How many results of each kind a player has, so that no profile has to count or scan them.
CREATE TABLE game_counts (
    player BLOB NOT NULL,
    mode   TEXT NOT NULL,
    -- Empty for a custom board.
    level  TEXT NOT NULL,
    result TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    games  BIGINT NOT NULL,
    PRIMARY KEY (player, mode, level, result, public)
) WITHOUT ROWID;
INSERT INTO game_counts
SELECT player, mode, coalesce(level, ''), result, public, count(*) FROM results GROUP BY 1, 2, 3, 4, 5;

CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
    INSERT INTO game_counts VALUES (new.player, new.mode, coalesce(new.level, ''), new.result, new.public, 1)
    ON CONFLICT (player, mode, level, result, public) DO UPDATE SET games = game_counts.games + 1;
END;

CREATE TRIGGER uncount_result AFTER DELETE ON results BEGIN
    UPDATE game_counts SET games = games - 1
    WHERE (player, mode, level, result, public) = (old.player, old.mode, coalesce(old.level, ''), old.result, old.public);
    DELETE FROM game_counts WHERE player = old.player AND games = 0;
END;

DROP INDEX results_by_player;
CREATE INDEX results_by_kind ON results (player, mode, coalesce(level, ''), result, public, ended_at, game);
CREATE INDEX results_by_moves ON results (player, contest, moves) WHERE moves IS NOT NULL;
CREATE INDEX team_results ON results (player, contest, entrant) WHERE entrant <> player;
