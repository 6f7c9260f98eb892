//! What the log says of a game of Pairs, worked out without the engine's rules.

use minefield_engine::Pos;
use minefield_engine::pairs::Deck;
use minefield_game::log::{LogEntry, LogEvent};

pub struct Cards {
    deck: Deck,
    matched: Vec<Pos>,
    turned: Vec<Pos>,
}

impl Cards {
    /// After these entries of one game. `None` unless it is Pairs.
    pub fn after(entries: &[LogEntry]) -> Option<Self> {
        let LogEvent::Started(start) = &entries.first()?.event else { return None };
        let deck = Deck::from_rows(start.layouts.as_ref()?.symbols()?).unwrap();
        let mut cards = Self { deck, matched: Vec::new(), turned: Vec::new() };
        let mut turned_at = 0;
        for entry in entries {
            match entry.event {
                LogEvent::Moved(moved)
                    if cards.turned.len() < 2 && cards.is_down(moved.step().pos) =>
                {
                    cards.turned.push(moved.step().pos);
                    turned_at = entry.at;
                }
                LogEvent::TurnEnded => {
                    let was_shown = cards.turned.len() < 2 || entry.at >= turned_at + 600;
                    assert!(was_shown, "a mismatch was turned back early");
                    cards.turned.clear();
                }
                _ => {}
            }
            if matches!(cards.turned[..], [a, b] if cards.deck.face(a) == cards.deck.face(b)) {
                cards.matched.append(&mut cards.turned);
            }
        }
        Some(cards)
    }

    fn is_down(&self, pos: Pos) -> bool {
        !self.matched.contains(&pos) && !self.turned.contains(&pos)
    }

    /// What may be told of a card.
    pub fn symbol(&self, pos: Pos) -> char {
        if self.is_down(pos) { '.' } else { self.deck.face(pos).symbol() }
    }

    pub fn symbols(&self) -> String {
        self.deck.size().positions().map(|pos| self.symbol(pos)).collect()
    }

    /// The card that someone who sees through the backs would turn next.
    pub fn best(&self) -> Option<Pos> {
        let fits = |pos| self.turned.iter().all(|&up| self.deck.face(up) == self.deck.face(pos));
        self.deck.size().positions().find(|&pos| self.is_down(pos) && fits(pos))
    }
}
