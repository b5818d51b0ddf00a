//! Reads and writes the field `aims` of a battlefield.

use serde::{Deserialize, Serialize};

use crate::catalogue::notation_error;
use crate::formats::names::stored;
use crate::formats::text::PathStep::Field;
use crate::formats::text::writer::Writer;
use crate::formats::text::{Objection, is_space};
use crate::rules::valleys::{Aim, Aims};
use crate::rules::{Diagram, Side, Square, SquareSet};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenAims {
    white: Vec<WrittenAim>,
    black: Vec<WrittenAim>,
}

#[derive(Serialize, Deserialize)]
enum WrittenAim {
    Leader,
    Hold(Vec<WrittenSquare>),
    Escape(Vec<WrittenSquare>),
    Outlast(u32),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct WrittenSquare(pub Square);

impl TryFrom<String> for WrittenSquare {
    type Error = String;

    fn try_from(text: String) -> Result<WrittenSquare, String> {
        let square = text.trim_matches(is_space).to_ascii_lowercase().parse();
        square.map(WrittenSquare).map_err(|error| notation_error(&error))
    }
}

impl From<WrittenSquare> for String {
    fn from(square: WrittenSquare) -> String {
        square.0.to_string()
    }
}

impl From<WrittenAim> for Aim {
    fn from(aim: WrittenAim) -> Aim {
        let set = |squares: Vec<WrittenSquare>| squares.into_iter().map(|square| square.0).collect();
        match aim {
            WrittenAim::Leader => Aim::Leader,
            WrittenAim::Hold(squares) => Aim::Hold(set(squares)),
            WrittenAim::Escape(squares) => Aim::Escape(set(squares)),
            WrittenAim::Outlast(turns) => Aim::Outlast(turns),
        }
    }
}

impl From<Aim> for WrittenAim {
    fn from(aim: Aim) -> WrittenAim {
        let list = |squares: SquareSet| squares.iter().map(WrittenSquare).collect();
        match aim {
            Aim::Leader => WrittenAim::Leader,
            Aim::Hold(squares) => WrittenAim::Hold(list(squares)),
            Aim::Escape(squares) => WrittenAim::Escape(list(squares)),
            Aim::Outlast(turns) => WrittenAim::Outlast(turns),
        }
    }
}

impl WrittenAims {
    /// Gives a board these aims. An aim that cannot be met is kept, since a battlefield may be unfinished.
    pub fn set_on(self, diagram: &mut Diagram) -> Result<(), Objection> {
        for (side, field, written) in [(Side::White, "white", self.white), (Side::Black, "black", self.black)] {
            let mut aims = Aims::NONE;
            for (index, aim) in written.into_iter().map(Aim::from).enumerate() {
                if aims.get(aim.kind()).is_some() {
                    let cause = tr!(format_second_aim, side = side);
                    return Err(Objection::to_item(field, index, cause).within(&[Field("aims")]));
                }
                aims = aims.with(aim);
            }
            diagram.set_aims(side, aims);
        }
        Ok(())
    }
}

/// Writes a board's aims as the field `aims`.
pub fn write(diagram: &Diagram, writer: &mut Writer) {
    let list = |side| stored(diagram.aims(side).iter().map(WrittenAim::from).collect::<Vec<_>>());
    writer.field("aims", format_args!("(white: {}, black: {})", list(Side::White), list(Side::Black)));
}
