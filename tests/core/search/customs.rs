//! The engine with customs.

use kings_and_valleys::engine::arena::AutoGame;
use kings_and_valleys::engine::search::Judge;
use kings_and_valleys::engine::valleys::{Insight, Network, Plan, ValleysJudge};
use kings_and_valleys::engine::{Engine, Level, Limits, Stop, Value};
use kings_and_valleys::narrowest;
use kings_and_valleys::rules::valleys::Custom;
use kings_and_valleys::rules::{Game, Side};
use kings_and_valleys::tools::baselines::{Bot, Contestant};

use super::aims::minimax;
use super::{analyse, check_stages, choose};
use crate::support::{CUSTOMS_TURNS, position, rows};

/// White's custom, a board and its land, and the only turn that slays Black's leader.
const SLAYINGS: [(&str, &str, &str, &str); 7] = [
    ("odds", "l1s/3/1S1/3", "3/r2/3/3", "b2-b3xa4"),
    ("longbows", "s2l/4/4/A3", "", "xd4"),
    ("lockstep", "l1s/3/SS1", "", "a1-a2,b1-b2xa3"),
    ("lockstep", "l1s/3/S2/S2", "", "a1-a2,a2-a3xa4"),
    ("stragglers", "l1s/3/S2", "", "a1-a2xa3"),
    ("march", "l1s/3/S2", "", "a1-a3"),
    ("march", "Sl1/3/s1S", "1h1/3/3", "c1-c3xb3"),
];

fn players() -> Vec<Contestant> {
    let bots = Level::ALL.map(Bot::Level).into_iter().chain([Bot::Plain(1), Bot::Taker]);
    bots.map(|bot| Contestant { bot, limits: Limits::nodes(40), orders: None }).collect()
}

#[test]
fn the_two_stages_give_each_turn_once() {
    for [text, _, result] in rows(CUSTOMS_TURNS) {
        if result == "none" {
            narrowest!(position(text).as_valleys().unwrap(), narrow => check_stages(narrow));
        }
    }
}

#[test]
fn each_customs_slaying_is_played_by_everyone_and_followed_past_the_horizon() {
    for (custom, board, land, slaying) in SLAYINGS {
        let start = position(&format!("valleys {board} w - - - 0 land={land} white=leader customs={custom},-"));
        for player in players() {
            let (turn, _) = player.choose(&mut Engine::default(), &start.into(), 1, &Stop::default()).unwrap();
            assert_eq!(turn.to_string(), slaying, "{} in {start}", player.bot);
        }
        let battle = start.as_valleys().unwrap();
        let (judge, mut forcing) = (ValleysJudge::analyst(Network::shipped(), battle), Vec::new());
        judge.forcing_moves(battle, |it| forcing.push(battle.turn_of(judge.decode(battle, it.code)).to_string()));
        assert!(forcing.contains(&slaying.to_owned()), "{forcing:?} in {start}");
    }
}

#[test]
fn a_swordsman_does_the_slaying_where_that_raises_another() {
    let start = position("valleys 2sss/5/5/5/1s3/S1L2 w - - - 0 customs=raising,-");
    assert_eq!(choose(start, Level::TOP, Limits::nodes(2_000), 0).turn.to_string(), "a1-b2");
}

#[test]
fn one_against_one_is_not_taken_for_a_draw_if_a_custom_reaches_further() {
    let estimate = |customs: &str| {
        let start = position(&format!("valleys s3/4/4/3S w - - - 0 customs={customs}"));
        let battle = start.as_valleys().unwrap();
        let judge = ValleysJudge::player(Network::shipped(), battle, Insight::Full, &Plan::None);
        judge.estimate(battle, &mut Default::default())
    };
    assert_eq!(estimate("odds,raising"), estimate("-,-"));
    assert_ne!(estimate("march,-"), estimate("-,-"));
}

#[test]
fn short_wins_are_proven_at_their_exact_length() {
    let mut proven = 0;
    for custom in Custom::ALL {
        let start = position(&format!("valleys s2l/#1#1/4/SS1A w - - - 0 white=leader customs={0},march", custom.id()));
        for line in analyse(start, Limits::nodes(8_000)).lines {
            let short = match line.value {
                Value::Win(turns @ ..=3) => (Side::White, turns - 1),
                Value::Loss(turns @ ..=3) => (Side::Black, turns - 1),
                _ => continue,
            };
            assert_eq!(Some(short), minimax(&start.play(&line.turn).unwrap(), 2), "{start}: {line:?}");
            proven += 1;
        }
    }
    assert!(proven >= 6, "{proven}");
}

#[test]
fn every_pairing_is_played_legally_to_its_end_by_every_level() {
    let ids = || Custom::ALL.iter().map(|custom| custom.id()).chain(["-"]);
    let pairings = ids().flat_map(|white| ids().map(move |black| format!("{white},{black}")));
    let (players, mut engine, stop) = (players(), Engine::default(), Stop::default());
    for (seed, customs) in pairings.enumerate() {
        let start = position(&format!(
            "valleys 1la1/1sss/4/4/SSS1/1AL1 w captain miracle - 0 black=outlast:16 customs={customs}"
        ));
        let log = AutoGame { start, opening: 1, seed: seed as u64 }.play(&stop, |request| {
            let player = &players[(seed + 3 * request.side as usize) % players.len()];
            let (turn, value) = player.choose(&mut engine, request.situation, request.seed, &stop)?;
            assert!(request.situation.position.turns().contains(&turn), "{turn} in {}", request.situation.position);
            Some((turn, value))
        });
        let record = log.unwrap().record;
        assert!(record.outcome(record.end()).is_some(), "{customs}");
    }
}
