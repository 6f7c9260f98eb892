//! A replay file as a game of our own: the log that one player alone in a co-op room would have
//! written. So whatever reads a finished game reads this one too.

use minefield_engine::formats::{self, ReplayFile};
use minefield_engine::{Op, Stats, Status};
use minefield_protocol::{
    GameId, GameResult, ImportedGame, PlayerId, ReplayFormat, ReplaySource, Seq,
};

use crate::Millis;
use crate::layouts::Layouts;
use crate::log::stored::Mines;
use crate::log::{LogEntry, LogEvent, Moved, Start};
use crate::segment::Segment;
use crate::setup::RoomSetup;

/// The line for `file` in its owner's list.
pub fn summary(file: &ReplayFile, game: GameId, now: Millis) -> ImportedGame {
    let (player, program) = (file.player.clone(), file.program.clone());
    ImportedGame {
        game,
        source: ReplaySource { format: wire_format(file.format), player, program },
        rows: file.layout.size().rows(),
        cols: file.layout.size().cols(),
        mines: file.layout.mine_count() as u16,
        bbbv: Stats::of(&file.layout).bbbv,
        result: match file.status {
            Status::Won => GameResult::Won,
            Status::Lost => GameResult::Lost,
            Status::Playing => GameResult::Aborted,
        },
        time_ms: file.time_ms().into(),
        imported_at_ms: now,
    }
}

/// The log of `file`, as if `owner` had just finished playing it in a room with `setup`, which must
/// give the file's layout.
pub fn segment(
    file: &ReplayFile,
    game: GameId,
    mut setup: RoomSetup,
    owner: PlayerId,
    now: Millis,
) -> Segment {
    let seat = setup.sit(owner);

    // The other program kept the first click safe, so the review mustn't call it a guess.
    let safe_start = file.safe_start();
    let layouts = Layouts::given(&Mines::new(file.layout.clone()), safe_start);
    let (at_start, mut at_first_reveal) =
        if safe_start.is_some() { (None, Some(layouts)) } else { (Some(layouts), None) };
    let start = Start {
        game,
        seats: vec![seat],
        teams: Vec::new(),
        orders_resignations: false,
        last_opener: None,
        layouts: at_start,
    };

    let began_at = now - Millis::from(file.time_ms());
    let entry = |ms: u32, event| LogEntry { at: began_at + Millis::from(ms), event };
    let mut entries =
        vec![entry(0, LogEvent::segment(setup)), entry(0, LogEvent::Started(Box::new(start)))];
    for &(ms, step) in &file.moves {
        if let Some(layouts) = at_first_reveal.take_if(|_| step.op == Op::Reveal) {
            entries.push(entry(ms, LogEvent::MinesPlaced(Box::new(layouts))));
        }
        let moved = Moved { seat, op: step.op, r: step.pos.r, c: step.pos.c, id: None };
        entries.push(entry(ms, LogEvent::Moved(moved)));
    }
    let aborted = file.status == Status::Playing;
    entries.push(entry(file.time_ms(), LogEvent::Ended { aborted }));
    Segment { first_seq: Seq(1), entries }
}

pub fn wire_format(format: formats::ReplayFormat) -> ReplayFormat {
    match format {
        formats::ReplayFormat::Avf => ReplayFormat::Avf,
        formats::ReplayFormat::Evf => ReplayFormat::Evf,
        formats::ReplayFormat::Mvf => ReplayFormat::Mvf,
        formats::ReplayFormat::Rawvf => ReplayFormat::Rawvf,
        formats::ReplayFormat::Rmv => ReplayFormat::Rmv,
    }
}
