//! Where the collection looks, besides the app's own folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::formats::{FileError, Stored};
use crate::store::stored::storable;
use crate::store::{Home, Mergeable, update_value};

/// The content of `collection.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sources {
    version: u32,
    /// The folders that the user has added. The folders inside them are searched too.
    pub folders: BTreeSet<PathBuf>,
    /// The games that have been saved from the app.
    pub files: BTreeSet<PathBuf>,
}

impl Default for Sources {
    fn default() -> Sources {
        Sources { version: Sources::NEWEST, folders: BTreeSet::new(), files: BTreeSet::new() }
    }
}

impl Stored for Sources {
    const NEWEST: u32 = 1;

    fn migrated(self) -> Sources {
        Sources { version: Self::NEWEST, ..self }
    }
}

impl Mergeable for Sources {
    fn add_changes(&mut self, _before: &Sources, after: &Sources) {
        self.folders.extend(after.folders.iter().cloned());
        self.files.extend(after.files.iter().cloned());
    }
}

impl Sources {
    /// Changes the stored sources. It starts from what is on the disk, since another window may have added to that.
    pub fn change(home: &Home, change: impl FnOnce(&mut Sources)) -> Result<(), FileError> {
        update_value(&home.sources_path(), change).map(drop)
    }

    pub fn add_folder(&mut self, folder: &Path) {
        self.folders.extend(storable(folder));
    }

    pub fn add_file(&mut self, file: &Path) {
        self.files.extend(storable(file));
    }
}
