//! Designing a battlefield: strokes, regions, symmetry, resizing, and what is wrong with it so far.

mod aim_problems;
mod change;
mod deadline_curve;
mod deploy;
mod lengths;
mod naming;
mod paint;
mod painting;
mod plot;
mod problem;
mod problems;
mod reflection;
mod region;
mod resize;
mod search;
mod stroke;
mod symmetry;
mod testing;
mod tile;

use super::history::Kept;
use crate::engine::{Level, Orders};
use crate::play::{Battlefield, House, HouseRules, Landmarks};
use crate::rules::valleys::{Aim, AimKind};
use crate::rules::{BySide, Diagram, Side, Square, SquareSet};
pub use change::Caption;
use change::{DesignChange, DesignField, Part};
pub use deadline_curve::DeadlineCurve;
pub use deploy::{NoRoom, deployed};
pub use lengths::length_shares;
pub use naming::invented_names;
pub use paint::{Paint, Tool};
pub use painting::{Paintable, Painting};
pub use plot::Plot;
pub use problem::Problem;
pub use problems::problems;
pub use region::{Clipping, Region, Transform};
pub use resize::{Edge, Resize};
pub use search::SuggestionSearch;
pub use symmetry::Symmetry;
pub use testing::{Testing, is_about};

/// A battlefield being edited.
pub type Design = Painting<Battlefield>;

impl Paintable for Battlefield {
    fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    fn plot(&self) -> Plot {
        Plot { diagram: self.diagram.clone(), landmarks: self.landmarks.clone() }
    }

    fn set_plot(&mut self, plot: Plot) {
        self.diagram = plot.diagram;
        self.landmarks = plot.landmarks;
    }

    fn step_to(&self, painted: Plot) -> DesignChange {
        DesignChange(vec![Part::Diagram(painted.diagram), Part::Landmarks(painted.landmarks)])
    }

    fn problems(&self) -> Vec<Problem> {
        problems(self)
    }
}

impl Design {
    /// Open ground, with room to paint round the traditional armies.
    pub fn blank() -> Battlefield {
        Battlefield::new("", Diagram::new(9, 10))
    }

    /// As it now looks, a stroke in progress included.
    pub fn battlefield(&self) -> &Battlefield {
        self.document().content()
    }

    /// Moves an edge, and the opposite one too where the symmetry needs it and there is room.
    pub fn resize(&mut self, resize: Resize) {
        self.cancel();
        let resized = resize.keeping(self.symmetry, self.diagram()).0;
        if resized != *self.diagram() {
            let mut parts = self.carried_over(&resized, |square| resize.shifted(square, self.diagram(), &resized));
            parts.push(Part::Diagram(resized));
            self.apply(parts);
        }
    }

    /// Replaces all the pieces by two armies that suit the field's size.
    pub fn deploy(&mut self) -> Result<(), NoRoom> {
        deployed(self.diagram(), self.symmetry).map(|diagram| self.set_diagram(diagram))
    }

    /// Takes over another battlefield's ground, armies, aims and starter as one step, and keeps what has been typed.
    pub fn adopt(&mut self, diagram: Diagram, first: Option<Side>) {
        self.cancel();
        self.symmetry = Symmetry::of(&diagram);
        if (&diagram, first) != (self.diagram(), self.battlefield().first) {
            let mut parts = self.carried_over(&diagram, Some);
            parts.extend([Part::Diagram(diagram), Part::First(first)]);
            self.apply(parts);
        }
    }

    /// The changes that carry the landmarks and the squares to guard over to a new board.
    /// Orders that are left with no square are dropped.
    fn carried_over(&self, board: &Diagram, moved: impl Fn(Square) -> Option<Square>) -> Vec<Part> {
        let landmarks = self.battlefield().landmarks.iter();
        let landmarks: Landmarks =
            landmarks.filter_map(|(square, landmark)| Some((moved(square)?, landmark))).collect();
        let mut parts = vec![Part::Landmarks(landmarks.standing_on(board))];
        for side in Side::ALL {
            if let Some(Orders::Guard(posts)) = self.battlefield().orders[side] {
                let posts: SquareSet = posts.iter().filter_map(&moved).filter(|&post| board.contains(post)).collect();
                parts.push(Part::Orders(side, (!posts.is_empty()).then_some(Orders::Guard(posts))));
            }
        }
        parts
    }

    /// Sets the aims that have no squares as `edited` has them. Slaying the leader follows the symmetry.
    pub fn set_aims(&mut self, mut edited: Diagram) {
        let has = |diagram: &Diagram, side, kind| diagram.aims(side).get(kind).is_some();
        let is_toggled = |side, kind| has(&edited, side, kind) != has(self.diagram(), side, kind);
        let toggled = Side::ALL.into_iter().find(|&side| is_toggled(side, AimKind::Leader));
        let is_new_deadline = Side::ALL.into_iter().any(|side| is_toggled(side, AimKind::Outlast));
        if let Some(side) = toggled.filter(|_| self.symmetry.pairs_sides()) {
            let theirs = edited.aims(!side).without(AimKind::Leader);
            edited.set_aims(!side, if has(&edited, side, AimKind::Leader) { theirs.with(Aim::Leader) } else { theirs });
        }
        if toggled.is_some() || is_new_deadline {
            self.set_diagram(edited);
        } else if edited != *self.diagram() {
            let change = DesignChange(vec![Part::Diagram(edited)]);
            self.edit(|document| document.apply_typed(DesignField::Deadline, Kept::AllOfTheOld, change));
        }
    }

    pub fn set_first(&mut self, first: Option<Side>) {
        if first != self.battlefield().first {
            self.apply(vec![Part::First(first)]);
        }
    }

    /// Sets who the battlefield is meant to be played as, and against.
    pub fn set_players(&mut self, side: Option<Side>, level: Option<Level>) {
        if (side, level) != (self.battlefield().side, self.battlefield().level) {
            self.apply(vec![Part::Players(side, level)]);
        }
    }

    /// Gives the defender another deadline, in single turns.
    pub fn set_deadline(&mut self, defender: Side, turns: u32) {
        let mut diagram = self.diagram().clone();
        diagram.set_aims(defender, diagram.aims(defender).with(Aim::Outlast(turns)));
        self.set_diagram(diagram);
    }

    pub fn set_orders(&mut self, side: Side, orders: Option<Orders>) {
        if orders != self.battlefield().orders[side] {
            self.apply(vec![Part::Orders(side, orders)]);
        }
    }

    pub fn set_houses(&mut self, houses: Option<BySide<House>>) {
        if houses != self.battlefield().houses {
            self.apply(vec![Part::Houses(houses)]);
        }
    }

    /// Customs can be tested only with Houses. So a design that has none is given the traditional ones.
    pub fn set_rules(&mut self, rules: HouseRules) {
        if rules == self.battlefield().rules {
            return;
        }
        let mut parts = vec![Part::Rules(rules)];
        if rules == HouseRules::Customs {
            parts.push(Part::Houses(Some(super::new_game::houses_for_customs(self.battlefield()))));
        }
        self.apply(parts);
    }

    pub fn write(&mut self, caption: Caption, text: String) {
        self.release();
        let old = caption.of(self.battlefield());
        if old != text {
            let kept = Kept::between(old, &text);
            let change = DesignChange(vec![Part::Text(caption, text)]);
            self.edit(|document| document.apply_typed(DesignField::Text(caption), kept, change));
        }
    }

    fn apply(&mut self, parts: Vec<Part>) {
        self.edit(|document| document.apply(DesignChange(parts)));
    }
}
