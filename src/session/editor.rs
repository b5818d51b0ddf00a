//! Setting up any position, on a copy.

use super::documents::Content;
use super::history::{Change, Stake};
use super::{Documents, OpenDocument, OpenGame, Provenance, ground};
use crate::formats::Document;
use crate::play::{House, SavedGame};
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{BySide, Cell, Diagram, Setup, Side, Square};

#[derive(Clone)]
pub struct Draft {
    /// The position that was copied, with its Houses and battlefield.
    original: SavedGame,
    setup: Setup,
}

#[derive(Clone)]
pub struct DraftChange(Setup);

impl Change for DraftChange {
    type Subject = Draft;
    type Field = ();

    fn swap(&mut self, draft: &mut Draft) {
        std::mem::swap(&mut self.0, &mut draft.setup);
    }

    fn stake(&self) -> Stake {
        Stake::Stroke
    }
}

impl Content for Draft {
    type Change = DraftChange;

    fn document(&self) -> Option<Document> {
        self.position().map(Document::Game)
    }

    fn is_same_as(&self, other: &Draft) -> bool {
        self.original == other.original
    }
}

impl Draft {
    fn position(&self) -> Option<SavedGame> {
        let (position, old) = (self.setup.validate().ok()?, self.original.record.start().diagram());
        let shape = |diagram: &Diagram| {
            diagram.squares().map(|it| (it, diagram.get(it) == Cell::Blocked, diagram.land(it))).collect::<Vec<_>>()
        };
        let is_same_field = position.game().has_battlefields() && shape(&old) == shape(&self.setup.diagram);
        Some(SavedGame {
            houses: self.original.houses.clone().filter(|_| position.game().has_battlefields()),
            battlefield: self.original.battlefield.clone().filter(|_| is_same_field),
            ..SavedGame::new(position)
        })
    }
}

/// The draft is autosaved whenever it is a valid position: no file holds any other.
pub struct Editor(OpenDocument<Draft>);

impl Editor {
    /// Takes up the draft that was last made from the same position, if there is one.
    pub fn open(documents: &Documents, original: SavedGame) -> Editor {
        Editor(documents.open_as_left(Draft { setup: original.record.start().setup(), original }))
    }

    pub fn document(&self) -> &OpenDocument<Draft> {
        &self.0
    }

    pub fn setup(&self) -> &Setup {
        &self.0.content().setup
    }

    pub fn houses(&self) -> Option<&BySide<House>> {
        self.0.content().original.houses.as_ref().filter(|_| self.setup().game().has_battlefields())
    }

    /// The position, if it is valid, with what still applies of its Houses and battlefield.
    pub fn position(&self) -> Option<SavedGame> {
        self.0.content().position()
    }

    /// The position as a study, which takes over its keeping.
    pub fn study(&self, documents: &Documents) -> Option<OpenGame> {
        let game = OpenGame::open(documents, self.position()?, Provenance::New);
        // A position that took work to set up is kept even before a turn is tried.
        game.autosave();
        self.0.saver().hand_over();
        Some(game)
    }

    /// Changes anything at all, as one step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup().clone();
        change(&mut setup);
        if setup != *self.setup() {
            self.0.apply(DraftChange(setup));
        }
    }

    pub fn put(&mut self, square: Square, cell: Cell) {
        self.edit(|setup| put(setup, square, cell));
    }

    /// Lays land on a square, or takes it off if it lies there already.
    pub fn toggle_land(&mut self, square: Square, land: Land) {
        self.edit(|setup| {
            let (cell, land) =
                (setup.diagram.get(square), Some(land).filter(|&land| setup.diagram.land(square) != Some(land)));
            ground::set_land(&mut setup.diagram, square, land);
            if setup.diagram.get(square) != cell {
                setup.fields.forget(square);
            }
        });
    }

    pub fn toggle_aim(&mut self, square: Square, side: Side, kind: AimKind) {
        let is_wanted = !self.setup().diagram.aims(side).squares(kind).contains(square);
        self.edit(|setup| ground::set_aim_square(&mut setup.diagram, square, side, kind, is_wanted));
    }

    /// Two pieces change places, so that a slip loses neither.
    pub fn shift(&mut self, from: Square, to: Square) {
        let [leaving, displaced] = [from, to].map(|square| self.setup().diagram.get(square));
        if self.setup().fields.has_loose_pillars() || (displaced != Cell::Blocked && leaving != Cell::Blocked) {
            self.edit(|setup| {
                put(setup, from, displaced);
                put(setup, to, leaving);
            });
        }
    }

    pub fn clear(&mut self) {
        self.edit(|setup| {
            for (square, _) in setup.diagram.clone().pieces() {
                put(setup, square, Cell::Empty);
            }
        });
    }

    pub fn reset(&mut self) {
        let original = self.0.content().original.record.start().setup();
        self.edit(|setup| *setup = original);
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }
}

fn put(setup: &mut Setup, square: Square, cell: Cell) {
    let has_fixed_pillars = !setup.game().has_battlefields() && !setup.fields.has_loose_pillars();
    let is_fixed = has_fixed_pillars && setup.diagram.get(square) == Cell::Blocked;
    if is_fixed || setup.diagram.get(square) == cell {
        return;
    }
    ground::set_cell(&mut setup.diagram, square, cell);
    setup.fields.forget(square);
}
