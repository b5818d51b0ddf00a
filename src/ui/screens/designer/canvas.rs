//! The board being painted, and the buttons that move its edges.

use egui::{Pos2, Rect, Ui, UiBuilder, Vec2};

use crate::rules::SquareSet;
use crate::session::design::{Design, Edge, Paint, Resize};
use crate::ui::board::{BoardWidget, Mark, Orientation, Tone};
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::ActionButton;
use crate::ui::views::{battlefields, canvas};
use crate::words;

const BUTTON: f32 = 26.0;

pub struct Canvas {
    pub board: BoardWidget,
    /// What the button under the pointer, or with the focus, would cut.
    to_cut: SquareSet,
    /// Where the buttons under the pointer are: they stay there while the board changes size.
    pinned: Option<(Edge, Pos2)>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { board: BoardWidget::new(Orientation::UPRIGHT), to_cut: SquareSet::EMPTY, pinned: None }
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
        scene.marks.extend(pointed.iter().map(Mark::Picked));
        scene.marks.extend(self.to_cut.iter().filter(|&square| design.diagram().contains(square)).map(Mark::Struck));
        let preview = self.board.hovered().filter(|_| self.pinned.is_none());
        let room = ui.available_rect_before_wrap().shrink2(Vec2::new(space::S, 0.0)).shrink(BUTTON + space::S);
        canvas::show(ui, room, &mut self.board, scene, design, paint, preview);
        let painted = design.diagram().clone();
        let to_cut = self.show_edges(ui, design);
        if std::mem::replace(&mut self.to_cut, to_cut) != to_cut || *design.diagram() != painted {
            ui.ctx().request_repaint();
        }
    }

    /// Returns the squares that one of the buttons is about to cut.
    fn show_edges(&mut self, ui: &mut Ui, design: &mut Design) -> SquareSet {
        let Some(geometry) = self.board.geometry() else { return SquareSet::EMPTY };
        let (mut to_cut, pinned) = (SquareSet::EMPTY, self.pinned.take());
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
                    to_cut.extend(resize.keeping(design.symmetry, design.diagram()).1.iter());
                }
            }
        }
        to_cut
    }
}
