//! Makes drafts, and tidies what a crash has left of a save.
//!
//! A draft is the temporary file that a save writes, and then renames over the real one. Where that rename fails, the
//! real file first makes way under another name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".saving-";
/// What is added to the name of a file that makes way for a draft, before eight hexadecimal digits.
const REPLACED: &str = "replaced-";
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

/// A name for a file to have while its draft takes its place.
pub(super) fn name_while_replaced(file: &Path) -> PathBuf {
    file.with_added_extension(format!("{REPLACED}{:08x}", rand::random::<u32>()))
}

/// The proper name of a file that has made way for its draft.
fn name_before_replaced(file: &Path) -> Option<PathBuf> {
    let digits = file.extension()?.to_str()?.strip_prefix(REPLACED)?;
    let is_ours = digits.len() == 8 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_ours.then(|| file.with_extension(""))
}

/// Sweeps the folder of a file.
pub fn sweep_beside(file: &Path) {
    if let Ok(file) = std::path::absolute(file)
        && let Some(folder) = file.parent()
    {
        sweep_folder(folder);
    }
}

/// Deletes the drafts that crashes have left in a folder, and puts back each file whose draft never took its place.
///
/// What cannot be done now is tried again by the next sweep.
pub(super) fn sweep_folder(folder: &Path) {
    let is_draft = |name: &str| name.strip_prefix(PREFIX).is_some_and(|rest| rest.len() == RANDOM_LETTERS);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if let Some(proper) = name_before_replaced(&path) {
            let _ = if proper.exists() { fs::remove_file(path) } else { fs::rename(path, proper) };
        } else if entry.file_name().to_str().is_some_and(is_draft) && is_abandoned(&path).unwrap_or(false) {
            let _ = fs::remove_file(path);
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
