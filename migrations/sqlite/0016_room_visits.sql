-- Copies of the kind and the settings (as JSON) in the room's log, for lists and previews. A room
-- that no player has entered since these columns came has no settings.
ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'hosted';
ALTER TABLE rooms ADD COLUMN settings TEXT;

-- When each player last entered each room that has a host.
CREATE TABLE room_visits (
    player     BLOB NOT NULL,
    room       BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    visited_at BIGINT NOT NULL,
    PRIMARY KEY (room, player)
) WITHOUT ROWID;
CREATE INDEX room_visits_by_player ON room_visits (player, visited_at, room);

INSERT INTO room_visits (player, room, visited_at)
SELECT r.player, g.room, max(g.ended_at)
FROM rooms JOIN games g ON g.room = rooms.key JOIN results r ON r.game = g.id
JOIN players p ON p.id = r.player
WHERE r.mode <> 'daily' AND r.rating IS NULL
GROUP BY r.player, g.room;
