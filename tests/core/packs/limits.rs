//! How large a pack may be.

use std::path::Path;
use std::sync::Arc;

use data_encoding::BASE32_NOPAD;
use kings_and_valleys::engine::{Engine, Level, Limits, Rng, Situation, Stop};
use kings_and_valleys::formats::{Document, SIZE_LIMIT, posted, shipped};
use kings_and_valleys::play::{Item, Pack, PackId, SavedGame};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::{GameId, Position};
use kings_and_valleys::store;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{START, pack, refusal};

fn pack_of(item: &str, count: usize) -> String {
    format!("Pack(version: 1, items: [\n{}])", format!("{item},\n").repeat(count))
}

#[test]
fn a_pack_may_have_ten_thousand_items_and_no_more() {
    let item = format!("Game(start: \"{START}\")");
    assert_eq!(pack(&pack_of(&item, Pack::MOST_ITEMS)).items.len(), 10_000);
    for text in [
        pack_of(&item, Pack::MOST_ITEMS + 1),
        pack_of("Game()", 200_000),
        pack_of("Game(\"", 200_000),
        pack_of("Game(/*", 200_000),
        pack_of("Game(title: “", 200_000),
        format!("{START}\n1. a1-a4 *\n\n").repeat(Pack::MOST_ITEMS + 1),
    ] {
        assert!(refusal(&text).cause().replace(',', "").contains("at most 10000 items"), "{text:.80}");
    }
}

#[test]
fn a_file_over_the_size_limit_is_refused_and_so_is_a_short_line_that_holds_one() {
    let huge = " ".repeat(SIZE_LIMIT + 1);
    let mut bytes = zstd::bulk::compress(huge.as_bytes(), 1).unwrap();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    for text in [huge, format!("kavpack1{}0", BASE32_NOPAD.encode(&bytes))] {
        assert!(refusal(&text).cause().contains("80"));
    }
}

#[test]
fn an_item_that_is_nested_without_end_is_only_broken() {
    let text = pack_of(&format!("Game(turns: {}{})", "[".repeat(100_000), "]".repeat(100_000)), 2);
    assert!(matches!(pack(&text).items[..], [Item::Broken(_), Item::Broken(_)]));
}

/// A game of the computer's against itself, to its end.
fn played_game(engine: &mut Engine, start: Position, seed: u64) -> SavedGame {
    let mut rng = Rng::seed_from_u64(seed);
    let (mut record, mut node) = (Record::new(start), NodeId::ROOT);
    let limits = Limits { depth: Some(1), ..Limits::NONE };
    while record.outcome(node).is_none() && record.ply(node) < 400 {
        let position = record.position(node);
        let turn = if position.mover().side().is_none() || record.ply(node) < 2 {
            *position.turns().choose(&mut rng).unwrap()
        } else {
            engine.choose(&Situation::at(&record, node), Level::ALL[2], &limits, seed, &Stop::default()).unwrap().turn
        };
        node = record.play(node, &turn).unwrap();
    }
    record.into()
}

#[test]
#[ignore = "writes a thousand games for timing `kav pack` on them"]
fn on_request_write_a_thousand_games() {
    let (mut engine, fields) = (Engine::default(), shipped::battlefields());
    let mut games = Pack::new(PackId::Made("thousand".to_owned()));
    for index in 0..1_000 {
        let start = match GameId::ALL[index % 3] {
            GameId::Valleys => fields[index % fields.len()].own_start().unwrap(),
            other => Position::start(other),
        };
        games.items.push(Item::Game(Arc::new(played_game(&mut engine, start, index as u64))));
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("thousand.txt"), posted::games_as_posted(games.items.iter().filter_map(Item::as_study)))
        .unwrap();
    let games = Document::Pack(Arc::new(games));
    store::save(&folder.join("thousand.ron"), &games).unwrap();
    assert!(store::open(&folder.join("thousand.ron")) == Ok(games));
}
