//! The computer's styles and orders, and that it neither dithers nor overlooks a threat to win by an aim.

use kings_and_valleys::engine::arena::AutoGame;
use kings_and_valleys::engine::{Commander, Engine, Level, Limits, Orders, Situation, Stop};
use kings_and_valleys::record::Record;
use kings_and_valleys::rules::{BySide, GameId, Position, Side, Square, SquareSet, Turn};
use kings_and_valleys::tools::baselines::{Bot, Contestant};
use kings_and_valleys::tools::matches::{Habits, Pairing};

use super::aims::minimax;
use super::choose;
use crate::support::{position, random_game, record_of};

const FIELD: &str = "valleys 1ala1/1sss1/5/5/5/5/5/1SSS1/1ALA1 w - - - 0";

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// White's habits in some games of a level against itself.
fn habits(start: Position, level: Level, games: u64) -> Habits {
    let seats = BySide::from_fn(|_| Contestant::from(Bot::Level(level)));
    let play = |seed| {
        let pairing = Pairing { game: AutoGame { start, opening: 2, seed }, seats };
        Habits::of(&pairing.play(&mut Engine::default(), &Stop::default()).unwrap().record, Side::White)
    };
    (0..games).map(play).sum()
}

/// Where White's army stands after each of some moves under orders, while Black's only piece steps to and fro.
fn armies_under(orders: Option<Orders>, start: &str, level: Level, moves: usize) -> Vec<SquareSet> {
    let mut situation = Situation::from(position(start));
    let mut armies = Vec::new();
    for seed in 0..moves as u64 {
        let commander = Commander { level, orders };
        let Some(line) = Engine::default().choose(&situation, commander, &Limits::NONE, seed, &Stop::default()) else {
            break;
        };
        situation.advance(situation.position.play(&line.turn).unwrap());
        armies.push(situation.position.diagram().army(Side::White));
        let along_the_edge = |turn: &&Turn| matches!(turn.legs()[..], [leg] if leg.to.rank() == leg.from.rank());
        let Some(turn) = situation.position.turns().iter().find(along_the_edge).copied() else { break };
        situation.advance(situation.position.play(&turn).unwrap());
    }
    armies
}

fn front_rank(army: SquareSet) -> u8 {
    army.iter().map(Square::rank).max().unwrap()
}

#[test]
fn habits_are_counted_from_a_record() {
    let turns = "a1-a2 e6-d6 a2-a1 d6-e6 a1-a2 e6-e5 b1-b2 e5-d4 b2-c3 d4-c3";
    let record: Record = record_of("valleys s3s/5/5/5/5/SS3 w - - - 0", turns);
    let expected =
        Habits { moves: 5, taken_back: 2, longest_shuffle: 2, advances: 4, scattered: 1, slayings: 0, trades: 0 };
    assert_eq!(Habits::of(&record, Side::White), expected);
    let record = record_of("valleys 4s/5/2s2/1s3/S4/S4 w - - - 0", "a2-b3 c4-b3");
    let white = Habits::of(&record, Side::White);
    assert_eq!((white.slayings, white.trades), (1, 1));
}

#[test]
fn levels_one_to_five_seldom_take_a_move_back_and_never_shuffle_for_long() {
    for number in 1..=5 {
        let habits = habits(Position::start(GameId::Valleys), level(number), 8);
        assert!(habits.taken_back * 50 <= habits.moves && habits.longest_shuffle < 10, "level {number}: {habits:?}");
    }
}

#[test]
fn a_move_is_still_taken_back_to_save_a_piece() {
    // The swordsman is in a corridor, and only the square that it came from is out of the archer's range.
    let record = record_of("valleys a#s/##1/1#1/1#1/S#1/1#S w - - - 0", "a2-a3 c6-c5 a3-a4 c5-c6");
    let line = choose(Situation::at(&record, record.end()), level(6), Limits::NONE, 0);
    assert_eq!(line.turn.to_string(), "a4-a3");
}

#[test]
fn each_style_shows_in_its_habits() {
    let [presser, raider, holder] = [1, 2, 3].map(|number| habits(position(FIELD), level(number), 12));
    let share = |part: u32, habits: Habits| f64::from(part) / f64::from(habits.moves);
    for other in [raider, holder] {
        assert!(share(presser.advances, presser) > share(other.advances, other) + 0.05, "{presser:?} {other:?}");
    }
    assert!(share(raider.scattered, raider) > share(presser.scattered, presser) + 0.05, "{raider:?} {presser:?}");
    assert!(share(holder.scattered, holder) < share(presser.scattered, presser) - 0.15, "{holder:?} {presser:?}");
}

#[test]
fn from_level_two_a_threat_to_win_by_an_aim_is_answered() {
    let mut threats = 0;
    for aim in ["hold:c1,c2", "escape:b1,c1", "leader"] {
        let start = position(&format!("valleys 5/1sls1/5/1SLS1/A3S w - - - 0 black={aim}"));
        for seed in 0..40 {
            let record = random_game(start, seed, 12);
            for node in record.main_line().filter(|&node| record.outcome(node).is_none()) {
                let before = *record.position(node);
                let loses = |turn: &Turn| matches!(minimax(&before.play(turn).unwrap(), 1), Some((Side::Black, _)));
                let Some(battle) = before.as_valleys().filter(|battle| battle.to_move() == Side::White) else {
                    continue;
                };
                let is_threat = matches!(minimax(&battle.skipped().into(), 1), Some((Side::Black, _)));
                if !is_threat || before.turns().iter().all(loses) {
                    continue;
                }
                threats += 1;
                for number in 2..=5 {
                    let turn = choose(before, level(number), Limits::NONE, seed).turn;
                    assert!(!loses(&turn), "level {number} plays {turn} in {before}");
                }
            }
        }
    }
    assert!(threats >= 30, "{threats}");
}

#[test]
fn a_guard_keeps_to_its_post() {
    const START: &str = "valleys s4/5/5/5/5/5/5/1SSS1/5 w - - - 0";
    let post = square("c2");
    for number in [2, 4, 6] {
        let armies = armies_under(Some(Orders::Guard(SquareSet::from_iter([post]))), START, level(number), 8);
        assert!(armies.iter().all(|army| army.iter().all(|piece| piece.distance(post) <= 1)), "{armies:?}");
        let free = armies_under(None, START, level(number), 8);
        assert!(free.iter().any(|&army| front_rank(army) > 3), "{free:?}");
    }
}

#[test]
fn a_defender_goes_to_the_enemys_flag() {
    let armies =
        armies_under(Some(Orders::Defend), "valleys s4/5/5/5/5/5/5/SS3/5 w - - - 0 black=hold:e1", level(3), 6);
    assert!(armies.last().unwrap().iter().all(|piece| piece.distance(square("e1")) <= 1), "{armies:?}");
}

#[test]
fn an_army_that_holds_back_moves_out_only_once_it_is_approached() {
    let furthest = |start| {
        let armies = armies_under(Some(Orders::HoldBack), start, level(3), 6);
        armies.into_iter().map(front_rank).max().unwrap()
    };
    assert_eq!(furthest("valleys s4/5/5/5/5/5/5/1SSS1/5 w - - - 0"), 1);
    assert!(furthest("valleys s4/5/5/1SSS1/5 w - - - 0") > 1);
}

#[test]
fn orders_to_attack_move_an_army_that_has_only_to_wait() {
    const START: &str = "valleys s4/5/5/5/5/5/5/1SSS1/5 w - - - 0 white=outlast:60";
    assert_eq!(front_rank(*armies_under(Some(Orders::Attack), START, level(5), 3).last().unwrap()), 4);
    assert!(front_rank(*armies_under(None, START, level(5), 3).last().unwrap()) < 4);
}

#[test]
fn a_hunter_passes_other_enemies_by() {
    const START: &str = "valleys s9l/11/11/11/11/3SS6 w - - - 0";
    let armies = armies_under(Some(Orders::HuntLeader), START, level(3), 3);
    assert!(armies.last().unwrap().iter().all(|piece| piece.file() >= 5), "{armies:?}");
}

#[test]
fn orders_give_way_to_a_win_and_those_that_cannot_be_followed_are_ignored() {
    let start = Situation::from(position("valleys 5/5/2s2/2S2/5 w - - - 0"));
    let outside = SquareSet::from_iter([square("p16")]);
    let post = SquareSet::from_iter([square("c2")]);
    for orders in [Orders::Guard(post), Orders::Guard(outside), Orders::HoldBack, Orders::HuntLeader, Orders::Defend] {
        let commander = Commander { level: level(2), orders: Some(orders) };
        let line = Engine::default().choose(&start, commander, &Limits::NONE, 0, &Stop::default()).unwrap();
        assert_eq!(line.turn.to_string(), "c2-c3", "{orders:?}");
    }
}
