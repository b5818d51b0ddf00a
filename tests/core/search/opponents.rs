//! How the levels of Valleys conduct a whole game.

use kings_and_valleys::engine::arena::{AutoGame, TurnRequest};
use kings_and_valleys::engine::{Engine, Level, Limits, Stop, Value};
use kings_and_valleys::rules::{BySide, Leg, Legs, Position, Side, Turn, Verdict};
use kings_and_valleys::tools::baselines::{Bot, Contestant};
use kings_and_valleys::tools::matches::{EngineMatch, Pairing};

use super::{analyse, choose};
use crate::support::position;

const CROWD: &str = "valleys 3aaaaaaa1a1a2/13A2/3AAAA2A1AA3/1a4AA2A3a1/12a3/2AA3aaaaa4/4A3aaaaa3/3A9a2/\
    1a1A1AA2AAA2a1/a2A2A5A3/3AA4a1AA3/1AA3a1aa1A4/2A1a8a2/16/16/16 w - - - 0";

/// A game in which White only steps to and fro, with another piece when it must, and Black is a level.
fn against_a_shuffler(start: &str, first_step: &str, level: Level, seed: u64) -> Verdict {
    let black = Contestant::from(Bot::Level(level));
    let (mut engine, mut step, stop) = (Engine::default(), first_step.parse::<Leg>().unwrap(), Stop::default());
    let game = AutoGame { start: position(start), opening: 0, seed };
    let played = game.play(&stop, |TurnRequest { side, situation, seed, .. }| {
        if side == Side::Black {
            return black.choose(&mut engine, situation, seed, &stop);
        }
        let turns = situation.position.turns();
        let planned = turns.iter().find(|&&turn| turn == Turn::moving(Legs::One(step)));
        let turn = *planned.or(turns.iter().find(|turn| turn.legs().len() == 1)).unwrap_or(&turns[0]);
        step = turn.legs().first().map_or(step, |leg| Leg::new(leg.to, leg.from));
        Some((turn, None))
    });
    played.unwrap().verdict
}

#[test]
fn from_level_four_twice_the_pieces_beat_a_side_that_only_steps_to_and_fro() {
    for (start, step) in [
        ("aa1l3/sss1s2/#1aa1s#/##3##/#5#/7/AAS1LA1 w reaping captain - 0", "c1-d1"),
        ("aalaa/sssss/5/5/5/5/5/5/1S1S1/1ALA1 w unmatched miracle - 0", "b2-a2"),
        ("1aalaa1/1sssss1/7/2###2/7/2SS3/1ALA3 w - - - 0", "c2-b2"),
        ("2ala2/2sss2/7/7/7/7/2ALS2 w - - - 0 land=7/7/ff3ff/rrr1rrr/7/2hhh2/7", "e1-f1"),
    ] {
        for (&level, seed) in Level::ALL[3..6].iter().flat_map(|level| [(level, 1), (level, 2)]) {
            let verdict = against_a_shuffler(&format!("valleys {start}"), step, level, seed);
            assert_eq!(verdict, Verdict::Win(Side::Black), "level {level}, seed {seed}, in {start}");
        }
    }
}

#[test]
fn twice_the_pieces_cross_the_vastest_field_in_time() {
    let start =
        "valleys aaaaaaalaaaaaaaa/ssssssssssssssss/16/16/16/16/16/16/16/16/16/16/16/16/4SSSSSSSS4/4AAALAAAA4 w - - - 0";
    assert_eq!(against_a_shuffler(start, "e2-d2", Level::ALL[3], 1), Verdict::Win(Side::Black));
}

#[test]
fn even_the_weakest_levels_march_to_their_aim() {
    for aim in ["hold:a9", "escape:a9"] {
        // The enemy is walled off, so nothing but the aim can draw them on.
        let start = position(&format!("valleys 3#s/3#1/3##/5/5/5/5/5/3LS w - - - 0 white={aim}"));
        for level in Level::ALL.into_iter().take(4) {
            let seats = BySide::new(Bot::Level(level).into(), Bot::Random.into());
            let game = AutoGame { start, opening: 0, seed: 1 };
            let played = Pairing { game, seats }.play(&mut Engine::default(), &Stop::default());
            let played = played.unwrap();
            assert!(played.verdict == Verdict::Win(Side::White) && played.values.len() <= 30, "level {level}, {aim}");
        }
    }
}

#[test]
fn it_races_when_the_deadline_allows_no_detour() {
    // The swordsman is there for the taking, but the leader has only just time to reach the exit.
    let start = position("valleys 3#s/3##/5/5/5/5/1L3/s4 w - - - 0 white=escape:a8 black=outlast:11");
    let line = choose(start, Level::ALL[5], Limits::NONE, 1);
    assert_eq!(line.turn.legs()[0].to.rank(), 2, "{line:?}");
}

#[test]
fn it_stalls_when_it_has_only_to_outlast() {
    let start = position("valleys 2ls1/5/5/5/5/1SSS1/1SLS1 w - - - 0 white=leader black=outlast:14");
    let held_out = |defender: Bot| {
        let contest = EngineMatch { start, opening: 0, seed: 1, first: defender.into(), second: Bot::Plain(2).into() };
        let as_black = (1..40).step_by(2).map(|game| contest.play(game, &mut Engine::default(), &Stop::default()));
        as_black.filter(|score| score.unwrap().points == 1.0).count()
    };
    assert_eq!(held_out(Bot::Taker), 0, "two who stand and fight are overrun");
    assert!(held_out(Bot::Level(Level::ALL[5])) >= 10);
}

#[test]
fn a_lead_that_cannot_be_brought_home_round_a_ridge_is_a_draw() {
    let start = position("valleys 3a3/7/7/2###2/7/7/2SA3 w - - - 0");
    assert_eq!(analyse(start, Limits::nodes(10_000)).lines[0].value, Value::Draw);
}

#[test]
fn a_lead_counts_for_less_where_the_enemy_has_woods_to_hide_in() {
    let expected = |land: &str| {
        let start = position(&format!("valleys 1als1/5/5/5/5/5/1SS2/1ALA1 w - - - 0{land}"));
        analyse(start, Limits::nodes(5_000)).lines[0].value.expectation()
    };
    let (open, wooded) = (expected(""), expected(" land=5/ff1ff/ff1ff/5/5/5/5/5"));
    assert!(open > 0.9 && (0.5..open - 0.1).contains(&wooded), "{open} {wooded}");
}

#[test]
fn analysis_that_is_called_off_in_a_crowd_still_lists_every_turn() {
    let (crowd, stop) = (position(CROWD), Stop::default());
    stop.raise();
    let analysis = Engine::default().analyse(&crowd.into(), &Limits::NONE, &stop, &mut |_| {});
    let worst = analysis.lines.last().unwrap().value;
    assert_eq!((analysis.lines.len(), analysis.nodes), (crowd.turns().len(), 0));
    assert!(analysis.lines.iter().filter(|line| line.value != worst).count() < 256, "it glanced at them all");
}

#[test]
fn one_turn_of_depth_is_little_work_in_a_crowd() {
    let (crowd, limits): (Position, _) = (position(CROWD), Limits { depth: Some(1), ..Limits::NONE });
    let turns = crowd.turns().len() as u64;
    let chosen = Engine::default().deliberate(&crowd.into(), Level::TOP, &limits, 0, &Stop::default());
    assert!(chosen.depth == 1 && chosen.nodes < 50 * turns, "{} nodes for {turns} turns", chosen.nodes);
    assert!(analyse(crowd, Limits::nodes(1_000)).nodes <= 1_000);
}

#[test]
fn a_short_search_on_the_largest_field_looks_past_the_first_reply() {
    let (ranks, gap) = ("aaaaaaalaaaaaaaa/ssssssssssssssss", "16/".repeat(4));
    let start = position(&format!("valleys {gap}{ranks}/{gap}SSSSSSSSSSSSSSSS/AAAAAAALAAAAAAAA/16/16/16/16 w - - - 0"));
    let chosen = Engine::default().deliberate(&start.into(), Level::TOP, &Limits::nodes(1_200), 0, &Stop::default());
    assert!(start.turns().len() > 150 && chosen.depth >= 3, "depth {}", chosen.depth);
}
