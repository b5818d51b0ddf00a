//! Values, reasons and totals are told plainly, to the right person, and with true counts.

use kings_and_valleys::engine::chance::{Chance, QuickResults};
use kings_and_valleys::engine::review::{
    DeathInLine, Faults, PlacedPiece, Reason, ReviewedTurn, Totals, Trade, TurnJudgement,
};
use kings_and_valleys::engine::{Level, Value};
use kings_and_valleys::record::notes::Glyph;
use kings_and_valleys::rules::{GameId, Kind, Side};
use kings_and_valleys::words::{self, PlayerName, Viewpoint};

use super::SKIRMISH;
use crate::support::{position, record_of, reviewed};

fn against_the_dragon(you: Side) -> Viewpoint {
    Viewpoint::player(you, &PlayerName::Computer(Level::TOP))
}

/// A fight that White begins. Each death is the victim's side and kind, its slayer's kind, and its turn.
fn fight(deaths: &[(Side, Kind, Kind, usize)]) -> Trade {
    let placed = |kind| PlacedPiece { kind, square: "c4".parse().unwrap() };
    let death = |&(side, victim, slayer, turn)| DeathInLine {
        raises: false,
        side,
        victim: placed(victim),
        slayers: vec![placed(slayer)],
        turn,
    };
    Trade { side: Side::White, turns: Vec::new(), deaths: deaths.iter().map(death).collect() }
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
    use Kind::{Archer, Swordsman};
    use Side::{Black, White};
    let turn = &reviewed(&record_of(SKIRMISH, "c3-c4"))[0];
    let told = |reason| words::reasons::told_to(&against_the_dragon(White), &reason, turn);
    let costs = |deaths: &[_]| told(Reason::Costs(fight(deaths)));
    assert_eq!(costs(&[(White, Archer, Archer, 1)]), "Your archer on c4 can now be shot. You get nothing for it.");
    assert_eq!(
        costs(&[(White, Archer, Archer, 3)]),
        "This move leads to a bad fight. In the next few moves, you will probably lose 1 piece and slay none.",
        "a piece that dies later may stand elsewhere now"
    );
    assert_eq!(
        costs(&[(White, Swordsman, Swordsman, 1), (Black, Swordsman, Archer, 2), (White, Archer, Archer, 3)]),
        "Your swordsman on c4 can now be slain. In the next few moves, you will probably lose 2 pieces and slay only 1."
    );
    assert!(
        costs(&[(Black, Swordsman, Archer, 0), (White, Archer, Archer, 1)]).ends_with("an archer for a weaker piece.")
    );
    assert_eq!(
        told(Reason::MissesGain(fight(&[(Black, Archer, Archer, 0), (Black, Archer, Archer, 2)]))),
        "With a better move, you could have slain 2 pieces and lost none."
    );
}

#[test]
fn the_opponents_mistake_is_not_called_yours() {
    let start = "valleys 4s/2s2/5/2L2/AS1S1 w - - - 0 black=leader";
    let turn = &reviewed(&record_of(start, "c2-c3"))[0];
    let reason = turn.reason(&position(start)).unwrap();
    let told = |you| words::reasons::told_to(&against_the_dragon(you), &reason, turn);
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
    let told = |game| words::review::totals(&totals, game, &against_the_dragon(Side::White));
    let players = "You made 1 blunder and 2 inaccuracies. No mistakes were found in the Dragon's moves.";
    assert_eq!(told(GameId::Valleys), players);
    assert_eq!(
        told(GameId::KingsCross),
        format!("{players} Unlucky dice cost about 2 rounds. Better moves would have saved about 3 rounds.")
    );
}
