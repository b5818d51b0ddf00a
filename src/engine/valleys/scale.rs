//! Whether a battlefield is ordinary or vast.

use crate::rules::valleys::{Bits, Position};

/// How large a battlefield is. Long lines in open country fight quite differently from small bands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Ordinary,
    Vast,
}

impl Scale {
    const MOST_ORDINARY_GROUND: u32 = 128;

    pub fn of<B: Bits>(position: &Position<B>) -> Scale {
        if position.field().ground.count() > Scale::MOST_ORDINARY_GROUND { Scale::Vast } else { Scale::Ordinary }
    }
}
