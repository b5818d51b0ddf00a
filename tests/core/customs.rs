//! The rules of customs. Their vectors are held with the others.

use std::collections::BTreeSet;

use kings_and_valleys::catalogue;
use kings_and_valleys::rules::valleys::{Boon, Custom};
use kings_and_valleys::rules::{Cause, Event, GameId, Kind, Piece, Position, PositionError, Refusal, Side, Square};

use crate::support::{CUSTOMS_TURNS, position, rows};

/// A position with White to move, from its board and any fields that follow the counter.
fn white_with(custom: &str, board: &str) -> Position {
    let (board, land) = board.split_once(' ').unwrap_or((board, ""));
    position(&format!("valleys {board} w - - - 0 {land} customs={custom},-"))
}

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

#[test]
fn customs_are_written_last_and_only_if_there_are_some() {
    let shuffled = position("valleys s/S w - - - 0 Customs=-,ODDS white=leader");
    assert_eq!(shuffled.to_string(), "valleys s/S w - - - 0 white=leader customs=-,odds");
    assert_eq!(Side::ALL.map(|side| shuffled.custom(side)), [None, Some(Custom::Odds)]);
    assert_eq!(position("valleys s/S w - - - 0 customs=-,-").to_string(), "valleys s/S w - - - 0");
    assert_eq!(Position::start(GameId::KingsValley).custom(Side::White), None);
    for &custom in Custom::ALL {
        assert_eq!(white_with(custom.id(), "s/S").custom(Side::White), Some(custom));
    }
}

#[test]
fn a_position_without_its_customs_is_still_valid() {
    for (last_move, kept) in [("a2-a3", "a2-a3"), ("a1-a3", "-")] {
        let plain = position(&format!("valleys s/S/1/1 b - - {last_move} 1 customs=march,odds")).without_customs();
        assert_eq!(plain, position(&format!("valleys s/S/1/1 b - - {kept} 1")));
    }
}

#[test]
fn each_way_of_being_invalid_has_its_own_message() {
    const UNREADABLE: (&str, &str) = ("but must be White's custom, a comma", "Write White's custom, a comma");
    const NO_MARCH: (&str, &str) = ("is neither one step", "It must be one step, by one piece or by a pair. Check");
    const BAD_MARCH: (&str, &str) = ("from adjacent squares or a march", "or a march of two squares");
    for (fields, (library, told)) in [
        ("- 0 customs=", UNREADABLE),
        ("- 0 customs=odds", UNREADABLE),
        ("- 0 customs=odds,", UNREADABLE),
        ("- 0 customs=odds,archery", UNREADABLE),
        ("- 0 customs=odds+march,-", UNREADABLE),
        ("- 0 customs=odds,march,-", UNREADABLE),
        ("- 0 customs=-,- customs=odds,-", ("customs= is given twice", "customs=")),
        ("a2-a4 0", NO_MARCH),
        ("a2-a4 0 customs=-,march", NO_MARCH),
        ("a1-a4 0 customs=march,-", BAD_MARCH),
        ("c2-a4 0 customs=march,-", BAD_MARCH),
        ("a2-a4,b2-b4 0 customs=march,-", BAD_MARCH),
        ("b2-b4 0 customs=march,-", BAD_MARCH),
        ("c2-c4 0 customs=march,-", ("the last move ends on c4", "last move ends on c4")),
    ] {
        let error = format!("valleys SS1/1#1/3/2s b - - {fields}").parse::<Position>().unwrap_err();
        assert!(error.to_string().contains(library), "{fields}: {error}");
        assert!(catalogue::position_error(&error).contains(told), "{fields}: {}", catalogue::position_error(&error));
    }
    let foreign = "kings-valley sskss/5/5/5/SSKSS w first customs=odds,-".parse::<Position>();
    assert!(matches!(foreign, Err(PositionError::Surplus(_))));
}

#[test]
fn a_refusal_says_what_the_custom_allows() {
    let (a2, a3, b2) = (square("a2"), square("a3"), square("b2"));
    for (custom, board, turn, refusal, told) in [
        ("odds", "s1/2/SS", "a1-a2,b1-b2", Refusal::PairAgainstOdds, "never move in pairs"),
        ("odds", "s1/2/S1", "a1-a2xa3", Refusal::NotOutnumbered(a3), "next to two enemies"),
        ("odds", "ss/2/S1", "a1-a2xa3xb3", Refusal::OneSlaying, "one"),
        ("odds", "ss/2/L1 land=2/r1/2", "a1-a2xa3", Refusal::InRiver(a2), "in a river"),
        ("longbows", "s/1/1/A", "xa4", Refusal::NotExposed(square("a4")), "a4"),
        ("longbows", "3s/4/4/A3 land=3f/4/4/4", "xd4", Refusal::ShelteredByForest(square("d4")), "in a forest"),
        ("lockstep", "s1/2/SS", "a1-a2xa3", Refusal::NotInLockstep(a3), "A pair of your swordsmen"),
        ("lockstep", "s1/2/SS land=2/r1/2", "a1-a2,b1-b2xa3", Refusal::InRiver(a2), "in a river"),
        ("stragglers", "ss/2/S1", "a1-a2xa3", Refusal::NoStraggler(a3), "has a friend beside it"),
        ("stragglers", "1s/S1", "xb2", Refusal::NotStraightBeside(b2), "from a diagonal"),
        ("march", "1s/2/L1", "a1-a3", Refusal::OnlySwordsmenMarch, "Only a swordsman"),
        ("march", "1s/2/A1", "a1-a3", Refusal::OnlySwordsmenMarch, "Only a swordsman"),
        ("march", "1s/2/SS", "a1-a3,b1-b3", Refusal::MarchInPair, "must march alone"),
        ("march", "s2/3/S2", "a1-c3", Refusal::NotAMarch, "along a row or a column"),
        ("march", "s/1/1/S", "a1-a4", Refusal::NotAMarch, "two squares"),
        ("march", "1s/A1/S1", "a1-a3", Refusal::MarchBlocked(a2), "blocked on a2"),
        ("march", "s1/2/S1 land=h1/h1/2", "a1-a3", Refusal::Uphill(a3), "on a hill"),
        ("raising", "1s/2/S1", "a1-a3", Refusal::NotOneStep, "one square"),
    ] {
        assert_eq!(white_with(custom, board).check(&turn.parse().unwrap()), Err(refusal), "{turn} in {board}");
        assert!(catalogue::refusal(refusal).contains(told), "{}", catalogue::refusal(refusal));
    }
    let unmatched = position("valleys l/S w - unmatched - 0 customs=stragglers,-");
    assert_eq!(unmatched.check(&"xa2".parse().unwrap()), Err(Refusal::Unmatched(a2)));
}

#[test]
fn a_custom_is_reported_only_where_it_makes_a_difference() {
    for (custom, board, turn, pieces) in [
        ("odds", "ss/2/L1", "a1-a2xa3", "a2"),
        ("odds", "ss/2/L1", "a1-a2", ""),
        ("odds", "s2/SsS", "xb1", ""),
        ("longbows", "3s/4/4/A3", "xd4", "a1"),
        ("longbows", "3s/4/1A2/A3", "xd4", ""),
        ("longbows", "3s/4/1A2/A3", "b2-b3xd4", "a1"),
        ("lockstep", "ss/2/SS", "a1-a2,b1-b2xa3xb3", "a2 and b2"),
        ("lockstep", "ss/2/SS", "a1-a2,b1-b2", ""),
        ("raising", "ss/SS", "a1-a2,b1-b2", "a1 and b1"),
        ("raising", "s/S/S", "a1-a2,a2-a3", ""),
        ("raising", "s/L", "a1-a2", ""),
        ("stragglers", "s/1/S", "a1-a2xa3", "a2"),
        ("stragglers", "SsS", "xb1", ""),
        ("march", "s/1/1/S", "a1-a3", "a3"),
        ("march", "s/1/1/S", "a1-a2", ""),
        ("march", "s/1/1/S", "a1-a4", ""),
    ] {
        let act = white_with(custom, board).custom_acting(&turn.parse().unwrap());
        assert_eq!(act.map_or(String::new(), |act| act.pieces.to_string()), pieces, "{turn} in {board}");
        assert!(act.is_none_or(|act| act.custom.id() == custom && act.side == Side::White));
    }
}

#[test]
fn a_turn_that_the_plain_rules_would_refuse_or_end_otherwise_shows_a_custom_acting() {
    let mut seen = BTreeSet::new();
    for [text, ..] in rows::<3>(CUSTOMS_TURNS).step_by(2) {
        let start = position(text);
        let plain = start.without_customs();
        if plain.setup().fields.last_move() != start.setup().fields.last_move() {
            continue;
        }
        for turn in start.turns().into_iter().filter(|turn| !turn.legs().is_empty() || !turn.slain().is_empty()) {
            let after = start.play(&turn).unwrap().diagram();
            let differs = plain.play(&turn).map(|next| next.diagram()) != Ok(after);
            let act = start.custom_acting(&turn);
            assert!(act.is_some() || !differs, "{turn} in {text}");
            seen.extend(act.map(|act| act.custom));
        }
    }
    assert!(seen.iter().eq(Custom::ALL));
}

#[test]
fn events_tell_of_a_march_a_lone_flank_and_a_new_swordsman() {
    let events = |custom, board, turn: &str| white_with(custom, board).events(&turn.parse().unwrap()).unwrap();
    let (ours, theirs) = (Piece::new(Side::White, Kind::Swordsman), Piece::new(Side::Black, Kind::Swordsman));
    let [a1, a2, a3] = ["a1", "a2", "a3"].map(square);
    assert_eq!(events("march", "s/1/1/S", "a1-a3"), [Event::Moved { piece: ours, path: vec![a1, a2, a3] }]);
    let flank = Event::Slain { square: a3, piece: theirs, cause: Cause::Flank, by: [a2].into_iter().collect() };
    assert_eq!(events("stragglers", "s/1/S", "a1-a2xa3").last(), Some(&flank));
    assert_eq!(events("raising", "s/S", "a1-a2").last(), Some(&Event::Raised { square: a1, piece: ours }));
}

#[test]
fn boons_act_on_the_flanks_that_customs_give() {
    for (start, custom, turn, boons) in [
        ("s/1/L w captain -", "stragglers", "a1-a2xa3", vec![Boon::Captain]),
        ("ss/2/L1 w captain -", "odds", "a1-a2xa3", vec![]),
        ("l1/2/SS w - unmatched", "lockstep", "a1-a2,b1-b2", vec![Boon::Unmatched]),
        ("l1/2/SA w - miracle", "stragglers", "a1-a2xa3", vec![]),
        ("3l/4/4/A3 w - miracle", "longbows", "xd4", vec![Boon::Miracle]),
    ] {
        let acts = position(&format!("valleys {start} - 0 customs={custom},-")).boons_acting(&turn.parse().unwrap());
        assert_eq!(acts.iter().map(|act| act.boon).collect::<Vec<_>>(), boons, "{turn} in {start}");
    }
}

#[test]
fn a_piece_shows_the_reach_of_its_own_sides_custom() {
    let start = position("valleys a2s/4/4/A2S w - - - 0 customs=longbows,march");
    let powers = |at| start.powers_of(square(at)).unwrap();
    assert!(powers("a1").range.contains(square("d4")) && !powers("a4").range.contains(square("d1")));
    assert_eq!(start.archer_range(Side::White), powers("a1").range);
    assert_eq!(start.targets_of(square("a1")).to_string(), "d4");
    assert!(powers("d4").steps.contains(square("d2")) && !powers("d1").steps.contains(square("d3")));
}

#[test]
fn longbows_can_still_win_over_a_wall_that_short_bows_cannot_cross() {
    assert!(white_with("longbows", "###s/####/####/A###").can_still_win(Side::White));
    assert!(!white_with("longbows", "s###/####/####/A###").can_still_win(Side::White));
    assert!(!white_with("march", "###s/####/####/A###").can_still_win(Side::White));
    assert!(!white_with("march", "s/#/S").can_still_win(Side::White));
}
