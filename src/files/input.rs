//! What an INPUT on the command line stands for: a file, a folder, standard input or a board code.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::read::MAX_BYTES;
use super::{Fault, Format, Reading, name_of, read};

/// One file's worth of puzzles.
#[derive(Debug)]
pub(crate) struct Source {
    /// Clean, and fit to show.
    pub name: String,
    pub reading: Reading,
}

/// The sources of one INPUT, each read only when it is asked for.
pub(crate) fn sources(input: &Path) -> Box<dyn Iterator<Item = Source>> {
    let name = name_of(input);
    let reading = if input == Path::new("-") {
        read_stream(io::stdin(), 0).map_or_else(unreadable, |bytes| read(&bytes, Format::Text))
    } else if input.is_dir() {
        let files = puzzle_files(input);
        if !files.is_empty() {
            return Box::new(files.into_iter().map(|file| read_file(&file)));
        }
        Reading::failed(Fault::whole(
            "no puzzle files in this folder; they end in .toml, .json, .jsonl or .txt",
        ))
    } else if is_meant_as_code(&name) && !input.exists() {
        let mut reading = read(name.as_bytes(), Format::Text);
        reading.fault.iter_mut().for_each(|fault| fault.line = None);
        reading
    } else {
        read_file(input).reading
    };
    Box::new(std::iter::once(Source { name, reading }))
}

fn is_meant_as_code(name: &str) -> bool {
    name.bytes().take_while(u8::is_ascii_digit).count() >= 3
        && !name.contains(['.', '/', '\\'])
        && name.contains(['-', '–'])
}

pub(super) fn read_file(path: &Path) -> Source {
    let reading =
        read_bytes(path).map_or_else(unreadable, |bytes| read(&bytes, format_of(path).unwrap_or_default()));
    Source { name: name_of(path), reading }
}

/// A file's bytes, or one more than the reader takes.
pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_stream(file, size)
}

/// Stops just past the limit, so that an endless stream ends too.
fn read_stream(stream: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize);
    stream.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Reading {
    Reading::failed(match error.kind() {
        io::ErrorKind::NotFound => Fault::whole(
            "no such file or folder; an input is one of those, -, or a board code such as 1003-2000-0002-3010-r1c0",
        ),
        _ => Fault::whole(format!("cannot be read: {error}")),
    })
}

/// The format that a name promises, if it is a puzzle file's name at all.
pub(super) fn format_of(path: &Path) -> Option<Format> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "toml" => Some(Format::Toml),
        "json" | "jsonl" => Some(Format::Json),
        "txt" => Some(Format::Text),
        _ => None,
    }
}

/// The puzzle files under a folder, at any depth, in name order.
pub(super) fn puzzle_files(folder: &Path) -> Vec<PathBuf> {
    let hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    // Each folder is entered once, so links can neither loop nor multiply the walk.
    let mut entered = HashSet::new();
    let wanted = move |entry: &DirEntry| {
        (entry.depth() == 0 || !hidden(entry.path()))
            && (!entry.file_type().is_dir() || entered.insert(entry.path().canonicalize().ok()))
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by(|a, b| a.file_name().cmp(b.file_name()));
    let to_read = |found: Result<DirEntry, walkdir::Error>| match found {
        Ok(entry) => {
            (entry.file_type().is_file() && format_of(entry.path()).is_some()).then(|| entry.into_path())
        }
        Err(error) if error.loop_ancestor().is_some() => None,
        // A closed folder or a broken link is passed on, for reading it to report the cause.
        Err(error) => error
            .path()
            .filter(|path| !hidden(path) && (path.is_dir() || format_of(path).is_some()))
            .map(Path::to_owned),
    };
    walk.into_iter().filter_entry(wanted).filter_map(to_read).collect()
}
