//! The King's dice in King's Cross, and the pawns that are left.

use egui::{
    Align, Color32, Painter, Rect, RichText, Role, Sense, StrokeKind, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo,
    WidgetText, pos2, vec2,
};

use crate::record::{NodeId, Record};
use crate::rules::kings_cross::{Position, WalkEnd, rolls_allowed};
use crate::rules::{Kind, Piece, Roll, Side, Turn};
use crate::store::PieceSet;
use crate::ui::board::{Look, paint_roll_number};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{RADIUS, palette, rgb, space};
use crate::ui::kit::widgets::{bold, paint_line};
use crate::{catalogue, words};

const DIE: f32 = 28.0;
/// The size of the sign that there is a tooltip.
const INFO: f32 = 16.0;
/// The height of the word under a roll.
const WORD: f32 = 15.0;
const PAWN_ROW: f32 = 24.0;
/// The distance between two pawns in their row.
const PAWN: f32 = 16.0;

/// One of the King's rolls, and what came of it.
#[derive(Clone, Copy)]
pub struct MadeRoll {
    /// Its place in the King's turn, from 1.
    number: u8,
    roll: Roll,
    end: WalkEnd,
}

impl MadeRoll {
    fn at(record: &Record, node: NodeId) -> Option<MadeRoll> {
        let Turn::Roll(roll) = record.turn(node)? else { return None };
        let before = record.position(record.parent(node)?).as_kings_cross()?;
        Some(MadeRoll { number: before.phase().roll_number()?, roll, end: before.walk(roll).end })
    }

    fn word(self) -> &'static str {
        match self.end {
            WalkEnd::Arrived => tr!(dice_walked),
            WalkEnd::StayedPut => tr!(dice_blocked),
            WalkEnd::Halted => tr!(dice_bumped),
            WalkEnd::Ate => tr!(dice_ate),
        }
    }
}

/// The rolls of the King's present turn or, while the players move, of its last one.
pub fn rolls_on_show(record: &Record, node: NodeId) -> Vec<MadeRoll> {
    let made = record.ancestors(node).map(|node| MadeRoll::at(record, node));
    let mut rolls: Vec<MadeRoll> = made.skip_while(Option::is_none).map_while(|roll| roll).collect();
    rolls.reverse();
    rolls
}

/// The game began with `first_pawns`.
/// `north` is where north lies on the screen, so that a die points the way that the King is seen to go.
pub fn show(ui: &mut Ui, rolls: &[MadeRoll], position: &Position, first_pawns: u32, look: &Look, north: Vec2) {
    let pawns = position.pawns_left();
    let allowed = rolls_allowed(pawns);
    let bump = rolls.last().filter(|last| last.end == WalkEnd::Halted && last.number < allowed);
    let heading = tr!(dice_heading);
    let width = ui.available_width();
    let title = WidgetText::from(bold(heading, 12.5));
    let title = title.into_galley(ui, Some(TextWrapMode::Wrap), width - 3.0 * space::S - INFO, TextStyle::Body);
    let height = title.size().y + DIE + WORD + PAWN_ROW + 2.0 * space::XS + 2.0 * space::S;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let summary = tr!(dice_pawns, pawns = pawns);
    response.widget_info(|| {
        let mut parts = vec![heading.to_owned(), tr!(dice_rolls, rolls = allowed), summary.clone()];
        if !rolls.is_empty() {
            parts.push(tr!(dice_rolled, rolled = catalogue::all_of(rolls.iter().map(|made| words::roll(made.roll)))));
        }
        parts.extend(bump.map(|_| tr!(dice_turn_ended).to_owned()));
        WidgetInfo::labeled(Role::Label, true, catalogue::commas(parts))
    });
    let (palette, painter, inner) = (palette(ui), ui.painter(), rect.shrink(space::S));
    painter.rect_filled(rect, RADIUS, palette.page);
    let dice_top = inner.top() + title.size().y + space::XS;
    painter.galley(inner.min, title, palette.text);
    let sign = Rect::from_min_size(inner.right_top() - vec2(INFO, 0.0), Vec2::splat(INFO));
    Icon::INFO.paint(painter, sign.center(), INFO, palette.quiet_text);
    let slot_width = inner.width() / f32::from(rolls_allowed(0));
    for number in 1..=allowed {
        let corner = pos2(inner.left() + f32::from(number - 1) * slot_width, dice_top);
        let slot = Rect::from_min_size(corner, vec2(slot_width, DIE + WORD));
        let made = rolls.iter().find(|made| made.number == number);
        let is_lost = bump.is_some_and(|bump| number > bump.number);
        paint_slot(ui, slot, number, made, is_lost, north);
    }
    let foot = inner.with_min_y(inner.bottom() - PAWN_ROW);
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
    // People click the sign, and a click would close an ordinary tooltip.
    if ui.rect_contains_pointer(sign.expand(space::XS)) {
        response.show_tooltip_text(tr!(dice_tip));
    } else {
        response.on_hover_text(tr!(dice_tip));
    }
}

/// Paints a pair of dice over a word for what came of them. They are blank until they are rolled.
fn paint_slot(ui: &Ui, slot: Rect, number: u8, made: Option<&MadeRoll>, is_lost: bool, north: Vec2) {
    let (palette, painter) = (palette(ui), ui.painter());
    let pair = [0.0, DIE + 3.0].map(|across| Rect::from_min_size(slot.min + vec2(across, 0.0), Vec2::splat(DIE)));
    for die in pair {
        painter.rect_stroke(die, 6, (1.0, palette.control_hovered), StrokeKind::Inside);
        if is_lost {
            Icon::CLOSE.paint(painter, die.center(), DIE * 0.7, palette.quiet_text);
        }
    }
    if let Some(made) = made {
        paint_roll(painter, pair, made.roll, north);
    }
    paint_roll_number(painter, slot.min + vec2(0.0, 4.0), 6.5, number);
    if let Some(word) = made.map(|made| made.word()).or(is_lost.then(|| tr!(dice_lost))) {
        let below = slot.with_min_y(slot.top() + DIE);
        paint_line(ui, below, Align::Min, RichText::new(word).size(12.0), palette.quiet_text);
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
