//! A club of 1,000 with a year of dailies, which `club.sql` fills.

use std::time::Duration;

use anyhow::{Context, ensure};
use minefield_protocol::{ClubInvite, NewPlayer};
use serde_json::{Value, json};

use super::{Server, summary};

const MEMBERS: usize = 1_000;
const TOURNAMENTS: usize = 52;
/// For the club's page and its league, at the median.
const TARGET: Duration = Duration::from_millis(20);

/// The callers are its first members, and have planned a tournament for every week.
pub async fn make(server: &Server, callers: &[NewPlayer]) -> anyhow::Result<ClubInvite> {
    let post = async |path: &str, caller: &NewPlayer, body: Value| {
        let request = server.http.post(format!("{}/{path}", server.api)).bearer_auth(&caller.token);
        request.json(&body).send().await?.error_for_status()
    };
    let club: ClubInvite =
        post("clubs", &callers[0], json!({"name": "Club"})).await?.json().await?;
    for caller in callers {
        post(&format!("clubs/{}/members", club.id), caller, json!({"invite": club.invite})).await?;
    }
    for caller in &callers[..TOURNAMENTS] {
        let settings = json!({"mode": "race", "tournament": {"rounds": [{}, {}, {}]}});
        post(&format!("clubs/{}/rooms", club.id), caller, json!({"settings": settings})).await?;
    }
    Ok(club)
}

pub async fn measure(
    server: &Server,
    ClubInvite { id, .. }: &ClubInvite,
    callers: &[NewPlayer],
) -> anyhow::Result<()> {
    let last_month = wait_for_champions(server, &format!("clubs/{id}"), &callers[0]).await?;
    println!("\nA club of {MEMBERS} with a year of dailies");
    // Each with a field of its reply, and the least that this must count.
    let club = [
        ("its page", format!("clubs/{id}"), "members", MEMBERS),
        ("this month's league", format!("clubs/{id}/league"), "total", MEMBERS),
        ("last month's league", format!("clubs/{id}/league?month={last_month}"), "total", MEMBERS),
        ("its champions", format!("clubs/{id}/champions"), "champions", 11),
        ("its tournaments", format!("clubs/{id}/tournaments"), "tournaments", 20),
    ];
    let boards = [
        ("daily leaderboard", format!("daily/today/leaderboard?club={id}"), "total", MEMBERS),
        ("solo leaderboard", format!("leaderboards/solo?club={id}"), "total", MEMBERS),
        ("team leaderboard", format!("leaderboards/teams?club={id}"), "total", 1),
    ];
    let has_target = club.iter().map(|read| (read, true));
    for ((what, path, field, least), has_target) in has_target.chain(boards.iter().zip([false; 3]))
    {
        let mut times = Vec::new();
        for caller in callers {
            let (reply, time) = server.get(path, Some(&caller.token)).await?;
            let listed = reply[field].as_array().map(|items| items.len() as u64);
            let count = listed.or(reply[field].as_u64()).context("no count")?;
            ensure!(count >= *least as u64, "{path} has {count} for {field}");
            times.push(time);
        }
        let is_slow = times.iter().filter(|&&time| time >= TARGET).count() * 2 >= times.len();
        let note = if has_target && is_slow { format!(", OVER {TARGET:?}") } else { String::new() };
        println!("  {what:<20} {}{note}", summary(times));
    }
    Ok(())
}

/// The server closes the year's months as it starts. Gives the last of them.
async fn wait_for_champions(
    server: &Server,
    club: &str,
    caller: &NewPlayer,
) -> anyhow::Result<String> {
    let read = async |path: &str| server.get(&format!("{club}/{path}"), Some(&caller.token)).await;
    let this_month = read("league").await?.0["month"].take();
    let first_day: jiff::civil::Date =
        format!("{}-01", this_month.as_str().context("no month")?).parse()?;
    let last_month = first_day.yesterday()?.strftime("%Y-%m").to_string();
    for _ in 0..600 {
        if read("champions").await?.0["champions"][0]["month"] == last_month {
            return Ok(last_month);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    anyhow::bail!("the server hasn't closed {last_month}")
}
