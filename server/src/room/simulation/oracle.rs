//! Judges each frame as a client reads it, from the durable log alone and without the projection.

use minefield_engine::Pos;
use minefield_protocol::{CellChange, GameId, Mode, Seat, Seq, ServerEvent, SpectatorsSee};

use super::cards::Cards;
use super::client::Client;
use super::disk::{Disk, ROOM_ID};
use crate::room::entry::{Fact, LogEntry};
use crate::room::rules::Rules;

/// The game at one point of the log.
struct Moment {
    game: Option<GameId>,
    is_over: bool,
    is_race: bool,
    is_daily: bool,
    hides_boards: bool,
    /// Whether the client's player is still racing.
    is_racing: bool,
}

impl Moment {
    fn at(disk: &Disk, seq: Seq, own: Option<Seat>) -> Self {
        let entries = disk.game_at(seq);
        let rules = rules_before(&disk.log[..seq.0 as usize - entries.len()]);
        let any = |test: &dyn Fn(&Fact) -> bool| entries.iter().any(|entry| test(&entry.fact));
        let start = entries.first().and_then(|entry| match &entry.fact {
            Fact::Started(start) => Some(start),
            _ => None,
        });
        let is_over = any(&|fact| matches!(fact, Fact::Ended { .. }));
        let is_race = start.is_some() && rules.mode() == Mode::Race;
        let has_entered = start.zip(own).is_some_and(|(start, own)| start.seats.contains(&own));
        let is_done =
            any(&|fact| matches!(fact, Fact::Finished { seat, .. } if Some(*seat) == own));
        Self {
            game: start.map(|start| start.game),
            is_over,
            is_race,
            is_daily: rules.mode() == Mode::Daily,
            hides_boards: rules
                .settings()
                .race
                .is_some_and(|race| race.spectators_see == SpectatorsSee::Progress),
            is_racing: is_race && has_entered && !is_done && !is_over,
        }
    }
}

fn rules_before(entries: &[LogEntry]) -> &Rules {
    let rules = entries.iter().rev().find_map(|entry| match &entry.fact {
        Fact::Chapter { table, .. } => Some(&table.rules),
        Fact::Configured(rules) => Some(&**rules),
        _ => None,
    });
    rules.unwrap()
}

pub fn check(disk: &Disk, client: &Client, frame: &str, event: &ServerEvent) {
    assert!(!client.by_watch_link || !frame.contains(ROOM_ID), "the watch link told the play link");
    let own = disk.seat_of(client.player_id());
    let seq = match *event {
        ServerEvent::Sync { seq, .. }
        | ServerEvent::Game { seq, .. }
        | ServerEvent::Cells { seq, .. }
        | ServerEvent::Finished { seq, .. }
        | ServerEvent::Over { seq, .. } => seq,
        _ => client.seq.unwrap_or(Seq(1)),
    };
    assert!(seq <= disk.state.seq, "{frame} was told before its commit");
    let moment = Moment::at(disk, seq, own);
    if let Some(cards) = Cards::after(disk.game_at(seq)) {
        check_faces(&cards, frame, event);
    }
    let is_outsider = moment.is_daily && own.is_none() && !client.knows_layout;
    let may_know_mines =
        !moment.is_daily || client.knows_layout || (own.is_some() && disk.has_result("Daily won"));
    let are_mines_secret = !moment.is_over || !may_know_mines;
    if are_mines_secret
        && !matches!(
            event,
            ServerEvent::Error { .. } | ServerEvent::Chat { .. } | ServerEvent::ChatHistory { .. }
        )
    {
        assert!(
            !frame.contains('*') && !frame.contains("\"W\"") && !frame.contains("bbbv"),
            "{frame} tells of mines"
        );
    }
    let may_see = |board: Seat| {
        let is_rivals = moment.is_race && Some(board) != own;
        !(is_outsider || is_rivals && (moment.is_racing || moment.hides_boards))
    };
    let may_hear = |n: u64| {
        let line = &disk.chat.get(n as usize - 1).expect("chat was told before its commit");
        !moment.is_racing || line.withheld_in != moment.game
    };
    match event {
        ServerEvent::Welcome { role, .. } => {
            assert!(role.last_id <= own.map_or(0, |own| disk.last_id(own)))
        }
        ServerEvent::Ack { id } => {
            assert!(*id <= disk.last_id(own.unwrap()), "an ack came before its commit")
        }
        ServerEvent::Sync { game: Some(game), .. } | ServerEvent::Game { game, .. } => {
            assert!(!is_outsider || game.board.is_none(), "{frame} shows another's daily");
            let mut boards = game.boards.iter().flat_map(|boards| boards.keys());
            assert!(
                boards.all(|seat| may_see(seat.parse().unwrap())),
                "{frame} shows a rival's board"
            );
        }
        ServerEvent::Cells { by, id, .. } => {
            assert!(may_see(*by), "{frame} shows a rival's cells");
            match disk.log[seq.0 as usize - 1].fact {
                Fact::Moved(moved) => assert_eq!((moved.seat, moved.id), (*by, *id)),
                Fact::Undone(seat) | Fact::Finished { seat, .. } => {
                    assert_eq!((seat, None), (*by, *id))
                }
                ref fact => assert_eq!((fact, None), (&Fact::TurnEnded, *id)),
            }
        }
        ServerEvent::Over { cells, .. } => assert!(!is_outsider || cells.is_empty()),
        ServerEvent::Cursors { .. } | ServerEvent::Ping { .. } => assert!(!moment.is_racing),
        ServerEvent::Chat { message } => assert!(may_hear(message.n)),
        ServerEvent::ChatHistory { messages } => {
            assert!(messages.iter().all(|message| may_hear(message.n)))
        }
        _ => {}
    }
}

fn check_faces(cards: &Cards, frame: &str, event: &ServerEvent) {
    let is_true = match event {
        ServerEvent::Sync { game: Some(game), .. } | ServerEvent::Game { game, .. } => {
            game.board.as_ref().is_some_and(|board| board.concat() == cards.symbols())
        }
        ServerEvent::Cells { cells, .. } | ServerEvent::Over { cells, .. } => {
            cells.iter().all(|&CellChange(r, c, symbol)| symbol == cards.symbol(Pos::new(r, c)))
        }
        _ => true,
    };
    assert!(is_true, "{frame} shows other faces than {}", cards.symbols());
}
