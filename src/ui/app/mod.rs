//! The stack of screens, and each frame's work round the top one.

mod add_to_pack;
mod bench;
mod commands;
mod dialogs;
mod launch;
mod leaving;
mod lending;
mod menu;
mod notices;
mod opening;
mod pack_visits;
mod preferences;
mod router;
mod saving;
mod sets;
mod settings;
mod share;
mod solving;

use std::path::Path;
use std::time::{Duration, Instant};

use crate::catalogue::Language;
use crate::play::{Aid, PackId, SavedGame};
use crate::session::table::Table;
use crate::session::{Jobs, SharedFile, take_answer};
use crate::store::{Home, Settings};
use crate::ui::kit::{sound, speech, theme};
use crate::ui::screens::home::HomeScreen;
use crate::ui::shell::{Activity, Command, FileAction, NAME, PackErrand, Request, Route, Screen, Shell};
use crate::words;
use egui::{Context, Event, Ui, ViewportCommand};

use add_to_pack::AddToPack;
use dialogs::Dialog;
use leaving::Departure;
use lending::StackedScreen;
use notices::Notices;
use preferences::Preferences;

pub use launch::main;

pub struct App {
    pub shell: Shell,
    /// The home screen is always at the bottom.
    screens: Vec<Box<dyn StackedScreen>>,
    dialog: Option<Dialog>,
    notices: Notices,
    /// How far the export under way has got.
    export_progress: f32,
    preferences: Preferences,
    /// Whether the user is being asked about a file that changed under their save.
    in_conflict: bool,
    departure: Option<Departure>,
    /// A visit to a pack that waits for the shelf to be read.
    pack_visit: Option<(PackId, PackErrand)>,
    may_close: bool,
    window_title: String,
    /// Where the app's own clock counts from.
    started: Instant,
}

impl App {
    pub fn new(ctx: &Context, home: Home) -> App {
        theme::install(ctx);
        speech::name_window(ctx, NAME);
        let waker = ctx.clone();
        let jobs = Jobs::new(move || waker.request_repaint());
        let newcomers_settings = Settings::for_newcomer(&home);
        let (settings_file, settings) = SharedFile::open(&jobs, home.settings_path());
        let preferences = Preferences::new(settings_file, &settings);
        // A newcomer's settings are stored as any other change is.
        let settings = newcomers_settings.unwrap_or(settings);
        App {
            preferences,
            in_conflict: false,
            departure: None,
            pack_visit: None,
            may_close: false,
            shell: Shell::new(home, jobs, settings),
            screens: vec![Box::new(HomeScreen::default())],
            dialog: None,
            notices: Notices::default(),
            export_progress: 0.0,
            window_title: String::new(),
            started: Instant::now(),
        }
    }

    /// Makes the whole process speak the language of the settings, which is the system's unless the user has chosen.
    pub const fn follow_language(&mut self, system: Language) {
        self.preferences.system_language = Some(system);
    }

    /// The title that the window has been given.
    pub fn window_title(&self) -> &str {
        &self.window_title
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screens.last().expect("the home screen stays").as_ref()
    }

    fn screen_and_shell(&mut self) -> (&mut dyn StackedScreen, &mut Shell) {
        (self.screens.last_mut().expect("the home screen stays").as_mut(), &mut self.shell)
    }

    /// Does all that must go on even while the window is hidden: it hears the workers and friends, and runs the clocks.
    ///
    /// It comes before each [`App::show`]. `now` counts from any fixed moment.
    pub fn update(&mut self, ctx: &Context, now: Duration) {
        self.shell.now = now;
        self.shell.engines.solver.update();
        self.shell.library.update();
        self.shell.packs.update();
        self.shell.achievements.update();
        for screen in &mut self.screens {
            screen.update_with(ctx, &mut self.shell);
        }
        self.call_the_user(ctx);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.preferences.apply(ctx, &mut self.shell);
        if !theme::is_ready(ctx) {
            return ctx.request_repaint();
        }
        // The user may be coming from another window of the app.
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.preferences.synchronise(&self.shell.settings);
            self.shell.achievements.refresh();
        }
        self.notices.gather(ctx, &mut self.shell);
        self.hold_up_closing(ctx);
        self.take_input(ctx);
        self.open_awaited_pack();
        self.serve(ctx);

        if let Some(command) = menu::show(ui, self) {
            self.shell.requests.run(command);
        }
        self.notices.show_strip(ui);
        let (screen, shell) = self.screen_and_shell();
        // The ids of a screen's controls must not depend on how many notices there are, or they would lose the focus.
        let own_ids = egui::UiBuilder::new().scope_id(egui::Id::unique("screen"));
        egui::CentralPanel::no_frame()
            .frame(egui::Frame::new().fill(theme::palette(ui).page))
            .show(ui, |ui| ui.scope_builder(own_ids, |ui| screen.show_with(ui, shell)));
        share::show_progress(ui, &mut self.shell, &mut self.export_progress);
        if self.dialog.as_mut().is_some_and(|dialog| dialog.show(ui, &mut self.shell)) {
            self.dialog = None;
            ctx.request_repaint();
        }
        self.answer_held_back_save();
        if self.in_conflict && self.show_conflict(ui) {
            self.in_conflict = false;
            ctx.request_repaint();
        }
        self.update_departure(ui);
        self.shell.show_chooser(ui);
        self.serve(ctx);
        if !self.shell.requests.confirmations.is_empty() {
            ctx.request_repaint();
        }
        if let Some(text) = self.shell.requests.copied.take() {
            ctx.copy_text(text);
        }
        self.call_the_user(ctx);
    }

    /// Plays the sounds that are due, and says in the window's title when a friend is waiting.
    fn call_the_user(&mut self, ctx: &Context) {
        let cues = sound::take_cues(ctx);
        let settings = &self.shell.settings;
        if let Some(speaker) = self.shell.speaker.as_ref().filter(|_| !cues.is_empty() && !settings.muted) {
            speaker.play(cues, settings.volume);
        }

        let is_awaited = self.screens.iter().filter_map(|screen| screen.table()).any(Table::is_awaited);
        let title = if self.screens.len() == 1 {
            NAME.to_owned()
        } else if is_awaited {
            tr!(app_title_your_turn, screen = self.screen().title(), app = NAME)
        } else {
            tr!(app_title, screen = self.screen().title(), app = NAME)
        };
        if title != self.window_title {
            self.window_title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn take_input(&mut self, ctx: &Context) {
        if let Some(dropped) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.shell.open(dropped);
        }
        // A question is about the screen under it, which must stay until it is answered.
        if self.in_conflict || self.departure.is_some() || self.shell.chooser.is_some() {
            return;
        }
        match take_answer(&mut self.shell.opening) {
            Some(Ok((document, provenance))) => self.present(document, provenance),
            Some(Err(error)) => self.shell.jobs.report(error),
            None => {}
        }
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) || egui::Popup::is_any_open(ctx) {
            return;
        }
        for command in Command::take_pressed(ctx, |command| command != Command::Paste && self.offers(command)) {
            self.shell.requests.run(command);
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ctx.text_edit_focused())
        {
            self.shell.requests.paste(text);
        }
    }

    /// Serves the requests in order. Those that a request makes come before the next one, since they may change the screen.
    fn serve(&mut self, ctx: &Context) {
        for request in std::mem::take(&mut self.shell.requests.queue) {
            let closes_from = match request {
                Request::Replace(_) => self.screens.len() - 1,
                Request::Unwind(depth) => depth,
                Request::StartOver(_) => 1,
                Request::Push(_)
                | Request::VisitPack(..)
                | Request::AddToPack(_)
                | Request::Switch(_)
                | Request::Paste(_)
                | Request::Run(_)
                | Request::File(_) => self.screens.len(),
            };
            if self.unwritten_from(closes_from).is_empty() {
                self.carry_out(ctx, request);
            } else {
                self.retry_autosaves();
                self.departure = Some(Departure::Screens(closes_from, request));
            }
            ctx.request_repaint();
            self.serve(ctx);
        }
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Run(command) if self.offers(command) => self.run(ctx, command),
            Request::Push(Route::Game { ref game, activity, .. })
            | Request::Replace(Route::Game { ref game, activity, .. })
                if !self.allows_look_at(game.saved(), activity, self.screens.len()) => {}
            Request::Push(Route::Chapter(ref game, _)) | Request::Replace(Route::Chapter(ref game, _))
                if !self.allows_look_at(game.saved(), Activity::Studying, self.screens.len()) => {}
            Request::Switch(activity)
                if let Some(game) = self.screen().open_game().map(|game| game.saved().clone())
                    && !self.allows_look_at(&game, activity, self.screens.len() - 1) => {}
            Request::Push(route) => {
                self.screen_and_shell().0.rest();
                self.open_screen(route);
            }
            Request::Replace(route) => {
                self.close_screens_from(self.screens.len() - 1);
                self.open_screen(route);
            }
            Request::StartOver(route) => {
                self.close_screens_from(1);
                self.carry_out(ctx, Request::Push(route));
            }
            Request::VisitPack(pack, errand) => self.visit_pack(pack, errand),
            Request::AddToPack(game) => {
                self.dialog = Some(Dialog::AddToPack(Box::new(AddToPack::new(*game, &mut self.shell))));
            }
            Request::File(FileAction::OpenAutosave(ref path)) if let Some(index) = self.screen_with_autosave(path) => {
                self.shell.requests.queue.push(Request::Unwind(index + 1));
            }
            Request::File(action) => self.shell.carry_out(action),
            Request::Paste(text) => {
                self.notices.drop_seen();
                self.take_pasted(text);
            }
            Request::Switch(activity) if self.screen().open_game().is_some() => {
                let facing = self.screen_and_shell().0.board().map(|board| board.orientation);
                if let Some(game) = self.screens.pop().and_then(|screen| screen.into_game()) {
                    self.open_screen(Route::Game { game: Box::new(game), activity, facing });
                }
            }
            Request::Unwind(depth) => self.close_screens_from(depth),
            Request::Run(_) | Request::Switch(_) => {}
        }
    }

    /// The screen of this window that has an autosave open.
    fn screen_with_autosave(&self, path: &Path) -> Option<usize> {
        self.screens.iter().position(|screen| screen.saver().is_some_and(|saver| saver.autosaves_to(path)))
    }

    fn close_screens_from(&mut self, depth: usize) {
        for mut screen in self.screens.split_off(depth.clamp(1, self.screens.len())) {
            if let Some(table) = screen.table().filter(|table| table.is_left_unfinished())
                && let Some(reminder) = words::play::on_leaving(table)
            {
                self.shell.requests.confirm(reminder);
            }
            screen.put_down();
            self.notices.drop_seen();
        }
    }

    /// Asks the tables on the lowest `depth` screens whether another game may be opened over them.
    ///
    /// To open the position where a table's game stands is to analyse that game, however the position got there.
    fn allows_look_at(&mut self, opened: &SavedGame, activity: Activity, depth: usize) -> bool {
        for table in self.screens[..depth].iter_mut().filter_map(|screen| screen.table_mut()) {
            let game = table.saved();
            let shows_it = match activity {
                // Two games may well begin alike.
                Activity::Playing => game.record.ply(game.played) > 0 && opened.position() == game.position(),
                Activity::Studying | Activity::StudyingAside => {
                    opened.record.places().any(|node| opened.record.position(node) == game.position())
                }
            };
            if !shows_it {
                continue;
            }
            if !table.is_free(Aid::Analysis) {
                self.shell.jobs.report(words::agenda::analysis_is_barred(table.terms().analysis));
                return false;
            }
            table.use_aid(Aid::Analysis);
        }
        true
    }

    fn open_screen(&mut self, route: Route) {
        self.notices.drop_seen();
        self.screens.push(router::screen_for(route, &mut self.shell));
    }
}

/// Closing cancels every worker without waiting, but lets the last writes finish.
impl Drop for App {
    fn drop(&mut self) {
        self.close_screens_from(1);
        self.screens.clear();
        self.shell.engines.solver.cancel();
        self.preferences.close(&mut self.shell.settings);
        self.shell.achievements.close();
        self.retry_autosaves();
        self.shell.jobs.finish_writing();
    }
}
