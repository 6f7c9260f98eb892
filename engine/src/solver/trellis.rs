//! Every way to satisfy the clues, as the paths through a layered graph.
//!
//! Cells that lie in the same clues form a *group*, and only the number of its mines matters. Each
//! layer decides one group. A node is the mines that the half-decided clues still need, which is
//! all that later layers care about, so millions of layouts pass through a few hundred nodes.

use std::ops::Range;

use super::position::{Clue, Few, Spot};
use super::{Budget, Halt};

/// What a link costs beside its arithmetic: making it, sorting it and keeping it.
const LINK_WORK: usize = 8;

pub(super) struct Group {
    pub cells: Few<Spot>,
    clues: Few<u16>,
}

/// The paths to a node hold `fewest` to `fewest + span - 1` mines. A table with an entry for each
/// of those counts keeps this node's entries from `offset` on.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub fewest: usize,
    pub span: usize,
    pub offset: usize,
}

impl Node {
    pub fn entries(self) -> Range<usize> {
        self.offset..self.offset + self.span
    }
}

/// A choice of `mines` mines for a layer's group.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

pub(super) struct Layer {
    pub group: usize,
    pub links: Range<usize>,
}

/// Groups that clues tie together. Only the mine counter ties one component to another.
pub(super) struct Component {
    pub layers: Range<usize>,
    pub source: Node,
    pub sink: Node,
}

#[derive(Default)]
pub(super) struct Trellis {
    pub groups: Vec<Group>,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub layers: Vec<Layer>,
    pub components: Vec<Component>,
    /// The length of a table with entries for every node.
    pub entries: usize,
}

impl Trellis {
    /// `spots` is one more than the highest spot.
    pub fn new(clues: &[Clue], spots: usize, budget: &mut Budget) -> Result<Self, Halt> {
        let groups = group_cells(clues, spots);
        let mut sweep = Sweep::new(clues, &groups);
        let mut trellis = Self {
            nodes: Vec::with_capacity(4 * groups.len()),
            links: Vec::with_capacity(6 * groups.len()),
            layers: Vec::with_capacity(groups.len()),
            ..Self::default()
        };
        for first in 0..groups.len() {
            if !sweep.is_decided[first] {
                trellis.add_component(first, &mut sweep, budget)?;
            }
        }
        Ok(Self { groups, ..trellis })
    }

    fn add_component(
        &mut self,
        first: usize,
        sweep: &mut Sweep,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let first_layer = self.layers.len();
        let source = self.add_node(0, 0);
        sweep.states.clear();
        sweep.states.push(0);
        let mut next = Some(first);
        while let Some(group) = next {
            let first_from = self.nodes.len() - sweep.states.len();
            sweep.decide(group)?;
            self.add_layer(group, first_from, sweep, budget)?;
            next = sweep.next_group();
        }
        // No clue is half-decided now, so the last layer has one node.
        let sink = self.nodes[self.nodes.len() - 1];
        self.components.push(Component { layers: first_layer..self.layers.len(), source, sink });
        Ok(())
    }

    fn add_layer(
        &mut self,
        group: usize,
        first_from: usize,
        sweep: &mut Sweep,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let first_link = self.links.len();
        sweep.states.clear();
        for arrivals in sweep.choices.chunk_by(|a, b| a.state == b.state) {
            let to = self.nodes.len() as u32;
            let (mut fewest, mut most) = (usize::MAX, 0);
            for &Choice { from, mines, .. } in arrivals {
                let from = first_from as u32 + from;
                let node = self.nodes[from as usize];
                fewest = fewest.min(node.fewest + usize::from(mines));
                most = most.max(node.fewest + node.span - 1 + usize::from(mines));
                budget.spend(LINK_WORK + node.span)?;
                self.links.push(Link { from, to, mines });
            }
            self.add_node(fewest, most);
            sweep.states.push(arrivals[0].state);
        }
        self.layers.push(Layer { group, links: first_link..self.links.len() });
        Ok(())
    }

    fn add_node(&mut self, fewest: usize, most: usize) -> Node {
        let node = Node { fewest, span: most - fewest + 1, offset: self.entries };
        self.entries += node.span;
        self.nodes.push(node);
        node
    }
}

fn group_cells(clues: &[Clue], spots: usize) -> Vec<Group> {
    let mut index_at = vec![u16::MAX; spots];
    let mut cells: Vec<(Spot, Few<u16>)> = Vec::with_capacity(2 * clues.len());
    for (id, clue) in (0..).zip(clues) {
        for &cell in &clue.cells {
            let index = &mut index_at[usize::from(cell)];
            if *index == u16::MAX {
                *index = cells.len() as u16;
                cells.push((cell, Few::new()));
            }
            cells[usize::from(*index)].1.push(id);
        }
    }
    let mut groups: Vec<Group> = Vec::with_capacity(cells.len());
    for (cell, clues) in cells {
        // Cells are listed by their first clue, so a cell's group is among the latest.
        let mut latest = groups.iter_mut().rev().take_while(|group| group.clues[0] == clues[0]);
        match latest.find(|group| group.clues == clues) {
            Some(group) => group.cells.push(cell),
            None => groups.push(Group { cells: Few::from_iter([cell]), clues }),
        }
    }
    groups
}

/// The mines still needed by up to 32 half-decided clues, in a slot of four bits each.
type State = u128;

#[derive(Clone, Copy)]
struct Choice {
    state: State,
    /// An index into the previous layer's states.
    from: u32,
    mines: u8,
}

struct Progress {
    groups: Few<u16>,
    undecided_cells: u8,
    slot: Option<u8>,
}

/// The working state of the walk over the groups.
struct Sweep<'a> {
    clues: &'a [Clue],
    groups: &'a [Group],
    progress: Vec<Progress>,
    is_decided: Vec<bool>,
    /// The half-decided clues, oldest first.
    active: Vec<u16>,
    used_slots: u32,
    states: Vec<State>,
    choices: Vec<Choice>,
}

impl<'a> Sweep<'a> {
    fn new(clues: &'a [Clue], groups: &'a [Group]) -> Self {
        let begin = |clue: &Clue| Progress {
            groups: Few::new(),
            undecided_cells: clue.cells.len() as u8,
            slot: None,
        };
        let mut progress: Vec<Progress> = clues.iter().map(begin).collect();
        for (id, group) in (0..).zip(groups) {
            group.clues.iter().for_each(|&clue| progress[usize::from(clue)].groups.push(id));
        }
        Self {
            clues,
            groups,
            progress,
            is_decided: vec![false; groups.len()],
            active: Vec::with_capacity(32),
            used_slots: 0,
            states: Vec::with_capacity(32),
            choices: Vec::with_capacity(32),
        }
    }

    /// The group of this component that leaves the fewest clues half-decided, since the number of
    /// states grows exponentially with those.
    fn next_group(&self) -> Option<usize> {
        let growth = |&id: &usize| -> i32 {
            let group = &self.groups[id];
            let change = |&clue: &u16| {
                let clue = &self.progress[usize::from(clue)];
                let stays = usize::from(clue.undecided_cells) > group.cells.len();
                i32::from(stays) - i32::from(clue.slot.is_some())
            };
            group.clues.iter().map(change).sum()
        };
        (self.active.iter())
            .flat_map(|&clue| &self.progress[usize::from(clue)].groups)
            .map(|&id| usize::from(id))
            .filter(|&id| !self.is_decided[id])
            .min_by_key(growth)
    }

    /// Lists in `choices` each number of mines that each state allows in the group.
    fn decide(&mut self, id: usize) -> Result<(), Halt> {
        self.is_decided[id] = true;
        let group = &self.groups[id];
        let size = group.cells.len() as u8;
        let (mut new_needs, mut one_mine, mut freed): (State, State, u32) = (0, 0, 0);
        let mut limits = Few::new();
        for &clue in &group.clues {
            let progress = &mut self.progress[usize::from(clue)];
            let slot = progress.slot.unwrap_or(self.used_slots.trailing_ones() as u8);
            if progress.slot.replace(slot).is_none() {
                self.used_slots |= 1_u32.checked_shl(slot.into()).ok_or(Halt::OutOfWork)?;
                self.active.push(clue);
                new_needs |= State::from(self.clues[usize::from(clue)].mines) << (4 * slot);
            }
            one_mine |= 1 << (4 * slot);
            progress.undecided_cells -= size;
            freed |= u32::from(progress.undecided_cells == 0) << slot;
            limits.push((4 * slot, progress.undecided_cells));
        }
        self.used_slots &= !freed;
        self.active.retain(|&clue| self.progress[usize::from(clue)].undecided_cells > 0);

        self.choices.clear();
        for (from, state) in (0..).zip(&self.states) {
            let state = state | new_needs;
            let (mut fewest, mut most) = (0, size);
            for &(shift, room_later) in &limits {
                let need = (state >> shift) as u8 & 0xf;
                fewest = fewest.max(need.saturating_sub(room_later));
                most = most.min(need);
            }
            for mines in fewest..most + 1 {
                let state = state - one_mine * State::from(mines);
                self.choices.push(Choice { state, from, mines });
            }
        }
        if self.choices.is_empty() {
            return Err(Halt::Clash(self.clues[usize::from(group.clues[0])].spot));
        }
        // The full key makes the order, and so every rounding, the same under any sort.
        self.choices.sort_unstable_by_key(|choice| (choice.state, choice.from));
        Ok(())
    }
}
