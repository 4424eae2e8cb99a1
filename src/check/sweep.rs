//! Running the cases in order, on every core, up to the lowest-numbered failure.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::cases::Cases;
use super::program::{Program, Trial, Verdict};
use super::{Case, CheckError, Progress, Stage};

/// What is known of the runs that count.
pub(super) struct Tally {
    pub cases: usize,
    pub slowest: Duration,
    /// What each printed, if that is wanted.
    pub outputs: Option<Vec<String>>,
}

impl Tally {
    pub fn new(keep_outputs: bool) -> Self {
        Self { cases: 0, slowest: Duration::ZERO, outputs: keep_outputs.then(Vec::new) }
    }

    fn add(&mut self, trial: &Trial) {
        self.cases += 1;
        self.slowest = self.slowest.max(trial.elapsed);
        if let Some(outputs) = &mut self.outputs {
            outputs.push(format!("{}\n{}", trial.stdout, trial.stderr).trim_matches('\n').to_owned());
        }
    }
}

pub(super) fn first_failure(
    program: &Program,
    cases: &Cases,
    tally: &mut Tally,
    progress: Progress<'_>,
) -> Result<Option<(Case, Trial)>, CheckError> {
    progress(Stage::Running { total: cases.small + cases.largest });
    let started = Instant::now();
    // The fixed cases run however slow the solution is.
    let in_time =
        |index: usize| index < cases.fixed() || cases.budget.is_none_or(|budget| started.elapsed() < budget);

    // The first runs alone, since most broken solutions need no other.
    let mut numbers = 0..1;
    while !numbers.is_empty() && in_time(numbers.start) {
        let keep_output = tally.outputs.is_some();
        for (index, mut trial) in together(program, cases, numbers, &in_time, keep_output, progress)? {
            if trial.verdict != Verdict::Passed {
                let case = cases.small(index);
                if index == 0
                    && let Some(file) = program.input_file(&case)?
                {
                    return Err(CheckError::ReadsFile(file));
                }
                trial = confirm_timeout(program, &case, trial, progress)?;
                if trial.verdict != Verdict::Passed {
                    tally.add(&trial);
                    return Ok(Some((case, trial)));
                }
                progress(Stage::Running { total: cases.small + cases.largest });
            }
            tally.add(&trial);
        }
        numbers = tally.cases..cases.small;
    }

    for index in 0..cases.largest {
        progress(Stage::Largest);
        let case = cases.largest(index);
        let trial = confirm_timeout(program, &case, program.run(&case, &|| false)?, progress)?;
        tally.add(&trial);
        if trial.verdict != Verdict::Passed {
            return Ok(Some((case, trial)));
        }
        progress(Stage::Agreed);
    }
    Ok(None)
}

/// A timeout stands only if it happens again with nothing else running.
fn confirm_timeout(
    program: &Program,
    case: &Case,
    trial: Trial,
    progress: Progress<'_>,
) -> Result<Trial, CheckError> {
    if trial.verdict != Verdict::Timeout {
        return Ok(trial);
    }
    progress(Stage::Confirming);
    program.run(case, &|| false)
}

/// Runs cases side by side. It gives them in order and without gaps, and ends at the first that fails.
fn together(
    program: &Program,
    cases: &Cases,
    numbers: Range<usize>,
    in_time: &(dyn Fn(usize) -> bool + Sync),
    keep_output: bool,
    progress: Progress<'_>,
) -> Result<BTreeMap<usize, Trial>, CheckError> {
    let (next, end) = (AtomicUsize::new(numbers.start), AtomicUsize::new(numbers.end));
    let beyond = |index: usize| index >= end.load(Ordering::Relaxed);
    let work = |_: rayon::BroadcastContext<'_>| {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if beyond(index) || !in_time(index) {
                end.fetch_min(index, Ordering::Relaxed);
                return done;
            }
            let mut result = program.run(&cases.small(index), &|| beyond(index));
            match &mut result {
                Ok(trial) if trial.verdict == Verdict::Passed => {
                    progress(Stage::Agreed);
                    if !keep_output {
                        (trial.stdout, trial.stderr) = Default::default();
                    }
                }
                _ => _ = end.fetch_min(index + 1, Ordering::Relaxed),
            }
            done.push((index, result));
        }
    };
    let done = rayon::broadcast(work).into_iter().flatten();
    done.filter(|&(index, _)| !beyond(index)).map(|(index, result)| Ok((index, result?))).collect()
}
