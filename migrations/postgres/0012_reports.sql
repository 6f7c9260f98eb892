ALTER TABLE players ADD COLUMN muted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN name_locked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX muted_players ON players (id) WHERE muted;

-- A moderator has closed it. It expires like any room that nobody is in.
ALTER TABLE rooms ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX closed_rooms ON rooms (key) WHERE closed;

-- The figure is what a suspect time has added to its score.
CREATE INDEX suspect_results ON results (ended_at, game) WHERE score >= 1000000000000000;

-- One thing that has been reported, by any number of players.
CREATE TABLE reports (
    id         UUID PRIMARY KEY,
    -- name, message, room or result.
    kind       TEXT NOT NULL,
    -- A hash of what is reported, by which a second report of it joins the first.
    subject    BYTEA NOT NULL,
    -- Whose it is. A room may have no owner.
    player     UUID REFERENCES players ON DELETE CASCADE,
    room       BIGINT,
    game       UUID,
    -- open, upheld or dismissed.
    state      TEXT NOT NULL DEFAULT 'open',
    created_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX open_reports ON reports (subject) WHERE state = 'open';
CREATE INDEX reports_in_order ON reports (state, created_at, id);
CREATE INDEX reports_by_player ON reports (player);

CREATE TABLE reporters (
    report  UUID NOT NULL REFERENCES reports ON DELETE CASCADE,
    player  UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    note    TEXT,
    sent_at BIGINT NOT NULL,
    PRIMARY KEY (report, player)
);
CREATE INDEX reporters_by_player ON reporters (player, sent_at);

-- The names and messages as they stood when the report was made, each with the player it belongs to.
CREATE TABLE report_quotes (
    report      UUID NOT NULL REFERENCES reports ON DELETE CASCADE,
    -- A message's number in its room. For names it only gives the order.
    n           BIGINT NOT NULL,
    player      UUID NOT NULL REFERENCES players ON DELETE CASCADE,
    text        TEXT NOT NULL,
    sent_at     BIGINT NOT NULL,
    -- False for the messages around the one that is reported.
    is_reported BOOLEAN NOT NULL,
    -- A moderator has removed the message from its room.
    is_removed  BOOLEAN NOT NULL DEFAULT FALSE,
    -- The game whose competitors may not read it while they play.
    withheld_in UUID,
    PRIMARY KEY (report, n)
);
CREATE INDEX report_quotes_by_player ON report_quotes (player);
CREATE INDEX removed_messages ON report_quotes (report) WHERE is_removed;
