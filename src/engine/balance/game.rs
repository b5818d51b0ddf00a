//! One game of a trial.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{RIVALS, Trial};
use crate::engine::arena::AutoGame;
use crate::engine::valleys::quick::nodes_by_lot;
use crate::engine::{Engine, Level, Limits, Rng, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{Event, Position, Side, Turn};

/// The turns at the start of each game that are drawn by lot.
const OPENING_TURNS: usize = 4;

pub(super) struct TrialGame {
    pub first: Side,
    /// The side of the stronger of the rivals; `None` between equal players.
    pub stronger: Option<Side>,
    pub record: Record,
}

/// The first mover and the stronger side in a trial's game. The rivals' games are spread among the
/// others, so that every figure grows from the start.
fn casting(trial: &Trial, number: u32) -> (Side, Option<Side>) {
    let rival_games_before =
        |number: u32| u64::from(number) * u64::from(trial.rival_games()) / u64::from(trial.all_games());
    let alternating = |count: u64| Side::ALL[(count % 2) as usize];
    match rival_games_before(number) {
        earlier if rival_games_before(number + 1) > earlier => (alternating(earlier / 2), Some(alternating(earlier))),
        earlier => (alternating(u64::from(number) - earlier), None),
    }
}

/// `None` if it was stopped.
pub(super) fn play(trial: &Trial, number: u32, engine: &mut Engine, stop: &Stop) -> Option<TrialGame> {
    let (in_turn, stronger) = casting(trial, number);
    let first = trial.first.unwrap_or(in_turn);
    // Spread apart, so that neighbouring seeds share no games.
    let mut rng = Rng::seed_from_u64(Rng::seed_from_u64(trial.seed).random::<u64>() ^ u64::from(number));
    let (mut record, mut node) = (Record::new(trial.starts[first]), NodeId::ROOT);
    while record.ply(node) < OPENING_TURNS
        && let Some(turn) = harmless_turn(record.position(node), &mut rng)
        && let Ok(next) = record.play(node, &turn)
    {
        node = next;
    }
    let game = AutoGame { start: *record.position(node), opening: 0, seed: rng.random() };
    let log = game.play(stop, |request| {
        let (level, limits) = match stronger {
            None => (Level::TOP, Limits::nodes(nodes_by_lot(trial.nodes, &mut rng))),
            Some(stronger) => (RIVALS[usize::from(request.side != stronger)], Limits::NONE),
        };
        let line = engine.choose(request.situation, level, &limits, request.seed, stop)?;
        Some((line.turn, Some(line.value)))
    })?;
    let rest = log.record;
    // Counting the opening's positions too, a repetition may end the game a little sooner.
    let mut turns = rest.main_line().filter_map(|node| rest.turn(node));
    turns.try_fold(node, |node, turn| record.play(node, &turn).ok());
    Some(TrialGame { first, stronger, record })
}

/// A random turn that neither passes up a slaying or an aim nor offers one, so that the lot decides no games.
fn harmless_turn(position: &Position, rng: &mut Rng) -> Option<Turn> {
    if is_sharp(position) {
        return None;
    }
    let mut turns = position.turns();
    turns.shuffle(rng);
    turns.into_iter().find(|turn| position.play(turn).is_ok_and(|next| !is_sharp(&next)))
}

fn is_sharp(position: &Position) -> bool {
    let turns = position.turns();
    let mut events = turns.iter().flat_map(|turn| position.events(turn).unwrap_or_default());
    let is_decisive = |later: Position| later.outcome().is_some() || later.threat().is_some();
    let nears_an_aim = || is_decisive(*position) || turns.iter().flat_map(|turn| position.play(turn)).any(is_decisive);
    events.any(|event| matches!(event, Event::Slain { .. })) || (position.diagram().has_aims() && nears_an_aim())
}
