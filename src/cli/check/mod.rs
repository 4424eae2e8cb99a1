//! `keypar check`: its options, its progress bar, and its JSON.

mod facts;
mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::builder::RangedU64ValueParser;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Status, print, read_whole, tell};
use crate::check::{self, Case, CheckError, Plan, Report, Solution, Stage};
use crate::files::{Entry, Kind, Overwrite, Puzzle, Written, literal, name_of, write_file};

const DEFAULT_TIMEOUT: &str = "10";

#[derive(clap::Args)]
#[command(after_help = "This runs your code with your rights. It is not a sandbox.")]
pub(super) struct Args {
    /// Which puzzle it solves
    #[arg(ignore_case = true)]
    kind: Kind,
    /// The solution as you would submit it: .py, .cpp, .cc, .java or .js
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any other language: a command that reads a case on standard input
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run this many cases, however long they take [default: 2000, or about 20 seconds]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..))]
    cases: Option<usize>,
    /// Another seed gives other random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The time allowed for each case
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_TIMEOUT, value_parser = seconds)]
    timeout: Duration,
    /// Run just the puzzles of this input, and show the solution's output
    #[arg(long, value_name = "INPUT")]
    on: Option<PathBuf>,
    /// Write the failing case to a new file, for --on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(super) fn run(args: Args) -> Result<Status> {
    if let Some(path) = args.save.as_ref().filter(|path| path.symlink_metadata().is_ok()) {
        bail!("{} exists already, and --save never overwrites; choose another name", name_of(path));
    }
    let on = args.on.as_deref().map(|input| puzzles_of_kind(input, args.kind)).transpose()?;
    let plan = Plan { kind: args.kind, cases: args.cases, seed: args.seed, timeout: args.timeout, on };
    let solution = args.file.clone().map_or_else(|| Solution::Command(args.command.clone()), Solution::File);

    let bar = ProgressBar::new(0)
        .with_style(ProgressStyle::with_template("{spinner} {msg:18} {wide_bar} {pos}/{len}")?);
    bar.enable_steady_tick(Duration::from_millis(100));
    let checked = check::check(&solution, &plan, &|stage| show(&bar, stage));
    bar.finish_and_clear();
    let report = match checked {
        Ok(report) => report,
        Err(CheckError::Interrupted) => return Ok(Status::Interrupted),
        Err(error) => return Err(anyhow!(report::obstacle(&error, &args))),
    };

    if report.supplied_headers {
        tell("the file leaves out a standard header; it was compiled with the usual ones added");
    }
    let saved =
        args.save.as_ref().zip(report.failure.as_ref()).map(|(path, failure)| save(path, &failure.case));
    let unsaved = saved.and_then(Result::err);
    match &unsaved {
        None if args.json => print(&to_json(&report, &args))?,
        _ if args.json => {}
        _ => print(&report::plain(&report, &args, args.save.as_deref().filter(|_| unsaved.is_none())))?,
    }
    unsaved.map_or(Ok(if report.failure.is_some() { Status::ComparisonFailed } else { Status::Success }), Err)
}

fn puzzles_of_kind(input: &Path, kind: Kind) -> Result<Vec<Puzzle>> {
    let puzzles = read_whole(input)?;
    if let Some(other) = puzzles.iter().find(|puzzle| puzzle.kind() != kind) {
        bail!(
            "{}: this holds a {} puzzle, but the check is for {}",
            name_of(input),
            other.kind().name(),
            kind.name()
        );
    }
    if !puzzles.iter().all(check::within_judge_limits) {
        tell(&format!(
            "{}: warning: this goes outside the judge's limits, so a right solution may fail on it",
            name_of(input)
        ));
    }
    Ok(puzzles)
}

fn show(bar: &ProgressBar, stage: Stage) {
    match stage {
        Stage::Compiling => bar.set_message("Compiling"),
        Stage::Running { total } => {
            bar.set_length(total as u64);
            bar.set_message("Running cases");
        }
        Stage::Agreed => bar.inc(1),
        Stage::Largest => bar.set_message("The largest cases"),
        Stage::Confirming => bar.set_message("Confirming"),
        Stage::Shrinking => bar.set_message("Shrinking"),
    }
}

fn entries(case: &Case) -> Vec<Entry> {
    case.puzzles.iter().map(|puzzle| Entry::solved(puzzle.clone(), None, None)).collect()
}

/// TOML if the name asks for it and one puzzle fits. Otherwise JSON Lines, which is read under any name.
fn save(path: &Path, case: &Case) -> Result<()> {
    let text = match entries(case).as_slice() {
        [entry] if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) => {
            Written::new(entry).toml()
        }
        entries => entries.iter().map(|entry| Written::new(entry).json()).collect(),
    };
    Ok(write_file(path, &text, Overwrite::Never)?)
}

#[derive(Serialize)]
struct Summary<'a> {
    verdict: &'static str,
    kind: &'static str,
    seed: u64,
    cases: usize,
    slowest_ms: u128,
    #[serde(flatten)]
    failure: Option<Failed<'a>>,
}

#[derive(Serialize)]
struct Failed<'a> {
    puzzles: Vec<Written<'a>>,
    got: Option<Vec<Value>>,
    stderr: &'a str,
    unsteady: bool,
}

fn to_json(report: &Report, args: &Args) -> String {
    let entries = report.failure.as_ref().map(|failure| entries(&failure.case)).unwrap_or_default();
    let answer =
        |numbers: &Vec<i64>| if args.kind == Kind::Rank { json!(numbers) } else { json!(numbers.first()) };
    let summary = Summary {
        verdict: report::verdict_name(report.verdict()),
        kind: args.kind.name(),
        seed: args.seed,
        cases: report.cases,
        slowest_ms: report.slowest.as_millis(),
        failure: report.failure.as_ref().map(|failure| Failed {
            puzzles: entries.iter().map(Written::new).collect(),
            got: failure.trial.got.as_ref().map(|got| got.iter().map(answer).collect()),
            stderr: &failure.trial.stderr,
            unsteady: failure.unsteady,
        }),
    };
    literal(&summary) + "\n"
}
