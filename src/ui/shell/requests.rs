//! How a screen asks the app for something. The app serves the requests at the end of the frame.

use std::path::PathBuf;

use egui::{Response, Ui};

use super::{Activity, Command, PackErrand, Route};
use crate::play::{ItemId, PackId, SavedGame};
use crate::store::collection::Collected;
use crate::store::{Autosaved, Home};
use crate::ui::kit::widgets::ActionButton;

/// One thing that the app has been asked to do.
pub(crate) enum Request {
    Push(Route),
    Replace(Route),
    /// The top screen's game goes, with its history, to the screen for another activity.
    Switch(Activity),
    /// Closes screens until so many are left.
    Unwind(usize),
    /// Shows a screen straight over the home screen.
    StartOver(Route),
    /// Goes to a pack's page, whether that is open already or not.
    VisitPack(PackId, PackErrand),
    /// Asks which pack this game, or the position that is viewed in it, is to join.
    AddToPack(Box<SavedGame>),
    Paste(String),
    Run(Command),
    File(FileAction),
}

/// A request that has to do with the disk.
pub enum FileAction {
    /// Opens a file of the user's.
    Open(PathBuf),
    /// Opens a game that the app keeps. It stays in its slot, so that what is added to it is kept there too.
    OpenAutosave(PathBuf),
    /// Opens one of the games in a pack, or in a text of several.
    OpenItem(Box<Collected>),
    /// Takes up some autosaved work, unless a window has it open.
    Resume(Box<Autosaved>),
    /// Asks for a folder, and adds its games to the collection.
    AddFolder,
}

impl FileAction {
    /// Opens a game of the collection, whether the app keeps it or the user does.
    pub fn open_collected(game: &Collected, home: &Home) -> FileAction {
        if game.item.is_some() {
            return FileAction::OpenItem(Box::new(game.clone()));
        }
        let path = game.path.clone();
        if game.is_autosaved(home) { FileAction::OpenAutosave(path) } else { FileAction::Open(path) }
    }
}

/// What has been asked of the app, and not yet done.
#[derive(Default)]
pub struct Requests {
    pub(crate) queue: Vec<Request>,
    pub(crate) confirmations: Vec<String>,
    /// Text on its way to the system's clipboard.
    pub copied: Option<String>,
}

impl Requests {
    /// Shows a screen over this one; Back returns.
    pub fn push(&mut self, route: Route) {
        self.queue.push(Request::Push(route));
    }

    /// Shows a screen in place of this one.
    pub fn replace(&mut self, route: Route) {
        self.queue.push(Request::Replace(route));
    }

    /// Shows a screen in place of all but the home screen.
    pub fn start_over(&mut self, route: Route) {
        self.queue.push(Request::StartOver(route));
    }

    /// Goes back to a pack's page if that is open, and otherwise opens it.
    pub fn visit_pack(&mut self, pack: PackId, errand: PackErrand) {
        self.queue.push(Request::VisitPack(pack, errand));
    }

    /// Goes on with a pack, after this item of it has been won or solved.
    pub fn go_on_after(&mut self, item: &ItemId) {
        self.visit_pack(item.pack().clone(), PackErrand::After(item.clone()));
    }

    pub fn add_to_pack(&mut self, game: SavedGame) {
        self.queue.push(Request::AddToPack(Box::new(game)));
    }

    /// Has the app take some text as if it had been pasted.
    pub fn paste(&mut self, text: String) {
        self.queue.push(Request::Paste(text));
    }

    /// Takes the game on show to the screen for another activity.
    pub fn switch(&mut self, activity: Activity) {
        self.queue.push(Request::Switch(activity));
    }

    /// Has the app run a command.
    pub fn run(&mut self, command: Command) {
        self.queue.push(Request::Run(command));
    }

    /// Has the app open or write a file.
    pub fn file(&mut self, action: FileAction) {
        self.queue.push(Request::File(action));
    }

    /// Shows a button that runs a command, with its shortcut as the tooltip.
    pub fn button(&mut self, ui: &mut Ui, action: ActionButton, command: Command, enabled: bool) -> Response {
        let response = ui.add_enabled(enabled, action);
        if response.clicked() {
            self.run(command);
        }
        match command.shortcut_text(ui.ctx()) {
            keys if keys.is_empty() => response,
            keys => response.on_hover_text(egui::RichText::new(tr!(button_shortcut, keys = keys)).weak()),
        }
    }

    /// Says that something has been done, in a notice that fades.
    pub fn confirm(&mut self, done: impl Into<String>) {
        self.confirmations.push(done.into());
    }
}
