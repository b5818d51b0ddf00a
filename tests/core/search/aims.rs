//! The engine on battlefields with land and aims.

use kings_and_valleys::engine::{Engine, Level, Limits, Stop, Value};
use kings_and_valleys::rules::{Position, Side};
use kings_and_valleys::tools::baselines::{Bot, Contestant};

use super::{analyse, choose, valleys_positions};
use crate::support::position;

fn winner(position: &Position) -> Option<Side> {
    position.outcome()?.verdict().winner()
}

fn players() -> impl Iterator<Item = Contestant> {
    let players = Level::ALL.map(Bot::Level).into_iter().chain([Bot::Plain(2)]);
    players.map(|bot| Contestant { bot, limits: Limits::nodes(1_500), orders: None })
}

#[test]
fn every_player_makes_legal_turns_and_takes_a_win_in_one() {
    let (mut engine, mut wins) = (Engine::default(), 0);
    let scenarios = valleys_positions().map(Position::from).filter(|start| start.diagram().has_aims());
    for (start, player) in scenarios.zip(players().collect::<Vec<_>>().into_iter().cycle()) {
        let is_win = |turn| winner(&start.play(&turn).expect("a legal turn")) == start.mover().side();
        let (turn, _) = player.choose(&mut engine, &start.into(), 1, &Stop::default()).expect("a turn");
        let can_win = start.turns().into_iter().any(is_win);
        assert_eq!(is_win(turn), can_win, "{} plays {turn} in {start}", player.bot);
        wins += usize::from(can_win);
    }
    assert!(wins >= 10, "{wins}");
}

/// Who wins within `turns` under best play, and in how many.
pub(super) fn minimax(position: &Position, turns: u16) -> Option<(Side, u16)> {
    if position.outcome().is_some() || turns == 0 {
        return Some((winner(position)?, 0));
    }
    let us = position.mover().side()?;
    let ends: Vec<_> = position.turns().iter().map(|turn| minimax(&position.play(turn).unwrap(), turns - 1)).collect();
    let win = ends.iter().flatten().filter(|(side, _)| *side == us).min().copied();
    let loss = || ends.iter().copied().collect::<Option<Vec<_>>>()?.into_iter().max();
    win.or_else(loss).map(|(side, length)| (side, length + 1))
}

#[test]
fn wins_by_aims_are_proven_at_their_exact_length_whoever_moves_last() {
    for (text, best) in [
        ("3s/4/4/S3 w - - - 0 white=hold:a2", Value::Win(2)),
        ("3s/4/4/S3 w - - - 0 white=hold:c1", Value::Win(4)),
        ("3s/4/4/L3 w - - - 0 white=escape:c1", Value::Win(3)),
        ("3s/4/4/S3 w - - - 0 black=outlast:3", Value::Loss(3)),
        ("3s/4/4/S3 w - - - 0 white=outlast:4", Value::Win(4)),
        ("3s/4/4/S3 w - - - 0 black=hold:d4", Value::Loss(1)),
        ("s3/4/1S2/4 w - - - 0 land=4/1h2/4/4 white=hold:b3", Value::Win(2)),
    ] {
        let start = position(&format!("valleys {text}"));
        assert_eq!(choose(start, Level::TOP, Limits::nodes(50_000), 0).value, best, "{text}");
        for line in analyse(start, Limits::nodes(50_000)).lines {
            let short = match line.value {
                Value::Win(turns @ ..=4) => Some((Side::White, turns - 1)),
                Value::Loss(turns @ ..=4) => Some((Side::Black, turns - 1)),
                _ => None,
            };
            assert_eq!(short, minimax(&start.play(&line.turn).unwrap(), 3), "{text}: {line:?}");
        }
    }
}

#[test]
fn a_threat_to_win_by_an_aim_is_answered_before_a_richer_prize() {
    for (text, answer) in
        [("s4/S4/5/3a1/4S w - - - 0 black=hold:a5", "a4-a5"), ("5/Sl3/5/3a1/4S w - - - 0 black=escape:c5", "a4-b4")]
    {
        for level in &Level::ALL[3..] {
            let line = choose(position(&format!("valleys {text}")), *level, Limits::nodes(3_000), 0);
            assert_eq!(line.turn.to_string(), answer, "level {level} in {text}");
        }
    }
}
