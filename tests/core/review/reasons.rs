//! Every reason that is given is borne out by its line.

use std::collections::HashSet;
use std::mem::discriminant;

use kings_and_valleys::engine::kings_cross::trap_chance;
use kings_and_valleys::engine::review::{
    FinishingLine, Merit, Reason, ReviewBudget, ReviewedTurn, Trade, doubt, graph, judge, merit,
};
use kings_and_valleys::engine::{Engine, Level, Limits, Line, Situation, Stop};
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::record::Record;
use kings_and_valleys::rules::kings_cross::forecast::{landings, pawn_risks};
use kings_and_valleys::rules::{Cell, GameId, Piece, Position, Side, Turn};
use kings_and_valleys::words::{self, PlayerName};

use super::{SKIRMISH, TRAP_IN_ONE, said};
use crate::support::{position, random_game, record_of, reviewed};

fn after(start: &Position, turns: impl IntoIterator<Item = Turn>) -> Position {
    turns.into_iter().fold(*start, |position, turn| position.play(&turn).unwrap())
}

fn check_finish(start: &Position, line: &Line, finish: Option<&FinishingLine>, winner: Side) {
    assert_eq!(line.value.winner(start.mover().side().unwrap()), Some(winner));
    if let Some(FinishingLine { turns, outcome }) = finish {
        assert_eq!((turns[0], outcome.verdict().winner()), (line.turn, Some(winner)));
        assert_eq!(after(start, turns.iter().copied()).outcome(), Some(*outcome));
    }
}

/// By the boards alone, and not by the events that the reason was made from.
fn check_trade(start: &Position, line: &Line, trade: &Trade, loser: Side) {
    assert!(line.turns().take(trade.turns.len()).eq(trade.turns.iter().copied()));
    let board = |turns| after(start, line.turns().take(turns)).diagram();
    let lost = |side| board(0).army(side).len() - board(trade.turns.len()).army(side).len();
    assert!(Side::ALL.into_iter().all(|side| lost(side) == trade.losses(side).count()) && lost(loser) > 0);
    for death in &trade.deaths {
        let (before, later, victim) =
            (board(death.turn), board(death.turn + 1), Piece::new(death.side, death.victim.kind));
        assert!(
            before.get(death.victim.square) == Cell::Piece(victim)
                && later.get(death.victim.square) != Cell::Piece(victim)
        );
        let stands = |square, kind| {
            [&before, &later].iter().any(|it| it.get(square) == Cell::Piece(Piece::new(!death.side, kind)))
        };
        assert!(!death.slayers.is_empty() && death.slayers.iter().all(|slayer| stands(slayer.square, slayer.kind)));
    }
}

fn check(start: &Position, turn: &ReviewedTurn, reason: &Reason) {
    let (side, played, best) = (start.mover().side().unwrap(), &turn.played, &turn.best);
    let cross = |line: &Line| *after(start, line.turns()).as_kings_cross().unwrap();
    match reason {
        Reason::Loses(finish) => check_finish(start, played, finish.as_ref(), !side),
        Reason::MissesWin(finish) => check_finish(start, best, finish.as_ref(), side),
        Reason::Costs(trade) => check_trade(start, played, trade, side),
        Reason::MissesGain(trade) => check_trade(start, best, trade, !side),
        Reason::Exposes { answer, pieces } => {
            let waited = Position::from(after(start, [played.turn, *answer]).as_valleys().unwrap().skipped());
            assert!(pieces.iter().all(|it| waited.turns().iter().any(|shot| shot.slain().contains(it.square))));
        }
        Reason::MissesTrap(turns) => {
            assert!(
                after(start, turns.iter().copied()).outcome().is_some()
                    && after(start, played.turns()).outcome().is_none()
            );
        }
        Reason::RisksPawn { pawn, chances } => {
            assert!(pawn_risks(&cross(played)).contains(&(*pawn, chances[0])) && chances[0] > chances[1])
        }
        Reason::LoosensTrap { chances } => {
            assert!(trap_chance(&cross(played)) == chances[0] && chances[0] < trap_chance(&cross(best)))
        }
        Reason::WastesToken => {
            let left = |line: &Line| after(start, [line.turn]).moon_tokens().unwrap()[side];
            assert!(left(played) < left(best));
        }
        Reason::GivesGround | Reason::SlowsTrap => assert!(turn.cost >= 0.0 && played.turn != best.turn),
    }
}

/// One or two sentences, with no notation and no score.
fn assert_plain(reason: &str) {
    assert!(reason.ends_with('.') && reason.matches(". ").count() <= 1, "{reason}");
    assert!(!reason.contains(['-', '≈', '+', ';', ':']), "{reason}");
}

#[test]
fn every_fault_in_some_random_games_has_a_reason_that_its_line_bears_out() {
    let close = position("valleys aalaa/1sss1/5/5/1SSS1/AALAA w captain reaping - 0");
    let mut kinds = HashSet::new();
    for (start, turns) in
        [(close, 14), (Position::start(GameId::KingsValley), 8), (Position::start(GameId::KingsCross), 9)]
    {
        for record in (0..2).map(|seed| random_game(start, seed, turns)) {
            for (before, turn) in record.main_line().map(|node| record.position(node)).zip(reviewed(&record)) {
                assert_eq!(turn.reason(before).is_some(), turn.judgement.is_fault());
                if let Some(reason) = turn.reason(before) {
                    check(before, &turn, &reason);
                    assert_plain(&words::reasons::fault(&reason, &turn));
                    assert_plain(&words::reasons::warning(&reason, &turn, &PlayerName::Friend));
                    kinds.insert(discriminant(&reason));
                }
            }
        }
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn a_fault_is_explained_in_the_positions_own_terms() {
    let why = |start, turn| {
        let judged = &reviewed(&record_of(start, turn))[0];
        words::review::explanation(judged, &position(start)).unwrap()
    };
    let gift = why(SKIRMISH, "c3-c4");
    assert_eq!(gift, "White's swordsman on c4 can now be slain. White gets nothing for it.");
    let exposed = why("valleys 4s/2s2/5/2L2/AS1S1 w - - - 0 black=leader", "c2-c3");
    assert_eq!(exposed, "Black can now win in 1 move, by slaying the leader.");
    assert_eq!(why(TRAP_IN_ONE, "b2-a4"), "There was a way to trap the King in this round.");
}

#[test]
fn a_hint_says_what_its_turn_is_for() {
    let hint = |start: &str| {
        let start = position(start);
        let line =
            Engine::default().choose(&start.into(), Level::TOP, &Limits::nodes(20_000), 0, &Stop::default()).unwrap();
        let (side, merit) = (start.mover().side().unwrap(), merit(&start, &line).unwrap());
        match &merit {
            Merit::Wins(finish) => check_finish(&start, &line, finish.as_ref(), side),
            Merit::Gains(trade) => check_trade(&start, &line, trade, !side),
            _ => {}
        }
        words::hint::merit(&merit, &PlayerName::Side(!side))
    };
    assert_eq!(hint("kings-valley k1sss/3s1/5/3S1/KSS1S w -"), "This move wins the game.");
    assert_eq!(
        hint("valleys aa3/1ss2/5/5/5/1s3/2s2/1SS2/3AA w - - - 0 black=hold:c3"),
        "This move stops Black from winning next turn."
    );
    assert_eq!(hint("valleys aa3/ss3/5/5/5/3s1/2S2/SS3/AA3 w - - - 0"), "This move lets you slay Black's swordsman.");
    assert_eq!(
        hint("valleys ss1ss/5/2a2/1###1/2S2/5/5/SSA1S w - - - 0").split(',').next(),
        Some("This move saves your swordsman on c4")
    );
    assert_eq!(hint(TRAP_IN_ONE), "This move traps the King.");
}

#[test]
fn the_coach_warns_of_any_blunder_and_keeps_the_better_turn_to_itself() {
    let warning = |start: &str, turns: &str| {
        let record = record_of(start, turns);
        let (situation, turn) = (Situation::at(&record, record.parent(record.end())?), record.turn(record.end())?);
        doubt(&mut Engine::default(), &situation, &turn, ReviewBudget::USUAL, &Stop::default()).map(|it| said(&it))
    };
    const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";
    assert!(warning(STANDARD, "a1-a4").is_some());
    assert_eq!(warning(STANDARD, "e1-b4"), None);
    let first_half = TRAP_IN_ONE.replace(" p2", " p1");
    assert_eq!(warning(&first_half, "c4-a4").as_deref(), Some("There was a way to trap the King in this round."));
    assert_eq!(warning(&first_half, "b2-d3"), None);
}

fn missed_mistakes() -> Record {
    let Ok(Document::Game(game)) = formats::read(include_bytes!("../../games/missed-mistakes.ron")) else { panic!() };
    game.record
}

#[test]
fn the_quiet_turns_that_lost_a_game_are_seen_to_cost() {
    let record = missed_mistakes();
    let [early, late] = [8, 10].map(|ply| {
        let node = record.main_line().nth(ply).unwrap();
        let (situation, turn) = (Situation::at(&record, record.parent(node).unwrap()), record.turn(node).unwrap());
        judge(&mut Engine::default(), &situation, &turn, ReviewBudget::USUAL, &Stop::default()).unwrap()
    });
    assert!(early.cost >= 0.25 && early.best.turn != early.played.turn, "{early:?}");
    assert!(late.judgement.is_fault(), "{late:?}");
}

#[test]
fn the_graph_of_quiet_turns_does_not_swing_with_the_side_to_move() {
    let whole = missed_mistakes();
    let quiet: Vec<_> = whole.main_line().skip(24).take(13).collect();
    let record = Record::of_line(*whole.position(quiet[0]), quiet[1..].iter().filter_map(|&node| whole.turn(node)));
    let heights = graph(&reviewed(&record));
    let swing = heights
        .windows(2)
        .zip([1.0, -1.0].into_iter().cycle())
        .map(|(pair, sign)| sign * (pair[1] - pair[0]))
        .sum::<f32>()
        / 12.0;
    assert!(heights.len() == 13 && swing.abs() < 0.08, "{swing} in {heights:?}");
}

#[test]
fn the_king_lands_somewhere_and_never_on_a_defender() {
    let start = position(&TRAP_IN_ONE.replace(" p2", " k2"));
    let landings = landings(start.as_kings_cross().unwrap());
    assert!((landings.iter().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-4);
    let chance = |name: &str| {
        landings.iter().find(|(square, _)| square.to_string() == name).map(|(_, chance)| (chance * 24.0).round())
    };
    assert_eq!([chance("d4"), chance("d3"), chance("d5")], [Some(18.0), Some(1.0), None]);
}

#[test]
fn a_pillars_step_that_achieves_nothing_wastes_a_moon_token() {
    let start = position("kings-valley sssksss/1#3#1/7/7/7/1#3#1/SSSKSSS w - moon=1,3");
    let step = "b6-a6".parse().unwrap();
    let judged = judge(&mut Engine::default(), &start.into(), &step, crate::support::BRISK, &Stop::default()).unwrap();
    let reason = judged.reason(&start).unwrap();
    check(&start, &judged, &reason);
    assert_eq!(words::reasons::fault(&reason, &judged), "This move spends a moon token, and gets too little for it.");
}
