//! A board that is being painted, and the commands that work on it.

use egui::{Rect, Ui};

use crate::rules::{Cell, Square};
use crate::session::design::{Clipping, Paint, Paintable, Painting, Tool};
use crate::ui::board::{BoardWidget, Gesture, Mark, Scene};
use crate::ui::shell::{Command, Requests};

/// Shows a scene with the tool's marks, and paints with what the user does on it.
///
/// `preview` is the square at which to show what a press would do.
pub fn show(
    ui: &mut Ui,
    room: Rect,
    board: &mut BoardWidget,
    mut scene: Scene,
    painting: &mut Painting<impl Paintable>,
    paint: Paint,
    preview: Option<Square>,
) {
    scene.marks.extend(painting.selection().map(|region| Mark::Selected(region.squares())));
    scene.marks.extend(painting.lifted().map(Mark::Picked));
    if let Some(square) = preview.filter(|_| !painting.is_stroking()) {
        scene.marks.extend(marks_of_press(painting, square, paint));
    }
    let before = painting.plot();
    match board.show(ui, room, &scene) {
        // What is already in hand is put down by the same drag.
        Some(Gesture::Grab(square)) if painting.is_stroking() => painting.drag(square),
        Some(Gesture::Grab(square)) => painting.press(square, paint),
        Some(Gesture::Over(square)) => painting.drag(square),
        Some(Gesture::Drop(None)) => painting.release_outside(),
        // Whatever a drag does, two clicks do too, which the keyboard needs.
        Some(Gesture::Drop(Some(square)) | Gesture::Click(square)) if painting.is_stroking() => {
            painting.drag(square);
            painting.release();
        }
        Some(Gesture::Click(square)) => {
            painting.press(square, paint);
            if matches!(painting.tool(), Tool::Brush | Tool::Fill) {
                painting.release();
            }
        }
        Some(Gesture::RightClick(_)) if painting.is_stroking() => painting.cancel(),
        Some(Gesture::RightClick(square)) => painting.clear(square),
        None if let Some(square) = board.hovered() => painting.drag(square),
        Some(Gesture::Drop(Some(_)) | Gesture::RightDrag(..)) | None => {}
    }
    if *painting.diagram() != scene.diagram || painting.plot() != before {
        ui.ctx().request_repaint();
    }
}

/// Where a press would land, and the pieces that it would leave.
fn marks_of_press(painting: &Painting<impl Paintable>, square: Square, paint: Paint) -> Vec<Mark> {
    let (squares, painted) = painting.preview(square, paint);
    let mark = |square| match painted.get(square) {
        Cell::Piece(piece) if painting.diagram().get(square).piece().is_none() => Mark::Ghost(square, piece),
        _ => Mark::Picked(square),
    };
    squares.iter().map(mark).collect()
}

pub fn offers(command: Command, painting: &Painting<impl Paintable>) -> bool {
    match command {
        Command::Undo => painting.document().can_undo(),
        Command::Redo => painting.document().can_redo(),
        Command::TakeBack => painting.is_stroking() || painting.selection().is_some(),
        Command::Cut | Command::CopyPosition | Command::Delete => painting.selection().is_some(),
        _ => false,
    }
}

/// `clipping` is the region that was last copied.
pub fn run(
    command: Command,
    painting: &mut Painting<impl Paintable>,
    requests: &mut Requests,
    clipping: &mut Option<Clipping>,
) {
    if let (Command::Cut | Command::CopyPosition, Some(copied)) = (command, painting.copy()) {
        requests.copied = Some(copied.to_text());
        *clipping = Some(copied);
    }
    match command {
        Command::Cut | Command::Delete => painting.delete(),
        Command::CopyPosition => requests.confirm(tr!(designer_copied)),
        Command::Undo => painting.undo(),
        Command::Redo => painting.redo(),
        Command::TakeBack => painting.cancel(),
        _ => {}
    }
}
