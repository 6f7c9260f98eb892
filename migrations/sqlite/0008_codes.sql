-- The short codes that lead to rooms.
CREATE TABLE room_codes (
    room       BIGINT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    code       TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- A row for each recent wrong code. They are kept here so that all nodes share one limit.
CREATE TABLE wrong_codes (
    -- A short hash of the network that it came from, which thousands of others share.
    source     BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX wrong_codes_by_expiry ON wrong_codes (expires_at, source);
