use std::marker::PhantomData;

use super::moves::{self, Stages};
use super::terms::{Scale, count_terms};
use super::urge::{Urge, chase, is_ahead, press};
use super::weights;
use crate::engine::search::{Candidate, Code, Judge, Keys, PIECE, Score, mix};
use crate::rules::Side;
use crate::rules::valleys::{Bits, Move, Position, QUIET_LIMIT};

/// After so many quiet turns a lead begins to fade, which hurries the side that has it.
pub(super) const PATIENCE: u8 = 40;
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

pub struct ValleysJudge<B> {
    scale: Scale,
    insight: Insight,
    /// The side that the computer plays; `None` in analysis, which favours neither.
    player: Option<Side>,
    urge: Option<Urge>,
    bits: PhantomData<B>,
}

impl<B: Bits> ValleysJudge<B> {
    /// A judge for searches from this position that favours neither side.
    pub fn analyst(root: &Position<B>) -> Self {
        let ahead = Side::ALL.into_iter().find(|&side| is_ahead(root, side));
        Self::new(root, Insight::Full, None, ahead.map(|side| Urge::new(root, side, chase(0))))
    }

    /// A judge for the side to move, which wants to win and tires of waiting.
    pub fn player(root: &Position<B>, insight: Insight) -> Self {
        let (us, waited) = (root.to_move(), Score::from(root.quiet_turns()));
        let weight = if is_ahead(root, us) { chase(waited) } else { press(waited) };
        // The side that is behind is content to wait, though a beginner does not think of that.
        let urge = (insight == Insight::Beginner || !is_ahead(root, !us)).then(|| Urge::new(root, us, weight));
        Self::new(root, insight, Some(us), urge)
    }

    fn new(root: &Position<B>, insight: Insight, player: Option<Side>, urge: Option<Urge>) -> Self {
        ValleysJudge { scale: Scale::of(root.field()), insight, player, urge, bits: PhantomData }
    }
}

/// How many each side has, if the armies are of one size and no archer is left. Such armies can
/// seldom do better than trade piece for piece, down to one against one, which neither can win.
#[inline]
pub(super) fn even_melee<B: Bits>(position: &Position<B>) -> Option<u32> {
    let [white, black] = Side::ALL;
    if !(position.archers(white) | position.archers(black)).is_empty() {
        return None;
    }
    let size = position.army(white).count();
    (size == position.army(black).count()).then_some(size)
}

/// The sum of all the terms' weights, for the side to move.
#[inline]
fn weigh<B: Bits>(position: &Position<B>, scale: Scale) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "popcnt,bmi1,bmi2")]
        fn with_bit_instructions<B: Bits>(position: &Position<B>, scale: Scale) -> i32 {
            weigh_anywhere(position, scale)
        }
        // SAFETY: the processor has just been found to have these instructions.
        #[expect(unsafe_code, reason = "docs/engine.md has the measured gain")]
        return unsafe { with_bit_instructions(position, scale) };
    }
    weigh_anywhere(position, scale)
}

#[inline(always)]
fn weigh_anywhere<B: Bits>(position: &Position<B>, scale: Scale) -> i32 {
    let mut weight = 0;
    count_terms(position, scale, |term, role, count| weight += [1, -1][role] * weights::fitted(term)[role] * count);
    weight
}

impl<B: Bits> Judge for ValleysJudge<B> {
    type Game = Position<B>;

    const MARGIN: Option<Score> = Some(PIECE / 2);
    const BREADTH: Option<usize> = Some(12);

    #[inline]
    fn keys(&self, position: &Position<B>) -> Keys {
        let (field, us) = (position.field(), position.to_move());
        let [white, black] = Side::ALL;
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
        let range = field.arrow_range(position.archers(us));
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
    fn estimate(&self, position: &Position<B>) -> Score {
        let us = position.to_move();
        let weight = match self.insight {
            Insight::Beginner => {
                (position.army(us).count() as i32 - position.army(!us).count() as i32) * weights::PIECE
            }
            Insight::Full => weigh(position, self.scale),
        };
        let score = weight / (weights::PIECE / PIECE) + self.urge.as_ref().map_or(0, |urge| urge.score(position));
        // The nearer the draw, the more the score is that of a draw, which the player dislikes.
        let draw = self.player.map_or(0, |player| if player == us { -CONTEMPT } else { CONTEMPT });
        match even_melee(position) {
            _ if position.goals().any() => score,
            Some(1) => draw,
            Some(_) => (score + draw) / 2,
            None => score + (draw - score) * Score::from(position.quiet_turns().saturating_sub(PATIENCE)) / 128,
        }
    }

    #[inline]
    fn forcing_moves(&self, position: &Position<B>, visit: impl FnMut(Candidate)) {
        if !position.is_out_of_contact() || !moves::goal_squares(position).is_empty() {
            Stages::new(position).forcing(visit);
        }
    }

    #[inline]
    fn other_moves(&self, position: &Position<B>, visit: impl FnMut(Candidate)) {
        Stages::new(position).others(visit);
    }

    #[inline]
    fn decode(&self, position: &Position<B>, code: Code) -> Move {
        moves::decode(position, code)
    }

    fn slots(&self) -> usize {
        moves::slots::<B>()
    }

    #[inline]
    fn slot(&self, code: Code) -> usize {
        moves::slot(code)
    }

    #[inline]
    fn move_in_slot(&self, position: &Position<B>, slot: usize) -> Option<Candidate> {
        moves::in_slot(position, slot)
    }

    #[inline]
    fn idea(&self, code: Code) -> u32 {
        moves::idea(code)
    }

    #[inline]
    fn is_in_peril(&self, position: &Position<B>) -> bool {
        let (goals, them) = (position.goals(), !position.to_move());
        goals.any()
            && (position.army(them).meets(goals.hold[them])
                || position.field().around(position.leader(them)).meets(goals.escape[them] & !position.army(them)))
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
