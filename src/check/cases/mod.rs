//! The cases, small ones first: the official examples, edges, random ones, and a few of the largest size.

use std::time::Duration;

use super::{Case, Plan};
use crate::engine::cards::{Board, JUDGE_PAIRS};
use crate::engine::dice::Dice;
use crate::engine::rank::{JUDGE_APPLICANTS, JUDGE_QUERIES, JUDGE_SCORE, Rank};
use crate::engine::treasure::{JUDGE_DIGITS, Treasure};
use crate::files::{Format, Kind, Puzzle, read};

const DEFAULT_CASES: usize = 2000;
const DEFAULT_BUDGET: Duration = Duration::from_secs(20);
const LARGEST: usize = 3;

pub(super) struct Cases {
    kind: Kind,
    seed: u64,
    /// The examples and edges, or the cases that were given.
    fixed: Vec<Case>,
    /// How many there are before the largest.
    pub small: usize,
    pub largest: usize,
    /// How long the random ones may go on.
    pub budget: Option<Duration>,
}

impl Cases {
    pub fn new(plan: &Plan) -> Self {
        let &Plan { kind, seed, cases, .. } = plan;
        if let Some(puzzles) = plan.on.clone() {
            let fixed = if kind == Kind::Treasure {
                vec![Case { puzzles }]
            } else {
                puzzles.into_iter().map(Case::from).collect()
            };
            return Self { kind, seed, small: fixed.len(), fixed, largest: 0, budget: None };
        }
        let total = cases.unwrap_or(DEFAULT_CASES);
        let largest = LARGEST.min(total - 1).max(1);
        let budget = cases.is_none().then_some(DEFAULT_BUDGET);
        Self { kind, seed, fixed: edges(kind), small: (total - largest).max(1), largest, budget }
    }

    pub fn fixed(&self) -> usize {
        self.fixed.len()
    }

    pub fn small(&self, index: usize) -> Case {
        let Some(drawn) = index.checked_sub(self.fixed.len()) else { return self.fixed[index].clone() };
        let dice = &mut Dice::new(self.seed, (LARGEST + drawn) as u64);
        match self.kind {
            Kind::Cards => Puzzle::Cards(board(dice, drawn)).into(),
            Kind::Treasure => {
                let most_digits = (8 + drawn / 10 * 4).min(*JUDGE_DIGITS.end());
                let treasure = |dice: &mut Dice| {
                    let (length, kinds) =
                        (Treasure::random_length(dice).min(most_digits), [2, 3, 16, 16][dice.below(4)]);
                    Treasure::random(dice, length, kinds)
                };
                (0..dice.within(1..=5)).map(|_| treasure(dice)).collect()
            }
            Kind::Rank => {
                let most = (3 + drawn / 3).min(200);
                let (applicants, queries) = (dice.within(1..=most), dice.within(1..=most));
                // Few scores make ties with the threshold common. Many make scores of different lengths.
                let top_score = [3, 12, 300, JUDGE_SCORE][dice.below(4)];
                Puzzle::from(Rank::random(dice, applicants, queries, top_score)).into()
            }
        }
    }

    /// The small boards that a failure at this number kept from running. A larger board can fail for a reason
    /// that none of its parts shows.
    pub fn small_boards_after(&self, number: usize) -> Vec<Case> {
        let end = if self.kind == Kind::Cards { self.fixed.len() + 30 } else { 0 };
        (number..end).map(|index| self.small(index)).collect()
    }

    pub fn largest(&self, index: usize) -> Case {
        let dice = &mut Dice::new(self.seed, index as u64);
        match self.kind {
            Kind::Cards => Puzzle::Cards(Board::random(dice, JUDGE_PAIRS)).into(),
            Kind::Treasure => (0..50).map(|_| Treasure::random(dice, *JUDGE_DIGITS.end(), 16)).collect(),
            Kind::Rank => {
                let top_score = if index == 1 { 1000 } else { JUDGE_SCORE };
                Puzzle::from(Rank::random(dice, JUDGE_APPLICANTS, JUDGE_QUERIES, top_score)).into()
            }
        }
    }
}

/// Sizes rise quickly, so that a language with a slow start still meets them all in its time.
fn board(dice: &mut Dice, drawn: usize) -> Board {
    let pairs = match drawn {
        0..10 => 1,
        10..50 => 2,
        50..120 => 3,
        120..180 => 4,
        _ => dice.within(3..=JUDGE_PAIRS),
    };
    match drawn % 8 {
        0 => Board::random_tricky(dice, pairs),
        1 => Board::random_among(dice, pairs, JUDGE_PAIRS),
        _ => Board::random(dice, pairs),
    }
}

fn edges(kind: Kind) -> Vec<Case> {
    let file = [include_str!("cards.txt"), include_str!("treasure.jsonl"), include_str!("rank.jsonl")]
        [kind as usize];
    let puzzles: Vec<Puzzle> =
        read(file.as_bytes(), Format::Text).entries.into_iter().map(|entry| entry.puzzle).collect();
    let mut cases: Vec<Case> = puzzles.iter().cloned().map(Case::from).collect();
    if kind == Kind::Treasure {
        // Longest last and longest first, for anything kept from one case to the next.
        cases.push(Case { puzzles: puzzles.iter().rev().cloned().collect() });
        cases.push(Case { puzzles });
    }
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::within_judge_limits;

    #[test]
    fn every_case_is_inside_the_judges_limits() {
        for (kind, edge_count) in Kind::ALL.into_iter().zip([26, 14, 8]) {
            let cases = Cases::new(&Plan { kind, cases: None, seed: 0, timeout: Duration::MAX, on: None });
            assert_eq!((cases.fixed(), cases.small + cases.largest), (edge_count, DEFAULT_CASES));
            let all = (0..cases.small)
                .map(|index| cases.small(index))
                .chain((0..cases.largest).map(|index| cases.largest(index)));
            for case in all {
                assert!(
                    case.puzzles.iter().all(|puzzle| puzzle.kind() == kind && within_judge_limits(puzzle)),
                    "{case:?}"
                );
            }
        }
    }
}
