//! The board being painted, and the buttons that move its edges.

use egui::{Pos2, Rect, Ui, UiBuilder, Vec2};

use crate::rules::{Cell, Square, SquareSet};
use crate::session::design::{Design, Edge, Paint, Resize, Tool};
use crate::ui::board::{BoardWidget, Gesture, Mark, Orientation, Tone};
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::ActionButton;
use crate::ui::views::battlefields;
use crate::words;

const BUTTON: f32 = 26.0;

pub struct Canvas {
    pub board: BoardWidget,
    /// What the button under the pointer, or with the focus, would cut.
    doomed: SquareSet,
    /// Where the buttons under the pointer are: they stay there while the board changes size.
    pinned: Option<(Edge, Pos2)>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { board: BoardWidget::new(Orientation::UPRIGHT), doomed: SquareSet::EMPTY, pinned: None }
    }
}

impl Canvas {
    /// `pointed` are squares to pick out.
    pub fn show(&mut self, ui: &mut Ui, design: &mut Design, paint: Paint, pointed: SquareSet) {
        let mut scene = battlefields::scene(design.battlefield());
        // Errors go last, to lie on top.
        for problem in design.problems().iter().rev() {
            let tone = if problem.is_error() { Tone::Bad } else { Tone::Neutral };
            scene.marks.extend(problem.squares().iter().map(|square| Mark::Fault(square, tone)));
        }
        scene.marks.extend(design.selection().map(|region| Mark::Selected(region.squares())));
        scene.marks.extend(design.lifted().map(Mark::Picked));
        scene.marks.extend(pointed.iter().map(Mark::Picked));
        scene.marks.extend(self.doomed.iter().filter(|&square| design.diagram().contains(square)).map(Mark::Struck));
        if let Some(square) = self.board.hovered().filter(|_| !design.is_stroking() && self.pinned.is_none()) {
            scene.marks.extend(preview(design, square, paint));
        }

        let room = ui.available_rect_before_wrap().shrink2(Vec2::new(space::S, 0.0));
        match self.board.show(ui, room.shrink(BUTTON + space::S), &scene) {
            // What is already in hand is put down by the same drag.
            Some(Gesture::Grab(square)) if design.is_stroking() => design.drag(square),
            Some(Gesture::Grab(square)) => design.press(square, paint),
            Some(Gesture::Over(square)) => design.drag(square),
            Some(Gesture::Drop(square)) => finish(design, square),
            // Whatever a drag does, two clicks do too, which the keyboard needs.
            Some(Gesture::Click(square)) if design.is_stroking() => finish(design, Some(square)),
            Some(Gesture::Click(square)) => {
                design.press(square, paint);
                if matches!(design.tool(), Tool::Brush | Tool::Fill) {
                    design.release();
                }
            }
            Some(Gesture::RightClick(_)) if design.is_stroking() => design.cancel(),
            Some(Gesture::RightClick(square)) => design.clear(square),
            None if let Some(square) = self.board.hovered() => design.drag(square),
            Some(Gesture::RightDrag(..)) | None => {}
        }
        let doomed = self.show_edges(ui, design);
        if std::mem::replace(&mut self.doomed, doomed) != doomed || *design.diagram() != scene.diagram {
            ui.ctx().request_repaint();
        }
    }

    /// Returns the squares that one of the buttons is about to cut.
    fn show_edges(&mut self, ui: &mut Ui, design: &mut Design) -> SquareSet {
        let Some(geometry) = self.board.geometry() else { return SquareSet::EMPTY };
        let (mut doomed, pinned) = (SquareSet::EMPTY, self.pinned.take());
        for (edge, outward) in
            Edge::ALL.into_iter().zip([geometry.north, -geometry.north, -geometry.east, geometry.east])
        {
            let outward = outward.normalized();
            let beside = geometry.frame.center()
                + outward * (geometry.frame.size() / 2.0 + Vec2::splat(BUTTON / 2.0 + space::S));
            let middle = pinned.filter(|pinned| pinned.0 == edge).map_or(beside, |pinned| pinned.1);
            let along = outward.yx().abs() * (BUTTON + space::XS) / 2.0;
            if ui.rect_contains_pointer(Rect::from_center_size(middle, Vec2::splat(BUTTON) + 2.0 * along)) {
                self.pinned = Some((edge, middle));
            } else if middle != beside {
                ui.ctx().request_repaint();
            }
            for (by, sign, place) in [(-1, "−", middle - along), (1, "+", middle + along)] {
                let resize = Resize { edge, by };
                let name = words::design::resize(resize);
                let mut ui = ui.new_child(
                    UiBuilder::new()
                        .id_salt((edge as u8, by))
                        .max_rect(Rect::from_center_size(place, Vec2::splat(BUTTON))),
                );
                let action = ActionButton::new(sign).named(&name).width(BUTTON).height(BUTTON);
                let button =
                    ui.add_enabled(resize.within_limits(design.diagram()) == resize, action).on_hover_text(&name);
                if button.clicked() {
                    design.resize(resize);
                }
                if button.hovered() || button.has_focus() {
                    doomed.extend(resize.keeping(design.symmetry, design.diagram()).1.iter());
                }
            }
        }
        doomed
    }
}

fn finish(design: &mut Design, last: Option<Square>) {
    if let Some(square) = last {
        design.drag(square);
    }
    design.release();
}

/// Where a press would land, and the pieces that it would leave.
fn preview(design: &Design, square: Square, paint: Paint) -> Vec<Mark> {
    let (squares, painted) = design.preview(square, paint);
    let mark = |square| match painted.get(square) {
        Cell::Piece(piece) if design.diagram().get(square).piece().is_none() => Mark::Ghost(square, piece),
        _ => Mark::Picked(square),
    };
    squares.iter().map(mark).collect()
}
