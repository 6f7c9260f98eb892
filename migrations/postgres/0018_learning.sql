-- The lessons that each player has finished.
CREATE TABLE lessons (
    player UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, lesson)
);

-- A player's strength at puzzles, and the last rated one that they were given.
CREATE TABLE puzzle_players (
    player      UUID PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating      BIGINT NOT NULL,
    tried       BIGINT NOT NULL,
    puzzle_id   UUID NOT NULL,
    pattern     TEXT NOT NULL,
    -- JSON, as the player got it.
    puzzle      TEXT NOT NULL,
    is_answered BOOLEAN NOT NULL
);

CREATE TABLE pattern_tallies (
    player          UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    pattern         TEXT NOT NULL,
    solved          BIGINT NOT NULL,
    failed          BIGINT NOT NULL,
    missed_in_games BIGINT NOT NULL,
    PRIMARY KEY (player, pattern)
);

-- Which of a player's latest games have been searched for their mistakes.
CREATE TABLE searched_games (
    player   UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    game     UUID NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

-- It holds no position. That is read from the game each time, since a layout can become a secret
-- again.
CREATE TABLE mistakes (
    player    UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    game      UUID NOT NULL,
    step      BIGINT NOT NULL,
    id        UUID NOT NULL,
    pattern   TEXT NOT NULL,
    ended_at  BIGINT NOT NULL,
    failures  BIGINT NOT NULL,
    is_solved BOOLEAN NOT NULL,
    PRIMARY KEY (player, game, step)
);
