//! What the benchmarks and the fuzzer borrow. None of it is part of the public API.

use crate::files::{self, Format, Written};
pub use crate::tui::Session;

/// How many puzzles the reader finds in some bytes.
pub fn read(bytes: &[u8]) -> usize {
    files::read(bytes, Format::Text).entries.len()
}

/// Whether the reader keeps its promises for some bytes, under each kind of file name.
pub fn reader_keeps_promises(bytes: &[u8]) -> bool {
    [Format::Text, Format::Toml, Format::Json].into_iter().all(|format| {
        let reading = files::read(bytes, format);
        let is_short_and_clean = |fault: &files::Fault| {
            fault.message.chars().count() < 500 && files::clean(&fault.message) == fault.message
        };
        let survives_saving = |entry: &files::Entry| {
            let written = Written::new(entry);
            let again = [(written.toml(), Format::Toml), (written.json(), Format::Json)];
            again
                .iter()
                .all(|(text, format)| files::read(text.as_bytes(), *format).entries == [entry.clone()])
        };
        (reading.fault.is_some() || !reading.entries.is_empty())
            && reading.fault.iter().chain(&reading.warning).all(is_short_and_clean)
            && reading.entries.iter().all(survives_saving)
    })
}
