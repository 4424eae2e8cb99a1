//! The app. A key becomes an action, an action makes a new state, and the state is drawn.
//!
//! Drawing changes nothing, and no change of state needs a terminal.

mod action;
mod app;
mod bindings;
mod cards;
mod dialogs;
mod events;
mod keyboard;
mod library;
mod overlay;
mod rank;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod treasure;
mod view;
mod widgets;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::Event;

pub(crate) use self::app::App;
use self::app::Leaving;
use self::events::Message;
use self::keyboard::Keyboard;
pub use self::session::Session;
use self::terminal::Screen;
pub(crate) use self::theme::Look;

/// The pace of a replay, and of looking whether the terminal is still there.
const TICK: Duration = Duration::from_millis(450);
/// The most events of a burst that are handled between two frames.
const BURST: usize = 4096;

pub(crate) fn run(app: &mut App) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    events::forward_signals(sender.clone()).context("cannot listen for signals")?;
    let mut screen = Screen::open().context("cannot set up the terminal")?;
    let ended = events::forward_events(sender).and_then(|()| serve(app, &mut screen, &messages));
    // Saving comes first, since a closed terminal may not survive being restored.
    app.save_place();
    screen.close();
    ended
        .or_else(|error| if io::stdout().is_terminal() { Err(error) } else { Ok(()) })
        .context("the terminal failed")
}

fn serve(app: &mut App, screen: &mut Screen, messages: &Receiver<Message>) -> io::Result<()> {
    let mut keyboard = Keyboard::default();
    let mut last_tick = Instant::now();
    app.resize(screen.size()?);
    screen.draw(app)?;
    loop {
        let was_playing = app.is_playing();
        let Ok(first) = messages.recv_timeout(TICK.saturating_sub(last_tick.elapsed())) else {
            last_tick = Instant::now();
            // A closed terminal sends no SIGHUP to a process that its shell has let go of.
            if !io::stdout().is_terminal() {
                return Ok(());
            } else if was_playing {
                app.tick();
                screen.draw(app)?;
            }
            continue;
        };
        for message in std::iter::once(first).chain(messages.try_iter().take(BURST)) {
            match message {
                Message::Event(Event::Key(key), at) => {
                    keyboard.read(key, at).into_iter().for_each(|key| app.press(key))
                }
                Message::Event(Event::Paste(text), _) => app.paste(&text),
                Message::Event(Event::Resize(width, height), _) => app.resize((width, height).into()),
                Message::Event(..) => {}
                Message::End(result) => return result,
            }
            match app.take_leaving() {
                Some(Leaving::Quit) => return Ok(()),
                Some(Leaving::Suspend) => {
                    app.save_place();
                    screen.suspend()?;
                    app.resize(screen.size()?);
                }
                None => {}
            }
        }
        if !was_playing {
            last_tick = Instant::now();
        }
        screen.draw(app)?;
    }
}
