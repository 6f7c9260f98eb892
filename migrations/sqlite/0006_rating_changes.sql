-- What a quick race added to the player's rating, which began at 1,000.
ALTER TABLE results ADD COLUMN rating_change BIGINT;
UPDATE results SET rating_change = rated.change
FROM (SELECT game, player,
             rating - coalesce(lag(rating) OVER (PARTITION BY player ORDER BY ended_at, game), 1000) AS change
      FROM results WHERE rating IS NOT NULL) AS rated
WHERE results.game = rated.game AND results.player = rated.player;
