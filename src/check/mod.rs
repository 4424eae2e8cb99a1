//! Finding the smallest case that breaks someone's own solution.
//!
//! A false "wrong" is the worst outcome, so every case is inside the judge's limits, every run is a fresh
//! process, and a failure is run again before it is reported.

mod case;
mod cases;
mod language;
mod process;
mod program;
mod shrink;
mod sweep;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub(crate) use self::case::{Case, within_judge_limits};
use self::cases::Cases;
pub(crate) use self::process::Ending;
use self::program::Program;
pub(crate) use self::program::{Trial, Verdict};
use self::sweep::Tally;
use crate::files::{Kind, Puzzle};

pub(crate) enum Solution {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub(crate) struct Plan {
    pub kind: Kind,
    /// Without this, there is a limit on both cases and time.
    pub cases: Option<usize>,
    pub seed: u64,
    pub timeout: Duration,
    /// Puzzles to run as they are, in place of the usual cases.
    pub on: Option<Vec<Puzzle>>,
}

/// What the check is doing, for a progress bar.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Compiling,
    Running { total: usize },
    Agreed,
    Largest,
    Confirming,
    Shrinking,
}

pub(crate) struct Report {
    /// How many ran, the failing one included.
    pub cases: usize,
    pub slowest: Duration,
    pub supplied_headers: bool,
    /// The line on which the file calls `solution` itself.
    pub top_level_call: Option<usize>,
    /// What the solution printed on each case, when the cases were given.
    pub outputs: Vec<String>,
    pub failure: Option<Failure>,
}

pub(crate) struct Failure {
    pub number: usize,
    pub original: Case,
    /// The case after shrinking, and the run that failed on it.
    pub case: Case,
    pub trial: Trial,
    /// Whether it passed when run once more.
    pub unsteady: bool,
}

/// Why there is no verdict.
#[derive(Debug)]
pub(crate) enum CheckError {
    Unreadable(String),
    /// With the extensions that are known.
    UnknownLanguage(Vec<&'static str>),
    CannotStart(String, io::Error),
    Compile(String),
    NoSolution,
    /// It takes its input from a file of this name.
    ReadsFile(String),
    Io(io::Error),
    Interrupted,
}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Passed, |failure| failure.trial.verdict)
    }
}

type Progress<'a> = &'a (dyn Fn(Stage) + Sync);

pub(crate) fn check(solution: &Solution, plan: &Plan, progress: Progress<'_>) -> Result<Report, CheckError> {
    progress(Stage::Compiling);
    let program = Program::prepare(solution, plan.kind, plan.timeout)?;
    let cases = Cases::new(plan);
    let mut tally = Tally::new(plan.on.is_some());
    let mut failure = sweep::first_failure(&program, &cases, &mut tally, progress)?.map(|(case, trial)| {
        Failure { number: tally.cases, original: case.clone(), case, trial, unsteady: false }
    });
    // A timeout has been confirmed already, and is not shrunk.
    if let Some(failure) = failure.as_mut().filter(|failure| failure.trial.verdict != Verdict::Timeout) {
        if plan.on.is_none() {
            progress(Stage::Shrinking);
            let spares = cases.small_boards_after(failure.number);
            (failure.case, failure.trial) =
                shrink::shrink(&program, failure.case.clone(), failure.trial.clone(), &spares)?;
        }
        progress(Stage::Confirming);
        failure.unsteady = program.run(&failure.case, &|| false)?.verdict == Verdict::Passed;
    }
    let Tally { cases, slowest, outputs } = tally;
    Ok(Report {
        cases,
        slowest,
        supplied_headers: program.supplied_headers,
        top_level_call: program.top_level_call(),
        outputs: outputs.unwrap_or_default(),
        failure,
    })
}
