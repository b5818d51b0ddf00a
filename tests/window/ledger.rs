//! Remembers what windows have achieved and been set to, and looks for each again in the home folder.

use std::collections::BTreeSet;
use std::fs;

use kings_and_valleys::formats;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::store::{Home, Progress, Settings};

use crate::driver::Driver;

/// Every name that the ledger sets begins so.
const NAME: &str = "Name ";

#[derive(Default)]
pub struct Ledger {
    achievements: BTreeSet<String>,
    /// The last name that each of two windows set. Each sets another field, so neither may undo the other.
    names: [Option<String>; 2],
}

fn achievements_in(progress: &Progress) -> BTreeSet<String> {
    let mut all: BTreeSet<String> = progress.lessons.union(&progress.puzzles).cloned().collect();
    for (battle, crowns) in &progress.crowns {
        all.extend(crowns.iter().map(|crown| format!("{battle} {crown:?}")));
    }
    for game in GameId::ALL {
        all.extend(progress.rated.of(game).iter().map(|(id, bout)| format!("{game:?} {id} {:?}", bout.result)));
    }
    all
}

fn name_field(settings: &mut Settings, window: usize) -> &mut String {
    if window == 0 { &mut settings.friendly.name } else { &mut settings.friendly.friend }
}

impl Ledger {
    /// Changes a setting and finishes a lesson in one window. `number` makes both unlike any before.
    pub fn change_something(&mut self, app: &mut Driver, window: usize, number: usize) {
        let shell = &mut app.app_mut().shell;
        let name = format!("{NAME}{number}");
        name_field(&mut shell.settings, window).clone_from(&name);
        self.names[window] = Some(name);
        shell.achievements.note(|progress| progress.lessons.extend([format!("lesson {number}")]));
    }

    pub fn watch(&mut self, app: &Driver) {
        self.achievements.extend(achievements_in(app.app().shell.progress()));
        let mut settings = app.app().shell.settings.clone();
        for (window, expected) in self.names.iter_mut().enumerate() {
            let name = name_field(&mut settings, window);
            let is_ledgers = name.strip_prefix(NAME).is_some_and(|number| number.parse::<usize>().is_ok());
            // The user has typed over the name, so it is no longer owed.
            if !is_ledgers && !name.is_empty() {
                *expected = None;
            }
        }
    }

    /// What the home folder lacks, once its windows have closed.
    pub fn losses(self, home: &Home) -> Vec<String> {
        let progress = fs::read(home.progress_path()).map(|bytes| formats::parse(&bytes).unwrap()).unwrap_or_default();
        let mut settings: Settings = formats::parse(&fs::read(home.settings_path()).unwrap()).unwrap();
        let mut lost: Vec<String> = self.achievements.difference(&achievements_in(&progress)).cloned().collect();
        for (window, expected) in self.names.into_iter().enumerate() {
            lost.extend(expected.filter(|name| name != name_field(&mut settings, window)));
        }
        lost
    }
}

#[test]
fn the_ledger_misses_what_is_really_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Driver::beside(folder.path());
    let home = app.app().shell.home.clone();
    let mut ledger = Ledger::default();
    ledger.change_something(&mut app, 0, 7);
    ledger.watch(&app);
    drop(app);
    fs::remove_file(home.progress_path()).unwrap();
    fs::write(home.settings_path(), "(version: 3)").unwrap();
    assert_eq!(ledger.losses(&home), ["lesson 7", "Name 7"]);
}
