//! `keypar [INPUT]...`: the app.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{Status, tell};
use crate::files::{Home, Library, Source, Store, sources};
use crate::tui::{self, App, Look};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Puzzles to open in the app, ahead of the built-in ones
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Draw with ASCII only
    #[arg(long)]
    ascii: bool,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    if !stdout().is_terminal() {
        bail!("the app needs a terminal; to print answers, use `keypar solve`");
    }
    let given: Vec<Source> = args.inputs.iter().flat_map(|input| sources(input)).collect();
    if !given.is_empty() && given.iter().all(|source| source.reading.entries.is_empty()) {
        for Source { name, reading } in given {
            reading.fault.iter().for_each(|fault| tell(&format!("{name}: {fault}")));
        }
        return Ok(Status::BadInput);
    }

    let home = Home::find();
    let library = Library::load(Some(Path::new("puzzles")), home.as_ref());
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(library, Store::open(home), given, Look { ascii: args.ascii, colour });
    let ended = tui::run(&mut app);
    app.take_troubles().iter().for_each(|trouble| tell(trouble));
    ended.map(|()| Status::Success)
}
