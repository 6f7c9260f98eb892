//! Random tournaments, played through `decide` and `apply`, end in the order that a simple model of
//! the rules gives. The model sees only the order and the times in which racers finished.

use std::collections::BTreeMap;

use minefield_engine::{Op, Random, Seed};
use minefield_game::decide::{Command, HostCommand, decide};
use minefield_game::log::{LogEntry, LogEvent};
use minefield_game::policies::{Plan, Series, hosted};
use minefield_game::state::State;
use minefield_protocol::{GameId, MoveMessage, PlayerId, Seat, Seq, Tournament};
use serde_json::json;
use uuid::Uuid;

struct Room {
    state: State,
    now: i64,
}

impl Room {
    /// On a board where one reveal at (0, 3) clears, and one at (0, 2) loses.
    fn new(keeps: &[Option<usize>], teams: Option<usize>) -> Self {
        let rounds: Vec<_> = keeps.iter().map(|keep| json!({"keep": keep})).collect();
        let request = json!({
            "mode": "race", "rows": 2, "cols": 4, "layout": [[0, 2], [1, 2], [1, 3]], "start": [0, 0],
            "lives": 1, "teams": teams, "tournament": {"rounds": rounds},
        });
        let request = serde_json::from_value(request).unwrap();
        let Plan { rules, series } = Plan::new(&request, None, Uuid::nil(), 0).unwrap();
        let mut setup = hosted::setup(player(0), rules);
        setup.set_series(series);
        let opening = LogEntry { at: 0, event: LogEvent::segment(setup) };
        Self { state: State::open(Seq(1), &opening).unwrap(), now: 0 }
    }

    /// Each entry passes through its stored form, as it would across a restart.
    fn append(&mut self, event: LogEvent) {
        let is_end = matches!(event, LogEvent::Ended { .. });
        let stored = serde_json::to_string(&LogEntry { at: self.now, event }).unwrap();
        self.state.apply(&serde_json::from_str(&stored).unwrap()).unwrap();
        if is_end {
            self.append(LogEvent::segment(self.state.next_setup()));
        }
    }

    fn wait(&mut self, ms: i64) {
        self.now += ms;
        while let Some(due) = self.state.upcoming().filter(|entry| entry.at <= self.now) {
            self.append(due.event);
        }
    }

    fn run(&mut self, command: Command) -> bool {
        let Ok(events) = decide(&self.state, &command, self.now, None) else { return false };
        events.into_iter().for_each(|event| self.append(event));
        self.wait(0);
        true
    }

    fn table(&self) -> Tournament {
        Series::of(&self.state.setup).unwrap().tournament().unwrap()
    }
}

fn player(seat: usize) -> PlayerId {
    PlayerId(Uuid::from_u128(seat as u128))
}

/// A racer, or a team.
#[derive(Default)]
struct Side {
    seats: Vec<usize>,
    points: u32,
    points_before_cut: u32,
    ms: i64,
    latest_place: usize,
}

#[derive(Default)]
struct Model {
    /// In order of arrival.
    still_in: Vec<Side>,
    /// Best first.
    out: Vec<Side>,
    has_cut: bool,
    ms_so_far: i64,
}

impl Model {
    fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.still_in.len()).collect();
        order.sort_by(|&a, &b| {
            let (a, b) = (&self.still_in[a], &self.still_in[b]);
            (b.points, b.points_before_cut, a.ms, a.latest_place).cmp(&(
                a.points,
                a.points_before_cut,
                b.ms,
                b.latest_place,
            ))
        });
        order
    }

    /// `times` has, for each side that raced, when it cleared or else `None`.
    fn score(&mut self, times: &BTreeMap<usize, Option<i64>>, race_ms: i64) {
        let late = |time: &Option<i64>| time.unwrap_or(i64::MAX);
        for (nth, side) in self.still_in.iter_mut().enumerate() {
            side.ms += times.get(&nth).copied().flatten().unwrap_or(race_ms);
            side.latest_place = usize::MAX;
            if let Some(own) = times.get(&nth).map(late) {
                side.points += times.values().filter(|other| late(other) > own).count() as u32;
                side.latest_place = times.values().filter(|other| late(other) < own).count();
            }
        }
        self.ms_so_far += race_ms;
    }

    fn cut(&mut self, keep: usize) {
        let order = self.order();
        let cut = order.iter().skip(keep).map(|&nth| std::mem::take(&mut self.still_in[nth]));
        self.out.splice(0..0, cut.collect::<Vec<_>>());
        self.still_in.retain(|side| !side.seats.is_empty());
        for side in &mut self.still_in {
            side.points_before_cut = std::mem::take(&mut side.points);
        }
        self.has_cut = true;
    }

    /// The place, seat and points of each racer.
    fn table(&self) -> Vec<(u16, u16, u32)> {
        let sides = self.order().into_iter().map(|nth| &self.still_in[nth]).chain(&self.out);
        let rows = |(place, side): (u16, &Side)| {
            side.seats.iter().map(|&seat| (place, seat as u16, side.points)).collect::<Vec<_>>()
        };
        (1..).zip(sides).flat_map(rows).collect()
    }
}

/// Gives how many cuts fell between sides on equal points.
fn play(seed: u64) -> usize {
    let mut random = Random::new(Seed::from(seed));
    let teams = seed.is_multiple_of(3).then(|| 2 + random.below(7));
    let (mut keeps, mut left) = (Vec::new(), teams.unwrap_or(12));
    for _ in 0..random.below(6) {
        let keep = (left > 2 && random.below(3) == 0).then(|| 2 + random.below(left - 2));
        left = keep.unwrap_or(left);
        keeps.push(keep);
    }
    keeps.push(None);

    let (mut room, mut model) = (Room::new(&keeps, teams), Model::default());
    let (mut seats, mut ties) = (0, 0);
    let mut arrivals = teams.unwrap_or(2) + random.below(9);
    for keep in keeps {
        for seat in seats..seats + arrivals {
            assert!(room.run(Command::Sit(player(seat))));
            let team = teams.map(|teams| seat % teams);
            if let Some(team) = team {
                assert!(room.run(Command::PickTeam(Seat(seat as u16), Some(team as i64))));
            }
            match team.and_then(|team| model.still_in.get_mut(team)) {
                _ if model.has_cut => {}
                Some(side) => side.seats.push(seat),
                None => model.still_in.push(Side {
                    seats: vec![seat],
                    ms: model.ms_so_far,
                    latest_place: usize::MAX,
                    ..Side::default()
                }),
            }
        }
        (seats, arrivals) = (seats + arrivals, random.below(3) / 2);

        let online = loop {
            let online: Vec<_> = (0..seats).filter(|_| random.below(6) > 0).collect();
            let seats = online.iter().map(|&seat| Seat(seat as u16)).collect();
            let start = HostCommand::Start { game: GameId(Uuid::nil()), online: seats, date: 0 };
            if room.run(Command::Room(start)) {
                room.wait(3_000);
                if random.below(8) > 0 {
                    break online;
                }
                assert!(room.run(Command::Room(HostCommand::End)));
            }
        };
        let mover = |side: &Side| side.seats.iter().copied().find(|seat| online.contains(seat));
        let sides = model.still_in.iter().enumerate();
        let mut racing: Vec<_> =
            sides.filter_map(|(nth, side)| Some((nth, mover(side)?))).collect();
        let (mut times, began, count) = (BTreeMap::new(), room.now, racing.len());
        for &(nth, seat) in random.sample(&mut racing, count) {
            // Few different times, so that there are ties at every step of the order.
            room.wait(1_000 * random.below(2) as i64);
            let clears = random.below(4) > 0;
            let message =
                MoveMessage { r: 0, c: 2 + i64::from(clears), id: None, game: None, after: None };
            assert!(room.run(Command::Play { seat: Seat(seat as u16), op: Op::Reveal, message }));
            times.insert(nth, clears.then_some(room.now - began));
        }
        assert!(room.state.running().is_none(), "seed {seed}: someone raced who was out");

        model.score(&times, room.now - began);
        if let Some(keep) = keep {
            let points: Vec<_> =
                model.order().iter().map(|&it| model.still_in[it].points).collect();
            ties += usize::from(
                points.get(keep).is_some_and(|&first_out| first_out == points[keep - 1]),
            );
            model.cut(keep);
        }
        let table: Vec<_> =
            room.table().standings.iter().map(|it| (it.place, it.seat.0, it.points)).collect();
        assert_eq!(table, model.table(), "seed {seed}");
    }
    assert!(room.table().finished);
    ties
}

#[test]
fn after_every_round_the_table_is_the_one_that_the_rules_give() {
    let ties: usize = (0..400).map(play).sum();
    assert!(ties > 20, "only {ties} cuts fell between equal points");
}
