//! `keypar review`: each key of a run, with what it lost and why.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::{Status, print, read_whole};
use crate::engine::cards::{Run, Step};
use crate::files::{Puzzle, key_names, literal, name_of, read_keys};
use crate::words::{self, count};

#[derive(clap::Args)]
pub(super) struct Args {
    /// One card board: a file, - for standard input, or a board code
    input: PathBuf,
    /// The run: up, down, left, right, ctrl+up ... ctrl+right and enter, split by spaces or commas
    #[arg(long)]
    keys: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let name = name_of(&args.input);
    let mut run = match read_whole(&args.input)?.as_slice() {
        [Puzzle::Cards(board)] => Run::new(*board),
        [other] => bail!("{name}: this is a {} puzzle; review takes one card board", other.kind().name()),
        many => bail!("{name}: this holds {}; review takes one card board", count(many.len(), "puzzle")),
    };
    for (played, key) in read_keys(&args.keys).context("--keys")?.into_iter().enumerate() {
        if run.is_clear() {
            bail!(
                "--keys: key {} ({key}) comes after the board is clear; end the run at key {played}",
                played + 1
            );
        }
        run.press(key);
    }
    let steps = run.solver().review(run.keys());
    print(&if args.json { json(&run, &steps) } else { table(&run, &steps) })?;
    Ok(if run.is_clear() && run.lost() == 0 { Status::Success } else { Status::ComparisonFailed })
}

fn table(run: &Run, steps: &[Step]) -> String {
    let width = steps.iter().map(|step| key_names(&step.best_keys).len()).fold("best".len(), usize::max);
    let row = |number: &str, key: &str, lost: &str, best: &str, reason: &str| {
        format!("{number:>3}  {key:<10}  {lost:>4}  {best:<width$}  {reason}").trim_end().to_owned() + "\n"
    };
    let mut text = row("#", "key", "lost", "best", "reason");
    for (number, step) in (1_usize..).zip(steps) {
        let lost = if step.lost == 0 { "0".to_owned() } else { format!("+{}", step.lost) };
        let reason = words::cards::reason(step).unwrap_or_default();
        text += &row(&number.to_string(), step.key.name(), &lost, &key_names(&step.best_keys), &reason);
    }
    format!("{text}\n{}\n", words::cards::verdict(run))
}

#[derive(Serialize)]
struct Review {
    par: u32,
    count: usize,
    cleared: bool,
    to_go: u32,
    lost: u32,
    steps: Vec<Marked>,
}

#[derive(Serialize)]
struct Marked {
    key: &'static str,
    lost: u32,
    best: Vec<&'static str>,
    reason: Option<&'static str>,
}

fn json(run: &Run, steps: &[Step]) -> String {
    let mark = |step: &Step| Marked {
        key: step.key.name(),
        lost: step.lost,
        best: step.best_keys.iter().map(|key| key.name()).collect(),
        reason: step.reason.map(words::cards::reason_name),
    };
    let review = Review {
        par: run.solver().par(),
        count: steps.len(),
        cleared: run.is_clear(),
        to_go: run.to_go(),
        lost: run.lost(),
        steps: steps.iter().map(mark).collect(),
    };
    literal(&review) + "\n"
}
