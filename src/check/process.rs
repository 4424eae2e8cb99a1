//! Running a child process under limits, and leaving none of it behind.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use super::case::numbered_answer;

/// Far more than any debugging that ends, and reached within seconds by any that does not.
const MOST_OUTPUT: u64 = 1 << 30;
/// How much of the end of a stream is kept. The longest answer is under a megabyte.
const TAIL: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// Its result was no longer wanted.
    Stopped,
}

pub(super) struct Finished {
    pub ending: Ending,
    pub elapsed: Duration,
    pub stdout: Capture,
    pub stderr: Capture,
}

#[derive(Default)]
pub(super) struct Capture {
    tail: Vec<u8>,
    /// The `#n answer` lines, which count however much is printed after them.
    pub numbered: String,
    bytes: u64,
}

impl Capture {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.tail).into_owned()
    }

    fn push(&mut self, line: &[u8]) {
        self.bytes += line.len() as u64;
        if self.tail.len() > 2 * TAIL {
            self.tail.drain(..self.tail.len() - TAIL);
        }
        self.tail.extend_from_slice(line);
        if line.trim_ascii_start().starts_with(b"#")
            && self.numbered.len() < 8 * TAIL
            && let Some(line) = std::str::from_utf8(line).ok().filter(|line| numbered_answer(line).is_some())
        {
            self.numbered += line;
        }
    }
}

/// Runs a command until it exits, breaks a limit, or `stop` says so. An error means that it did not start.
pub(super) fn run(mut command: Command, limit: Duration, stop: &dyn Fn() -> bool) -> io::Result<Finished> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    let mut child = command.spawn()?;
    let started = Instant::now();

    // Each reader holds a sender, so the channel closes once both have seen the end.
    let (reading, readers_done) = mpsc::channel::<()>();
    let captures = [capture(child.stdout().take(), reading.clone()), capture(child.stderr().take(), reading)];
    let ending = loop {
        let printed: u64 = captures.iter().map(|capture| locked(capture).bytes).sum();
        match child.try_wait() {
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Err(error) => break Err(error),
            Ok(None) if stop() => break Ok(Ending::Stopped),
            Ok(None) if started.elapsed() > limit => break Ok(Ending::TimedOut),
            Ok(None) if printed > MOST_OUTPUT => break Ok(Ending::Flooded),
            Ok(None) => std::thread::sleep(
                (started.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(5)),
            ),
        }
    };
    let elapsed = started.elapsed();

    // The whole group goes, even after a clean exit. These fail only if it has gone already.
    let _ = child.start_kill();
    let _ = child.wait();
    // Only a process that left the group can still hold the pipes, and it is not waited for long.
    let _ = readers_done.recv_timeout(Duration::from_secs(2));
    let [stdout, stderr] = captures.map(|capture| std::mem::take(&mut *locked(&capture)));
    Ok(Finished { ending: ending?, elapsed, stdout, stderr })
}

fn capture(stream: Option<impl Read + Send + 'static>, reading: mpsc::Sender<()>) -> Arc<Mutex<Capture>> {
    let capture = Arc::<Mutex<Capture>>::default();
    if let Some(stream) = stream {
        let capture = capture.clone();
        std::thread::spawn(move || {
            let mut stream = BufReader::with_capacity(1 << 16, stream);
            let mut line = Vec::new();
            while (&mut stream).take(TAIL as u64).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
            {
                locked(&capture).push(&line);
                line.clear();
            }
            drop(reading);
        });
    }
    capture
}

fn locked(capture: &Mutex<Capture>) -> std::sync::MutexGuard<'_, Capture> {
    capture.lock().unwrap_or_else(PoisonError::into_inner)
}
