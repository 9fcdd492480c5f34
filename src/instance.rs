//! The two files that a running bot keeps in its data folder: a lock, and a pulse that shows that
//! the bot is connected.
//!
//! `machi serve` holds both through an [`Instance`]. `machi health` reads them through [`health`].

use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The file that a running bot locks. The system releases the lock when the process dies, so a
/// stale lock never needs deleting.
const LOCK_FILE: &str = "machi.lock";
/// The file that exists while the gateway is live, and is rewritten every [`PULSE_INTERVAL`].
const PULSE_FILE: &str = "machi.live";
const PULSE_INTERVAL: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ClaimError {
    #[error("another `machi serve` is already using {}; stop it, or give this one its own MACHI_DATA_DIR", .0.display())]
    Taken(PathBuf),
    #[error("cannot write to the data folder {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    NotRunning,
    NotConnected,
    Live,
}

/// Holds a data folder's lock, so that only one `machi serve` uses the folder.
pub(crate) struct Instance {
    _lock: File,
    pulse: PathBuf,
    pulsed_at: Cell<Option<Instant>>,
}

impl Instance {
    pub fn claim(folder: &Path) -> Result<Self, ClaimError> {
        match take_lock(folder) {
            Ok(Some(lock)) => {
                let pulse = folder.join(PULSE_FILE);
                let _ = fs::remove_file(&pulse);
                Ok(Self { _lock: lock, pulse, pulsed_at: Cell::new(None) })
            }
            Ok(None) => Err(ClaimError::Taken(folder.to_owned())),
            Err(error) => Err(ClaimError::Unwritable(folder.to_owned(), error)),
        }
    }

    /// Records whether the gateway is live. Frequent calls are cheap: the disk is touched only when
    /// the state changes or the pulse is due.
    pub fn report(&self, is_live: bool) {
        let written = if is_live {
            if self.pulsed_at.get().is_some_and(|at| at.elapsed() < PULSE_INTERVAL) {
                return;
            }
            self.pulsed_at.set(Some(Instant::now()));
            fs::write(&self.pulse, "live\n")
        } else {
            if self.pulsed_at.take().is_none() {
                return;
            }
            fs::remove_file(&self.pulse)
        };
        if let Err(error) = written {
            tracing::warn!(%error, "cannot update {}", self.pulse.display());
        }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.report(false);
    }
}

/// Locks the folder's lock file. Returns `None` if another process holds it.
fn take_lock(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let lock = File::options().create(true).append(true).read(true).open(folder.join(LOCK_FILE))?;
    // A health check holds the lock for an instant, so a failed attempt is retried.
    for _ in 0..10 {
        match lock.try_lock() {
            Ok(()) => return Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Ok(None)
}

pub(crate) fn health(folder: &Path) -> Health {
    if !is_locked(folder) {
        Health::NotRunning
    } else if has_recent_pulse(folder) {
        Health::Live
    } else {
        Health::NotConnected
    }
}

fn is_locked(folder: &Path) -> bool {
    let Ok(lock) = File::open(folder.join(LOCK_FILE)) else { return false };
    matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock))
}

fn has_recent_pulse(folder: &Path) -> bool {
    let Ok(pulse) = fs::metadata(folder.join(PULSE_FILE)) else { return false };
    let Ok(written_at) = pulse.modified() else { return false };
    written_at.elapsed().unwrap_or_default() < 3 * PULSE_INTERVAL
}
