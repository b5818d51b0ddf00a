//! The lock by which a window holds an autosave's slot. The system drops it however the window ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A locked file beside a slot.
#[derive(Debug)]
pub(super) struct SlotLock {
    file: File,
    path: PathBuf,
}

impl SlotLock {
    /// `None` if another window holds the slot.
    pub fn take(slot: &Path) -> io::Result<Option<SlotLock>> {
        let path = slot.with_extension("lock");
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Its last holder may have deleted it just before letting go, and then it guards nothing.
                Ok(()) if Handle::from_path(&path).ok() != Some(Handle::from_file(file.try_clone()?)?) => {}
                // Where the file system has no locks, saving without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(SlotLock { file, path })),
            }
        }
    }

    /// Asks without taking the lock, so that two who ask at once do not each mistake the other for its holder.
    pub fn is_held(slot: &Path) -> bool {
        let file = File::open(slot.with_extension("lock"));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for SlotLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        // Closing the file is not enough while a child process is being started with a copy of its handle.
        let _ = self.file.unlock();
    }
}
