//! The library: the battlefields and Houses that come with the app, and the user's own.

use std::path::{Path, PathBuf};

use super::disk::{remove, ron_files};
use super::{Home, OwnFile, save};
use crate::formats::{Document, FileError, FileOperation, shipped};
use crate::play::{Battlefield, House};

/// A kind of item that the library holds. No two items of a kind have the same name, even in different capitals.
pub trait Shelved: Clone + PartialEq + Send + 'static {
    /// The start of the names of this kind's files. It also keeps them clear of the names that Windows reserves.
    const PREFIX: &str;

    fn shelf(library: &Library) -> &Shelf<Self>;
    fn shelf_mut(library: &mut Library) -> &mut Shelf<Self>;
    fn name(&self) -> &str;
    #[must_use]
    fn named(&self, name: String) -> Self;
    /// A copy for the user to keep. Any text that comes with the app is put into the language in use.
    #[must_use]
    fn copied(&self, name: String) -> Self {
        self.named(name)
    }
    fn into_document(self) -> Document;
    fn from_document(document: Document) -> Option<Self>;
}

impl Shelved for Battlefield {
    const PREFIX: &str = "battlefield";

    fn shelf(library: &Library) -> &Shelf<Battlefield> {
        &library.battlefield_shelf
    }

    fn shelf_mut(library: &mut Library) -> &mut Shelf<Battlefield> {
        &mut library.battlefield_shelf
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn named(&self, name: String) -> Battlefield {
        Battlefield { name, ..self.clone() }
    }

    fn copied(&self, name: String) -> Battlefield {
        // A shipped battlefield's author is not translated, and the copy is the user's to sign.
        let author = if shipped::battlefields().contains(self) { String::new() } else { self.author.clone() };
        Battlefield { name, author, description: shipped::shown_description(self).to_owned(), ..self.clone() }
    }

    fn into_document(self) -> Document {
        Document::Battlefield(self)
    }

    fn from_document(document: Document) -> Option<Battlefield> {
        if let Document::Battlefield(battlefield) = document { Some(battlefield) } else { None }
    }
}

impl Shelved for House {
    const PREFIX: &str = "house";

    fn shelf(library: &Library) -> &Shelf<House> {
        &library.house_shelf
    }

    fn shelf_mut(library: &mut Library) -> &mut Shelf<House> {
        &mut library.house_shelf
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn named(&self, name: String) -> House {
        House { name, ..self.clone() }
    }

    fn copied(&self, name: String) -> House {
        let leader = shipped::shown_leader(self).to_owned();
        let story = shipped::shown_story(self).to_owned();
        House { name, leader, story, ..self.clone() }
    }

    fn into_document(self) -> Document {
        Document::House(self)
    }

    fn from_document(document: Document) -> Option<House> {
        if let Document::House(house) = document { Some(house) } else { None }
    }
}

/// Where something in the library comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It comes with the app, and cannot be changed.
    Shipped,
    Own(OwnFile),
}

/// The library's items of one kind. The shipped ones come first, and then the user's, sorted by name.
#[derive(Clone, Debug)]
pub struct Shelf<T> {
    folder: PathBuf,
    shipped: Vec<T>,
    items: Vec<T>,
    origins: Vec<Origin>,
    problems: Vec<FileError>,
}

impl<T: Shelved> Shelf<T> {
    fn load(folder: PathBuf, shipped: Vec<T>) -> Shelf<T> {
        let mut shelf = Shelf { folder, shipped, items: Vec::new(), origins: Vec::new(), problems: Vec::new() };
        shelf.reload();
        shelf
    }

    /// Reads the folder again. Every change starts and ends with this, since another window may share the folder.
    fn reload(&mut self) {
        self.items.clone_from(&self.shipped);
        self.origins = vec![Origin::Shipped; self.shipped.len()];
        self.problems.clear();
        let mut own = Vec::new();
        let paths = match ron_files(&self.folder) {
            Ok(paths) => paths,
            Err(error) => {
                self.problems.push(error);
                return;
            }
        };
        for path in paths {
            match open_item::<T>(&path) {
                Ok(item) => own.push(item),
                Err(error) => self.problems.push(error),
            }
        }
        own.sort_by_cached_key(|(item, _)| item.name().to_lowercase());
        for (item, file) in own {
            // Files copied in by hand may share a name, and none should hide another.
            self.items.push(item.named(self.free_name(item.name())));
            self.origins.push(Origin::Own(file));
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Where each of the items comes from.
    pub fn origins(&self) -> &[Origin] {
        &self.origins
    }

    /// The index of the item with a name, whatever its capitals.
    pub fn index(&self, name: &str) -> Option<usize> {
        self.items.iter().position(|item| item.name() == name || is_same_name(item.name(), name.trim()))
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.index(name).map(|index| &self.items[index])
    }

    pub fn origin(&self, name: &str) -> Option<&Origin> {
        self.index(name).map(|index| &self.origins[index])
    }

    /// The name of what a file holds, if it is one of the library's.
    pub fn name_at(&self, path: &Path) -> Option<&str> {
        let is_it = |origin: &Origin| matches!(origin, Origin::Own(own) if own.path == path);
        self.origins.iter().position(is_it).map(|index| self.items[index].name())
    }

    /// Whether a file of the library holds comments or other text, so that the app must not write over it.
    pub fn is_kept_as_typed(&self, path: &Path) -> bool {
        let is_it =
            |origin: &Origin| matches!(origin, Origin::Own(own) if own.path == path && own.holds_more_than_is_saved());
        self.origins.iter().any(is_it)
    }

    /// A free name for a copy of an item.
    pub fn copy_name(&self, name: &str) -> String {
        self.free_name(&tr!(shelf_copy_name, name = shipped::shown_name(name)))
    }

    /// A name that no item has: `wanted` itself, or else `wanted` with a number after it.
    pub fn free_name(&self, wanted: &str) -> String {
        let wanted = if wanted.trim().is_empty() { tr!(shelf_untitled) } else { wanted.trim() };
        let mut name = wanted.to_owned();
        let mut number = 1;
        while self.index(&name).is_some() {
            number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }

    /// Adds something under its name, or under a numbered one if that is taken. Returns the name.
    pub fn add(&mut self, item: &T) -> Result<String, FileError> {
        self.reload();
        let name = self.free_name(item.name());
        self.write(self.free_path(&name), item.named(name.clone()))?;
        Ok(name)
    }

    /// Replaces the user's own item called `name`. The new item may have another name, if that is free.
    pub fn replace(&mut self, name: &str, item: &T) -> Result<(), FileError> {
        let path = self.own_path(name, FileOperation::Save)?;
        if self.is_kept_as_typed(&path) {
            return Err(FileError::new(FileOperation::Save, tr!(shelf_holds_notes)).in_file(&path));
        }
        let new_name = item.name().trim();
        if new_name.is_empty() {
            return Err(FileError::new(FileOperation::Save, tr!(shelf_needs_name)));
        }
        let holder = self.index(new_name);
        if holder.is_some() && holder != self.index(name) {
            return Err(FileError::new(FileOperation::Save, tr!(shelf_name_taken, name = new_name)));
        }
        self.write(path, item.named(new_name.to_owned()))
    }

    /// Adds a copy of an item, and returns the copy's name.
    pub fn duplicate(&mut self, name: &str) -> Result<String, FileError> {
        let item = self.get(name).ok_or_else(|| missing(name, FileOperation::Save))?;
        self.add(&item.copied(self.copy_name(item.name())))
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> Result<(), FileError> {
        self.reload();
        let item = self.get(name).ok_or_else(|| missing(name, FileOperation::Save))?;
        self.replace(name, &item.named(new_name.to_owned()))
    }

    pub fn delete(&mut self, name: &str) -> Result<(), FileError> {
        remove(&self.own_path(name, FileOperation::Delete)?)?;
        self.reload();
        Ok(())
    }

    /// The file of one of the user's own items. A shipped item is refused.
    fn own_path(&mut self, name: &str, action: FileOperation) -> Result<PathBuf, FileError> {
        self.reload();
        match self.origin(name).ok_or_else(|| missing(name, action))? {
            Origin::Own(file) => Ok(file.path.clone()),
            Origin::Shipped => Err(FileError::new(action, tr!(shelf_shipped, name = name))),
        }
    }

    /// An unused path for an item's file. Its name takes only the letters and digits of the item's name.
    pub fn free_path(&self, name: &str) -> PathBuf {
        let letters: String = name.chars().flat_map(char::to_lowercase).take(40).collect();
        let words = letters.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = std::iter::once(T::PREFIX).chain(words).collect::<Vec<_>>().join("-");
        let mut path = self.folder.join(format!("{stem}.ron"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = self.folder.join(format!("{stem}-{number}.ron"));
        }
        path
    }

    fn write(&mut self, path: PathBuf, item: T) -> Result<(), FileError> {
        save(&path, &item.into_document())?;
        self.reload();
        Ok(())
    }
}

impl Shelf<House> {
    /// Adds those of some Houses that the library lacks. A House that it has under another name is not lacking.
    pub fn adopt(&mut self, houses: &[House]) -> Result<(), FileError> {
        for house in houses {
            let is_it = |known: &House| {
                known.name.starts_with(&house.name) && known.named(String::new()) == house.named(String::new())
            };
            let is_known = self.items.iter().any(is_it) || shipped::brought_up_to_date(house.clone()) != *house;
            if !is_known && house.name != House::none().name && !house.name.is_empty() {
                self.add(house)?;
            }
        }
        Ok(())
    }
}

/// Opens one of the user's files, and refuses it if it holds another kind of document.
fn open_item<T: Shelved>(path: &Path) -> Result<(T, OwnFile), FileError> {
    let (document, file) = OwnFile::open(path)?;
    let if_stray = match document {
        Document::Game(_) => tr!(shelf_stray_game),
        Document::Battlefield(_) => tr!(shelf_stray_battlefield),
        Document::House(_) => tr!(shelf_stray_house),
        Document::Pack(_) => tr!(shelf_stray_pack),
    };
    let Some(item) = T::from_document(document) else {
        return Err(FileError::new(FileOperation::Read, if_stray).in_file(path));
    };
    Ok((item, file))
}

/// Whether two names are the same apart from capitals. A huge name is read only as far as it agrees with the other.
fn is_same_name(one: &str, other: &str) -> bool {
    let one = one.chars().flat_map(char::to_lowercase);
    let other = other.chars().flat_map(char::to_lowercase);
    one.eq(other)
}

fn missing(name: &str, action: FileOperation) -> FileError {
    FileError::new(action, tr!(shelf_missing, name = name))
}

/// All the battlefields and Houses that can be chosen.
#[derive(Clone, Debug)]
pub struct Library {
    pub battlefield_shelf: Shelf<Battlefield>,
    pub house_shelf: Shelf<House>,
}

impl Library {
    pub fn load(home: &Home) -> Library {
        Library {
            battlefield_shelf: Shelf::load(home.battlefields_folder(), shipped::battlefields()),
            house_shelf: Shelf::load(home.houses_folder(), shipped::houses()),
        }
    }

    /// All the battlefields. Bainbridge Valley is the first.
    pub fn battlefields(&self) -> &[Battlefield] {
        self.battlefield_shelf.items()
    }

    /// All the Houses. [`House::none`] is not among them.
    pub fn houses(&self) -> &[House] {
        self.house_shelf.items()
    }

    /// The user's files that could not be read. They stay where they are.
    pub fn problems(&self) -> Vec<FileError> {
        [&self.battlefield_shelf.problems[..], &self.house_shelf.problems].concat()
    }
}
