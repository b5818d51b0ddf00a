//! Tidies the home folder at each start: it deletes what crashes have left, and brings up to date what older versions have.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;

use super::autosave::{Autosaved, free_slot_path};
use super::collection::day_of;
use super::disk::{ron_files, set_aside_in};
use super::drafts::{sweep_beside, sweep_folder};
use super::home::Home;
use super::lock::SlotLock;
use super::private::PrivateFile;
use super::slots::slots_with;
use crate::formats::Document;
use crate::play::Headline;

pub fn sweep(home: &Home) {
    sweep_saves(home);
    delete_locks(home);
    take_back_set_aside(home);
    upgrade_games(home);
    delete_needless_secrets(home);
}

fn sweep_saves(home: &Home) {
    for file in [home.settings_path(), home.progress_path(), home.table_path()] {
        sweep_beside(&file);
    }
    for folder in [
        home.autosave_folder(),
        home.battlefields_folder(),
        home.houses_folder(),
        home.packs_folder(),
        home.reports_folder(),
        home.games_folder(),
        home.index_folder(),
        home.private_folder(),
    ] {
        sweep_folder(&folder);
    }
}

/// Deletes the lock files that no window holds. A lock deletes its file when it is dropped.
fn delete_locks(home: &Home) {
    for folder in [home.autosave_folder(), home.games_folder()] {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.path().extension().is_some_and(|ending| ending == "lock") {
                drop(SlotLock::take(&entry.path()));
            }
        }
    }
}

/// Gives their names back to the slots that version 0.1 set aside, if they can now be read.
fn take_back_set_aside(home: &Home) {
    for (path, former) in set_aside_in(&home.autosave_folder()) {
        if Autosaved::read(home, &path).is_ok() {
            let place = if former.exists() { free_slot_path(home) } else { former };
            // A slot that cannot be renamed is tried again at the next start.
            let _ = fs::rename(&path, place);
        }
    }
}

/// Writes the games of versions 1 and 2 again in the newest version.
///
/// That moves a live game's credentials to a private file, or deletes them if it is over. It also moves the day of
/// play into the game, from the slot's name or else from its time.
fn upgrade_games(home: &Home) {
    let is_old = |text: &str| text.contains("Game(\n    version: 1,") || text.contains("Game(\n    version: 2,");
    for path in slots_with(home, is_old).unwrap_or_default() {
        let Ok(mut work) = Autosaved::open(home, &path) else { continue };
        let Some(mut slot) = work.take_over() else { continue };
        if let Document::Game(game) = &mut work.document
            && game.seats.is_some()
            && work.source.is_none()
            && game.heading[Headline::Date].is_empty()
        {
            let day = date_in_name(&path).unwrap_or_else(|| day_of(work.modified));
            Arc::make_mut(&mut game.heading)[Headline::Date] = day.to_string();
        }
        // A slot that cannot be written is tried again at the next start.
        if slot.write(&work.document, work.source.as_ref()).is_ok() {
            slot.set_modified(work.modified);
        }
    }
}

fn date_in_name(path: &Path) -> Option<Date> {
    path.file_name()?.to_str()?.get(.."2026-12-26".len())?.parse().ok()
}

/// Deletes the private files whose slots have gone.
fn delete_needless_secrets(home: &Home) {
    for private_file in ron_files(&home.private_folder()).unwrap_or_default() {
        let name = private_file.file_name().unwrap_or_default();
        let slot = home.autosave_folder().join(name);
        if !SlotLock::is_held(&slot) && matches!(slot.try_exists(), Ok(false)) {
            PrivateFile::of(home, name).remove();
        }
    }
}
