//! The stack of screens, and the commands that belong to no one screen.

mod bench;
mod dialogs;
mod export;
mod launch;
mod menu;
mod notices;
mod router;

use std::path::PathBuf;

use egui::{Context, Event, ThemePreference, Ui, ViewportCommand};

use crate::files::{self, Document, FileError, Home, Settings, Theme};
use crate::rules::GameId;
use crate::session::{Jobs, OpenGame, Task, can_resume, take_answer};
use crate::ui::board::Board;
use crate::ui::kit::theme;
use crate::ui::screens::home::HomeScreen;
use crate::ui::shell::chooser::Chooser;
use crate::ui::shell::{Command, FileRequest, NAME, Request, Route, Screen, Shell};
use crate::words;
use dialogs::Dialog;
use export::Export;
use notices::Notices;

pub use launch::main;

/// The smallest window, in points, that the screens are laid out for. Zoom gives way to it.
const SMALLEST: egui::Vec2 = egui::vec2(760.0, 560.0);
/// How long settings must stay the same before they are written, in seconds.
const SETTLING: f64 = 0.5;

pub struct App {
    pub shell: Shell,
    /// The home screen is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    dialog: Option<Dialog>,
    notices: Notices,
    export: Export,
    /// The settings as last seen, and since when they have been waiting to be written.
    seen: (Settings, Option<f64>),
    window_title: String,
}

/// The settings, and what was wrong with their file.
pub fn load_settings(home: &Home) -> (Settings, Option<FileError>) {
    let (settings, problem) = files::load_or_set_aside::<Settings>(&home.settings_path());
    (settings.tamed(), problem)
}

impl App {
    pub fn new(ctx: &Context, home: Home) -> App {
        theme::install(ctx);
        let waker = ctx.clone();
        let jobs = Jobs::new(move || waker.request_repaint());
        let (settings, problem) = load_settings(&home);
        problem.into_iter().for_each(|problem| jobs.report(problem));
        App {
            seen: (settings.clone(), None),
            shell: Shell::new(home, jobs, settings),
            screens: vec![Box::new(HomeScreen::default())],
            dialog: None,
            notices: Notices::default(),
            export: Export::default(),
            window_title: String::new(),
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screens.last().expect("the home screen stays").as_ref()
    }

    fn screen_and_shell(&mut self) -> (&mut dyn Screen, &mut Shell) {
        (self.screens.last_mut().expect("the home screen stays").as_mut(), &mut self.shell)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.apply_settings(ctx);
        if !theme::is_ready(ctx) {
            return ctx.request_repaint();
        }
        self.shell.solver.tend();
        self.take_input(ctx);
        self.serve(ctx);

        if let Some(command) = menu::show(ui, self) {
            self.shell.run(command);
        }
        let (screen, shell) = self.screen_and_shell();
        egui::CentralPanel::no_frame()
            .frame(egui::Frame::new().fill(theme::palette(ui).page))
            .show(ui, |ui| screen.show(ui, shell));
        self.export.tend(ctx, &mut self.shell);
        if !self.export.is_shooting() {
            self.notices.show(ui, &mut self.shell);
        }
        if self.dialog.as_mut().is_some_and(|dialog| dialog.show(ui, &mut self.shell)) {
            self.dialog = None;
            ctx.request_repaint();
        }
        Chooser::tend(ui, &mut self.shell);
        self.serve(ctx);

        let title =
            if self.screens.len() > 1 { format!("{} – {NAME}", self.screen().title()) } else { NAME.to_owned() };
        if title != self.window_title {
            self.window_title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title.replace(char::is_control, " ")));
        }
    }

    fn take_input(&mut self, ctx: &Context) {
        if let Some(dropped) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.shell.open(dropped);
        }
        match take_answer(&mut self.shell.opening) {
            Some(Ok((document, source))) => self.present(document, source),
            Some(Err(error)) => self.shell.jobs.report(error),
            None => {}
        }
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) || egui::Popup::is_any_open(ctx) {
            return;
        }
        for command in Command::take_pressed(ctx, |command| command != Command::Paste && self.offers(command)) {
            self.shell.run(command);
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ctx.text_edit_focused())
        {
            self.shell.opening =
                Some(self.shell.jobs.ask(Task::Opening, move |_| Ok((files::read(text.as_bytes())?, None))));
        }
    }

    fn present(&mut self, document: Document, source: Option<PathBuf>) {
        source.iter().for_each(|path| self.shell.settings.remember(path));
        let saved = match document {
            Document::Game(saved) => saved,
            Document::Battlefield(battlefield) => return self.shell.push(Route::Offer(Box::new(battlefield), source)),
            Document::House(house) => return self.shell.push(Route::House(house, self.shell.saver(source))),
        };
        let game = OpenGame::new(saved, self.shell.saver(source));
        if can_resume(game.saved()) {
            self.dialog = Some(Dialog::Unfinished(Box::new(game)));
        } else {
            self.shell.push(Route::analysis(game));
        }
    }

    fn serve(&mut self, ctx: &Context) {
        while !self.shell.requests.is_empty() {
            match self.shell.requests.remove(0) {
                Request::Obey(command) if self.offers(command) => self.obey(ctx, command),
                Request::Obey(_) => {}
                Request::Push(route) => {
                    self.screen_and_shell().0.rest();
                    self.screens.push(router::screen_for(route, &self.shell));
                }
                Request::Replace(route) => {
                    self.screens.truncate((self.screens.len() - 1).max(1));
                    self.screens.push(router::screen_for(route, &self.shell));
                }
            }
            ctx.request_repaint();
        }
    }

    pub fn offers(&self, command: Command) -> bool {
        let screen = self.screen();
        match command {
            Command::Back | Command::Home => self.screens.len() > 1,
            Command::Save | Command::SaveAs | Command::CopyAll => screen.saver().is_some(),
            Command::SavePosition | Command::CopyPosition => screen.position().is_some(),
            Command::EditPosition => screen.saver().is_some() && screen.position().is_some(),
            Command::PlayFromHere => screen.position().is_some_and(|saved| saved.record.start().outcome().is_none()),
            Command::ArchersReach => screen.has_board() && screen.game() == Some(GameId::Valleys),
            _ if Command::FOR_BOARDS.contains(&command) => screen.has_board(),
            Command::Open | Command::Paste | Command::Quit | Command::Settings | Command::Solve => true,
            Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => true,
            Command::Rules | Command::Shortcuts | Command::About => true,
            _ => screen.offers(command),
        }
    }

    fn obey(&mut self, ctx: &Context, command: Command) {
        let (screen, shell) = self.screen_and_shell();
        let zoom = ctx.zoom_factor();
        match command {
            Command::Back => _ = self.screens.pop(),
            Command::Home => self.screens.truncate(1),
            Command::Open => shell.choose(FileRequest::Open, |path, shell| shell.open(path)),
            Command::Save | Command::SaveAs => save(screen, shell, command),
            Command::CopyAll => screen.document().into_iter().for_each(|document| {
                ctx.copy_text(document.to_text());
                shell.confirm("Copied as text");
            }),
            Command::SavePosition | Command::CopyPosition | Command::EditPosition | Command::PlayFromHere => {
                screen.position().into_iter().for_each(|position| use_position(ctx, shell, position, command));
            }
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Flip => screen.board().into_iter().for_each(Board::flip),
            Command::TurnSideways => screen.board().into_iter().for_each(Board::turn_sideways),
            Command::FocusBoard => screen.board().into_iter().for_each(Board::take_focus),
            Command::ExportPng => {
                let title = screen.title();
                if let Some(frame) = screen.board().and_then(|board| board.geometry()).map(|geometry| geometry.frame) {
                    self.export.begin(frame, &title);
                }
            }
            Command::ArchersReach => shell.settings.archers_reach ^= true,
            Command::ZoomIn => {
                shell.settings.zoom = Settings::ZOOMS.into_iter().find(|&step| step > zoom + 0.01).unwrap_or(zoom)
            }
            Command::ZoomOut => {
                shell.settings.zoom = Settings::ZOOMS.into_iter().rfind(|&step| step < zoom - 0.01).unwrap_or(zoom)
            }
            Command::ZoomReset => shell.settings.zoom = 1.0,
            Command::Rules => shell.push(Route::Rules(screen.game().unwrap_or(GameId::KingsValley).into())),
            Command::Settings => self.dialog = Some(Dialog::Settings),
            Command::Solve => self.dialog = Some(Dialog::Solve),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.dialog = Some(Dialog::About),
            _ => screen.obey(command, shell),
        }
    }

    fn apply_settings(&mut self, ctx: &Context) {
        let settings = &mut self.shell.settings;
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let fitting = ((window / SMALLEST).min_elem() * 20.0).floor() / 20.0;
        ctx.set_zoom_factor(settings.zoom.min(fitting).max(0.5));
        if (window - settings.window.into()).abs().max_elem() > 1.0
            && ctx.input(|input| input.viewport().maximized != Some(true))
        {
            settings.window = window.into();
        }
        if *settings != self.seen.0 {
            self.seen = (settings.clone(), Some(ctx.time()));
        }
        match self.seen.1.map(|since| since + SETTLING - ctx.time()) {
            Some(left) if left > 0.0 => ctx.request_repaint_after_secs(left as f32),
            Some(_) => self.store_settings(),
            None => {}
        }
    }

    fn store_settings(&mut self) {
        self.seen.1 = None;
        let (path, settings, jobs) =
            (self.shell.home.settings_path(), self.shell.settings.clone(), self.shell.jobs.clone());
        self.shell.jobs.write(move || files::store(&path, &settings).unwrap_or_else(|error| jobs.report(error)));
    }
}

fn save(screen: &dyn Screen, shell: &mut Shell, command: Command) {
    let (Some(saver), Some(document)) = (screen.saver().cloned(), screen.document()) else { return };
    if let Some(path) = saver.source().filter(|_| command == Command::Save) {
        return saver.save(path, document);
    }
    let name = match &document {
        Document::Game(saved) => words::title(saved),
        Document::Battlefield(battlefield) => battlefield.name.clone(),
        Document::House(house) => house.name.clone(),
    };
    // A copy of something in the library is meant for somewhere else.
    let shelves = [shell.home.battlefields_folder(), shell.home.houses_folder()];
    let own_file = saver.source().filter(|source| !shelves.iter().any(|shelf| source.starts_with(shelf)));
    let request = own_file.map_or_else(|| FileRequest::save(&name, "ron"), |source| FileRequest::save_beside(&source));
    shell.choose(request, move |path, shell| {
        shell.settings.remember(&path);
        saver.save(path, document);
    });
}

fn use_position(ctx: &Context, shell: &mut Shell, position: files::SavedGame, command: Command) {
    match command {
        Command::CopyPosition => {
            ctx.copy_text(position.record.start().to_string());
            shell.confirm("Copied the position");
        }
        Command::EditPosition => shell.push(Route::Editor(Box::new(position))),
        Command::PlayFromHere => shell.push(Route::SetUpFrom(Box::new(position))),
        _ => shell.choose(FileRequest::save("position", "ron"), |path, shell| {
            shell.settings.remember(&path);
            shell.saver(None).save(path, Document::Game(position));
        }),
    }
}

/// Closing cancels every worker without waiting, but lets the last writes finish.
impl Drop for App {
    fn drop(&mut self) {
        self.screens.clear();
        self.shell.solver.cancel();
        if self.seen.1.is_some() || self.shell.settings != self.seen.0 {
            self.store_settings();
        }
        self.shell.jobs.finish_writing();
    }
}
