use super::*;

/// `caught` and `passed` have `|` between their texts.
#[track_caller]
fn check(blocked: &str, allowed: &str, caught: &str, passed: &str) {
    let (blocked, allowed) = (read_list(blocked).unwrap(), read_list(allowed).unwrap());
    let words = BlockedWords::new(&WordLists { blocked, allowed });
    caught.split('|').for_each(|text| assert!(words.are_in(text), "{text:?} passed"));
    passed.split('|').for_each(|text| assert!(!words.are_in(text), "{text:?} was caught"));
}

#[test]
fn a_word_is_caught_in_any_case_width_or_dress() {
    check(
        "Ass, scheiße",
        "",
        "ass|ASS!|you aSs|ＡＳＳ|𝐚𝐬𝐬|ⓐⓢⓢ|a\u{200B}ss|a s s|A.S.S.|xX_ass_Xx|BigAss|ass99|你是ass吧|SCHEISSE",
        "hello",
    );
}

#[test]
fn innocent_words_that_hold_one_pass() {
    check(
        "ass, hell, penis, shit, ano, 88",
        "",
        "hell's bells|player88",
        "class|Assassin|BASS|Cassandra|hello|Michelle|he'll|the pen is mine|it's hit|año|an\u{303}o|1988",
    );
}

#[test]
fn a_star_lets_the_word_go_on() {
    check("damn*, *hole, ＊crap＊", "scrap", "Damned|porthole|bullcrappy", "goddamn|holes|scrap");
}

#[test]
fn a_phrase_matches_however_it_is_joined_and_its_words_pass_alone() {
    check("go away\nfoo", "", "Go  away|go-away|GoAway|goaway", "go|away|go far away|ago away");
}

#[test]
fn symbols_in_an_entry_are_not_dropped() {
    check("a$$, f*ck, s***, 🖕, ❤️", "", "A$$|f*ck|oh s***|ok🖕🏽|❤", "a|a$|fck|safe|s|ok");
}

#[test]
fn chinese_is_caught_with_no_spaces_and_not_across_a_comma() {
    check("笨蛋", "", "你这个笨蛋啊|笨 蛋|笨·蛋|Tom笨蛋", "我真笨，蛋都煎糊了|笨|鸡蛋");
}

#[test]
fn one_chinese_character_must_stand_alone_unless_it_has_stars() {
    check("操", "", "操|操！|操操操|哎 操", "操作|体操|去操场");
    check("*操*", "操作 体操", "我操|操作，我操", "这个操作|体操");
}

#[test]
fn an_allowed_word_excuses_what_it_overlaps_and_nothing_else() {
    check("口交，他妈的", "路口，他妈", "口交|路口，口交|他妈的", "路口交通|他妈来了");
}

#[test]
fn a_list_is_read_however_it_is_separated_and_reads_back_the_same() {
    for typed in [
        "darn\nheck\ngo away\n笨蛋\n傻瓜",
        "\u{FEFF}Darn \r\n\r\nHECK\r\n go   away\r\n笨蛋 傻瓜\r\ndarn\r\n",
        "darn, heck; go away,,笨蛋、傻瓜。",
        "ｄａｒｎ，ｈｅｃｋ；“go away”，笨蛋　傻瓜",
        "darn\theck|go away/笨蛋/傻瓜",
        r#"["darn", "heck", 'go away', "笨蛋", "傻瓜"]"#,
        "# Our list\n- darn\n* heck\n• go away\n1. 笨蛋\n2、傻瓜",
    ] {
        let list = read_list(typed).unwrap();
        assert_eq!(list, ["darn", "heck", "\"go away\"", "笨蛋", "傻瓜"], "{typed:?}");
        assert_eq!(read_list(&list.join("\n")).unwrap(), list);
    }
    assert!(read_list(" \n,\n").unwrap().is_empty());
}

#[test]
fn a_list_that_could_be_misread_is_refused_with_the_cause() {
    let many = (0..2_001).map(|n| format!("w{n},")).collect::<String>();
    for (typed, cause) in [
        ("darn heck drat", "several words or one phrase"),
        ("darn\nheck drat rats fudge shoot", "several words or one phrase"),
        (r#""darn" "heck""#, "several words or one phrase"),
        ("darn, *", "no letters"),
        ("da\0rn", "U+0000"),
        (&"a".repeat(61), "at most 60 characters"),
        (&many, "at most 2000 entries"),
    ] {
        let message = read_list(typed).unwrap_err().message;
        assert!(message.contains(cause), "{typed:?}: {message}");
    }
}
