//! The catalogue has all the text of the content that comes with the app, and none that is left over.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use kings_and_valleys::catalogue;
use kings_and_valleys::formats::lessons::{RulesPage, course, rules_page};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::conquest::Bargain;
use kings_and_valleys::play::{CrossStart, House};
use kings_and_valleys::rules::GameId;
use kings_and_valleys::rules::kings_valley::Variant;

fn files_in(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The id of each message in the catalogue's folder of content.
fn written_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for file in files_in("text/en/content") {
        let text = fs::read_to_string(file).unwrap();
        for line in text.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
            ids.insert(line.split_once(" =").unwrap().0.to_owned());
        }
    }
    ids
}

/// The id of each message that the shipped items need, apart from the starts, which have no ids of their own.
fn needed_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let mut need = |kind: &str, id: &str, parts: &[&str]| {
        for part in parts {
            let id = format!("{kind}_{id}_{part}").replace('-', "_");
            assert!(ids.insert(id.clone()), "two items share {id}");
        }
    };
    for lesson in GameId::ALL.into_iter().flat_map(course) {
        need("lesson", lesson.id.key(), &["title", "text", "success"]);
        for task in 1..=lesson.tasks.len() {
            need(
                "lesson",
                lesson.id.key(),
                &[&format!("ask_{task}"), &format!("hint_{task}"), &format!("wrong_{task}")],
            );
        }
    }
    for section in RulesPage::ALL.into_iter().flat_map(rules_page) {
        need("section", &section.id, &["heading", "text"]);
        if section.diagram.is_some() {
            need("section", &section.id, &["caption"]);
        }
        for reading in &section.readings {
            need("reading", &reading.id, &["rule", "reason"]);
        }
    }
    for battle in shipped::battles() {
        need("battle", battle.id(), &["name", "idea", "before", "after"]);
    }
    for field in &shipped::realm().fields {
        need("battle", field.item_id().own(), &["name"]);
    }
    for bargain in Bargain::ALL {
        need("bargain", bargain.id(), &["name"]);
    }
    for challenge in shipped::challenges() {
        need("challenge", challenge.id.key(), &["name", "about"]);
    }
    for file in files_in("packs") {
        need("pack", file.file_stem().unwrap().to_str().unwrap(), &["name", "description"]);
    }
    for file in files_in("battlefields") {
        need("battlefield", file.file_stem().unwrap().to_str().unwrap(), &["name", "description"]);
    }
    for file in files_in("houses") {
        need("house", file.file_stem().unwrap().to_str().unwrap(), &["name", "leader", "story"]);
    }
    need("house", "none", &["name"]);
    ids
}

/// The id of the message that a stored name is shown by.
fn id_of_shown_name(name: &str) -> String {
    let shown = shipped::shown_name(name);
    // In English the text is no guide, since a name that is not found comes back as it is.
    let is_it = |id: &String| std::ptr::eq(catalogue::content(id).unwrap(), shown);
    written_ids().into_iter().find(is_it).unwrap_or_else(|| panic!("{name} is not in the catalogue"))
}

#[test]
fn every_shipped_item_has_each_of_its_messages_and_no_message_is_unused() {
    let mut needed = needed_ids();
    needed.extend(Variant::ALL.iter().map(|variant| id_of_shown_name(variant.name())));
    needed.extend(CrossStart::ALL.map(|start| id_of_shown_name(start.name())));
    let written = written_ids();
    assert_eq!(Vec::from_iter(needed.difference(&written)), [""; 0], "these are missing");
    assert_eq!(Vec::from_iter(written.difference(&needed)), [""; 0], "these are unused");
    for id in written {
        assert!(catalogue::content(&id).is_some_and(|text| !text.is_empty()), "{id}");
    }
}

#[test]
fn shipped_names_are_shown_from_the_catalogue_and_a_users_name_as_it_is() {
    for field in shipped::battlefields() {
        assert!(id_of_shown_name(&field.name).starts_with("battlefield_"));
        assert_eq!(shipped::shown_description(&field), field.description);
    }
    for battle in shipped::battles() {
        id_of_shown_name(&battle.battlefield().name);
    }
    for house in shipped::houses().into_iter().chain([House::none()]) {
        assert!(id_of_shown_name(&house.name).starts_with("house_"));
    }
    assert_eq!(shipped::shown_name("Ann's Field"), "Ann's Field");
}

#[test]
fn the_content_keeps_to_the_glossary() {
    let avoided = ["rank", "ranks", "file", "files", "occupation", "capture", "captured", "kill", "banner", "ply"];
    for id in written_ids() {
        let text = catalogue::content(&id).unwrap().to_lowercase();
        assert!(!text.contains(';'), "{id} joins two thoughts");
        for word in text.split(|letter: char| !letter.is_alphabetic()) {
            assert!(!avoided.contains(&word), "{id} says {word}");
        }
    }
}
