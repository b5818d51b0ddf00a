//! Chooses the one idea that best explains a mistake, a good turn or a hint.

use std::cmp::Ordering;
use std::mem::discriminant;

use super::idea::{FoundIdea, Idea, Reason, Relevance};
use super::manoeuvres::{drawbacks, pressing_ideas, quiet_ideas};
use super::playout::Playout;
use super::tactics::tactic;
use super::wins::{parry, win};
use super::{slides, trap};
use crate::engine::kings_cross::purpose;
use crate::engine::review::judgement::{ReviewedTurn, TurnJudgement};
use crate::engine::{Line, Value};
use crate::rules::Position;

/// A turn that costs more than this is not praised, though it is no mistake.
const PRAISEWORTHY_COST: f32 = 0.02;

impl ReviewedTurn {
    /// Why the turn was a mistake. `position` is the one before it. `None` if it was none.
    pub fn reason(&self, position: &Position) -> Option<Reason> {
        if !self.judgement.is_fault() {
            return None;
        }
        let (played, best) = (Playout::of(position, &self.played)?, Playout::of(position, &self.best)?);
        if position.game().is_cooperative() {
            return trap::fault(&played, &best);
        }
        let proven = self.proven_fault(&played, &best);
        // In Valleys a piece that is lost soon says more than a win that is far off.
        if position.as_valleys().is_none() || proven.as_ref().is_some_and(|reason| reason.idea.is_forcing()) {
            return proven;
        }
        let material = material_fault(&played, &best);
        material.or(proven).or_else(|| self.seen_fault(&played, &best)).or_else(|| quiet_fault(&played, &best))
    }

    /// What was good about the turn, if it was the best and won or saved something. `position` is the one before it.
    pub fn praise(&self, position: &Position) -> Option<Reason> {
        if self.judgement != TurnJudgement::Fine || self.cost > PRAISEWORTHY_COST {
            return None;
        }
        let line = Playout::of(position, &self.played)?;
        let is_lost = self.played.value.winner(line.side) == Some(!line.side);
        let found = match position {
            Position::KingsCross(_) => trap::closing(&line),
            _ if is_lost => None,
            _ => forcing_idea(&line, self.played.value),
        };
        Some(line.reason(found.filter(|found| found.idea.is_forcing())?, Relevance::Used))
    }

    /// The win that was allowed or the one that was missed, whichever comes sooner.
    fn proven_fault(&self, played: &Playout, best: &Playout) -> Option<Reason> {
        let length = |value| if let Value::Win(turns) | Value::Loss(turns) = value { turns } else { u16::MAX };
        let has_won = self.best.value.proven() == Some(Ordering::Greater);
        let has_lost = self.played.value.proven() == Some(Ordering::Less);
        if has_lost && !(has_won && length(self.best.value) < length(self.played.value)) {
            Some(played.reason(win(played, self.played.value)?, Relevance::Allowed))
        } else if has_won {
            Some(best.reason(win(best, self.best.value)?, Relevance::Missed))
        } else {
            None
        }
    }

    fn seen_fault(&self, played: &Playout, best: &Playout) -> Option<Reason> {
        let in_sight = |line: &Playout| FoundIdea::new(Idea::WinInSight, line.turns.len(), []);
        if self.played.value.winner(played.side) == Some(!played.side) {
            Some(played.reason(in_sight(played), Relevance::Allowed))
        } else if self.best.value.winner(best.side) == Some(best.side) {
            Some(best.reason(in_sight(best), Relevance::Missed))
        } else {
            None
        }
    }
}

impl Reason {
    /// What a line that the engine recommends is for. `None` if the dice are to roll.
    pub fn of_advice(position: &Position, advice: &Line) -> Option<Reason> {
        let line = Playout::of(position, advice)?;
        let is_lost = advice.value.proven() == Some(Ordering::Less);
        let found = match position {
            Position::KingsCross(cross) => {
                trap::about_defenders(&line, Idea::Cooperates(purpose(cross, &advice.turn)?))
            }
            _ if is_lost => Some(parry(&line).unwrap_or(FoundIdea::new(Idea::HoldsOut, 1, []))),
            Position::KingsValley(_) => win(&line, advice.value).or_else(|| slides::idea(&line)),
            Position::Valleys(_) => forcing_idea(&line, advice.value)
                .or_else(|| pressing_ideas(&line).into_iter().next())
                .or_else(|| gain(&line))
                .or_else(|| quiet_ideas(&line).into_iter().next()),
        };
        Some(line.reason(found?, Relevance::Used))
    }
}

/// The idea of a line that is not lost, if it wins the game, saves it, or wins pieces with this turn or the next.
fn forcing_idea(line: &Playout, value: Value) -> Option<FoundIdea> {
    let is_soon = line.deaths.first().is_some_and(|death| death.turn <= 2);
    win(line, value).or_else(|| parry(line)).or_else(|| gain(line).filter(|_| is_soon))
}

fn gain(line: &Playout) -> Option<FoundIdea> {
    if line.gain() > 0 { tactic(line, line.side) } else { None }
}

/// The played line comes out behind in pieces, or the better one ahead, and further than the other does.
fn material_fault(played: &Playout, best: &Playout) -> Option<Reason> {
    if played.gain() < best.gain().min(0) {
        return Some(played.reason(tactic(played, !played.side)?, Relevance::Allowed));
    }
    if let Some(found) = needless_loss(played, best) {
        return Some(played.reason(found, Relevance::Allowed));
    }
    if best.gain() <= played.gain().max(0) {
        return None;
    }
    // A piece that the played turn slays too was not missed.
    let slain: Vec<_> = played.deaths_in(0).iter().map(|death| death.victim).collect();
    let found = tactic(best, best.side)?;
    let is_shared = best.deaths.iter().any(|death| slain.contains(&death.victim));
    if !is_shared {
        return Some(best.reason(found, Relevance::Missed));
    }
    let counts = |line: &Playout| (line.losses(!line.side).len(), line.losses(line.side).len());
    let (won, lost) = counts(best);
    let is_larger = won > lost && won > counts(played).0.max(slain.len());
    let pieces = best.deaths.iter().map(|death| death.victim).filter(|victim| !slain.contains(victim));
    is_larger
        .then(|| best.reason(FoundIdea::new(Idea::Fight { slain: won, lost }, found.turns, pieces), Relevance::Missed))
}

/// The answer to the played turn slays a piece, though that turn slew none and the better one loses none.
/// Whatever is won back later, that is what a person sees happen.
fn needless_loss(played: &Playout, best: &Playout) -> Option<FoundIdea> {
    if played.turns.len() < 2 || !played.deaths_in(0).is_empty() || !best.losses(best.side).is_empty() {
        return None;
    }
    let death = played.deaths_in(1).into_iter().next()?;
    Some(FoundIdea::new(Idea::Slays(death.kind), 2, death.pieces()))
}

/// Neither line wins a piece, so the reason is something that one turn does and the other does not.
fn quiet_fault(played: &Playout, best: &Playout) -> Option<Reason> {
    let alike = |one: &FoundIdea, other: &FoundIdea| discriminant(&one.idea) == discriminant(&other.idea);
    let only_in = |line: &Playout, other: &Playout, ideas: fn(&Playout) -> Vec<FoundIdea>| {
        let others = ideas(other);
        ideas(line).into_iter().find(|found| !others.iter().any(|other| alike(found, other)))
    };
    if let Some(found) = only_in(best, played, pressing_ideas) {
        return Some(best.reason(found, Relevance::Missed));
    }
    if let Some(found) = only_in(played, best, drawbacks) {
        return Some(played.reason(found, Relevance::Allowed));
    }
    // At the least, the better turn does the same with another piece or to another square.
    let found = only_in(best, played, quiet_ideas).or_else(|| quiet_ideas(best).into_iter().next())?;
    Some(best.reason(found, Relevance::Missed))
}
