//! What simulated people do. They peek at the layout or the deck, so that games are won as well as lost.

use std::num::NonZeroU64;

use minefield_engine::{Pos, Random};
use minefield_game::log::{LogEntry, LogEvent};
use minefield_game::mode::BoardId;
use minefield_protocol::{
    ClientMessage, GameView, Mode, MoveMessage, Phase, PlayerId, Seat, Strength,
};
use uuid::Uuid;

use super::cards::Cards;
use super::client::Client;
use super::disk::Disk;
use super::rooms;

/// Plays a daily blind, so that some are lost.
const RECKLESS: PlayerId = PlayerId(Uuid::from_u128(2));

pub fn act(client: &mut Client, disk: &Disk, random: &mut Random) {
    if !client.is_current() {
        return;
    }
    let playing = client.game.clone().filter(|game| game.phase != Phase::Over);
    let someone = PlayerId(Uuid::from_u128(1 + random.below(3) as u128));
    let message = match (random.below(100), playing) {
        (0..=1, _) => ClientMessage::Chat { text: "psst".to_owned() },
        (2..=3, _) => ClientMessage::Follow { seats: vec![Seat(random.below(4) as u16)] },
        (4, _) => ClientMessage::Stand,
        (5..=7, _) => ClientMessage::Sit,
        (8..=9, _) => ClientMessage::AddBot { strength: Strength::Champion },
        (10 | 21, _) => match random.below(7) {
            0 | 6 => ClientMessage::Kick { player: someone },
            1 => ClientMessage::HandOver { player: someone },
            2 => ClientMessage::Lock { locked: random.below(2) == 0 },
            3 => ClientMessage::End,
            _ => ClientMessage::Resign,
        },
        (34..=36, _) => keep_order(someone, client, random),
        (11..=20, None) => ClientMessage::Configure { settings: Box::new(rooms::settings(random)) },
        (22..=33, None) => match random.below(7) {
            0 => ClientMessage::ShuffleTeams { balanced: Some(random.below(2) == 0) },
            1 => ClientMessage::ResetScores,
            2 => ClientMessage::EndTournament,
            3 => ClientMessage::EndRun,
            _ => ClientMessage::Team { team: Some(random.below(2) as i64), player: None },
        },
        (11, Some(_)) | (_, None) => ClientMessage::Start,
        (12..=13, Some(_)) => ClientMessage::Undo,
        (14..=15, Some(_)) => ClientMessage::UndoSeen { seen: client.seq.unwrap_or_default() },
        (16..=17, Some(_)) => ClientMessage::GiveUp,
        (18, Some(_)) => ClientMessage::Hint { near: None, unranked: Some(true) },
        (19, Some(_)) => ClientMessage::Cursor { at: Some([1.0, 1.0]) },
        (20, Some(_)) => ClientMessage::Ping { r: 1, c: 1 },
        (37..=38, Some(_)) => ClientMessage::Pause { paused: true, unranked: Some(true) },
        (39..=70, Some(game)) if game.paused_by.is_some() => {
            ClientMessage::Pause { paused: false, unranked: None }
        }
        (_, Some(game)) => choose_move(client, &game, disk, random),
    };
    match &message {
        ClientMessage::Follow { seats } => {
            (client.follow, client.is_changing_view) = (Some(seats.clone()), true)
        }
        ClientMessage::Sit | ClientMessage::Stand => client.is_changing_view = true,
        _ if message.as_move().is_some() => client.unanswered.push(message.clone()),
        _ => {}
    }
    if random.below(10) == 0 {
        client.send(message.clone());
    }
    client.send(message);
}

fn keep_order(player: PlayerId, client: &Client, random: &mut Random) -> ClientMessage {
    let is_on = random.below(3) > 0;
    let name = is_on.then(|| format!("N{}", client.last_id));
    match random.below(9) {
        0 | 6..=8 => ClientMessage::Mute { player, muted: is_on },
        1 => ClientMessage::RenamePlayer { player, name },
        2 => ClientMessage::RenameRoom { name },
        3 => ClientMessage::DeleteMessage { n: 1 + random.below(2) as u64 },
        4 => ClientMessage::LockWatching { locked: !is_on },
        _ => ClientMessage::Presenter { code: Some(is_on), chat: None },
    }
}

fn choose_move(
    client: &mut Client,
    game: &GameView,
    disk: &Disk,
    random: &mut Random,
) -> ClientMessage {
    let mut pos =
        Pos::new(random.below(game.rows.into()) as u8, random.below(game.cols.into()) as u8);
    let is_blind = match game.mode {
        Mode::Daily => client.player_id() == Some(RECKLESS),
        Mode::Pairs => random.below(2) == 0,
        _ => false,
    };
    let op = match random.below(12) {
        _ if is_blind => ClientMessage::Reveal,
        4..=9 if game.mode == Mode::Hunt => {
            pos = covered_cell(game, None, disk, true).unwrap_or(pos);
            let is_live = game.extras.hunt.as_ref().is_some_and(|hunt| hunt.turn.is_none());
            if is_live { ClientMessage::Flag } else { ClientMessage::Reveal }
        }
        1 | 2 if game.mode == Mode::Hunt => ClientMessage::Bomb,
        0 => ClientMessage::Flag,
        1 => ClientMessage::Question,
        2 => ClientMessage::Clear,
        3 => ClientMessage::Chord,
        4 => ClientMessage::Reveal,
        _ => {
            let card = Cards::after(disk.game_at(disk.state.seq)).and_then(|cards| cards.best());
            pos = card.or_else(|| covered_cell(game, client.role.seat, disk, false)).unwrap_or(pos);
            ClientMessage::Reveal
        }
    };
    client.last_id += 1;
    op(MoveMessage {
        r: pos.r.into(),
        c: pos.c.into(),
        id: NonZeroU64::new(client.last_id),
        game: Some(game.id),
        after: None,
    })
}

fn covered_cell(game: &GameView, seat: Option<Seat>, disk: &Disk, is_mine: bool) -> Option<Pos> {
    let layout =
        disk.game_at(disk.state.seq).iter().find_map(|LogEntry { event, .. }| match event {
            LogEvent::Started(start) => {
                let board = BoardId(
                    seat.and_then(|it| super::oracle::side_of(start, it)).unwrap_or(0) as u16,
                );
                start.layouts.as_ref()?.mines(board).map(|mines| mines.layout())
            }
            LogEvent::MinesPlaced(layouts) => {
                layouts.mines(BoardId::FIRST).map(|mines| mines.layout())
            }
            _ => None,
        })?;
    let board = game.board.as_ref()?;
    let is_covered = |pos: Pos| {
        let row = board.get(usize::from(pos.r));
        matches!(row.and_then(|row| row.as_bytes().get(usize::from(pos.c))), Some(b'.' | b'?'))
    };
    layout.size().positions().find(|&pos| is_covered(pos) && layout.is_mine(pos) == is_mine)
}
