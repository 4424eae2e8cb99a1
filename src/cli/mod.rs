//! The command line: a file for each subcommand, and the one place that reports errors.

mod check;
mod generate;
mod play;
mod review;
mod solve;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use crate::files::{Kind, Puzzle, Source, clean_lines, sources};

const INPUTS: &str =
    "An INPUT is a file, a folder, - for standard input, or a board code such as 1003-2000-0002-3010-r1c0.
Files may be TOML, JSON, or text as copied from a problem page.

Exit status: 0 success, 1 a comparison failed, 2 bad input or usage.";

/// Play three Korean coding-test puzzles against the exact optimum
#[derive(Parser)]
#[command(name = "keypar", version, args_conflicts_with_subcommands = true, after_help = INPUTS)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print each puzzle's answer
    #[command(after_help = INPUTS)]
    Solve(solve::Args),
    /// Mark each key of a run on a card board
    Review(review::Args),
    /// Print random puzzles as JSON Lines
    Generate(generate::Args),
    /// Find the smallest case that breaks your own solution
    Check(check::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command ended. A later one outranks an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    ComparisonFailed = 1,
    BadInput = 2,
    Interrupted = 130,
}

/// Runs the `keypar` command with this process's arguments.
pub fn run() -> ExitCode {
    let status = match Cli::try_parse().map_or_else(|error| usage(&error), dispatch) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Success,
        Err(error) => {
            tell(&format!("{error:#}"));
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> Result<Status> {
    match cli.command {
        None => play::run(&cli.play),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Completions { shell }) => {
            // Into memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "keypar", &mut script);
            print(&String::from_utf8_lossy(&script))?;
            Ok(Status::Success)
        }
    }
}

/// Help, the version, or a usage error, which quotes arguments and so is cleaned.
fn usage(error: &clap::Error) -> Result<Status> {
    if error.use_stderr() {
        tell(error.to_string().trim_start_matches("error: "));
        return Ok(Status::BadInput);
    }
    error.print()?;
    Ok(Status::Success)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a result.
fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("cannot write to standard output")
}

/// Writes a message. If standard error is closed, there is nobody to tell.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "keypar: {}", clean_lines(message));
}

/// Every puzzle of an INPUT, unless any is bad.
fn read_whole(input: &Path) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for Source { name, reading } in sources(input) {
        if let Some(fault) = reading.fault {
            return Err(fault).context(name);
        }
        reading.warning.iter().for_each(|warning| tell(&format!("{name}: warning: {warning}")));
        puzzles.extend(reading.entries.into_iter().map(|entry| entry.puzzle));
    }
    Ok(puzzles)
}

impl ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
