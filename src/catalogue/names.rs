//! The names of the games, the sides and the pieces, where they stand alone as labels.

use crate::rules::{GameId, Kind, Side};

pub fn game_name(game: GameId) -> &'static str {
    match game {
        GameId::KingsValley => tr!(kings_valley),
        GameId::KingsCross => tr!(kings_cross),
        GameId::Valleys => tr!(valleys),
    }
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::White => tr!(white),
        Side::Black => tr!(black),
    }
}

pub fn kind_name(kind: Kind) -> String {
    tr!(piece_label, piece = kind)
}
