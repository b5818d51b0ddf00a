//! What could go wrong on the next turn, in any of the games.
//!
//! Every answer comes from the legal turns alone, so it is exact and looks no further than one turn.
//! In King's Cross that turn is the King's, with all of its rolls.

use super::kings_cross::forecast::{next_roll_reach, pawn_risks};
use super::{Danger, Event, Game, Outcome, Position, Side, Square, SquareSet, Turn};

/// What is wrong with a turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Peril {
    /// The other side could win.
    Defeat(Defeat),
    /// The ways in which a piece that has moved could be slain.
    Slaying(Vec<Danger>),
    /// The King could eat the pawn that has moved.
    Eating(PawnRisk),
}

/// How the other side wins by the end of its next turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defeat {
    /// How the game ends.
    pub outcome: Outcome,
    /// What happens in that turn. It is empty if the other side has only to wait.
    pub events: Vec<Event>,
}

/// A pawn that the King could eat in its next turn, if nothing else moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PawnRisk {
    /// Where it stands.
    pub pawn: Square,
    /// From 0 to 1, over all of the rolls.
    pub chance: f32,
    /// Whether the very next roll could do it.
    pub is_in_reach: bool,
}

/// What one piece could do on its side's next turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Powers {
    /// Where it can move.
    pub steps: SquareSet,
    /// Where it can shoot, if it is an archer.
    pub range: SquareSet,
    /// The slayings in which it would take part.
    pub dangers: Vec<Danger>,
}

#[doc(hidden)]
impl Position {
    /// Every way in which the enemy could slay a piece of `side` next turn, if the pieces stayed as they stand.
    pub fn dangers(&self, side: Side) -> Vec<Danger> {
        match self {
            Position::Valleys(position) if self.outcome().is_none() => position.dangers(side),
            _ => Vec::new(),
        }
    }

    /// The pawns that the King of King's Cross could eat in its next turn.
    pub fn pawns_at_risk(&self) -> Vec<PawnRisk> {
        let Some(position) = self.as_kings_cross().filter(|_| self.outcome().is_none()) else { return Vec::new() };
        let reach = next_roll_reach(position);
        let risks = pawn_risks(position).into_iter().filter(|&(_, chance)| chance > 0.0);
        risks.map(|(pawn, chance)| PawnRisk { pawn, chance, is_in_reach: reach.contains(pawn) }).collect()
    }

    /// The squares to which the next roll could take the King of King's Cross.
    pub fn kings_reach(&self) -> SquareSet {
        self.as_kings_cross().filter(|_| self.outcome().is_none()).map_or(SquareSet::EMPTY, next_roll_reach)
    }

    /// How `side` loses by the end of its enemy's next turn, if its own pieces stay as they stand.
    pub fn defeat_of(&self, side: Side) -> Option<Defeat> {
        if self.outcome().is_some() {
            return None;
        }
        match self {
            Position::KingsValley(position) => {
                let mut defeat = win_by(&position.as_if_to_move(!side), !side)?;
                // A King that is boxed in already is lost to any move that leaves it so.
                if position.is_boxed_in(side) && matches!(defeat.outcome, Outcome::KingBoxedIn { .. }) {
                    defeat.events.clear();
                }
                Some(defeat)
            }
            Position::Valleys(position) if position.to_move() == side => win_by(&position.skipped(), !side),
            Position::Valleys(position) => win_by(position, !side),
            Position::KingsCross(_) => None,
        }
    }

    /// How the enemy of the side to move wins next turn, unless this turn answers it.
    pub fn threat(&self) -> Option<Outcome> {
        Some(self.defeat_of(self.mover().side()?)?.outcome)
    }

    /// The worst that could follow a legal turn at once: to the game, or else to the pieces that the turn moves.
    pub fn peril_after(&self, turn: &Turn) -> Option<Peril> {
        let side = self.mover().side()?;
        let after = self.play(turn).ok()?;
        if let Some(outcome) = after.outcome() {
            let is_lost = outcome.verdict().winner() == Some(!side);
            return is_lost.then(|| Peril::Defeat(Defeat { outcome, events: Vec::new() }));
        }
        if let Some(defeat) = after.defeat_of(side) {
            return Some(Peril::Defeat(defeat));
        }
        let moved: SquareSet = turn.legs().iter().map(|leg| leg.to).collect();
        let mut dangers = after.dangers(side);
        dangers.retain(|danger| moved.contains(danger.victim));
        if !dangers.is_empty() {
            return Some(Peril::Slaying(dangers));
        }
        after.pawns_at_risk().into_iter().find(|risk| moved.contains(risk.pawn)).map(Peril::Eating)
    }

    /// What the piece on `square` could do next turn. The pieces of King's Cross have no enemy turn to look at.
    pub fn powers_of(&self, square: Square) -> Option<Powers> {
        let piece = self.diagram().get(square).piece()?;
        match self {
            Position::KingsValley(position) => {
                let slides = Position::from(position.as_if_to_move(piece.side)).turns();
                let legs = slides.iter().filter_map(|slide| slide.legs().first().copied());
                let steps = legs.filter(|leg| leg.from == square).map(|leg| leg.to).collect();
                Some(Powers { steps, ..Powers::default() })
            }
            Position::Valleys(position) => {
                let mut dangers = self.dangers(!piece.side);
                dangers.retain(|danger| danger.by.contains(square));
                let steps = position.steps_from(square, piece.side);
                Some(Powers { steps, range: self.range_of(square), dangers })
            }
            Position::KingsCross(_) => None,
        }
    }
}

/// How `winner`, who is to move, has won already or wins with one turn.
fn win_by<G: Game>(position: &G, winner: Side) -> Option<Defeat> {
    let won = |position: &G| position.outcome().filter(|outcome| outcome.verdict().winner() == Some(winner));
    if let Some(outcome) = won(position) {
        return Some(Defeat { outcome, events: Vec::new() });
    }
    let mut defeat = None;
    position.for_each_move(|chosen| {
        if defeat.is_none()
            && let Some(outcome) = won(&position.play(chosen))
        {
            let is_waiting = matches!(outcome, Outcome::Outlasted { .. });
            defeat = Some(Defeat { outcome, events: if is_waiting { Vec::new() } else { position.events(chosen) } });
        }
    });
    defeat
}
