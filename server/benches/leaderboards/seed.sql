-- A million results by 100,000 players, for either database. seed.rs fills in what is in braces,
-- and makes the table `days`, which counts back from today.

CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE counted (n) AS (
    SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < 999999
)
-- `luck` runs from 0 to 9,999. As a sum of two scattered parts, it crowds around the middle.
SELECT n, n * 7919 % 4999 + n * 104729 % 5003 AS luck FROM counted;

-- The players who have signed up already are among them.
INSERT INTO players (id, name, created_at, seen_at)
SELECT {uuid}, 'Player ' || n, {now}, {now} FROM numbers
WHERE n < 100000 - (SELECT COUNT(*) FROM players);

CREATE TEMPORARY TABLE people AS SELECT ROW_NUMBER() OVER (ORDER BY id) - 1 AS n, id FROM players;
CREATE INDEX people_by_n ON people (n);

-- 100,000 results for today's daily, 300,000 for earlier ones, 300,000 solo wins, and 100,000
-- each in Pairs, teams of two and quick races of two. A game's row is that of its first player.
CREATE TEMPORARY TABLE plays AS
SELECT n, {uuid} AS game, {uuid} AS team, 3000 + luck * 4 AS time_ms,
    CASE WHEN n < 400000 THEN 'daily' WHEN n < 700000 THEN 'coop' WHEN n < 800000 THEN 'pairs'
         WHEN n < 900000 THEN 'coop' ELSE 'race' END AS mode,
    CASE WHEN n < 800000 THEN 1 ELSE 2 END AS players,
    CASE WHEN n < 100000 THEN 0 WHEN n < 400000 THEN n / 10000
         WHEN n < 700000 THEN (n / 100000 - 4) * 7 ELSE 0 END AS days_ago,
    CASE WHEN n < 400000 THEN 'daily/beginner' WHEN n < 700000 THEN 'solo/beginner/classic'
         WHEN n < 800000 THEN 'pairs/beginner'
         WHEN n < 900000 THEN 'team/beginner/classic' END AS contest
FROM numbers WHERE n < 800000 OR n % 2 = 0;

INSERT INTO results (game, player, entrant, ended_at, day, mode, level, no_guess, public, players,
    result, time_ms, mines_hit, bbbv, contest, score)
SELECT game, people.id, CASE WHEN contest LIKE 'team%' THEN team ELSE people.id END,
    {now} - days_ago * 86400000 - plays.n, day, mode, 'beginner', FALSE, mode = 'race',
    players, 'won', time_ms, 0, 20, contest, CASE WHEN mode <> 'race' THEN time_ms END
FROM plays
CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1) seats
JOIN people ON people.n = (plays.n + seat) % 100000
JOIN days ON ago = days_ago
WHERE seat < players;

INSERT INTO standings (entrant, board, score, ended_at, game)
SELECT entrant, board, score, ended_at, game FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY entrant, board ORDER BY score, ended_at) AS nth
    FROM (
        SELECT entrant, score, ended_at, game,
            contest || '/' || CASE WHEN mode = 'daily' THEN day ELSE monday END AS board
        FROM results JOIN days USING (day) WHERE contest IS NOT NULL
        UNION ALL
        SELECT entrant, score, ended_at, game, contest FROM results WHERE mode IN ('coop', 'pairs')
    ) bids
) ranked WHERE nth = 1;

-- Everyone who has raced one other newcomer, once, has one of two ratings. Here that is a third of
-- all, as long ties are the hardest case for a rank.
INSERT INTO ratings (player, mu, sigma, races) SELECT id, 25, 8, 1 FROM people;
INSERT INTO standings (entrant, board, score, ended_at, game)
SELECT player, 'ratings',
    CASE WHEN n % 3 = 0 THEN -92700 - n % 2 * 21100 ELSE -50000 - time_ms * 3 END, ended_at, game
FROM results JOIN people ON id = player WHERE mode = 'race';

INSERT INTO tallies (board, bucket, entries)
SELECT board, bucket, COUNT(*) FROM (
    SELECT board, (score - (score % 1000 + 1000) % 1000) / 1000 AS bucket FROM standings
) bucketed GROUP BY board, bucket;
