//! Designing a battlefield: strokes, symmetry, resizing, undo, and what is wrong with it so far.

mod deploy;
mod paint;
mod problems;
mod resize;
mod surprise;

pub use deploy::{NoRoom, deployed};
pub use paint::{Paint, Symmetry, Tool};
pub use problems::{Problem, problems};
pub use resize::{Edge, Resize};
pub use surprise::surprise;

use crate::files::Battlefield;
use crate::rules::{Cell, Diagram, Square, SquareSet};

/// One of a battlefield's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caption {
    Name,
    Author,
    Description,
}

impl Caption {
    pub fn of(self, battlefield: &Battlefield) -> &str {
        match self {
            Caption::Name => &battlefield.name,
            Caption::Author => &battlefield.author,
            Caption::Description => &battlefield.description,
        }
    }
}

/// A press that has not been let go.
#[derive(Clone, Debug)]
struct Stroke {
    before: Battlefield,
    tool: Tool,
    paint: Paint,
    first: Square,
    last: Square,
    squares: SquareSet,
}

/// A battlefield being edited.
#[derive(Clone, Debug)]
pub struct Design {
    pub tool: Tool,
    pub symmetry: Symmetry,
    battlefield: Battlefield,
    problems: Vec<Problem>,
    past: Vec<Battlefield>,
    future: Vec<Battlefield>,
    stroke: Option<Stroke>,
    /// What was last typed in, since a run of typing is one step.
    typing: Option<Caption>,
}

impl Design {
    pub fn new(battlefield: Battlefield) -> Design {
        Design {
            tool: Tool::default(),
            symmetry: Symmetry::of(&battlefield.diagram),
            problems: problems(&battlefield),
            battlefield,
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
            typing: None,
        }
    }

    /// Open ground, with room to paint round the traditional armies.
    pub fn blank() -> Battlefield {
        Battlefield::new("", Diagram::new(9, 10))
    }

    /// As it now looks, a stroke in progress included.
    pub fn battlefield(&self) -> &Battlefield {
        &self.battlefield
    }

    pub fn diagram(&self) -> &Diagram {
        &self.battlefield.diagram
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
            self.edit(|battlefield| both.into_iter().for_each(|square| battlefield.diagram.set(square, Cell::Empty)));
        }
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn press(&mut self, square: Square, paint: Paint) {
        self.release();
        if self.diagram().contains(square) {
            let (before, tool) = (self.battlefield.clone(), self.tool);
            self.stroke = Some(Stroke { before, tool, paint, first: square, last: square, squares: SquareSet::EMPTY });
            self.drag(square);
        }
    }

    pub fn drag(&mut self, square: Square) {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.before.diagram.contains(square)) else { return };
        match stroke.tool {
            Tool::Brush => stroke.squares.extend(paint::line(stroke.last, square)),
            Tool::Rectangle => stroke.squares = paint::rectangle(stroke.first, square),
            Tool::Fill => stroke.squares = paint::patch(&stroke.before.diagram, stroke.first),
        }
        stroke.last = square;
        let mut painted = stroke.before.clone();
        paint::apply(&mut painted.diagram, stroke.squares, stroke.paint, self.symmetry);
        self.show(painted);
    }

    /// Ends the stroke, which becomes one step if it changed anything.
    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    /// Ends the stroke as if it had never begun.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.show(stroke.before);
        }
    }

    /// Changes anything at all, as one step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Battlefield)) {
        self.release();
        let mut changed = self.battlefield.clone();
        change(&mut changed);
        let before = self.show(changed);
        self.remember(before);
    }

    pub fn resize(&mut self, resize: Resize) {
        self.edit(|battlefield| battlefield.diagram = resize.applied(&battlefield.diagram));
    }

    /// Replaces all the pieces by the traditional armies.
    pub fn deploy(&mut self) -> Result<(), NoRoom> {
        let diagram = deployed(self.diagram(), self.symmetry)?;
        self.edit(|battlefield| battlefield.diagram = diagram);
        Ok(())
    }

    /// Replaces the ground and the armies, and keeps what has been typed.
    pub fn surprise(&mut self, seed: u64) {
        let Battlefield { name, diagram, .. } = surprise(seed);
        self.symmetry = Symmetry::of(&diagram);
        self.edit(|battlefield| {
            battlefield.diagram = diagram;
            if battlefield.name.is_empty() {
                battlefield.name = name;
            }
        });
    }

    pub fn write(&mut self, caption: Caption, text: String) {
        self.release();
        if caption.of(&self.battlefield) == text {
            return;
        }
        let goes_on = self.typing == Some(caption);
        self.edit(|battlefield| match caption {
            Caption::Name => battlefield.name = text,
            Caption::Author => battlefield.author = text,
            Caption::Description => battlefield.description = text,
        });
        if goes_on {
            self.past.pop();
        }
        self.typing = Some(caption);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.release();
        self.typing = None;
        if let Some(earlier) = self.past.pop() {
            let undone = self.show(earlier);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(later) = self.future.pop() {
            let earlier = self.show(later);
            self.past.push(earlier);
        }
    }

    /// Returns what was shown before.
    fn show(&mut self, battlefield: Battlefield) -> Battlefield {
        if battlefield.diagram != self.battlefield.diagram {
            self.problems = problems(&battlefield);
        }
        std::mem::replace(&mut self.battlefield, battlefield)
    }

    fn remember(&mut self, before: Battlefield) {
        if before != self.battlefield {
            self.past.push(before);
            self.future.clear();
            self.typing = None;
        }
    }
}
