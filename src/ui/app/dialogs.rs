//! The dialogs that can open over any screen.

use egui::{Align, RichText, Sense, Ui, vec2};

use super::export::Export;
use crate::engine::solver::NEEDS;
use crate::play::{Permission, Terms};
use crate::session::OpenGame;
use crate::store::{Pace, Settings, Theme, Volume};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, caption, choice, section};
use crate::ui::shell::{Activity, Command, NAME, Route, Shell};
use crate::ui::views::{friendly, scene_of};
use crate::words;

pub enum Dialog {
    Settings,
    Solve,
    Shortcuts,
    About,
    Export(Box<Export>),
    /// A file has been opened whose game has not ended.
    Unfinished {
        game: Option<Box<OpenGame>>,
        summary: String,
    },
}

impl Dialog {
    pub fn unfinished(game: OpenGame) -> Dialog {
        let summary = format!("{}. {}.", words::title(game.saved()), words::standing(game.saved()));
        Dialog::Unfinished { game: Some(Box::new(game)), summary }
    }

    /// Says whether it has closed.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        match self {
            Dialog::Settings => widgets::dialog(ui, "Settings", 460.0, |ui| settings(ui, &mut shell.settings)),
            Dialog::Solve => widgets::dialog(ui, "Solve King's Valley", 460.0, |ui| solve(ui, shell)),
            Dialog::Shortcuts => widgets::dialog(ui, "Keyboard shortcuts", 900.0, shortcuts),
            Dialog::Export(export) => widgets::dialog(ui, "Export", 500.0, |ui| export.show(ui, shell)),
            Dialog::About => widgets::dialog(ui, NAME, 460.0, about),
            Dialog::Unfinished { game, summary } => {
                widgets::dialog(ui, "An unfinished game", 420.0, |ui| unfinished(ui, shell, game, summary))
            }
        }
    }
}

fn settings(ui: &mut Ui, settings: &mut Settings) {
    section(ui, "Theme");
    choice(
        ui,
        "Theme",
        &mut settings.theme,
        &[(Theme::System, "Follow the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")],
    );
    section(ui, "Zoom");
    choice(ui, "Zoom", &mut settings.zoom, &Settings::ZOOMS.map(|zoom| (zoom, format!("{:.0}%", zoom * 100.0))));
    if ui.ctx().zoom_factor() < settings.zoom {
        caption(
            ui,
            format!("This window has room for {:.0}%. Make it larger for more.", ui.ctx().zoom_factor() * 100.0),
        );
    }
    section(ui, "Animation");
    let paces = [(Pace::Slow, "Slow"), (Pace::Normal, "Normal"), (Pace::Fast, "Fast"), (Pace::Instant, "None")];
    choice(ui, "Animation", &mut settings.pace, &paces);
    section(ui, "Sound");
    ui.horizontal(|ui| {
        ui.checkbox(&mut settings.muted, "Mute");
        ui.add_space(space::L);
        ui.spacing_mut().slider_width = ui.available_width() - space::S;
        let before = settings.volume;
        let slider = egui::Slider::new(&mut settings.volume.0, 0..=Volume::FULL.0).step_by(10.0).show_value(false);
        ui.add_enabled(!settings.muted, slider).accessible_name("Volume");
        if settings.volume != before {
            sound::cue(ui.ctx(), Sound::Step, 0.0);
        }
    });
    section(ui, "Help on the board");
    ui.checkbox(&mut settings.coach, "Coach: warn before a blunder");
    ui.checkbox(&mut settings.shows_dangers, "Tint where enemy archers can shoot in Valleys");
    friendly::show_relay(ui, &mut settings.friendly.relay);
}

fn solve(ui: &mut Ui, shell: &mut Shell) {
    ui.label(
        "This computer can work out the exact value of every 5×5 position. \
         Analysis is then instant and certain, and level 8 plays perfectly.",
    );
    let solver = &mut shell.engines.solver;
    if let Some(progress) = solver.progress() {
        let left = progress
            .time_left
            .map_or_else(String::new, |left| format!(" About {} s left.", left.as_secs().next_multiple_of(5)));
        widgets::progress(ui, progress.fraction, "Solving progress");
        caption(
            ui,
            format!("{}{left} You can close this and play on.", words::sentence(words::solving::stage(progress.stage))),
        );
        if widgets::trailing(ui, |ui| ActionButton::new("Stop solving").clicked(ui)) {
            solver.cancel();
        }
    } else if solver.table().is_some() {
        widgets::remark(ui, Icon::CHECK, palette(ui).accent, "The game is solved, and the table is in use.");
        caption(ui, format!("It is kept in {}.", shell.home.table_path().display()));
        if widgets::trailing(ui, |ui| ActionButton::new("Delete the table").clicked(ui)) {
            solver.delete();
        }
    } else {
        ui.label(words::solving::needs(NEEDS));
        if widgets::trailing(ui, |ui| ActionButton::new("Solve now").primary().clicked(ui)) {
            solver.build();
        }
    }
}

fn shortcuts(ui: &mut Ui) {
    let keyed: Vec<(String, &str)> = Command::all()
        .map(|command| (command.shortcut_text(ui.ctx()), command.label().trim_end_matches('…')))
        .filter(|(keys, _)| !keys.is_empty())
        .collect();
    caption(
        ui,
        "Tab moves between controls. On the board, the arrow keys move the cursor, Space picks and places, and Esc leaves.",
    );
    let count = if ui.available_width() < 800.0 { 2 } else { 3 };
    ui.columns(count, |columns| {
        for (ui, rows) in columns.iter_mut().zip(keyed.chunks(keyed.len().div_ceil(count))) {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (keys, label) in rows {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width() - space::L, 20.0), Sense::hover());
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{label}: {keys}")));
                widgets::paint_line(ui, rect, Align::Min, RichText::new(*label).size(13.0), palette(ui).text);
                widgets::paint_line(ui, rect, Align::Max, bold(keys, 12.5), palette(ui).quiet_text);
            }
        }
    });
}

fn about(ui: &mut Ui) {
    ui.label(format!("Version {}. Free software under the MIT licence.", env!("CARGO_PKG_VERSION")));
    ui.label(
        "King's Valley is by Mitsuo Yamamoto (Logy Games, 2006). King's Cross is a dice game that was published \
         on a blog in 2011. Valleys comes from a piece of fiction.",
    );
    caption(ui, "The typeface is Inter, by the Inter Project Authors, under the SIL Open Font License.");
    ui.collapsing("The typeface's licence", |ui| caption(ui, include_str!("../../../assets/fonts/OFL.txt")));
}

fn unfinished(ui: &mut Ui, shell: &mut Shell, slot: &mut Option<Box<OpenGame>>, summary: &str) {
    let Some(game) = slot else { return };
    ui.add(egui::Label::new(summary).truncate());
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 230.0));
    board::thumbnail(ui, room, &scene_of(game.saved()), Orientation::UPRIGHT);
    let answers = [
        (ActionButton::new("Resume").primary(), Activity::Playing),
        (ActionButton::new("Analyse").named("Analyse it"), Activity::Studying),
    ];
    let resumes =
        ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let terms = Terms::of(game.saved());
    let offered = if terms.analysis.is_own_choice() { 2 } else { 1 };
    let answer = widgets::answers(ui, answers.into_iter().take(offered));
    if let Some(activity) = answer.or(resumes.then_some(Activity::Playing))
        && let Some(game) = slot.take()
    {
        let is_free_to_study = terms.analysis == Permission::Free && terms.undo == Permission::Free;
        if activity == Activity::Playing || is_free_to_study {
            shell.requests.push(Route::Game { game, activity, facing: None });
        } else {
            // The table says what analysis costs, and keeps a game whose turns stand for good underneath a copy.
            shell.requests.push(Route::play(*game));
            shell.requests.run(Command::Analyse);
        }
        ui.close();
    }
}
