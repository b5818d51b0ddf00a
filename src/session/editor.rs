//! Setting up any position, on a copy.

use std::sync::Arc;

use super::design::{Paintable, Painting, Plot, Symmetry, Tool};
use super::documents::Content;
use super::history::{Change, Stake};
use super::{Documents, OpenGame, Provenance};
use crate::formats::Document;
use crate::play::{Battlefield, House, Landmarks, SavedGame};
use crate::rules::{BySide, Cell, Diagram, Setup, Square};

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

    fn document(&self) -> Document {
        let unfinished = || SavedGame { editing: Some(Arc::new(self.setup.clone())), ..self.original.clone() };
        Document::Game(self.position().unwrap_or_else(unfinished))
    }

    /// A fresh copy of a position stands for any draft that was made from it.
    fn is_same_as(&self, other: &Draft) -> bool {
        let is_fresh = other.setup == other.original.record.start().setup();
        self.original == other.original && (is_fresh || self.setup == other.setup)
    }
}

impl Paintable for Draft {
    fn diagram(&self) -> &Diagram {
        &self.setup.diagram
    }

    /// Landmarks belong to a battlefield, so none can be painted on a position.
    fn plot(&self) -> Plot {
        Plot::without_landmarks(self.setup.diagram.clone())
    }

    fn set_plot(&mut self, plot: Plot) {
        self.setup.diagram = plot.diagram;
    }

    fn step_to(&self, painted: Plot) -> DraftChange {
        let painted = painted.diagram;
        let mut fields = self.setup.fields;
        for square in painted.squares().filter(|&square| painted.get(square) != self.diagram().get(square)) {
            fields.forget(square);
        }
        DraftChange(Setup { diagram: painted, fields })
    }

    /// Only Valleys has land and aims. The other games take their own pieces, and pillars where those can move.
    fn allowed(&self, before: &Diagram, painted: Diagram) -> Diagram {
        let game = self.setup.game();
        if game.has_battlefields() {
            return painted;
        }
        let can_change = |cell| match cell {
            Cell::Empty => true,
            Cell::Blocked => self.setup.fields.has_loose_pillars(),
            Cell::Piece(piece) => game.pieces().contains(&piece),
        };
        let mut allowed = before.clone();
        for square in before.squares().filter(|&at| can_change(before.get(at)) && can_change(painted.get(at))) {
            allowed.set(square, painted.get(square));
        }
        allowed
    }

    fn can_lift(&self, square: Square) -> bool {
        match self.diagram().get(square) {
            Cell::Piece(_) => true,
            Cell::Blocked => self.setup.fields.has_loose_pillars(),
            Cell::Empty => false,
        }
    }
}

impl Draft {
    /// The original's battlefield, for as long as the ground is unchanged.
    fn battlefield(&self) -> Option<&Battlefield> {
        let battlefield = self.original.battlefield.as_ref()?;
        let old = self.original.record.start().diagram();
        let shape = |diagram: &Diagram| {
            diagram.squares().map(|it| (it, diagram.get(it) == Cell::Blocked, diagram.land(it))).collect::<Vec<_>>()
        };
        let is_same_field = self.setup.game().has_battlefields() && shape(&old) == shape(&self.setup.diagram);
        is_same_field.then_some(battlefield)
    }

    fn position(&self) -> Option<SavedGame> {
        let position = self.setup.validate().ok()?;
        Some(SavedGame {
            houses: self.original.houses.clone().filter(|_| position.game().has_battlefields()),
            battlefield: self.battlefield().cloned(),
            ..SavedGame::new(position)
        })
    }
}

pub type Editor = Painting<Draft>;

impl Editor {
    /// Takes up an autosaved draft, or else the one that was last made from the same position, if there is one.
    pub fn open(documents: &Documents, mut original: SavedGame, provenance: Provenance) -> Editor {
        let setup = original.editing.take().map_or_else(|| original.record.start().setup(), Arc::unwrap_or_clone);
        let mut editor = Editor::new(documents.open_as_left(Draft { original, setup }, provenance));
        editor.symmetry = Symmetry::Off;
        editor.set_tool(Tool::Move);
        editor
    }

    fn draft(&self) -> &Draft {
        self.document().content()
    }

    pub fn setup(&self) -> &Setup {
        &self.draft().setup
    }

    pub fn houses(&self) -> Option<&BySide<House>> {
        self.draft().original.houses.as_ref().filter(|_| self.setup().game().has_battlefields())
    }

    pub fn landmarks(&self) -> Option<&Landmarks> {
        self.draft().battlefield().map(|battlefield| &battlefield.landmarks)
    }

    /// The position, if it is valid, with what still applies of its Houses and battlefield.
    pub fn position(&self) -> Option<SavedGame> {
        self.draft().position()
    }

    /// The position as a study, which takes over its keeping.
    pub fn study(&self, documents: &Documents) -> Option<OpenGame> {
        let game = OpenGame::open(documents, self.position()?, Provenance::New);
        // A position that took work to set up is kept even before a turn is tried.
        game.autosave();
        self.document().saver().hand_over();
        Some(game)
    }

    /// Changes anything at all, as one step.
    pub fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup().clone();
        change(&mut setup);
        if setup != *self.setup() {
            self.edit(|document| document.apply(DraftChange(setup)));
            // The board may have another size now.
            self.cancel();
        }
    }

    pub fn remove_all_pieces(&mut self) {
        self.change(|setup| {
            for (square, _) in setup.diagram.clone().pieces() {
                setup.diagram.set(square, Cell::Empty);
                setup.fields.forget(square);
            }
        });
    }

    pub fn reset(&mut self) {
        let original = self.draft().original.record.start().setup();
        self.change(|setup| *setup = original);
    }
}
