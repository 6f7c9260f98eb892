//! Messages for Discord and Slack, in which what players wrote stays plain text.

use minefield_game::Millis;
use minefield_protocol::{Level, Mode, WebhookLanguage};
use serde_json::{Value, json};

use super::message::{Message, Winner};

/// Discord takes 2,000 characters and a Slack block 3,000. The rest is left for the link.
const TEXT_UNITS: usize = 1_600;
const LINK_BYTES: usize = 350;
/// Discord's flag for a message whose link gets no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// Of each table. A channel is for talking, and the link has the rest.
const TABLE_ROWS: usize = 5;
const NAMED_TEAMMATES: usize = 4;

/// A message, and where it is going.
pub struct Chat<'a> {
    pub message: &'a Message,
    pub language: WebhookLanguage,
    pub is_for_club: bool,
    pub link: Option<&'a str>,
}

impl Chat<'_> {
    pub fn discord(&self) -> Value {
        let mut content = fitted(self.lines(&|name| without_markdown(&defused(name))));
        content.extend(self.short_link().map(|link| format!("\n<{link}>")));
        json!({"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})
    }

    pub fn slack(&self) -> Value {
        let text = fitted(self.lines(&defused));
        let plain = json!({"type": "plain_text", "text": text, "emoji": false});
        let mut blocks = vec![json!({"type": "section", "text": plain})];
        blocks.extend(self.short_link().map(|link| {
            let label = self.pick("Open in Minefield", "在 Minefield 中打开");
            let text = format!("<{}|{label}>", link.replace('&', "&amp;").replace('|', "%7C"));
            json!({"type": "context", "elements": [{"type": "mrkdwn", "text": text, "verbatim": true}]})
        }));
        // Beside blocks, `text` shows only in notifications.
        json!({"text": text.lines().next(), "blocks": blocks, "unfurl_links": false, "unfurl_media": false})
    }

    fn short_link(&self) -> Option<&str> {
        self.link.filter(|link| link.len() <= LINK_BYTES)
    }

    fn pick<T>(&self, english: T, chinese: T) -> T {
        match self.language {
            WebhookLanguage::En => english,
            WebhookLanguage::Zh => chinese,
        }
    }

    /// Everything that a player or a host wrote goes through `quote`.
    fn lines(&self, quote: &dyn Fn(&str) -> String) -> Vec<String> {
        match self.message {
            Message::Test {} => {
                let english = "👋 This is a test from Minefield. The webhook works.";
                vec![
                    self.pick(english, "👋 这是来自 Minefield 的测试消息，Webhook 工作正常。")
                        .into(),
                ]
            }
            Message::DailyCleared(winner) => {
                let (name, date, level) =
                    (quote(&winner.name), winner.date, self.level(winner.level));
                let time = self.time(winner.time_ms, winner.suspect);
                vec![self.pick(
                    format!("✅ {name} cleared the {level} daily of {date} in {time}."),
                    format!("✅ {name} 完成了 {date} 的{level}每日挑战，用时 {time}。"),
                )]
            }
            Message::DailyTable { date, levels } => {
                let mut lines = vec![self.pick(
                    format!("📅 The fastest on the daily of {date}"),
                    format!("📅 {date} 每日挑战排行"),
                )];
                for table in levels {
                    lines.push(format!("\n{}", self.level(table.level)));
                    lines.extend(table.entries.iter().take(TABLE_ROWS).map(|entry| {
                        let time = self.time(entry.time_ms, entry.suspect);
                        format!("{} · {} · {time}", entry.rank, quote(&entry.name))
                    }));
                }
                lines
            }
            Message::Record(winner) => vec![self.record(winner, quote)],
            Message::TournamentStarted { name, rounds, .. } => {
                let (name, english_rounds) = (quote(name), counted(*rounds, "round"));
                vec![self.pick(
                    format!("🏁 The tournament “{name}” has begun. It has {english_rounds}."),
                    format!("🏁 锦标赛“{name}”已开始，共 {rounds} 轮。"),
                )]
            }
            Message::TournamentEnded { name, standings, .. } => {
                let name = quote(name);
                let heading = self.pick(
                    format!("🏆 The tournament “{name}” is over."),
                    format!("🏆 锦标赛“{name}”已结束。"),
                );
                let rows = standings.iter().take(TABLE_ROWS).map(|it| {
                    format!("{} · {} · {}", it.place, quote(&it.name), self.points(it.points))
                });
                std::iter::once(heading).chain(rows).collect()
            }
            Message::Champion { club, month, level, name, points, .. } => {
                let (name, club) = (quote(name), quote(&club.name));
                let (level, points) = (self.level(*level), self.points(*points));
                vec![self.pick(
                    format!(
                        "👑 {name} is the {level} champion of {club} for {month}, with {points}."
                    ),
                    format!("👑 {name} 以 {points}获得 {club} {month} 赛季的{level}冠军。"),
                )]
            }
        }
    }

    fn record(&self, winner: &Winner, quote: &dyn Fn(&str) -> String) -> String {
        let named = winner.players.iter().take(NAMED_TEAMMATES).map(|player| quote(&player.name));
        let mut names = Vec::from_iter(named).join(self.pick(", ", "、"));
        let more = winner.players.len().saturating_sub(NAMED_TEAMMATES);
        if more > 0 {
            names += &self.pick(format!(" and {more} more"), format!(" 及另外 {more} 人"));
        }
        let kind = match (winner.mode, winner.players.len(), winner.no_guess) {
            (Mode::Pairs, ..) => self.pick("Pairs", "翻牌配对"),
            (_, 1, false) => self.pick("solo", "单人"),
            (_, 1, true) => self.pick("solo, no-guess", "单人无猜"),
            (_, _, false) => self.pick("team", "团队"),
            (_, _, true) => self.pick("team, no-guess", "团队无猜"),
        };
        let place = match self.is_for_club {
            true => self.pick("club", "俱乐部"),
            false => self.pick("server", "服务器"),
        };
        let (level, time) = (self.level(winner.level), self.time(winner.time_ms, false));
        self.pick(
            format!("⚡ {names} set a {place} record on {level} ({kind}): {time}."),
            format!("⚡ {names} 刷新了{place}纪录（{level}，{kind}）：{time}。"),
        )
    }

    fn level(&self, level: Level) -> &'static str {
        match level {
            Level::Beginner => self.pick("Beginner", "初级"),
            Level::Intermediate => self.pick("Intermediate", "中级"),
            Level::Expert => self.pick("Expert", "高级"),
        }
    }

    fn time(&self, ms: Millis, is_suspect: bool) -> String {
        let doubt = if is_suspect { self.pick(" (suspect)", "（可疑）") } else { "" };
        format!("{}.{:03} {}{doubt}", ms / 1_000, ms % 1_000, self.pick("s", "秒"))
    }

    fn points(&self, points: u32) -> String {
        self.pick(counted(points as usize, "point"), format!("{points} 分"))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As many whole lines as fit, counted in UTF-16, which is never fewer than their characters.
fn fitted(lines: Vec<String>) -> String {
    let mut units = 0;
    let fits = |line: &String| {
        units += line.encode_utf16().count() + 1;
        units <= TEXT_UNITS
    };
    Vec::from_iter(lines.into_iter().take_while(fits)).join("\n")
}

/// Swaps what makes a mention or a link for characters that only look the same. No escape will do,
/// since both services find links in plain text.
fn defused(text: &str) -> String {
    let following = text.chars().skip(1).map(Some).chain([None]);
    let swap = |(c, next): (char, Option<char>)| match c {
        '@' => '＠',
        '<' => '‹',
        '>' => '›',
        '&' => '＆',
        '.' if next.is_some_and(|next| next != ' ') => '․',
        ':' if next.is_some_and(|next| next != ' ') => '꞉',
        _ => c,
    };
    text.chars().zip(following).map(swap).collect()
}

fn without_markdown(text: &str) -> String {
    let escaped = |c: char| "\\*_~`|[]()#".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}
