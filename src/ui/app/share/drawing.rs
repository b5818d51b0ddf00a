//! The shared files that must be drawn: what they show, and the wait while a worker draws them.

use std::path::PathBuf;

use egui::Ui;

use crate::formats::Document;
use crate::play::SavedGame;
use crate::session::table::Table;
use crate::session::{Task, in_steps};
use crate::store::{self, PieceSet};
use crate::ui::board::Orientation;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Screen, Shell};
use crate::ui::views::battlefields;
use crate::ui::views::export::{ExportError, Format, Order, PrintOrder, Printed, Watch, WriteUp, scene_at, state_at};
use crate::ui::views::turn_marks;
use crate::words;

/// The longer side of a picture, in pixels, until the user chooses another.
const USUAL_SIZE: u32 = 1_000;

/// A picture of what a screen shows. `None` if it has neither a board nor a battlefield.
pub fn order_for(screen: &mut dyn Screen, document: Option<&Document>, set: PieceSet) -> Option<Order> {
    let mut state = screen.position().as_ref().map(words::to_move).unwrap_or_default();
    let mut caption = screen.open_game().and_then(|game| words::players(game.saved())).unwrap_or_default();
    let mut orientation = Orientation::UPRIGHT;
    let mut scene = None;
    let mut write_up = None;
    let mut aims = Vec::new();
    let mut print = screen.position_alone().map(PrintOrder::new);
    if let Some(board) = screen.board()
        && let Some(geometry) = board.geometry()
    {
        orientation = Orientation { rotation: geometry.rotation, ..board.orientation };
        scene = board.bare_scene();
    }
    match document {
        Some(Document::Game(saved)) => {
            let mut viewed = scene_at(saved, saved.viewed);
            viewed.marks.extend(screen.table().into_iter().flat_map(Table::drawings).copied().map(turn_marks::drawn));
            scene = Some(viewed);
            state = state_at(saved, saved.viewed);
            write_up = Some(WriteUp::of(saved.clone()));
            print = Some(PrintOrder::new(saved.clone()));
        }
        Some(Document::Battlefield(battlefield)) => {
            scene = scene.or_else(|| Some(battlefields::scene(battlefield)));
            caption = words::name_or_untitled(&battlefield.name);
            if let Ok(start) = battlefield.own_start() {
                aims = words::print::aims(&start);
                let (houses, battlefield) = (battlefield.houses.clone(), Some(battlefield.clone()));
                print = Some(PrintOrder::new(SavedGame { houses, battlefield, ..SavedGame::new(start) }));
            }
        }
        Some(Document::Pack(pack)) => {
            let chosen = screen.position_alone()?;
            scene = Some(scene_at(&chosen, chosen.viewed));
            let mut order =
                PrintOrder::with_puzzles(chosen, words::packs::name(pack), pack.puzzles().cloned().collect());
            if order.puzzle_count() > 0 && pack.battles().next().is_none() {
                order.printed = Printed::Puzzles;
            }
            print = Some(order);
        }
        Some(Document::House(_)) | None => {}
    }
    let pack = if let Some(Document::Pack(pack)) = document { Some(pack.clone()) } else { None };
    let scene = scene?;
    Some(Order {
        format: Format::Png,
        size: USUAL_SIZE,
        set,
        caption,
        scene,
        state,
        aims,
        orientation,
        write_up,
        pack,
        print,
    })
}

/// Has a worker draw an order, and write it to a file.
pub fn start(order: Order, path: PathBuf, shell: &mut Shell) {
    let jobs = shell.jobs.clone();
    shell.exporting = Some(shell.jobs.start(Task::Exporting, move |worker| {
        match order.make(&Watch { stop: &worker.stop, on_progress: &in_steps(|share| worker.send(share)) }) {
            Ok(bytes) if !worker.stop.is_raised() => {
                jobs.export(path, move |path| store::write_atomically(path, &bytes))
            }
            Ok(_) | Err(ExportError::Cancelled) => {}
            Err(error) => jobs.report(error),
        }
    }));
}

/// Shows the drawing that is under way, if there is one. `share` is how far it had got when last heard of.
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
    let is_cancelled = widgets::dialog(ui, tr!(share_making), 380.0, |ui| {
        widgets::progress(ui, *share, tr!(share_progress));
        if widgets::trailing(ui, |ui| ActionButton::new(tr!(cancel)).clicked(ui)) {
            ui.close();
        }
    });
    if is_cancelled {
        shell.exporting = None;
        shell.requests.confirm(tr!(share_cancelled));
    }
}
