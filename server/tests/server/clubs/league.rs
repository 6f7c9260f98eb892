//! The monthly league, held to a model that keeps every attempt in a list.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Timestamp;
use minefield::{Clock, Server};
use minefield_engine::{Random, Seed};
use serde_json::json;

use super::{Club, delete_player, lines, moderate, players};
use crate::harness::{Backend, Client, Player, TestServer, text, wait_until};

on_both_databases!(
    a_month_across_the_start_of_summer_time_gives_the_table_of_a_simple_model,
    months_that_passed_unseen_close_once_on_two_servers,
);

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
const NAMES: [&str; 7] = ["Ada", "Bo", "Cy", "Leaver", "Joiner", "Cheat", "Outsider"];
const ADA: usize = 0;
const BO: usize = 1;
const LEAVER: usize = 3;
const JOINER: usize = 4;
const CHEAT: usize = 5;
const OUTSIDER: usize = 6;

/// When this day of March 2027 begins in Berlin, where the clocks go forward on the 28th.
fn midnight(day: i64) -> i64 {
    let march = "2027-03-01T00:00:00Z".parse::<Timestamp>().unwrap().as_millisecond();
    march + (day - 1) * 24 * HOUR - if day > 28 { 2 * HOUR } else { HOUR }
}

struct Attempt {
    player: usize,
    day: i64,
    /// None if it failed.
    ms: Option<i64>,
    game: String,
}

/// The rule as the page states it, computed the slow way.
struct Model {
    players: [Player; 7],
    members: BTreeSet<usize>,
    attempts: Vec<Attempt>,
}

impl Model {
    fn faster_than(&self, attempt: &Attempt) -> Option<usize> {
        let rivals = self.attempts.iter().filter(|it| self.members.contains(&it.player));
        let times = rivals.filter(|it| it.day == attempt.day).filter_map(|it| it.ms);
        attempt.ms.map(|ms| times.filter(|&other| other < ms).count())
    }

    fn table(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for &player in &self.members {
            let own = Vec::from_iter(self.attempts.iter().filter(|it| it.player == player));
            let mut days = Vec::from_iter(own.iter().map(|it| match self.faster_than(it) {
                None => 2,
                Some(faster) => 5 + 3_usize.saturating_sub(faster),
            }));
            days.sort_by_key(|&points| Reverse(points));
            let points: usize = days.iter().take(25).sum();
            let times = Vec::from_iter(own.iter().filter_map(|it| it.ms));
            let mean = times.iter().sum::<i64>().checked_div(times.len() as i64);
            let fastest = own.iter().filter(|it| self.faster_than(it) == Some(0)).count();
            let (name, played, cleared) = (NAMES[player], own.len(), times.len());
            let line = format!("{name} {points} {played} {cleared} {fastest} {}", json!(mean));
            if played > 0 {
                rows.push((
                    Reverse(points),
                    mean.unwrap_or(i64::MAX),
                    &self.players[player].id,
                    line,
                ));
            }
        }
        rows.sort();
        rows.into_iter().zip(1..).map(|((.., line), rank)| format!("{rank} {line}")).collect()
    }

    /// Gives whether the month has closed.
    async fn check(&self, server: &TestServer, club: &Club, when: &str) -> bool {
        let league = server.read(&club.path("/league?month=2027-03"), None).await;
        let fields = ["rank", "name", "points", "played", "cleared", "fastest", "mean_time_ms"];
        let table = self.table();
        assert_eq!(lines(&league["entries"], &fields), table, "{when}");

        let champions = server.read(&club.path("/champions"), None).await["champions"].take();
        let winner = |line: &String| Vec::from_iter(line.split(' ').skip(1).take(2)).join(" ");
        let is_closed = league["closed"] == true;
        let expected = table.first().filter(|_| is_closed).map(winner);
        assert_eq!(lines(&champions, &["name", "points"]), Vec::from_iter(expected), "{when}");
        is_closed
    }

    /// Everyone starts at once. Whoever has no time gives up.
    async fn play(&mut self, server: &TestServer, day: i64, mut plans: Vec<(Option<i64>, usize)>) {
        plans.sort();
        let mut clients: Vec<Client> = Vec::new();
        for &(_, player) in &plans {
            let room = server.attempt_room(&self.players[player], "beginner").await;
            let mut client = server.play(&room, &self.players[player]).await;
            client.start().await;
            clients.push(client);
        }
        server.advance(3_000);
        for client in &mut clients {
            client.drain().await;
        }
        let began = server.config.clock.now();
        for ((ms, player), mut client) in plans.into_iter().zip(clients) {
            server.advance(began + ms.unwrap_or(0) - server.config.clock.now());
            client.drain().await;
            match ms {
                Some(_) => client.solve().await,
                None => drop(client.tell(json!({"op": "resign"})).await),
            }
            self.attempts.push(Attempt { player, day, ms, game: client.game_id() });
        }
    }

    async fn remove_a_clear_of(&mut self, server: &TestServer, player: usize) {
        let is_theirs = |it: &Attempt| it.player == player && self.faster_than(it) == Some(0);
        let removed = self.attempts.remove(self.attempts.iter().position(is_theirs).unwrap());
        moderate(server, "remove-result", &removed.game).await;
    }
}

async fn a_month_across_the_start_of_summer_time_gives_the_table_of_a_simple_model(
    backend: Backend,
) {
    let server = TestServer::configured(backend, |config| {
        config.calendar = "Europe/Berlin".parse().unwrap();
        config.clock = Clock::manual(midnight(1));
    })
    .await;
    let go_to = |moment: i64| server.advance(moment - server.config.clock.now());
    let people = players(&server, NAMES).await;
    let members = BTreeSet::from([ADA, BO, 2, LEAVER, CHEAT]);
    let club =
        server.club(&people[ADA], &Vec::from_iter(members.iter().map(|&it| &people[it]))).await;
    club.set_public(&server, &people[ADA], true).await;
    let mut model = Model { players: people.clone(), members, attempts: Vec::new() };
    let mut random = Random::new(Seed([19; 32]));

    for day in 1..=31 {
        // At the very start of a day, or so late that the slower attempts end on the next.
        let is_late = day % 3 == 1 && day < 31;
        go_to(if is_late { midnight(day + 1) - 40_000 } else { midnight(day) + MINUTE });
        let mut plans = Vec::new();
        for player in 0..NAMES.len() {
            // Ada plays daily, so she has days to drop. Few times are possible, so some are equal.
            let plays = player == ADA || random.below(10) < if player == BO { 8 } else { 4 };
            let ms = (random.below(6) > 0).then(|| 20_000 + 10_000 * random.below(4) as i64);
            if plays && (player != CHEAT || day <= 24) && (player != BO || day < 31) {
                plans.push((ms, player));
            }
        }
        model.play(&server, day, plans).await;
        match day {
            12 => {
                club.join(&server, &people[JOINER]).await;
                model.members.insert(JOINER);
            }
            15 => model.remove_a_clear_of(&server, ADA).await,
            20 => {
                club.remove(&server, &people[LEAVER], &people[LEAVER]).await;
                model.members.remove(&LEAVER);
            }
            24 => {
                moderate(&server, "ban", &people[CHEAT].id).await;
                model.members.remove(&CHEAT);
            }
            _ => {}
        }
        assert!(!model.check(&server, &club, &format!("on day {day}")).await);
    }

    // Bo's last attempt runs into April, and holds March open.
    go_to(midnight(32) - MINUTE);
    let (_, mut last) = server.begin_daily(&people[BO]).await;
    // Once February has been closed again, the server has also considered March.
    server.database.execute("UPDATE clubs SET open_month = '2027-02'").await;
    server.advance(20 * MINUTE);
    server.eventually("SELECT count(*) FROM seasons").await;
    club.join(&server, &people[OUTSIDER]).await;
    server.clear_daily(&people[ADA], 20_000).await;
    assert!(!model.check(&server, &club, "while an attempt runs").await);
    last.solve().await;
    let ms = Some(20 * MINUTE + 23_000);
    model.attempts.push(Attempt { player: BO, day: 31, ms, game: last.game_id() });
    wait_until("March to close", async || {
        server.advance(MINUTE);
        server.read(&club.path("/league?month=2027-03"), None).await["closed"] == true
    })
    .await;
    model.check(&server, &club, "once closed").await;
    let april = server.read(&club.path("/league"), None).await;
    assert_eq!(lines(&april["entries"], &["name", "points"]), ["Ada 8"]);

    club.remove(&server, &people[BO], &people[BO]).await;
    model.check(&server, &club, "after Bo has left").await;
    model.remove_a_clear_of(&server, ADA).await;
    model.check(&server, &club, "after a late removal").await;
    delete_player(&server, &people[ADA]).await;
    model.members.remove(&ADA);
    model.check(&server, &club, "after the champion's deletion").await;
    moderate(&server, "ban", &people[BO].id).await;
    model.members.remove(&BO);
    assert!(model.check(&server, &club, "after the next champion's ban").await);
}

async fn months_that_passed_unseen_close_once_on_two_servers(backend: Backend) {
    let server = TestServer::on(backend).await;
    let [ada, bo] = players(&server, ["=Ada", "Bo"]).await;
    let bot = server.post("/api/v1/players", None, json!({"name": "Bot", "bot": true})).await.json;
    let bot = Player { id: text(&bot["id"]), token: text(&bot["token"]) };
    let club = server.club(&ada, &[&bo, &bot]).await;
    server.begin_daily(&bot).await.1.tell(json!({"op": "resign"})).await;
    server.clear_daily(&ada, 30_000).await;
    server.begin_daily(&bo).await.1.tell(json!({"op": "resign"})).await;

    // Only now, as two servers that are no cluster would take each other's rooms.
    let other = Server::start(server.config.clone()).await.unwrap();
    server.advance(80 * 24 * HOUR);
    server.eventually("SELECT count(*) FROM clubs WHERE open_month = '2027-04'").await;
    other.stop().await;
    assert_eq!(server.database.number("SELECT count(*) FROM seasons").await, 9);
    let champions = server.read(&club.path("/champions"), Some(&bo)).await["champions"].take();
    assert_eq!(lines(&champions, &["month", "level", "name"]), ["2027-01 beginner =Ada"]);

    let january = club.path("/league?month=2027-01&limit=1");
    let page = server.read(&january, Some(&bo)).await;
    assert_eq!(
        lines(&json!([page]), &["first_month", "this_month", "total"]),
        ["2027-01 2027-04 2"]
    );
    let rest = server.read(&format!("{january}&cursor={}", text(&page["next"])), Some(&bo)).await;
    assert_eq!((&rest["entries"], &rest["next"]), (&json!([page["own"]]), &json!(null)));
    let file = server.get(&format!("/api/v1/{january}&format=csv&all=true"), Some(&bo)).await.text;
    let rows = [format!("1,'=Ada,8,1,1,1,30000,{}", ada.id), format!("2,Bo,2,1,0,0,,{}", bo.id)];
    assert_eq!(Vec::from_iter(file.lines().skip(1)), rows);
}
