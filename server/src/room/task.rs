//! The task that runs one room against the store and the clock.
//!
//! On any failure it just ends. That closes its sockets with nothing unsaved shown, and the first
//! to come back loads the room again from the log.

use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use futures_util::stream::FuturesUnordered;
use tokio::sync::mpsc;

use super::hub::Hub;
use super::live::{Input, LiveRoom};
use crate::entropy;
use crate::metrics::MoveTimer;
use crate::store::{Claim, LateEntries, RoomAddress};

pub async fn run(
    hub: &Hub,
    address: &RoomAddress,
    claim: Claim,
    inbox: &mut mpsc::Receiver<Input>,
) -> anyhow::Result<()> {
    let (store, clock) = (&hub.store, &hub.clock);
    // Boxed, so that a room doesn't carry the large future of its loading for life.
    let saved = Box::pin(store.load_room(address)).await?;
    let mut room = LiveRoom::new(saved, entropy::seed(), clock.now())?;
    room.tick(clock.now())?;

    let late = LateEntries::default();
    let mut commit = None;
    let mut timer = MoveTimer::default();
    let mut dealing = None;
    let mut solving = FuturesUnordered::new();
    let mut wake_at = room.wake_at();
    let mut alarm = Box::pin(clock.clone().sleep_until(wake_at));
    let mut stopping = std::pin::pin!(hub.stopping.cancelled());
    let mut is_stopping = false;
    loop {
        while let Some(order) = room.deal_order().filter(|_| dealing.is_none()) {
            if order.is_quick() {
                room.dealt(order.fill(entropy::seed()), clock.now())?;
            } else {
                dealing = Some(Box::pin(hub.workers.run(move || order.fill(entropy::seed()))));
            }
        }
        solving.extend(
            room.take_puzzles().into_iter().map(|puzzle| hub.workers.run(|| puzzle.solve())),
        );
        if let Some(write) = room.take_write() {
            commit = Some(Box::pin(store.append(claim, write, &late)));
            timer.began_commit();
        } else if commit.is_none() {
            timer.settled();
        } else if late.add(|entries| room.top_up(entries)) {
            timer.began_commit();
        }
        if (is_stopping && room.is_settled()) || (room.is_idle() && hub.release(address, inbox)) {
            return Ok(());
        }
        if wake_at != room.wake_at() {
            wake_at = room.wake_at();
            alarm.set(clock.clone().sleep_until(wake_at));
        }

        tokio::select! {
            biased;
            Some(committed) = OptionFuture::from(commit.as_mut()) => {
                committed?;
                commit = None;
                room.committed();
                timer.committed();
            }
            Some(deal) = OptionFuture::from(dealing.as_mut()) => {
                dealing = None;
                room.dealt(deal?, clock.now())?;
            }
            Some(solution) = solving.next(), if !solving.is_empty() && !is_stopping => room.solved(solution?, clock.now())?,
            () = &mut stopping, if !is_stopping => is_stopping = true,
            () = &mut alarm, if !is_stopping => {
                room.tick(clock.now())?;
                wake_at = room.wake_at();
                alarm.set(clock.clone().sleep_until(wake_at));
            }
            Some(input) = inbox.recv(), if room.takes_input() && !is_stopping => {
                if matches!(&input, Input::Message(_, message) if message.as_move().is_some()) {
                    timer.took_move();
                }
                room.handle(input, clock.now())?;
            }
        }
    }
}
