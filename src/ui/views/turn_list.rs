//! The list of a game's turns, with its variations and comments.

use egui::{
    Align, Rect, Response, RichText, Role, ScrollArea, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText, vec2,
};

use crate::catalogue;
use crate::engine::review::TurnJudgement;
use crate::record::NodeId;
use crate::record::notes::Glyph;
use crate::session::outline::{Fold, Row, RowContent, outline};
use crate::session::{OpenGame, Step};
use crate::ui::board::Look;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::{Command, Requests};
use crate::ui::views;
use crate::ui::views::turn_cell::{self, TurnCell};
use crate::words::{self, Viewpoint};

const ROW: f32 = 24.0;
/// The room between a turn and the edge of its cell.
const PADDING: f32 = 3.0;
const NUMBER: f32 = 28.0;
const INDENT: f32 = 8.0;
/// The room, at a variation's left, of the handle that folds it.
const HANDLE: f32 = 14.0;

/// What the user did to a row.
pub enum Touch {
    /// A turn or a remark is in view, and may have been clicked.
    Cell(NodeId, Response),
    /// The handle of the variation that begins here was clicked.
    Handle { first: NodeId, is_folded: bool },
}

#[derive(Default)]
pub struct TurnList {
    /// The list scrolls to the viewed turn only when that changes, so that it can be browsed.
    shown: Option<(NodeId, u32)>,
    rows: Vec<Row>,
    /// Where each row ends. A row counts as one line until it has been seen, so that only what shows is laid out.
    bottoms: Vec<f32>,
    /// The shape of the game that the rows were made for.
    shape: Option<u64>,
}

impl TurnList {
    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui, game: &OpenGame, on_touch: &mut dyn FnMut(Touch)) {
        let (viewed, state) = (game.viewed(), Some((game.viewed(), ui.available_height() as u32)));
        let is_news = std::mem::replace(&mut self.shown, state) != state;
        let row_of = |rows: &[Row]| rows.iter().position(|row| row.content.holds(viewed));
        let is_folded_away = is_news && viewed != NodeId::ROOT && row_of(&self.rows).is_none();
        if self.shape.replace(game.shape()) != Some(game.shape()) || is_folded_away {
            self.rows = outline(game.saved());
            self.bottoms = (1..=self.rows.len()).map(|count| count as f32 * ROW).collect();
        }
        let look = views::look_of(game.saved());
        if self.rows.is_empty() || ui.available_height() < ROW {
            return;
        }
        ScrollArea::vertical()
            .id_salt("turns")
            .auto_shrink(false)
            .min_scrolled_height(ROW)
            .animated(false)
            .show_viewport(ui, |ui, view| {
                let (origin, width) = (ui.cursor().min, ui.available_width() - space::S);
                let rect = |bottoms: &[f32], index: usize| {
                    let top = index.checked_sub(1).map_or(0.0, |above| bottoms[above]);
                    Rect::from_min_size(origin + vec2(0.0, top), vec2(width, bottoms[index] - top))
                };
                for index in self.bottoms.partition_point(|&bottom| bottom < view.top())..self.rows.len() {
                    let place = rect(&self.bottoms, index);
                    if place.top() > origin.y + view.bottom() {
                        break;
                    }
                    let growth = show_row(ui, place, game, &look, &self.rows[index], on_touch) - place.height();
                    if growth.abs() > 0.5 {
                        for bottom in &mut self.bottoms[index..] {
                            *bottom += growth;
                        }
                        // The viewed turn may have been pushed out of sight.
                        self.shown.take_if(|_| is_news);
                        ui.ctx().request_repaint();
                    }
                }
                ui.set_height(self.bottoms.last().copied().unwrap_or_default());
                if is_news {
                    ui.scroll_to_rect(rect(&self.bottoms, row_of(&self.rows).unwrap_or(0)), None);
                }
            });
    }
}

/// Says how tall the row must be.
fn show_row(ui: &Ui, whole: Rect, game: &OpenGame, look: &Look, row: &Row, on_touch: &mut dyn FnMut(Touch)) -> f32 {
    let (palette, record) = (palette(ui), game.record());
    let depth = row.depth.min(4);
    for level in 0..depth {
        // A variation's own rule starts at its handle, which tells it from the one above.
        let top = whole.top() + if level + 1 == depth && row.opens.is_some() { ROW } else { 0.0 };
        ui.painter().vline(
            whole.left() + 7.0 + level as f32 * INDENT,
            top..=whole.bottom().max(top),
            (2.0, palette.control_hovered),
        );
    }
    let rect =
        whole.with_min_x(whole.left() + 2.0 + if depth > 0 { HANDLE + (depth - 1) as f32 * INDENT } else { 0.0 });
    if let Some((first, fold)) = row.opens {
        show_handle(
            ui,
            Rect::from_min_size(rect.min - vec2(HANDLE + 4.0, 0.0), vec2(HANDLE + 4.0, ROW)),
            game,
            first,
            fold,
            on_touch,
        );
    }
    let body = rect.with_min_x(rect.left() + NUMBER);
    let (number, shows_number, cells): (_, _, Vec<Option<NodeId>>) = match &row.content {
        &RowContent::Comment(node) => {
            return show_remark(ui, body, ("comment", node), record.comment(node), on_touch);
        }
        &RowContent::End(node) => {
            let text = record.outcome(node).map_or_else(|| tr!(list_game_stands_here).to_owned(), catalogue::outcome);
            return show_remark(ui, body, ("end", node), &text, on_touch);
        }
        RowContent::Turns { number, nodes } => (number, !record.start().game().has_dice() || depth > 0, nodes.to_vec()),
        RowContent::Rolls { number, nodes } => {
            (number, true, (0..nodes.capacity()).map(|slot| nodes.get(slot).copied()).collect())
        }
    };
    if shows_number {
        paint_line(
            ui,
            rect.with_max_x(body.left()).with_max_y(rect.top() + ROW),
            Align::Min,
            RichText::new(number.to_string()).size(12.0),
            palette.quiet_text,
        );
    }
    let width = body.width() / cells.len() as f32;
    let mut height = ROW;
    for (column, node) in cells.into_iter().enumerate() {
        let Some(node) = node else { continue };
        let room = Rect::from_min_size(body.min + vec2(column as f32 * width, 0.0), vec2(width, ROW));
        let cell = show_turn(ui, room, game, look, row, *number, node);
        height = height.max(cell.rect.height());
        on_touch(Touch::Cell(node, cell));
    }
    height
}

/// Shows the turn that led to `node`. Its cell is as wide as `room`, and grows downward if it must.
fn show_turn(ui: &Ui, room: Rect, game: &OpenGame, look: &Look, row: &Row, number: usize, node: NodeId) -> Response {
    let (palette, record) = (palette(ui), game.record());
    let is_viewed = node == game.viewed();
    let judgement = game.review_of(node).map_or(TurnJudgement::Fine, |turn| turn.judgement);
    let symbol = record.notes(node).glyph.map_or(words::review::symbol(judgement), Glyph::symbol);
    let symbol = if symbol.is_empty() { String::new() } else { format!(" {symbol}") };
    let more = if row.opens == Some((node, Fold::Folded)) { " …" } else { "" };
    let text = format!("{}{symbol}{more}", record.turn(node).map(turn_cell::written).unwrap_or_default());
    let style = |text| if is_viewed { bold(text, 13.0) } else { RichText::new(text).size(13.0) };
    let content = TurnCell::lay_out(ui, room.width() - 2.0 * PADDING, record, node, &text, style);

    let cell = room.with_max_y(room.top() + content.height() + 2.0 * PADDING);
    let response = ui.interact(cell, ui.make_persistent_id(node), Sense::CLICK);
    response.widget_info(|| {
        let turn = turn_cell::spoken(record, node) + &symbol;
        let name = if game.id().has_dice() {
            tr!(list_round, number = number, turn = turn)
        } else {
            tr!(list_move, number = number, turn = turn)
        };
        WidgetInfo::selected(Role::Button, true, is_viewed, name)
    });
    if is_viewed || response.hovered() {
        ui.painter().rect_filled(cell.shrink(1.0), 5, if is_viewed { palette.accent_wash } else { palette.control });
    }
    let plain = if row.depth > 0 && !is_viewed { palette.quiet_text } else { palette.text };
    content.paint(ui.painter(), cell.shrink(PADDING).min, look, colour(ui, judgement).unwrap_or(plain));
    response.on_hover_ui(|ui| {
        if game.saved().seats.is_some() && !game.was_played(node) {
            ui.label(bold(tr!(list_not_played), 13.0));
        }
        ui.label(words::narration(record, node, &Viewpoint::of(game.saved())).unwrap_or_default());
    })
}

fn show_handle(ui: &Ui, rect: Rect, game: &OpenGame, first: NodeId, fold: Fold, on_touch: &mut dyn FnMut(Touch)) {
    let icon = match fold {
        Fold::NothingToHide => {
            ui.painter().circle_filled(rect.center(), 2.5, palette(ui).quiet_text);
            return;
        }
        Fold::Open => Icon::DOWN,
        Fold::Folded => Icon::NEXT,
    };
    let handle = ui.interact(rect, ui.make_persistent_id(("handle", first)), Sense::click());
    handle.widget_info(|| {
        let turn = game.record().turn(first).map(turn_cell::written).unwrap_or_default();
        let name = if fold == Fold::Open { tr!(list_fold, turn = turn) } else { tr!(list_unfold, turn = turn) };
        WidgetInfo::labeled(Role::Button, true, name)
    });
    icon.paint(ui.painter(), rect.center(), 14.0, if handle.hovered() { palette(ui).accent } else { palette(ui).text });
    widgets::show_focus(ui, &handle);
    if handle.clicked() {
        on_touch(Touch::Handle { first, is_folded: fold == Fold::Folded });
    }
}

/// Text among the turns, whole if it could have been typed here. Says how tall it is.
fn show_remark(ui: &Ui, rect: Rect, id: (&str, NodeId), text: &str, on_touch: &mut dyn FnMut(Touch)) -> f32 {
    let (text, inside) = (words::paragraphs(text), rect.shrink(space::XS));
    let styled = WidgetText::from(RichText::new(&text).size(12.5).italics());
    let galley = styled.into_galley(ui, Some(TextWrapMode::Wrap), inside.width(), TextStyle::Body);
    let height = (galley.size().y + 2.0 * space::XS).ceil().max(ROW);
    ui.painter().galley(inside.min, galley, palette(ui).quiet_text);
    let response = ui.interact(rect, ui.make_persistent_id(id), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    on_touch(Touch::Cell(id.1, response));
    height
}

pub fn colour(ui: &Ui, judgement: TurnJudgement) -> Option<egui::Color32> {
    match judgement {
        TurnJudgement::Fine => None,
        TurnJudgement::Lucky => Some(palette(ui).accent),
        TurnJudgement::Inaccuracy
        | TurnJudgement::Mistake
        | TurnJudgement::AllowedQuickLoss
        | TurnJudgement::MissedQuickWin
        | TurnJudgement::Unlucky => Some(palette(ui).warning),
        TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => Some(palette(ui).danger),
    }
}

/// The row of buttons that step through a game and turn the board.
pub fn show_steps(ui: &mut Ui, requests: &mut Requests, can_go: impl Fn(Step) -> bool) {
    let steps = [
        (Icon::FIRST, Step::First),
        (Icon::PREVIOUS, Step::Previous),
        (Icon::NEXT, Step::Next),
        (Icon::LAST, Step::Last),
    ];
    let steps = steps.map(|(icon, step)| (icon, Command::Go(step), can_go(step)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = widgets::share(ui, 6);
        for (icon, command, enabled) in
            steps.into_iter().chain([(Icon::FLIP, Command::Flip, true), (Icon::TURN, Command::TurnSideways, true)])
        {
            requests.button(
                ui,
                ActionButton::icon_only(icon, command.label()).width(width).height(26.0),
                command,
                enabled,
            );
        }
    });
}

/// Steps through the game as the wheel turns over `room`.
pub fn step_by_wheel(ui: &Ui, requests: &mut Requests, room: Rect) {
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
        requests.run(Command::Go(if whole > 0.0 { Step::Previous } else { Step::Next }));
    }
}
