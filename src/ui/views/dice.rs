//! The King's dice in King's Cross, and the pawns that are left.

use egui::{Align, Color32, Painter, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::record::{NodeId, Record};
use crate::rules::kings_cross::{Position, rolls_allowed};
use crate::rules::{Kind, Piece, Roll, Side, Turn};
use crate::store::PieceSet;
use crate::ui::board::Look;
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{RADIUS, palette, rgb, space};
use crate::ui::kit::widgets::{bold, paint_line};
use crate::{catalogue, words};

const DIE: f32 = 32.0;
/// The distance between two pawns in their row.
const PAWN: f32 = 16.0;

/// The rolls of the King's present turn or, while the players move, of its last one.
pub fn rolls_on_show(record: &Record, node: NodeId) -> Vec<Roll> {
    let roll = |node| if let Some(Turn::Roll(roll)) = record.turn(node) { Some(roll) } else { None };
    let mut rolls: Vec<Roll> =
        record.ancestors(node).map(roll).skip_while(Option::is_none).map_while(|roll| roll).collect();
    rolls.reverse();
    rolls
}

/// The game began with `first_pawns`.
/// `north` is where north lies on the screen, so that a die points the way that the King is seen to go.
pub fn show(ui: &mut Ui, rolls: &[Roll], position: &Position, first_pawns: u32, look: &Look, north: Vec2) {
    let pawns = position.pawns_left();
    let allowed = rolls_allowed(pawns);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::hover());
    let summary = tr!(dice_pawns, pawns = pawns);
    let pace = tr!(dice_rolls, rolls = allowed);
    response.widget_info(|| {
        let mut parts = vec![pace.clone(), summary.clone()];
        if !rolls.is_empty() {
            parts.push(tr!(dice_rolled, rolled = catalogue::all_of(rolls.iter().copied().map(words::roll))));
        }
        WidgetInfo::labeled(Role::Label, true, catalogue::commas(parts))
    });
    let (palette, painter, inner) = (palette(ui), ui.painter(), rect.shrink(space::S));
    painter.rect_filled(rect, RADIUS, palette.page);
    let top = inner.with_max_y(inner.top() + 18.0);
    let heading = if rolls.is_empty() { pace.clone() } else { tr!(dice_last_rolls, rolls = rolls.len()) };
    paint_line(ui, top, Align::Min, bold(heading, 12.5), palette.text);
    for slot in 0..rolls.len().max(allowed.into()) {
        let corner = pos2(inner.left() + slot as f32 * (2.0 * DIE + 3.0 + space::L), top.bottom() + 6.0);
        let pair = [0.0, DIE + 3.0].map(|across| Rect::from_min_size(corner + vec2(across, 0.0), Vec2::splat(DIE)));
        for die in pair {
            painter.rect_stroke(die, 6, (1.0, palette.control_hovered), StrokeKind::Inside);
        }
        if let Some(&roll) = rolls.get(slot) {
            paint_roll(painter, pair, roll, north);
        }
    }
    let foot = inner.with_min_y(inner.bottom() - 24.0);
    painter.rect_filled(foot.with_max_x(foot.left() + PAWN * first_pawns as f32 + 6.0), 5, rgb(0xd9d4c3));
    for pawn in 0..first_pawns {
        let centre = pos2(foot.left() + 11.0 + PAWN * pawn as f32, foot.center().y - 2.0);
        if pawn < pawns {
            // A bold pawn fills its square, and would overlap its neighbours.
            let size = if look.set(painter.ctx()) == PieceSet::Bold { 19.0 } else { 28.0 };
            look.paint_piece(painter, Piece::new(Side::Black, Kind::Pawn), centre, size, 1.0);
        } else {
            Icon::CLOSE.paint(painter, centre + vec2(0.0, 2.0), 14.0, rgb(0xb3372b));
        }
    }
    paint_line(ui, foot, Align::Max, RichText::new(&summary).size(12.5), palette.text);
    if !rolls.is_empty() {
        response.on_hover_text(pace);
    }
}

fn paint_roll(painter: &Painter, [way, distance]: [Rect; 2], roll: Roll, north: Vec2) {
    painter.rect(way, 6, rgb(0xc9403a), (1.0, rgb(0x8f2722)), StrokeKind::Inside);
    let angle = f32::from(roll.direction() as u8) * std::f32::consts::FRAC_PI_4 + north.angle() - Vec2::UP.angle();
    art::paint_turned(painter, Picture::Icon("north"), way.center(), DIE * 0.72, Color32::WHITE, angle);
    painter.rect(distance, 6, rgb(0xfffaf0), (1.0, rgb(0xb5ac99)), StrokeKind::Inside);
    // Pips come in opposite pairs, with one in the middle of an odd face.
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(usize::from(roll.distance() / 2));
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain((roll.distance() % 2 == 1).then_some(Vec2::ZERO)) {
        painter.circle_filled(distance.center() + pip * DIE * 0.25, DIE * 0.09, rgb(0x2b2622));
    }
}
