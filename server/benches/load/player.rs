//! One simulated person on one socket: a player, or a spectator.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use minefield_engine::{Cell, Change, Pos, View};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::brain::Brain;
use crate::tally::Tally;

/// About the length of a real move.
pub const RELAY_MOVE_BYTES: usize = 40;
const PATIENCE: Duration = Duration::from_secs(30);

/// What the people at one board have in common.
#[derive(Default)]
pub struct Table {
    /// `None` between games.
    brain: Option<Brain>,
    game: String,
    /// When each move was due, by seat and then by id, which counts from 1.
    due_times: Vec<Vec<Instant>>,
}

impl Table {
    fn note_move(&mut self, seat: usize, due: Instant) {
        self.due_times.resize(self.due_times.len().max(seat + 1), Vec::new());
        self.due_times[seat].push(due);
    }

    fn lag(&self, event: &Event) -> Option<Duration> {
        let times = self.due_times.get(usize::from(event.by?))?;
        Some(times.get(event.id?.checked_sub(1)? as usize)?.elapsed())
    }
}

#[derive(Deserialize)]
struct Event<'a> {
    ev: &'a str,
    seq: Option<u64>,
    id: Option<u64>,
    by: Option<u16>,
    seat: Option<u16>,
    code: Option<&'a str>,
    result: Option<&'a str>,
    #[serde(default)]
    cells: Vec<(u8, u8, char)>,
    game: Option<GameField>,
}

/// Some events only name a game.
#[derive(Deserialize)]
#[serde(untagged)]
enum GameField {
    Whole(Game),
    Id(serde::de::IgnoredAny),
}

#[derive(Deserialize)]
struct Game {
    id: String,
    phase: String,
    board: Vec<String>,
}

pub struct Player {
    socket: Option<WebSocketStream<TcpStream>>,
    room: String,
    /// `None` for a spectator.
    token: Option<String>,
    table: Rc<RefCell<Table>>,
    tally: Rc<RefCell<Tally>>,
    pub is_relayed: bool,
    /// Starts the next game as soon as one is over.
    pub rematches: bool,
    seat: Option<u16>,
    seq: Option<u64>,
    game: String,
    view: Option<View>,
    is_playing: bool,
    last_id: u64,
    unanswered: VecDeque<(u64, Instant)>,
}

impl Player {
    pub fn new(
        room: &str,
        token: Option<&str>,
        table: &Rc<RefCell<Table>>,
        tally: &Rc<RefCell<Tally>>,
    ) -> Self {
        Self {
            socket: None,
            room: room.to_owned(),
            token: token.map(str::to_owned),
            table: table.clone(),
            tally: tally.clone(),
            is_relayed: false,
            rematches: false,
            seat: None,
            seq: None,
            game: String::new(),
            view: None,
            is_playing: false,
            last_id: 0,
            unanswered: VecDeque::new(),
        }
    }

    /// Joins, or resumes if it has been here before, and reads until its board is current.
    pub async fn connect(&mut self, address: SocketAddr) -> anyhow::Result<()> {
        self.socket = None;
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{address}/api/v1/rooms/{}/ws", self.room);
        let config = WebSocketConfig::default().read_buffer_size(2048);
        self.socket = Some(client_async_with_config(url, stream, Some(config)).await?.0);
        let join = json!({"op": "join", "token": self.token, "watch": self.token.is_none(), "since": self.seq});
        self.send(join.to_string()).await?;
        self.read_until(|ev, _| matches!(ev, "sync" | "heartbeat")).await
    }

    pub async fn start_game(&mut self) -> anyhow::Result<()> {
        self.send(r#"{"op":"start"}"#.to_owned()).await
    }

    pub async fn until_playing(&mut self) -> anyhow::Result<()> {
        if self.is_playing { Ok(()) } else { self.read_until(|_, player| player.is_playing).await }
    }

    /// Moves every `period` from `first` until `end`, whether or not earlier moves have been
    /// answered, so that a slow server can't slow the load.
    pub async fn play(
        &mut self,
        first: Instant,
        period: Duration,
        end: Instant,
    ) -> anyhow::Result<()> {
        let mut due = first;
        while due < end {
            self.listen(due).await?;
            self.make_move(due).await?;
            due += period;
        }
        self.listen(end).await?;
        self.until_answered().await
    }

    /// As `play`, for one player alone: it spins up to each move, as a timer may be 2 ms late.
    pub async fn play_precisely(&mut self, period: Duration, end: Instant) -> anyhow::Result<()> {
        let mut due = Instant::now() + period;
        while due < end {
            self.listen(due - Duration::from_millis(3)).await?;
            while Instant::now() < due {}
            self.make_move(due).await?;
            due += period;
        }
        self.until_answered().await
    }

    /// Plays one whole game with no pause.
    pub async fn rush(&mut self) -> anyhow::Result<()> {
        self.start_game().await?;
        self.until_playing().await?;
        self.rush_through(u64::MAX).await
    }

    /// Makes this many moves, or ends the game, sending all that it can prove at once.
    pub async fn rush_through(&mut self, moves: u64) -> anyhow::Result<()> {
        let last_id = self.last_id.saturating_add(moves);
        while self.is_playing && self.last_id < last_id {
            while self.last_id < last_id
                && let Some(text) = self.choose_move(Instant::now())
            {
                self.socket.as_mut().context("not connected")?.feed(Message::text(text)).await?;
            }
            self.socket.as_mut().context("not connected")?.flush().await?;
            match self.unanswered.is_empty() {
                true => self.read_until(|ev, _| ev == "over").await?,
                false => self.until_answered().await?,
            }
        }
        Ok(())
    }

    pub async fn listen(&mut self, until: Instant) -> anyhow::Result<()> {
        let mut deadline = std::pin::pin!(sleep_until(until));
        loop {
            let socket = self.socket.as_mut().context("not connected")?;
            tokio::select! {
                biased;
                () = &mut deadline => return Ok(()),
                message = socket.next() => drop(self.receive(message.context("the socket closed")??, |_, _| false).await?),
            }
        }
    }

    pub async fn catch_up(&mut self) -> anyhow::Result<()> {
        self.send(r#"{"op":"echo","n":0}"#.to_owned()).await?;
        self.read_until(|ev, _| ev == "echo").await
    }

    /// Fails unless the board that the events built is the one that a fresh `sync` gives.
    pub async fn check_board(&mut self) -> anyhow::Result<()> {
        self.catch_up().await?;
        let built = self.view.clone();
        self.send(r#"{"op":"sync"}"#.to_owned()).await?;
        self.read_until(|ev, _| ev == "sync").await?;
        ensure!(
            built.is_some() && built == self.view,
            "a client's board differs from the server's"
        );
        Ok(())
    }

    /// One move and its answer.
    pub async fn move_once(&mut self) -> anyhow::Result<()> {
        self.make_move(Instant::now()).await?;
        self.until_answered().await
    }

    async fn until_answered(&mut self) -> anyhow::Result<()> {
        if self.unanswered.is_empty() {
            return Ok(());
        }
        self.read_until(|_, player| player.unanswered.is_empty()).await
    }

    async fn make_move(&mut self, due: Instant) -> anyhow::Result<()> {
        // With nothing proven, or between games, a wasted click keeps the pace.
        let text =
            self.choose_move(due).unwrap_or_else(|| self.number_move("chord", Pos::new(0, 0), due));
        self.send(if self.is_relayed { format!("{:RELAY_MOVE_BYTES$}", "") } else { text }).await
    }

    fn choose_move(&mut self, due: Instant) -> Option<String> {
        let (op, pos) =
            self.table.borrow_mut().brain.as_mut().filter(|_| self.is_playing)?.next_move()?;
        Some(self.number_move(op, pos, due))
    }

    fn number_move(&mut self, op: &str, Pos { r, c }: Pos, due: Instant) -> String {
        self.last_id += 1;
        self.unanswered.push_back((self.last_id, due));
        self.tally.borrow_mut().sent += 1;
        if let Some(seat) = self.seat {
            self.table.borrow_mut().note_move(seat.into(), due);
        }
        format!(r#"{{"op":"{op}","r":{r},"c":{c},"id":{}}}"#, self.last_id)
    }

    async fn send(&mut self, text: String) -> anyhow::Result<()> {
        Ok(self.socket.as_mut().context("not connected")?.send(Message::text(text)).await?)
    }

    async fn read_until(&mut self, is_done: impl Fn(&str, &Self) -> bool) -> anyhow::Result<()> {
        loop {
            let next = timeout(PATIENCE, self.socket.as_mut().context("not connected")?.next());
            let message = next.await.context("no answer came")?.context("the socket closed")??;
            if self.receive(message, &is_done).await? {
                return Ok(());
            }
        }
    }

    async fn receive(
        &mut self,
        message: Message,
        is_done: impl Fn(&str, &Self) -> bool,
    ) -> anyhow::Result<bool> {
        let Message::Text(text) = message else { return Ok(false) };
        let event: Event = serde_json::from_str(&text)?;
        self.count(&event, text.len())?;
        self.absorb(&event)?;
        if event.ev == "over" && self.rematches {
            self.start_game().await?;
        }
        Ok(is_done(event.ev, self))
    }

    fn count(&mut self, event: &Event, length: usize) -> anyhow::Result<()> {
        let mut tally = self.tally.borrow_mut();
        tally.syncs += u64::from(event.ev == "sync");
        if event.by != self.seat
            && let Some(lag) = self.table.borrow().lag(event)
        {
            match self.token {
                Some(_) => tally.teammate_lags.record(lag),
                None => tally.spectator_lags.record(lag),
            }
        }
        if self.token.is_none() {
            return Ok(());
        }
        tally.bytes += length as u64 + if length < 126 { 2 } else { 4 };
        tally.cells_events += u64::from(event.ev == "cells");
        tally.games_won += u64::from(event.result == Some("won") && self.seat == Some(0));
        match event.id {
            Some(id) if event.ev != "cells" || event.by == self.seat => {
                let (expected, due) =
                    self.unanswered.pop_front().context("an answer to no move")?;
                ensure!(id == expected, "move {expected} was answered as {id}");
                tally.latencies.record(due.elapsed());
                tally.idle_moves += u64::from(event.ev != "cells");
            }
            None if event.ev == "error" => bail!("the server said {:?}", event.code),
            _ => {}
        }
        Ok(())
    }

    fn absorb(&mut self, event: &Event) -> anyhow::Result<()> {
        self.seq = event.seq.or(self.seq);
        if event.ev == "welcome" {
            self.seat = event.seat;
        }
        let mut table = self.table.borrow_mut();
        if let Some(GameField::Whole(game)) = &event.game {
            let view = self.view.insert(View::from_rows(&game.board)?);
            self.is_playing = game.phase == "playing";
            self.game.clone_from(&game.id);
            if self.is_playing && table.game != game.id {
                (table.game, table.brain) = (game.id.clone(), Some(Brain::new(view)));
            }
        }
        // A teammate may already be in the next game.
        let is_current = table.game == self.game;
        if event.ev == "over" {
            self.is_playing = false;
            table.brain.take_if(|_| is_current);
        }
        for &(r, c, symbol) in &event.cells {
            let change = Change {
                pos: Pos::new(r, c),
                cell: Cell::from_symbol(symbol).context("not a cell")?,
            };
            self.view.as_mut().context("cells came before a game")?.apply(&[change]);
            if let Some(brain) = table.brain.as_mut().filter(|_| is_current) {
                brain.learn(change);
            }
        }
        Ok(())
    }
}
