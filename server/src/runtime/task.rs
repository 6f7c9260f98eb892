//! The task that runs one room against the store and the clock.
//!
//! On any failure it just ends. That closes its sockets with nothing unsaved shown, and the first
//! to come back loads the room again from the log.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use futures_util::stream::FuturesUnordered;
use minefield_game::Millis;
use minefield_game::layouts::{Effort, Layouts};
use minefield_game::log::BrokenLog;
use minefield_protocol::Refusal;
use tokio::sync::mpsc;

use super::hub::Hub;
use super::room_clock::RoomClock;
use super::workers::Lane;
use crate::base::data::{PlayerChange, RoomAddress};
use crate::base::directives::Directives;
use crate::base::metrics::MoveTimer;
use crate::base::{entropy, limits};
use crate::room::{Input, LiveRoom, Solution};
use crate::store::{Claim, LateEntries};

/// Something that the room has to act on.
enum Step {
    Tick,
    Input(Input),
    PlayerChange(PlayerChange),
    Directives(Arc<Directives>),
    LayoutsReady(Result<Layouts, Refusal>),
    Solved(Solution),
}

impl Step {
    fn take(self, room: &mut LiveRoom, now: Millis) -> Result<(), BrokenLog> {
        match self {
            Self::Tick => room.tick(now),
            Self::Input(input) => room.handle(input, now),
            Self::PlayerChange(change) => room.change_player(change, now),
            Self::Directives(directives) => room.follow(directives, now),
            Self::LayoutsReady(layouts) => room.layouts_ready(layouts, now),
            Self::Solved(solution) => room.solved(solution, now),
        }
    }
}

pub async fn run(
    hub: &Hub,
    address: &RoomAddress,
    claim: Claim,
    inbox: &mut mpsc::Receiver<Input>,
) -> anyhow::Result<()> {
    let (mut changes, last_change) = (hub.player_changes.subscribe(), hub.player_changes.last());
    // Boxed, so that a room doesn't carry the large future of its loading for life.
    let mut room = Box::pin(load(hub, address)).await?;
    room.known_players().into_iter().for_each(|player| changes.follow(player, last_change));
    let mut clock = RoomClock::new(hub.clock.clone(), room.now());

    let (mut directives, census_entry) =
        (hub.directives.subscribe(), hub.open_rooms.enter(address.key));
    let late = LateEntries::default();
    let mut commit = None;
    let mut timer = MoveTimer::default();
    let mut generating = None;
    let mut solving = FuturesUnordered::new();
    let mut alarm_at = Millis::MAX;
    let mut alarm = Box::pin(hub.clock.clone().sleep_until(alarm_at));
    let mut stopping = std::pin::pin!(hub.stopping.cancelled());
    let mut is_stopping = false;
    let mut worked = Duration::ZERO;
    let mut next_step = Some(Step::Directives(directives.borrow_and_update().clone()));
    loop {
        while let Some(step) = next_step.take() {
            let (now, date_lead) = clock.read(room.is_game_running());
            room.set_date_lead(date_lead);
            let is_join = matches!(step, Step::Input(Input::Join(_)));
            if room.is_large() || is_join && room.has_long_history() {
                let job = move || step.take(&mut room, now).map(|()| room);
                room = hub.workers.run(Lane::LargeRoom, job).await??;
            } else {
                let began = Instant::now();
                step.take(&mut room, now)?;
                worked += began.elapsed();
            }
            if let Some(request) = room.layout_request().filter(|_| generating.is_none()) {
                let effort = request.effort;
                let fill = move || request.fill(entropy::seed());
                match effort {
                    Effort::Instant => next_step = Some(Step::LayoutsReady(fill())),
                    Effort::Quick => generating = Some(hub.workers.run(Lane::Quick, fill)),
                    Effort::Slow => generating = Some(hub.workers.run(Lane::Slow, fill)),
                }
            }
        }
        if let Some(summary) = room.take_summary() {
            census_entry.update(summary);
        }
        let jobs = room.take_solver_jobs().into_iter();
        solving.extend(jobs.map(|job| hub.workers.run(Lane::Solver, || job.solve())));
        if let Some(write) = room.take_write() {
            commit = Some(Box::pin(hub.store.append(claim, write, &late)));
            timer.began_commit();
        } else if commit.is_none() {
            timer.settled();
        } else if late.add(|entries| room.top_up(entries)) {
            timer.began_commit();
        }
        if (is_stopping && room.is_settled()) || (room.is_idle() && hub.release(address, inbox)) {
            return Ok(());
        }
        let wake_at = clock.monotonic_at(room.wake_at());
        if std::mem::replace(&mut alarm_at, wake_at) != wake_at {
            alarm.set(hub.clock.clone().sleep_until(wake_at));
        }
        if worked >= limits::ROOM_SLICE && !inbox.is_empty() {
            worked = Duration::ZERO;
            tokio::task::yield_now().await;
        }

        let takes_input = room.takes_input() && !is_stopping;
        tokio::select! {
            biased;
            Some(committed) = OptionFuture::from(commit.as_mut()) => {
                committed?;
                commit = None;
                room.committed();
                timer.committed();
            }
            Some(layouts) = OptionFuture::from(generating.as_mut()) => {
                generating = None;
                next_step = Some(Step::LayoutsReady(layouts?));
            }
            Some(solution) = solving.next(), if !solving.is_empty() && !is_stopping => {
                next_step = Some(Step::Solved(solution?));
            }
            () = &mut stopping, if !is_stopping => is_stopping = true,
            () = &mut alarm, if !is_stopping => (next_step, alarm_at) = (Some(Step::Tick), Millis::MIN),
            Ok(()) = directives.changed(), if takes_input => {
                next_step = Some(Step::Directives(directives.borrow_and_update().clone()));
            }
            change = changes.next(), if takes_input => next_step = Some(Step::PlayerChange(change)),
            Some(input) = inbox.recv(), if takes_input => {
                match &input {
                    Input::Message(_, message) if message.as_move().is_some() => timer.took_move(),
                    Input::Join(request) => if let Some(player) = request.holder() {
                        changes.prune(|| room.known_players());
                        changes.follow(player, request.last_change.unwrap_or(i64::MAX));
                    }
                    _ => {}
                }
                next_step = Some(Step::Input(input));
            }
        }
    }
}

/// Unpacks and folds the room's log off the async threads.
async fn load(hub: &Hub, address: &RoomAddress) -> anyhow::Result<Box<LiveRoom>> {
    let stored = hub.store.stored_log(address.key).await?;
    let lane = if stored.bytes() <= limits::QUICK_LOAD_BYTES { Lane::Quick } else { Lane::Slow };
    let (last_game, log) = hub.workers.run(lane, || stored.unpack()).await??;
    let saved = hub.store.load_room(address, last_game, log).await?;
    let (address_limits, now) = (hub.address_limits.clone(), hub.clock.now());
    let fold = move || LiveRoom::new(saved, address_limits, entropy::seed(), now).map(Box::new);
    Ok(hub.workers.run(lane, fold).await??)
}
