//! Proofs of short wins and gains. It counts pieces, tries every defence and estimates nothing.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crate::engine::puzzles::PuzzleGoal;
use crate::engine::{Stop, moves_of};
use crate::rules::valleys::{Bits, Generator, Mask, Move, Position, QUIET_LIMIT, Slaying};
use crate::rules::{Game, Side, Verdict};

/// A gain counts if it survives the enemy's slayings, with the solver slaying back at most so often.
const LONGEST_EXCHANGE: u8 = 2;

pub struct TacticsProver<'s> {
    solver: Side,
    /// The lead in pieces that is as good as a win, if any is.
    enough: Option<i32>,
    /// Once it is raised, the answers mean nothing.
    stop: &'s Stop,
    /// By the moves left, the defence that last held: it often holds against the next try too.
    parries: [Option<Move>; 8],
}

/// The defence that lasts longest, and what it leaves the solver.
pub struct Defence {
    pub reply: Move,
    /// 0 if the game is won with the reply.
    pub moves_left: u8,
    pub answers: Vec<Move>,
}

impl<'s> TacticsProver<'s> {
    /// For the side to move.
    pub fn new<B: Bits>(position: &Position<B>, goal: PuzzleGoal, stop: &'s Stop) -> Self {
        let prover = TacticsProver { solver: position.to_move(), enough: None, stop, parries: [None; 8] };
        match goal {
            PuzzleGoal::Gain { pieces, .. } => {
                TacticsProver { enough: Some(prover.lead(position) + i32::from(pieces)), ..prover }
            }
            PuzzleGoal::Win { .. } | PuzzleGoal::Trap | PuzzleGoal::Rescue | PuzzleGoal::Mend { .. } => prover,
        }
    }

    /// The same goal, as it reads from a later position.
    pub fn goal<B: Bits>(&self, position: &Position<B>, moves: u8) -> PuzzleGoal {
        let gain = |enough| PuzzleGoal::Gain { pieces: (enough - self.lead(position)) as i8, moves };
        self.enough.map_or(PuzzleGoal::Win { moves }, gain)
    }

    pub fn lead<B: Bits>(&self, position: &Position<B>) -> i32 {
        position.army(self.solver).count() as i32 - position.army(!self.solver).count() as i32
    }

    pub fn has_enough<B: Bits>(&self, position: &Position<B>) -> bool {
        self.enough.is_some_and(|enough| self.lead(position) >= enough)
    }

    /// Whether the solver has won; `None` while the game goes on.
    pub fn has_won<B: Bits>(&self, position: &Position<B>) -> Option<bool> {
        position.outcome().map(|outcome| outcome.verdict() == Verdict::Win(self.solver))
    }

    /// Whether the solver, who is to move, can force the goal within `moves`.
    pub fn forces<B: Bits>(&mut self, position: &Position<B>, moves: u8) -> bool {
        if let Some(has_won) = self.has_won(position) {
            return has_won;
        }
        match moves {
            0 => false,
            1 if !self.has_enough(position) => any_telling_move(position, |last| self.holds(&position.play(last), 0)),
            _ => any_move(position, |chosen| self.holds(&position.play(chosen), moves - 1)),
        }
    }

    /// The same with the enemy to move.
    pub fn holds<B: Bits>(&mut self, after: &Position<B>, moves: u8) -> bool {
        if let Some(has_won) = self.has_won(after) {
            return has_won;
        } else if self.is_secure(after) {
            return true;
        } else if moves == 0 {
            // Holding and outlasting are won only once the enemy has moved.
            return after.goals().any() && !any_move(after, |reply| self.has_won(&after.play(reply)) != Some(true));
        } else if self.stop.is_raised() {
            return false;
        }
        let (mut replies, slot) = (moves_of(after), usize::from(moves) % self.parries.len());
        if let Some(index) = replies.iter().position(|&reply| Some(reply) == self.parries[slot])
            && !self.forces(&after.play(replies.swap_remove(index)), moves)
        {
            return false;
        }
        replies.sort_by_key(|reply| !slays(after, reply));
        let parry = replies.into_iter().find(|&reply| !self.forces(&after.play(reply), moves));
        self.parries[slot] = parry.or(self.parries[slot]);
        parry.is_none()
    }

    /// Whether the gain is made, and the enemy, who is to move, cannot take it back.
    pub fn is_secure<B: Bits>(&self, after: &Position<B>) -> bool {
        self.keeps(after, LONGEST_EXCHANGE)
    }

    /// Whether the gain is made, or is made good at once, with the solver to move.
    pub fn recovers<B: Bits>(&self, position: &Position<B>) -> bool {
        self.regains(position, LONGEST_EXCHANGE)
    }

    fn keeps<B: Bits>(&self, after: &Position<B>, slayings: u8) -> bool {
        self.has_enough(after) && !any_telling_move(after, |reply| !self.regains(&after.play(reply), slayings))
    }

    fn regains<B: Bits>(&self, position: &Position<B>, slayings: u8) -> bool {
        let makes_good = |chosen| {
            let after = position.play(chosen);
            self.has_won(&after).unwrap_or_else(|| self.keeps(&after, slayings - 1))
        };
        (self.has_won(position))
            .unwrap_or_else(|| self.has_enough(position) || (slayings > 0 && any_telling_move(position, makes_good)))
    }

    /// The solver's moves that force the goal within `moves`, but no more than `most` of them.
    pub fn right_moves<B: Bits>(&mut self, position: &Position<B>, moves: u8, most: usize) -> Vec<Move> {
        let all = moves_of(position).into_iter();
        all.filter(|&chosen| self.holds(&position.play(chosen), moves - 1)).take(most).collect()
    }

    /// Of the defences that last longest, the one with the fewest answers, and then the one that slays most. The goal
    /// must [hold](TacticsProver::holds) within `moves`.
    pub fn defence<B: Bits>(&mut self, after: &Position<B>, moves: u8) -> Option<Defence> {
        let mut best: Option<Defence> = None;
        let mut replies = moves_of(after);
        replies.sort_by_cached_key(|&reply| self.lead(&after.play(reply)));
        for reply in replies {
            let next = after.play(reply);
            let moves_left = (0..moves).find(|&fewer| self.forces(&next, fewer)).unwrap_or(moves);
            let most = match &best {
                Some(best) if best.moves_left > moves_left => continue,
                Some(best) if best.moves_left == moves_left && best.answers.len() <= 1 => continue,
                Some(best) if best.moves_left == moves_left => best.answers.len(),
                _ => usize::MAX,
            };
            let mut answers = if moves_left == 0 { Vec::new() } else { self.right_moves(&next, moves_left, most) };
            if answers.len() < most {
                answers.sort_by_cached_key(|&answer| (Reverse(self.lead(&next.play(answer))), answer.legs.len()));
                best = Some(Defence { reply, moves_left, answers });
            }
        }
        best
    }
}

pub fn slays<B: Bits>(position: &Position<B>, chosen: &Move) -> bool {
    chosen.slaying != Slaying::None || position.occupies(chosen.legs)
}

/// Like [`any_move`], but it may pass over moves that neither slay nor end the game.
fn any_telling_move<B: Bits>(position: &Position<B>, mut is_so: impl FnMut(Move) -> bool) -> bool {
    if position.goals().any() || position.quiet_turns() + 1 >= QUIET_LIMIT {
        return any_move(position, is_so);
    } else if position.is_out_of_contact() {
        return false;
    }
    let (generator, field) = (Generator::new(position), position.field());
    if !generator.standing().is_empty() {
        return any_move(position, |chosen| slays(position, &chosen) && is_so(chosen));
    }
    let mut visit = |chosen| if is_so(chosen) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let found = position.for_each_group(Mask::all(), |group| {
        generator.eventful(&group).indices().map(|index| group.step(index)).try_for_each(|step| {
            let (legs, slayings) = (step.legs(field), generator.slayings_after(step));
            if !slayings.fallen.is_empty() {
                visit(Move { legs, slaying: Slaying::None })?;
            }
            slayings.try_each(field, |slaying| visit(Move { legs, slaying }))
        })
    });
    found.is_break()
}

fn any_move<B: Bits>(position: &Position<B>, mut is_so: impl FnMut(Move) -> bool) -> bool {
    let visit = |chosen| if is_so(chosen) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    position.try_each_move(visit).is_break()
}
