//! Whose turn it is, and who leads.

use super::Face;

/// One player, and the pairs that they have found.
#[derive(Clone, Debug)]
pub struct Hand<P> {
    /// The player who holds this hand.
    pub player: P,
    /// The faces of their pairs, in the order found.
    pub found: Vec<Face>,
    /// Whether they have given up.
    pub has_left: bool,
}

/// The players of a game, who take turns in order.
#[derive(Clone, Debug)]
pub struct Turns<P> {
    hands: Vec<Hand<P>>,
    current: usize,
}

impl<P: Copy + PartialEq> Turns<P> {
    /// The first player begins. `None` if there is none.
    pub fn new(players: &[P]) -> Option<Self> {
        let hand = |&player| Hand { player, found: Vec::new(), has_left: false };
        (!players.is_empty())
            .then(|| Self { hands: players.iter().map(hand).collect(), current: 0 })
    }

    /// Everyone, in playing order.
    pub fn hands(&self) -> &[Hand<P>] {
        &self.hands
    }

    /// The hand of `player`, if they are in this game.
    pub fn hand(&self, player: P) -> Option<&Hand<P>> {
        self.hands.iter().find(|hand| hand.player == player)
    }

    /// The hand of the player whose turn it is.
    pub fn current(&self) -> &Hand<P> {
        &self.hands[self.current]
    }

    /// Gives a pair to the current player, who keeps the turn.
    pub fn score(&mut self, face: Face) {
        self.hands[self.current].found.push(face);
    }

    /// Passes the turn to the next player who hasn't left.
    pub fn pass(&mut self) {
        let mut next = (1..self.hands.len()).map(|step| (self.current + step) % self.hands.len());
        self.current = next.find(|&nth| !self.hands[nth].has_left).unwrap_or(self.current);
    }

    /// Takes `player` out of every later turn.
    pub fn leave(&mut self, player: P) {
        self.hands.iter_mut().for_each(|hand| hand.has_left |= hand.player == player);
    }

    /// Whether all but one of several players have left.
    pub fn is_walkover(&self) -> bool {
        self.hands.len() > 1 && self.hands.iter().filter(|hand| !hand.has_left).count() < 2
    }

    /// The place of `hand`, from 1. More pairs rank higher, players who left rank last, and ties
    /// share a place.
    pub fn place(&self, hand: &Hand<P>) -> usize {
        1 + self.hands.iter().filter(|other| other.worth() > hand.worth()).count()
    }

    /// How many players `hand` is ahead of.
    pub fn beaten_by(&self, hand: &Hand<P>) -> usize {
        self.hands.iter().filter(|other| other.worth() < hand.worth()).count()
    }
}

impl<P> Hand<P> {
    fn worth(&self) -> (bool, usize) {
        (!self.has_left, self.found.len())
    }
}
