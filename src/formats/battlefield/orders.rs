//! Reads and writes the field `orders` of a battlefield.

use serde::{Deserialize, Serialize};

use super::aims::WrittenSquare;
use crate::engine::Orders;
use crate::formats::names::{Both, stored};
use crate::formats::text::Objection;
use crate::formats::text::PathStep::Field;
use crate::formats::text::writer::Writer;
use crate::rules::{BySide, Diagram, Side};

#[derive(Serialize, Deserialize)]
pub enum WrittenOrders {
    Attack,
    HoldBack,
    HuntLeader,
    Defend,
    Guard(Vec<WrittenSquare>),
}

impl From<Orders> for WrittenOrders {
    fn from(orders: Orders) -> WrittenOrders {
        match orders {
            Orders::Attack => WrittenOrders::Attack,
            Orders::HoldBack => WrittenOrders::HoldBack,
            Orders::HuntLeader => WrittenOrders::HuntLeader,
            Orders::Defend => WrittenOrders::Defend,
            Orders::Guard(squares) => WrittenOrders::Guard(squares.iter().map(WrittenSquare).collect()),
        }
    }
}

impl WrittenOrders {
    /// The error is a sentence for the file's author.
    fn check(self, diagram: &Diagram) -> Result<Orders, String> {
        Ok(match self {
            WrittenOrders::Attack => Orders::Attack,
            WrittenOrders::HoldBack => Orders::HoldBack,
            WrittenOrders::HuntLeader => Orders::HuntLeader,
            WrittenOrders::Defend => Orders::Defend,
            WrittenOrders::Guard(squares) => {
                if squares.is_empty() {
                    return Err(tr!(format_nothing_to_guard).to_owned());
                }
                if let Some(outside) = squares.iter().find(|square| !diagram.contains(square.0)) {
                    return Err(tr!(format_guard_outside, square = outside.0));
                }
                Orders::Guard(squares.into_iter().map(|square| square.0).collect())
            }
        })
    }
}

/// Reads the field `orders`. It may be left out, and so may either side.
pub fn check(
    written: Option<Both<Option<WrittenOrders>>>,
    diagram: &Diagram,
) -> Result<BySide<Option<Orders>>, Objection> {
    let Some(Both { white, black }) = written else { return Ok(BySide::default()) };
    let check = |field, written: Option<WrittenOrders>| {
        let orders = written.map(|written| written.check(diagram)).transpose();
        orders.map_err(|cause| Objection::to(field, cause).within(&[Field("orders")]))
    };
    Ok(BySide::new(check("white", white)?, check("black", black)?))
}

/// Writes the field `orders`, if either side has any.
pub fn write(orders: BySide<Option<Orders>>, writer: &mut Writer) {
    let mut fields = Vec::new();
    for (side, name) in [(Side::White, "white"), (Side::Black, "black")] {
        if let Some(orders) = orders[side] {
            fields.push(format!("{name}: {}", stored(WrittenOrders::from(orders))));
        }
    }
    if !fields.is_empty() {
        writer.field("orders", format_args!("({})", fields.join(", ")));
    }
}
