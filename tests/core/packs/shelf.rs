//! The home folder keeps packs, and the Houses that they bring.

use std::fs;
use std::sync::Arc;

use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{House, Item, Pack};
use kings_and_valleys::session::Provenance;
use kings_and_valleys::session::packs::OpenPack;
use kings_and_valleys::store::{Library, OwnFile, PackShelf};

use super::{EXAMPLE, PACK_1, changed, pack};
use crate::support::Desk;

fn keep(desk: &Desk, pack: Arc<Pack>) -> OwnFile {
    OwnFile::create(&PackShelf::new_file(&desk.home).path, &Document::Pack(pack)).unwrap()
}

fn shelf(desk: &Desk) -> PackShelf {
    desk.jobs.finish_writing();
    PackShelf::default().reloaded(&desk.home)
}

#[test]
fn packs_are_kept_in_order_of_name_until_they_are_deleted() {
    let desk = Desk::new();
    assert!(shelf(&desk).packs.is_empty() && shelf(&desk).problems.is_empty());
    let file = keep(&desk, pack(PACK_1));
    keep(&desk, pack(EXAMPLE));
    let before = shelf(&desk);
    assert!(before.packs.iter().map(|stored| &stored.pack).eq(&[pack(EXAMPLE), pack(PACK_1)]));
    PackShelf::delete(&file.path).unwrap();
    assert!(before.reloaded(&desk.home).find(&pack(PACK_1).id).is_none());
}

#[test]
fn a_newer_copy_replaces_the_older_and_its_items_keep_their_progress() {
    let desk = Desk::new();
    let older = pack(PACK_1);
    let file = keep(&desk, Arc::clone(&older));
    let before = shelf(&desk);
    let newer = pack(&changed(&changed(PACK_1, "Winter league", "Spring league"), "Walk in", "Stroll in"));
    let mut open = OpenPack::open(&desk.documents, Arc::clone(&older), Provenance::File(file));
    open.update_to(&newer);
    desk.jobs.finish_writing();
    let after = before.reloaded(&desk.home);
    assert_eq!(after.packs.len(), 1);
    let kept = &after.find(&older.id).unwrap().pack;
    assert_eq!(*kept, newer);
    assert!(kept.items.iter().map(Item::id).eq(older.items.iter().map(Item::id)));
}

#[test]
fn a_file_that_is_copied_into_the_folder_hides_no_pack() {
    let desk = Desk::new();
    let file = keep(&desk, pack(EXAMPLE));
    fs::write(file.free_twin(), changed(EXAMPLE, "A backstop", "Another")).unwrap();
    fs::write(desk.home.packs_folder().join("cut.ron"), &EXAMPLE[..200]).unwrap();
    fs::write(desk.home.packs_folder().join("house.ron"), include_str!("../../examples/house.ron")).unwrap();
    let shelf = shelf(&desk);
    assert_eq!((shelf.packs.len(), shelf.problems.len()), (2, 2));
    assert_eq!(shelf.find(&pack(EXAMPLE).id).unwrap().file, file);
}

#[test]
fn the_library_adopts_each_house_that_it_lacks_once() {
    let desk = Desk::new();
    let mut brought: Vec<House> = pack(PACK_1).houses().chain(shipped::campaign().houses()).cloned().collect();
    brought.extend([House::none(), House { name: "Tinden".to_owned(), ..brought[0].clone() }]);
    for _ in 0..2 {
        Library::load(&desk.home).house_shelf.adopt(&brought).unwrap();
        let library = Library::load(&desk.home);
        assert_eq!(library.houses().len(), shipped::houses().len() + 3);
        assert_eq!(library.house_shelf.get("Irvine"), Some(&brought[0]));
        assert_eq!(library.house_shelf.get("Tinden"), shipped::house("Tinden").as_ref());
    }
}
