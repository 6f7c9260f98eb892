CREATE TABLE clubs (
    id          UUID PRIMARY KEY,
    name        TEXT NOT NULL,
    -- One of its members. Whatever deletes or bans them hands the club on in the same transaction.
    owner       UUID NOT NULL,
    public      BOOLEAN NOT NULL,
    invite_hash BYTEA NOT NULL,
    created_at  BIGINT NOT NULL,
    -- The earliest month whose league has yet to close, as in 2027-01.
    open_month  TEXT COLLATE "C" NOT NULL
);
CREATE INDEX clubs_by_owner ON clubs (owner);
CREATE INDEX clubs_by_open_month ON clubs (open_month);

CREATE TABLE club_members (
    club      UUID NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player    UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    is_deputy BOOLEAN NOT NULL DEFAULT FALSE,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (club, player)
);
CREATE INDEX club_members_by_player ON club_members (player);

-- A row outlives a room that leaves a tournament's results.
CREATE TABLE club_rooms (
    room         BIGINT PRIMARY KEY,
    club         UUID NOT NULL REFERENCES clubs ON DELETE CASCADE,
    members_only BOOLEAN NOT NULL
);
CREATE INDEX club_rooms_by_club ON club_rooms (club, room);

-- A club's rooms are listed too, for its page, whether or not they are public.
ALTER TABLE listings ADD COLUMN public BOOLEAN NOT NULL DEFAULT TRUE;
-- When it was planned, or last played.
ALTER TABLE tournaments ADD COLUMN active_at BIGINT NOT NULL DEFAULT 0;
-- Whether its room still holds it.
ALTER TABLE tournaments ADD COLUMN is_current BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX tournaments_by_room ON tournaments (room);
-- Set if the change is that the player has left this club.
ALTER TABLE moderations ADD COLUMN left_club UUID;

-- Each player's all-time bests: the other boards' names end in a date.
CREATE INDEX latest_bests ON standings (entrant, ended_at)
WHERE board NOT LIKE '%/____-__-__' AND board NOT LIKE '%ratings';

-- A month of a club's league that has closed.
CREATE TABLE seasons (
    club             UUID NOT NULL REFERENCES clubs ON DELETE CASCADE,
    month            TEXT COLLATE "C" NOT NULL,
    level            TEXT NOT NULL,
    champion         UUID,
    points           BIGINT NOT NULL,
    -- Raised when one of its results changes. The champion was found at `checked_revision`.
    revision         BIGINT NOT NULL DEFAULT 0,
    checked_revision BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (club, month, level)
);

-- Who took part in it, which no later joining or leaving changes.
CREATE TABLE season_players (
    club   UUID NOT NULL REFERENCES clubs ON DELETE CASCADE,
    month  TEXT COLLATE "C" NOT NULL,
    player UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (club, month, player)
);
CREATE INDEX season_players_by_player ON season_players (player, month);

-- A player's dailies of one month and level in one row, so that a league reads a row for each
-- member and not 31. The triggers below keep it equal to `results`.
CREATE TABLE daily_months (
    month  TEXT COLLATE "C" NOT NULL,
    player UUID NOT NULL,
    level  TEXT NOT NULL,
    -- As in `05:41200;06:;`: the score of a clear that ranks, and none for an attempt that failed.
    days   TEXT NOT NULL,
    PRIMARY KEY (month, player, level)
);
INSERT INTO daily_months
SELECT substr(day, 1, 7), player, level, string_agg(substr(day, 9) || ':' || coalesce(score || ';', ';'), '')
FROM results WHERE mode = 'daily' AND (result <> 'won' OR contest = 'daily/' || level) GROUP BY 1, 2, 3;

CREATE FUNCTION update_month() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP <> 'INSERT' THEN
        UPDATE daily_months SET days = replace(days, substr(old.day, 9) || ':' || coalesce(old.score || ';', ';'), '')
        WHERE (month, player, level) = (substr(old.day, 1, 7), old.player, old.level);
        DELETE FROM daily_months WHERE (month, player, level, days) = (substr(old.day, 1, 7), old.player, old.level, '');
    END IF;
    IF TG_OP <> 'DELETE' AND (new.result <> 'won' OR new.contest = 'daily/' || new.level) THEN
        INSERT INTO daily_months
        VALUES (substr(new.day, 1, 7), new.player, new.level, substr(new.day, 9) || ':' || coalesce(new.score || ';', ';'))
        ON CONFLICT (month, player, level) DO UPDATE SET days = daily_months.days || excluded.days;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER add_to_month AFTER INSERT OR UPDATE OF contest, score ON results
FOR EACH ROW WHEN (new.mode = 'daily') EXECUTE FUNCTION update_month();
CREATE TRIGGER remove_from_month AFTER DELETE ON results
FOR EACH ROW WHEN (old.mode = 'daily') EXECUTE FUNCTION update_month();

CREATE FUNCTION revise_seasons() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE seasons SET revision = revision + 1
    WHERE club IN (SELECT club FROM season_players WHERE player = new.player AND month = new.month)
      AND month = new.month AND level = new.level;
    RETURN NULL;
END $$;
CREATE TRIGGER revise_seasons AFTER UPDATE ON daily_months FOR EACH ROW EXECUTE FUNCTION revise_seasons();
