//! Terminal events and signals, on one channel.
//!
//! Each has its own thread. Reading events spins for ever once the terminal has closed, so a flag that the
//! reader checked would never be seen.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{self, Event};

pub(super) enum Message {
    /// With the time that it arrived, which a slow frame does not disturb.
    Event(Event, Instant),
    /// A signal asked the app to end, or the terminal cannot be read.
    End(io::Result<()>),
}

/// Start this before raw mode, so that no signal can leave the terminal raw.
#[cfg(unix)]
pub(super) fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|_| sender.send(Message::End(Ok(())))))
        .map(drop)
}

#[cfg(not(unix))]
pub(super) fn forward_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

/// Start this after raw mode, which changes how bytes are read.
pub(super) fn forward_events(sender: Sender<Message>) -> io::Result<()> {
    let forward = move || {
        loop {
            match event::read() {
                Ok(event) => sender.send(Message::Event(event, Instant::now()))?,
                Err(error) => return sender.send(Message::End(Err(error))),
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}
