use std::collections::HashMap;

use kings_and_valleys::engine::kings_cross::{analyse, assess, choose, outlook, purpose, rounds_without_pawns};
use kings_and_valleys::engine::{Dice, Level, Limits, Stop, Value};
use kings_and_valleys::rules::kings_cross::forecast::pawn_risks;
use kings_and_valleys::rules::kings_cross::{KingSquare, Layout, Move, Phase, Position};
use kings_and_valleys::rules::{self, Cell, Diagram, Game, GameId, Mover, Outcome, Roll, Square, Turn};
use kings_and_valleys::tools::baselines::greedy;
use kings_and_valleys::words;

use crate::support::{position, random_game};

/// Player one must wall the east side and clear d3 for the partner's knight.
const PAWN_IN_THE_WAY: &str = "kings-cross 4r3/1p4p1/2p2p2/3n4/2rK4/3p1p2/1n4p1/8 p1";
const START: Position = Layout::Cross.start(KingSquare::D4);

fn cross(text: &str) -> Position {
    let rules::Position::KingsCross(position) = position(text) else { panic!("{text} is of another game") };
    position
}

/// Unfinished positions of every phase and number of pawns.
fn sample(every: usize) -> Vec<Position> {
    let of_game = |seed| {
        let record = random_game(rules::Position::start(GameId::KingsCross), seed, 300);
        let unfinished = record.main_line().filter(|&node| record.outcome(node).is_none());
        unfinished.map(|node| cross(&record.position(node).to_string())).collect::<Vec<_>>()
    };
    (0..4).flat_map(of_game).step_by(every).collect()
}

fn top(position: &Position) -> Turn {
    choose(position, Level::TOP, &Limits::NONE, 0, &Stop::default()).unwrap().turn
}

fn play(position: &Position, turn: &Turn) -> Position {
    position.play(position.check(turn).unwrap())
}

/// The share of games won, and their mean number of rounds.
fn self_play(games: u64, player: impl Fn(&Position, u64) -> Turn) -> (f32, f32) {
    let (mut won, mut rounds) = (0, 0);
    for seed in 0..games {
        let (mut now, mut rolls) = (START, (0..).map(|so_far| Turn::Roll(Dice { seed }.roll(so_far))));
        while now.outcome().is_none() {
            rounds += u32::from(now.phase() == Phase::FirstRoll);
            now = play(&now, &if now.mover() == Mover::Dice { rolls.next().unwrap() } else { player(&now, seed) });
        }
        won += u32::from(now.outcome() == Some(Outcome::KingTrapped));
    }
    (won as f32 / games as f32, rounds as f32 / games as f32)
}

/// Each way in which the King's turn ends and its chance, by the rules alone.
fn endings(position: &Position) -> HashMap<Position, f32> {
    let (mut rolling, mut ended) = (HashMap::from([(*position, 1.0)]), HashMap::new());
    while !rolling.is_empty() {
        for (position, chance) in std::mem::take(&mut rolling) {
            for next in Roll::ALL.map(|roll| position.play(Move::Roll(roll))) {
                let goes_on = next.mover() == Mover::Dice && next.pawns_left() > 0;
                *if goes_on { &mut rolling } else { &mut ended }.entry(next).or_default() += chance / 24.0;
            }
        }
    }
    ended
}

fn explained(position: &Position, turn: &Turn) -> String {
    words::advice::purpose(&purpose(position, turn).unwrap())
}

#[test]
fn each_pawns_risk_is_what_the_rules_give() {
    let rolling: Vec<Position> = sample(3).into_iter().filter(|position| position.mover() == Mover::Dice).collect();
    assert!(rolling.len() > 40);
    for position in rolling {
        let (endings, risks) = (endings(&position), pawn_risks(&position));
        assert_eq!(risks.len() as u32, position.pawns_left());
        for (pawn, risk) in risks {
            let eaten = endings.iter().filter(|(end, _)| end.pawn_bits() >> pawn.bit() & 1 == 0);
            assert!((risk - eaten.map(|(_, chance)| chance).sum::<f32>()).abs() < 1e-4, "{position:?}");
        }
    }
}

/// A position with no pawns has the three-roll table, so that one can be checked against the rules.
#[test]
fn the_table_is_what_a_round_of_best_play_makes_of_it() {
    fn after_moves(position: &Position, moves: u32) -> f32 {
        if moves == 0 || position.walls() == 4 {
            return rounds_without_pawns(position);
        }
        let mut least = f32::MAX;
        position.for_each_defender_move(|leg| least = least.min(after_moves(&position.shifted(leg), moves - 1)));
        least
    }
    fn before_roll(position: &Position, known: &mut HashMap<(Square, Phase), f32>) -> f32 {
        let key = (position.king(), position.phase());
        let rounds = known.get(&key).copied().unwrap_or_else(|| match position.mover() {
            Mover::Dice => {
                Roll::ALL.iter().map(|&roll| before_roll(&position.play(Move::Roll(roll)), known) / 24.0).sum()
            }
            Mover::Player(_) => after_moves(position, 2),
        });
        *known.entry(key).or_insert(rounds)
    }
    for position in sample(37) {
        let diagram = position.setup().diagram;
        let is_pawn = |square: Square| position.pawn_bits() >> square.bit() & 1 == 1;
        let board = Diagram::from_fn(8, 8, |square| if is_pawn(square) { Cell::Empty } else { diagram.get(square) });
        let bare = cross(&format!("kings-cross {board} k1"));
        let worked_out = 1.0 + before_roll(&bare, &mut HashMap::new());
        assert!((rounds_without_pawns(&bare) - worked_out).abs() < 0.04, "{board}: {worked_out}");
    }
}

#[test]
fn the_top_level_wins_in_about_the_rounds_that_it_foresees() {
    let (won, rounds) = self_play(30, |position, _| top(position));
    assert_eq!(won, 1.0);
    assert!((rounds - outlook(&START, &Stop::default()).rounds).abs() < 0.8, "{rounds}");
}

#[test]
fn higher_levels_need_fewer_rounds_and_greedy_play_needs_most() {
    let rounds = [1, 4, 7].map(|level| {
        let level = Level::try_from(level).unwrap();
        self_play(40, |position, seed| choose(position, level, &Limits::NONE, seed, &Stop::default()).unwrap().turn).1
    });
    let (_, greedy_rounds) = self_play(40, |position, seed| greedy(position, seed).unwrap());
    assert!(greedy_rounds > rounds[0] && rounds[0] > rounds[1] && rounds[1] > rounds[2], "{greedy_rounds} {rounds:?}");
}

#[test]
fn it_steps_a_pawn_out_of_its_partners_way_and_says_so() {
    let position = cross(PAWN_IN_THE_WAY);
    let turn = top(&position);
    let half = play(&position, &turn);
    assert_eq!(
        explained(&position, &turn),
        "This move lets your partner trap the King with the next move. The pawn steps out of your partner's way."
    );
    for level in Level::ALL {
        let line = choose(&half, level, &Limits::NONE, 0, &Stop::default()).unwrap();
        assert_eq!((line.turn.to_string().as_str(), line.value), ("b2-d3", Value::Chance { win: 1.0, rounds: 1.0 }));
    }
    assert_eq!(explained(&half, &top(&half)), "This move traps the King.");
}

#[test]
fn a_hint_gives_the_true_chance_of_a_trap() {
    let position = cross("kings-cross 8/1p4p1/2p2p2/3n4/2rKr3/2p2p2/6p1/n7 p2");
    let turn = top(&position);
    let can_trap = |end: &Position| {
        let mut found = false;
        end.for_each_move(|first| {
            let half = end.play(first);
            found |= half.walls() == 4;
            half.for_each_defender_move(|leg| found |= half.shifted(leg).walls() == 4);
        });
        found
    };
    let chance: f32 = endings(&play(&position, &turn)).iter().filter(|(end, _)| can_trap(end)).map(|(_, p)| p).sum();
    let sentence = explained(&position, &turn);
    assert!(sentence.contains(&format!(" {:.0}%", chance * 100.0)), "{sentence} {chance}");
}

#[test]
fn it_takes_the_last_pawn_off_the_kings_file() {
    let position = cross("kings-cross r6n/8/8/3p4/3K4/8/8/n6r p2");
    assert!(pawn_risks(&position)[0].1 > 0.25);
    assert!(pawn_risks(&play(&position, &top(&position)))[0].1 < 0.1);
}

#[test]
fn every_level_has_a_legal_turn_even_when_stopped_at_once() {
    let stop = Stop::default();
    stop.raise();
    for (position, level) in sample(2).iter().zip(Level::ALL.into_iter().cycle()) {
        let line = choose(position, level, &Limits::NONE, 7, &stop);
        assert_eq!(line.is_none(), position.mover() == Mover::Dice);
        line.iter()
            .flat_map(|line| [&line.turn].into_iter().chain(&line.continuation))
            .fold(*position, |now, turn| play(&now, turn));
    }
}

#[test]
fn analysis_has_a_line_for_each_defender_move_and_agrees_with_the_hint() {
    let rounds = |value| if let Value::Chance { rounds, .. } = value { rounds } else { panic!("{value:?}") };
    for position in [START.play(Move::Roll(Roll::ALL[2])), cross(PAWN_IN_THE_WAY)] {
        let mut depths = Vec::new();
        let analysis = analyse(&position, &Limits::NONE, &Stop::default(), &mut |so_far| depths.push(so_far.depth));
        assert_eq!(depths, [1, 2, 3]);
        let mut listed: Vec<_> = analysis.lines.iter().map(|line| line.turn.legs()[0]).collect();
        let mut legal = Vec::new();
        position.for_each_defender_move(|leg| legal.push(leg));
        listed.sort();
        legal.sort();
        assert_eq!(listed, legal);
        let (hint, _) = assess(&position, &top(&position), &Stop::default()).unwrap();
        assert!((rounds(analysis.lines[0].value) - rounds(hint.value)).abs() < 0.05);
    }
}

/// As version 0.1 of the app rolled them. The last seed's first roll is decided by its lowest bits.
#[test]
fn a_saved_seed_rolls_as_it_always_has() {
    for (seed, rolls) in [
        (0, "S4 W5 W4 S6 W2 E5 N2 W3 E4 S1 E5 W5 E2 W1 W2 W2"),
        (1, "E1 S2 S3 E4 W6 E6 W1 N6 S3 E3 E6 W3 W4 N2 W2 S6"),
        (7, "N6 E6 E6 W4 S5 S5 E4 S1 S6 E2 S3 E2 W2 S6 W5 N2"),
        (u64::MAX, "S5 N2 W5 N4 E1 N4 W4 N2 N4 E5 E3 E2 N2 N4 S3 W6"),
        (169298464, "W5 W5"),
    ] {
        let dice = kings_and_valleys::engine::Dice { seed };
        for (so_far, roll) in rolls.split(' ').enumerate() {
            assert_eq!(dice.roll(so_far).to_string(), roll, "roll {so_far} of seed {seed}");
        }
    }
}
