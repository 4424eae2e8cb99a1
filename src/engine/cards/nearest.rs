//! Nearest first: a popular method that is not exact.
//!
//! It tries every order of the pairs, but always flips the nearer card of a pair first. That fixes where
//! the pair ends, and the other end may have been a better place to go on from.

use super::solver::members;
use super::{Card, Cell, Direction, Key, Position, Solver};

/// The best that the nearest-first method does on a board.
///
/// On a tie it takes the card that a breadth-first search meets first when it tries down, up, left and
/// right, each as a step and then as a jump.
///
/// ```
/// use keypar::engine::cards::{NearestFirst, Solver};
///
/// let solver = Solver::new(&"1000-0000-0010-0000-r2c0".parse()?);
/// assert_eq!((solver.par(), NearestFirst::new(&solver).cost()), (5, 6));
/// # Ok::<(), keypar::engine::cards::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct NearestFirst {
    cost: u32,
    start: Position,
    flips: Vec<Cell>,
}

/// A choice on a par route that nearest first does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    /// How many pairs have gone by then.
    pub pairs_cleared: usize,
    /// The card that the par route flips first, and how far away it is.
    pub best: Card,
    pub best_distance: u32,
    /// How far away its twin is. If as far, then trying both cards on a tie would have reached par.
    pub twin_distance: u32,
}

impl NearestFirst {
    /// Runs the method on a solver's board.
    pub fn new(solver: &Solver) -> Self {
        let mut search = Search::new(solver, Rule::Nearest);
        let route = search.route();
        let flips = route.iter().flat_map(|choice| [choice.first, choice.last]).collect();
        Self { cost: route.iter().map(Choice::keys).sum(), start: solver.start(), flips }
    }

    /// The keys that it needs, which are never fewer than par.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The keys that it presses.
    pub fn route(&self) -> Vec<Key> {
        self.start.keys_to_flip(self.flips.iter().copied())
    }

    /// Why it misses par on the solver's board, if it does.
    pub(crate) fn fork(&self, solver: &Solver) -> Option<Fork> {
        // The strictest rule that reaches par has a route that breaks the rule before it.
        let reaches_par = |rule: Rule| {
            let route = Search::new(solver, rule).route();
            (route.iter().map(Choice::keys).sum::<u32>() == solver.par()).then_some((rule, route))
        };
        let mut freer = [Rule::EitherOnTie, Rule::Either].into_iter().filter(|_| self.cost > solver.par());
        let (needed, route) = freer.find_map(reaches_par)?;
        let (pairs_cleared, choice) =
            route.into_iter().enumerate().find(|(_, choice)| choice.needs == needed)?;
        let best = solver.start().card(choice.first)?;
        Some(Fork { pairs_cleared, best, best_distance: choice.to_first, twin_distance: choice.to_last })
    }
}

impl Fork {
    pub fn is_tie(&self) -> bool {
        self.best_distance == self.twin_distance
    }
}

/// Which card of a pair may be flipped first, from strictest to freest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Nearest,
    EitherOnTie,
    Either,
}

/// One way to clear one pair.
#[derive(Clone, Copy)]
struct Choice {
    first: Cell,
    last: Cell,
    to_first: u32,
    to_last: u32,
    between: u32,
    /// The strictest rule that allows it.
    needs: Rule,
}

impl Choice {
    fn keys(&self) -> u32 {
        self.to_first + 1 + self.between + 1
    }
}

/// The cheapest play under a rule, remembered by pairs left and cursor.
struct Search<'a> {
    solver: &'a Solver,
    rule: Rule,
    known: Vec<[Option<(u32, Choice)>; 16]>,
}

impl<'a> Search<'a> {
    fn new(solver: &'a Solver, rule: Rule) -> Self {
        Self { solver, rule, known: vec![[None; 16]; solver.all_pairs() + 1] }
    }

    fn route(&mut self) -> Vec<Choice> {
        let mut position = self.solver.start();
        let mut route = Vec::new();
        while let Some((_, choice)) =
            self.solver.pairs_left(&position).and_then(|set| self.best(set, position))
        {
            route.push(choice);
            position = position.flip_at(choice.first).flip_at(choice.last);
        }
        route
    }

    /// The cost of the rest and its first choice, or nothing once the board is clear.
    fn best(&mut self, set: usize, position: Position) -> Option<(u32, Choice)> {
        let cursor = position.cursor();
        if set == 0 || self.known[set][cursor.index()].is_some() {
            return self.known[set][cursor.index()];
        }
        let distances = self.solver.distances(set);
        let mut visits = None;
        let mut best: Option<(u32, Choice)> = None;
        for pair in members(set) {
            let [a, b] = self.solver.pairs()[pair].cells;
            for (first, last) in [(a, b), (b, a)] {
                let (to_first, to_last) = (distances.between(cursor, first), distances.between(cursor, last));
                let needs = if to_first == to_last {
                    let visits = visits.get_or_insert_with(|| visiting_order(position));
                    if visits[first.index()] < visits[last.index()] {
                        Rule::Nearest
                    } else {
                        Rule::EitherOnTie
                    }
                } else if to_first < to_last {
                    Rule::Nearest
                } else {
                    Rule::Either
                };
                if needs > self.rule {
                    continue;
                }
                let choice =
                    Choice { first, last, to_first, to_last, between: distances.between(first, last), needs };
                let rest = self.best(set & !(1 << pair), position.flip_at(first).flip_at(last));
                let cost = choice.keys() + rest.map_or(0, |(cost, _)| cost);
                if best.is_none_or(|(least, other)| (cost, needs) < (least, other.needs)) {
                    best = Some((cost, choice));
                }
            }
        }
        self.known[set][cursor.index()] = best;
        best
    }
}

/// For each cell, how many the method's search meets before it.
fn visiting_order(position: Position) -> [usize; 16] {
    let mut queue = [position.cursor(); 16];
    let mut order = [0; 16];
    let (mut seen, mut length) = (position.cursor().bit(), 1);
    for next in 0..16 {
        for direction in [Direction::Down, Direction::Up, Direction::Left, Direction::Right] {
            for key in [direction.step(), direction.jump()] {
                let cell = position.with_cursor(queue[next]).press(key).cursor();
                if seen & cell.bit() == 0 {
                    seen |= cell.bit();
                    (queue[length], order[cell.index()]) = (cell, length);
                    length += 1;
                }
            }
        }
        if length == 16 {
            break;
        }
    }
    order
}
