//! Makes drafts, and deletes those that a crash has left.
//!
//! A draft is the temporary file that a save writes, and then renames over the real one.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".saving-";
const RANDOM_LETTERS: usize = 6;
/// An empty draft that is younger than this may belong to a program that has yet to lock it.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

/// Makes an empty draft. It is locked for as long as it is open, so a draft with no lock was left by a crash.
pub(super) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // `make_in` gives the file the usual permissions, where a temporary file would be private.
    let mut builder = tempfile::Builder::new();
    let draft = builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).make_in(folder, |path| File::create_new(path))?;
    // Where the file system has no locks, nothing is swept either.
    let _ = draft.as_file().try_lock();
    Ok(draft)
}

/// Deletes the drafts that crashes have left beside a file.
pub fn sweep_beside(file: &Path) {
    if let Ok(file) = std::path::absolute(file)
        && let Some(folder) = file.parent()
    {
        sweep_folder(folder);
    }
}

/// Deletes the drafts that crashes have left in a folder.
pub(super) fn sweep_folder(folder: &Path) {
    let is_draft = |name: &str| name.strip_prefix(PREFIX).is_some_and(|rest| rest.len() == RANDOM_LETTERS);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) && is_abandoned(&entry.path()).unwrap_or(false) {
            // A draft that cannot be deleted now is tried again by the next sweep.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether no running program is writing a draft.
fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let metadata = fs::symlink_metadata(draft)?;
    if !metadata.is_file() {
        return Ok(false);
    }
    if metadata.len() == 0 {
        let age = metadata.modified()?.elapsed().unwrap_or_default();
        if age < TIME_TO_LOCK {
            return Ok(false);
        }
    }
    Ok(File::open(draft)?.try_lock().is_ok())
}
