//! The counters to cut out: both armies, and whatever else moves.

use egui::{Align2, Color32, Rect, StrokeKind, Ui, Vec2, vec2};

use super::paper::{FAINT_INK, INK, MM, Sheaf, write};
use crate::play::SavedGame;
use crate::rules::valleys::{ARMY_LIMIT, Custom};
use crate::rules::{Kind, Piece, Position, Side};
use crate::ui::board::Look;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme;
use crate::ui::views;

/// A counter's side, as a share of a square's.
const SHARE_OF_SQUARE: f32 = 0.88;
const HEADING: f32 = 16.0 * MM;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum PaperCounter {
    Piece(Side, Kind),
    /// A swordsman that may rise from the dead.
    Spare(Side),
    Pillar,
    MoonToken,
}

fn counters(start: &Position) -> Vec<PaperCounter> {
    let diagram = start.diagram();
    let mut counters: Vec<_> = diagram.pieces().map(|(_, piece)| PaperCounter::Piece(piece.side, piece.kind)).collect();
    for side in Side::ALL {
        if start.custom(side) == Some(Custom::Raising) && start.custom(!side) != Some(Custom::Raising) {
            // Each enemy can rise once.
            let spares = diagram.army(!side).len().min(ARMY_LIMIT.saturating_sub(diagram.army(side).len()));
            counters.extend(std::iter::repeat_n(PaperCounter::Spare(side), spares));
        }
    }
    counters
        .extend(diagram.squares().filter(|&square| start.has_loose_pillar_on(square)).map(|_| PaperCounter::Pillar));
    let tokens = start.moon_tokens().map_or(0, |tokens| tokens.iter().map(|&count| usize::from(count)).sum());
    counters.extend(std::iter::repeat_n(PaperCounter::MoonToken, tokens));
    counters.sort();
    counters
}

pub fn add(sheaf: &mut Sheaf, game: &SavedGame, square: u32) {
    let look = views::look_of(game);
    let all = counters(game.record.start());
    let has_spares = all.iter().any(|counter| matches!(counter, PaperCounter::Spare(_)));
    let side = square as f32 * MM * SHARE_OF_SQUARE;
    let room = sheaf.paper.room();
    let corner = room.min + vec2(0.0, HEADING);
    let across = (room.width() / side) as usize;
    let down = ((room.height() - HEADING) / side) as usize;
    for on_page in all.chunks(across * down) {
        sheaf.add_page("", |ui, mut room| {
            write(ui, &mut room, tr!(print_counters), theme::strong(15.0));
            write(ui, &mut room, tr!(print_cut_counters), theme::regular(12.0));
            if has_spares {
                write(ui, &mut room, tr!(print_spares), theme::regular(12.0));
            }
            for (index, &counter) in on_page.iter().enumerate() {
                let offset = vec2((index % across) as f32, (index / across) as f32) * side;
                paint(ui, Rect::from_min_size(corner + offset, Vec2::splat(side)), counter, &look);
            }
        });
    }
}

fn paint(ui: &Ui, rect: Rect, counter: PaperCounter, look: &Look) {
    let painter = ui.painter();
    let size = rect.width() * 0.9;
    painter.rect(rect, 0, Color32::WHITE, (0.8, FAINT_INK), StrokeKind::Middle);
    match counter {
        PaperCounter::Piece(side, kind) => look.paint_piece(painter, Piece::new(side, kind), rect.center(), size, 1.0),
        PaperCounter::Spare(side) => {
            look.paint_piece(painter, Piece::new(side, Kind::Swordsman), rect.center(), size, 1.0);
            painter.text(rect.left_top() + vec2(MM, 0.0), Align2::LEFT_TOP, "+", theme::strong(size / 4.0), INK);
        }
        PaperCounter::Pillar => look.paint_pillar(painter, rect.center(), size, 1.0),
        PaperCounter::MoonToken => Icon::MOON.paint(painter, rect.center(), size * 0.7, INK),
    }
}
