//! Whatever opens can be saved and autosaved, and opens again.

use kings_and_valleys::files::{self, Autosave, Document, Home, SIZE_LIMIT, autosaves};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::{GameId, Position};

use super::document;

#[track_caller]
fn assert_comes_back(document: &Document) {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("large.ron"));
    files::save(&path, document).unwrap();
    assert!(files::open(&path).as_ref() == Ok(document));
    Autosave::new(&home).write(document, Some(&path)).unwrap();
    assert!(autosaves(&home, 1).0[0].document == *document);
}

#[test]
fn a_tree_too_large_to_lay_out_is_written_tightly() {
    let mut record = Record::new(Position::start(GameId::KingsCross));
    let mut nodes = std::collections::VecDeque::from([NodeId::ROOT]);
    while nodes.len() < 20_000 {
        let from = nodes.pop_front().unwrap();
        nodes.extend(record.position(from).turns().iter().map(|turn| record.play(from, turn).unwrap()));
    }
    let laid_out = Document::Game(record.clone().into()).to_text().len();
    record.set_comment(NodeId::ROOT, "x".repeat(SIZE_LIMIT - laid_out * 3 / 4));
    assert_comes_back(&Document::Game(record.into()));
}

#[test]
fn what_would_outgrow_the_limit_does_not_open() {
    let house = |name: &str| format!("House(version: 1, name: r#\"x{name}\"#)");
    assert_eq!(document(&house("\u{1}\"")).kind(), "a House");
    let error = files::read(house(&"\u{1}".repeat(SIZE_LIMIT / 4)).as_bytes()).unwrap_err();
    assert!(error.cause().contains("once saved"), "{error}");
}
