//! Values, reasons and totals are told plainly, to the right person, and with true counts.

use kings_and_valleys::engine::chance::{Chance, QuickResults};
use kings_and_valleys::engine::review::{Faults, Idea, Reason, Relevance, ReviewedTurn, Totals, TurnJudgement};
use kings_and_valleys::engine::{Level, Value};
use kings_and_valleys::record::notes::Glyph;
use kings_and_valleys::rules::{Cause, Kind, Side, SquareSet};
use kings_and_valleys::words::{self, PlayerName, Viewpoint};

use super::SKIRMISH;
use crate::support::{position, record_of, reviewed};

fn against_the_dragon(you: Side) -> Viewpoint {
    Viewpoint::player(you, &PlayerName::Computer(Level::TOP))
}

#[test]
fn a_value_is_told_in_moves_and_an_estimate_as_both_chances() {
    let viewpoint = against_the_dragon(Side::Black);
    for (value, heading) in [
        (Value::Win(9), "The Dragon can win in 5 moves"),
        (Value::Loss(2), "You can win in 1 move"),
        (Value::WINNING, "The Dragon is winning"),
        (Value::About(0.0), "Chance to win: you 50%, White 50%"),
        (Value::About(-0.4), "Chance to win: you 59%, White 41%"),
        (Value::Chance { win: 0.99, rounds: 4.3 }, "99% chance to win, in about 4 rounds"),
        (Value::Chance { win: 0.8, rounds: 4.3 }, "About 80% chance to win"),
    ] {
        assert_eq!(words::assessment(Chance::Valued(value), &viewpoint), heading);
    }
    for (draws, points, heading) in [
        (10, 61.5, "Chance to win: White 62%, Black 38%"),
        (0, 99.0, "Chance to win: White 99%, Black 1%"),
        (90, 51.5, "Likely a draw: White 52%, Black 48%"),
    ] {
        let chance = Chance::Played(QuickResults { games: 99, draws, points });
        assert_eq!(words::assessment(chance, &Viewpoint::onlooker()), heading);
    }
}

#[test]
fn a_fight_is_told_by_what_each_side_loses() {
    let told = |idea, relevance| {
        let reason = Reason {
            idea,
            relevance,
            side: Side::White,
            start: Box::new(position(SKIRMISH)),
            turns: Vec::new(),
            pieces: SquareSet::EMPTY,
        };
        words::reasons::sentence(&reason, &against_the_dragon(Side::White))
    };
    assert_eq!(
        told(Idea::FreePiece { kind: Kind::Archer, cause: Cause::Arrow }, Relevance::Allowed),
        "Your archer can now be shot, and you get nothing for it."
    );
    let fight = Idea::Fight { slain: 2, lost: 1 };
    assert_eq!(
        told(fight, Relevance::Allowed),
        "This move leads to a fight in which you will probably lose 2 pieces and slay only 1."
    );
    assert_eq!(told(fight, Relevance::Missed), "A better move would probably slay 2 pieces and lose only 1.");
    assert_eq!(told(fight, Relevance::Used), "This move will probably slay 2 pieces and lose only 1.");
    assert!(
        told(Idea::ArcherFor(Kind::Swordsman), Relevance::Allowed)
            .starts_with("You will probably lose an archer for a swordsman")
    );
}

#[test]
fn the_opponents_mistake_is_not_called_yours() {
    let start = "valleys 4s/2s2/5/2L2/AS1S1 w - - - 0 black=leader";
    let turn = &reviewed(&record_of(start, "c2-c3"))[0];
    let reason = turn.reason(&position(start)).unwrap();
    let told = |you| words::reasons::sentence(&reason, &against_the_dragon(you));
    assert_eq!(told(Side::White), "The Dragon can now win in 1 move, by slaying the leader.");
    assert_eq!(told(Side::Black), "You can now win in 1 move, by slaying the leader.");
}

#[test]
fn a_review_and_the_menu_give_a_mark_one_name() {
    let turn = reviewed(&record_of(SKIRMISH, "c3-c4")).remove(0);
    for judgement in [
        TurnJudgement::Inaccuracy,
        TurnJudgement::Mistake,
        TurnJudgement::Blunder,
        TurnJudgement::ThrewWinAway,
        TurnJudgement::ThrewDrawAway,
    ] {
        let symbol = words::review::symbol(judgement);
        let verdict = words::review::verdict(&ReviewedTurn { judgement, ..turn.clone() });
        let item = words::review::glyph(Glyph::from_symbol(symbol));
        assert_eq!(item, format!("{} {symbol}", verdict.trim_end_matches('.')));
    }
}

#[test]
fn totals_name_each_player_and_in_kings_cross_the_dice() {
    let mut totals = Totals { luck: -1.7, ..Totals::default() };
    totals.faults[Side::White] = Faults { blunders: 1, mistakes: 0, inaccuracies: 2, cost: 2.6 };
    let told = |side| words::review::tally(&totals.faults[side], side, &against_the_dragon(Side::White));
    assert_eq!(
        Side::ALL.map(told),
        ["You made 1 blunder and 2 inaccuracies.", "No mistakes were found in the Dragon's moves."]
    );
    assert_eq!(
        words::review::luck_and_skill(&totals),
        ["Luck: the dice cost you about 2 rounds.", "Skill: better moves would have saved about 3 rounds."]
    );
}
