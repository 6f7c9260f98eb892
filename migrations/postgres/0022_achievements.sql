-- The score that an entry replaced, so that a new best can be told by how much it is better.
ALTER TABLE standings ADD COLUMN previous_score BIGINT;

-- A racer's time, if they cleared a board of their own. `time_ms` is also set for those who didn't.
ALTER TABLE results ADD COLUMN clear_ms BIGINT;
CREATE INDEX results_by_clear ON results (player, level, clear_ms) WHERE clear_ms IS NOT NULL;
CREATE INDEX results_by_rating ON results (player, rating) WHERE rating IS NOT NULL;
