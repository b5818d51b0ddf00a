//! A game's end, shown on the board.

use egui::{Align, Color32, Layout, Rect, RichText, Role, Sense, Shadow, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};

use super::parts::TableParts;
use crate::play::{GameResult, SavedGame, decisive_squares};
use crate::rules::{Outcome, SquareSet};
use crate::store::Pace;
use crate::ui::board::{Geometry, Mark, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::sound::Sound;
use crate::ui::kit::theme::{palette, rgb, space};
use crate::ui::kit::widgets::{ActionButton, bold, paint_line};
use crate::ui::shell::Command;
use crate::words;

const SIZE: egui::Vec2 = vec2(452.0, 72.0);

/// What a screen has to add to the banner.
pub struct Epilogue {
    /// In place of the game's length.
    pub summary: Option<String>,
    pub medals: Option<(Icon, u8)>,
    pub next: (&'static str, Command),
}

pub struct Banner {
    outcome: Outcome,
    result: GameResult,
    /// The pieces that decided the game.
    decisive: SquareSet,
    title: String,
    summary: String,
    /// When the last turn had been seen.
    raised_at: Option<f64>,
    is_closed: bool,
}

impl Banner {
    /// `None` if the game has not ended.
    pub fn of(game: &SavedGame) -> Option<Banner> {
        let outcome = game.outcome()?;
        let result = GameResult::of(game)?;
        Some(Banner {
            outcome,
            result,
            decisive: decisive_squares(game),
            title: words::play::banner(game, outcome, result),
            summary: words::play::summary(game, outcome, result),
            raised_at: None,
            is_closed: false,
        })
    }

    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn closed(self) -> Banner {
        Banner { is_closed: true, ..self }
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let tone = if self.result == GameResult::Lost { Tone::Bad } else { Tone::Good };
        self.decisive.iter().map(move |square| Mark::Decisive(square, tone))
    }

    /// Gives the sound to make, the first time.
    pub fn raise(&mut self, now: f64) -> Option<Sound> {
        let is_new = self.raised_at.is_none() && !self.is_closed;
        self.raised_at.get_or_insert(now);
        is_new.then_some(match self.result {
            GameResult::Won => Sound::Victory,
            GameResult::Lost => Sound::Defeat,
            GameResult::Drawn => Sound::Draw,
        })
    }

    /// Near the middle of the board, where it hides least of what decided the game.
    fn place(&self, room: Rect, geometry: &Geometry) -> Rect {
        let at = |height| Rect::from_center_size(geometry.grid.lerp_inside(vec2(0.5, height)), SIZE.min(room.size()));
        let hidden = |rect: &Rect| self.decisive.iter().filter(|&it| rect.intersects(geometry.rect(it))).count();
        [0.5, 0.3, 0.7, 0.15, 0.85].map(at).into_iter().min_by_key(hidden).unwrap_or(room)
    }

    pub fn show(&mut self, ui: &mut Ui, parts: &mut TableParts, room: Rect, geometry: &Geometry, epilogue: &Epilogue) {
        let Some(raised_at) = self.raised_at.filter(|_| !self.is_closed) else { return };
        let risen = match parts.settings.pace {
            Pace::Instant => 1.0,
            pace => ((ui.ctx().time() - raised_at) as f32 / (1.5 * pace.seconds())).min(1.0),
        };
        if risen < 1.0 {
            ui.ctx().request_repaint();
        }
        let rect = self.place(room, geometry).translate(vec2(0.0, space::L * (1.0 - risen).powi(2)));
        let inside = UiBuilder::new().max_rect(rect.shrink(space::M)).layout(Layout::right_to_left(Align::Center));
        let ui = &mut ui.new_child(inside);
        ui.multiply_opacity(risen);
        let summary = epilogue.summary.as_ref().unwrap_or(&self.summary);
        self.paint(ui, rect, summary);
        ui.spacing_mut().item_spacing.x = space::XS;
        self.is_closed = ActionButton::icon_only(Icon::CLOSE, "Close the banner").clicked(ui);
        let (next, command) = epilogue.next;
        parts.requests.button(ui, ActionButton::new(next).primary(), command, true);
        let text = ui.available_rect_before_wrap().with_min_x(rect.left() + rect.height());
        let (upper, lower) = text.split_top_bottom_at_fraction(0.58);
        paint_line(ui, upper, Align::Min, bold(&self.title, 22.0), palette(ui).text);
        if let Some((icon, earned)) = epilogue.medals {
            let centre = upper.right_center() - vec2(44.0, 0.0);
            medals::paint(ui.painter(), icon, earned, centre, 21.0, palette(ui).control_hovered);
        }
        paint_line(ui, lower, Align::Min, RichText::new(summary).size(13.0), palette(ui).quiet_text);
    }

    fn paint(&self, ui: &Ui, rect: Rect, summary: &str) {
        let (palette, painter) = (palette(ui), ui.painter());
        let (icon, ground, ink) = match self.result {
            GameResult::Won => (Icon::CROWN, rgb(0xf2c13c), rgb(0x4a3300)),
            GameResult::Lost => (Icon::FLAG, palette.control, palette.quiet_text),
            GameResult::Drawn => (Icon::HALF, palette.accent_wash, palette.text),
        };
        painter.add(
            Shadow { offset: [0, 4], blur: 24, spread: 0, color: Color32::from_black_alpha(110) }.as_shape(rect, 14),
        );
        painter.rect(rect, 14, palette.surface, (2.0, ground), StrokeKind::Inside);
        let medal = rect.left_center() + vec2(rect.height() / 2.0, 0.0);
        painter.circle_filled(medal, 24.0, ground);
        icon.paint(painter, medal, 28.0, ink);
        (ui.interact(rect, ui.make_persistent_id("banner"), Sense::hover()))
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{}. {summary}", self.title)));
    }
}
