//! `decide`: a command, checked against the state, gives the facts to log or a refusal.

use minefield_engine::Op;
use minefield_protocol::{
    ErrorCode, GameId, MoveMessage, Phase, PlayerId, Refusal, RoomKind, Seat, SettingsRequest,
    Strength,
};

use super::deal::{Deal, DealOrder};
use super::entry::{Fact, Moved, Start};
use super::modes::{self, Game};
use super::rules::Rules;
use super::state::State;
use crate::clock::Millis;
use crate::limits;

/// Who is acting always comes from the socket or the room itself, never from a message.
#[derive(Clone, Debug)]
pub enum Command {
    Play {
        seat: Seat,
        op: Op,
        message: MoveMessage,
    },
    Resign(Seat),
    Assist(Seat, Assist),
    Sit(PlayerId),
    Stand(Seat),
    /// Allowed only if `by` is the host.
    Host {
        by: Option<Seat>,
        order: Order,
    },
    /// A room with no host starts a game on its timer, or seats a bot.
    Room(Order),
    /// The room replaces a host who has gone.
    Promote(Seat),
}

#[derive(Clone, Debug)]
pub enum Order {
    Start {
        game: GameId,
        online: Vec<Seat>,
    },
    End,
    Configure(Box<SettingsRequest>),
    /// `player` is the id to give it if it is new here.
    AddBot {
        strength: Strength,
        player: PlayerId,
    },
    Kick(PlayerId),
    Lock(bool),
    HandOver(PlayerId),
}

#[derive(Clone, Copy, Debug)]
pub enum Assist {
    Undo,
    GiveUp,
}

#[derive(Debug)]
pub enum Halt {
    Refused(Refusal),
    /// Fill this order and ask again with the deal.
    NeedsDeal(DealOrder),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub fn refuse<T>(code: ErrorCode, message: impl ToString) -> Result<T, Halt> {
    Err(Refusal::new(code, message).into())
}

/// No facts means that the command asks for what is already so.
pub type Decision = Result<Vec<Fact>, Halt>;

pub fn decide(state: &State, command: &Command, now: Millis, deal: Option<Deal>) -> Decision {
    match command {
        Command::Play { seat, op, message } => play(state, *seat, *op, message, now, deal),
        Command::Resign(seat) => match running(state)?.resignation(*seat) {
            Some(fact) => Ok(vec![fact]),
            None => refuse(ErrorCode::NotAllowed, "only someone who is competing can resign"),
        },
        Command::Assist(seat, assist) => running(state)?.assist(*seat, *assist),
        Command::Sit(player) => sit(state, *player),
        Command::Stand(seat) => Ok(stand(state, *seat)),
        Command::Promote(seat) => Ok(vec![Fact::BecameHost(*seat)]),
        Command::Host { by, order } if state.table.kind != RoomKind::Hosted => {
            without_host(state, *by, order, now)
        }
        Command::Host { by, .. } if *by != state.table.host => {
            refuse(ErrorCode::NotHost, "only the host can do that")
        }
        Command::Host { order, .. } | Command::Room(order) => carry_out(state, order, deal),
    }
}

/// Of the host's orders, a room with none takes only a daily's `start` from its player.
fn without_host(state: &State, by: Option<Seat>, order: &Order, now: Millis) -> Decision {
    let is_seated = by.is_some_and(|seat| state.table.is_seated(seat));
    match (state.table.rules.daily(), order) {
        (Some(daily), Order::Start { game, .. }) if is_seated => {
            modes::daily::start(daily, *game, state.game.is_some(), now)
        }
        _ => refuse(ErrorCode::NotAllowed, "this room has no host: it runs by itself"),
    }
}

fn play(
    state: &State,
    seat: Seat,
    op: Op,
    message: &MoveMessage,
    now: Millis,
    deal: Option<Deal>,
) -> Decision {
    let id = message.id.map(u64::from);
    let last_id = state.table.member(seat).map_or(0, |member| member.last_id);
    if id.is_some_and(|id| id <= last_id) {
        return Ok(Vec::new());
    }
    if message.game.is_some() && message.game != state.game.as_ref().map(|game| game.id()) {
        return refuse(ErrorCode::StaleGame, "that move was meant for another game");
    }
    let game = running(state)?;
    if game.phase() == Phase::Countdown {
        return refuse(ErrorCode::NotStarted, "wait for the countdown to end");
    }
    let pos = game.size().pos(message.r, message.c);
    let pos = pos.map_err(|error| Refusal::new(ErrorCode::OutOfBounds, error))?;
    game.decide(Moved { seat, op, r: pos.r, c: pos.c, id }, now, deal)
}

fn running(state: &State) -> Result<&dyn Game, Halt> {
    match state.running() {
        Some(game) => Ok(game),
        None if state.game.is_some() => refuse(ErrorCode::GameOver, "the game is over"),
        None => refuse(ErrorCode::NoGame, "no game has been started"),
    }
}

/// Checks that `player` has a seat, or could have one if one were free.
pub fn check_eligible(state: &State, player: PlayerId) -> Result<(), Refusal> {
    let table = &state.table;
    match table.seat_of(player) {
        Some(seat) if table.is_seated(seat) => Ok(()),
        _ if !table.is_open_to(player) => {
            Err(Refusal::new(ErrorCode::NotAllowed, "a daily room seats only its own player"))
        }
        _ if table.kind == RoomKind::Quick && state.game.is_some() => {
            Err(Refusal::new(ErrorCode::GameRunning, "this quick race has begun: ask for another"))
        }
        None if table.locked => {
            Err(Refusal::new(ErrorCode::RoomLocked, "the host has locked this room"))
        }
        None if table.members().len() >= limits::MEMBERS => {
            let message = format!("{} players have sat here: make a new room", limits::MEMBERS);
            Err(Refusal::new(ErrorCode::RoomFull, message))
        }
        _ => check_log_has_room(state),
    }
}

fn sit(state: &State, player: PlayerId) -> Decision {
    check_eligible(state, player)?;
    match state.table.seat_of(player) {
        Some(seat) if state.table.is_seated(seat) => Ok(Vec::new()),
        _ if state.table.is_full() => refuse(ErrorCode::RoomFull, "every seat is taken"),
        _ => Ok(vec![Fact::Sat(player)]),
    }
}

fn stand(state: &State, seat: Seat) -> Vec<Fact> {
    let resignation = state.running().and_then(|game| game.resignation(seat));
    let stood = state.table.is_seated(seat).then_some(Fact::Stood(seat));
    resignation.into_iter().chain(stood).collect()
}

fn carry_out(state: &State, order: &Order, deal: Option<Deal>) -> Decision {
    let table = &state.table;
    let change = |fact| Ok(check_log_has_room(state).map(|()| vec![fact])?);
    match order {
        Order::Start { game, online } => start(state, *game, online, deal),
        Order::End => running(state).map(|_| vec![Fact::Ended { aborted: true }]),
        Order::Configure(request) => {
            let rules = Rules::new(request)?;
            if state.running().is_some() {
                return refuse(
                    ErrorCode::GameRunning,
                    "settings change between games: end this one",
                );
            }
            check_log_has_room(state)?;
            // Bots play no other game, so they make room.
            let bots = table.bots().filter(|_| rules.minesweeper().is_none());
            let mut facts: Vec<_> = bots.map(|(seat, _)| Fact::Stood(seat)).collect();
            facts.push(Fact::Configured(Box::new(rules)));
            Ok(facts)
        }
        Order::AddBot { strength, player } => add_bot(state, *strength, *player),
        Order::Kick(player) => kick(state, *player),
        Order::Lock(locked) => change(Fact::Locked(*locked)),
        Order::HandOver(player) => match table.seat_of(*player) {
            Some(seat) if table.is_seated(seat) && !table.is_bot(seat) => {
                change(Fact::BecameHost(seat))
            }
            _ => refuse(ErrorCode::NoSuchPlayer, "only a seated person can become the host"),
        },
    }
}

fn start(state: &State, game: GameId, online: &[Seat], deal: Option<Deal>) -> Decision {
    let mut facts = Vec::new();
    if state.running().is_some() {
        // Alone, a restart takes nothing from anyone.
        if state
            .table
            .seated()
            .any(|seat| Some(seat) != state.table.host && !state.table.is_bot(seat))
        {
            return refuse(ErrorCode::GameRunning, "a game is running: end it first");
        }
        facts.push(Fact::Ended { aborted: true });
    }
    let deal = modes::prepare(&state.table.rules, online.len(), deal)?;
    facts.push(Fact::Started(Box::new(Start { game, seats: online.to_vec(), deal })));
    Ok(facts)
}

fn add_bot(state: &State, strength: Strength, new_player: PlayerId) -> Decision {
    let table = &state.table;
    table.rules.for_solver("bots")?;
    check_log_has_room(state)?;
    // One that was removed comes back, so that bots don't use up the room's seat numbers.
    let mut members = table.members().map(|(_, member)| member);
    let removed = members.find(|member| member.bot == Some(strength) && !member.seated);
    if table.bots().count() >= limits::BOTS_IN_ROOM {
        let refusal = Refusal::new(
            ErrorCode::NotAllowed,
            format!("a room takes {} bots", limits::BOTS_IN_ROOM),
        );
        Err(refusal.with_most(limits::BOTS_IN_ROOM).into())
    } else if table.is_full() || (removed.is_none() && table.members().len() >= limits::MEMBERS) {
        refuse(ErrorCode::RoomFull, "every seat is taken")
    } else {
        Ok(vec![Fact::BotSat(removed.map_or(new_player, |member| member.player), strength)])
    }
}

fn kick(state: &State, player: PlayerId) -> Decision {
    let table = &state.table;
    let seat = table.seat_of(player);
    if seat.is_some() && seat == table.host {
        return refuse(ErrorCode::NotAllowed, "the host can't kick themselves");
    }
    if let Some(bot) = seat.filter(|&seat| table.is_bot(seat)) {
        return Ok(stand(state, bot));
    }
    if table.kicked.contains(&player) {
        return Ok(Vec::new());
    }
    if table.kicked.len() >= limits::MEMBERS {
        return refuse(ErrorCode::LogFull, "too many have been kicked from here: lock the room");
    }
    let mut facts = seat.map_or_else(Vec::new, |seat| stand(state, seat));
    facts.push(Fact::Kicked(player));
    Ok(facts)
}

fn check_log_has_room(state: &State) -> Result<(), Refusal> {
    if state.table_changes < limits::TABLE_CHANGES {
        return Ok(());
    }
    let message =
        format!("the room has changed {} times: finish a game first", state.table_changes);
    Err(Refusal::new(ErrorCode::LogFull, message))
}
