//! The two players' rows beside the board.

use std::time::Duration;

use egui::{Align, Color32, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::play::{Headline, House, Seat};
use crate::rules::valleys::Boon;
use crate::rules::{BySide, Kind, Piece, Side};
use crate::session::OpenGame;
use crate::ui::board::Look;
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{bold, paint_banner, paint_line};
use crate::ui::views::{self, Emblem};
use crate::words::{self, battle};

/// With less than this, a clock shows red.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

pub fn show(ui: &mut Ui, game: &OpenGame, look: &Look, near: Side, clocks: BySide<Option<Duration>>) {
    let order = if game.id().is_cooperative() { Side::ALL } else { [!near, near] };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for side in order {
            show_player(ui, game, look, side, clocks[side]);
        }
    });
}

fn show_player(ui: &mut Ui, game: &OpenGame, look: &Look, side: Side, clock: Option<Duration>) {
    let seat_name = words::seat_name(game.id(), side);
    let house = game.saved().houses.as_ref().map(|houses| &houses[side]);
    let own_name = words::name(game.saved().heading[Headline::Name(side)].trim());
    let (name, role) = match game.seat(side) {
        _ if !own_name.is_empty() => (own_name, Some(seat_name)),
        Seat::Computer(level) => (words::agenda::opponent(level), Some(seat_name)),
        Seat::Person if game.saved().lone_person() == Some(side) => ("You".to_owned(), Some(seat_name)),
        Seat::Remote => ("Your friend".to_owned(), Some(seat_name)),
        Seat::Person => (seat_name.to_owned(), None),
    };
    let boons = boons(game, side);
    let boon_names = boons.iter().map(|&(boon, is_spent)| battle::boon_state(boon, is_spent));
    // A long name must leave room for the boons.
    let allegiance = house.map(|house| words::name(&words::excerpt(&house.name, 12))).or(role.map(str::to_owned));
    let detail = allegiance.into_iter().chain(boon_names).collect::<Vec<_>>().join(" · ");
    let is_to_move = game.outcome().is_none() && game.position().mover().side() == Some(side);

    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    response.widget_info(|| {
        let time = clock.map(|left| format!("{} left", words::friend::time_left(left)));
        let who = if name == seat_name { name.clone() } else { format!("{seat_name}: {name}") };
        let rest = detail.split(" · ").filter(|&part| !part.is_empty() && part != seat_name).map(str::to_owned);
        WidgetInfo::labeled(Role::Label, true, [who].into_iter().chain(rest).chain(time).collect::<Vec<_>>().join(". "))
    });
    let (palette, painter) = (palette(ui), ui.painter());
    if is_to_move {
        painter.rect_filled(rect, RADIUS, palette.accent_wash);
        painter.rect_filled(
            Rect::from_center_size(rect.left_center() + vec2(2.0, 0.0), vec2(4.0, 28.0)),
            2,
            palette.accent,
        );
    }
    let emblem = rect.left_center() + vec2(27.0, 0.0);
    let mut text = rect.shrink2(vec2(space::S, 4.0)).with_min_x(rect.left() + 52.0);
    let token = |centre, kind| {
        painter.circle_filled(centre, 18.0, look.squares[1]);
        look.paint_piece(painter, Piece::new(side, kind), centre, 32.0, 1.0);
    };
    if let Some(left) = clock {
        let ink = if left < SHORT_OF_TIME { palette.danger } else { palette.text };
        paint_line(ui, text, Align::Max, bold(words::friend::time_left(left), 19.0), ink);
        text.max.x -= 62.0;
    }
    let face = if let Seat::Computer(level) = game.seat(side) { Some(Picture::Face(level)) } else { None };
    match views::of(game.id()).emblem() {
        Emblem::Banner => {
            if face.is_none() {
                let house = house.cloned().unwrap_or_else(House::none);
                paint_banner(painter, Rect::from_center_size(emblem, vec2(28.0, 37.0)), &house);
            }
            let count = game.position().diagram().army(side).len();
            if clock.is_none() {
                token(pos2(text.right() - 40.0, emblem.y), Kind::Leader);
            }
            paint_line(ui, text, Align::Max, bold(count.to_string(), 14.0), palette.text);
            text.max.x -= if clock.is_none() { 60.0 } else { 22.0 };
        }
        Emblem::Piece(kind) if face.is_some() => token(pos2(text.right() - 18.0, emblem.y), kind),
        Emblem::Piece(kind) => token(emblem, kind),
        Emblem::Seat if face.is_some() => {}
        Emblem::Seat => Icon::PERSON.paint(painter, emblem, 24.0, palette.text),
    }
    if let Some(face) = face {
        art::paint(painter, face, emblem, 38.0, Color32::WHITE);
    }
    let (upper, lower) = if detail.is_empty() { (text, text) } else { text.split_top_bottom_at_fraction(0.53) };
    paint_line(ui, upper, Align::Min, bold(name.as_str(), 14.0), palette.text);
    paint_line(ui, lower, Align::Min, RichText::new(detail.as_str()).size(12.0), palette.quiet_text);
    if !boons.is_empty() {
        response.on_hover_ui(|ui| {
            for (boon, is_spent) in boons {
                ui.label(if is_spent { battle::MIRACLE_SPENT } else { boon.effect() });
            }
        });
    }
}

/// The boons that a side began with, and whether each is spent.
fn boons(game: &OpenGame, side: Side) -> Vec<(Boon, bool)> {
    let (start, now) = (game.record().start(), game.position());
    start.boons(side).iter().map(|boon| (boon, !now.boons(side).contains(boon))).collect()
}
