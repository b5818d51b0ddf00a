//! The half-written files that become real ones by being renamed, and those that a crash leaves.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".saving-";
const RANDOM_LETTERS: usize = 6;

/// A new, empty draft. It is locked for as long as it is open, which tells it from a crash's.
pub(super) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Made by hand, so that it gets the usual permissions and not a temporary file's private ones.
    let mut builder = tempfile::Builder::new();
    let draft = builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).make_in(folder, |path| File::create_new(path))?;
    // Where the file system has no locks, nothing is swept either.
    let _ = draft.as_file().try_lock();
    Ok(draft)
}

/// Deletes the drafts that crashes have left beside a file.
pub fn sweep_beside(file: &Path) {
    if let Some(folder) = std::path::absolute(file).ok().as_deref().and_then(Path::parent) {
        sweep_folder(folder);
    }
}

/// Deletes the drafts that crashes have left in a folder.
pub(super) fn sweep_folder(folder: &Path) {
    let is_draft = |name: &str| name.strip_prefix(PREFIX).is_some_and(|rest| rest.len() == RANDOM_LETTERS);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let facts = fs::symlink_metadata(draft)?;
    // An empty one may have been made this instant, and not locked yet.
    let is_newborn = facts.len() == 0 && facts.modified()?.elapsed().unwrap_or_default() < Duration::from_secs(60);
    Ok(facts.is_file() && !is_newborn && File::open(draft)?.try_lock().is_ok())
}
