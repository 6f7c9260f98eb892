//! Imports point one way, and shared code names no mode or policy.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it.
const LAYERS: [&str; 11] = [
    "base", "delivery", "room", "store", "cluster", "runtime", "services", "config", "http",
    "server", "cli",
];
/// From this layer on, code serves particular routes and commands, which may be about one mode.
const FIRST_SPECIFIC_LAYER: &str = "services";

struct Source {
    /// From the crate's `src`, with `/` between its parts.
    path: String,
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let code: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        Self { path: path.to_owned(), code: code.join("\n") }
    }

    fn modules(&self) -> Vec<&str> {
        self.path.trim_end_matches(".rs").split('/').filter(|&part| part != "mod").collect()
    }

    /// The first name after each `prefix`, or the first of each item in braces there.
    fn names_after(&self, prefix: &str) -> Vec<&str> {
        let is_name = |c: char| c.is_alphanumeric() || c == '_';
        let mut names = Vec::new();
        for (at, _) in
            self.code.match_indices(prefix).filter(|&(at, _)| !self.code[..at].ends_with(is_name))
        {
            let rest = &self.code[at + prefix.len()..];
            let items = match rest.strip_prefix('{') {
                Some(list) => list.split(';').next().unwrap().split(',').collect(),
                None => vec![rest],
            };
            let first_names =
                items.into_iter().filter_map(|item| item.trim().split(|c| !is_name(c)).next());
            names.extend(first_names.filter(|name| !name.is_empty()));
        }
        names
    }
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn sources(package: &str) -> Vec<Source> {
    let root = workspace().join(package).join("src");
    let (mut pending, mut sources): (Vec<PathBuf>, Vec<Source>) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            sources.push(Source::new(&name, &fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(sources.len() > 20, "{} has too few files", root.display());
    sources
}

fn rank(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|&name| name == layer)
}

fn wrong_imports(source: &Source) -> Vec<String> {
    let modules = source.modules();
    let Some(own) = rank(modules[0]) else {
        let is_root = matches!(modules[0], "lib" | "main");
        return Vec::from_iter((!is_root).then(|| format!("{} is in no layer", source.path)));
    };
    let mut names = source.names_after("crate::");
    let up_to_root = source.names_after(&"super::".repeat(modules.len()));
    names.extend(up_to_root.into_iter().filter(|name| rank(name).is_some()));
    names.retain(|name| rank(name).is_none_or(|rank| rank > own));
    names.iter().map(|name| format!("{} imports {name}", source.path)).collect()
}

/// The modes and policies that `source` names, in lower case, other than its own.
fn named_modes(source: &Source) -> Vec<String> {
    let names = ["Mode::", "RoomKind::", "AnyRules::", "modes::", "policies::"]
        .map(|it| source.names_after(it));
    let general = ["self", "new", "of", "AnyRules", "RoomKindName", "Plan", "Series"];
    let names = names.into_iter().flatten().filter(|name| !general.contains(name));
    names
        .map(str::to_lowercase)
        .filter(|name| source.modules().get(1) != Some(&name.as_str()))
        .collect()
}

#[test]
fn each_layer_of_the_server_imports_only_those_before_it() {
    let wrong: Vec<_> = sources("server").iter().flat_map(wrong_imports).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_game_crate_depends_on_no_runtime_database_or_server() {
    let manifest = fs::read_to_string(workspace().join("game/Cargo.toml")).unwrap();
    for name in ["tokio", "sqlx", "axum", "hyper", "futures", "getrandom", "async-nats"] {
        assert!(!manifest.contains(name), "game depends on {name}");
    }
}

#[test]
fn shared_code_names_no_mode_or_policy_and_no_mode_names_another() {
    let is_shared = |source: &Source| {
        let is_test = source.path.contains("simulation") || source.path.ends_with("tests.rs");
        // The store keeps the daily's own tables.
        let is_specific = source.path == "store/dailies.rs"
            || rank(source.modules()[0]) >= rank(FIRST_SPECIFIC_LAYER);
        !is_test && !is_specific
    };
    let server = sources("server").into_iter().filter(is_shared);
    // A policy chooses the mode that its rooms play.
    let game = sources("game").into_iter().filter(|source| source.modules()[0] != "policies");
    for source in server.chain(game) {
        assert_eq!(named_modes(&source), [""; 0], "in {}", source.path);
    }
}

#[test]
fn these_checks_catch_what_they_are_for() {
    for (path, code) in [
        ("room/chat.rs", "use crate::store::Store;"),
        ("store/games.rs", "use crate::{base, runtime::hub::Hub};"),
        ("base/text.rs", "fn f() { crate::Server::start(); }"),
        ("delivery/mod.rs", "use super::room::Input;"),
        ("room/bots.rs", "use super::super::http::App;"),
        ("stray.rs", ""),
    ] {
        assert!(!wrong_imports(&Source::new(path, code)).is_empty(), "{path}: {code}");
    }
    assert!(wrong_imports(&Source::new("store/log.rs", "use crate::base::limits;")).is_empty());
    assert_eq!(named_modes(&Source::new("decide.rs", "mode == Mode::Race")), ["race"]);
    assert_eq!(
        named_modes(&Source::new("modes/race/game.rs", "Mode::Race; crate::modes::coop::x")),
        ["coop"]
    );
}
