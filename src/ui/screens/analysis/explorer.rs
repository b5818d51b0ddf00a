//! What has been played from the viewed position: in the collection's games, or by the computer.

use std::sync::Arc;

use egui::{Align, Rect, RichText, Ui, vec2};

use super::parts::AnalysisParts;
use crate::rules::Position;
use crate::rules::kings_valley::Board;
use crate::session::openings::OpenOpenings;
use crate::session::study::Study;
use crate::store::collection::{Collection, Precedent};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::Route;
use crate::ui::views::line_view::{self, LineAction, ROW, action_for, notation};
use crate::words;

/// Whose games are shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ExploredGames {
    #[default]
    Own,
    Computers,
}

#[derive(Default)]
pub struct Explorer {
    games: ExploredGames,
    own: Option<(Arc<Collection>, Position, Vec<Precedent>)>,
    computers: Option<OpenOpenings>,
}

impl Explorer {
    pub fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &Study) -> Option<LineAction> {
        let mut action = None;
        widgets::scrolling(ui, "explorer", |ui| {
            let whose = [
                (ExploredGames::Own, tr!(analysis_games_own)),
                (ExploredGames::Computers, tr!(analysis_games_computers)),
            ];
            widgets::choice(ui, tr!(analysis_games_whose), &mut self.games, &whose);
            ui.spacing_mut().item_spacing.y = 0.0;
            action = match self.games {
                ExploredGames::Own => self.show_own(ui, parts, study.game().position()),
                ExploredGames::Computers if has_proven_lines(study) => show_proven_lines(ui, study),
                ExploredGames::Computers => self.show_computers(ui, parts, study),
            };
        });
        action
    }

    fn show_own(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, position: &Position) -> Option<LineAction> {
        let Some(collection) = parts.collection.update() else {
            widgets::caption(ui, words::collection::reading(parts.collection.progress()));
            return None;
        };
        self.own.take_if(|(known, at, _)| !Arc::ptr_eq(known, &collection) || at != position);
        let (.., precedents) =
            self.own.get_or_insert_with(|| (Arc::clone(&collection), *position, collection.precedents(position)));
        let heading = if precedents.is_empty() { tr!(analysis_games_none) } else { tr!(analysis_games_played) };
        let action = show_precedents(ui, heading, position, precedents);
        let find = ActionButton::new(tr!(analysis_games_find)).icon(Icon::SEARCH).quiet();
        if find.width(ui.available_width()).clicked(ui) {
            parts.requests.push(Route::Collection(Some(Box::new(*position))));
        }
        action
    }

    fn show_computers(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &Study) -> Option<LineAction> {
        let (start, position) = (*study.game().record().start(), study.game().position());
        let openings = self.computers.get_or_insert_with(|| OpenOpenings::new(parts.jobs, parts.home, start));
        openings.update();
        let precedents = openings.precedents(position)?;
        let heading = if precedents.is_empty() { tr!(analysis_computer_none) } else { tr!(analysis_computer_played) };
        let precedents = precedents.to_vec();
        if let Some(share) = openings.progress() {
            widgets::progress(ui, share, tr!(analysis_computer_progress));
            if ActionButton::new(tr!(analysis_computer_stop)).quiet().width(ui.available_width()).clicked(ui) {
                openings.stop();
            }
        } else if study.ending().is_none() {
            let label = tr!(analysis_computer_play, games = OpenOpenings::GAMES);
            if ActionButton::new(&label).icon(Icon::COMPUTER).height(28.0).width(ui.available_width()).clicked(ui) {
                openings.play_from(*position);
            }
        }
        ui.add_space(space::XS);
        show_precedents(ui, heading, position, &precedents)
    }
}

/// On the 5×5 board a proof says more than any number of games.
fn has_proven_lines(study: &Study) -> bool {
    let is_solvable =
        study.game().position().as_kings_valley().is_some_and(|position| position.board() == Board::Classic);
    is_solvable
        && study.findings().and_then(|found| found.best.first()).is_some_and(|best| best.value.proven().is_some())
}

fn show_proven_lines(ui: &mut Ui, study: &Study) -> Option<LineAction> {
    let side = study.game().position().mover().side()?;
    widgets::caption(ui, tr!(analysis_computer_proven));
    ui.add_space(space::XS);
    let name = |turn: &str, value: &str| tr!(analysis_proven_turn, turn = turn, value = value);
    let proven = study.findings()?.analysis.lines.iter().filter(|line| line.value.proven().is_some());
    proven.filter_map(|line| line_view::show(ui, line, side, name)).last()
}

fn show_precedents(ui: &mut Ui, heading: &str, position: &Position, precedents: &[Precedent]) -> Option<LineAction> {
    widgets::caption(ui, heading);
    ui.add_space(space::XS);
    let action = precedents.iter().filter_map(|precedent| show_precedent(ui, position, precedent)).last();
    ui.add_space(space::XS);
    action
}

/// The bar runs from White's wins to Black's, each part with its count. A part that fills it has words, if they fit.
fn show_precedent(ui: &mut Ui, position: &Position, &Precedent { turn, games }: &Precedent) -> Option<LineAction> {
    let (all, tally) = (games.iter().sum::<usize>(), words::collection::tally(position.game(), games));
    let row = widgets::tile(
        ui,
        vec2(ui.available_width(), ROW),
        &tr!(analysis_games_turn, turn = notation(turn), count = all, results = tally),
        None,
    );
    let (text, bar) = row.rect.shrink2(vec2(space::XS, 3.0)).split_left_right_at_fraction(0.56);
    let (palette, (dark, light)) = (palette(ui), (rgb(0x3b3a42), rgb(0xfaf5e8)));
    paint_line(ui, text.with_max_x(text.right() - 30.0), Align::Min, bold(notation(turn), 13.0), palette.text);
    paint_line(
        ui,
        text.with_max_x(text.right() - space::S),
        Align::Max,
        RichText::new(all.to_string()).size(12.0),
        palette.quiet_text,
    );
    let inks = [(light, dark), (rgb(0x9a948a), dark), (dark, light), (palette.control, palette.quiet_text)];
    let words_fit = ui.painter().layout_no_wrap(tally.clone(), theme::regular(11.0), dark).size().x <= bar.width();
    let mut left = bar.left();
    for (count, (fill, ink)) in games.into_iter().zip(inks).filter(|&(count, _)| count > 0) {
        let part = Rect::from_x_y_ranges(left..=left + bar.width() * count as f32 / all as f32, bar.y_range());
        ui.painter().rect_filled(part, 0, fill);
        if part.width() > 22.0 {
            let label = if count == all && words_fit { tally.clone() } else { count.to_string() };
            paint_line(ui, part, Align::Center, RichText::new(label).size(11.0), ink);
        }
        left = part.right();
    }
    ui.painter().rect_stroke(bar, 0, (1.0, palette.quiet_text), egui::StrokeKind::Inside);
    action_for(&row.on_hover_text(tally), turn)
}
