//! Which game each challenge's link stands for.

use minefield_protocol::{ChallengeId, GameId};
use uuid::Uuid;

use super::{Result, Store};
use crate::base::entropy;

impl Store {
    /// The game's one challenge, which is made if it has none. The no-op update returns an older one.
    pub async fn challenge_of(&self, game: GameId) -> Result<ChallengeId> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO challenges (id, game) VALUES ($1, $2)
                   ON CONFLICT (game) DO UPDATE SET game = excluded.game RETURNING id";
        let mut rows: Vec<(Uuid,)> =
            fetch!(transaction.connection(), sql, entropy::uuid(), game.0)?;
        transaction.commit().await?;
        Ok(ChallengeId(rows.pop().ok_or(sqlx::Error::RowNotFound)?.0))
    }

    /// It opens the replay, so it is only for someone who has seen the board's end.
    pub async fn challenged_game(&self, id: ChallengeId) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM challenges WHERE id = $1";
        let mut rows: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, id.0)?;
        Ok(rows.pop().map(|(game,)| GameId(game)))
    }
}
