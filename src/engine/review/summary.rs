//! A review summed up: each player's mistakes and accuracy, and the moments that decided the game.

use super::judgement::{ReviewedTurn, TurnJudgement, chance};
use crate::engine::Value;
use crate::engine::kings_valley::rivals::QUICK_WIN;
use crate::record::Record;
use crate::rules::{BySide, GameId, Mover, Side};

const MOMENTS: usize = 3;
/// A turn of Valleys with less of a chance than this to lose says nothing of a player's accuracy.
const HOPELESS: f32 = 0.1;
/// A mistake that only many moves of perfect play would punish teaches little, and ranks as this share of its cost.
const REMOTE_SHARE: f32 = 0.15;
/// A good turn ranks as this share of the mistake that it punishes, and a little more.
const PUNISHING_SHARE: f32 = 0.6;
const ANY_GOOD_TURN: f32 = 0.02;
/// Two moments within so many turns may be one story.
const CLOSE_TURNS: usize = 4;

/// One player's faults.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Faults {
    pub inaccuracies: u32,
    /// Quick losses that were allowed and quick wins that were missed included.
    pub mistakes: u32,
    /// Wins and draws thrown away included.
    pub blunders: u32,
    /// The sum of [`ReviewedTurn::cost`]: in King's Cross, the rounds lost to play.
    pub cost: f32,
}

/// In King's Cross the totals tell luck from skill: the rounds that a game took are
/// close to those expected at its start, plus both players' costs, less the luck.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub faults: BySide<Faults>,
    /// The rounds that the dice saved, or if negative cost.
    pub luck: f32,
}

impl Totals {
    pub fn of(turns: &[ReviewedTurn]) -> Totals {
        let mut totals = Totals::default();
        for turn in turns {
            let Mover::Player(side) = turn.mover else {
                totals.luck -= turn.cost;
                continue;
            };
            let faults = &mut totals.faults[side];
            faults.cost += turn.cost;
            match turn.judgement {
                TurnJudgement::Inaccuracy => faults.inaccuracies += 1,
                judgement if judgement.is_blunder() => faults.blunders += 1,
                judgement => faults.mistakes += u32::from(judgement.is_fault()),
            }
        }
        totals
    }
}

/// The share of a side's turns that were no mistake, from 0 to 1. A lesser mistake counts as part of a sound turn.
/// `None` if the side made no turn that counts.
pub fn accuracy(game: GameId, turns: &[ReviewedTurn], side: Side) -> Option<f32> {
    let mut marks = Vec::new();
    for turn in turns.iter().filter(|turn| turn.mover == Mover::Player(side)) {
        match turn.judgement {
            TurnJudgement::Inaccuracy => marks.push(0.6),
            judgement if judgement.is_blunder() => marks.push(0.0),
            judgement if judgement.is_fault() => marks.push(0.3),
            _ if game == GameId::Valleys && chance(turn.best.value) < HOPELESS => {}
            _ => marks.push(1.0),
        }
    }
    (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
}

/// The indices, in order, of at most three turns that decided the game: mistakes, and good turns that punished one.
/// They are `player`'s, or anybody's. `turns` are the review of the record's main line.
pub fn key_moments(record: &Record, turns: &[ReviewedTurn], player: Option<Side>) -> Vec<usize> {
    let places: Vec<_> = record.main_line().take(turns.len()).collect();
    let is_players =
        |index: &usize| turns[*index].mover.side().is_some_and(|side| player.is_none_or(|own| own == side));
    let mut ranked: Vec<usize> = (0..places.len()).rev().filter(is_players).collect();
    ranked.sort_by(|&one, &other| weight(turns, other).total_cmp(&weight(turns, one)));
    let mut chosen: Vec<usize> = Vec::new();
    for index in ranked {
        if chosen.len() == MOMENTS {
            break;
        }
        let turn = &turns[index];
        let is_told =
            chosen.iter().any(|&other| index.abs_diff(other) <= CLOSE_TURNS && is_same_story(turn, &turns[other]));
        if !is_told && (turn.judgement.is_fault() || turn.praise(record.position(places[index])).is_some()) {
            chosen.push(index);
        }
    }
    chosen.sort_unstable();
    chosen
}

fn weight(turns: &[ReviewedTurn], index: usize) -> f32 {
    let turn = &turns[index];
    if turn.judgement.is_fault() {
        return weight_of_fault(turn);
    }
    let punished = index.checked_sub(1).map(|before| &turns[before]).filter(|before| before.judgement.is_fault());
    ANY_GOOD_TURN + punished.map_or(0.0, |fault| PUNISHING_SHARE * weight_of_fault(fault))
}

fn weight_of_fault(turn: &ReviewedTurn) -> f32 {
    let is_thrown = matches!(turn.judgement, TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway);
    let is_quick = matches!(turn.best.value, Value::Win(..=QUICK_WIN))
        || matches!(turn.played.value, Value::Loss(turns) if turns <= QUICK_WIN + 1);
    if is_thrown && !is_quick { REMOTE_SHARE * turn.cost } else { turn.cost }
}

/// The same turn was missed twice, or one is the answer that the other's line shows, or both are steps of one good plan.
fn is_same_story(one: &ReviewedTurn, other: &ReviewedTurn) -> bool {
    let answers =
        |fault: &ReviewedTurn, good: &ReviewedTurn| fault.played.continuation.first() == Some(&good.played.turn);
    match (one.judgement.is_fault(), other.judgement.is_fault()) {
        (true, true) => one.best.turn == other.best.turn,
        (true, false) => answers(one, other),
        (false, true) => answers(other, one),
        (false, false) => true,
    }
}
