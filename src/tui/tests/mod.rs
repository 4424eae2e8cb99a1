mod behaviour;
mod keyboard;
mod screens;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;

use super::*;
use crate::files::{Format, Library, Source, Store, read};

const EXAMPLE: &str = "1003-2000-0002-3010-r1c0";
const AT_PAR: &str = "Enter Down ^Right Enter ^Up Enter ^Left ^Down Enter ^Right Enter ^Up ^Left Enter";

/// The app with nothing on disk, opened on some text unless that is empty.
fn open(text: &str) -> App {
    open_with(text, Store::default())
}

fn open_with(text: &str, store: Store) -> App {
    let given = Source { name: "given".to_owned(), reading: read(text.as_bytes(), Format::Text) };
    let given = if text.is_empty() { vec![] } else { vec![given] };
    App::new(Library::load(None, store.home()), store, given, Look { ascii: false, colour: true })
}

/// Keys by name, with `^` for Ctrl. Any other word is typed.
fn keys(names: &str) -> Vec<KeyEvent> {
    use KeyCode::*;
    let key = |word: &str| {
        let (name, held) =
            word.strip_prefix('^').map_or((word, KeyModifiers::NONE), |name| (name, KeyModifiers::CONTROL));
        let named = [
            Up,
            Down,
            Left,
            Right,
            Enter,
            Esc,
            Tab,
            BackTab,
            Home,
            End,
            PageUp,
            PageDown,
            Backspace,
            Char(' '),
        ];
        let named = named
            .into_iter()
            .find(|&code| format!("{code:?}") == name || (code, name) == (Char(' '), "Space"));
        let codes: Vec<KeyCode> = named.map_or_else(|| name.chars().map(Char).collect(), |code| vec![code]);
        codes.into_iter().map(move |code| KeyEvent::new(code, held))
    };
    names.split_whitespace().flat_map(key).collect()
}

impl App {
    fn after(mut self, names: &str) -> Self {
        keys(names).into_iter().for_each(|key| self.press(key));
        self
    }

    fn terminal(&self, width: u16, height: u16) -> Terminal<TestBackend> {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| view::draw(frame, self)).unwrap();
        terminal
    }

    fn buffer(&self, width: u16, height: u16) -> Buffer {
        self.terminal(width, height).backend().buffer().clone()
    }

    fn screen(&self) -> String {
        self.terminal(80, 24).backend().to_string()
    }

    #[track_caller]
    fn shows(self, text: &str) -> Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn hides(self, text: &str) -> Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }
}

/// Runs itself again on a pty, where it takes the terminal over and panics.
#[cfg(unix)]
#[test]
fn a_panic_gives_the_terminal_back() {
    use std::io::Read;
    if std::env::var_os("KEYPAR_TEST_PANIC").is_some() {
        let _screen = Screen::open().unwrap();
        panic!("on purpose");
    }
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let before = pty.master.get_termios();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env("KEYPAR_TEST_PANIC", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    child.wait().unwrap();
    let place = |text: &str| output.find(text).unwrap();
    assert!(place("\x1b[?1049h") < place("\x1b[?1049l") && place("\x1b[?1049l") < place("on purpose"));
    assert_eq!(pty.master.get_termios(), before);
}
