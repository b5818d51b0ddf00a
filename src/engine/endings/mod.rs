//! Exact values for Valleys with up to three pieces.
//!
//! Every position that can follow the one in question is listed with its turns, and then valued with
//! no time left, with one turn left, and so on until more time changes nothing. The time is that to
//! the deadline if there is one, and otherwise to the draw for want of deaths.

mod graph;
mod indexer;
mod scores;

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Line, Value, moves_of};
use crate::rules::valleys::{Bits, Move, Position, QUIET_LIMIT};
use crate::rules::{self, Game, Side, Verdict};
use graph::MoveGraph;
use indexer::EndgameIndexer;
use scores::{EndgameScore, ScoreHistory};

pub const MOST_PIECES: u32 = 3;
/// Counting only those that a piece may enter.
pub const MOST_SQUARES: u32 = 100;
/// A review meets a few sets of pieces as it weighs the last deaths.
const MOST_KEPT: usize = 4;

/// The latest first. It is shared by all engines, which may live for only one question.
static KEPT: Mutex<VecDeque<Arc<Endgame>>> = Mutex::new(VecDeque::new());

fn kept() -> MutexGuard<'static, VecDeque<Arc<Endgame>>> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The values of some position and of all that can follow it, whatever the counter or the deadline.
pub struct Endgame {
    indexer: EndgameIndexer,
    history: ScoreHistory,
}

impl Endgame {
    /// Whether a position is unfinished, and small enough to solve.
    pub fn can_solve(position: &Position) -> bool {
        pieces(position) <= MOST_PIECES
            && position.field().ground.count() <= MOST_SQUARES
            && position.outcome().is_none()
    }

    /// The ending of a position, if it has been solved lately. It takes no time to speak of.
    pub fn known(position: &Position) -> Option<Arc<Endgame>> {
        let mut kept = kept();
        let index = kept.iter().position(|ending| ending.value(position).is_some())?;
        kept.make_contiguous()[..=index].rotate_right(1);
        kept.front().cloned()
    }

    /// The ending of a position, solved now unless it is [known](Endgame::known). `None` if it cannot
    /// be solved, or once `gives_up`, which is asked every few milliseconds, says so.
    pub fn of(position: &Position, gives_up: &dyn Fn() -> bool) -> Option<Arc<Endgame>> {
        Endgame::known(position).or_else(|| {
            let ending = Arc::new(Endgame::solve(position, gives_up)?);
            let mut kept = kept();
            kept.push_front(Arc::clone(&ending));
            kept.truncate(MOST_KEPT);
            Some(ending)
        })
    }

    /// Like [`Endgame::of`], but always afresh, and keeping nothing.
    pub fn solve(position: &Position, gives_up: &dyn Fn() -> bool) -> Option<Endgame> {
        if !Endgame::can_solve(position) {
            return None;
        }
        let mut indexer = EndgameIndexer::new(position);
        let graph = crate::narrowest!(position, narrow => MoveGraph::explore(&narrow, &mut indexer, gives_up))?;
        Some(Endgame { indexer, history: ScoreHistory::of(&graph, gives_up)? })
    }

    /// A position's value for the side to move, taking no notice of earlier positions. `None` if it is
    /// finished, or is not of this ending.
    pub fn value(&self, position: &Position) -> Option<Value> {
        let node = self.indexer.find(position).filter(|_| position.outcome().is_none())?;
        let deadline = position.goals().deadline;
        let time = deadline.map_or((QUIET_LIMIT - position.quiet_turns()).into(), |deadline| deadline.turns_left);
        Some(match (self.history.at(node, time), deadline) {
            (EndgameScore::UNDECIDED, Some(deadline)) if deadline.winner == position.to_move() => Value::Win(time),
            (EndgameScore::UNDECIDED, Some(_)) => Value::Loss(time),
            (score, _) => score.value(),
        })
    }

    /// A line for each turn, best first. `None` if the position is not of this ending, or a repetition
    /// of `earlier` positions might spoil some value.
    pub fn lines(&self, position: &Position, earlier: &[rules::Position]) -> Option<Vec<Line>> {
        let repeats = RepeatedPositions::new(self, position, earlier);
        self.ranked(position, &repeats.seen_twice)?.into_iter().map(|it| self.line(position, it, &repeats)).collect()
    }

    /// The first of the [lines](Endgame::lines), even where a repetition might spoil some worse one.
    pub fn best(&self, position: &Position, earlier: &[rules::Position]) -> Option<Line> {
        let repeats = RepeatedPositions::new(self, position, earlier);
        self.line(position, *self.ranked(position, &repeats.seen_twice)?.first()?, &repeats)
    }

    /// Each turn with its value, best first.
    fn ranked(&self, position: &Position, drawn: &HashSet<Position>) -> Option<Vec<(Move, Value)>> {
        self.value(position)?;
        let valued = |chosen| {
            let next = position.play(chosen);
            let for_enemy = match next.outcome().map(|outcome| outcome.verdict()) {
                Some(Verdict::Win(winner)) if winner == next.to_move() => Value::Win(0),
                Some(Verdict::Win(_)) => Value::Loss(0),
                Some(Verdict::Draw | Verdict::BothWin | Verdict::BothLose) => Value::Draw,
                None if next.repetition_identity().is_some_and(|identity| drawn.contains(&identity)) => Value::Draw,
                None => self.value(&next)?,
            };
            Some((chosen, for_enemy.a_turn_earlier()))
        };
        let mut ranked: Vec<(Move, Value)> = moves_of(position).into_iter().map(valued).collect::<Option<_>>()?;
        ranked.sort_by(|(_, a), (_, b)| b.merit().total_cmp(&a.merit()));
        Some(ranked)
    }

    fn line(&self, position: &Position, (first, value): (Move, Value), repeats: &RepeatedPositions) -> Option<Line> {
        let mut moves = vec![first];
        if let Some((winner, turns)) = win(value, position.to_move()) {
            if repeats.may_spoil(winner, turns) {
                return None;
            }
            let mut later = position.play(first);
            while moves.len() < usize::from(turns)
                && let Some(&(best, _)) = self.ranked(&later, &HashSet::new()).unwrap_or_default().first()
            {
                moves.push(best);
                later = later.play(best);
            }
        }
        Line::of_moves(position, &moves, value)
    }
}

/// The positions that would draw the game by coming up again.
struct RepeatedPositions {
    seen_twice: HashSet<Position>,
    /// Who wins from each of them, and how soon, with or without a shot ready.
    wins: Vec<(Side, u16)>,
}

impl RepeatedPositions {
    fn new(ending: &Endgame, position: &Position, earlier: &[rules::Position]) -> RepeatedPositions {
        let since_a_death = earlier.iter().rev().take(position.quiet_turns().into());
        let history = since_a_death.filter_map(rules::Position::as_valleys).chain([position]);
        let mut seen = HashSet::new();
        let seen_twice: HashSet<Position> =
            history.filter_map(Game::repetition_identity).filter(|&identity| !seen.insert(identity)).collect();
        let wins_from = |twice: &Position| {
            let scores = ending.indexer.find_alike(twice).map(|node| ending.history.at(node, QUIET_LIMIT.into()));
            scores.filter_map(|score| win(score.value(), twice.to_move())).collect::<Vec<_>>()
        };
        RepeatedPositions { wins: seen_twice.iter().flat_map(wins_from).collect(), seen_twice }
    }

    /// The quickest way to a win passes only through positions that are won sooner.
    fn may_spoil(&self, winner: Side, turns: u16) -> bool {
        self.wins.iter().any(|&(side, sooner)| side == winner && sooner < turns)
    }
}

/// The winner, and the turns to the end.
fn win(value: Value, mover: Side) -> Option<(Side, u16)> {
    match value {
        Value::Win(turns) => Some((mover, turns)),
        Value::Loss(turns) => Some((!mover, turns)),
        Value::Draw | Value::About(_) | Value::Chance { .. } => None,
    }
}

fn pieces<B: Bits>(position: &Position<B>) -> u32 {
    (position.army(Side::White) | position.army(Side::Black)).count()
}
