//! Reads, writes and lists whole files. A write replaces all of a file or none of it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::formats::{FileError, FileOperation, SIZE_LIMIT, too_large};

/// Reads a whole file, unless it is too large.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let failed = |error| FileError::io(FileOperation::Read, path, &error);
    // Opening a folder on Windows gives "access denied", which would mislead.
    if path.is_dir() {
        return Err(failed(io::ErrorKind::IsADirectory.into()));
    }
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > SIZE_LIMIT as u64 {
        return Err(too_large(FileOperation::Read).in_file(path));
    }
    // A pipe has no length to check. One byte over the limit is read, which makes the decoder refuse the text.
    let mut bytes = Vec::new();
    file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// Replaces a file's content, or leaves the file as it was. Missing folders are made.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, Readers::AsUsual).map_err(|error| FileError::io(FileOperation::Save, path, &error))
}

/// Like [`write_atomically`], for a file and a folder that only the user may read.
pub(super) fn write_privately(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, Readers::OwnerAlone).map_err(|error| FileError::io(FileOperation::Save, path, &error))
}

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readers {
    AsUsual,
    OwnerAlone,
}

/// Shuts other users out of a file and its folder.
#[cfg(unix)]
fn keep_to_owner(file: &File, folder: &Path) {
    use std::os::unix::fs::PermissionsExt;
    // Some file systems have no permissions to set.
    let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    let _ = file.set_permissions(fs::Permissions::from_mode(0o600));
}

/// On Windows a user's folder of application data is already shut to other users.
#[cfg(not(unix))]
fn keep_to_owner(_file: &File, _folder: &Path) {}

/// Writes a draft beside the file, flushes it, and renames it over the file.
fn replace(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    // If the path is a symbolic link, its target is replaced and the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => {
            return Err(io::Error::other(FileError::new(FileOperation::Save, tr!(file_not_ordinary))));
        }
        // A rename would replace even a read-only file, so that is refused here.
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut draft = super::drafts::draft_in(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    if readers == Readers::OwnerAlone {
        keep_to_owner(draft.as_file(), folder);
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let mut draft = draft.into_temp_path();
    rename_over(&draft, &path)?;
    draft.disable_cleanup(true);
    // This makes the new name outlast a power cut, where folders can be opened at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Renames a draft over a file.
///
/// On Windows the standard library's rename replaces a file that is open, which `tempfile`'s `persist` does not. It still
/// fails on FAT, on some network drives and under Wine. There the old file is first renamed, so that a crash leaves it whole.
fn rename_over(draft: &Path, path: &Path) -> io::Result<()> {
    let first_try = fs::rename(draft, path);
    if first_try.is_ok() || !cfg!(windows) {
        return first_try;
    }
    let aside = super::drafts::name_while_replaced(path);
    if fs::rename(path, &aside).is_err() {
        return first_try;
    }
    let second_try = fs::rename(draft, path);
    // If this tidying fails, the next sweep does it.
    if second_try.is_ok() {
        let _ = fs::remove_file(&aside);
    } else {
        let _ = fs::rename(&aside, path);
    }
    second_try
}

/// Deletes a file, if it is still there.
pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(FileError::io(FileOperation::Delete, path, &error))
        }
        _ => Ok(()),
    }
}

/// The files in a folder that version 0.1 could not read and renamed, oldest first. Each comes with its former path.
pub(super) fn set_aside_in(folder: &Path) -> Vec<(PathBuf, PathBuf)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
        if let Some(number) = ending.strip_prefix("unread-").and_then(|number| number.parse::<u32>().ok()) {
            found.push((number, path));
        }
    }
    found.sort();
    found.into_iter().map(|(_, path)| (path.clone(), path.with_extension(""))).collect()
}

/// The copies of one file that version 0.1 set aside, oldest first.
pub(super) fn set_aside_copies(path: &Path) -> Vec<PathBuf> {
    let in_folder = path.parent().map(set_aside_in).unwrap_or_default();
    let mut copies = Vec::new();
    for (copy, former) in in_folder {
        if former == path {
            copies.push(copy);
        }
    }
    copies
}

/// The `.ron` files in a folder, sorted by name. Hidden files are left out, and a missing folder has none.
pub(super) fn ron_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(FileError::io(FileOperation::Read, folder, &error)),
    };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        if !is_hidden && is_ron && path.is_file() {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
