//! A press that has not been let go, and the board as it would leave it.

use super::plot::Plot;
use super::reflection::Reflection;
use super::region::{Clipping, Region};
use super::{Paint, Symmetry, Tool, paint};
use crate::rules::{Cell, Diagram, Square, SquareSet};

pub(super) struct Stroke {
    pub before: Plot,
    pub first: Square,
    pub last: Square,
    pub kind: StrokeKind,
}

#[expect(clippy::large_enum_variant, reason = "there is one stroke at a time")]
pub(super) enum StrokeKind {
    /// With the squares that the brush has passed over.
    Painting(Tool, Paint, SquareSet),
    Selecting,
    /// `from` is the region that it leaves, unless it is being pasted; `grip` is the part that is held.
    Carrying {
        clipping: Clipping,
        from: Option<Region>,
        grip: (i8, i8),
    },
    MovingPiece,
}

impl Stroke {
    pub fn reach(&mut self, square: Square) {
        if let StrokeKind::Painting(_, _, passed) = &mut self.kind {
            passed.extend(paint::line(self.last, square));
        }
        self.last = square;
    }

    /// The board if it ended now, and what would then be selected.
    pub fn outcome(&self, symmetry: Symmetry) -> (Plot, Option<Region>) {
        let (mut plot, spanned) = (self.before.clone(), Region::between(self.first, self.last));
        let selected = match &self.kind {
            &StrokeKind::Painting(tool, paint, passed) => {
                let squares = match tool {
                    Tool::Rectangle => spanned.squares(),
                    Tool::Fill => paint::patch(&plot, self.first),
                    Tool::Brush | Tool::Select | Tool::Move => passed,
                };
                paint::apply(&mut plot, squares, paint, symmetry);
                None
            }
            StrokeKind::Selecting => Some(spanned),
            StrokeKind::Carrying { clipping, from, grip } => {
                let symmetry = from.map_or(symmetry, |from| from.keeping_with_landmarks(&plot, symmetry));
                if let Some(from) = from {
                    from.clear(&mut plot, symmetry);
                }
                Some(clipping.put(&mut plot, self.last, *grip, symmetry))
            }
            StrokeKind::MovingPiece => {
                let symmetry = Region::between(self.first, self.first).keeping(&plot.diagram, symmetry);
                self.move_piece(&mut plot.diagram, symmetry);
                None
            }
        };
        (plot, selected)
    }

    /// It changes places with any piece that it lands on, and leaves the land behind.
    fn move_piece(&self, diagram: &mut Diagram, symmetry: Symmetry) {
        let ends = symmetry.spread(diagram, [self.first, self.last].into_iter().collect());
        let is_apart = ends.len() == 2 * (1 + symmetry.reflections().len());
        for reflection in symmetry.reflections().iter().filter(|_| is_apart).chain([&Reflection::NONE]) {
            let [from, to] = [self.first, self.last].map(|square| reflection.square(diagram, square));
            let (moving, displaced) = (diagram.get(from), diagram.get(to));
            if displaced != Cell::Blocked {
                diagram.set(from, displaced);
                diagram.set(to, moving);
            }
        }
    }
}
