//! Work in progress, kept apart from the user's own files.
//!
//! Each piece of work has a slot: an ordinary document, and beside it, while a window holds it, a
//! locked file. The system drops the lock however the window ends, which frees the slot for Continue.
//! The slot of a game that has ended moves to the collection's folder, and stays a slot there.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::Date;
use same_file::Handle;

use super::collection::{Sources, date_in_name, day_of};
use super::disk::{read_bytes, remove, ron_files, set_aside_in};
use super::document::{read_source, save_text};
use super::error::Action;
use super::private::{PrivateFile, PrivateText, may_hold_secrets};
use super::text::Source;
use super::text::writer::quoted;
use super::{Document, FileError, Fingerprint, Home, OwnFile};

/// The user's own file is named in a comment, so that a slot is one atomic write and opens like any file.
const SOURCE_NOTE: &str = "// Autosave of ";
const FINGERPRINT_NOTE: &str = "// That file's checksum was ";

#[derive(Debug)]
struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// `None` if another window holds the slot.
    fn take(slot: &Path) -> io::Result<Option<Lock>> {
        let path = slot.with_extension("lock");
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Its last holder may have deleted it just before letting go, and then it guards nothing.
                Ok(()) if Handle::from_path(&path).ok() != Some(Handle::from_file(file.try_clone()?)?) => {}
                // Where the file system has no locks, saving without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Lock { file, path })),
            }
        }
    }

    /// Asks without taking it, so that two who ask at once do not each mistake the other for its holder.
    fn is_held(slot: &Path) -> bool {
        let file = File::open(slot.with_extension("lock"));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

/// Deletes the lock files that no window holds.
pub(super) fn sweep_locks(home: &Home) {
    let folders = [home.autosave_folder(), home.games_folder()];
    for entry in folders.into_iter().flat_map(fs::read_dir).flatten().flatten() {
        if entry.path().extension().is_some_and(|ending| ending == "lock") {
            drop(Lock::take(&entry.path()));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        // Closing is not enough while a child process is being started with a copy of the handle.
        let _ = self.file.unlock();
    }
}

/// Tells one slot from another, in whichever folder it lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlotName(OsString);

/// One window's slot for one piece of work. Dropping it leaves the work for [`autosaves`] to find.
#[derive(Debug)]
pub struct Autosave {
    home: Home,
    path: PathBuf,
    lock: Option<Lock>,
    /// The secrets of a live match. They are on the disk for as long as the match needs them.
    secrets: Option<PrivateText>,
}

impl Autosave {
    /// A slot of its own, with no file until it is written.
    pub fn new(home: &Home) -> Autosave {
        let path = home.autosave_folder().join(slot_name(day_of(SystemTime::now())));
        Autosave { home: home.clone(), path, lock: None, secrets: None }
    }

    pub fn name(&self) -> SlotName {
        SlotName(self.path.file_name().unwrap_or_default().to_owned())
    }

    /// Sets the secrets that are kept from the next write on.
    pub fn set_secrets(&mut self, secrets: Option<PrivateText>) {
        self.secrets = secrets;
    }

    fn private_file(&self) -> PrivateFile {
        PrivateFile::of(&self.home, &self.name().0)
    }

    /// `source` is the user's own file for this work, if it has one.
    pub fn write(&mut self, document: &Document, source: Option<&OwnFile>) -> Result<(), FileError> {
        if self.lock.is_none() {
            let made = self.path.parent().map_or(Ok(()), fs::create_dir_all);
            self.lock = (made.and_then(|()| Lock::take(&self.path)))
                .map_err(|error| FileError::io(Action::Save, &self.path, &error))?;
        }
        // The secrets come first and go last, so that a crash leaves no match without them.
        let needs_secrets = matches!(document, Document::Game(game) if game.needs_credentials());
        if needs_secrets && let Some(secrets) = &self.secrets {
            self.private_file().write(secrets)?;
        }
        save_text(&self.path, &(source.and_then(notes).unwrap_or_default() + &document.to_text()))?;
        if !needs_secrets {
            self.private_file().remove();
        }
        let is_done = is_done(document, source);
        self.move_to(&if is_done { self.home.games_folder() } else { self.home.autosave_folder() });
        Ok(())
    }

    /// If it cannot be moved it is as safe where it was, and the collection looks there too.
    fn move_to(&mut self, folder: &Path) {
        if self.path.parent() != Some(folder) {
            let dated = self.path.file_name().filter(|_| date_in_name(&self.path).is_some());
            let path =
                dated.map_or_else(|| folder.join(slot_name(day_of(modified(&self.path)))), |name| folder.join(name));
            if let Ok(Some(lock)) = fs::create_dir_all(folder).and_then(|()| Lock::take(&path))
                && !path.exists()
                && fs::rename(&self.path, &path).is_ok()
            {
                (self.path, self.lock) = (path, Some(lock));
            }
        }
    }

    /// Keeps a game in the collection though it now lives in a file of the user's.
    pub fn note_saved(&self, document: &Document, path: &Path) -> Result<(), FileError> {
        match document {
            Document::Game(_) => Sources::change(&self.home, |sources| sources.add_file(path)),
            Document::Battlefield(_) | Document::House(_) => Ok(()),
        }
    }

    /// Deletes the slot's work. It can be written again.
    pub fn discard(&mut self) {
        // What cannot be deleted is offered once more, which does no harm.
        if remove(&self.path).is_ok() {
            self.private_file().remove();
            self.lock = None;
        }
    }
}

/// The day is in the name, since a field for it would keep older apps from opening the game.
fn slot_name(day: Date) -> String {
    format!("{day}-{:016x}.ron", rand::random::<u64>())
}

/// Whether nothing is left to go on with, or to save.
fn is_done(document: &Document, source: Option<&OwnFile>) -> bool {
    source.is_none() && matches!(document, Document::Game(game) if game.is_settled())
}

fn notes(source: &OwnFile) -> Option<String> {
    // The next start may be from another folder.
    let path = std::path::absolute(&source.path).ok()?;
    let seen = source.seen.map(|seen| format!("{FINGERPRINT_NOTE}{seen}\n")).unwrap_or_default();
    Some(format!("{SOURCE_NOTE}{}\n{seen}", quoted(path.to_str()?)))
}

/// Work that no window holds.
#[derive(Clone, Debug)]
pub struct Autosaved {
    pub document: Document,
    /// The user's own file for this work, if it has one.
    pub source: Option<OwnFile>,
    pub modified: SystemTime,
    /// The secrets of a live match.
    pub secrets: Option<PrivateText>,
    home: Home,
    path: PathBuf,
    fingerprint: Fingerprint,
}

impl Autosaved {
    /// Takes the slot over. If another window has got there first, the work goes on in a fresh one.
    pub fn resume(&self) -> Autosave {
        let is_unchanged = || read_bytes(&self.path).is_ok_and(|bytes| Fingerprint::of(&bytes) == self.fingerprint);
        let secrets = self.secrets.clone();
        match Lock::take(&self.path) {
            Ok(Some(lock)) if is_unchanged() => {
                Autosave { home: self.home.clone(), path: self.path.clone(), lock: Some(lock), secrets }
            }
            _ => Autosave { secrets, ..Autosave::new(&self.home) },
        }
    }

    /// Deletes the work, unless another window has taken it up since it was listed.
    pub fn discard(&self) {
        self.resume().discard();
    }

    /// One slot's work, unless a window holds it.
    pub fn open(home: &Home, path: &Path) -> Result<Autosaved, FileError> {
        if Lock::is_held(path) {
            return Err(FileError::new(Action::Read, "the game is open already, in this window or another"));
        }
        Autosaved::read(home, path)
    }

    pub(super) fn read(home: &Home, path: &Path) -> Result<Autosaved, FileError> {
        Autosaved::decode(home, path, &read_bytes(path)?).map_err(|error| error.in_file(path))
    }

    fn decode(home: &Home, path: &Path, bytes: &[u8]) -> Result<Autosaved, FileError> {
        let text = Source::decode(bytes)?;
        let private_file = PrivateFile::of(home, path.file_name().unwrap_or_default());
        let note = |line, opening| text.text().lines().nth(line)?.strip_prefix(opening);
        let seen = note(1, FINGERPRINT_NOTE).and_then(|note| note.parse().ok()).map(Fingerprint);
        Ok(Autosaved {
            document: read_source(&text)?,
            source: note(0, SOURCE_NOTE).and_then(|note| ron::from_str(note).ok()).map(|path| OwnFile { path, seen }),
            modified: modified(path),
            secrets: private_file.read()?.or_else(|| PrivateText::in_version_2(text.text())),
            home: home.clone(),
            path: path.to_owned(),
            fingerprint: Fingerprint::of(bytes),
        })
    }
}

/// The unfinished work that no living window holds, newest first. Finished games that are met on the way move to
/// the collection's folder, and a slot that cannot be read is reported and left in place.
/// Only the newest `most` are read, so that years of games do not slow the home screen.
pub fn autosaves(home: &Home, most: usize) -> (Vec<Autosaved>, Vec<FileError>) {
    let mut paths = match ron_files(&home.autosave_folder()) {
        Ok(paths) => paths,
        Err(error) => return (Vec::new(), vec![error]),
    };
    let (mut found, mut problems) = (Vec::new(), Vec::new());
    paths.sort_by_cached_key(|path| Reverse(modified(path)));
    for path in paths {
        if found.len() == most {
            break;
        }
        if Lock::is_held(&path) {
            continue;
        }
        match Autosaved::read(home, &path) {
            Ok(work) if !is_done(&work.document, work.source.as_ref()) => found.push(work),
            Ok(_) => put_away(home, path),
            // Another window may have moved or deleted it since the folder was listed.
            Err(_) if !path.exists() => {}
            Err(problem) => problems.push(problem),
        }
    }
    (found, problems)
}

/// Moves a finished game to the collection's folder. It looks again under the lock, since a window may have been quicker.
fn put_away(home: &Home, path: PathBuf) {
    let Ok(Some(lock)) = Lock::take(&path) else { return };
    if Autosaved::read(home, &path).is_ok_and(|work| is_done(&work.document, work.source.as_ref())) {
        Autosave { home: home.clone(), path, lock: Some(lock), secrets: None }.move_to(&home.games_folder());
    }
}

/// Gives their names back to the slots that version 0.1 set aside, if they can now be read.
pub(super) fn take_back_set_aside(home: &Home) {
    for (path, former) in set_aside_in(&home.autosave_folder()) {
        if Autosaved::read(home, &path).is_ok() {
            let place = if former.exists() { Autosave::new(home).path } else { former };
            // A slot that cannot be renamed is tried again at the next start.
            let _ = fs::rename(&path, place);
        }
    }
}

/// Moves the secrets that version 0.1 wrote into its slots, and deletes the private files that no slot needs.
pub(super) fn sweep_secrets(home: &Home) {
    for path in slots_with(home, may_hold_secrets).unwrap_or_default() {
        if let Ok(work) = Autosaved::open(home, &path) {
            // A slot that cannot be written is tried again at the next start.
            let _ = work.resume().write(&work.document, work.source.as_ref());
        }
    }
    for private_file in ron_files(&home.private_folder()).unwrap_or_default() {
        let name = private_file.file_name().unwrap_or_default();
        let slot = home.autosave_folder().join(name);
        if !Lock::is_held(&slot) && matches!(slot.try_exists(), Ok(false)) {
            PrivateFile::of(home, name).remove();
        }
    }
}

/// The slots in both folders whose text is wanted. Looking at the text first spares playing through every game.
fn slots_with(home: &Home, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = ron_files(&home.autosave_folder())?;
    paths.extend(ron_files(&home.games_folder())?);
    paths.retain(|path| fs::read_to_string(path).is_ok_and(|text| is_wanted(&text)));
    Ok(paths)
}

/// The games by message that have this number, finished or not.
pub fn games_by_message(home: &Home, number: u64) -> Result<Vec<Autosaved>, FileError> {
    let written = format!("Message(game: {number},");
    slots_with(home, |text| text.contains(&written))?.iter().map(|path| Autosaved::open(home, path)).collect()
}

/// The games that may count toward a rating, a crown, a star or a personal best, oldest first.
pub fn games_that_count(home: &Home) -> Vec<Autosaved> {
    let may_count = |text: &str| text.contains("occasion: ") || text.contains("result: BothWin");
    let paths = slots_with(home, may_count).unwrap_or_default();
    let mut games: Vec<Autosaved> = paths.iter().filter_map(|path| Autosaved::read(home, path).ok()).collect();
    games.sort_by_key(|work| work.modified);
    games
}

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}
