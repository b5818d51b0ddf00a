//! Designing a battlefield: strokes, regions, symmetry, resizing, and what is wrong with it so far.

mod aim_problems;
mod change;
mod deploy;
mod lengths;
mod naming;
mod paint;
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

use super::OpenDocument;
use super::history::Kept;
use crate::engine::Orders;
use crate::play::{Battlefield, House, HouseRules};
use crate::rules::valleys::{Aim, AimKind};
use crate::rules::{BySide, Diagram, Side, Square, SquareSet};
pub use change::Caption;
use change::{DesignChange, DesignField, Part};
pub use deploy::{NoRoom, deployed};
pub use lengths::length_shares;
pub use naming::invented_names;
pub use paint::{Paint, Tool};
pub use problem::Problem;
pub use problems::problems;
pub use region::{Clipping, Region, Transform};
pub use resize::{Edge, Resize};
pub use search::SuggestionSearch;
use stroke::{Stroke, StrokeKind};
pub use symmetry::Symmetry;
pub use testing::{Testing, is_about};

/// A battlefield being edited.
pub struct Design {
    pub symmetry: Symmetry,
    tool: Tool,
    document: OpenDocument<Battlefield>,
    problems: Vec<Problem>,
    stroke: Option<Stroke>,
    selection: Option<Region>,
}

impl Design {
    pub fn new(document: OpenDocument<Battlefield>) -> Design {
        let (symmetry, problems) = (Symmetry::of(&document.content().diagram), problems(document.content()));
        Design { tool: Tool::default(), symmetry, document, problems, stroke: None, selection: None }
    }

    /// Open ground, with room to paint round the traditional armies.
    pub fn blank() -> Battlefield {
        Battlefield::new("", Diagram::new(9, 10))
    }

    pub fn document(&self) -> &OpenDocument<Battlefield> {
        &self.document
    }

    /// As it now looks, a stroke in progress included.
    pub fn battlefield(&self) -> &Battlefield {
        self.document.content()
    }

    pub fn diagram(&self) -> &Diagram {
        &self.battlefield().diagram
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn is_playable(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn set_tool(&mut self, tool: Tool) {
        if std::mem::replace(&mut self.tool, tool) != tool {
            self.cancel();
            self.selection = None;
        }
    }

    /// The squares that a press would paint, their images included, and the board afterwards.
    pub fn preview(&self, square: Square, paint: Paint) -> (SquareSet, Diagram) {
        let mut diagram = self.diagram().clone();
        let squares = match self.tool {
            _ if !diagram.contains(square) => SquareSet::EMPTY,
            Tool::Fill => paint::patch(&diagram, square),
            Tool::Brush | Tool::Rectangle => SquareSet::from_iter([square]),
            Tool::Select | Tool::Move => SquareSet::EMPTY,
        };
        paint::apply(&mut diagram, squares, paint, self.symmetry);
        (self.symmetry.spread(&diagram, squares), diagram)
    }

    /// Leaves bare ground on a square and its images, whatever the tool.
    pub fn clear(&mut self, square: Square) {
        if self.diagram().contains(square) {
            let mut cleared = self.diagram().clone();
            Region::between(square, square).clear(&mut cleared, self.symmetry);
            self.set_diagram(cleared);
        }
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    /// The square of the piece that is being moved.
    pub fn lifted(&self) -> Option<Square> {
        self.stroke.as_ref().filter(|stroke| matches!(stroke.kind, StrokeKind::MovingPiece)).map(|stroke| stroke.last)
    }

    pub fn press(&mut self, square: Square, paint: Paint) {
        self.release();
        let kind = match (self.tool, self.selection.filter(|region| region.squares().contains(square))) {
            _ if !self.diagram().contains(square) => return,
            (Tool::Select, Some(region)) => {
                let clipping = Clipping::of(self.diagram(), region);
                StrokeKind::Carrying { clipping, from: Some(region), grip: region.offset_of(square) }
            }
            (Tool::Select, None) => StrokeKind::Selecting,
            (Tool::Move, _) if self.diagram().get(square).piece().is_none() => return,
            (Tool::Move, _) => StrokeKind::MovingPiece,
            (tool, _) => StrokeKind::Painting(tool, paint, SquareSet::EMPTY),
        };
        self.begin(square, kind);
    }

    fn begin(&mut self, square: Square, kind: StrokeKind) {
        self.stroke = Some(Stroke { before: self.diagram().clone(), first: square, last: square, kind });
        self.drag(square);
    }

    pub fn drag(&mut self, square: Square) {
        if let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.before.contains(square)) {
            stroke.reach(square);
            let (diagram, selection) = stroke.outcome(self.symmetry);
            self.selection = selection;
            self.show(diagram);
        }
    }

    /// Ends the stroke, which becomes one step if it changed anything.
    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| stroke.before != *self.diagram()) {
            let painted = std::mem::replace(&mut self.document.content_mut().diagram, stroke.before);
            self.document.apply(DesignChange(vec![Part::Diagram(painted)]));
        }
    }

    /// Ends the stroke as if it had never begun or, with none, lets go of the selection.
    pub fn cancel(&mut self) {
        self.selection = None;
        if let Some(stroke) = self.stroke.take() {
            if let StrokeKind::Carrying { from, .. } = stroke.kind {
                self.selection = from;
            }
            self.show(stroke.before);
        }
    }

    pub fn selection(&self) -> Option<Region> {
        self.selection
    }

    pub fn copy(&self) -> Option<Clipping> {
        match &self.stroke {
            Some(Stroke { kind: StrokeKind::Carrying { clipping, .. }, .. }) => Some(clipping.clone()),
            _ => self.selection.map(|region| Clipping::of(self.diagram(), region)),
        }
    }

    /// Leaves bare ground where the selection is.
    pub fn delete(&mut self) {
        if matches!(self.stroke, Some(Stroke { kind: StrokeKind::Carrying { .. }, .. })) {
            self.cancel();
        }
        if let Some(region) = self.selection {
            let mut cleared = self.diagram().clone();
            region.clear(&mut cleared, region.keeping(self.diagram(), self.symmetry));
            self.set_diagram(cleared);
        }
    }

    /// Takes a clipping in hand, to be put down like a region that is being moved.
    pub fn paste(&mut self, clipping: Clipping) {
        self.release();
        let middle = Square::new(self.diagram().width() / 2, self.diagram().height() / 2);
        let (square, grip) = (self.selection.map_or(middle, Region::middle), clipping.middle());
        self.tool = Tool::Select;
        self.begin(square, StrokeKind::Carrying { clipping, from: None, grip });
    }

    /// Whether there is a selection, and it would still fit on the board.
    pub fn can_transform(&self, transform: Transform) -> bool {
        self.copy().is_some_and(|clipping| clipping.transformed(transform).fits(self.diagram()))
    }

    /// Flips or turns what is in hand, or else the selection where it lies.
    pub fn transform(&mut self, transform: Transform) {
        let Some((region, old)) = self.selection.zip(self.copy()).filter(|_| self.can_transform(transform)) else {
            return;
        };
        let clipping = old.transformed(transform);
        let grip = clipping.middle();
        if let Some(Stroke { kind: StrokeKind::Carrying { clipping: held, grip: old_grip, .. }, last, .. }) =
            &mut self.stroke
        {
            let last = *last;
            (*held, *old_grip) = (clipping, grip);
            return self.drag(last);
        }
        self.release();
        self.begin(region.middle(), StrokeKind::Carrying { clipping, from: Some(region), grip });
        self.release();
    }

    /// Moves an edge, and the opposite one too where the symmetry needs it and there is room.
    pub fn resize(&mut self, resize: Resize) {
        self.cancel();
        let resized = resize.keeping(self.symmetry, self.diagram()).0;
        if resized != *self.diagram() {
            let mut parts = self.posts_moved(&resized, |square| resize.shifted(square, self.diagram(), &resized));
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
            let mut parts = self.posts_moved(&diagram, Some);
            parts.extend([Part::Diagram(diagram), Part::First(first)]);
            self.apply(parts);
        }
    }

    /// The changes that carry the squares to guard over to a new board. Orders that are left with none are dropped.
    fn posts_moved(&self, board: &Diagram, moved: impl Fn(Square) -> Option<Square>) -> Vec<Part> {
        let mut parts = Vec::new();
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
            self.document.apply_typed(DesignField::Text(caption), kept, DesignChange(vec![Part::Text(caption, text)]));
        }
    }

    pub fn undo(&mut self) {
        self.edit(OpenDocument::undo);
        self.selection = None;
    }

    pub fn redo(&mut self) {
        self.edit(OpenDocument::redo);
        self.selection = None;
    }

    fn set_diagram(&mut self, diagram: Diagram) {
        if diagram != *self.diagram() {
            self.apply(vec![Part::Diagram(diagram)]);
        }
    }

    fn apply(&mut self, parts: Vec<Part>) {
        self.edit(|document| document.apply(DesignChange(parts)));
    }

    fn edit(&mut self, edit: impl FnOnce(&mut OpenDocument<Battlefield>)) {
        self.release();
        edit(&mut self.document);
        self.problems = problems(self.battlefield());
    }

    /// Shows a stroke that is not a step yet.
    fn show(&mut self, diagram: Diagram) {
        if diagram != *self.diagram() {
            self.document.content_mut().diagram = diagram;
            self.problems = problems(self.battlefield());
        }
    }
}

/// Leaving in the middle of a stroke keeps it.
impl Drop for Design {
    fn drop(&mut self) {
        self.release();
    }
}
