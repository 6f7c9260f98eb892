//! A replay as a file for other programs.

use jiff::Timestamp;
use minefield_engine::formats::{About, Inexpressible, Recording, Variant, write_mbf};
use minefield_engine::{Move, Op};
use minefield_protocol::{ErrorCode, ExportFormat, FirstClick, GamePlayer, NoExport, Refusal};

use super::{Disclosure, Replay};
use crate::minesweeper::MineRules;

pub struct File {
    /// Plain ASCII, with nothing that a player chose.
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Replay {
    pub fn export(&self, format: ExportFormat) -> Result<File, Refusal> {
        const BINARY: &str = "application/octet-stream";
        if self.disclosure != Disclosure::Public {
            let message = format!("this game can't be exported yet: {}", NoExport::Secret);
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        let about = self.mine_rules().map(|rules| self.about(rules));
        let (extension, media_type, bytes) = match format {
            ExportFormat::Mbf => {
                let layout =
                    self.mine_rules().and(self.layout.as_ref().ok_or(NoExport::NothingOpened));
                ("mbf", BINARY, layout.map(write_mbf))
            }
            ExportFormat::Evf => {
                ("evf", BINARY, self.recording().and_then(|it| Ok(it.evf(&about?))))
            }
            ExportFormat::Rawvf => {
                let began = self.began_at.and_then(|ms| Timestamp::from_millisecond(ms).ok());
                let timestamp = began.unwrap_or_default().to_string();
                let text = self.recording().and_then(|it| Ok(it.rawvf(&about?, &timestamp)));
                ("rawvf", "text/plain; charset=utf-8", text.map(String::into_bytes))
            }
        };
        let bytes = bytes.map_err(|cause| {
            let message = format!("this game can't be exported as {extension}: {cause}");
            Refusal::new(ErrorCode::NotExportable, message)
        })?;
        let racer = self.seat.map(|seat| format!("-seat-{seat}")).unwrap_or_default();
        // Only the start of the id, since the whole of it opens the game.
        let name = format!("minefield-{:.8}{racer}.{extension}", self.id.to_string());
        Ok(File { name, media_type, bytes })
    }

    fn mine_rules(&self) -> Result<&MineRules, NoExport> {
        self.rules.minesweeper().ok_or(NoExport::NotMinesweeper)
    }

    pub(super) fn recording(&self) -> Result<Recording, NoExport> {
        self.mine_rules()?;
        if self.disclosure != Disclosure::Public {
            return Err(NoExport::Secret);
        }
        let (layout, began_at) =
            self.layout.as_ref().zip(self.began_at).ok_or(NoExport::NothingOpened)?;
        if self.steps.windows(2).any(|pair| pair[0].told.by != pair[1].told.by) {
            return Err(NoExport::SeveralPlayers);
        }
        // The files know no opened start, so it becomes the first click.
        let start = self.start.filter(|_| !self.opening.is_empty());
        let mut moves = Vec::from_iter(start.map(|start| (0, Move::new(Op::Reveal, start))));
        for step in &self.steps {
            // Without any penalty, which the files don't know either.
            let ms = step.told.ms.min(step.at - began_at).max(0);
            moves.push((ms as u64, step.played.ok_or(NoExport::Undone)?));
        }
        let recording = Recording::new(layout, moves).map_err(|cause| match cause {
            Inexpressible::NothingOpened => NoExport::NothingOpened,
            Inexpressible::PlayedOn => NoExport::PlayedOn,
            Inexpressible::TooLong => NoExport::TooLong,
        })?;
        Ok(recording.with_pointer(self.pointer.clone()))
    }

    fn about(&self, rules: &MineRules) -> About<'_> {
        let seat = self.seat.or(self.steps.first().map(|step| step.told.by));
        let player = self.players.iter().find(|player| seat.is_none_or(|seat| seat == player.seat));
        let is_bot = |player: &GamePlayer| player.bot.is_some();
        About {
            program: "Minefield",
            version: env!("CARGO_PKG_VERSION"),
            player: match (&self.source, player) {
                (Some(source), _) => &source.player,
                (None, Some(player)) if is_bot(player) => "Bot",
                (None, player) => player.map_or("", |player| &player.name),
            },
            variant: match rules.first_click {
                _ if rules.given.is_some() => Variant::Known,
                _ if rules.no_guess => Variant::NoGuess,
                FirstClick::Opening => Variant::Opening,
                FirstClick::Safe => Variant::Classic,
            },
            is_aided: rules.assisted
                || self
                    .summary
                    .as_ref()
                    .is_some_and(|summary| summary.hinted.or(summary.paused).is_some())
                || !self.opening.is_empty()
                || player.is_some_and(is_bot),
            started_at_ms: self.began_at.unwrap_or(0).max(0) as u64,
        }
    }
}
