//! The dialogs that can open over any screen.

use egui::{Label, RichText, Ui, vec2};

use super::add_to_pack::AddToPack;
use super::share::ShareDialog;
use super::{settings, solving};
use crate::play::{Permission, Terms};
use crate::session::OpenGame;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::shell::{Activity, Command, NAME, Route, Shell};
use crate::ui::views::scene_of;
use crate::words;

pub enum Dialog {
    Settings,
    Solve,
    Shortcuts,
    About,
    Share(Box<ShareDialog>),
    AddToPack(Box<AddToPack>),
    /// A file has been opened whose game has not ended. The game is taken out once the user has answered.
    Unfinished {
        game: Option<Box<OpenGame>>,
        title: String,
        standing: String,
    },
}

impl Dialog {
    pub fn unfinished(game: OpenGame) -> Dialog {
        let title = words::title(game.saved());
        let standing = words::standing(game.saved());
        Dialog::Unfinished { game: Some(Box::new(game)), title, standing }
    }

    /// Says whether it has closed.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        match self {
            Dialog::Settings => {
                widgets::dialog(ui, tr!(settings_title), 520.0, |ui| settings::show(ui, &mut shell.settings))
            }
            Dialog::Solve => widgets::dialog(ui, tr!(solve_title), 460.0, |ui| solving::show(ui, shell)),
            Dialog::Shortcuts => widgets::dialog(ui, Command::Shortcuts.label(), 900.0, shortcuts),
            Dialog::Share(share) => widgets::dialog(ui, tr!(share_title), 580.0, |ui| share.show(ui, shell)),
            Dialog::AddToPack(form) => widgets::dialog(ui, tr!(pack_add_title), 520.0, |ui| form.show(ui, shell)),
            Dialog::About => widgets::dialog(ui, NAME, 460.0, about),
            Dialog::Unfinished { game, title, standing } => widgets::dialog(ui, tr!(unfinished_title), 440.0, |ui| {
                ui.add(Label::new(bold(title.as_str(), 14.0)).wrap());
                caption(ui, standing.as_str());
                unfinished(ui, shell, game);
            }),
        }
    }
}

fn shortcuts(ui: &mut Ui) {
    let os = ui.ctx().os();
    let commands: Vec<Command> = Command::all().filter(|command| command.shortcut(os).is_some()).collect();
    caption(ui, tr!(shortcuts_help));
    let count = if ui.available_width() < 800.0 { 2 } else { 3 };
    ui.columns(count, |columns| {
        for (ui, rows) in columns.iter_mut().zip(commands.chunks(commands.len().div_ceil(count))) {
            ui.spacing_mut().item_spacing.y = 1.0;
            for &command in rows {
                shortcut(ui, command);
            }
        }
    });
}

/// One row of the list of shortcuts: a command at the left, and its keys at the right.
fn shortcut(ui: &mut Ui, command: Command) {
    let label = command.label().trim_end_matches('…');
    let keys = command.shortcut_text(ui.ctx());
    let spoken = tr!(shortcuts_spoken, command = label, keys = keys);
    let width = ui.available_width() - space::L;
    let keys = egui::WidgetText::from(bold(keys, 12.5));
    let keys = keys.into_galley(ui, Some(egui::TextWrapMode::Extend), width, egui::TextStyle::Body);
    let label = egui::WidgetText::from(RichText::new(label).size(13.0));
    let label_room = width - keys.size().x - space::S;
    let label = label.into_galley(ui, Some(egui::TextWrapMode::Wrap), label_room, egui::TextStyle::Body);
    let (rect, row) = ui.allocate_exact_size(vec2(width, label.size().y + 2.0), egui::Sense::hover());
    row.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &spoken));
    ui.painter().galley(rect.right_top() - vec2(keys.size().x, 0.0), keys, palette(ui).quiet_text);
    ui.painter().galley(rect.left_top(), label, palette(ui).text);
}

fn about(ui: &mut Ui) {
    ui.label(tr!(about_version, version = env!("CARGO_PKG_VERSION")));
    ui.label(tr!(about_games));
    caption(ui, tr!(about_typeface));
    ui.collapsing(tr!(about_typeface_licence), |ui| caption(ui, include_str!("../../../assets/fonts/OFL.txt")));
}

fn unfinished(ui: &mut Ui, shell: &mut Shell, slot: &mut Option<Box<OpenGame>>) {
    let Some(game) = slot else { return };
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 230.0));
    board::thumbnail(ui, room, &scene_of(game.saved()), Orientation::UPRIGHT);
    let answers = [
        (ActionButton::new(tr!(unfinished_resume)).primary(), Activity::Playing),
        (ActionButton::new(Command::Analyse.label()).named(tr!(price_analysis_yes)), Activity::Studying),
    ];
    let resumes = widgets::is_confirmed(ui);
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
