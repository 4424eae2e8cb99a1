//! `keypar generate`: random puzzles, each with its answer.

use anyhow::{Result, bail};
use clap::builder::RangedU64ValueParser;
use rayon::prelude::*;

use super::{Status, print};
use crate::engine::cards::MAX_PAIRS;
use crate::engine::dice::Dice;
use crate::engine::treasure::{MAX_DIGITS, TreasureBox};
use crate::files::{Entry, Kind, Recipe, Written};

/// With both lists this long, a puzzle is still under the reader's limit on size.
const MOST_LINES: u64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Which puzzle
    #[arg(ignore_case = true)]
    kind: Kind,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cards: pairs on the board, 1 to 8 [default: 3 to 6]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_PAIRS as u64))]
    pairs: Option<usize>,
    /// Cards: only boards where nearest first misses par
    #[arg(long)]
    tricky: bool,
    /// Treasure: digits on the box, a multiple of 4 up to 48 [default: 8 to 28]
    #[arg(long, value_name = "N", value_parser = digits)]
    digits: Option<usize>,
    /// Rank: applicants, up to 1000000 [default: 20 to 100]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(0..=MOST_LINES))]
    applicants: Option<usize>,
    /// Rank: queries, up to 1000000 [default: 5 to 12]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(0..=MOST_LINES))]
    queries: Option<usize>,
}

fn digits(text: &str) -> Result<usize, String> {
    let legal = text.parse().ok().filter(|&length| TreasureBox::is_legal_length(length));
    legal.ok_or_else(|| format!("expected a multiple of 4, from 4 to {MAX_DIGITS}"))
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let &Args { kind, count, seed, pairs, tricky, digits, applicants, queries } = args;
    for (flag, given, meant_for) in [
        ("--pairs", pairs.is_some(), Kind::Cards),
        ("--tricky", tricky, Kind::Cards),
        ("--digits", digits.is_some(), Kind::Treasure),
        ("--applicants", applicants.is_some(), Kind::Rank),
        ("--queries", queries.is_some(), Kind::Rank),
    ] {
        if given && kind != meant_for {
            bail!("{flag} is for {}, not {}", meant_for.name(), kind.name());
        }
    }

    let recipe = Recipe { pairs, tricky, digits, applicants, queries };
    let seed = seed.unwrap_or_else(Dice::fresh_seed);
    let line = |number: u64| {
        Written::new(&Entry::solved(recipe.make(kind, &mut Dice::new(seed, number)), None, None)).json()
    };
    // Rank puzzles can be huge, so fewer of them wait in memory.
    let batch = if kind == Kind::Rank { rayon::current_num_threads() } else { 1024 };
    for first in (0..count).step_by(batch) {
        let numbers = first..first.saturating_add(batch as u64).min(count);
        print(&numbers.into_par_iter().map(line).collect::<String>())?;
    }
    Ok(Status::Success)
}
