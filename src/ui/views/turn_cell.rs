//! One turn in a list: the kind of piece that made it, its notation, and everyone whom it slew.

use egui::{Align, Color32, Rect, Ui, Vec2, WidgetText, pos2};

use super::turn_marks::events_to;
use crate::play::Sigil;
use crate::record::{NodeId, Record};
use crate::rules::{Cause, Event, Kind, Piece, Side};
use crate::ui::board::Look;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets::paint_line;
use crate::words;

const TOKEN: f32 = 18.0;

/// Paints the turn that led to `node`. `text` is its notation, in whatever type the list gives it.
pub fn paint(ui: &Ui, rect: Rect, record: &Record, node: NodeId, look: &Look, text: WidgetText, ink: Color32) {
    let (events, painter) = (events_to(record, node), ui.painter());
    let token = |left: f32, backing: Color32| {
        let token = Rect::from_min_size(pos2(left, rect.center().y - TOKEN / 2.0), Vec2::splat(TOKEN));
        painter.rect_filled(token, 4, backing);
        token.center()
    };
    let mover = record.parent(node).and_then(|parent| record.position(parent).mover().side());
    let mut line = rect;
    // A roll needs no token: it is always the King's, and four of them share a row.
    if let Some(piece) = mover.and_then(|side| doer(&events, side)) {
        look.paint_piece(painter, piece, token(line.left(), look.squares[1]), TOKEN, 1.0);
        line.min.x += TOKEN + 4.0;
    }
    let fates: Vec<&Event> =
        events.iter().filter(|event| matches!(event, Event::Slain { .. } | Event::Miracle { .. })).collect();
    let wanted = text.clone().into_galley(ui, Some(egui::TextWrapMode::Extend), f32::INFINITY, egui::TextStyle::Body);
    // Where room is short the dead overlap, and then the notation gives way: it is also in the tooltip.
    let others = fates.len().saturating_sub(1) as f32;
    let stride = ((line.width() - wanted.size().x - TOKEN - 4.0) / others.max(1.0)).clamp(TOKEN * 0.6, TOKEN + 1.0);
    let dead = if fates.is_empty() { 0.0 } else { stride * others + TOKEN + 3.0 };
    line.max.x = (line.left() + wanted.size().x + 1.0).min(line.right() - dead);
    paint_line(ui, line, Align::Min, text, ink);
    for (index, fate) in fates.into_iter().enumerate() {
        let left = line.right() + 3.0 + index as f32 * stride;
        if let Event::Slain { piece, .. } = *fate {
            let centre = token(left, rgb(0xe08e80));
            look.paint_piece(painter, piece, centre, TOKEN, 1.0);
            let corner = centre + Vec2::splat(TOKEN * 0.32);
            painter.circle_filled(corner, 4.5, rgb(0xa32014));
            Icon::CLOSE.paint(painter, corner, 9.0, Color32::WHITE);
        } else {
            Icon::from(Sigil::Star).paint(painter, token(left, rgb(0xffd84d)), TOKEN * 0.8, rgb(0x6b4700));
        }
    }
}

/// What a screen reader says of it: "c4-c5, swordsman, slew archer by occupation".
pub fn spoken(record: &Record, node: NodeId) -> String {
    let turn = record.turn(node).map(|turn| turn.to_string());
    let gist = Some(words::gist(&events_to(record, node))).filter(|gist| !gist.is_empty());
    turn.into_iter().chain(gist).collect::<Vec<_>>().join(", ")
}

/// The piece that moved or, where none did, one that slew.
fn doer(events: &[Event], side: Side) -> Option<Piece> {
    match *events.first()? {
        Event::Moved { piece, .. } => Some(piece),
        Event::Slain { cause: Cause::Arrow, .. } | Event::Miracle { .. } => Some(Piece::new(side, Kind::Archer)),
        Event::Slain { .. } => Some(Piece::new(side, Kind::Swordsman)),
        Event::Blocked { .. } => None,
    }
}
