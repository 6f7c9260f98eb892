//! `decide`: a command, checked against the state, gives the events to log or a refusal.

use std::cmp::Reverse;

use minefield_engine::Op;
use minefield_protocol::{
    ErrorCode, GameId, MoveMessage, Phase, PlayerId, Refusal, Seat, Seq, SettingsRequest, Strength,
};
use uuid::Uuid;

use crate::layouts::{LayoutRequest, Layouts};
use crate::log::{Action, LogEvent, Moved, Start};
use crate::mode::Game;
use crate::policies::Plan;
use crate::setup::Presenter;
use crate::state::State;
use crate::teams::Lineup;
use crate::{Millis, limits, pause, teams};

/// Who is acting always comes from the socket or the room itself, never from a message.
#[derive(Clone, Debug)]
pub enum Command {
    Play {
        seat: Seat,
        op: Op,
        message: MoveMessage,
    },
    Act {
        seat: Seat,
        action: Action,
        message: MoveMessage,
    },
    Pause {
        seat: Seat,
        paused: bool,
        /// Their word that the game needn't rank on time.
        agrees: bool,
    },
    /// The room stops the clock of a game that everyone has left.
    PauseUnattended,
    Resign(Seat),
    /// The room stops waiting for a competitor who is away.
    Abandon(Seat),
    Assist(Seat, Assist),
    Sit(PlayerId),
    Stand(Seat),
    PickTeam(Seat, Option<i64>),
    /// Allowed only if the room's policy lets `by` give it.
    Host {
        by: Option<Seat>,
        command: HostCommand,
    },
    /// The room's own doing, such as starting a game on a timer.
    Room(HostCommand),
    /// The room makes this seat its owner and host.
    Promote(Seat),
    /// The room replaces a host who has gone, until the owner is back.
    StandIn(Seat),
}

#[derive(Clone, Debug)]
pub enum HostCommand {
    Start {
        game: GameId,
        online: Vec<Seat>,
        /// The date and time, which the room's own time may differ from.
        date: Millis,
    },
    End,
    Configure {
        request: Box<SettingsRequest>,
        /// For the series, if the settings begin one.
        id: Uuid,
        date: Millis,
    },
    PickTeam(PlayerId, Option<i64>),
    DealTeams {
        /// Those who are online, in random order.
        shuffled: Vec<Seat>,
        balanced: bool,
    },
    ResetScores,
    EndSeries,
    /// `player` is the id to give it if it is new here.
    AddBot {
        strength: Strength,
        player: PlayerId,
    },
    Kick(PlayerId),
    Lock(bool),
    LockWatching(bool),
    HandOver(PlayerId),
    Mute(PlayerId, bool),
    /// What the presenter screen shows. `None` keeps what is set.
    Presenter {
        code: Option<bool>,
        chat: Option<bool>,
    },
    /// Changes a player's name or messages, or with `None` the room's name. Text is kept beside
    /// the log, so this only checks that the host may.
    EditText(Option<PlayerId>),
}

#[derive(Clone, Copy, Debug)]
pub enum Assist {
    /// `seen` is how far the player had followed the log, if they say.
    Undo {
        seen: Option<Seq>,
    },
    GiveUp,
}

/// Why `decide` gives no events.
pub enum Undecided {
    Refused(Refusal),
    /// Fill this request, and ask again with the result.
    NeedsLayouts(LayoutRequest),
}

impl From<Refusal> for Undecided {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub fn refuse<T>(code: ErrorCode, message: impl ToString) -> Result<T, Undecided> {
    Err(Refusal::new(code, message).into())
}

/// No events means that the command asks for what is already so.
pub type Decision = Result<Vec<LogEvent>, Undecided>;

pub fn decide(state: &State, command: &Command, now: Millis, layouts: Option<Layouts>) -> Decision {
    match command {
        Command::Play { seat, op, message } => {
            play(state, *seat, *op, message, |game, moved| game.decide(moved, now, layouts))
        }
        Command::Act { seat, action, message } => {
            play(state, *seat, Op::Reveal, message, |game, moved| game.act(*action, moved))
        }
        &Command::Pause { seat, paused, agrees } => {
            pause::decide(state, running(state)?, seat, paused, agrees)
        }
        Command::PauseUnattended => running(state).map(|_| vec![LogEvent::Paused(None)]),
        Command::Resign(seat) => match running(state)?.resignation(*seat) {
            Some(event) => Ok(vec![event]),
            None => refuse(ErrorCode::NotAllowed, "only someone who is competing can resign"),
        },
        Command::Abandon(seat) => Ok(Vec::from_iter(running(state)?.abandonment(*seat))),
        Command::Assist(seat, asked) => assist(state, *seat, *asked),
        Command::Sit(player) => sit(state, *player),
        Command::Stand(seat) => Ok(stand(state, *seat)),
        Command::PickTeam(seat, team) => teams::pick(state, *seat, *team),
        Command::Promote(seat) => Ok(vec![LogEvent::BecameHost(*seat)]),
        Command::StandIn(seat) => Ok(vec![LogEvent::StoodIn(*seat)]),
        Command::Host { by, command } => {
            state.setup.policy().check_host_command(state, *by, command)?;
            carry_out(state, command, layouts)
        }
        Command::Room(command) => carry_out(state, command, layouts),
    }
}

fn play(
    state: &State,
    seat: Seat,
    op: Op,
    message: &MoveMessage,
    decide: impl FnOnce(&dyn Game, Moved) -> Decision,
) -> Decision {
    let id = message.id.map(u64::from);
    let last_id = state.setup.member(seat).map_or(0, |member| member.last_id);
    if id.is_some_and(|id| id <= last_id) {
        return Ok(Vec::new());
    }
    let current = state.game.as_ref().map(|game| game.id());
    if message.game.is_some() && message.game != current {
        return refuse(ErrorCode::StaleGame, "that move was meant for another game");
    }
    if message.after.is_some() && message.after == current {
        return refuse(ErrorCode::StaleGame, "that move was meant for a game that hasn't begun");
    }
    let game = running(state)?;
    if game.phase() == Phase::Countdown {
        return refuse(ErrorCode::NotStarted, "wait for the countdown to end");
    }
    pause::check_not_paused(game)?;
    let pos = game.size().pos(message.r, message.c);
    let pos = pos.map_err(|error| Refusal::new(ErrorCode::OutOfBounds, error))?;
    decide(game, Moved { seat, op, r: pos.r, c: pos.c, id })
}

fn assist(state: &State, seat: Seat, asked: Assist) -> Decision {
    let game = running(state)?;
    pause::check_not_paused(game)?;
    let events = game.assist(seat, asked)?;
    match asked {
        Assist::Undo { seen: Some(seen) } if seen < state.board_changed => refuse(
            ErrorCode::StaleUndo,
            format!(
                "the board changed at seq {}, after the {} that you had seen",
                state.board_changed.0, seen.0
            ),
        ),
        _ => Ok(events),
    }
}

/// What to log before `seat` is given a hint. `agrees` is their word that the game needn't rank.
pub fn allow_hint(state: &State, seat: Seat, agrees: bool) -> Result<Option<LogEvent>, Refusal> {
    let is_assisted = state.setup.rules.for_solver("hints")?.assisted;
    state.running().map_or(Ok(()), pause::check_not_paused)?;
    let is_alone = (state.setup.members())
        .all(|(other, member)| other == seat || !member.seated || member.bot.is_some());
    let refuse = |message| Err(Refusal::new(ErrorCode::NotAllowed, message));
    if is_assisted {
        Ok(None)
    } else if !state.setup.rules.gives_solo_hints() || !is_alone {
        refuse("hints are for solo games, and for rooms with the setting assisted")
    } else if state.running().is_some_and(Game::is_hinted) {
        Ok(None)
    } else if agrees {
        Ok(Some(LogEvent::Hinted(seat)))
    } else {
        refuse("a game with a hint doesn't rank: to agree, ask again with unranked true")
    }
}

fn running(state: &State) -> Result<&dyn Game, Undecided> {
    match state.running() {
        Some(game) => Ok(game),
        None if state.game.is_some() => refuse(ErrorCode::GameOver, "the game is over"),
        None => refuse(ErrorCode::NoGame, "no game has been started"),
    }
}

/// Checks that `player` has a seat, or could have one if one were free.
pub fn check_eligible(state: &State, player: PlayerId) -> Result<(), Refusal> {
    let setup = &state.setup;
    if setup.seat_of(player).is_some_and(|seat| setup.is_seated(seat)) {
        return Ok(());
    }
    setup.policy().check_sit(state, player)?;
    match setup.seat_of(player) {
        None if setup.locked => {
            Err(Refusal::new(ErrorCode::RoomLocked, "the host has locked this room"))
        }
        None => make_member(state, player).and_then(|_| check_log_has_room(state)),
        _ => check_log_has_room(state),
    }
}

/// What must be logged before someone new can sit. Past the limit on members, they take the seat
/// number of whoever has least to lose by it.
fn make_member(state: &State, player: PlayerId) -> Result<Option<LogEvent>, Refusal> {
    let setup = &state.setup;
    if setup.members().len() < limits::MEMBERS || setup.seat_of(player).is_some() {
        return Ok(None);
    }
    let has_part = |seat| state.game.as_ref().is_some_and(|game| game.has_part(seat));
    let gone = setup.members().filter(|&(seat, member)| {
        let is_in_game = has_part(seat) && state.running().is_some();
        !member.seated && !setup.is_host_or_owner(seat) && !is_in_game
    });
    let least = gone.min_by_key(|&(seat, member)| {
        (has_part(seat), member.score, member.last_id > 0, Reverse(seat))
    });
    least.map(|(seat, _)| Some(LogEvent::SeatReused(seat, player))).ok_or_else(|| {
        let message =
            format!("{} players have had a part in this game: finish it first", limits::MEMBERS);
        Refusal::new(ErrorCode::RoomFull, message)
    })
}

fn sit(state: &State, player: PlayerId) -> Decision {
    check_eligible(state, player)?;
    match state.setup.seat_of(player) {
        Some(seat) if state.setup.is_seated(seat) => Ok(Vec::from_iter(pause::on_return(state))),
        _ if state.setup.is_full() => refuse(ErrorCode::RoomFull, "every seat is taken"),
        _ => {
            let seated = make_member(state, player)?.into_iter().chain([LogEvent::Seated(player)]);
            Ok(seated.chain(pause::on_return(state)).collect())
        }
    }
}

fn stand(state: &State, seat: Seat) -> Vec<LogEvent> {
    let resignation = state.running().and_then(|game| game.resignation(seat));
    let stood = state.setup.is_seated(seat).then_some(LogEvent::Unseated(seat));
    resignation.into_iter().chain(stood).collect()
}

fn carry_out(state: &State, command: &HostCommand, layouts: Option<Layouts>) -> Decision {
    let setup = &state.setup;
    let change = |event| Ok(check_log_has_room(state).map(|()| vec![event])?);
    match command {
        HostCommand::Start { game, online, date } => {
            let Lineup { seats, teams } = setup.policy().lineup(setup, online.clone())?;
            let (game, last_opener) = (*game, state.game.as_ref().and_then(|game| game.opener()));
            let orders_resignations = false;
            start(
                state,
                Start { game, seats, teams, orders_resignations, last_opener, layouts },
                *date,
            )
        }
        HostCommand::End => running(state).map(|_| vec![LogEvent::Ended { aborted: true }]),
        HostCommand::Configure { request, id, date } => {
            configure(state, Plan::new(request, Some(setup), *id, *date)?)
        }
        HostCommand::PickTeam(player, team) => {
            match setup.seat_of(*player).filter(|&seat| setup.is_seated(seat)) {
                Some(seat) => teams::pick(state, seat, *team),
                None => refuse(ErrorCode::NoSuchPlayer, "only a seated player can have a team"),
            }
        }
        HostCommand::DealTeams { shuffled, balanced } => teams::deal(state, shuffled, *balanced),
        HostCommand::ResetScores => change(LogEvent::ScoresReset),
        HostCommand::EndSeries if state.running().is_some() => {
            refuse(ErrorCode::GameRunning, "a game is running: end it first")
        }
        HostCommand::EndSeries => configure(state, setup.policy().end_series(setup)?),
        HostCommand::AddBot { strength, player } => add_bot(state, *strength, *player),
        HostCommand::Kick(player) => kick(state, *player),
        HostCommand::Lock(locked) => change(LogEvent::Locked(*locked)),
        HostCommand::LockWatching(locked) => change(LogEvent::LockedWatching(*locked)),
        HostCommand::Mute(player, muted) => mute(state, *player, *muted),
        HostCommand::Presenter { code, chat } => change(LogEvent::PresenterSet(Presenter {
            hides_code: code.map_or(setup.presenter.hides_code, |shown| !shown),
            hides_chat: chat.map_or(setup.presenter.hides_chat, |shown| !shown),
        })),
        HostCommand::EditText(_) => Ok(Vec::new()),
        HostCommand::HandOver(player) => match setup.seat_of(*player) {
            Some(seat) if setup.is_seated(seat) && !setup.is_bot(seat) => {
                change(LogEvent::BecameHost(seat))
            }
            _ => refuse(ErrorCode::NoSuchPlayer, "only a seated person can become the host"),
        },
    }
}

fn configure(state: &State, Plan { rules, series }: Plan) -> Decision {
    if state.running().is_some() {
        return refuse(ErrorCode::GameRunning, "settings change between games: end this one");
    }
    // Bots give up their seats for a game that they can't play.
    let bots = state.setup.bots().filter(|_| rules.bot().is_none());
    let stood: Vec<_> = bots.map(|(seat, _)| LogEvent::Unseated(seat)).collect();
    let planned = (series != state.setup.series).then_some(LogEvent::Planned(series));
    Ok(planned.into_iter().chain(stood).chain([LogEvent::Configured(Box::new(rules))]).collect())
}

fn start(state: &State, start: Start, date: Millis) -> Decision {
    let mut events = Vec::new();
    if state.running().is_some() {
        // A host who plays alone may restart at once, as nobody else loses a game by it.
        if state
            .setup
            .seated()
            .any(|seat| Some(seat) != state.setup.host && !state.setup.is_bot(seat))
        {
            return refuse(ErrorCode::GameRunning, "a game is running: end it first");
        }
        events.push(LogEvent::Ended { aborted: true });
    }
    events.push(LogEvent::Started(Box::new(state.setup.rules.prepare(start, date)?)));
    Ok(events)
}

fn add_bot(state: &State, strength: Strength, new_player: PlayerId) -> Decision {
    let setup = &state.setup;
    if setup.rules.bot().is_none() {
        return refuse(
            ErrorCode::WrongMode,
            format!("bots are for Minesweeper, not for {:?}", setup.rules.mode()),
        );
    }
    check_log_has_room(state)?;
    // One that was removed comes back, so that bots don't use up the room's seat numbers.
    let mut members = setup.members().map(|(_, member)| member);
    let removed = members.find(|member| member.bot == Some(strength) && !member.seated);
    if setup.bots().count() >= limits::BOTS_IN_ROOM {
        let refusal = Refusal::new(
            ErrorCode::NotAllowed,
            format!("a room takes {} bots", limits::BOTS_IN_ROOM),
        );
        Err(refusal.with_most(limits::BOTS_IN_ROOM).into())
    } else if setup.is_full() {
        refuse(ErrorCode::RoomFull, "every seat is taken")
    } else {
        let bot = removed.map_or(new_player, |member| member.player);
        Ok(make_member(state, bot)?
            .into_iter()
            .chain([LogEvent::BotSeated(bot, strength)])
            .collect())
    }
}

fn kick(state: &State, player: PlayerId) -> Decision {
    let setup = &state.setup;
    let seat = setup.seat_of(player);
    if seat.is_some() && seat == setup.host {
        return refuse(ErrorCode::NotAllowed, "the host can't kick themselves");
    }
    if let Some(bot) = seat.filter(|&seat| setup.is_bot(seat)) {
        return Ok(stand(state, bot));
    }
    if setup.kicked.contains(&player) {
        return Ok(Vec::new());
    }
    if setup.kicked.len() >= limits::MEMBERS {
        return refuse(ErrorCode::LogFull, "too many have been kicked from here: lock the room");
    }
    let mut events = seat.map_or_else(Vec::new, |seat| stand(state, seat));
    events.push(LogEvent::Kicked(player));
    Ok(events)
}

fn mute(state: &State, player: PlayerId, muted: bool) -> Decision {
    let setup = &state.setup;
    if setup.muted.contains(&player) == muted {
        return Ok(Vec::new());
    }
    check_log_has_room(state)?;
    if !muted {
        Ok(vec![LogEvent::Unmuted(player)])
    } else if setup.seat_of(player).is_some_and(|seat| setup.host == Some(seat)) {
        refuse(ErrorCode::NotAllowed, "the host can't mute themselves")
    } else if setup.muted.len() >= limits::MEMBERS {
        let message = format!("a room mutes at most {} people: lock it", limits::MEMBERS);
        Err(Refusal::new(ErrorCode::LogFull, message).with_most(limits::MEMBERS).into())
    } else {
        Ok(vec![LogEvent::Muted(player)])
    }
}

/// Between games there is always room, as a new segment can take the place of the changes.
fn check_log_has_room(state: &State) -> Result<(), Refusal> {
    if state.setup_changes < limits::SETUP_CHANGES || state.running().is_none() {
        return Ok(());
    }
    let message =
        format!("the room has changed {} times in this game: finish it first", state.setup_changes);
    Err(Refusal::new(ErrorCode::LogFull, message))
}
