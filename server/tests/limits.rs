//! The docs give the limits that the code has.
//!
//! A comment on a line of the docs names the constants behind that line's figures, in order, as in
//! `| A frame | 4 KiB <!-- FRAME_BYTES --> |`. `_` stands for a figure that isn't a constant.
//! Every line of `docs/limits.md` that has a figure needs such a comment.

use std::fs;
use std::path::Path;

/// Constants that tune the server or size a page's lists, and that no host or client has to know.
const INTERNAL: &str = "
    ROOM_INBOX HELD_DELIVERIES ROOM_SLICE LARGE_ROOM_CELLS QUICK_LOAD_BYTES QUICK_LAYOUT_CELLS
    QUICK_TWINS RESULT_GRADING_WORK PREVIEW_WAIT LEARNERS DAY_MS
    COMMIT_BATCH COMMIT_PACE COMMIT_PACE_AN_ENTRY SLOWEST_COMMIT_PACE BUSY_WRITER
    FLUSHER_SLICE CROWD_SOCKETS PACE_A_SPECTATOR SMALL_ROOM_SOCKETS LISTING_PACE_MS LISTING_LIFE_MS
    QUOTED_NAMES NAMED_REPORTERS PROFILE_DAYS
    TOKEN_USE_MS SIGN_OUT_OVERLAP_MS PLAYER_CHANGES_KEPT SWEPT_ROWS
    SEASON_CHECK_MS LOSS_CHECK_MS LOSSES_JUDGED_AT_ONCE FEED_PAGE FEED_PACE FEED_POLL_MS
    LOOKUP_WAIT WEBHOOK_LOOKUPS FAILING_PACE_MS DISPATCH_PACE
    LEASE_RENEWAL CENSUS_WAIT LINK_BEAT LINK_MESSAGE_BYTES";

/// `integrations.md` and `scaling.md` give these, with no comment to check them by.
const UNCHECKED: &str = "RETRIES_MS LEASE LINK_SILENCE";

/// Every constant in these files must be documented or listed above.
const LIMITS: &str = "server/src/base/limits.rs game/src/limits.rs";

/// Where else a comment's constant may be. Of two with one name, the earlier counts.
const OTHER_SOURCES: &str = "
    server/src/base/codes.rs server/src/base/rate_limits/budget.rs
    server/src/http/listener/descriptors.rs server/src/store/postgres.rs
    game/src/modes/coop/mod.rs game/src/modes/daily/mod.rs game/src/modes/hunt/mod.rs
    game/src/modes/pairs/mod.rs game/src/modes/race/mod.rs game/src/policies/tournament/plan.rs
    game/src/ranking/solo.rs game/src/replay/mistakes.rs engine/src/grid.rs
    engine/src/formats/mod.rs engine/src/formats/pointer.rs engine/src/formats/replay/mod.rs";

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The text of all the files in a list.
fn read(paths: &str) -> String {
    let read_one = |path| fs::read_to_string(workspace().join(path)).expect(path);
    paths.split_whitespace().map(read_one).collect()
}

fn pages() -> Vec<String> {
    let entries = fs::read_dir(workspace().join("docs")).unwrap();
    let paths = entries.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    paths.filter(|path| path.ends_with(".md")).collect()
}

/// In milliseconds or bytes.
fn unit(word: &str) -> Option<u64> {
    Some(match word {
        "ms" | "millis" => 1,
        "s" | "secs" | "second" | "seconds" => 1_000,
        "minute" | "minutes" => 60_000,
        "hour" | "hours" => 3_600_000,
        "day" | "days" => 86_400_000,
        "KiB" => 1 << 10,
        "MiB" => 1 << 20,
        "GB" => 1_000_000_000,
        _ => return None,
    })
}

/// "30 a second, burst 60" has three figures: 30, 1,000 ms and 60.
fn figures(text: &str) -> Vec<u64> {
    let text = text.replace([',', '*'], "");
    let words: Vec<_> =
        text.split(' ').map(|word| word.trim_end_matches(['.', ';', ':'])).collect();
    let figure = |(at, &word): (usize, &&str)| {
        let unit = words.get(at + 1).and_then(|next| unit(next));
        match word {
            "a" | "an" => unit,
            _ => Some((word.parse::<f64>().ok()? * unit.unwrap_or(1) as f64).round() as u64),
        }
    };
    words.iter().enumerate().filter_map(figure).collect()
}

/// What stands after a constant's `=`.
fn definition<'a>(code: &'a str, name: &str) -> &'a str {
    let found = code.split_once(&format!("const {name}:"));
    let (_, rest) = found.unwrap_or_else(|| panic!("no file listed in this test defines {name}"));
    rest.split_once(" =").unwrap().1.split(';').next().unwrap()
}

/// The figures of a Rust expression or a comment's word, in the order in which the docs give them.
fn evaluate(code: &str, expression: &str) -> Vec<u64> {
    let expression = expression.trim();
    let one = |part: &str| evaluate(code, part)[0];
    // What follows the label of a `Rate` or a `TextLimit`.
    let fields = || expression.rsplit('"').next().unwrap().split([',', ':', ')', '}']);
    let numbers = || fields().filter_map(|field| field.trim().replace('_', "").parse().ok());

    if let Some(rest) = expression.strip_prefix("Rate::per_") {
        let mut figures: Vec<u64> = numbers().collect();
        figures.insert(1, one(rest.split('(').next().unwrap()));
        figures
    } else if expression.starts_with("TextLimit") {
        numbers().collect()
    } else if let Some(rest) = expression.strip_prefix("Duration::from_") {
        evaluate(code, &rest.replace('(', "*").replace(')', ""))
    } else if let Some(act) = expression.strip_prefix("Budget::") {
        let mut arms = code.split_once("fn stored_bytes").unwrap().1.lines();
        let arm = arms.find(|arm| arm.contains(&format!("Self::{act} "))).expect(expression);
        vec![one(arm.split_once("=>").unwrap().1.trim_end_matches(','))]
    } else if let Some((least, most)) = expression.split_once("..=") {
        vec![one(least), one(most)]
    } else if let Some((number, shift)) = expression.split_once("<<") {
        vec![one(number) << one(shift)]
    } else if expression.contains('*') {
        vec![expression.split('*').map(one).product()]
    } else if let Some(number) = unit(expression).or(expression.replace('_', "").parse().ok()) {
        vec![number]
    } else {
        evaluate(code, definition(code, expression))
    }
}

/// A line's text, and the words of its comment.
fn split_comment(line: &str) -> (&str, Vec<&str>) {
    let (text, rest) = line.split_once("<!--").unwrap_or((line, ""));
    (text, rest.split("-->").next().unwrap().split_whitespace().collect())
}

#[test]
fn each_figure_in_the_docs_is_the_value_of_its_constant() {
    let (code, mut wrong) = (read(LIMITS) + &read(OTHER_SOURCES), Vec::new());
    for page in pages() {
        for (number, line) in (1..).zip(read(&page).lines()) {
            let (text, names) = split_comment(line);
            if names.is_empty() && page != "docs/limits.md" {
                continue;
            }
            let (written, mut coded) = (figures(text), Vec::new());
            for &name in &names {
                match name {
                    "_" => coded.push(written.get(coded.len()).copied().unwrap_or_default()),
                    _ => coded.extend(evaluate(&code, name)),
                }
            }
            if written != coded {
                wrong.push(format!("{page}:{number}: {written:?}, but {names:?} is {coded:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "times are in milliseconds:\n{}", wrong.join("\n"));
}

#[test]
fn each_limit_is_documented_or_named_as_internal() {
    let docs = read(&pages().join(" "));
    let comments = docs.lines().flat_map(|line| split_comment(line).1);
    let documented: Vec<_> = comments.flat_map(|word| word.split('*')).collect();
    let excused: Vec<_> = INTERNAL.split_whitespace().chain(UNCHECKED.split_whitespace()).collect();

    let code = read(LIMITS);
    let declared = code.lines().filter_map(|line| line.strip_prefix("pub const "));
    let limits: Vec<_> = declared.filter_map(|rest| rest.split(':').next()).collect();
    for name in &limits {
        let is_in_one = documented.contains(name) != excused.contains(name);
        assert!(is_in_one, "either put {name} in docs/limits.md, or list it in this file");
    }
    for name in &excused {
        assert!(limits.contains(name), "{name} is gone: take it off the list in this file");
    }
}

#[test]
fn the_figures_that_follow_from_the_limits_are_right() {
    let code = read(LIMITS) + &read(OTHER_SOURCES);
    let page = read("docs/limits.md").replace(',', "");
    let value = |name| evaluate(&code, name)[0];
    let check = |text: String| assert!(page.contains(&text), "docs/limits.md should say: {text}");

    let letters = definition(&code, "ALPHABET").split('"').nth(1).unwrap().len() as u64;
    let codes = letters.pow(value("LENGTH") as u32);
    check(format!("out of {letters} so there are {} million", codes / 1_000_000));
    for (limit, step) in [("WRONG_CODES_OF_ADDRESS", 10_000), ("ALL_WRONG_CODES", 100)] {
        let tries = value(limit) * value("ROOM_CODE_MS") / value("WRONG_CODE_COUNTS_MS");
        check(format!("| {tries} | 1 in {} ", codes / tries / step * step));
    }

    // Each guesser in turn takes its share of what the others have left.
    let mut left = value("ALL_WRONG_CODES");
    let share = left / value("WRONG_CODES_OF_ADDRESS");
    let mut guessers = 0;
    while left > 0 {
        left -= left.div_ceil(share);
        guessers += 1;
        if [10, 100].contains(&guessers) {
            check(format!("| {guessers} | {} ", left.div_ceil(share)));
        }
    }
    check(format!("| {guessers} | None"));

    let [daily, _, burst] = evaluate(&code, "STORAGE_RATE")[..] else { unreachable!() };
    let [first, later] = [burst + daily, daily].map(|bytes| bytes / value("GB"));
    check(format!("about {first} GB on its first day and {later} GB on each day after"));
}
