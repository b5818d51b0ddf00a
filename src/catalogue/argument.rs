//! The values that a message can be given.
//!
//! A number chooses a plural. A side, a kind of piece or a game is given as a fixed key, on which the message chooses
//! its own words, so that each language can inflect them.

use fluent_bundle::FluentValue;

use crate::rules::valleys::Custom;
use crate::rules::{Direction, GameId, Kind, Side, Square};

pub trait Argument {
    fn to_value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> FluentValue<'static> {
        (**self).to_value()
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn to_value(&self) -> FluentValue<'static> {
                FluentValue::from(*self)
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl Argument for str {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(self.to_owned())
    }
}

impl Argument for String {
    fn to_value(&self) -> FluentValue<'static> {
        self.as_str().to_value()
    }
}

impl Argument for Square {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(self.to_string())
    }
}

impl Argument for bool {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(if *self { "yes" } else { "no" })
    }
}

impl Argument for Side {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(match self {
            Side::White => "white",
            Side::Black => "black",
        })
    }
}

impl Argument for GameId {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(self.id())
    }
}

impl Argument for Custom {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(self.id())
    }
}

impl Argument for Kind {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(match self {
            Kind::King => "king",
            Kind::Soldier => "soldier",
            Kind::Pawn => "pawn",
            Kind::Rook => "rook",
            Kind::Knight => "knight",
            Kind::Archer => "archer",
            Kind::Swordsman => "swordsman",
            Kind::Leader => "leader",
        })
    }
}

impl Argument for Direction {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(match self {
            Direction::North => "north",
            Direction::NorthEast => "north-east",
            Direction::East => "east",
            Direction::SouthEast => "south-east",
            Direction::South => "south",
            Direction::SouthWest => "south-west",
            Direction::West => "west",
            Direction::NorthWest => "north-west",
        })
    }
}
