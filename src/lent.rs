//! What the benchmarks and the fuzzer borrow. None of it is part of the public API.

use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use crate::files::{self, Format, Library, Source, Store, Written};
use crate::tui::{self, App, Look};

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

/// The app on a screen in memory, with no progress file.
pub struct Session {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Session {
    /// Opens the app on the puzzles in some bytes, and draws the first frame.
    pub fn open(bytes: &[u8], width: u16, height: u16) -> Self {
        let given = vec![Source { name: "given".to_owned(), reading: files::read(bytes, Format::Text) }];
        let app =
            App::new(Library::load(None, None), Store::default(), given, Look { ascii: false, colour: true });
        let Ok(terminal) = Terminal::new(TestBackend::new(width, height));
        let mut session = Self { app, terminal };
        session.press(KeyCode::Null);
        session
    }

    /// Handles one key, and draws its frame.
    pub fn press(&mut self, key: KeyCode) {
        self.app.press(key.into());
        let Ok(_) = self.terminal.draw(|frame| tui::draw(frame, &self.app));
    }
}
