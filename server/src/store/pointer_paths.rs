//! The paths of solo players' pointers, each packed into one value beside its game.

use std::io::{BufReader, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use minefield_engine::Size;
use minefield_engine::formats::PointerPath;
use minefield_protocol::{GameId, PlayerId};

use super::{Result, Store, StoreError, to_json};

/// Steps are small and alike where places are not, so they compress far better.
pub fn pack(path: &PointerPath) -> Vec<u8> {
    let places = path.points().iter().map(|it| [i64::from(it.ms), it.x.into(), it.y.into()]);
    let mut before = [0; 3];
    let step = |place: [i64; 3]| {
        let [ms, x, y] = std::mem::replace(&mut before, place);
        [place[0] - ms, place[1] - x, place[2] - y]
    };
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(to_json(&Vec::from_iter(places.map(step))).as_bytes());
    written.and_then(|()| encoder.finish()).expect("a Vec takes every write")
}

pub fn unpack(packed: &[u8]) -> Result<PointerPath> {
    let steps: Vec<[i64; 3]> = serde_json::from_reader(BufReader::new(ZlibDecoder::new(packed)))
        .map_err(StoreError::unreadable)?;
    let places = steps.into_iter().scan((0, 0, 0), |place, [ms, x, y]| {
        *place = (place.0 + ms, place.1 + x, place.2 + y);
        Some(*place)
    });
    // It was on its own board when it was packed, so the largest changes nothing.
    Ok(PointerPath::fit(Size::LARGEST, places))
}

impl Store {
    /// `packed` is from [`pack`]. Gives false if the game has a path already.
    pub async fn save_pointer_path(
        &self,
        game: GameId,
        player: PlayerId,
        packed: &[u8],
    ) -> Result<bool> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO pointer_paths (game, player, points) VALUES ($1, $2, $3)
                   ON CONFLICT (game) DO NOTHING";
        let is_new = execute!(transaction, sql, game.0, player.0, packed)? == 1;
        transaction.commit().await?;
        Ok(is_new)
    }

    /// Empty if there is none. It shows where the safe cells are, so only `replay_access` may read it.
    pub async fn pointer_path(&self, game: GameId) -> Result<PointerPath> {
        let sql = "SELECT points FROM pointer_paths WHERE game = $1";
        let mut rows: Vec<(Vec<u8>,)> = fetch!(self.database.reader(), sql, game.0)?;
        rows.pop().map_or_else(|| Ok(PointerPath::default()), |(packed,)| unpack(&packed))
    }
}
