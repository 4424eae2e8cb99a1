//! Progress on disk: lock, read again, merge, rename into place.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::format::{self, Parsed};
use super::{Change, Last, Progress, Record};
use crate::engine::cards::Board;
use crate::files::decode::decode;
use crate::files::{Home, Overwrite, SaveError, name_of, read_bytes, write_file};

const FILE: &str = "progress.toml";

/// Progress that always works in memory, and reaches the disk when it can.
#[derive(Debug, Default)]
pub(crate) struct Store {
    home: Option<Home>,
    progress: Progress,
    /// Changes not yet on disk. They are tried again with the next one.
    pending: Vec<Change>,
    troubles: Vec<Trouble>,
}

/// Something about saving that the player should know.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("{FILE} was damaged ({cause}). It is kept as {}", name_of(kept))]
    Damaged { cause: String, kept: PathBuf },
    #[error("Progress is not saved: {FILE} has version {0}, from a newer keypar, and is left as it is")]
    Newer(i64),
    #[error("Progress is not saved: cannot use {}: {cause}", name_of(path))]
    Unusable { path: PathBuf, cause: io::Error },
    #[error("Progress is not saved: {0}")]
    Unwritten(#[from] SaveError),
    #[error("Progress is not saved: there is no home folder; set KEYPAR_HOME")]
    Homeless,
}

impl Store {
    pub fn open(home: Option<Home>) -> Self {
        let mut store = Self { home, ..Self::default() };
        let opened = store.home.as_ref().ok_or(Trouble::Homeless).and_then(load);
        match opened {
            Ok(Parsed::Whole(progress)) => store.progress = progress,
            Ok(Parsed::Newer(version)) => store.troubles.push(Trouble::Newer(version)),
            Ok(Parsed::Damaged(progress, _)) => {
                store.progress = progress;
                store.record([]);
            }
            Err(trouble) => store.troubles.push(trouble),
        }
        store
    }

    /// Applies changes, and writes them before it returns.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.progress.apply(&change);
            self.pending.push(change);
        }
        if let Some(home) = self.home.clone()
            && let Err(trouble) = self.merge(&home)
        {
            self.troubles.push(trouble);
        }
    }

    fn merge(&mut self, home: &Home) -> Result<(), Trouble> {
        let path = home.path(FILE);
        let unusable = |cause: io::Error| Trouble::Unusable { path: path.clone(), cause };
        let _lock = lock(home).map_err(unusable)?;
        let mut progress = match load(home)? {
            Parsed::Whole(progress) => progress,
            Parsed::Newer(version) => return Err(Trouble::Newer(version)),
            Parsed::Damaged(mut progress, cause) => {
                let names = (1..).map(|number: u32| home.path(&format!("progress.damaged-{number}.toml")));
                let kept =
                    names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
                // Copied, not moved, so that a failed write leaves it to be rescued again.
                fs::copy(&path, &kept).map_err(unusable)?;
                self.troubles.push(Trouble::Damaged { cause, kept });
                progress.restore_from(&self.progress);
                progress
            }
        };
        self.pending.iter().for_each(|change| progress.apply(change));
        let text = format::write(&progress).map_err(|error| unusable(io::Error::other(error)))?;
        write_file(&path, &text, Overwrite::Allowed)?;
        self.pending.clear();
        self.progress = progress;
        Ok(())
    }

    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    pub fn board(&self, board: &Board) -> Option<&Record> {
        self.progress.boards.get(board)
    }

    pub fn last(&self) -> &Last {
        &self.progress.last
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }
}

fn load(home: &Home) -> Result<Parsed, Trouble> {
    let path = home.path(FILE);
    match read_bytes(&path) {
        Ok(bytes) => Ok(decode(&bytes).map_or_else(
            |fault| Parsed::Damaged(Progress::default(), fault.to_string()),
            |text| format::parse(&text),
        )),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Parsed::Whole(Progress::default())),
        Err(cause) => Err(Trouble::Unusable { path, cause }),
    }
}

/// Waits only briefly, so that a copy that was stopped while writing cannot freeze this one.
fn lock(home: &Home) -> io::Result<File> {
    fs::create_dir_all(home.path(""))?;
    let file = File::options().create(true).append(true).open(home.path("progress.lock"))?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if started.elapsed() > Duration::from_secs(3) => {
                return Err(io::Error::other("another copy holds progress.lock"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}
