//! What `check` found, in words.

use std::path::Path;
use std::time::Duration;

use super::{Args, DEFAULT_TIMEOUT, facts, seconds};
use crate::check::{Case, CheckError, Ending, Failure, Report, Verdict};
use crate::files::{Kind, Puzzle, clean, excerpt, name_of};
use crate::words::{self, count};

const WIDTH: usize = 80;
const LOCAL_LIMIT: &str = "That limit is this machine's, not the judge's.";

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::Wrong => "wrong",
        Verdict::Crashed => "crashed",
        Verdict::Timeout => "timeout",
    }
}

pub(super) fn plain(report: &Report, args: &Args, saved: Option<&Path>) -> String {
    let mut parts = Vec::new();
    for (number, output) in (1..).zip(&report.outputs).filter(|(_, output)| !output.trim().is_empty()) {
        parts.push(format!("Your output on case {number}:\n{}", indent(output)));
    }
    match &report.failure {
        None => {
            let (cases, slowest) = (count(report.cases, "case"), time(report.slowest));
            parts.push(format!(
                "Passed: {cases} agreed, and the slowest took {slowest}.\n\
                 That is no promise of a pass at the judge, which has its own cases and limits."
            ));
        }
        Some(failure) => parts.extend(failed(failure, report.top_level_call, args, saved)),
    }
    parts.join("\n\n") + "\n"
}

fn failed(
    failure: &Failure,
    top_level_call: Option<usize>,
    args: &Args,
    saved: Option<&Path>,
) -> Vec<String> {
    let Failure { number, original, case, trial, unsteady } = failure;
    let what = match trial.verdict {
        Verdict::Crashed => "Crashed",
        Verdict::Timeout => "Timeout",
        Verdict::Wrong | Verdict::Passed => "Wrong answer",
    };
    let shrunk = match (size(original), case.puzzles.as_slice()) {
        (from, _) if from == size(case) => String::new(),
        (from, [Puzzle::Cards(board)]) => format!(", shrunk from {from} to {}", board.pairs()),
        (from, _) => format!(", shrunk from {from} to {}", size(case)),
    };
    let (table, facts) = facts::about(case, trial);

    let mut sentences = vec![match trial.ending {
        Ending::TimedOut => {
            format!("Run again on its own, it still did not finish in {}.\n{LOCAL_LIMIT}", time(args.timeout))
        }
        Ending::Flooded => {
            format!("It was stopped after a gigabyte of output.\n{LOCAL_LIMIT}")
        }
        Ending::Exited(status) if !status.success() => format!("It ended with {status}."),
        _ if trial.got.is_none() => unreadable(args, &trial.reply),
        _ => String::new(),
    }];
    // A fact about one small case says nothing of why a solution is slow.
    sentences.extend(facts.into_iter().filter(|_| trial.verdict != Verdict::Timeout));
    let is_example = *number == 1 && args.on.is_none();
    if let Some(line) = top_level_call.filter(|_| is_example) {
        sentences
            .push(format!("Line {line} calls `solution` too, and runs first, as it would at the judge."));
    }
    if *unsteady {
        sentences.push("The solution is unsteady: run once more on this case, it passed.".to_owned());
    }

    let mut parts = vec![
        textwrap::fill(
            &format!(
                "{what} on case {number}{}{shrunk}:",
                if is_example { " (the official example)" } else { "" }
            ),
            WIDTH,
        ),
        indent(&table),
        textwrap::fill(sentences.join(" ").trim(), WIDTH),
    ];
    if trial.verdict == Verdict::Crashed && !trial.stderr.trim().is_empty() && args.on.is_none() {
        let lines: Vec<String> = trial.stderr.trim_end().lines().map(|line| excerpt(line, 200)).collect();
        parts.push(format!(
            "The end of its error output:\n{}",
            indent(&lines[lines.len().saturating_sub(12)..].join("\n"))
        ));
    }
    parts.push(next_steps(case, args, saved));
    parts.retain(|part| !part.is_empty());
    parts
}

fn unreadable(args: &Args, reply: &str) -> String {
    let wanted = match args.kind {
        Kind::Cards => "one whole number",
        Kind::Treasure => "a line `#n answer` for each case, in order",
        Kind::Rank => "a list of whole numbers",
    };
    match reply.trim() {
        "" => format!("There was no answer; expected {wanted}."),
        reply => format!("The answer could not be read: `{}`. Expected {wanted}.", excerpt(reply, 80)),
    }
}

fn size(case: &Case) -> String {
    match case.puzzles.as_slice() {
        [puzzle] => words::size(puzzle),
        puzzles => count(puzzles.len(), "case"),
    }
}

fn next_steps(case: &Case, args: &Args, saved: Option<&Path>) -> String {
    let again = |option: &str| {
        let command: Vec<String> =
            args.command.iter().map(|word| quoted(&clean(&word.to_string_lossy()))).collect();
        let timeout = if seconds(DEFAULT_TIMEOUT) == Ok(args.timeout) {
            String::new()
        } else {
            format!(" --timeout {}", args.timeout.as_secs_f64())
        };
        match &args.file {
            Some(file) => {
                format!("keypar check {} {}{timeout} {option}", args.kind.name(), quoted(&name_of(file)))
            }
            None => format!("keypar check {}{timeout} {option} -- {}", args.kind.name(), command.join(" ")),
        }
    };
    let input = match (saved, case.puzzles.as_slice(), &args.on) {
        (Some(path), ..) => quoted(&name_of(path)),
        (None, [Puzzle::Cards(board)], _) => board.to_string(),
        (None, _, Some(_)) => return String::new(),
        (None, _, None) => {
            let seed = if args.seed == 0 { String::new() } else { format!("--seed {} ", args.seed) };
            let cases = args.cases.map(|cases| format!("--cases {cases} ")).unwrap_or_default();
            return format!(
                "Keep it:   {}\nTry again: {}",
                again(&format!("{seed}{cases}--save case.json")),
                again("--on case.json")
            );
        }
    };
    let verb = if args.kind == Kind::Cards { "Play it:  " } else { "See it:   " };
    format!("{verb} keypar {input}\nTry again: {}", again(&format!("--on {input}")))
}

/// A word as a shell would need it.
fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}

fn indent(text: &str) -> String {
    textwrap::indent(text.trim_end(), "    ")
}

fn time(duration: Duration) -> String {
    match duration.as_millis() {
        millis @ ..1000 => format!("{millis} ms"),
        _ => format!("{:.1} s", duration.as_secs_f64()),
    }
}

/// Why the check could not run.
pub(super) fn obstacle(error: &CheckError, args: &Args) -> String {
    let name = args.file.as_deref().map_or_else(|| "the command".to_owned(), name_of);
    match error {
        CheckError::Unreadable(cause) => format!("{name}: cannot be read: {cause}"),
        CheckError::UnknownLanguage(known) => format!(
            "{name}: expected a file that ends in .{}; for another language, give its command: keypar check {} -- COMMAND",
            known.join(", ."),
            args.kind.name()
        ),
        CheckError::CannotStart(program, cause) => {
            format!("cannot run `{program}`: {cause}; is it installed, and on PATH?")
        }
        CheckError::Compile(output) => format!("{name} does not compile:\n{output}"),
        CheckError::NoSolution => match args.kind {
            Kind::Cards => format!("{name} has no `solution(board, r, c)`, which is what the judge calls"),
            Kind::Rank => format!("{name} has no `solution(info, query)`, which is what the judge calls"),
            Kind::Treasure => format!("{name} has no `main`; a treasure solution is a whole program"),
        },
        CheckError::ReadsFile(file) => format!(
            "{name} opens {file} instead of reading standard input.\nThe judge gives it only standard input, so comment out the line that opens the file."
        ),
        CheckError::Io(cause) => format!("cannot work in a temporary folder: {cause}"),
        CheckError::Interrupted => "interrupted".to_owned(),
    }
}
