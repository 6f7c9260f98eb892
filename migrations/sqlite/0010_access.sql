-- guest, member, moderator or admin.
ALTER TABLE players ADD COLUMN role TEXT NOT NULL DEFAULT 'guest';
CREATE INDEX admins ON players (id) WHERE role = 'admin';

CREATE TABLE invites (
    id         BLOB PRIMARY KEY,
    hash       BLOB NOT NULL UNIQUE,
    -- What it makes of whoever uses it.
    role       TEXT NOT NULL,
    note       TEXT,
    uses       BIGINT NOT NULL,
    used       BIGINT NOT NULL DEFAULT 0,
    withdrawn  BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- What has been done with an admin's rights. It holds players' ids, which outlive the players.
CREATE TABLE audit (
    n       BIGINT PRIMARY KEY,
    done_at BIGINT NOT NULL,
    -- Null for the command line.
    actor   BLOB,
    action  TEXT NOT NULL,
    player  BLOB,
    detail  TEXT,
    reason  TEXT
);
CREATE INDEX audit_by_actor ON audit (actor);
CREATE INDEX audit_by_player ON audit (player);

-- What all nodes must agree on, and what can change while they run.
CREATE TABLE server_settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
