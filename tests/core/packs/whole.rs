//! A sound pack is read whole, and comes back from its file.

use std::collections::HashSet;
use std::sync::Arc;

use kings_and_valleys::engine::Level;
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{Feat, Item, Pack, PackId};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{Side, Verdict};
use proptest::prelude::*;

use super::{EXAMPLE, PACK_1, START, changed, document, game, games, kinds, pack, refusal, text_of, turns};
use crate::support::{position, seeded};

#[test]
fn the_example_reads_whole() {
    let pack = pack(EXAMPLE);
    let [Item::Battle(battle), Item::Puzzle(puzzle), Item::Game(game)] = &pack.items[..] else { panic!("{pack:?}") };
    assert_eq!(pack.name, "Club night");
    assert_eq!([battle.name(), battle.before()], ["The narrow ford", "Hold the far bank until dusk."]);
    assert_eq!((battle.side(), battle.level(), battle.feat()), (Side::Black, Level::ALL[2], None));
    assert_eq!(puzzle.position(), position("kings-valley ssks1/1S3/5/1s3/SSKS1 w -"));
    assert_eq!([puzzle.name.clone(), puzzle.solution().to_string()], ["A backstop", "d1-d4"]);
    assert_eq!(turns(game), "d1-e2 c5-c2 e2-c4 c2-c3");
    assert_eq!(game.verdict(), Some(Verdict::Win(Side::Black)));
}

#[test]
fn version_1_gives_every_field() {
    let pack = pack(PACK_1);
    assert_eq!(pack.id, PackId::Made("5f0c2a91".to_owned()));
    assert_eq!([&pack.name, &pack.author], ["Winter league", "山田 Zoë"]);
    assert_eq!(pack.description, "One of each.\nGame(title: \"not an item\"),");
    assert_eq!(kinds(&pack), "battle puzzle game lesson challenge broken");
    let texts: Vec<&str> = pack.items.iter().map(Item::text).collect();
    assert_eq!(
        texts[1..],
        ["White wins at once.", "Watch the king.", "A piece slides until it is stopped.", "Close it.", ""]
    );
    assert!(pack.houses().map(|house| &house.name).eq(["Irvine", "Ulfrin"]));

    let battle = pack.battles().next().unwrap();
    assert_eq!([battle.idea(), battle.after()], ["Wait.", "Night falls."]);
    assert_eq!(battle.feat(), Some(Feat::LoseAtMost(1)));
    assert!(battle.opponent().orders.is_some());
    assert_eq!((battle.battlefield().side, battle.battlefield().level), (Some(Side::Black), Some(Level::ALL[1])));

    let puzzle = pack.puzzles().next().unwrap();
    assert_eq!((puzzle.rating(), puzzle.moves(), puzzle.source.as_str()), (700, 1, "Club night"));
    assert_eq!(puzzle.answer().children(NodeId::ROOT).len(), 2);
    assert_eq!(puzzle.answer().comment(puzzle.answer().end()), "Home.");

    let lesson = pack.lessons().next().unwrap();
    assert_eq!(
        [lesson.ask(0), lesson.hint(0), lesson.wrong(0)],
        ["Set a backstop.", "Go up the diagonal.", "Not there."]
    );
    assert_eq!((lesson.tasks[1].before[0].to_string().as_str(), lesson.success()), ("e5-e2", "Well done."));

    let challenge = pack.challenges().next().unwrap();
    assert_eq!((challenge.rounds, challenge.chance), (14, Some(0.5)));
}

#[test]
fn every_kind_of_item_comes_back_from_a_file_that_is_plain_ron() {
    for text in [EXAMPLE, PACK_1] {
        let written = text_of(&pack(text));
        assert_eq!(pack(&written), pack(text));
        ron::from_str::<serde::de::IgnoredAny>(&written).unwrap();
    }
}

#[test]
fn a_saved_game_of_any_version_is_an_item_as_it_stands() {
    for text in [
        include_str!("../../fixtures/game-1.ron"),
        include_str!("../../fixtures/game-2.ron"),
        include_str!("../../fixtures/game-2-annotated.ron"),
        include_str!("../../fixtures/game-2-match.ron"),
        include_str!("../../fixtures/game-3-abandoned.ron"),
        include_str!("../../fixtures/game-3-match.ron"),
    ] {
        let holder = pack(&format!("Pack(version: 1, name: \"Games\", items: [{text}, {text}])"));
        assert_eq!(games(&holder), [game(text), game(text)]);
        assert_eq!(games(&pack(&text_of(&holder)))[1], game(&document(text).to_text()));
    }
}

#[test]
fn no_shipped_pack_is_empty_or_has_a_broken_item() {
    for shipped in shipped::packs() {
        assert!(!shipped.items.is_empty() && !shipped.shown_name().is_empty(), "{:?}", shipped.id);
        for item in &shipped.items {
            assert!(!matches!(item, Item::Broken(_)), "{:?}: {item:?}", shipped.id);
        }
    }
}

#[test]
fn every_shipped_pack_is_written_as_a_copy_with_its_text() {
    for shipped in shipped::packs() {
        let copy = pack(&text_of(shipped));
        assert!(!copy.is_shipped());
        assert_eq!([&copy.name, &copy.description], [shipped.shown_name(), shipped.shown_description()]);
        assert_eq!(copy.items.len(), shipped.items.len());
        for (read, wanted) in copy.items.iter().zip(&shipped.copied_as(copy.id.clone()).items) {
            assert_eq!(read, wanted);
        }
        for (read, original) in copy.items.iter().zip(&shipped.items) {
            assert_eq!([read.name(), read.text()], [original.name(), original.text()]);
            assert_ne!(read.id().unwrap().key(), original.id().unwrap().key());
        }
    }
}

#[test]
fn items_of_one_name_have_progress_of_their_own() {
    let puzzle = |name| format!("Puzzle(name: \"{name}\", start: \"{START}\", turns: [\"a1-a4\"])");
    let items = ["Twin", "twin", "Twin 2", "", ""].map(puzzle).join(", ");
    let twins = pack(&format!("Pack(version: 1, name: \"Twins\", items: [{items}])"));
    assert_eq!(twins.puzzles().map(|puzzle| puzzle.id()).collect::<HashSet<_>>().len(), 5);
    assert_eq!(pack(&text_of(&twins)), twins);
}

#[test]
fn items_with_no_pack_round_them_open_as_a_pack() {
    let puzzle = format!("Puzzle(start: \"{START}\", turns: [\"a1-a4\"])");
    assert_eq!(kinds(&pack(&puzzle)), "puzzle");
    assert_eq!(kinds(&pack(&format!("[{puzzle}, Game(start: \"{START}\")]"))), "puzzle game");
}

#[test]
fn a_pack_is_found_in_a_fence_or_a_quotation() {
    let quoted = EXAMPLE.replace('\n', "\n> ");
    for text in [format!("For Tuesday:\n```ron\n{EXAMPLE}```\nHave fun!"), format!("Ann wrote:\n> {quoted}\n\nThanks")]
    {
        assert_eq!(pack(&text), pack(EXAMPLE));
    }
}

#[test]
fn a_newer_version_is_refused_before_its_fields_are_read() {
    let error = refusal(&changed(EXAMPLE, "version: 1,", "version: 2, cover: \"map.png\","));
    assert!(error.cause().contains("newer"), "{error}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_text_stays_text(plain: String, odd in "([\"“”‘’\\\\\n'\\[\\](), ]|Game\\(|//|/\\*|```|> |kavpack1){0,10}") {
        let text = odd + &plain;
        let mut made = Pack { description: text.clone(), ..Pack::clone(&pack(EXAMPLE)) };
        let Item::Puzzle(puzzle) = &mut made.items[1] else { panic!("not a puzzle") };
        Arc::make_mut(puzzle).name.clone_from(&text);
        Arc::make_mut(puzzle).text = text;
        let made = Document::Pack(Arc::new(made));
        prop_assert_eq!(&document(&made.to_text()), &made);
        prop_assert_eq!(&document(&made.to_line()), &made);
    }
}
