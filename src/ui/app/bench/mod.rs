//! The window's benchmarks: `kings-and-valleys --bench`.

mod large;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use egui::{Context, Event, Pos2, RawInput, Rect, ViewportCommand, ViewportId, pos2, vec2};

use super::App;
use crate::engine::Level;
use crate::play::{SavedGame, Seat};
use crate::rules::{BySide, GameId};
use crate::store::{Home, Pace};
use crate::ui::kit::theme;
use crate::ui::shell::{Command, Route};
use crate::ui::views;

/// Two armies of 32 on the largest battlefield, a step from contact.
const CROWDED: &str = "valleys 16/16/16/16/16/aaaaaaalaaaaaaaa/ssssssssssssssss/3#8#3/3#8#3/\
    SSSSSSSSSSSSSSSS/AAAAAAALAAAAAAAA/16/16/16/16/16 w unmatched miracle - 0";
const FRAMES: usize = 1000;
const GAMES: usize = 200;
const REFRESH: Duration = Duration::from_millis(16);

/// The real window, which closes once the home screen has been painted.
pub struct FirstFrame {
    app: App,
    start: Option<Instant>,
    has_painted: bool,
}

impl FirstFrame {
    pub fn new(app: App, start: Instant) -> FirstFrame {
        FirstFrame { app, start: Some(start), has_painted: false }
    }
}

impl eframe::App for FirstFrame {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        if let Some(start) = self.start.take_if(|_| self.has_painted && ui.ctx().current_pass_index() == 0) {
            let _ = writeln!(io::stdout(), "first frame: {} ms", start.elapsed().as_millis());
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        self.has_painted = theme::is_ready(ui.ctx());
        self.app.show(ui);
        ui.ctx().request_repaint();
    }
}

/// The app with no window: layout and tessellation, without the graphics driver's share.
struct Rig {
    ctx: Context,
    app: App,
    start: Instant,
    wants_repaint: bool,
    /// The app's home. It is the last field, so that it outlasts the app's last writes.
    folder: tempfile::TempDir,
}

impl Rig {
    fn new() -> io::Result<Rig> {
        let (folder, ctx) = (tempfile::tempdir()?, Context::default());
        let app = App::new(&ctx, Home::at(folder.path()));
        Ok(Rig { ctx, app, start: Instant::now(), wants_repaint: false, folder })
    }

    fn frame(&mut self, pointer: Option<Pos2>) -> Duration {
        let began = Instant::now();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
            time: Some(self.start.elapsed().as_secs_f64()),
            events: pointer.map(Event::PointerMoved).into_iter().collect(),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.update(ui.ctx(), self.start.elapsed());
            self.app.show(ui);
        });
        output.textures_delta.clear();
        self.wants_repaint = output.viewport_output[&ViewportId::ROOT].repaint_delay < Duration::MAX;
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        began.elapsed()
    }

    fn go_home(&mut self) {
        self.app.shell.requests.run(Command::Home);
        self.frame(None);
    }

    fn play(&mut self, game: SavedGame, level: Level) {
        let seats = Some(BySide::from_fn(|_| Seat::Computer(level)));
        self.app.shell.requests.push(Route::play(self.app.shell.documents.new_game(SavedGame { seats, ..game })));
        self.frame(None);
    }

    /// `before` does what a user might between frames, given the frame's number.
    fn time_frames(
        &mut self,
        out: &mut dyn Write,
        name: &str,
        mut before: impl FnMut(&mut Rig, usize),
    ) -> io::Result<()> {
        let frame = |index: usize| {
            std::thread::sleep(REFRESH);
            before(self, index);
            self.frame(Some(pos2(300.0 + (index * 7 % 900) as f32, 100.0 + (index * 3 % 900) as f32)))
        };
        let mut times: Vec<Duration> = (0..FRAMES).map(frame).collect();
        times.sort();
        let [median, high] = [FRAMES / 2, FRAMES * 99 / 100].map(|index| times[index].as_secs_f64() * 1000.0);
        writeln!(out, "{name}, {FRAMES} frames: median {median:.2} ms, 99th percentile {high:.2} ms")
    }

    fn count_idle_repaints(&mut self) -> usize {
        let mut asked = 0;
        // The first second lets workers and fades end.
        for index in 0..180 {
            std::thread::sleep(REFRESH);
            self.frame(None);
            asked += usize::from(index >= 60 && self.wants_repaint);
        }
        asked
    }
}

fn resident_megabytes() -> f64 {
    let bytes = sysinfo::get_current_pid().ok().and_then(|pid| {
        let mut system = sysinfo::System::new().ok()?;
        system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[pid]), false);
        Some(system.process(pid)?.memory())
    });
    bytes.map_or(f64::NAN, |bytes| bytes as f64 / 1e6)
}

fn measure(out: &mut dyn Write) -> Result<(), Box<dyn std::error::Error>> {
    let mut rig = Rig::new()?;
    let crowded = SavedGame::new(CROWDED.parse()?);
    rig.go_home();
    rig.play(crowded.clone(), Level::TOP);
    rig.time_frames(out, "play while level 8 thinks, 16×16", |_, _| ())?;
    rig.go_home();
    rig.app.shell.requests.push(Route::analysis(rig.app.shell.documents.new_game(crowded.clone()), None));
    rig.time_frames(out, "analysis, 16×16", |_, _| ())?;
    rig.go_home();
    let shell = &mut rig.app.shell;
    let game = shell.documents.new_game(crate::session::new_game::seated(crowded, &shell.settings));
    shell.requests.push(Route::play(game));
    writeln!(out, "repaints asked for in 2 s of waiting for a person: {}", rig.count_idle_repaints())?;

    rig.app.shell.settings.pace = Pace::Instant;
    for (number, game) in (1..=GAMES).zip(GameId::ALL.into_iter().cycle()) {
        rig.go_home();
        let start = views::forms::default_game(game, &rig.app.shell.settings.choices, &rig.app.shell.library);
        rig.play(SavedGame { seed: number as u64, ..start }, Level::ALL[2]);
        while rig.app.screen().open_game().is_some_and(|game| game.saved().is_unfinished()) {
            std::thread::sleep(Duration::from_micros(200));
            rig.frame(None);
        }
        if number % 50 == 0 || number == 10 {
            writeln!(out, "memory after {number} games: {:.0} MB", resident_megabytes())?;
        }
    }
    Ok(())
}

pub fn run() -> ExitCode {
    match measure(&mut io::stdout()).and_then(|()| large::measure(&mut io::stdout())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "The benchmark stopped: {error}");
            ExitCode::FAILURE
        }
    }
}
