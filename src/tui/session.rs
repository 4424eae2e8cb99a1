//! The app without a terminal, for the benchmarks.

use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::{App, Look, view};
use crate::files::{self, Format, Library, Source, Store};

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
        let Ok(_) = self.terminal.draw(|frame| view::draw(frame, &self.app));
    }
}
