//! Designing a battlefield: strokes, symmetry, resizing, undo, and what is wrong with it so far.

mod change;
mod deploy;
mod paint;
mod problems;
mod resize;
mod surprise;

use super::OpenDocument;
use super::history::Kept;
use crate::files::Battlefield;
use crate::rules::{Diagram, Square, SquareSet};
pub use change::Caption;
use change::DesignChange;
pub use deploy::{NoRoom, deployed};
pub use paint::{Paint, Symmetry, Tool};
pub use problems::{Problem, problems};
pub use resize::{Edge, Resize};
pub use surprise::surprise;

/// A press that has not been let go.
#[derive(Clone, Debug)]
struct Stroke {
    before: Diagram,
    tool: Tool,
    paint: Paint,
    first: Square,
    last: Square,
    squares: SquareSet,
}

/// A battlefield being edited.
pub struct Design {
    pub tool: Tool,
    pub symmetry: Symmetry,
    document: OpenDocument<Battlefield>,
    problems: Vec<Problem>,
    stroke: Option<Stroke>,
}

impl Design {
    pub fn new(document: OpenDocument<Battlefield>) -> Design {
        let (symmetry, problems) = (Symmetry::of(&document.content().diagram), problems(document.content()));
        Design { tool: Tool::default(), symmetry, document, problems, stroke: None }
    }

    pub fn document(&self) -> &OpenDocument<Battlefield> {
        &self.document
    }

    /// Open ground, with room to paint round the traditional armies.
    pub fn blank() -> Battlefield {
        Battlefield::new("", Diagram::new(9, 10))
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

    /// The squares that a press would paint, their images included, and the board afterwards.
    pub fn aim(&self, square: Square, paint: Paint) -> (SquareSet, Diagram) {
        let mut diagram = self.diagram().clone();
        let squares = match self.tool {
            _ if !diagram.contains(square) => SquareSet::EMPTY,
            Tool::Fill => paint::patch(&diagram, square),
            Tool::Brush | Tool::Rectangle => SquareSet::from_iter([square]),
        };
        paint::apply(&mut diagram, squares, paint, self.symmetry);
        (squares.iter().flat_map(|square| [square, self.symmetry.image(&diagram, square)]).collect(), diagram)
    }

    /// Leaves bare ground on a square and its image, whatever the tool.
    pub fn clear(&mut self, square: Square) {
        if self.diagram().contains(square) {
            let both = [square, self.symmetry.image(self.diagram(), square)];
            let mut cleared = self.diagram().clone();
            for square in both {
                Paint::Erase.put(&mut cleared, square);
                Paint::Ground.put(&mut cleared, square);
            }
            self.set_diagram(cleared);
        }
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn press(&mut self, square: Square, paint: Paint) {
        self.release();
        if self.diagram().contains(square) {
            let (before, tool) = (self.diagram().clone(), self.tool);
            self.stroke = Some(Stroke { before, tool, paint, first: square, last: square, squares: SquareSet::EMPTY });
            self.drag(square);
        }
    }

    pub fn drag(&mut self, square: Square) {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.before.contains(square)) else { return };
        match stroke.tool {
            Tool::Brush => stroke.squares.extend(paint::line(stroke.last, square)),
            Tool::Rectangle => stroke.squares = paint::rectangle(stroke.first, square),
            Tool::Fill => stroke.squares = paint::patch(&stroke.before, stroke.first),
        }
        stroke.last = square;
        let mut painted = stroke.before.clone();
        paint::apply(&mut painted, stroke.squares, stroke.paint, self.symmetry);
        self.show(painted);
    }

    /// Ends the stroke, which becomes one step if it changed anything.
    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| stroke.before != *self.diagram()) {
            let painted = std::mem::replace(&mut self.document.content_mut().diagram, stroke.before);
            self.document.apply(DesignChange { diagram: Some(painted), text: None });
        }
    }

    /// Ends the stroke as if it had never begun.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.show(stroke.before);
        }
    }

    fn set_diagram(&mut self, diagram: Diagram) {
        if diagram != *self.diagram() {
            self.edit(|document| document.apply(DesignChange { diagram: Some(diagram), text: None }));
        }
    }

    pub fn resize(&mut self, resize: Resize) {
        self.set_diagram(resize.applied(self.diagram()));
    }

    /// Replaces all the pieces by the traditional armies.
    pub fn deploy(&mut self) -> Result<(), NoRoom> {
        deployed(self.diagram(), self.symmetry).map(|diagram| self.set_diagram(diagram))
    }

    /// Replaces the ground and the armies, and keeps what has been typed.
    pub fn surprise(&mut self, seed: u64) {
        let Battlefield { name, diagram, .. } = surprise(seed);
        self.symmetry = Symmetry::of(&diagram);
        let text = self.battlefield().name.is_empty().then_some((Caption::Name, name));
        if diagram != *self.diagram() {
            self.edit(|document| document.apply(DesignChange { diagram: Some(diagram), text }));
        }
    }

    pub fn write(&mut self, caption: Caption, text: String) {
        self.release();
        let old = caption.of(self.battlefield());
        if old != text {
            let kept = Kept::between(old, &text);
            self.document.apply_typed(caption, kept, DesignChange { diagram: None, text: Some((caption, text)) });
        }
    }

    pub fn undo(&mut self) {
        self.edit(OpenDocument::undo);
    }

    pub fn redo(&mut self) {
        self.edit(OpenDocument::redo);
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
