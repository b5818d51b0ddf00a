//! Work in progress, kept apart from the user's own files.
//!
//! Each piece of work has a slot, which is an ordinary document. A window locks the slots that it has open, and the
//! others are free for Continue. The slot of a game that has ended moves to the collection's folder under the same name.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{read_bytes, remove};
use super::documents::save_text;
use super::home::Home;
use super::lock::SlotLock;
use super::own_file::{Fingerprint, OwnFile};
use super::private::{PrivateFile, PrivateText};
use crate::formats::{Document, FINGERPRINT_NOTE, FileError, FileOperation, SOURCE_NOTE, quoted, read_autosave};

/// Tells one slot from another, in whichever folder it lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlotName(OsString);

impl SlotName {
    /// The name of the slot that has this file.
    pub fn of(path: &Path) -> SlotName {
        SlotName(path.file_name().unwrap_or_default().to_owned())
    }
}

/// One window's slot for one piece of work. Dropping it leaves the work for Continue to find.
#[derive(Debug)]
pub struct Autosave {
    home: Home,
    path: PathBuf,
    lock: Option<SlotLock>,
    /// The secrets of a live game. They are on the disk for as long as the game needs them.
    secrets: Option<PrivateText>,
}

impl Autosave {
    /// A new slot, which has no file until it is written.
    pub fn new(home: &Home) -> Autosave {
        Autosave { home: home.clone(), path: free_slot_path(home), lock: None, secrets: None }
    }

    pub fn name(&self) -> SlotName {
        SlotName::of(&self.path)
    }

    pub const fn home(&self) -> &Home {
        &self.home
    }

    /// Sets the secrets that are kept from the next write on.
    pub fn set_secrets(&mut self, secrets: Option<PrivateText>) {
        self.secrets = secrets;
    }

    fn private_file(&self) -> PrivateFile {
        PrivateFile::of(&self.home, &self.name().0)
    }

    /// Writes the work. `source` is the user's own file for it, if it has one.
    pub fn write(&mut self, document: &Document, source: Option<&OwnFile>) -> Result<(), FileError> {
        if self.lock.is_none() {
            let failed = |error| FileError::io(FileOperation::Save, &self.path, &error);
            self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
            self.lock = SlotLock::take(&self.path).map_err(failed)?;
        }
        // The secrets come first and go last, so that a crash leaves no game without them.
        let needs_secrets = matches!(document, Document::Game(game) if game.needs_credentials());
        if needs_secrets && let Some(secrets) = &self.secrets {
            self.private_file().write(secrets)?;
        }
        let notes = source.and_then(notes_on).unwrap_or_default();
        save_text(&self.path, &(notes + &document.to_text()))?;
        if !needs_secrets {
            self.private_file().remove();
        }
        let folder = if is_done(document, source) { self.home.games_folder() } else { self.home.autosave_folder() };
        self.move_to(&folder);
        Ok(())
    }

    /// Gives the slot's file the time that it had before it was written, since lists are in that order.
    pub(super) fn set_modified(&self, time: SystemTime) {
        let _ = fs::File::options().write(true).open(&self.path).and_then(|file| file.set_modified(time));
    }

    /// A slot that cannot be moved is as safe where it was, and the collection looks there too.
    pub(super) fn move_to(&mut self, folder: &Path) {
        let path = folder.join(self.name().0);
        if path != self.path
            && let Ok(Some(lock)) = fs::create_dir_all(folder).and_then(|()| SlotLock::take(&path))
            && !path.exists()
            && fs::rename(&self.path, &path).is_ok()
        {
            self.path = path;
            self.lock = Some(lock);
        }
    }

    /// Deletes the slot's work. The slot can be written again.
    pub fn discard(&mut self) {
        // What cannot be deleted is offered once more, which does no harm.
        if remove(&self.path).is_ok() {
            self.private_file().remove();
            self.lock = None;
        }
    }
}

pub(super) fn free_slot_path(home: &Home) -> PathBuf {
    home.autosave_folder().join(format!("{:016x}.ron", rand::random::<u64>()))
}

/// Whether nothing is left to go on with, or to save.
fn is_done(document: &Document, source: Option<&OwnFile>) -> bool {
    source.is_none() && matches!(document, Document::Game(game) if game.is_settled())
}

/// The notes that name the user's own file. They are comments, so a slot is one atomic write and opens like any file.
fn notes_on(source: &OwnFile) -> Option<String> {
    // The app may be started from another folder next time.
    let path = std::path::absolute(&source.path).ok()?;
    let seen = source.seen.map(|seen| format!("{FINGERPRINT_NOTE}{seen}\n")).unwrap_or_default();
    Some(format!("{SOURCE_NOTE}{}\n{seen}", quoted(path.to_str()?)))
}

/// The work in a slot, as it was when it was read.
#[derive(Clone, Debug)]
pub struct Autosaved {
    pub document: Document,
    /// The user's own file for this work, if it has one.
    pub source: Option<OwnFile>,
    pub modified: SystemTime,
    /// The secrets of a live game.
    pub secrets: Option<PrivateText>,
    home: Home,
    path: PathBuf,
    fingerprint: Fingerprint,
}

impl Autosaved {
    /// Reads one slot's work, unless a window holds it.
    pub fn open(home: &Home, path: &Path) -> Result<Autosaved, FileError> {
        if SlotLock::is_held(path) {
            return Err(FileError::new(FileOperation::Read, tr!(file_open_already)));
        }
        Autosaved::read(home, path)
    }

    /// The slot's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the same slot again, unless a window holds it.
    pub fn reopen(&self) -> Result<Autosaved, FileError> {
        Autosaved::open(&self.home, &self.path)
    }

    /// Reads one slot's work, whoever holds it.
    pub(super) fn read(home: &Home, path: &Path) -> Result<Autosaved, FileError> {
        let bytes = read_bytes(path)?;
        let (document, text) = read_autosave(&bytes).map_err(|error| error.in_file(path))?;
        let note = |line, opening| text.lines().nth(line)?.strip_prefix(opening);
        let seen = note(1, FINGERPRINT_NOTE).and_then(|note| note.parse().ok()).map(Fingerprint);
        let source_path = note(0, SOURCE_NOTE).and_then(|note| ron::from_str(note).ok());
        let private_file = PrivateFile::of(home, path.file_name().unwrap_or_default());
        Ok(Autosaved {
            document,
            source: source_path.map(|path| OwnFile { path, seen }),
            modified: modified(path),
            secrets: private_file.read()?.or_else(|| PrivateText::in_version_2(&text)),
            home: home.clone(),
            path: path.to_owned(),
            fingerprint: Fingerprint::of(&bytes),
        })
    }

    /// Whether it belongs with the finished games, and not under Continue.
    pub(super) fn is_done(&self) -> bool {
        is_done(&self.document, self.source.as_ref())
    }

    /// Takes the slot over, unless another window has taken or changed it since it was read.
    pub(super) fn take_over(&self) -> Option<Autosave> {
        let lock = SlotLock::take(&self.path).ok()??;
        let is_unchanged = read_bytes(&self.path).is_ok_and(|bytes| Fingerprint::of(&bytes) == self.fingerprint);
        let slot = Autosave {
            home: self.home.clone(),
            path: self.path.clone(),
            lock: Some(lock),
            secrets: self.secrets.clone(),
        };
        is_unchanged.then_some(slot)
    }

    /// Takes the slot over. If another window has got there first, the work goes on in a fresh one.
    pub fn resume(&self) -> Autosave {
        self.take_over().unwrap_or_else(|| Autosave::new(&self.home))
    }

    /// Deletes the work, unless another window has taken it up since it was listed.
    pub fn discard(&self) {
        if let Some(mut slot) = self.take_over() {
            slot.discard();
        }
    }
}

/// When a file was last changed.
pub(super) fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}
