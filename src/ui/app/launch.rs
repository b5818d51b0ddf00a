//! Opens the window, or says in plain words why it cannot.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use clap::Parser;
use eframe::Renderer;

use super::{App, bench};
use crate::catalogue::{self, Language};
use crate::formats::details;
use crate::link::NetworkLimits;
use crate::session::joining::NetworkScope;
use crate::store::{self, Home, Settings};
use crate::ui::kit::art::Picture;
use crate::ui::kit::sound::SystemSpeaker;
use crate::ui::shell::NAME;
use crate::ui::shell::chooser::ErrorLog;

/// Play, analyse and design King's Valley, King's Cross and Valleys
#[derive(Parser)]
#[command(name = "kings-and-valleys", version)]
struct Arguments {
    /// A saved game, a battlefield or a House to open
    file: Option<PathBuf>,
    /// Measure the window's speed and memory in a temporary folder, print the figures and quit
    #[arg(long, conflicts_with = "file")]
    bench: bool,
    /// Link with no other computer: bind and contact nothing but 127.0.0.1
    #[arg(long)]
    local: bool,
}

const INSTALL_DESKTOP_LIBRARIES: &str = "    sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1";
const INSTALL_DRIVER: &str = "    sudo apt install libgl1 libegl1 libgl1-mesa-dri";

/// The renderers to try. OpenGL is the first, since it starts sooner. Only Windows may lack it.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

/// Set once the app has been made: a failure after that is no matter of what is installed.
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

impl eframe::App for App {
    fn logic(&mut self, ctx: &egui::Context, _frame: &mut eframe::Frame) {
        self.hold_up_closing(ctx);
        self.update(ctx, self.started.elapsed());
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

pub fn main() -> ExitCode {
    let start = Instant::now();
    let arguments = Arguments::try_parse().unwrap_or_else(|answer| {
        show_without_console(&answer.to_string());
        answer.exit()
    });
    catalogue::speak(system_language());
    ErrorLog::install();
    // The windowing libraries panic when a system library is missing; that is told below, calmly.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        match panic::catch_unwind(AssertUnwindSafe(|| open(renderer, &arguments, start))) {
            Ok(Ok(())) if arguments.bench => return bench::run(),
            Ok(Ok(())) => return ExitCode::SUCCESS,
            _ if HAS_OPENED.load(Ordering::Relaxed) => {
                return fail(&[tr!(launch_crashed)]);
            }
            // The event loop cannot be made twice, so a second try would only hide the cause.
            Ok(Err(error @ (eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_)))) => {
                return fail(&[tr!(launch_no_window), &details(plain(&error.to_string())), &desktop_advice()]);
            }
            // Its own message lists every field of the configuration that was asked for.
            Ok(Err(eframe::Error::NoGlutinConfigs(_, cause))) => causes.push(format!("{renderer}: {cause}")),
            Ok(Err(error)) => causes.push(format!("{renderer}: {error}")),
            Err(panic) => {
                let cause = match panic.downcast_ref::<String>() {
                    Some(cause) => &details(plain(cause)),
                    None => tr!(launch_missing_library),
                };
                return fail(&[tr!(launch_no_window), cause, &desktop_advice(), &graphics_advice()]);
            }
        }
    }
    fail(&[tr!(launch_no_renderer), &details(causes.join("; ")), &graphics_advice()])
}

fn system_language() -> Language {
    Language::preferred(sys_locale::get_locales())
}

fn desktop_advice() -> String {
    [tr!(launch_needs_desktop), INSTALL_DESKTOP_LIBRARIES, tr!(launch_use_kav)].join("\n")
}

fn graphics_advice() -> String {
    [tr!(launch_needs_graphics), INSTALL_DRIVER].join("\n")
}

/// An error without the place in a library's source that it may begin with.
fn plain(error: &str) -> &str {
    error
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(error, |(_, cause)| cause)
        .trim_end_matches('.')
}

fn fail(lines: &[&str]) -> ExitCode {
    let message = format!("{NAME}: {}", lines.join("\n"));
    let _ = writeln!(std::io::stderr(), "{message}");
    show_without_console(&message);
    ExitCode::FAILURE
}

/// On Windows the app has no console, so what it would print there goes in a message box too.
fn show_without_console(message: &str) {
    if cfg!(windows) {
        rfd::MessageDialog::new().set_title(NAME).set_description(message).show();
    }
}

/// The standard menu of macOS would end the app at Cmd+Q, with no chance to ask about unsaved work.
/// Without that menu the key reaches the app's own Quit.
#[cfg(target_os = "macos")]
fn configure_event_loop(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

#[cfg(not(target_os = "macos"))]
fn configure_event_loop(_builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

fn open(renderer: Renderer, arguments: &Arguments, start: Instant) -> eframe::Result {
    const ICON: u32 = 128;
    let scratch = arguments
        .bench
        .then(tempfile::tempdir)
        .transpose()
        .map_err(|error| eframe::Error::AppCreation(error.into()))?;
    let home = scratch.as_ref().map_or_else(Home::locate, |scratch| Home::at(scratch.path()));
    let settings = store::load_value::<Settings>(&home.settings_path()).value;
    let rgba = Picture::Logo.draw(ICON).pixels().iter().flat_map(egui::Color32::to_srgba_unmultiplied).collect();
    let viewport = (egui::ViewportBuilder::default().with_title(NAME).with_app_id("kings-and-valleys"))
        .with_icon(egui::IconData { rgba, width: ICON, height: ICON })
        .with_inner_size(settings.window)
        .with_min_inner_size([800.0, 600.0]);
    let event_loop_builder = Some(Box::new(configure_event_loop) as eframe::EventLoopBuilderHook);
    let options = eframe::NativeOptions { viewport, renderer, event_loop_builder, ..Default::default() };
    let make = |creation: &eframe::CreationContext| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        let mut app = App::new(&creation.egui_ctx, home);
        app.follow_language(system_language());
        app.shell.system_dialog = Some(rfd::AsyncFileDialog::new().set_parent(creation));
        if !arguments.local && !NetworkLimits::is_confined() {
            app.shell.network = NetworkScope::Internet;
        }
        app.shell.speaker = Some(Box::<SystemSpeaker>::default());
        if let Some(file) = &arguments.file {
            app.shell.open(file.clone());
        }
        Ok::<Box<dyn eframe::App>, _>(if arguments.bench {
            Box::new(bench::FirstFrame::new(app, start))
        } else {
            Box::new(app)
        })
    };
    eframe::run_native(NAME, options, Box::new(make))
}
