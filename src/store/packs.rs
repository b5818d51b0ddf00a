//! The packs that the user has made or added. Each is a file in the home folder.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::autosave::modified;
use super::disk::{remove, ron_files};
use super::{Home, OwnFile};
use crate::formats::{Document, FileError, FileOperation};
use crate::play::{Pack, PackId};

#[derive(Clone, Debug)]
pub struct StoredPack {
    pub pack: Arc<Pack>,
    pub file: OwnFile,
    pub modified: SystemTime,
}

#[derive(Clone, Debug, Default)]
pub struct PackShelf {
    /// Sorted by name. No two have the same id.
    pub packs: Vec<StoredPack>,
    /// The files that could not be read. They stay where they are.
    pub problems: Vec<FileError>,
}

impl PackShelf {
    /// The shelf as it is on the disk now. The files that have not changed are not parsed again.
    #[must_use]
    pub fn reloaded(&self, home: &Home) -> PackShelf {
        let mut shelf = PackShelf::default();
        let mut paths = ron_files(&home.packs_folder()).unwrap_or_else(|problem| {
            shelf.problems.push(problem);
            Vec::new()
        });
        // A file's twin has a longer name, and must not take its id.
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        for path in paths {
            let known = self.packs.iter().find(|known| known.file.path == path && !known.file.has_changed());
            let read = || match OwnFile::open(&path)? {
                (Document::Pack(pack), file) => Ok(StoredPack { pack, file, modified: modified(&path) }),
                _ => Err(FileError::new(FileOperation::Read, tr!(packs_stray_file)).in_file(&path)),
            };
            match known.cloned().map_or_else(read, Ok) {
                Ok(stored) => shelf.add(stored),
                Err(problem) => shelf.problems.push(problem),
            }
        }
        shelf.packs.sort_by_cached_key(|stored| stored.pack.name.to_lowercase());
        shelf
    }

    /// A file that was copied in by hand may have another's id, and neither should hide the other.
    fn add(&mut self, mut stored: StoredPack) {
        if self.find(&stored.pack.id).is_some() {
            let file_name = stored.file.path.file_name().unwrap_or_default().to_string_lossy();
            stored.pack = Arc::new(stored.pack.copied_as(PackId::Made(file_name.into_owned())));
        }
        self.packs.push(stored);
    }

    pub fn find(&self, id: &PackId) -> Option<&StoredPack> {
        self.packs.iter().find(|stored| stored.pack.id == *id)
    }

    /// The file for a pack that is not on the shelf yet.
    pub fn new_file(home: &Home) -> OwnFile {
        OwnFile { path: home.packs_folder().join(format!("pack-{:016x}.ron", rand::random::<u64>())), seen: None }
    }

    pub fn delete(file: &Path) -> Result<(), FileError> {
        remove(file)
    }
}
