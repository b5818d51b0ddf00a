//! A premove is a turn that is chosen while the opponent is still thinking. It is played if it is then legal.

use crate::rules::{Fields, Legs, Position, Side};

/// The position in which a side enters a premove: the same board, as if the opponent had passed.
///
/// `None` where that is no position to move in. King's Cross has no premoves, since the dice come between the turns.
pub fn premove_position(position: &Position, side: Side) -> Option<Position> {
    let mut setup = position.setup();
    match &mut setup.fields {
        Fields::KingsValley(fields) => {
            fields.to_move = side;
            fields.stage = crate::rules::kings_valley::Stage::Later;
            if let Some(moon) = &mut fields.moon {
                moon.stepped = None;
            }
        }
        Fields::Valleys(fields) => {
            fields.to_move = side;
            fields.last_move = Legs::None;
        }
        Fields::KingsCross(_) => return None,
    }
    setup.validate().ok().filter(|ahead| ahead.outcome().is_none())
}
