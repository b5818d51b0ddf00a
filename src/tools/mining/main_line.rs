//! A Valleys puzzle's main line, and the test of whether it shows a theme.

use crate::engine::Stop;
use crate::engine::puzzles::valleys::{Defence, TacticsProver};
use crate::engine::puzzles::{PuzzleGoal, PuzzleTheme};
use crate::rules::valleys::{Bits, Boons, Move, Position};
use crate::rules::{self, BySide, Cause, Event, Game, Outcome, Side, Turn};

/// An ending has at most so many pieces, counting both sides'.
const MOST_IN_AN_ENDING: u32 = 5;

/// The turns that are played if the solver takes every hint.
pub struct MainLine<B> {
    pub turns: Vec<Turn>,
    /// The position before each of the solver's turns, with all of its right moves.
    steps: Vec<(Position<B>, Vec<Move>)>,
    end: Position<B>,
}

impl<B: Bits> MainLine<B> {
    /// The main line from a position in which the `right` moves force the goal within `moves`.
    pub fn of(prover: &mut TacticsProver, start: &Position<B>, mut moves: u8, mut right: Vec<Move>) -> Option<Self> {
        let mut line = MainLine { turns: Vec::new(), steps: Vec::new(), end: *start };
        while let Some(&chosen) = right.first() {
            line.steps.push((line.end, right));
            line.play(chosen);
            if line.end.outcome().is_some() || prover.is_secure(&line.end) {
                break;
            }
            let Defence { reply, moves_left, answers } = prover.defence(&line.end, moves - 1)?;
            line.play(reply);
            moves = moves_left;
            right = answers;
        }
        Some(line)
    }

    fn play(&mut self, chosen: Move) {
        self.turns.push(self.end.turn_of(chosen));
        self.end = self.end.play(chosen);
    }

    /// Whether the line shows a theme. A line alone cannot show that a boon is needed: see [`needs_a_boon`].
    pub fn shows(&self, theme: PuzzleTheme) -> bool {
        let Some((start, _)) = self.steps.first() else { return false };
        let pieces = (start.army(Side::White) | start.army(Side::Black)).count();
        match (theme, self.end.outcome()) {
            (PuzzleTheme::Flank, None) => self.needs(Cause::Flank),
            (PuzzleTheme::Line, None) => self.needs(Cause::Line),
            // A shot that is there from the start needs no preparing, so it does not count.
            (PuzzleTheme::Arrow, None) => {
                start.under_arrows(start.archers(start.to_move())).is_empty() && self.needs(Cause::Arrow)
            }
            (PuzzleTheme::Boon, None) => true,
            (PuzzleTheme::Aim, Some(outcome)) => !matches!(outcome, Outcome::ArmyDestroyed { .. }),
            (PuzzleTheme::Ending, Some(Outcome::ArmyDestroyed { .. })) => pieces <= MOST_IN_AN_ENDING,
            _ => false,
        }
    }

    /// Whether, at some step, every right move slays in this way. If one did not, the theme would be an accident.
    fn needs(&self, cause: Cause) -> bool {
        self.steps.iter().any(|(position, right)| right.iter().all(|&chosen| slays_by(cause, &position.events(chosen))))
    }
}

/// Whether the goal could not be forced if nobody had a boon.
pub fn needs_a_boon<B: Bits>(position: &Position<B>, goal: PuzzleGoal, moves: u8) -> Option<bool> {
    let mut setup = position.setup();
    let rules::Fields::Valleys(fields) = &mut setup.fields else { return None };
    fields.boons = BySide::from_fn(|_| Boons::NONE);
    let bare: Position<B> = setup.validate().ok()?.as_valleys()?.repacked()?;
    Some(!TacticsProver::new(&bare, goal, &Stop::default()).forces(&bare, moves))
}

fn slays_by(wanted: Cause, events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Slain { cause, .. } if *cause == wanted))
}
