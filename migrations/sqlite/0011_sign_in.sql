-- The account at an OpenID Connect provider that each signed-in player has.
CREATE TABLE linked_accounts (
    player    BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- With no slash at its end.
    issuer    TEXT NOT NULL,
    subject   TEXT NOT NULL,
    -- Its email address or user name, which only its player is shown.
    label     TEXT NOT NULL,
    linked_at BIGINT NOT NULL,
    UNIQUE (issuer, subject)
);

-- To within an hour. Null until it is first noted.
ALTER TABLE tokens ADD COLUMN used_at BIGINT;
-- Such as Firefox and Linux. Null for a token that no page has used.
ALTER TABLE tokens ADD COLUMN browser TEXT;
ALTER TABLE tokens ADD COLUMN system TEXT;
-- The row stays, so that every node can find it and close its sockets.
ALTER TABLE tokens ADD COLUMN signed_out_at BIGINT;
CREATE INDEX signed_out_tokens ON tokens (signed_out_at) WHERE signed_out_at IS NOT NULL;
