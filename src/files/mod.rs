//! Bytes to puzzles and back: the one reader, the library, and the user's folder.

mod atomic;
mod clean;
mod decode;
mod fault;
mod grid;
mod home;
mod input;
mod json;
mod keys;
mod library;
mod nesting;
mod progress;
mod puzzle;
mod read;
mod recipe;
mod record;
#[cfg(test)]
mod tests;
mod text;
mod toml;
mod values;
mod write;

pub(crate) use atomic::{Overwrite, SaveError, write_file};
pub(crate) use clean::{clean, clean_lines, excerpt, name_of};
pub(crate) use decode::{decode_source, straighten, with_line_feeds};
pub(crate) use fault::Fault;
pub(crate) use home::Home;
pub(crate) use input::{Source, read_bytes, sources};
pub(crate) use keys::{key_names, read_keys};
pub(crate) use library::{Item, ItemId, Library};
pub(crate) use progress::{Bookmark, Change, Last, Record, Store, Unfinished};
pub(crate) use puzzle::{About, Answer, Entry, Kind, Puzzle};
pub(crate) use read::{Format, Reading, read};
pub(crate) use recipe::Recipe;
pub(crate) use write::{Written, literal};
