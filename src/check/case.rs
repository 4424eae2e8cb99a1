//! One run's worth of puzzles: what the solution reads, and how its answer is read back.

use std::fmt::Write;

use crate::engine::cards::JUDGE_PAIRS;
use crate::engine::rank::{JUDGE_APPLICANTS, JUDGE_QUERIES, JUDGE_SCORE};
use crate::engine::treasure::{JUDGE_DIGITS, Treasure};
use crate::files::{Answer, Kind, Puzzle};

/// One puzzle, or for treasure any number in one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub puzzles: Vec<Puzzle>,
}

/// The numbers given for each puzzle: one, or for rank one for each query. A wrong one may be negative.
pub(crate) type Answers = Vec<Vec<i64>>;

impl From<Puzzle> for Case {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzles: vec![puzzle] }
    }
}

impl FromIterator<Treasure> for Case {
    fn from_iter<I: IntoIterator<Item = Treasure>>(treasures: I) -> Self {
        Self { puzzles: treasures.into_iter().map(Puzzle::Treasure).collect() }
    }
}

impl Case {
    pub fn treasures(&self) -> impl Iterator<Item = Treasure> {
        self.puzzles
            .iter()
            .filter_map(|puzzle| if let Puzzle::Treasure(treasure) = puzzle { Some(*treasure) } else { None })
    }

    /// The solution's standard input.
    pub fn input(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let mut line = |line: &dyn std::fmt::Display| _ = writeln!(text, "{line}");
        match self.puzzles.as_slice() {
            [Puzzle::Cards(board)] => {
                board.rows().iter().for_each(|[a, b, c, d]| line(&format_args!("{a} {b} {c} {d}")));
                line(&format_args!("{} {}", board.start().row(), board.start().column()));
            }
            [Puzzle::Rank(rank)] => {
                line(&format_args!("{} {}", rank.applicants.len(), rank.queries.len()));
                rank.applicants.iter().for_each(|applicant| line(applicant));
                rank.queries.iter().for_each(|query| line(query));
            }
            puzzles => {
                line(&puzzles.len());
                for treasure in self.treasures() {
                    line(&format_args!(
                        "{} {}\n{}",
                        treasure.digits().length(),
                        treasure.k(),
                        treasure.digits()
                    ));
                }
            }
        }
        text
    }

    pub(super) fn expected(&self) -> Answers {
        let numbers = |puzzle: &Puzzle| match puzzle.answer() {
            Answer::Number(number) => vec![number as i64],
            Answer::Counts(counts) => counts.into_iter().map(i64::from).collect(),
        };
        self.puzzles.iter().map(numbers).collect()
    }

    /// The answers in a reply: one line, or for treasure the `#n answer` lines.
    pub(super) fn read_reply(&self, kind: Kind, reply: &str) -> Option<Answers> {
        match kind {
            Kind::Cards => Some(vec![vec![whole(reply.trim())?]]),
            Kind::Rank => {
                let counts =
                    reply.trim().trim_start_matches(['[', '{', '(']).trim_end_matches([']', '}', ')']);
                Some(vec![
                    counts
                        .split([',', ' ', '\t'])
                        .filter(|count| !count.is_empty())
                        .map(whole)
                        .collect::<Option<_>>()?,
                ])
            }
            Kind::Treasure => {
                let lines: Vec<(usize, i64)> = reply.lines().filter_map(numbered_answer).collect();
                let in_order = lines.iter().map(|&(number, _)| number).eq(1..=self.puzzles.len());
                in_order.then(|| lines.into_iter().map(|(_, answer)| vec![answer]).collect())
            }
        }
    }
}

/// `14`, or `14.0` from a language that has only floats to hand.
fn whole(text: &str) -> Option<i64> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

/// The parts of `#1 503`.
pub(super) fn numbered_answer(line: &str) -> Option<(usize, i64)> {
    let (number, answer) = line.trim().strip_prefix('#')?.split_once([' ', '\t'])?;
    Some((number.parse().ok()?, answer.trim().parse().ok()?))
}

pub(crate) fn within_judge_limits(puzzle: &Puzzle) -> bool {
    let is_score = |score: u32| (1..=JUDGE_SCORE).contains(&score);
    match puzzle {
        Puzzle::Cards(board) => board.faces().iter().all(|&face| usize::from(face) <= JUDGE_PAIRS),
        Puzzle::Treasure(treasure) => JUDGE_DIGITS.contains(&treasure.digits().length()),
        Puzzle::Rank(rank) => {
            (1..=JUDGE_APPLICANTS).contains(&rank.applicants.len())
                && (1..=JUDGE_QUERIES).contains(&rank.queries.len())
                && rank.applicants.iter().all(|applicant| is_score(applicant.score()))
                && rank.queries.iter().all(|query| is_score(query.lowest()))
        }
    }
}
