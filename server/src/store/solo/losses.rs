//! Lost solo games that the solver has yet to judge.

use minefield_game::segment::Segment;
use minefield_protocol::{GameId, LossCause, PlayerId};
use uuid::Uuid;

use crate::base::limits;
use crate::store::locks;
use crate::store::{Result, Store, games, word};

pub struct UnjudgedLoss {
    game: GameId,
    player: PlayerId,
    packed: Option<(i64, Vec<u8>)>,
}

impl UnjudgedLoss {
    /// `None` if it is missing or damaged.
    pub fn unpack(&self) -> Option<Segment> {
        let (first_seq, chapter) = self.packed.as_ref()?;
        games::unpack(*first_seq, chapter).ok()
    }
}

impl Store {
    /// The latest first, so that nobody who is playing waits behind an earlier release's games.
    pub async fn unjudged_losses(&self) -> Result<Vec<UnjudgedLoss>> {
        type Row = (Uuid, Uuid, Option<i64>, Option<Vec<u8>>);
        let sql = "SELECT game, player, first_seq, chapter
                   FROM (SELECT game, player FROM solo_games WHERE outcome = 'lost' AND cause IS NULL
                         ORDER BY began_at DESC LIMIT $1) lost
                   LEFT JOIN games ON id = game";
        let rows: Vec<Row> = fetch!(self.database.reader(), sql, limits::LOSSES_JUDGED_AT_ONCE)?;
        let read = |(game, player, first_seq, chapter): Row| UnjudgedLoss {
            game: GameId(game),
            player: PlayerId(player),
            packed: first_seq.zip(chapter),
        };
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn save_causes(&self, judged: &[(UnjudgedLoss, LossCause)]) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let players: Vec<_> = judged.iter().map(|(loss, _)| loss.player).collect();
        locks::players(&mut transaction, &players).await?;
        for (loss, cause) in judged {
            let sql = "UPDATE solo_games SET cause = $2 WHERE game = $1";
            execute!(transaction, sql, loss.game.0, word(cause))?;
        }
        Ok(transaction.commit().await?)
    }
}
