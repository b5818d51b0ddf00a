//! The first screen: what there is to continue, today's puzzle, and a card for each game.

mod card;
mod modes;
mod parts;
mod signpost;
mod sizes;
mod today;
mod work;

use egui::{Align, Color32, Layout, Popup, Ui, Vec2, vec2};

use self::card::GameCard;
use self::parts::HomeParts;
use self::signpost::Errand;
use self::sizes::HomeSizes;
use self::today::Today;
use self::work::UnfinishedWork;
use crate::rules::GameId;
use crate::session::exercise::PuzzleKind;
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, FileAction, NAME, Route, Screen};
use crate::ui::views::forms::FromChoices;
use crate::words;

const WIDEST: f32 = 1720.0;
/// Below this height of the games' pictures, the page scrolls instead.
const SMALLEST_PICTURE: f32 = 72.0;

#[derive(Default)]
pub struct HomeScreen {
    work: UnfinishedWork,
    today: Option<Today>,
    cards: FromChoices<[GameCard; GameId::ALL.len()]>,
    /// The height of everything but the games' pictures, as it was last laid out. The pictures get the rest.
    fixed_height: f32,
}

impl HomeScreen {
    /// The first row has the newest unfinished work, today's puzzle and, if there is room, a suggestion.
    fn show_signposts(&mut self, ui: &mut Ui, parts: &mut HomeParts, sizes: &HomeSizes) {
        let today = self.today.take().filter(|today| today.is_current(parts)).unwrap_or_else(|| Today::of(parts));
        let mut work = self.work.signposts();
        let later_work = work.split_off(work.len().min(sizes.across - 1));
        let mut first_row = work;
        first_row.push(today.puzzle());
        if first_row.len() < sizes.across {
            first_row.push(today.suggestion());
        }
        let mut clicked = signpost::show_row(ui, &first_row, first_row.len(), sizes);
        let mut has_more = !later_work.is_empty();
        if self.work.is_unfolded() {
            for row in later_work.chunks(sizes.across) {
                clicked = signpost::show_row(ui, row, sizes.across, sizes).or(clicked);
            }
            has_more = self.work.has_unlisted();
        }
        if has_more {
            ui.add_space(-sizes.gap / 2.0);
            if ActionButton::new(tr!(home_show_more)).icon(Icon::DOWN).quiet().height(24.0).clicked(ui) {
                self.work.show_more();
            }
            ui.add_space(-sizes.gap / 2.0);
        }
        match clicked {
            Some(Errand::Continue(index)) => self.work.resume(index, parts),
            Some(Errand::Delete(index)) => self.work.ask_to_delete(index),
            Some(Errand::DailyPuzzle) => parts.requests.push(Route::Puzzles(PuzzleKind::Daily)),
            Some(Errand::Suggestion) => today.follow_suggestion(parts),
            None => {}
        }
        self.today = Some(today);
    }

    fn show_cards(&mut self, ui: &mut Ui, parts: &mut HomeParts, sizes: &HomeSizes, picture: f32) {
        let cards = self.cards.get(&parts.settings.choices, parts.library, |choices, library| {
            GameId::ALL.map(|game| GameCard::new(game, choices, library))
        });
        card::show_all(ui, cards, parts, sizes, picture);
    }
}

impl Screen for HomeScreen {
    type Parts<'a> = HomeParts<'a>;

    fn title(&self) -> String {
        String::new()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut HomeParts) {
        self.work.update(parts);
        let room = ui.available_size();
        let sizes = HomeSizes::for_room(room);
        let picture = (room.y - self.fixed_height).min(room.x.min(WIDEST) * 0.28).max(SMALLEST_PICTURE).floor();
        widgets::page(ui, "home", WIDEST, |ui| {
            // The page's own margin is more than a small window can spare.
            ui.add_space(sizes.gap - space::XL);
            let top = ui.cursor().top();
            ui.spacing_mut().item_spacing = Vec2::splat(sizes.gap);
            show_heading(ui, parts, &sizes);
            self.show_signposts(ui, parts, &sizes);
            self.show_cards(ui, parts, &sizes, picture);
            let fixed_height = sizes.gap + ui.cursor().top() - top - picture + space::L + 1.0;
            // A long list of work makes the page scroll, and leaves the pictures as they are.
            if !self.work.is_unfolded() && (fixed_height - self.fixed_height).abs() > 1.0 {
                self.fixed_height = fixed_height;
                ui.ctx().request_discard("the pictures fill the height that is left");
            }
        });
        self.work.show_question(ui, parts);
    }

    fn rest(&mut self) {
        *self = HomeScreen::default();
    }
}

/// The app's name, and a few quiet ways to its tools. The menus have them all.
fn show_heading(ui: &mut Ui, parts: &mut HomeParts, sizes: &HomeSizes) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::S, 0.0);
        let (_, logo) = ui.allocate_space(Vec2::splat(sizes.heading * 1.5));
        art::paint(ui.painter(), Picture::Logo, logo.center(), logo.width(), Color32::WHITE);
        speech::rest_focus_on(&ui.label(bold(NAME, sizes.heading)));
        ui.with_layout(Layout::right_to_left(Align::Center).with_main_wrap(true), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if ActionButton::new(Command::Collection.label()).quiet().clicked(ui) {
                parts.requests.run(Command::Collection);
            }
            if ActionButton::new(tr!(packs_title)).quiet().clicked(ui) {
                parts.requests.push(Route::Packs);
            }
            if ActionButton::new(tr!(home_design)).quiet().clicked(ui) {
                parts.requests.push(Route::Library);
            }
            if !parts.settings.recent.is_empty() {
                let button = ui.add(ActionButton::new(tr!(home_recent)).quiet());
                Popup::menu(&button).show(|ui| show_recent(ui, parts));
            }
        });
    });
}

fn show_recent(ui: &mut Ui, parts: &mut HomeParts) {
    for path in &parts.settings.recent {
        let name = words::file_name(path);
        let folder = path.parent().unwrap_or(path).display().to_string();
        let (row, picture) =
            widgets::row(ui, vec2(360.0, 46.0), 36.0, &tr!(home_open_file, name = name), [&name, &folder]);
        Icon::FILE.paint(ui.painter(), picture.center(), 22.0, palette(ui).quiet_text);
        if row.clicked() {
            parts.requests.file(FileAction::Open(path.clone()));
        }
    }
}
