//! The bodies against what the two services document: Discord's "Execute Webhook" reference, and
//! the types in Slack's own SDK for incoming webhooks and Block Kit.

use serde_json::{Value, json};

use super::{Place, Receiver, SITE, start};
use crate::harness::{Backend, Player, TestServer};

fn has_only(object: &Value, known: &str) {
    for key in object.as_object().unwrap().keys() {
        assert!(known.split(' ').any(|it| it == key), "{key} isn't documented: {object}");
    }
}

fn text_of(text: &Value, most: usize) -> &str {
    let text = text.as_str().unwrap();
    assert!((1..=most).contains(&text.encode_utf16().count()), "the length of {text:?}");
    text
}

/// Gives the content.
fn check_discord(body: &Value) -> &str {
    has_only(body, "content username avatar_url tts embeds allowed_mentions flags");
    assert_eq!(body["allowed_mentions"], json!({"parse": []}));
    // A webhook may set SUPPRESS_EMBEDS, and two flags that would silence or refuse this content.
    assert_eq!(body["flags"], 4);
    text_of(&body["content"], 2_000)
}

fn check_slack_text(object: &Value) -> &str {
    let option = match object["type"].as_str().unwrap() {
        "plain_text" => "emoji",
        "mrkdwn" => "verbatim",
        other => panic!("there is no text of type {other}"),
    };
    has_only(object, &format!("type text {option}"));
    assert!(object[option].is_boolean());
    text_of(&object["text"], 3_000)
}

/// Gives every text in it.
fn check_slack(body: &Value) -> String {
    has_only(body, "text blocks attachments unfurl_links unfurl_media");
    let mut texts = vec![text_of(&body["text"], 3_000)];
    let blocks = body["blocks"].as_array().unwrap();
    assert!((1..=50).contains(&blocks.len()));
    for block in blocks {
        match block["type"].as_str().unwrap() {
            "section" => {
                has_only(block, "type block_id text fields accessory");
                assert_eq!(block["text"]["type"], "plain_text");
                texts.push(check_slack_text(&block["text"]));
            }
            "context" => {
                has_only(block, "type block_id elements");
                let elements = block["elements"].as_array().unwrap();
                assert!((1..=10).contains(&elements.len()));
                texts.extend(elements.iter().map(check_slack_text));
            }
            other => panic!("nothing checks a block of type {other}"),
        }
    }
    texts.join("\n")
}

/// Has one of every event happen in a club of players with these names, where `title` names the
/// club and its tournament. Gives the checked texts for Discord, and those for Slack.
async fn evening(names: [&str; 6], title: &str, language: &str) -> [Vec<String>; 2] {
    let (server, _) = start(Backend::Sqlite).await;
    let mut players: Vec<Player> = Vec::new();
    for name in names {
        players.push(server.player(name).await);
    }
    let club = server.club_for_hooks(title, &players).await;
    let mut receivers = [Receiver::start().await, Receiver::start().await];
    for (receiver, format) in receivers.iter().zip(["discord", "slack"]) {
        let body = json!({"url": receiver.url, "format": format, "language": language});
        let hook = server.hook(&format!("clubs/{club}"), &players[0], body).await;
        server.test_hook(&hook, &players[0]).await;
    }
    for (player, ms) in players.iter().zip((30_020..).step_by(1_000)) {
        server.clear_daily(player, ms).await;
    }
    // The day's table is at its longest when every level has been cleared.
    let sql = "INSERT INTO standings (entrant, board, score, ended_at, game)
               SELECT entrant, replace(board, 'beginner', column1), score, ended_at, game
               FROM standings CROSS JOIN (VALUES ('intermediate'), ('expert'))";
    server.database.execute(sql).await;
    win_together(&server, &players).await;
    server.run_tournament(Place::Club(&club), title, [&players[0], &players[1]]).await;
    server.until_announced().await;

    let mut texts = [Vec::new(), Vec::new()];
    // The day's table comes after the night, and the champion after the month.
    for (wait_ms, count) in [(0, 10), (super::DAY, 1), (17 * super::DAY, 1)] {
        server.advance(wait_ms);
        for _ in 0..count {
            let [discord, slack] = &mut receivers;
            texts[0].push(check_discord(&discord.next_in_time(&server).await.json).to_owned());
            texts[1].push(check_slack(&slack.next_in_time(&server).await.json));
        }
    }
    texts
}

async fn win_together(server: &TestServer, players: &[Player]) {
    let room =
        server.room(&players[0], json!({"mode": "coop", "no_guess": true, "lives": 3})).await;
    let mut clients = Vec::new();
    for player in players {
        clients.push(server.play(&room, player).await);
    }
    let (host, helpers) = clients.split_first_mut().unwrap();
    server.win(host, &mut Vec::from_iter(helpers), 20_000).await;
}

#[tokio::test]
async fn each_event_reads_as_a_sentence_with_its_link() {
    let [discord, slack] = evening(["Ada"; 6], "Friday", "en").await;
    let first_lines: Vec<_> = discord.iter().map(|text| text.lines().next().unwrap()).collect();
    assert_eq!(first_lines[1], "✅ Ada cleared the Beginner daily of 2027-01-15 in 30.020 s.");
    assert_eq!(
        first_lines[7..11],
        [
            "⚡ Ada, Ada, Ada, Ada and 2 more set a club record on Beginner (team, no-guess): 20.000 s.",
            "🏁 The tournament “Friday” has begun. It has 1 round.",
            "🏆 The tournament “Friday” is over.",
            "📅 The fastest on the daily of 2027-01-15",
        ]
    );
    assert!(discord[10].contains("\n\nBeginner\n1 · Ada · 30.020 s\n2 · Ada · 31.020 s\n"));
    assert!(discord[11].starts_with("👑 Ada is the Beginner champion of Friday for 2027-01, with"));
    for (discord, slack) in discord.iter().zip(&slack) {
        let (text, link) = discord.rsplit_once("\n<").unwrap();
        assert!(link.starts_with(SITE), "{link}");
        assert!(slack.ends_with(&format!("{text}\n<{}", link.replace('>', "|Open in Minefield>"))));
    }
}

#[tokio::test]
async fn no_name_mentions_anyone_becomes_a_link_or_outgrows_a_message() {
    // Stacked accents make the most UTF-16 of a name's bytes.
    let stacked =
        |text: &str, bytes: usize| text.to_owned() + &"\u{353}".repeat((bytes - text.len()) / 2);
    let names = [
        r"[*a*](b)_`\ Dr. 李: 🚚",
        "@everyone <@1> <#1>",
        "<!channel> &lt;!here&gt;",
        "[x](https://a.example)",
        "discord.gg/abc tel:123",
        "<https://a.example|x>",
    ];
    let names = names.map(|name| stacked(name, 200));
    let title = stacked("@here www.a.example :smile: <t:0>", 300);
    let [discord, slack] = evening(names.each_ref().map(String::as_str), &title, "zh").await;
    for text in discord.iter().chain(&slack) {
        let (text, _) = text.rsplit_once(&format!("\n<{SITE}")).unwrap();
        for piece in "@ < > & :/ .example .gg tel: :smile".split(' ') {
            assert!(!text.contains(piece), "{piece} in {text}");
        }
    }
    assert!(discord[1].starts_with(r"✅ \[\*a\*\]\(b\)\_\`\\ Dr. 李: 🚚"), "{}", discord[1]);
    assert!(slack[1].starts_with(r"✅ [*a*](b)_`\ Dr. 李: 🚚"), "{}", slack[1]);
    let rows = discord[10].lines().filter(|line| line.contains(" · ")).count();
    assert!((10..15).contains(&rows), "the table should lose its last rows, and has {rows}");
    assert!(slack[1].contains("完成了 2027-01-15 的初级每日挑战，用时 30.020 秒。"));
}

#[tokio::test]
async fn messages_keep_to_each_services_pace_and_to_the_rest_that_it_asks_for() {
    let (server, admin) = start(Backend::Sqlite).await;
    for (format, pace_ms) in [("discord", 2_000), ("slack", 1_000)] {
        let mut receiver = Receiver::start().await;
        let url = receiver.url.replace("/hook/", "/api/webhooks/1/");
        let hook = server.hook("admin", &admin, json!({"url": url, "format": format})).await;
        let mut asked = Vec::new();
        for (status, header, least_ms) in
            [(204, None, pace_ms), (429, Some(("retry-after", "6.5")), 6_500), (404, None, 0)]
        {
            receiver.answer_with(status, header);
            server
                .post(&format!("/api/v1/webhooks/{}/test", hook.id), Some(&admin), json!({}))
                .await;
            let request = receiver.next_in_time(&server).await;
            assert_eq!(request.target.ends_with("?wait=true"), format == "discord");
            asked.push((request.seconds(), least_ms));
        }
        for pair in asked.windows(2) {
            assert!(pair[1].0 - pair[0].0 >= pair[0].1 / 1_000, "{format}: {asked:?}");
        }
        server.until_hook_is(&hook, &admin, "gone").await;
    }
}
