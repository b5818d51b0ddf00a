//! The ideas that a battle can teach: which turns use them, and how a pack and a saved game keep them.

use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Mode, SavedGame, Tactic};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{Side, Square, SquareSet};

use crate::support::{position, record_of};

const PACK: &str = r#"Pack(version: 1, name: "Drill", items: [
    Battle(name: "Both sides", side: White, level: 1, teaches: Flanking,
        battlefield: Battlefield(name: "Yard", rows: [".s.", "...", "S.S"])),
])"#;

fn squares(names: &str) -> SquareSet {
    names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect()
}

#[test]
fn each_idea_is_found_in_the_turn_that_uses_it_and_not_in_a_similar_one() {
    use Tactic::{Custom, Flanking, Forest, Hills, Miracle, Pairs, River, Shooting, Stepping};
    let cases = [
        (Stepping, "3/Ss1/2S w - - - 0", "a2-b2", "a2 b2", "c1-c2xb2"),
        (Flanking, "3/Ss1/2S w - - - 0", "c1-c2xb2", "a2 b2 c2 c1", "a2-b2"),
        (Shooting, "s2/1S1/A2 w - - - 0", "xa3", "a1 a3", "b2-a3"),
        (Pairs, "3/s2/SS1 w - - - 0", "a1-a2,b1-b2", "a1 a2 b1 b2", "a1-a2"),
        (Hills, "s2/3/1S1 w - - - 0 land=3/1h1/3", "b1-b2", "a3 b1 b2", "b1-a2"),
        (Forest, "a2/3/3/1S1 w - - - 0 land=3/3/1f1/f2", "b1-b2", "a4 b1 b2", "b1-a1"),
        (River, "3/s1s/1S1 w - - - 0 land=3/r2/3", "b1-a2", "a2 b1", "b1-c2"),
        (Miracle, "a2/3/1L1/3 w miracle - - 0", "b2-c2", "a4 b2 c2", "b2-b1"),
        (Custom, "2s/3/3/S2 w - - - 0 customs=march,-", "a1-a3", "a1 a3", "a1-a2"),
    ];
    assert!(Tactic::ALL.iter().all(|tactic| cases.iter().any(|case| case.0 == *tactic)));
    for (tactic, start, using, lit, other) in cases {
        let start = position(&format!("valleys {start}"));
        let found = |turn: &str| tactic.squares_in(&start, &start.parse_turn(turn).unwrap());
        assert_eq!(found(using), Some(squares(lit)), "{tactic:?}");
        assert_eq!(found(other), None, "{tactic:?}");
    }
}

#[test]
fn an_idea_counts_only_for_the_side_that_used_it_and_from_then_on() {
    let record = record_of("valleys s1s/3/S2/2S w - - - 0", "a2-a3 a4-a3 c1-c2");
    assert!(Tactic::Stepping.was_used(&record, record.end(), Side::Black));
    assert!(!Tactic::Stepping.was_used(&record, record.end(), Side::White));
    assert!(!Tactic::Stepping.was_used(&record, NodeId::ROOT, Side::Black));
}

#[test]
fn an_example_is_a_safe_one_if_there_is_one() {
    let one_is_guarded = position("valleys s3/s1s1/1S2 w - - - 0");
    assert_eq!(Tactic::Stepping.example(&one_is_guarded), Some(squares("b1 c2")));
    assert_eq!(Tactic::Shooting.example(&one_is_guarded), None);
}

#[test]
fn a_pack_and_a_saved_game_keep_what_a_battle_teaches() {
    let Ok(Document::Pack(pack)) = formats::read(PACK.as_bytes()) else { panic!("not a pack") };
    let battle = pack.battles().next().unwrap();
    assert_eq!(battle.teaches(), Some(Tactic::Flanking));
    let written = Document::Pack(pack.clone());
    assert_eq!(formats::read(written.to_text().as_bytes()).unwrap(), written);

    let saved = Document::Game(SavedGame::of_battle(battle, 1)).to_text();
    let Ok(Document::Game(SavedGame { mode: Mode::Battle(resumed), .. })) = formats::read(saved.as_bytes()) else {
        panic!("not a battle: {saved}")
    };
    assert_eq!(resumed.teaches(), Some(Tactic::Flanking));
}

#[test]
fn an_unknown_idea_breaks_only_its_battle() {
    let Ok(Document::Pack(pack)) = formats::read(PACK.replace("Flanking", "Juggling").as_bytes()) else {
        panic!("not a pack")
    };
    assert_eq!((pack.items.len(), pack.battles().count()), (1, 0));
}
