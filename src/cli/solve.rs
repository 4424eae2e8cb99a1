//! `keypar solve`: one line for each puzzle, in input order.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::{Status, print, tell};
use crate::engine::cards::{NearestFirst, Solver};
use crate::files::{Answer, Entry, Format, Puzzle, Source, literal, sources};
use crate::words;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Puzzles to solve [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Print a JSON object for each, with the working
    #[arg(long)]
    json: bool,
}

/// The puzzles that one thread takes at a time, and that are solved before any is printed.
const CHUNK: usize = 256;
const BATCH: usize = 256 * CHUNK;

pub(super) fn run(args: &Args) -> Result<Status> {
    let standard_input = [PathBuf::from("-")];
    if args.inputs.is_empty() && stdin().is_terminal() {
        tell("reading standard input; paste a puzzle, then press Ctrl+D on a line of its own");
    }
    let inputs = if args.inputs.is_empty() { &standard_input[..] } else { &args.inputs };
    let mut status = Status::Success;
    for source in inputs.iter().flat_map(|input| sources(input)) {
        status = status.max(solve(&source, args.json)?);
    }
    Ok(status)
}

fn solve(source: &Source, json: bool) -> Result<Status> {
    let Source { name, reading } = source;
    let mut status = Status::Success;
    for (batch, entries) in reading.entries.chunks(BATCH).enumerate() {
        let solve_chunk = |(chunk, entries): (usize, &[Entry])| {
            lines(source, 1 + batch * BATCH + chunk * CHUNK, entries, json)
        };
        for (text, disagreements) in
            entries.par_chunks(CHUNK).enumerate().map(solve_chunk).collect::<Vec<_>>()
        {
            print(&text)?;
            for disagreement in disagreements {
                tell(&disagreement);
                status = Status::ComparisonFailed;
            }
        }
    }
    if let Some(warning) = &reading.warning {
        tell(&format!("{name}: warning: {warning}"));
    }
    if let Some(fault) = &reading.fault {
        tell(&format!("{name}: {fault}"));
        status = Status::BadInput;
    }
    Ok(status)
}

/// The output for some entries, and a message for each whose `expect` is wrong.
fn lines(source: &Source, first_index: usize, entries: &[Entry], json: bool) -> (String, Vec<String>) {
    let (mut text, mut disagreements) = (String::new(), Vec::new());
    for (index, entry) in (first_index..).zip(entries) {
        let answer = if json {
            let solved = Solved::new(entry, &source.name, index);
            text += &literal(&solved);
            solved.answer
        } else {
            if matches!(entry.puzzle, Puzzle::Treasure(_)) && source.reading.format == Format::Text {
                text.extend(["#", itoa::Buffer::new().format(index), " "]);
            }
            let answer = entry.puzzle.answer();
            answer.write(&mut text);
            answer
        };
        text.push('\n');
        if let Some(disagreement) = entry.expect().and_then(|expect| words::disagreement(&answer, expect)) {
            disagreements.push(format!("{}: puzzle {index}: {disagreement}", source.name));
        }
    }
    (text, disagreements)
}

#[derive(Serialize)]
struct Solved<'a> {
    kind: &'static str,
    answer: Answer,
    #[serde(flatten)]
    working: Working,
    source: &'a str,
    index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect: Option<&'a Answer>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Working {
    Cards { code: String, nearest_first: u32, keys: Vec<&'static str> },
    Treasure { hex: String },
    Rank {},
}

impl<'a> Solved<'a> {
    fn new(entry: &'a Entry, source: &'a str, index: usize) -> Self {
        let (answer, working) = match &entry.puzzle {
            Puzzle::Cards(board) => {
                let solver = Solver::new(board);
                let keys = solver.route().into_iter().map(|key| key.name()).collect();
                let nearest_first = NearestFirst::new(&solver).cost();
                (
                    Answer::Number(solver.par().into()),
                    Working::Cards { code: board.to_string(), nearest_first, keys },
                )
            }
            Puzzle::Treasure(treasure) => {
                (entry.puzzle.answer(), Working::Treasure { hex: treasure.digits().hex(treasure.password()) })
            }
            Puzzle::Rank(_) => (entry.puzzle.answer(), Working::Rank {}),
        };
        Self {
            kind: entry.puzzle.kind().name(),
            answer,
            working,
            source,
            index,
            title: entry.title(),
            expect: entry.expect(),
        }
    }
}
