//! The dialog that exports what a screen shows, and the export's progress.

use egui::{DragValue, Ui, vec2};

use crate::formats::posted;
use crate::session::Task;
use crate::store;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::fields::TextField;
use crate::ui::kit::widgets::{self, ActionButton, caption, section};
use crate::ui::shell::{FileRequest, Screen, Shell};
use crate::ui::views::export::{ExportError, Format, Order, Watch, scene_at, state_at};
use crate::words;

pub struct Export {
    order: Order,
    title: String,
}

impl Export {
    /// `None` if the screen has not shown its board yet.
    pub fn of(screen: &mut dyn Screen) -> Option<Export> {
        let (game, position) = (screen.open_game().map(|game| game.saved().clone()), screen.position());
        let title = game.as_ref().map_or_else(|| screen.title(), words::title);
        let board = screen.board()?;
        let orientation = Orientation { rotation: board.geometry()?.rotation, ..board.orientation };
        let (scene, state) = match &game {
            Some(game) => (scene_at(game, game.viewed), state_at(game, game.viewed)),
            None => (board.bare_scene()?, position.as_ref().map(words::to_move).unwrap_or_default()),
        };
        let caption = game.as_ref().and_then(words::players).unwrap_or_default();
        Some(Export {
            order: Order { format: Format::Png, size: 1_000, caption, scene, state, orientation, game },
            title,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let order = &mut self.order;
        let (_, room) = ui
            .allocate_space(vec2(ui.available_width(), (ui.ctx().content_rect().height() - 500.0).clamp(90.0, 220.0)));
        board::thumbnail(ui, room, &order.scene, order.orientation);
        let formats = [
            (Format::Png, "PNG"),
            (Format::Svg, "SVG"),
            (Format::Gif, "GIF"),
            (Format::Page, "Web page"),
            (Format::Text, "Text"),
        ];
        widgets::choice(ui, "Format", &mut order.format, &formats[..if order.game.is_some() { 5 } else { 2 }]);
        // The same room for each, so that the buttons stay still.
        ui.allocate_ui(vec2(ui.available_width(), 0.0), |ui| {
            ui.set_min_height(150.0);
            caption(ui, about(order.format));
            if let Some(sizes) = order.format.sizes() {
                section(ui, "Caption");
                order.caption =
                    TextField::line("Caption", "None").show(ui, &order.caption).unwrap_or(order.caption.clone());
                ui.horizontal(|ui| {
                    let label = ui.label("Its longer side, in pixels");
                    ui.add(DragValue::new(&mut order.size).range(sizes).speed(10.0)).labelled_by(label.id);
                });
            }
        });
        widgets::trailing(ui, |ui| {
            if ActionButton::new("Save…").named("Save the export").primary().clicked(ui) {
                let order = order.clone();
                shell.choose(FileRequest::save(&self.title, order.format.extension()), |path, shell| {
                    start(order, path, shell)
                });
                ui.close();
            }
            if let Some(game) = order.game.as_ref().filter(|_| order.format == Format::Text)
                && ActionButton::new("Copy").named("Copy the text").clicked(ui)
            {
                shell.requests.copied = Some(posted::as_posted(game));
                shell.requests.confirm("Copied the game");
                ui.close();
            }
        });
    }
}

const fn about(format: Format) -> &'static str {
    match format {
        Format::Png => "This position as a picture, with your drawings and the side to move.",
        Format::Svg => "This position as a drawing that prints sharply at any size.",
        Format::Gif => "The whole game as an animation, a turn at a time.",
        Format::Page => {
            "One file with the turns, comments and variations, and diagrams at the marked turns. It can be stepped through in a browser, or printed."
        }
        Format::Text => {
            "The turns, comments and variations, to post in a message. Pasting the text here opens it again."
        }
    }
}

fn start(order: Order, path: std::path::PathBuf, shell: &mut Shell) {
    let jobs = shell.jobs.clone();
    shell.exporting = Some(shell.jobs.start(Task::Exporting, move |worker| {
        match order.make(&Watch { stop: &worker.stop, on_progress: &|share| worker.send(share) }) {
            Ok(bytes) if !worker.stop.is_raised() => {
                jobs.export(path, move |path| store::write_atomically(path, &bytes))
            }
            Ok(_) | Err(ExportError::Cancelled) => {}
            Err(error) => jobs.report(error),
        }
    }));
}

/// Shows the export that is under way, if there is one. `share` is how far it had got when last heard of.
pub fn show_progress(ui: &Ui, shell: &mut Shell, share: &mut f32) {
    let Some(job) = &mut shell.exporting else {
        *share = 0.0;
        return;
    };
    *share = job.latest().unwrap_or(*share);
    if job.is_over() {
        shell.exporting = None;
        return;
    }
    let is_cancelled = widgets::dialog(ui, "Exporting…", 380.0, |ui| {
        widgets::progress(ui, *share, "Export progress");
        if widgets::trailing(ui, |ui| ActionButton::new("Cancel").clicked(ui)) {
            ui.close();
        }
    });
    if is_cancelled {
        shell.exporting = None;
        shell.requests.confirm("The export was cancelled");
    }
}
