-- Times are milliseconds since the Unix epoch.

CREATE TABLE players (
    id         BLOB PRIMARY KEY,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When they last used a token, to within a day.
    seen_at    BIGINT NOT NULL,
    banned     BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE tokens (
    hash       BLOB PRIMARY KEY,
    player     BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE rooms (
    key       INTEGER PRIMARY KEY AUTOINCREMENT,
    id        TEXT NOT NULL UNIQUE,
    watch_id  TEXT NOT NULL UNIQUE,
    -- Raised by whoever loads the room, and checked by every append.
    epoch     BIGINT NOT NULL DEFAULT 0,
    -- The kind of quick race that this room is gathering players for.
    lobby     TEXT UNIQUE,
    -- When its game next acts by itself.
    due_at    BIGINT,
    active_at BIGINT NOT NULL
);
CREATE INDEX rooms_by_due_at ON rooms (due_at) WHERE due_at IS NOT NULL;

-- The entries since each room's last finished game, and older ones that are yet to be swept. They
-- lie in append order with no index, so that one commit for many rooms dirties few pages. A room's
-- rows are found by following the links back from its last.
CREATE TABLE log (
    n        INTEGER PRIMARY KEY,
    room     BIGINT NOT NULL,
    seq      BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    previous BIGINT
);

CREATE TABLE log_ends (
    room          INTEGER PRIMARY KEY,
    last          BIGINT NOT NULL,
    -- The rows up to this one may be swept, and their numbers used again.
    forgotten_seq BIGINT NOT NULL DEFAULT 0
);

CREATE TRIGGER log_links AFTER INSERT ON log BEGIN
    UPDATE log SET previous = (SELECT last FROM log_ends WHERE room = new.room) WHERE n = new.n;
    INSERT INTO log_ends (room, last) VALUES (new.room, new.n) ON CONFLICT DO UPDATE SET last = new.n;
END;

-- A finished game outlives its room.
CREATE TABLE games (
    id        BLOB PRIMARY KEY,
    room      BIGINT NOT NULL,
    first_seq BIGINT NOT NULL,
    mode      TEXT NOT NULL,
    result    TEXT NOT NULL,
    time_ms   BIGINT NOT NULL,
    ended_at  BIGINT NOT NULL,
    -- Its chapter of the log, from first_seq on: a JSON array of entries, in zlib. Each
    -- entry's time counts from the entry before.
    chapter   BLOB NOT NULL,
    UNIQUE (room, first_seq)
);

CREATE TABLE chat (
    room        BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    n           BIGINT NOT NULL,
    player      BLOB NOT NULL,
    seat        BIGINT,
    text        TEXT NOT NULL,
    sent_at     BIGINT NOT NULL,
    -- The game whose competitors may not read it while they play.
    withheld_in BLOB,
    PRIMARY KEY (room, n)
);
CREATE INDEX chat_by_player ON chat (player);

-- Public rooms that have someone in them.
CREATE TABLE listings (
    room      BIGINT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    listing   TEXT NOT NULL,
    listed_at BIGINT NOT NULL
);
