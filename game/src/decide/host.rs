//! Carries out a host's command, once the room's policy has allowed it.

use minefield_protocol::{ErrorCode, PlayerId, Refusal, Strength};

use super::seats::{check_log_has_room, make_member, stand};
use super::{Decision, HostCommand, refuse, running};
use crate::layouts::Layouts;
use crate::log::{LogEvent, Start};
use crate::policies::Plan;
use crate::setup::Presenter;
use crate::state::State;
use crate::teams::Lineup;
use crate::{Millis, limits, teams};

pub(super) fn carry_out(
    state: &State,
    command: &HostCommand,
    layouts: Option<Layouts>,
) -> Decision {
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
