//! Judges each frame as a client reads it, from the durable log alone and without the projection.

use minefield_engine::Pos;
use minefield_game::log::{LogEntry, LogEvent, Start};
use minefield_game::rules::Rules;
use minefield_protocol::{CellChange, GameId, Mode, Seat, Seq, ServerEvent, SpectatorsSee};

use super::cards::Cards;
use super::client::Client;
use super::disk::{Disk, ROOM_ID};
use super::ground;

/// The game at one point of the log.
struct Moment {
    game: Option<GameId>,
    is_over: bool,
    is_race: bool,
    is_daily: bool,
    is_hunt: bool,
    is_paused: bool,
    hides_boards: bool,
    /// The seats that race on the board of the client's player, theirs included.
    own_side: Vec<Seat>,
    /// Whether any of those is still racing.
    is_racing: bool,
}

/// The simulation's teams are 0 and 1, so a side's number is also its board's.
pub fn side_of(start: &Start, seat: Seat) -> Option<usize> {
    let nth = start.seats.iter().position(|&entered| entered == seat)?;
    Some(start.teams.get(nth).map_or(nth, |team| team.0.into()))
}

impl Moment {
    fn at(disk: &Disk, seq: Seq, own: Option<Seat>) -> Self {
        let entries = disk.game_at(seq);
        let rules = rules_before(&disk.log[..seq.0 as usize - entries.len()]);
        let any = |test: &dyn Fn(&LogEvent) -> bool| entries.iter().any(|entry| test(&entry.event));
        let start = entries.first().and_then(|entry| match &entry.event {
            LogEvent::Started(start) => Some(start),
            _ => None,
        });
        let is_over = any(&|event| matches!(event, LogEvent::Ended { .. }));
        let is_race = start.is_some() && rules.mode() == Mode::Race;
        let own_side = start.zip(own).map_or_else(Vec::new, |(start, own)| {
            let is_teammate = |&seat: &Seat| side_of(start, seat) == side_of(start, own);
            start.seats.iter().copied().filter(is_teammate).collect()
        });
        let is_done = |own: &Seat| {
            any(&|event| match event {
                LogEvent::Finished { seat, .. } | LogEvent::Abandoned(seat) => seat == own,
                _ => false,
            })
        };
        let mut events = entries.iter().map(|entry| &entry.event);
        let last_pause = events.rfind(|it| matches!(it, LogEvent::Paused(_) | LogEvent::Resumed));
        Self {
            game: start.map(|start| start.game),
            is_over,
            is_race,
            is_daily: rules.mode() == Mode::Daily,
            is_hunt: rules.mode() == Mode::Hunt,
            is_paused: !is_over
                && last_pause.is_some_and(|it| matches!(it, LogEvent::Paused(Some(_)))),
            hides_boards: rules
                .settings()
                .race
                .is_some_and(|race| race.spectators_see == SpectatorsSee::Progress),
            is_racing: is_race && !own_side.iter().all(is_done) && !is_over,
            own_side,
        }
    }
}

fn rules_before(entries: &[LogEntry]) -> &Rules {
    let rules = entries.iter().rev().find_map(|entry| match &entry.event {
        LogEvent::SegmentOpened { setup, .. } => Some(&setup.rules),
        LogEvent::Configured(rules) => Some(&**rules),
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
    if moment.is_hunt || disk.is_run_at(seq) {
        ground::check(disk.game_at(seq), frame, event);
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
        let is_rivals = moment.is_race && !moment.own_side.contains(&board);
        !(is_outsider || is_rivals && (moment.is_racing || moment.hides_boards))
    };
    let may_hear = |n: u64| {
        let line = &disk.chat.get(n as usize - 1).expect("chat was told before its commit");
        let author = disk.seat_of(Some(line.message.player));
        let is_teammates = author.is_some_and(|author| moment.own_side.contains(&author));
        !moment.is_racing || line.withheld_in != moment.game || is_teammates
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
            let mut symbols = game.board.iter().flatten().flat_map(|row| row.chars());
            assert!(
                !moment.is_paused || symbols.all(|it| it == '.'),
                "{frame} shows a paused board"
            );
            let mut boards = game.boards.iter().flat_map(|boards| boards.keys());
            assert!(
                boards.all(|seat| may_see(seat.parse().unwrap())),
                "{frame} shows a rival's board"
            );
        }
        ServerEvent::Cells { by, id, .. } => {
            assert!(may_see(*by), "{frame} shows a rival's cells");
            assert!(!moment.is_paused, "{frame} was played in a pause");
            match disk.log[seq.0 as usize - 1].event {
                LogEvent::Moved(moved) | LogEvent::Acted(_, moved) => {
                    assert_eq!((moved.seat, moved.id), (*by, *id))
                }
                LogEvent::Undone(seat)
                | LogEvent::Abandoned(seat)
                | LogEvent::Finished { seat, .. } => {
                    assert_eq!((seat, None), (*by, *id))
                }
                ref event => assert_eq!((event, None), (&LogEvent::TurnEnded, *id)),
            }
        }
        ServerEvent::Over { cells, .. } => assert!(!is_outsider || cells.is_empty()),
        ServerEvent::Cursors { cursors } => {
            assert!(!moment.is_hunt && cursors.iter().all(|it| may_see(it.seat)))
        }
        ServerEvent::Ping { by, .. } => assert!(may_see(*by)),
        ServerEvent::Tournament { tournament: Some(told) } => {
            let is_stored = |game| disk.finished.contains(&game);
            let mut games = told.rounds.iter().filter_map(|round| round.game);
            assert!(games.all(is_stored), "{frame} was told before its commit");
        }
        ServerEvent::Chat { message } => assert!(may_hear(message.n)),
        ServerEvent::ChatDeleted { n } => {
            let text = &disk.chat[*n as usize - 1].message.text;
            assert!(text.is_empty(), "a deletion was told before its commit")
        }
        ServerEvent::Room { room } => {
            let owner = room.seats.iter().find(|seat| Some(seat.seat) == room.owner);
            assert_eq!(owner.is_some(), room.host.is_some(), "{frame} lists no owner");
        }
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
