//! The list of a game's turns, with its variations and comments.

use egui::{Align, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::turn_cell;
use crate::engine::review::Judgement;
use crate::record::NodeId;
use crate::session::outline::{Content, Row, outline};
use crate::session::study::Review;
use crate::session::{OpenGame, Step};
use crate::ui::board::Look;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold, paint_line};
use crate::ui::shell::{Command, Shell};
use crate::ui::views::{self};
use crate::words;

const ROW: f32 = 24.0;
const NUMBER: f32 = 30.0;
const INDENT: f32 = 8.0;

#[derive(Default)]
pub struct TurnList {
    /// The list scrolls to the viewed turn only when that changes, so that it can be browsed.
    shown: Option<(NodeId, u32)>,
    rows: Vec<Row>,
    /// The shape of the game that the rows were made for.
    shape: Option<u64>,
}

impl TurnList {
    /// Fills the rest of `ui`, and hands each turn's cell in view to `on_cell`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &OpenGame,
        review: Option<&Review>,
        on_cell: &mut dyn FnMut(NodeId, Response),
    ) {
        if self.shape.replace(game.shape()) != Some(game.shape()) {
            self.rows = outline(game.saved());
        }
        let (rows, viewed) = (&self.rows, game.viewed());
        let look = views::of(game.id()).look().under(game.saved().houses.as_ref());
        if rows.is_empty() || ui.available_height() < ROW {
            return;
        }
        let state = Some((viewed, ui.available_height() as u32));
        let is_news = std::mem::replace(&mut self.shown, state) != state;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(ROW).animated(false).show_rows(
            ui,
            ROW,
            rows.len(),
            |ui, range| {
                if is_news {
                    let index = rows.iter().position(|row| row.content.holds(viewed)).unwrap_or(0);
                    let offset = (index as f32 - range.start as f32) * ROW;
                    ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + vec2(0.0, offset), vec2(1.0, ROW)), None);
                }
                for row in &rows[range] {
                    show_row(ui, game, &look, row, review, on_cell);
                }
            },
        );
    }
}

fn show_row(
    ui: &mut Ui,
    game: &OpenGame,
    look: &Look,
    row: &Row,
    review: Option<&Review>,
    on_cell: &mut dyn FnMut(NodeId, Response),
) {
    let (palette, record, viewed) = (palette(ui), game.record(), game.viewed());
    let (_, whole) = ui.allocate_space(vec2(ui.available_width() - space::S, ROW));
    let depth = row.depth.min(4);
    for level in 0..depth {
        ui.painter().vline(whole.left() + 3.0 + level as f32 * INDENT, whole.y_range(), (2.0, palette.control_hovered));
    }
    let rect = whole.with_min_x(whole.left() + depth as f32 * INDENT + 2.0);
    let body = rect.with_min_x(rect.left() + NUMBER);
    let (number, shows_number, cells): (_, _, Vec<Option<NodeId>>) = match &row.content {
        &Content::Comment(node) => {
            return on_cell(node, show_remark(ui, body, ("comment", node), record.comment(node)));
        }
        &Content::End(node) => {
            let text = words::play::end_of_play(record.outcome(node));
            return on_cell(node, show_remark(ui, body, ("end", node), &text));
        }
        Content::Turns { number, nodes } => (number, !record.start().game().has_dice() || depth > 0, nodes.to_vec()),
        Content::Rolls { number, nodes } => (number, true, (0..4).map(|slot| nodes.get(slot).copied()).collect()),
    };
    if shows_number {
        paint_line(
            ui,
            rect.with_max_x(body.left()),
            Align::Min,
            RichText::new(number.to_string()).size(12.0),
            palette.quiet_text,
        );
    }
    let unit = if game.id().has_dice() { "Round" } else { "Move" };
    let width = body.width() / cells.len() as f32;
    for (column, node) in cells.into_iter().enumerate() {
        let Some((node, turn)) = node.and_then(|node| Some((node, record.turn(node)?))) else { continue };
        let cell = Rect::from_min_size(body.min + vec2(column as f32 * width, 0.0), vec2(width, ROW));
        let response = ui.interact(cell, ui.make_persistent_id(node), Sense::CLICK);
        let judgement = review.and_then(|review| review.of(node)).map_or(Judgement::Fine, |turn| turn.judgement);
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::Button,
                true,
                node == viewed,
                format!("{unit} {number}: {}", turn_cell::spoken(record, node)),
            )
        });
        if node == viewed || response.hovered() {
            ui.painter().rect_filled(
                cell.shrink(1.0),
                5,
                if node == viewed { palette.accent_wash } else { palette.control },
            );
        }
        let text = format!("{turn}{}", symbol(judgement));
        let text = if node == viewed { bold(text, 13.0) } else { RichText::new(text).size(13.0) };
        let plain = if depth > 0 && node != viewed { palette.quiet_text } else { palette.text };
        let ink = colour(ui, judgement).unwrap_or(plain);
        turn_cell::paint(ui, cell.shrink2(vec2(space::XS, 0.0)), record, node, look, text.into(), ink);
        // A pair's move, or a slaying, may be too long for its cell.
        on_cell(node, response.on_hover_ui(|ui| _ = ui.label(words::narration(record, node).unwrap_or_default())));
    }
}

/// A line of text among the turns. Only what shows of it is laid out, however long it is.
fn show_remark(ui: &Ui, rect: Rect, id: (&str, NodeId), text: &str) -> Response {
    let line = RichText::new(words::opening(text)).size(12.5).italics();
    paint_line(ui, rect.shrink2(vec2(space::XS, 0.0)), Align::Min, line, palette(ui).quiet_text);
    let response = ui.interact(rect, ui.make_persistent_id(id), Sense::CLICK);
    let more = || words::excerpt(text, 1000);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, more()));
    response.on_hover_ui(|ui| _ = ui.label(more()))
}

pub const fn symbol(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Fine => "",
        Judgement::Inaccuracy => " ?!",
        Judgement::Mistake => " ?",
        Judgement::Blunder | Judgement::ThrewWinAway | Judgement::ThrewDrawAway => " ??",
        Judgement::Lucky => " +",
        Judgement::Unlucky => " −",
    }
}

pub fn colour(ui: &Ui, judgement: Judgement) -> Option<egui::Color32> {
    match judgement {
        Judgement::Fine => None,
        Judgement::Lucky => Some(palette(ui).accent),
        Judgement::Inaccuracy | Judgement::Mistake | Judgement::Unlucky => Some(palette(ui).warning),
        Judgement::Blunder | Judgement::ThrewWinAway | Judgement::ThrewDrawAway => Some(palette(ui).danger),
    }
}

/// The row of buttons that step through a game and turn the board.
pub fn show_steps(ui: &mut Ui, shell: &mut Shell, game: &OpenGame) {
    let steps = [
        (Icon::FIRST, Step::First),
        (Icon::PREVIOUS, Step::Previous),
        (Icon::NEXT, Step::Next),
        (Icon::LAST, Step::Last),
    ];
    let steps = steps.map(|(icon, step)| (icon, Command::Go(step), game.after(step).is_some()));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = widgets::share(ui, 6);
        for (icon, command, enabled) in
            steps.into_iter().chain([(Icon::FLIP, Command::Flip, true), (Icon::TURN, Command::TurnSideways, true)])
        {
            shell.button(ui, Action::icon_only(icon, command.label()).width(width), command, enabled);
        }
    });
}

/// Steps through the game as the wheel turns over `room`.
pub fn step_by_wheel(ui: &Ui, shell: &mut Shell, room: Rect) {
    /// How far a touchpad scrolls for one turn, in points.
    const STRIDE: f32 = 40.0;
    if !ui.rect_contains_pointer(room) {
        return;
    }
    let notches = |event: &egui::Event| match event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / STRIDE,
        egui::Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    };
    let turned: f32 = ui.input(|input| input.events.iter().map(notches).sum());
    let whole = ui.data_mut(|data| {
        let carried = data.get_temp_mut_or_default::<f32>(egui::Id::unique("wheel"));
        let total = *carried + turned;
        *carried = total.fract();
        total.trunc()
    });
    for _ in 0..(whole.abs() as usize).min(8) {
        shell.run(Command::Go(if whole > 0.0 { Step::Previous } else { Step::Next }));
    }
}
