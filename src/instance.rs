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
        let unwritable = |error| ClaimError::Unwritable(folder.to_owned(), error);
        fs::create_dir_all(folder).map_err(unwritable)?;
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join(LOCK_FILE))
            .map_err(unwritable)?;
        // A health check holds the lock for an instant, so a failed attempt is retried.
        for _ in 0..10 {
            match lock.try_lock() {
                Ok(()) => {
                    let instance = Self {
                        _lock: lock,
                        pulse: folder.join(PULSE_FILE),
                        pulsed_at: Cell::new(None),
                    };
                    let _ = fs::remove_file(&instance.pulse);
                    return Ok(instance);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
                Err(TryLockError::Error(error)) => return Err(unwritable(error)),
            }
        }
        Err(ClaimError::Taken(folder.to_owned()))
    }

    /// Records whether the gateway is live. Frequent calls are cheap: the disk is touched only when
    /// the state changes or the pulse is due.
    pub fn report(&self, is_live: bool) {
        let written = match (is_live, self.pulsed_at.get()) {
            (false, None) => return,
            (true, Some(at)) if at.elapsed() < PULSE_INTERVAL => return,
            (true, _) => fs::write(&self.pulse, "live\n"),
            (false, Some(_)) => fs::remove_file(&self.pulse),
        };
        self.pulsed_at.set(is_live.then(Instant::now));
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

pub(crate) fn health(folder: &Path) -> Health {
    let is_locked = |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
    let pulse = fs::metadata(folder.join(PULSE_FILE)).and_then(|pulse| pulse.modified());
    if !File::open(folder.join(LOCK_FILE)).is_ok_and(is_locked) {
        Health::NotRunning
    } else if pulse.is_ok_and(|at| at.elapsed().unwrap_or_default() < 3 * PULSE_INTERVAL) {
        Health::Live
    } else {
        Health::NotConnected
    }
}
