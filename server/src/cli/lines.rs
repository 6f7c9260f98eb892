//! JSON Lines on standard output, with a progress bar on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

/// A run that ends sooner than this shows no bar.
const QUIET_START: Duration = Duration::from_millis(300);

pub struct Output {
    bar: ProgressBar,
    /// Whether the bar has yet to appear. Off a terminal it never does.
    is_bar_due: bool,
    shares_terminal: bool,
}

impl Output {
    /// `total` is how far [`advance`](Self::advance) will go, if that is known.
    pub fn new(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent:>3}%, {eta} left",
            None => "{spinner} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        Self {
            bar: ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
                .with_style(style),
            is_bar_due: io::stderr().is_terminal(),
            shares_terminal: io::stdout().is_terminal(),
        }
    }

    /// For input that someone is typing, which a bar would draw over.
    pub fn without_bar(mut self) -> Self {
        self.is_bar_due = false;
        self
    }

    pub fn advance(&mut self, amount: u64) {
        if self.is_bar_due && self.bar.elapsed() >= QUIET_START {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.is_bar_due = false;
        }
        self.bar.inc(amount);
    }

    /// Writes one line at once, so that a program can wait for it. Gives `false` if the reader has
    /// gone, as `head` does.
    pub fn write(&self, record: &impl Serialize) -> anyhow::Result<bool> {
        let line = serde_json::to_string(record)? + "\n";
        let write = || io::stdout().write_all(line.as_bytes());
        match if self.shares_terminal { self.bar.suspend(write) } else { write() } {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
            written => written.map(|()| true).context("can't write to standard output"),
        }
    }

    pub fn complain(&self, message: &str) {
        // With standard error closed there is nobody to tell.
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{message}"));
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
