//! The judge of Valleys, which gives the search its hashes, its estimates and its moves.

use std::marker::PhantomData;

use super::bonus::{ApproachBonus, chase, haste, is_ahead, play_left, press};
use super::moves::{self, StagedMoves};
use super::network::material::{headcount, nearness};
use super::network::{Network, NetworkEvaluator, NetworkMemory};
use super::plan::Plan;
use super::scale::Scale;
use crate::engine::search::{Candidate, Judge, Keys, MoveCode, PIECE, Score, mix};
use crate::rules::Side;
use crate::rules::valleys::{Bits, Custom, Move, Position, QUIET_LIMIT};

/// After so many quiet turns a lead begins to fade, which hurries the side that has it.
pub const PATIENCE: u8 = 40;
/// How much worse than an even game the computer finds a draw.
pub(super) const CONTEMPT: Score = PIECE / 2;
/// From here on, the search may reach the draw, so the table tells each count apart.
const NEARLY_DRAWN: u8 = QUIET_LIMIT - 16;
/// With fewer pieces, having to move can be a burden.
const FEWEST_TO_SKIP: u32 = 3;

/// How much of a position a player takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insight {
    /// Counts the pieces and marches at the enemy.
    Beginner,
    Full,
}

/// What the player wants, beyond a good position.
#[derive(Clone, Copy)]
enum Objective {
    /// To get on toward its aim; `weight` is for each step.
    Hurry { weight: Score, nearness_at_root: Score },
    /// To keep up the [`play_left`], of which the root has so much.
    PlayOn(Score),
}

pub struct ValleysJudge<'n, B> {
    evaluator: NetworkEvaluator<'n>,
    insight: Insight,
    /// The side that the computer plays; `None` in analysis, which favours neither.
    player: Option<Side>,
    bonus: Option<ApproachBonus>,
    objective: Option<Objective>,
    bits: PhantomData<B>,
}

impl<'n, B: Bits> ValleysJudge<'n, B> {
    /// A judge for searches from this position that favours neither side.
    pub fn analyst(network: &'n Network, root: &Position<B>) -> Self {
        let ahead = Side::ALL.into_iter().find(|&side| is_ahead(root, side) && !is_waiting_out(root, side));
        Self::new(network, root, Insight::Full, None, ahead.map(|side| ApproachBonus::new(root, side, chase(0))))
    }

    /// A judge for the side to move, which wants to win and tires of waiting.
    pub fn player(network: &'n Network, root: &Position<B>, insight: Insight, plan: &Plan) -> Self {
        let (us, waited) = (root.to_move(), Score::from(root.quiet_turns()));
        let weight = if is_ahead(root, us) { chase(waited) } else { press(waited) };
        // The side that is behind is content to wait for a draw, though a beginner does not think of that.
        let hopes_to_draw = insight == Insight::Full && is_ahead(root, !us) && root.turns_left().is_none();
        let bonus = (!hopes_to_draw && !is_waiting_out(root, us) && !plan.stays()).then(|| match Scale::of(root) {
            Scale::Ordinary => ApproachBonus::new(root, us, weight),
            Scale::Vast => ApproachBonus::on_vast_field(root, us, weight),
        });
        let judge = Self::new(network, root, insight, Some(us), bonus);
        let nearness_at_root = nearness(root, judge.evaluator.terrain(), us);
        // In an even game the network judges a race better than a hurried player does.
        let may_dawdle = insight == Insight::Beginner || is_ahead(root, us);
        let is_level = !is_ahead(root, us) && !is_ahead(root, !us);
        let objective = if may_dawdle && nearness_at_root > 0 && !is_waiting_out(root, us) && !plan.stays() {
            Some(Objective::Hurry { weight: haste(waited), nearness_at_root })
        } else {
            let shuns_trades = insight == Insight::Full && is_level && !root.goals().any() && !plan.trades();
            shuns_trades.then(|| Objective::PlayOn(play_left(root)))
        };
        ValleysJudge { objective, ..judge }
    }

    /// How much nearer the player is to its objective than at the root.
    #[inline]
    fn progress(&self, position: &Position<B>) -> Score {
        match self.player.zip(self.objective) {
            Some((player, Objective::Hurry { weight, nearness_at_root })) => {
                weight * (nearness(position, self.evaluator.terrain(), player) - nearness_at_root)
            }
            Some((_, Objective::PlayOn(at_root))) => play_left(position) - at_root,
            None => 0,
        }
    }

    /// The same judge without the processor's special instructions. It gives the same answers.
    #[must_use]
    pub fn portable(self) -> Self {
        ValleysJudge { evaluator: self.evaluator.portable(), ..self }
    }

    fn new(
        network: &'n Network,
        root: &Position<B>,
        insight: Insight,
        player: Option<Side>,
        bonus: Option<ApproachBonus>,
    ) -> Self {
        ValleysJudge {
            evaluator: NetworkEvaluator::new(network, root),
            insight,
            player,
            bonus,
            objective: None,
            bits: PhantomData,
        }
    }
}

/// Whether a side wins if nothing happens.
pub fn is_waiting_out<B: Bits>(position: &Position<B>, side: Side) -> bool {
    position.goals().deadline.is_some_and(|deadline| deadline.winner == side)
}

/// Whether one fighter faces one, with no aim and no custom that reaches further. Neither can then win.
#[inline]
fn is_dead_draw<B: Bits>(position: &Position<B>) -> bool {
    let is_harmless = |side| {
        !position.army(side).has_several()
            && position.archers(side).is_empty()
            && !matches!(position.custom(side), Some(Custom::Stragglers | Custom::March))
    };
    !position.goals().any() && Side::ALL.into_iter().all(is_harmless)
}

impl<B: Bits> Judge for ValleysJudge<'_, B> {
    type Game = Position<B>;
    type Memory = NetworkMemory<B>;

    // In a crowd the estimate swings more from one turn to the next.
    const MARGIN: Option<Score> = Some(if B::CAPACITY > u128::BITS { PIECE / 2 } else { PIECE / 4 });
    const BREADTH: Option<usize> = Some(8);

    #[inline]
    fn keys(&self, position: &Position<B>) -> Keys {
        let (field, us) = (position.field(), position.to_move());
        let [white, black] = Side::ALL;
        // The battlefield and the customs are left out, since they never change during a search.
        // With the turns left in it, no position recurs, as the rules have it.
        let fields = u64::from(position.turns_left().unwrap_or(0)) << 32
            | u64::from(u32::from_le_bytes([us as u8, position.boons(white).bits(), position.boons(black).bits(), 0]));
        // Three sets tell all six kinds of piece apart.
        let leaders = position.leader(white) | position.leader(black);
        let archers = position.archers(white) | position.archers(black);
        let swordsmen = (position.army(white) | position.army(black)) & !archers & !leaders;
        let sets = [position.army(white), archers | leaders, swordsmen | leaders];
        let identity = sets.into_iter().fold(mix(0, fields), |hash, set| set.fold_words(hash, mix));
        // The last move matters only where it decides whether an arrow is ready.
        let range = position.arrow_range(us);
        let arrivals = position.last_move().iter().filter(|leg| range.has(field.index(leg.to))).fold(0, |word, leg| {
            word << 20 | 1 << 18 | u64::from(field.index(leg.from)) << 9 | u64::from(field.index(leg.to))
        });
        let quiet_turns = match position.quiet_turns() {
            turns @ NEARLY_DRAWN.. if position.turns_left().is_none() => turns,
            _ => 0,
        };
        Keys { identity, state: mix(identity, arrivals << 8 | u64::from(quiet_turns)) }
    }

    #[inline]
    fn estimate(&self, position: &Position<B>, memory: &mut NetworkMemory<B>) -> Score {
        let us = position.to_move();
        let terrain = self.evaluator.terrain();
        let worth = match self.insight {
            Insight::Beginner => headcount(position, terrain),
            Insight::Full => self.evaluator.worth(position, memory),
        };
        let score = worth + self.bonus.as_ref().map_or(0, |bonus| bonus.score(position));
        let for_mover = |score: Score| self.player.map_or(0, |player| if player == us { score } else { -score });
        let score = score + for_mover(self.progress(position));
        // The nearer the draw, the more the score is that of a draw, which the player dislikes.
        let draw = for_mover(-CONTEMPT);
        if is_dead_draw(position) {
            draw
        } else if position.turns_left().is_some() {
            score
        } else {
            score + (draw - score) * Score::from(position.quiet_turns().saturating_sub(PATIENCE)) / 128
        }
    }

    #[inline]
    fn forcing_moves(&self, position: &Position<B>, visit: impl FnMut(Candidate)) {
        if !position.is_out_of_contact() || !moves::open_exits(position, position.to_move()).is_empty() {
            StagedMoves::new(position).forcing(visit);
        }
    }

    #[inline]
    fn other_moves(&self, position: &Position<B>, memory: &mut NetworkMemory<B>, visit: impl FnMut(Candidate)) {
        if self.is_in_peril(position) {
            return StagedMoves::new(position).parries(visit);
        }
        let policy = self.evaluator.policy(position, memory);
        StagedMoves::new(position).others(policy, visit);
    }

    #[inline]
    fn decode(&self, position: &Position<B>, code: MoveCode) -> Move {
        moves::decode(position, code)
    }

    fn slots(&self) -> usize {
        moves::slots::<B>()
    }

    #[inline]
    fn slot(&self, code: MoveCode) -> usize {
        moves::slot(code)
    }

    #[inline]
    fn move_in_slot(&self, position: &Position<B>, slot: usize) -> Option<Candidate> {
        moves::in_slot(position, slot)
    }

    #[inline]
    fn idea(&self, code: MoveCode) -> u32 {
        moves::idea(code)
    }

    #[inline]
    fn is_in_peril(&self, position: &Position<B>) -> bool {
        let (goals, them) = (position.goals(), !position.to_move());
        goals.any() && (position.army(them).meets(goals.hold[them]) || !moves::open_exits(position, them).is_empty())
    }

    #[inline]
    fn winner_moves_last(&self, position: &Position<B>) -> bool {
        !position.goals().any()
    }

    #[inline]
    fn skipped(&self, position: &Position<B>) -> Option<Position<B>> {
        // A turn with no move may itself have been a skip, and two in a row prove nothing.
        let follows_a_move = !position.last_move().is_empty();
        (follows_a_move && position.army(position.to_move()).count() >= FEWEST_TO_SKIP).then(|| position.skipped())
    }

    #[inline]
    fn quiet_turns(&self, position: &Position<B>) -> Option<u8> {
        Some(position.quiet_turns())
    }
}
