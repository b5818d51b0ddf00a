use std::marker::PhantomData;

use super::moves::{self, Generator};
use super::terms::{count_terms, steps_to_contact};
use super::weights;
use crate::engine::search::{Candidate, Code, Judge, Keys, PIECE, Score, mix};
use crate::rules::Side;
use crate::rules::valleys::{Bits, Move, Position, QUIET_LIMIT};

/// What each step between a piece and the enemy costs the side that is ahead.
const CHASE: Score = 4;
/// The same for a player in an even game, so that two computers do not wait for each other.
const PRESS: Score = 2;
/// After so many quiet turns a lead begins to fade, which hurries the side that has it.
pub(super) const PATIENCE: u8 = 20;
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
    ground_size: i32,
    insight: Insight,
    /// The side that the computer plays; `None` in analysis, which favours neither.
    player: Option<Side>,
    bits: PhantomData<B>,
}

impl<B: Bits> ValleysJudge<B> {
    pub fn analyst(position: &Position<B>) -> Self {
        let ground_size = position.field().ground.count() as i32;
        ValleysJudge { ground_size, insight: Insight::Full, player: None, bits: PhantomData }
    }

    pub fn player(position: &Position<B>, insight: Insight) -> Self {
        ValleysJudge { insight, player: Some(position.to_move()), ..Self::analyst(position) }
    }

    /// What the side to move gains from the urge to close in, its own or its opponent's.
    #[inline]
    fn urge(&self, position: &Position<B>, lead: i32) -> Score {
        let us = position.to_move();
        let (side, weight) = match (lead.signum(), self.player) {
            (1, _) => (us, CHASE),
            (-1, _) => (!us, CHASE),
            (_, Some(player)) => (player, PRESS),
            (_, None) => return 0,
        };
        let steps = steps_to_contact(position.field(), position.army(side), position.army(!side));
        // Else a large army far from the enemy would rather not be ahead.
        let cost = weight * steps * 6 / (position.army(side).count() as i32).max(6);
        let cost = cost.min(PIECE / 2 + cost / 8);
        if side == us { -cost } else { cost }
    }
}

impl<B: Bits> Judge for ValleysJudge<B> {
    type Game = Position<B>;

    const MARGIN: Option<Score> = Some(PIECE / 2);
    const BREADTH: Option<usize> = Some(6);

    #[inline]
    fn keys(&self, position: &Position<B>) -> Keys {
        let (field, us) = (position.field(), position.to_move());
        let [white, black] = Side::ALL;
        let fields =
            u64::from_le_bytes([us as u8, position.boons(white).bits(), position.boons(black).bits(), 0, 0, 0, 0, 0]);
        // Three sets tell all six kinds of piece apart.
        let leaders = position.leader(white) | position.leader(black);
        let archers = position.archers(white) | position.archers(black);
        let swordsmen = (position.army(white) | position.army(black)) & !archers & !leaders;
        let sets = [position.army(white), archers | leaders, swordsmen | leaders];
        let identity = sets.into_iter().fold(mix(0, fields), |hash, set| set.fold_words(hash, mix));
        // The last move matters only where it decides whether an arrow is ready.
        let range = field.within_two(position.archers(us));
        let arrivals = position.last_move().iter().filter(|leg| range.has(field.index(leg.to))).fold(0, |word, leg| {
            word << 20 | 1 << 18 | u64::from(field.index(leg.from)) << 9 | u64::from(field.index(leg.to))
        });
        let quiet_turns = match position.quiet_turns() {
            turns @ NEARLY_DRAWN.. => turns,
            _ => 0,
        };
        Keys { identity, state: mix(identity, arrivals << 8 | u64::from(quiet_turns)) }
    }

    #[inline]
    fn estimate(&self, position: &Position<B>) -> Score {
        let us = position.to_move();
        let lead = position.army(us).count() as i32 - position.army(!us).count() as i32;
        let mut weight = 0;
        match self.insight {
            Insight::Beginner => weight = lead * weights::PIECE,
            Insight::Full => count_terms(position, self.ground_size, |term, role, count| {
                weight += [1, -1][role] * weights::fitted(term)[role] * count;
            }),
        }
        let score = weight / (weights::PIECE / PIECE) + self.urge(position, lead);
        score - score * Score::from(position.quiet_turns().saturating_sub(PATIENCE)) / 128
    }

    #[inline]
    fn forcing_moves(&self, position: &Position<B>, visit: impl FnMut(Candidate)) {
        if !position.is_out_of_contact() {
            Generator::new(position).forcing(visit);
        }
    }

    #[inline]
    fn other_moves(&self, position: &Position<B>, visit: impl FnMut(Candidate)) {
        Generator::new(position).others(visit);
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
    fn idea(&self, code: Code) -> u32 {
        moves::idea(code)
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
