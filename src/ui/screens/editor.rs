//! Sets up any position, on a copy.

use egui::{ScrollArea, Ui, Vec2};

use crate::files::{Document, SavedGame};
use crate::rules::{Cell, Diagram, Fault, Fields, GameId, Position, Square};
use crate::session::DocumentSaver;
use crate::session::editor::Editor;
use crate::ui::board::{Board, Gesture, Look, Mark, Orientation, Scene, Tone};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::fields;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::{self, game_board};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Move,
    Put(Cell),
}

pub struct EditorScreen {
    editor: Editor,
    tool: Tool,
    held: Option<Square>,
    board: Board,
}

impl EditorScreen {
    pub fn new(original: SavedGame, shell: &Shell) -> EditorScreen {
        let editor = Editor::open(&shell.documents, original);
        EditorScreen { editor, tool: Tool::Move, held: None, board: Board::new(Orientation::BEST_FIT) }
    }

    fn look(&self) -> Look {
        views::of(self.editor.setup().game()).look().under(self.editor.houses())
    }

    fn show_tools(&mut self, ui: &mut Ui) {
        let (game, look) = (self.editor.setup().game(), self.look());
        let pieces = game
            .pieces()
            .iter()
            .map(|&piece| (Tool::Put(Cell::Piece(piece)), format!("Place {} {}", piece.side, piece.kind)));
        let outside = game.has_battlefields().then_some((Tool::Put(Cell::Blocked), "Outside the field".to_owned()));
        let tools = [(Tool::Move, "Move pieces".to_owned()), (Tool::Put(Cell::Empty), "Erase".to_owned())];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
            let size = widgets::share(ui, 6);
            for (tool, name) in pieces.chain(tools).chain(outside) {
                let tile = widgets::tile(ui, Vec2::splat(size), &name, Some(tool == self.tool)).on_hover_text(&name);
                let (painter, centre) = (ui.painter(), tile.rect.center());
                match tool {
                    Tool::Move => Icon::MOVE.paint(painter, centre, 22.0, palette(ui).text),
                    Tool::Put(Cell::Empty) => Icon::ERASE.paint(painter, centre, 22.0, palette(ui).text),
                    Tool::Put(Cell::Blocked) => {
                        art::paint(painter, Picture::Scenery("crag"), centre, 32.0, egui::Color32::WHITE)
                    }
                    Tool::Put(Cell::Piece(piece)) => {
                        painter.rect_filled(tile.rect.shrink(space::XS), 4, look.squares[1]);
                        look.paint_piece(painter, piece, centre, size - space::S, 1.0);
                    }
                }
                if tile.clicked() {
                    (self.tool, self.held) = (tool, None);
                }
            }
        });
        let advice = match self.tool {
            Tool::Move => "Drag pieces, or click one and then its square. A right click removes one.",
            Tool::Put(_) => "Click squares to change them. A right click removes a piece.",
        };
        widgets::caption(ui, advice);
    }

    fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell, faults: &[Fault]) {
        widgets::footer(ui, "editor buttons", |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            for fault in faults {
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, &words::sentence(fault)));
            }
            if faults.is_empty() {
                widgets::announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, "The position is valid."));
            }
            ui.horizontal(|ui| {
                let (width, command) = (widgets::share(ui, 2), Command::PlayFromHere);
                shell.button(ui, Action::new("Analyse").primary().width(width), Command::Analyse, faults.is_empty());
                let is_playable = self.editor.setup().validate().is_ok_and(|position| position.outcome().is_none());
                shell.button(ui, Action::new(command.label()).width(width), command, is_playable);
            });
        });
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(1.0).show(ui, |ui| {
            self.show_tools(ui);
            ui.horizontal(|ui| {
                if Action::new("Clear").clicked(ui) {
                    self.editor.clear();
                }
                if Action::new("Reset").clicked(ui) {
                    self.editor.reset();
                }
                for (icon, command) in
                    [(Icon::UNDO, Command::Undo), (Icon::REDO, Command::Redo), (Icon::FLIP, Command::Flip)]
                {
                    shell.button(
                        ui,
                        Action::icon_only(icon, command.label()),
                        command,
                        command == Command::Flip || self.offers(command),
                    );
                }
            });
            self.editor.edit(|setup| {
                views::of(setup.game()).forms().edit_fields(ui, setup);
                fields::parsed_field(ui, "As text", "a position's line", setup);
            });
        });
    }

    fn react(&mut self, gesture: Gesture) {
        let diagram: Diagram = self.editor.setup().diagram.clone();
        let pick = |square| diagram.get(square).piece().map(|_| square);
        match (gesture, self.tool, self.held) {
            (Gesture::RightClick(square), ..) if pick(square).is_some() => self.editor.put(square, Cell::Empty),
            (Gesture::Grab(square), ..) if pick(square).is_some() => self.held = Some(square),
            (Gesture::Click(square) | Gesture::Grab(square), Tool::Put(cell), _) => {
                self.editor.put(square, if diagram.get(square) == cell { Cell::Empty } else { cell });
            }
            (Gesture::Click(square), Tool::Move, None) => self.held = pick(square),
            (Gesture::Click(to) | Gesture::Drop(Some(to)), _, Some(from)) => {
                self.editor.shift(from, to);
                self.held = None;
            }
            (Gesture::Drop(None), _, Some(from)) => {
                self.editor.put(from, Cell::Empty);
                self.held = None;
            }
            _ => {}
        }
    }
}

impl Screen for EditorScreen {
    fn title(&self) -> String {
        format!("{} · Position editor", self.editor.setup().game())
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.editor.setup().clone();
        let faults = before.validate().err().unwrap_or_default();
        widgets::side_panel(ui, |ui| self.show_panel(ui, shell, &faults));
        let mut scene = Scene::new(self.editor.setup().diagram.clone(), self.look());
        if let Fields::Valleys(fields) = self.editor.setup().fields {
            scene.marks.extend(fields.last_move.iter().map(|leg| Mark::Trail(vec![leg.from, leg.to])));
        }
        scene.marks.extend(
            faults.iter().flat_map(|fault| fault.squares().iter()).map(|square| Mark::Fault(square, Tone::Bad)),
        );
        scene.marks.extend(self.held.map(Mark::Picked));
        scene.held.extend(self.held);
        if let Some(gesture) = self.board.show(ui, game_board::room(ui), &scene) {
            self.react(gesture);
        }
        if *self.editor.setup() != before {
            ui.ctx().request_repaint();
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.editor.document().can_undo(),
            Command::Redo => self.editor.document().can_redo(),
            Command::TakeBack => self.held.is_some(),
            Command::Analyse => self.editor.setup().validate().is_ok(),
            _ => false,
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        self.held = None;
        match command {
            Command::Undo => self.editor.undo(),
            Command::Redo => self.editor.redo(),
            Command::Analyse if let Some(game) = self.editor.study(&shell.documents) => {
                shell.push(Route::analysis(game, Some(self.board.orientation)));
            }
            _ => {}
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(self.editor.setup().game())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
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
