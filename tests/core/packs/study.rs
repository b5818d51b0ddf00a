//! A study as text.

use std::sync::Arc;

use kings_and_valleys::formats::{posted, shipped};
use kings_and_valleys::play::{Headline, Item, Pack, PackId, SavedGame};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{GameId, Position};
use proptest::prelude::*;

use super::{PACK_1, START, game, games, pack, turns};
use crate::support::{random_game, seeded};

#[test]
fn every_item_gives_its_name_its_text_and_its_position_but_no_answer() {
    let original = pack(PACK_1);
    let read = pack(&posted::games_as_posted(original.items.iter().filter_map(Item::as_study)));
    assert_eq!(read.items.len(), 5);
    for (read, item) in read.items.iter().zip(&original.items) {
        assert_eq!((read.name(), read.text(), read.start()), (item.name(), item.text(), item.start()));
    }
    assert_eq!(read.items[2], original.items[2]);
    assert_eq!(turns(&games(&read)[1]), "");
}

#[test]
fn every_shipped_pack_opens_again_from_its_text() {
    for shipped in shipped::packs() {
        let read = pack(&posted::games_as_posted(shipped.items.iter().filter_map(Item::as_study)));
        assert!(read.items.iter().map(Item::start).eq(shipped.items.iter().map(Item::start)), "{:?}", shipped.id);
    }
}

#[test]
fn a_game_as_text_keeps_its_houses_whether_they_are_shipped_or_not() {
    for item in [&pack(PACK_1).items[0], &shipped::campaign().items[0]] {
        let study = item.as_study().unwrap();
        assert!(study.houses.is_some());
        assert_eq!(game(&posted::as_posted(&study)).houses, study.houses);
    }
}

/// Pieces of text that mean something in a game as text.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = vec![
        START, "\n", "\n\n", " ", "1-0", "*", "{", "}", ";", "\"", "\\", "[%clk 1]", "\n--\n", "```", "> ", "Game(a:",
        "x",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..6).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_chapters_come_back_from_the_text(chapters in prop::collection::vec((0..3_usize, 0..4_usize, awkward_text(), awkward_text()), 2..4)) {
        let mut study = Pack::new(PackId::Made(String::new()));
        for (id, length, title, comment) in chapters {
            let mut chapter = SavedGame::from(random_game(Position::start(GameId::ALL[id]), 1, length));
            chapter.record.set_comment(NodeId::ROOT, comment.clone());
            chapter.record.set_comment(chapter.record.end(), comment);
            Arc::make_mut(&mut chapter.heading)[Headline::Title] = format!("A{title}");
            study.items.push(Item::Game(Arc::new(chapter)));
        }
        let text = posted::games_as_posted(study.items.iter().filter_map(Item::as_study));
        prop_assert!(*pack(&text) == study, "{}", text);
    }
}
