-- A copy of what each tournament's room holds in its log, since results outlive the room.
CREATE TABLE tournaments (
    id          BLOB PRIMARY KEY,
    room        BIGINT NOT NULL,
    -- One with no results goes when its room does, or plans another.
    has_results BOOLEAN NOT NULL,
    -- JSON, with players' ids and without their names.
    series      TEXT NOT NULL
);
CREATE INDEX tournaments_without_results ON tournaments (room) WHERE NOT has_results;
