use kings_and_valleys::engine::{Level, Rng};
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::{Colour, SavedGame, Seat, Sigil};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::valleys::Boon;
use kings_and_valleys::rules::{BySide, Cell, GameId, Outcome, Position, Side};
use kings_and_valleys::store;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{BATTLEFIELD, FIXTURES, GAME, HOUSE, document, game};
use crate::support::{position, random_game, record_of, seeded};

#[test]
fn the_smallest_form_of_each_file_opens() {
    let open = |name: &str| store::open(format!("tests/examples/{name}.ron").as_ref()).unwrap();
    let record = record_of("kings-valley sskss/5/5/5/SSKSS w first", "e1-b4 e5-b2 d1-d4");
    assert_eq!(open("game"), Document::Game(record.into()));
    let Document::House(house) = open("house") else { panic!("not a House") };
    assert_eq!((house.name.as_str(), house.boons.to_string().as_str()), ("Warwick", "miracle+captain"));
    let Document::Battlefield(field) = open("battlefield") else { panic!("not a battlefield") };
    let start = "valleys #aalaa#/1sssss1/7/#5#/##3##/##3##/#5#/7/1SSSSS1/#AALAA# w - - - 0";
    assert_eq!(field.start(Side::White, BySide::default()), Ok(position(start)));
}

#[test]
fn version_1_of_a_game_gives_every_field() {
    let SavedGame {
        record,
        seats,
        houses,
        battlefield,
        seed,
        played,
        viewed,
        assisted,
        mode,
        clock,
        exchange,
        heading,
        review,
        ..
    } = game(GAME);
    assert!(heading.parts().next().is_none() && review.is_empty() && clock.is_none() && exchange.is_none());
    assert_eq!(mode, kings_and_valleys::play::Mode::Casual);
    assert_eq!(played, record.end());
    let way = |node| {
        record.path(node).into_iter().filter_map(|node| Some(record.turn(node)?.to_string())).collect::<Vec<_>>()
    };
    assert_eq!(way(record.end()), ["a2-a3,b2-b3", "b5-b4", "b3-b4"]);
    assert_eq!(record.outcome(record.end()), Some(Outcome::Surrender { winner: Side::White }));
    assert_eq!(record.comment(record.path(record.end())[2]), "He called it \"bold\", then sighed. // Not a comment");
    assert_eq!(way(viewed), ["a2-a3,b2-b3", "d5-d4", "b3-c3"]);
    let nested = record.children(record.parent(viewed).unwrap())[1];
    assert_eq!(way(nested)[2], "a3-a4");
    assert_eq!(record.comment(nested), "Two lines,\nand a \\ backslash.");
    assert_eq!(seats, Some(BySide::new(Seat::Person, Seat::Computer(Level::ALL[2]))));
    assert_eq!(houses.unwrap().map(|house| house.sigil), BySide::new(Sigil::Sword, Sigil::Wave));
    assert_eq!(battlefield.unwrap().diagram, record.start().diagram());
    assert_eq!((seed, assisted), (u64::MAX, true));
}

#[test]
fn version_1_of_a_battlefield_and_a_house_give_every_field() {
    let Document::Battlefield(field) = document(BATTLEFIELD) else { panic!("not a battlefield") };
    assert_eq!([field.name, field.author], ["Ultern's Corner", "山田 Zoë"]);
    assert_eq!(field.description, "Small, and “not quite fair”, they say.\nTry it.");
    assert_eq!(field.diagram.to_string(), "#sla/4/4/SS1#/AL##");
    let Document::House(house) = document(HOUSE) else { panic!("not a House") };
    assert_eq!(house.name, "Warwick \"the Elder\"");
    assert_eq!(house.boons, Boon::ALL.into_iter().collect());
    assert_eq!((house.colours, house.sigil), ([Colour([0x1d, 0x6b, 0x4f]), Colour([0xf4, 0xe9, 0xc8])], Sigil::Wave));
}

#[test]
fn what_is_written_is_laid_out_as_the_fixtures_and_is_plain_ron() {
    for fixture in FIXTURES {
        // Each is written in the newest version of its format, and is otherwise as it was. Only a review's costs have a new unit.
        let written = document(fixture).to_text();
        let fixture = &fixture.replace("ThrewWinAway, cost: 8.0", "ThrewWinAway, cost: 1.0");
        let is_content = |line: &&str| !line.trim_start().starts_with("version: ");
        assert_eq!(
            written.lines().filter(is_content).collect::<Vec<_>>(),
            fixture.lines().filter(is_content).collect::<Vec<_>>()
        );
        ron::from_str::<serde::de::IgnoredAny>(fixture).unwrap();
    }
}

#[test]
fn an_unfinished_battlefield_is_kept_but_starts_no_game() {
    let Document::Battlefield(mut field) = document(BATTLEFIELD) else { panic!("not a battlefield") };
    for square in field.diagram.army(Side::Black).iter() {
        field.diagram.set(square, field.diagram.get("b1".parse().unwrap()));
    }
    field.diagram.set("c3".parse().unwrap(), Cell::Blocked);
    let reasons = field.start(Side::White, BySide::default()).unwrap_err().to_string();
    assert_eq!(reasons, "Black has no pieces. White has 4 leaders, but can have only 1.");
    let unfinished = Document::Battlefield(field);
    assert_eq!(document(&unfinished.to_text()), unfinished);
}

#[test]
fn a_viewed_place_that_was_deleted_falls_back_to_its_parent() {
    let mut saved = game(GAME);
    saved.record.remove(saved.viewed);
    let reread = game(&Document::Game(saved).to_text());
    assert_eq!(reread.record.turn(reread.viewed).unwrap().to_string(), "d5-d4");
}

/// Adds a random turn at each of `count` random places, and returns all the places.
fn branch(record: &mut Record, rng: &mut Rng, count: usize) -> Vec<NodeId> {
    let mut nodes: Vec<NodeId> = record.main_line().collect();
    for _ in 0..count {
        let from = *nodes.choose(rng).unwrap();
        let turn = record.position(from).turns().choose(rng).copied();
        nodes.extend(turn.and_then(|turn| record.play(from, &turn).ok()));
    }
    nodes
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_tree_with_any_comments_comes_back(game_index in 0..3_usize, seed: u64, comments: [String; 3], odd in "[\"“”\\\\\r\n\0',) ]{0,8}") {
        let mut rng = Rng::seed_from_u64(seed);
        let mut record = random_game(Position::start(GameId::ALL[game_index]), seed, 12);
        let nodes = branch(&mut record, &mut rng, 40);
        record.promote(*nodes.choose(&mut rng).unwrap());
        record.set_surrendered(*nodes.choose(&mut rng).unwrap(), Some(Side::White));
        for comment in comments.into_iter().chain([odd]) {
            record.set_comment(*nodes.choose(&mut rng).unwrap(), comment);
        }
        let played = *record.path(record.end()).choose(&mut rng).unwrap();
        let seats = seed.is_multiple_of(2).then(|| BySide::from_fn(|_| Seat::Person));
        let viewed = *nodes.choose(&mut rng).unwrap();
        let saved = Document::Game(SavedGame { seats, played, viewed, seed, ..record.into() });
        prop_assert_eq!(document(&saved.to_text()), saved);
    }
}

/// King's Cross, which alone has no draw to cut a game short,
/// with a King that always rolls into a defender, and one variation for every five turns.
fn long_game(turns: usize) -> Document {
    let cycle = ["N1", "a1-a2", "a2-a1"].map(|turn| turn.parse().unwrap());
    let mut record = Record::new(position("kings-cross 7n/6p1/8/3n4/3K4/8/8/r6r k1"));
    let cycle = [cycle[0], cycle[0], cycle[0], cycle[1], cycle[2]];
    cycle.iter().cycle().take(turns).fold(NodeId::ROOT, |node, turn| record.play(node, turn).unwrap());
    branch(&mut record, &mut Rng::seed_from_u64(1), turns / 5);
    Document::Game(record.into())
}

/// The costliest kind to read: Valleys, where every position is counted for repetition. Lines of 80
/// turns leave one another at random places.
fn wide_study(turns: usize) -> Document {
    let mut rng = Rng::seed_from_u64(1);
    let mut record = Record::new(Position::start(GameId::Valleys));
    let (mut nodes, mut from) = (vec![NodeId::ROOT], NodeId::ROOT);
    while nodes.len() <= turns {
        let turn = record.position(from).turns().choose(&mut rng).copied();
        let played = turn.and_then(|turn| record.play(from, &turn).ok());
        nodes.extend(played);
        from = played.filter(|_| nodes.len() % 80 != 0).unwrap_or_else(|| *nodes.choose(&mut rng).unwrap());
    }
    Document::Game(record.into())
}

#[test]
fn ten_thousand_turns_come_back() {
    for long in [long_game(10_000), wide_study(10_000)] {
        assert!(document(&long.to_text()) == long);
    }
}

#[test]
#[ignore = "writes long games for timing `kav position` on them"]
fn on_request_write_long_games() {
    for (name, long) in [("line.ron", long_game(10_000)), ("study.ron", wide_study(10_000))] {
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        store::save(&path, &long).unwrap();
        assert!(store::open(&path) == Ok(long));
    }
}

#[test]
fn the_examples_in_the_manual_open() {
    let blocks = include_str!("../../../docs/files.md").split("```ron").skip(1);
    let kinds: Vec<&str> = blocks.map(|block| document(block.split("```").next().unwrap()).kind()).collect();
    assert_eq!(kinds, ["a saved game", "a battlefield", "a battlefield", "a House"]);
}
