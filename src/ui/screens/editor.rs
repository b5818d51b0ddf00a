//! Sets up any position, on a copy.

use egui::{ScrollArea, Ui};

use crate::catalogue;
use crate::formats::Document;
use crate::play::{Mode, SavedGame};
use crate::rules::{Fault, GameId, Position, Setup};
use crate::session::design::Clipping;
use crate::session::editor::Editor;
use crate::session::{DocumentSaver, Provenance};
use crate::ui::board::{BoardWidget, Look, Mark, Orientation, Scene, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Route, Screen, parts};
use crate::ui::views::paints::Paints;
use crate::ui::views::{self, canvas, game_board};

parts! {
    /// The parts of the shell that this screen uses.
    EditorParts { requests, documents, clipping }
}

pub struct EditorScreen {
    editor: Editor,
    paints: Paints,
    board: BoardWidget,
}

fn paints_for(setup: &Setup) -> Paints {
    Paints::of(setup.game(), setup.fields.has_loose_pillars())
}

impl EditorScreen {
    pub fn new(original: SavedGame, provenance: Provenance, parts: &EditorParts) -> EditorScreen {
        let editor = Editor::open(parts.documents, original, provenance);
        EditorScreen { paints: paints_for(editor.setup()), editor, board: BoardWidget::new(Orientation::UPRIGHT) }
    }

    fn look(&self) -> Look {
        views::of(self.editor.setup().game()).look().under(self.editor.houses())
    }

    fn show_panel(&mut self, ui: &mut Ui, parts: &mut EditorParts, faults: &[Fault]) {
        widgets::footer(ui, "editor buttons", |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            for fault in faults {
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, &catalogue::fault(fault)));
            }
            if faults.is_empty() {
                widgets::announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, tr!(editor_valid)));
            }
            let add = ActionButton::new(tr!(pack_add_to)).quiet().width(ui.available_width()).height(26.0);
            parts.requests.button(ui, add, Command::AddToPack, faults.is_empty());
            ui.horizontal(|ui| {
                let (width, command) = (widgets::share(ui, 2), Command::PlayFromHere);
                parts.requests.button(
                    ui,
                    ActionButton::new(tr!(command_analyse)).primary().width(width),
                    Command::Analyse,
                    faults.is_empty(),
                );
                let is_playable = self.editor.setup().validate().is_ok_and(|position| position.outcome().is_none());
                parts.requests.button(ui, ActionButton::new(command.label()).width(width), command, is_playable);
            });
        });
        ScrollArea::vertical().id_salt("editor").auto_shrink(false).min_scrolled_height(1.0).show(ui, |ui| {
            // A typed position may be of another game.
            self.paints.change_to(paints_for(self.editor.setup()));
            let look = self.look();
            self.paints.show(ui, parts.requests, parts.clipping.as_ref(), &look, &mut self.editor);
            ui.horizontal_wrapped(|ui| {
                if ActionButton::new(tr!(editor_clear)).clicked(ui) {
                    self.editor.remove_all_pieces();
                }
                if ActionButton::new(tr!(editor_reset)).clicked(ui) {
                    self.editor.reset();
                }
                for (icon, command) in
                    [(Icon::UNDO, Command::Undo), (Icon::REDO, Command::Redo), (Icon::FLIP, Command::Flip)]
                {
                    parts.requests.button(
                        ui,
                        ActionButton::icon_only(icon, command.label()),
                        command,
                        command == Command::Flip || self.offers(command),
                    );
                }
            });
            self.editor.change(|setup| {
                views::of(setup.game()).forms().edit_fields(ui, setup);
                fields::parsed_field(
                    ui,
                    tr!(editor_text),
                    tr!(editor_text_hint),
                    setup,
                    crate::catalogue::position_error,
                );
            });
        });
    }
}

impl Screen for EditorScreen {
    type Parts<'a> = EditorParts<'a>;

    fn title(&self) -> String {
        tr!(editor_title, game = self.editor.setup().game())
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut EditorParts) {
        let before = self.editor.setup().clone();
        let faults = before.validate().err().unwrap_or_default();
        widgets::side_panel(ui, |ui| self.show_panel(ui, parts, &faults));
        let mut scene =
            Scene::new(self.editor.setup().diagram.clone(), self.look()).with_landmarks(self.editor.landmarks());
        scene
            .marks
            .extend(self.editor.setup().fields.last_move().iter().map(|leg| Mark::Trail(vec![leg.from, leg.to])));
        scene.marks.extend(
            faults.iter().flat_map(|fault| fault.squares().iter()).map(|square| Mark::Fault(square, Tone::Bad)),
        );
        let preview = self.board.hovered();
        canvas::show(ui, game_board::room(ui), &mut self.board, scene, &mut self.editor, self.paints.chosen(), preview);
        if *self.editor.setup() != before {
            ui.ctx().request_repaint();
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Analyse | Command::PlayFromHere | Command::AddToPack => self.editor.setup().validate().is_ok(),
            _ => canvas::offers(command, &self.editor),
        }
    }

    fn run(&mut self, command: Command, parts: &mut EditorParts) {
        if matches!(command, Command::Analyse | Command::PlayFromHere) {
            self.editor.release();
        }
        match command {
            Command::Analyse if let Some(game) = self.editor.study(parts.documents) => {
                parts.requests.push(Route::analysis(game, Some(self.board.orientation)));
            }
            // A position that was set up by hand counts for nothing.
            Command::PlayFromHere if let Some(game) = self.editor.position() => {
                parts.requests.push(Route::SetUpFrom(Box::new(SavedGame { mode: Mode::Trial, ..game })));
            }
            _ => canvas::run(command, &mut self.editor, parts.requests, parts.clipping),
        }
    }

    fn take_pasted(&mut self, text: &str, _: &mut EditorParts) -> bool {
        Clipping::from_text(text).map(|clipping| self.editor.paste(clipping)).is_some()
    }

    fn rest(&mut self) {
        self.editor.release();
    }

    fn game(&self) -> Option<GameId> {
        Some(self.editor.setup().game())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut BoardWidget> {
        Some(&mut self.board)
    }

    fn saver(&self) -> Option<&DocumentSaver> {
        Some(self.editor.document().saver())
    }

    fn document(&self) -> Option<Document> {
        self.editor.position().map(Document::Game)
    }

    fn can_be_saved(&self) -> bool {
        self.position().is_some()
    }

    fn position(&self) -> Option<Position> {
        self.editor.setup().validate().ok()
    }

    fn position_alone(&self) -> Option<SavedGame> {
        self.editor.position()
    }
}
