-- Who owns which room in a cluster. SQLite has no counterpart, and a single node leaves these empty.

CREATE TABLE nodes (
    id          UUID PRIMARY KEY,
    -- By this database's clock, so that the nodes' own clocks don't matter.
    lease_until TIMESTAMPTZ NOT NULL
);

-- A row counts only while its node's lease runs.
CREATE TABLE owners (
    room  BIGINT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    node  UUID NOT NULL,
    epoch BIGINT
);
