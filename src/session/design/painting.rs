//! Painting a board with tools: strokes, selections and symmetry. The designer and the position editor share it.

use super::paint::{self, Paint, Tool};
use super::plot::Plot;
use super::problem::Problem;
use super::region::{Clipping, Region, Transform};
use super::stroke::{Stroke, StrokeKind};
use super::symmetry::Symmetry;
use crate::rules::{Cell, Diagram, Square, SquareSet};
use crate::session::OpenDocument;
use crate::session::documents::Content;

/// A document that has a board.
pub trait Paintable: Content {
    fn diagram(&self) -> &Diagram;

    /// The board with the landmarks that can be painted on it.
    fn plot(&self) -> Plot;

    fn set_plot(&mut self, plot: Plot);

    /// The step that gives the document a newly painted board.
    fn step_to(&self, painted: Plot) -> Self::Change;

    /// What is wrong with it so far.
    fn problems(&self) -> Vec<Problem> {
        Vec::new()
    }

    /// As much of a painted board as the document can take. `before` is the board without that paint.
    fn allowed(&self, _before: &Diagram, painted: Diagram) -> Diagram {
        painted
    }

    /// Whether what is on a square can be moved.
    fn can_lift(&self, square: Square) -> bool {
        self.diagram().get(square).piece().is_some()
    }
}

/// A document whose board is being painted.
pub struct Painting<T: Paintable> {
    pub symmetry: Symmetry,
    tool: Tool,
    document: OpenDocument<T>,
    problems: Vec<Problem>,
    stroke: Option<Stroke>,
    selection: Option<Region>,
}

impl<T: Paintable> Painting<T> {
    pub fn new(document: OpenDocument<T>) -> Painting<T> {
        let symmetry = Symmetry::of(document.content().diagram());
        let problems = document.content().problems();
        Painting { tool: Tool::default(), symmetry, document, problems, stroke: None, selection: None }
    }

    pub fn document(&self) -> &OpenDocument<T> {
        &self.document
    }

    pub fn diagram(&self) -> &Diagram {
        self.document.content().diagram()
    }

    pub fn plot(&self) -> Plot {
        self.document.content().plot()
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
        let mut plot = self.plot();
        let squares = match self.tool {
            _ if !plot.diagram.contains(square) => SquareSet::EMPTY,
            Tool::Fill => paint::patch(&plot, square),
            Tool::Brush | Tool::Rectangle => SquareSet::from_iter([square]),
            Tool::Select | Tool::Move => SquareSet::EMPTY,
        };
        paint::apply(&mut plot, squares, paint, self.symmetry);
        (self.symmetry.spread(&plot.diagram, squares), plot.diagram)
    }

    /// Leaves bare ground on a square and its images, whatever the tool.
    pub fn clear(&mut self, square: Square) {
        if self.diagram().contains(square) {
            let mut cleared = self.plot();
            Region::between(square, square).clear(&mut cleared, self.symmetry);
            self.step_to(cleared);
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
                let clipping = Clipping::of(&self.plot(), region);
                StrokeKind::Carrying { clipping, from: Some(region), grip: region.offset_of(square) }
            }
            (Tool::Select, None) => StrokeKind::Selecting,
            (Tool::Move, _) if !self.document.content().can_lift(square) => return,
            (Tool::Move, _) => StrokeKind::MovingPiece,
            (tool, _) => StrokeKind::Painting(tool, paint, SquareSet::EMPTY),
        };
        self.begin(square, kind);
    }

    fn begin(&mut self, square: Square, kind: StrokeKind) {
        self.stroke = Some(Stroke { before: self.plot(), first: square, last: square, kind });
        self.drag(square);
    }

    pub fn drag(&mut self, square: Square) {
        if let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.before.diagram.contains(square)) {
            stroke.reach(square);
            let (painted, selection) = stroke.outcome(self.symmetry);
            let diagram = self.document.content().allowed(&stroke.before.diagram, painted.diagram);
            self.selection = selection;
            self.show(Plot::new(diagram, &painted.landmarks));
        }
    }

    /// Ends the stroke, which becomes one step if it changed anything.
    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| stroke.before != self.plot()) {
            let painted = self.plot();
            self.document.content_mut().set_plot(stroke.before);
            self.document.apply(self.document.content().step_to(painted));
        }
    }

    /// Ends the stroke outside the board. A piece that is dropped there is taken off.
    pub fn release_outside(&mut self) {
        match &self.stroke {
            Some(Stroke { kind: StrokeKind::MovingPiece, first, .. }) => {
                let origin = *first;
                self.cancel();
                let mut diagram = self.diagram().clone();
                for square in self.symmetry.spread(&diagram, SquareSet::from_iter([origin])).iter() {
                    if self.document.content().can_lift(square) {
                        diagram.set(square, Cell::Empty);
                    }
                }
                self.set_diagram(diagram);
            }
            Some(_) | None => self.release(),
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
            _ => self.selection.map(|region| Clipping::of(&self.plot(), region)),
        }
    }

    /// Leaves bare ground where the selection is.
    pub fn delete(&mut self) {
        if matches!(self.stroke, Some(Stroke { kind: StrokeKind::Carrying { .. }, .. })) {
            self.cancel();
        }
        if let Some(region) = self.selection {
            let mut cleared = self.plot();
            region.clear(&mut cleared, region.keeping_with_landmarks(&self.plot(), self.symmetry));
            self.step_to(cleared);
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

    pub fn undo(&mut self) {
        self.edit(OpenDocument::undo);
        self.selection = None;
    }

    pub fn redo(&mut self) {
        self.edit(OpenDocument::redo);
        self.selection = None;
    }

    pub(super) fn set_diagram(&mut self, diagram: Diagram) {
        self.step_to(Plot { diagram, ..self.plot() });
    }

    /// Makes one step of as much of a painted board as the document can take.
    fn step_to(&mut self, painted: Plot) {
        let diagram = self.document.content().allowed(self.diagram(), painted.diagram);
        let plot = Plot::new(diagram, &painted.landmarks);
        if plot != self.plot() {
            self.edit(|document| document.apply(document.content().step_to(plot)));
        }
    }

    /// Changes the document in any way, once a stroke that is under way has ended.
    pub(in crate::session) fn edit(&mut self, edit: impl FnOnce(&mut OpenDocument<T>)) {
        self.release();
        edit(&mut self.document);
        self.problems = self.document.content().problems();
    }

    /// Shows a stroke that is not a step yet.
    fn show(&mut self, plot: Plot) {
        if plot != self.plot() {
            self.document.content_mut().set_plot(plot);
            self.problems = self.document.content().problems();
        }
    }
}

/// Leaving in the middle of a stroke keeps it.
impl<T: Paintable> Drop for Painting<T> {
    fn drop(&mut self) {
        self.release();
    }
}
