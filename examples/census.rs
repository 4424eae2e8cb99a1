//! Solves every card game there is, and counts the games at each par.
//!
//!     cargo run --release --example census [MOST_PAIRS]
//!
//! Faces are only names, so a layout is a choice of cells and a way to pair them. One table serves all 16
//! starts. The counts must equal those of an independent program, in `tests/data/census.jsonl`.

use std::collections::BTreeMap;
use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use keypar::engine::cards::{Board, Cell, Solver};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Census {
    pairs: u32,
    layouts: u64,
    /// How many (layout, start) positions have each par.
    histogram: BTreeMap<usize, u64>,
}

/// Counts by par. No game comes near 64 keys.
type Counts = [u64; 64];
type Rows = [[i64; 4]; 4];

fn main() -> Result<()> {
    let most: usize =
        std::env::args().nth(1).map_or(Ok(8), |most| most.parse()).context("MOST_PAIRS is 1 to 8")?;
    for expected in independent()?.into_iter().take(most) {
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} layouts, {eta} left")?;
        let bar = ProgressBar::new(expected.layouts)
            .with_style(style)
            .with_message(format!("{} pairs", expected.pairs));
        let found = census(expected.pairs, &bar)?;
        bar.finish_and_clear();
        writeln!(stdout(), "{}", serde_json::to_string(&found)?)?;
        ensure!(found == expected, "the independent census has {expected:?}");
    }
    Ok(())
}

fn independent() -> serde_json::Result<Vec<Census>> {
    include_str!("../tests/data/census.jsonl").lines().map(serde_json::from_str).collect()
}

fn census(pairs: u32, bar: &ProgressBar) -> Result<Census> {
    // A job is a set of cells with its first pair placed, so that the one full board is shared out too.
    let sets = (0..=u16::MAX).filter(|cells| cells.count_ones() == 2 * pairs);
    let jobs: Vec<(Rows, u16)> = sets.flat_map(|cells| pairings([[0; 4]; 4], cells)).collect();
    let job = |(rows, unpaired): (Rows, u16)| {
        let mut counts = [0; 64];
        count(rows, unpaired, &mut counts)?;
        bar.inc(counts.iter().sum::<u64>() / 16);
        anyhow::Ok(counts)
    };
    let counts = jobs
        .into_par_iter()
        .map(job)
        .try_reduce(|| [0; 64], |a, b| Ok(std::array::from_fn(|par| a[par] + b[par])))?;
    let histogram = counts.into_iter().enumerate().filter(|&(_, positions)| positions > 0).collect();
    Ok(Census { pairs, layouts: counts.iter().sum::<u64>() / 16, histogram })
}

/// Each way to give the first of some unpaired cells a twin, with the cells then left.
fn pairings(rows: Rows, unpaired: u16) -> impl Iterator<Item = (Rows, u16)> {
    let (first, face) = (unpaired.trailing_zeros() as usize, i64::from(unpaired.count_ones() / 2));
    (first + 1..16).filter(move |twin| unpaired & 1 << twin != 0).map(move |twin| {
        let mut rows = rows;
        (rows[first / 4][first % 4], rows[twin / 4][twin % 4]) = (face, face);
        (rows, unpaired & !(1 << first | 1 << twin))
    })
}

fn count(rows: Rows, unpaired: u16, counts: &mut Counts) -> Result<()> {
    if unpaired == 0 {
        let solver = Solver::new(&Board::new(rows, 0, 0)?);
        Cell::all().for_each(|start| counts[solver.par_from(start) as usize] += 1);
    }
    pairings(rows, unpaired).try_for_each(|(rows, unpaired)| count(rows, unpaired, counts))
}

#[test]
fn agrees_with_the_independent_census_up_to_three_pairs() {
    let found = [1, 2, 3].map(|pairs| census(pairs, &ProgressBar::hidden()).unwrap());
    assert_eq!(found, independent().unwrap()[..3]);
}
