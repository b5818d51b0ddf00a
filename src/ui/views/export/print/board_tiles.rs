//! The empty board at its true size, cut between squares into parts that each fit on a page.

use std::ops::Range;

use egui::{Align2, Rect, StrokeKind, Vec2, pos2, vec2};

use super::paper::{FAINT_INK, INK, MM, Paper, Sheaf, write};
use crate::play::SavedGame;
use crate::record::NodeId;
use crate::rules::{Cell, Diagram, Square};
use crate::ui::board::Orientation;
use crate::ui::kit::theme;
use crate::ui::views::scene_of;

/// The room for a page's heading, and for the names of the rows and columns.
const HEADING: f32 = 12.0 * MM;
const LABELS: f32 = 6.0 * MM;

/// One page's columns, counted from the left, and its rows, counted from the top.
pub struct BoardTile {
    columns: Range<u8>,
    rows: Range<u8>,
}

fn room_for_squares(paper: Paper) -> Rect {
    let room = paper.room();
    Rect::from_min_max(room.min + vec2(LABELS, HEADING), room.max - vec2(0.0, LABELS))
}

/// The parts of a board whose squares are `square` millimetres wide, in the order of reading.
pub fn tiles(diagram: &Diagram, paper: Paper, square: u32) -> Vec<BoardTile> {
    let fitting = room_for_squares(paper).size() / (square as f32 * MM);
    let mut tiles = Vec::new();
    for rows in even_parts(diagram.height(), fitting.y as u8) {
        tiles.extend(
            even_parts(diagram.width(), fitting.x as u8).map(|columns| BoardTile { columns, rows: rows.clone() }),
        );
    }
    tiles
}

/// The fewest parts of `count` that have at most `most` each, as even as they can be.
fn even_parts(count: u8, most: u8) -> impl Iterator<Item = Range<u8>> {
    let size = count.div_ceil(count.div_ceil(most));
    (0..count).step_by(size.into()).map(move |start| start..count.min(start + size))
}

pub fn add(sheaf: &mut Sheaf, game: &SavedGame, square: u32) {
    let start = game.record.start();
    let mut scene = scene_of(&SavedGame { viewed: NodeId::ROOT, ..game.clone() });
    for at in start.diagram().squares() {
        if scene.diagram.get(at).piece().is_some() || start.has_loose_pillar_on(at) {
            scene.diagram.set(at, Cell::Empty);
        }
    }
    let board = sheaf.renderer.render(&scene, Orientation::UPRIGHT, &|_, frame| frame);
    let drawn_cell = board.grid.width() / f32::from(scene.diagram.width());
    let cell = square as f32 * MM;
    let all = tiles(&scene.diagram, sheaf.paper, square);
    for (tile, number) in all.iter().zip(1_usize..) {
        let squares = vec2(tile.columns.len() as f32, tile.rows.len() as f32);
        let place = Rect::from_min_size(room_for_squares(sheaf.paper).min, squares * cell);
        let corner = board.grid.min + vec2(tile.columns.start.into(), tile.rows.start.into()) * drawn_cell;
        let part = Rect::from_min_size(corner, squares * drawn_cell);
        sheaf.add_page(&enlarged(&board.elements.concat(), part, place), |ui, mut room| {
            let heading = tr!(print_board_part, number = number, count = all.len(), size = square);
            write(ui, &mut room, &heading, theme::strong(15.0));
            write(
                ui,
                &mut room,
                if all.len() > 1 { tr!(print_join_parts) } else { tr!(print_true_size) },
                theme::regular(12.0),
            );
            let painter = ui.painter();
            painter.rect_stroke(place, 0, (1.0, FAINT_INK), StrokeKind::Outside);
            let label = |centre, text| painter.text(centre, Align2::CENTER_CENTER, text, theme::regular(14.0), INK);
            let middle = |index: u8, first: u8| (f32::from(index - first) + 0.5) * cell;
            for column in tile.columns.clone() {
                let letter = Square::new(column, 0).file_letter().to_string();
                label(pos2(place.left() + middle(column, tile.columns.start), place.bottom() + LABELS / 2.0), letter);
            }
            for row in tile.rows.clone() {
                let number = (scene.diagram.height() - row).to_string();
                label(pos2(place.left() - LABELS / 2.0, place.top() + middle(row, tile.rows.start)), number);
            }
        });
    }
}

/// SVG that shows the `part` of some elements in `place`, and nothing of the rest.
fn enlarged(elements: &str, part: Rect, place: Rect) -> String {
    let Vec2 { x: width, y: height } = place.size();
    let view_box = format!("{} {} {} {}", part.left(), part.top(), part.width(), part.height());
    let (x, y) = (place.left(), place.top());
    format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{view_box}\">{elements}</svg>")
}
