//! Every order of the pairs, with what it costs at best.
//!
//! After a pair the cursor is on one of its two cards, so an order needs only two costs carried along:
//! the least that ends on each. Orders that begin alike share that work.

use super::solver::members;
use super::{Cell, Key, MAX_PAIRS, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// The faces in the order that they go, then zeros.
    faces: [u8; MAX_PAIRS],
    pub cost: u32,
}

/// The two cells where the cursor can be, and the fewest keys that leave it there.
type Ends = [(Cell, u32); 2];
/// The distance to a cell and then from a cell, for one set of pairs.
type Walks = [[u16; 16]; 16];

impl Order {
    pub fn faces(&self) -> impl Iterator<Item = u8> {
        self.faces.into_iter().take_while(|&face| face != 0)
    }
}

impl Solver {
    /// All orders, cheapest first, and by their faces among equals.
    pub(crate) fn orders(&self) -> Vec<Order> {
        let walks: Vec<Walks> = (0..=self.all_pairs()).map(|set| self.walks(set)).collect();
        // Orders come out by their faces, so filing each under its cost is all the sorting needed.
        let mut by_cost = Vec::new();
        self.extend(&walks, self.all_pairs(), 0, [0; MAX_PAIRS], self.first_ends(), &mut by_cost);
        by_cost.concat()
    }

    /// Files every order that begins with the first `done` of `faces`.
    fn extend(
        &self,
        walks: &[Walks],
        set: usize,
        done: usize,
        mut faces: [u8; MAX_PAIRS],
        ends: Ends,
        by_cost: &mut Vec<Vec<Order>>,
    ) {
        for pair in members(set) {
            faces[done] = self.pairs()[pair].face;
            let (ends, rest) = (take(&walks[set], ends, self.pairs()[pair].cells), set & !(1 << pair));
            if rest == 0 {
                let cost = ends[0].1.min(ends[1].1);
                by_cost.resize_with(by_cost.len().max(cost as usize + 1), Vec::new);
                by_cost[cost as usize].push(Order { faces, cost });
            } else {
                self.extend(walks, rest, done + 1, faces, ends, by_cost);
            }
        }
    }

    /// A cheapest run that clears the pairs in this order.
    pub(crate) fn route_in(&self, order: &Order) -> Vec<Key> {
        let (mut set, mut ends) = (self.all_pairs(), self.first_ends());
        let mut stages = Vec::new();
        for pair in order.faces().filter_map(|face| self.pairs().iter().position(|pair| pair.face == face)) {
            let walks = self.walks(set);
            ends = take(&walks, ends, self.pairs()[pair].cells);
            stages.push((walks, ends));
            set &= !(1 << pair);
        }

        // Backwards: end each pair on the card from which the next pair's first card is cheapest.
        let mut flips = Vec::new();
        let mut onward = [0; 16];
        for (walks, [a, b]) in stages.into_iter().rev() {
            let cost = |(cell, keys): (Cell, u32)| keys + u32::from(onward[cell.index()]);
            let (last, first) = if cost(a) <= cost(b) { (a.0, b.0) } else { (b.0, a.0) };
            flips.extend([last, first]);
            onward = walks[first.index()];
        }
        self.start().keys_to_flip(flips.into_iter().rev())
    }

    fn first_ends(&self) -> Ends {
        [(self.start().cursor(), 0); 2]
    }

    fn walks(&self, set: usize) -> Walks {
        let distances = self.distances(set);
        let mut walks = [[0; 16]; 16];
        for cell in members(set).flat_map(|pair| self.pairs()[pair].cells) {
            walks[cell.index()] = distances.to(cell);
        }
        walks
    }
}

/// The ends after one more pair.
fn take(walks: &Walks, [here, there]: Ends, [a, b]: [Cell; 2]) -> Ends {
    let walk = |from: Cell, to: Cell| u32::from(walks[to.index()][from.index()]);
    let end = |first: Cell, last: Cell| {
        let reach = (here.1 + walk(here.0, first)).min(there.1 + walk(there.0, first));
        (last, reach + 1 + walk(first, last) + 1)
    };
    [end(b, a), end(a, b)]
}
