//! Setting up any position, on a copy.

use crate::files::SavedGame;
use crate::rules::kings_valley::Stage;
use crate::rules::{Cell, Diagram, Fields, GameId, Legs, Setup, Square};

#[derive(Clone)]
pub struct Editor {
    /// The position that was copied, with its Houses and battlefield.
    pub original: SavedGame,
    pub setup: Setup,
}

impl Editor {
    /// Changes a square, and drops the fields that spoke of the board as it was.
    pub fn put(&mut self, square: Square, cell: Cell) {
        let is_pillar = self.setup.diagram.get(square) == Cell::Blocked && self.setup.game() != GameId::Valleys;
        if is_pillar || self.setup.diagram.get(square) == cell {
            return;
        }
        self.setup.diagram.set(square, cell);
        match &mut self.setup.fields {
            Fields::KingsValley(fields) => fields.stage = Stage::Later,
            Fields::Valleys(fields) if fields.last_move.iter().any(|leg| leg.to == square) => {
                fields.last_move = Legs::None
            }
            _ => {}
        }
    }

    /// The position, if it is valid, with what still applies of its Houses and battlefield.
    pub fn position(&self) -> Option<SavedGame> {
        let (position, old) = (self.setup.validate().ok()?, self.original.record.start().diagram());
        let shape = |diagram: &Diagram| (diagram.width(), diagram.height(), diagram.find(Cell::Blocked));
        let is_valleys = position.game() == GameId::Valleys;
        Some(SavedGame {
            houses: self.original.houses.clone().filter(|_| is_valleys),
            battlefield: self
                .original
                .battlefield
                .clone()
                .filter(|_| is_valleys && shape(&old) == shape(&self.setup.diagram)),
            ..SavedGame::new(position)
        })
    }
}
