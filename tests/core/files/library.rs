use std::fs;

use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::House;
use kings_and_valleys::store::{Home, Library, Origin, Shelved};
use tempfile::tempdir;

use super::{BATTLEFIELD, HOUSE};

fn own_names(home: &Home) -> Vec<String> {
    Library::load(home).battlefields()[shipped::battlefields().len()..].iter().map(|field| field.name.clone()).collect()
}

#[test]
fn the_major_houses_have_their_boons() {
    let houses: Vec<String> = shipped::houses().iter().map(|house| format!("{} {}", house.name, house.boons)).collect();
    assert_eq!(
        houses,
        ["Tinden unmatched", "Malaya miracle", "Toffin captain", "Reaper reaping", "Merrow -", "Dawnay -"]
    );
}

#[test]
fn own_battlefields_can_be_copied_renamed_replaced_and_deleted_but_shipped_ones_stay() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let shelf = &mut Library::load(&home).battlefield_shelf;
    let copy = shelf.duplicate("Bainbridge Valley").unwrap();
    assert_eq!(shelf.duplicate("Bainbridge Valley").unwrap(), "Bainbridge Valley copy 2");
    shelf.rename(&copy, "Mine").unwrap();
    assert_eq!(own_names(&home), ["Bainbridge Valley copy 2", "Mine"]);

    for taken in ["bainbridge valley", "Bainbridge Valley copy 2", " "] {
        assert!(shelf.rename("Mine", taken).is_err(), "{taken}");
    }
    assert!(shelf.rename("Bainbridge Valley", "Other").is_err());
    assert!(shelf.delete("Bainbridge Valley").is_err());

    let other = shipped::battlefields()[1].named("MINE".to_owned());
    shelf.replace("Mine", &other).unwrap();
    shelf.delete("Bainbridge Valley copy 2").unwrap();
    assert_eq!(Library::load(&home).battlefields(), [shipped::battlefields(), vec![other]].concat());
}

#[test]
fn a_copy_keeps_a_users_author_but_not_the_untranslated_one_of_a_shipped_battlefield() {
    let traditional = &shipped::battlefields()[0];
    let mut copy = traditional.copied("Mine".to_owned());
    assert_eq!((traditional.author.as_str(), copy.author.as_str()), ("Traditional", ""));
    copy.author = "Ann".to_owned();
    assert_eq!(copy.copied("Mine too".to_owned()).author, "Ann");
}

#[test]
fn any_name_is_kept_and_its_file_stays_in_the_folder() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let shelf = &mut Library::load(&home).house_shelf;
    for name in ["../../up", "CON", "a/b", "a:b", "源氏", &"長".repeat(300), "?"] {
        assert_eq!(shelf.add(&House::none().named(name.to_owned())).unwrap(), name);
        let Some(Origin::Own(file)) = shelf.origin(name) else { panic!("{name} is not the user's") };
        assert_eq!(file.path.parent().unwrap(), home.houses_folder());
    }
    assert_eq!(Library::load(&home).houses().len(), 6 + 7);
}

#[test]
fn two_windows_do_not_overwrite_each_others_additions() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    for mut library in [Library::load(&home), Library::load(&home)] {
        library.battlefield_shelf.add(&shipped::battlefields()[0].named("Mine".to_owned())).unwrap();
    }
    assert_eq!(own_names(&home), ["Mine", "Mine 2"]);
}

#[test]
fn a_broken_misplaced_or_doubled_file_hides_no_other() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::create_dir(home.battlefields_folder()).unwrap();
    for (name, text) in [("a", "Battlefield("), ("b", HOUSE), ("c", BATTLEFIELD), ("d", BATTLEFIELD)] {
        fs::write(home.battlefields_folder().join(format!("{name}.ron")), text).unwrap();
    }
    assert_eq!(own_names(&home), ["Ultern's Corner", "Ultern's Corner 2"]);
    let problems = Library::load(&home).problems();
    assert_eq!(
        problems.iter().map(|problem| problem.path().unwrap().file_name().unwrap()).collect::<Vec<_>>(),
        ["a.ron", "b.ron"]
    );
}
