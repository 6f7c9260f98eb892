CREATE TABLE webhooks (
    id           UUID PRIMARY KEY,
    -- Null for the whole server.
    club         UUID REFERENCES clubs ON DELETE CASCADE,
    -- For Discord and Slack this is a secret.
    url          TEXT NOT NULL,
    signing_key  BYTEA NOT NULL,
    format       TEXT NOT NULL,
    language     TEXT NOT NULL,
    -- A JSON array of the types that it wants.
    events       TEXT NOT NULL,
    -- on, or why it is off.
    state        TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    -- The first day whose table it has yet to be offered.
    table_day    TEXT COLLATE "C" NOT NULL,
    -- The number of its latest delivery.
    last_n       BIGINT NOT NULL DEFAULT 0,
    -- The earliest next_try_at among its deliveries.
    due_at       BIGINT,
    -- Nothing is sent before this, because a node is sending or the receiver needs a rest.
    ready_at     BIGINT NOT NULL DEFAULT 0,
    succeeded_at BIGINT NOT NULL DEFAULT 0,
    is_failing   BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX webhooks_by_club ON webhooks (club);
CREATE INDEX webhooks_by_table_day ON webhooks (table_day);
CREATE INDEX due_webhooks ON webhooks (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE deliveries (
    webhook     UUID NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    n           BIGINT NOT NULL,
    -- Its webhook-id, which every try repeats.
    id          UUID NOT NULL,
    -- JSON, with players' ids and without their names.
    news        TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    -- Null once it has arrived or has been given up.
    next_try_at BIGINT,
    tries       BIGINT NOT NULL DEFAULT 0,
    -- Of the latest try: its time, and the reply's status or why there was none.
    tried_at    BIGINT,
    status      BIGINT,
    fault       TEXT,
    PRIMARY KEY (webhook, n)
);
CREATE INDEX deliveries_by_next_try ON deliveries (webhook, next_try_at);
