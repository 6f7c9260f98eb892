-- Dates are text, as in 2027-01-31, in the server's time zone.

CREATE TABLE recovery_codes (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash   BLOB NOT NULL UNIQUE
) WITHOUT ROWID;

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
);

-- A day is written down when it is first asked for. After that, neither a new generator nor a new
-- time zone changes its boards or its end.
CREATE TABLE dailies (
    day       TEXT PRIMARY KEY,
    closes_at BIGINT NOT NULL,
    -- A JSON array with each level's seed and layout.
    deals     TEXT NOT NULL
);

CREATE TABLE attempts (
    player  BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    day     TEXT NOT NULL,
    level   TEXT NOT NULL,
    room    BIGINT NOT NULL UNIQUE REFERENCES rooms ON DELETE CASCADE,
    is_over BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, day, level)
) WITHOUT ROWID;
CREATE INDEX open_attempts ON attempts (day, level) WHERE NOT is_over;

-- How a finished game went for one of its players. A team's row outlives a deleted member.
CREATE TABLE results (
    game      BLOB NOT NULL,
    player    BLOB NOT NULL,
    -- The player again, or the team that they ranked with.
    entrant   BLOB NOT NULL,
    ended_at  BIGINT NOT NULL,
    day       TEXT NOT NULL,
    mode      TEXT NOT NULL,
    level     TEXT,
    no_guess  BOOLEAN NOT NULL,
    public    BOOLEAN NOT NULL,
    players   BIGINT NOT NULL,
    result    TEXT NOT NULL,
    time_ms   BIGINT NOT NULL,
    mines_hit BIGINT NOT NULL,
    bbbv      BIGINT,
    moves     BIGINT,
    place     BIGINT,
    rating    BIGINT,
    -- What it ranks in and with what score, if it ranks.
    contest   TEXT,
    score     BIGINT,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player, ended_at, game);
CREATE INDEX daily_results ON results (player, day) WHERE mode = 'daily';

CREATE TABLE ratings (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    mu     DOUBLE PRECISION NOT NULL,
    sigma  DOUBLE PRECISION NOT NULL,
    races  BIGINT NOT NULL
) WITHOUT ROWID;

-- Every leaderboard: each entrant's best result, where a lower score is better.
CREATE TABLE standings (
    entrant  BLOB NOT NULL,
    board    TEXT NOT NULL,
    score    BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    game     BLOB NOT NULL,
    PRIMARY KEY (entrant, board)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (board, score, ended_at, entrant);

-- How many standings each thousand of a board's scores holds, so that a rank is a short sum and
-- not a count of all who are ahead.
CREATE TABLE tallies (
    board   TEXT NOT NULL,
    bucket  BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (board, bucket)
) WITHOUT ROWID;
