//! Sets up any position, on a copy.

use egui::{Rect, ScrollArea, Ui, Vec2};

use crate::catalogue;
use crate::formats::Document;
use crate::play::{Mode, SavedGame};
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cell, Diagram, Fault, GameId, Position, Setup, Side, Square};
use crate::session::DocumentSaver;
use crate::session::design::Paint;
use crate::session::editor::Editor;
use crate::ui::board::{self, BoardWidget, Gesture, Look, Mark, Orientation, Scene, Swatch, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Route, Screen, parts};
use crate::ui::views::{self, game_board};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    EditorParts { requests, documents }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EditorTool {
    Move,
    Put(Cell),
    Pillar,
    Lay(Land),
    /// Marks the squares of an aim.
    Aim(Side, AimKind),
}

impl EditorTool {
    fn all(setup: &Setup) -> Vec<EditorTool> {
        let game = setup.game();
        let mut tools: Vec<EditorTool> =
            game.pieces().iter().map(|&piece| EditorTool::Put(Cell::Piece(piece))).collect();
        tools.extend([EditorTool::Move, EditorTool::Put(Cell::Empty)]);
        if setup.fields.has_loose_pillars() {
            tools.push(EditorTool::Pillar);
        }
        if game.has_battlefields() {
            tools.extend(
                [AimKind::Hold, AimKind::Escape]
                    .into_iter()
                    .flat_map(|kind| Side::ALL.map(|side| EditorTool::Aim(side, kind))),
            );
            tools.push(EditorTool::Put(Cell::Blocked));
            tools.extend(Land::ALL.iter().copied().map(EditorTool::Lay));
        }
        tools
    }

    fn name(self) -> String {
        match self {
            EditorTool::Move => tr!(editor_move).to_owned(),
            EditorTool::Pillar => tr!(editor_place_pillar).to_owned(),
            EditorTool::Put(Cell::Empty) => tr!(designer_erase).to_owned(),
            EditorTool::Put(Cell::Blocked) => words::design::paint(Paint::Outside),
            EditorTool::Put(Cell::Piece(piece)) => tr!(editor_place, side = piece.side, piece = piece.kind),
            EditorTool::Lay(land) => words::design::paint(Paint::Land(land)),
            EditorTool::Aim(side, kind) => words::design::paint(Paint::Aim(side, kind)),
        }
    }

    fn advice(self) -> String {
        match self {
            EditorTool::Move => tr!(editor_move_help).to_owned(),
            EditorTool::Pillar => tr!(editor_place_pillar_help).to_owned(),
            EditorTool::Put(Cell::Blocked) => words::design::paint_help(Paint::Outside),
            EditorTool::Put(_) => tr!(editor_place_help).to_owned(),
            EditorTool::Lay(land) => words::design::paint_help(Paint::Land(land)),
            EditorTool::Aim(side, kind) => {
                catalogue::sentences([words::design::paint_help(Paint::Aim(side, kind)).as_str(), tr!(editor_aim_help)])
            }
        }
    }

    fn paint(self, ui: &Ui, rect: Rect, look: &Look) {
        let sample = match self {
            EditorTool::Move => return Icon::MOVE.paint(ui.painter(), rect.center(), 22.0, palette(ui).text),
            EditorTool::Put(Cell::Empty) => {
                return Icon::ERASE.paint(ui.painter(), rect.center(), 22.0, palette(ui).text);
            }
            EditorTool::Put(Cell::Blocked) => Swatch::Crag,
            EditorTool::Pillar => Swatch::Pillar,
            EditorTool::Put(Cell::Piece(piece)) => Swatch::Piece(piece),
            EditorTool::Lay(land) => Swatch::Land(land),
            EditorTool::Aim(side, kind) => Swatch::Aim(side, kind),
        };
        board::swatch(ui.painter(), rect, look, sample);
    }
}

pub struct EditorScreen {
    editor: Editor,
    tool: EditorTool,
    held: Option<Square>,
    board: BoardWidget,
}

impl EditorScreen {
    pub fn new(original: SavedGame, parts: &EditorParts) -> EditorScreen {
        let editor = Editor::open(parts.documents, original);
        EditorScreen { editor, tool: EditorTool::Move, held: None, board: BoardWidget::new(Orientation::UPRIGHT) }
    }

    fn look(&self) -> Look {
        views::of(self.editor.setup().game()).look().under(self.editor.houses())
    }

    fn show_tools(&mut self, ui: &mut Ui) {
        let look = self.look();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
            let size = widgets::share(ui, 6);
            for tool in EditorTool::all(self.editor.setup()) {
                let tile = widgets::tile(ui, Vec2::splat(size), &tool.name(), Some(tool == self.tool));
                tool.paint(ui, tile.rect.shrink(space::XS), &look);
                if tile.on_hover_text(tool.name()).clicked() {
                    (self.tool, self.held) = (tool, None);
                }
            }
        });
        widgets::caption(ui, self.tool.advice());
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
            self.show_tools(ui);
            ui.horizontal_wrapped(|ui| {
                if ActionButton::new(tr!(editor_clear)).clicked(ui) {
                    self.editor.clear();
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
            self.editor.edit(|setup| {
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

    fn react(&mut self, gesture: Gesture) {
        let diagram: Diagram = self.editor.setup().diagram.clone();
        let has_loose_pillars = self.editor.setup().fields.has_loose_pillars();
        let pick = |square| match diagram.get(square) {
            Cell::Piece(_) => Some(square),
            Cell::Blocked if has_loose_pillars => Some(square),
            Cell::Blocked | Cell::Empty => None,
        };
        let tool = match self.tool {
            EditorTool::Pillar if has_loose_pillars => EditorTool::Put(Cell::Blocked),
            // A typed position may have taken the pillars' tool away.
            EditorTool::Pillar => EditorTool::Move,
            other => other,
        };
        match (gesture, tool, self.held) {
            (Gesture::RightClick(square), ..) if pick(square).is_some() => self.editor.put(square, Cell::Empty),
            (Gesture::Grab(square), ..) if pick(square).is_some() => self.held = Some(square),
            (Gesture::Click(square) | Gesture::Grab(square), EditorTool::Put(cell), _) => {
                self.editor.put(square, if diagram.get(square) == cell { Cell::Empty } else { cell });
            }
            (Gesture::Click(square) | Gesture::Grab(square), EditorTool::Lay(land), _) => {
                self.editor.toggle_land(square, land)
            }
            (Gesture::Click(square) | Gesture::Grab(square), EditorTool::Aim(side, kind), _) => {
                self.editor.toggle_aim(square, side, kind)
            }
            (Gesture::Click(square), EditorTool::Move, None) => self.held = pick(square),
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
    type Parts<'a> = EditorParts<'a>;

    fn title(&self) -> String {
        tr!(editor_title, game = self.editor.setup().game())
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut EditorParts) {
        let before = self.editor.setup().clone();
        let faults = before.validate().err().unwrap_or_default();
        widgets::side_panel(ui, |ui| self.show_panel(ui, parts, &faults));
        let mut scene = Scene::new(self.editor.setup().diagram.clone(), self.look());
        scene
            .marks
            .extend(self.editor.setup().fields.last_move().iter().map(|leg| Mark::Trail(vec![leg.from, leg.to])));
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
            Command::Analyse | Command::PlayFromHere => self.editor.setup().validate().is_ok(),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, parts: &mut EditorParts) {
        self.held = None;
        match command {
            Command::Undo => self.editor.undo(),
            Command::Redo => self.editor.redo(),
            Command::Analyse if let Some(game) = self.editor.study(parts.documents) => {
                parts.requests.push(Route::analysis(game, Some(self.board.orientation)));
            }
            // A position that was set up by hand counts for nothing.
            Command::PlayFromHere if let Some(game) = self.editor.position() => {
                parts.requests.push(Route::SetUpFrom(Box::new(SavedGame { mode: Mode::Trial, ..game })));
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
