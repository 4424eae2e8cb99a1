//! Taking the terminal over, and giving it back as it was.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{EnterAlternateScreen, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use super::{App, view};

/// Never dropped, because dropping a `Terminal` aborts the process if the terminal has closed.
pub(super) struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn open() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // Left to itself under NO_COLOR, crossterm sends resets that wipe bold and reverse too.
        crossterm::style::force_color_output(true);
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            1 << 16,
            stdout(),
        )))?);
        take_over().inspect_err(|_| restore())?;
        Ok(Self(terminal))
    }

    pub fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        self.0.draw(|frame| view::draw(frame, app)).map(drop)
    }

    /// Ctrl+Z, which is only a key in raw mode. It returns when the shell resumes the app.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        take_over()?;
        // This makes the next frame whole. `clear` would ask where the cursor is, and the reader thread would take the reply.
        let size = self.size()?;
        self.0.resize(size.into())
    }

    pub fn close(self) {
        restore();
    }
}

/// The kitty keyboard protocol stays off: under it, Ctrl+C arrives as Ctrl+ㅊ while a Korean IME is on.
fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen)?;
    // An old Windows console has no bracketed paste, and plays without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore() {
    let _ = execute!(stdout(), cursor::Show, DisableBracketedPaste);
    let _ = ratatui::try_restore();
}
