//! The commands that belong to no one screen. Any other is handed to the screen on show.

use egui::{Context, ViewportCommand};

use super::App;
use super::dialogs::Dialog;
use super::share::ShareDialog;
use crate::play::{Aid, SavedGame};
use crate::rules::GameId;
use crate::session::design::Design;
use crate::session::{Provenance, house};
use crate::store::Settings;
use crate::ui::kit::speech;
use crate::ui::shell::{Command, FileRequest, MenuScreen, Request, Route, Shell};
use crate::ui::views::forms;
use crate::words;

impl App {
    /// Whether a command can be run just now.
    pub fn offers(&self, command: Command) -> bool {
        let screen = self.screen();
        match command {
            Command::Back | Command::Home => self.screens.len() > 1,
            Command::Save | Command::SaveAs => screen.can_be_saved(),
            Command::Share => screen.has_board() || screen.document().is_some(),
            Command::CopyPosition => screen.offers(command) || screen.position().is_some(),
            Command::Describe => screen.position().is_some(),
            Command::EditPosition | Command::AddToPack => screen.offers(command) && screen.position().is_some(),
            Command::PlayFromHere => {
                let is_free = screen.table().is_none_or(|table| table.is_free(Aid::Analysis));
                is_free && screen.position().is_some_and(|position| position.outcome().is_none())
            }
            Command::Flip | Command::TurnSideways | Command::FocusBoard | Command::ShowDangers => screen.has_board(),
            Command::Visit(_) | Command::Collection | Command::Friend => true,
            Command::Open | Command::Paste | Command::Quit | Command::Settings | Command::Solve => true,
            Command::ZoomIn | Command::ZoomOut | Command::ZoomReset | Command::Mute => true,
            Command::Rules | Command::Shortcuts | Command::About => true,
            _ => screen.offers(command),
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        let depth = self.screens.len();
        let zoom = ctx.zoom_factor();
        let (screen, shell) = self.screen_and_shell();
        match command {
            // A screen may have its own meaning for these, or a price to name first.
            Command::Back | Command::CopyPosition | Command::Share | Command::PlayFromHere | Command::Collection
                if screen.offers(command) =>
            {
                screen.run_with(command, shell)
            }
            Command::Back => shell.requests.queue.push(Request::Unwind(depth - 1)),
            Command::Home => shell.requests.queue.push(Request::Unwind(1)),
            Command::Open => shell.choose(FileRequest::Open, |path, shell| shell.open(path)),
            Command::Save | Command::SaveAs => self.save(command),
            Command::Share => {
                self.dialog = ShareDialog::of(screen, shell.settings.set).map(Box::new).map(Dialog::Share)
            }
            Command::CopyPosition => {
                if let Some(position) = screen.position_alone() {
                    ctx.copy_text(position.record.start().to_string());
                    shell.requests.confirm(tr!(app_copied_position));
                }
            }
            Command::AddToPack => {
                if let Some(game) =
                    screen.open_game().map(|game| game.saved().clone()).or_else(|| screen.position_alone())
                {
                    shell.requests.add_to_pack(game);
                }
            }
            Command::EditPosition => self.take_position_to(Route::editor),
            Command::PlayFromHere => self.take_position_to(Route::SetUpFrom),
            Command::Describe if let Some(position) = screen.position() => {
                speech::say(ctx, words::position::described(&position))
            }
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Flip if let Some(board) = screen.board() => board.flip(),
            Command::TurnSideways if let Some(board) = screen.board() => board.turn_sideways(),
            Command::FocusBoard if let Some(board) = screen.board() => board.take_focus(),
            Command::Collection => shell.requests.push(Route::Collection(None)),
            Command::Friend => shell.requests.start_over(Route::Friend(GameId::KingsValley)),
            Command::Visit(wanted) => {
                let route = route_to(wanted, shell);
                shell.requests.start_over(route);
            }
            Command::ShowDangers => {
                shell.settings.shows_dangers ^= true;
                let is_on = shell.settings.shows_dangers;
                shell.requests.confirm(if is_on { tr!(app_dangers_shown) } else { tr!(app_dangers_hidden) });
            }
            Command::Mute => {
                shell.settings.muted ^= true;
                shell.requests.confirm(if shell.settings.muted { tr!(app_sound_off) } else { tr!(app_sound_on) });
            }
            Command::ZoomIn => {
                shell.settings.zoom = Settings::ZOOMS.into_iter().find(|&step| step > zoom + 0.01).unwrap_or(zoom)
            }
            Command::ZoomOut => {
                shell.settings.zoom = Settings::ZOOMS.into_iter().rfind(|&step| step < zoom - 0.01).unwrap_or(zoom)
            }
            Command::ZoomReset => shell.settings.zoom = 1.0,
            Command::Rules => shell.requests.push(Route::Rules(screen.game().unwrap_or(GameId::KingsValley).into())),
            Command::Settings => self.dialog = Some(Dialog::Settings),
            Command::Solve => self.dialog = Some(Dialog::Solve),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.dialog = Some(Dialog::About),
            _ => screen.run_with(command, shell),
        }
    }

    /// Opens the position on show in another screen.
    fn take_position_to(&mut self, route: fn(Box<SavedGame>) -> Route) {
        let (screen, shell) = self.screen_and_shell();
        // The position can be changed there, and then no later screen could tell whose it was.
        if let Some(table) = screen.table_mut() {
            table.use_aid(Aid::Analysis);
        }
        if let Some(position) = screen.position_alone() {
            shell.requests.push(route(Box::new(position)));
        }
    }
}

fn route_to(screen: MenuScreen, shell: &Shell) -> Route {
    match screen {
        MenuScreen::SetUp(game) => Route::SetUp(game),
        MenuScreen::Study(game) => Route::SetUpStudy(game),
        MenuScreen::Editor(game) => {
            Route::editor(Box::new(forms::default_game(game, &shell.settings.choices, &shell.library)))
        }
        MenuScreen::Lessons(game) => Route::Lessons(game),
        MenuScreen::Puzzles(kind) => Route::Puzzles(kind),
        MenuScreen::Campaign => Route::campaign(),
        MenuScreen::Conquest => Route::Conquest(None),
        MenuScreen::Challenges => Route::challenges(),
        MenuScreen::Packs => Route::Packs,
        MenuScreen::Rated => Route::Rated,
        MenuScreen::Join => Route::Join(String::new()),
        MenuScreen::Library => Route::Library,
        MenuScreen::Designer => Route::Designer(Box::new(Design::blank()), Provenance::New),
        MenuScreen::Surprise => Route::Surprise,
        MenuScreen::House => Route::House(Box::new(house::blank()), Provenance::New),
    }
}
