//! Whatever opens can be saved and autosaved, and opens again.

use kings_and_valleys::formats::{self, Document, SIZE_LIMIT};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::{GameId, Position};
use kings_and_valleys::store::{self, Autosave, Home, OwnFile, autosaves};

use super::document;

#[track_caller]
fn assert_comes_back(document: &Document) {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("large.ron"));
    store::save(&path, document).unwrap();
    assert!(store::open(&path).as_ref() == Ok(document));
    Autosave::new(&home).write(document, Some(&OwnFile::open(&path).unwrap().1)).unwrap();
    assert!(autosaves(&home, 1).0[0].document == *document);
}

/// The most bytes that version 0.1 saved in a file. Past 16 MB it left out all layout.
const EARLIER_LIMIT: usize = 20 << 20;

/// RON as version 0.1 wrote a very large file, given that only its `start` has spaces within quotes.
fn without_layout(text: &str) -> String {
    let mut tight = String::new();
    for line in text.lines().map(str::trim) {
        let line = line.rsplit("*/").next().unwrap();
        tight += &if line.starts_with("start") { line.replacen(' ', "", 1) } else { line.replace(' ', "") };
    }
    tight.replace(",)", ")").replace(",]", "]")
}

#[test]
fn the_largest_file_that_was_saved_without_layout_opens_and_saves() {
    let mut record = Record::new(Position::start(GameId::KingsCross));
    let mut nodes = std::collections::VecDeque::from([NodeId::ROOT]);
    while nodes.len() < 20_000 {
        let from = nodes.pop_front().unwrap();
        nodes.extend(record.position(from).turns().iter().map(|turn| record.play(from, turn).unwrap()));
    }
    // Variations of one turn gain the most from layout, so a file full of them must still fit.
    let laid_out = Document::Game(record.clone().into()).to_text();
    let tight = without_layout(&laid_out);
    assert!(laid_out.len() < tight.len() * (SIZE_LIMIT / EARLIER_LIMIT));

    record.set_comment(NodeId::ROOT, "x".repeat(EARLIER_LIMIT - tight.len() - (65 << 10)));
    let large = Document::Game(record.into());
    assert!(large.to_text().len() > EARLIER_LIMIT);
    assert!(formats::read(without_layout(&large.to_text()).as_bytes()).as_ref() == Ok(&large));
    assert_comes_back(&large);
}

#[test]
fn what_would_outgrow_the_limit_does_not_open() {
    let house = |name: &str| format!("House(version: 1, name: r#\"x{name}\"#)");
    assert_eq!(document(&house("\u{1}\"")).kind(), "a House");
    let error = formats::read(house(&"\u{1}".repeat(SIZE_LIMIT / 4)).as_bytes()).unwrap_err();
    assert!(error.cause().contains("If it were saved, it would be larger"), "{error}");
}
