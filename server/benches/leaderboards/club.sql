
-- The club has the callers already. Others join them until there are 1,000, all a year ago.
-- They come in pairs, so that some of the teams are the club's.
INSERT INTO club_members (club, player, joined_at)
SELECT clubs.id, people.id, 0 FROM clubs CROSS JOIN people
WHERE people.id NOT IN (SELECT player FROM club_members)
ORDER BY n % 200 / 2, n LIMIT 1000 - (SELECT COUNT(*) FROM club_members);
UPDATE club_members SET joined_at = {now} - 366 * CAST(86400000 AS BIGINT);
UPDATE clubs SET open_month = '{first_month}';

-- Each member has played the beginner daily on every day of that year, and failed one in eleven.
-- Today they have played the other two levels as well. The order is that of real play, in which a
-- member's results lie far apart.
CREATE TEMPORARY TABLE club_plays AS
SELECT {uuid} AS game, player, day, level, {now} - ago * 86400000 - n AS ended_at,
    9000 + (n * 7919 + ago * 104729) % 40009 AS time_ms, (n + ago) % 11 > 0 AS is_won
FROM days
CROSS JOIN (SELECT 'beginner' AS level UNION ALL SELECT 'intermediate' UNION ALL SELECT 'expert') levels
CROSS JOIN (SELECT player, n FROM people JOIN club_members ON player = id) members
WHERE (level = 'beginner' OR ago = 0) AND NOT EXISTS (
    SELECT 1 FROM daily_months m
    WHERE m.month = substr(day, 1, 7) AND m.player = members.player AND m.level = levels.level
      AND m.days LIKE '%' || substr(day, 9) || ':%')
ORDER BY ago DESC;

INSERT INTO results (game, player, entrant, ended_at, day, mode, level, no_guess, public, players,
    result, time_ms, mines_hit, contest, score)
SELECT game, player, player, ended_at, day, 'daily', level, TRUE, FALSE, 1,
    CASE WHEN is_won THEN 'won' ELSE 'lost' END, time_ms, 0,
    CASE WHEN is_won THEN 'daily/' || level END, CASE WHEN is_won THEN time_ms END
FROM club_plays;

INSERT INTO standings (entrant, board, score, ended_at, game)
SELECT player, 'daily/' || level || '/' || day, time_ms, ended_at, game FROM club_plays WHERE is_won;

INSERT INTO tallies (board, bucket, entries)
SELECT 'daily/' || level || '/' || day, time_ms / 1000, COUNT(*) FROM club_plays WHERE is_won GROUP BY 1, 2
ON CONFLICT (board, bucket) DO UPDATE SET entries = tallies.entries + excluded.entries;
