//! The names of the tags that a game as text may have, besides those of its heading.

use crate::play::Headline;
use crate::rules::BySide;

pub const BATTLEFIELD: &str = "Battlefield";
pub const PLAYERS: &str = "Players";
pub const CLOCK: &str = "Clock";
pub const RESULT: &str = "Result";
/// The starting position, as chess programs name it.
pub const FEN: &str = "FEN";
/// The clock as chess programs name it. It serves only to read the clock's times.
pub const TIME_CONTROL: &str = "TimeControl";
/// The tags for White's House and Black's.
pub const HOUSES: BySide<&str> = BySide::new(WHITE_HOUSE, BLACK_HOUSE);
const WHITE_HOUSE: &str = "WhiteHouse";
const BLACK_HOUSE: &str = "BlackHouse";
pub const DRAWINGS: &str = "Drawings";
pub const SURRENDER: &str = "Surrender";
pub const OUT_OF_TIME: &str = "OutOfTime";
pub const DRAWN_ON_TIME: &str = "DrawnOnTime";
pub const ABANDONED: &str = "Abandoned";
pub const AGREED_DRAW: &str = "AgreedDraw";
/// How long the turn before the tag took.
pub const SECONDS: &str = "Seconds";
/// The played line ends here. The variations that follow go on from this place.
pub const END: &str = "End";

/// The commands that PGN writes inside comments.
pub const COMMANDS: [&str; 4] = [CLOCK_READING, TIME_SPENT, ARROWS, RINGS];
pub const CLOCK_READING: &str = "clk";
pub const TIME_SPENT: &str = "emt";
pub const ARROWS: &str = "cal";
pub const RINGS: &str = "csl";

/// The tags that are about the whole game, wherever they stand.
const OF_THE_GAME: [&str; 8] = [BATTLEFIELD, PLAYERS, CLOCK, RESULT, FEN, TIME_CONTROL, WHITE_HOUSE, BLACK_HOUSE];
/// The tags that are about the place where they stand.
const OF_A_PLACE: [&str; 8] = [DRAWINGS, SURRENDER, OUT_OF_TIME, DRAWN_ON_TIME, ABANDONED, AGREED_DRAW, SECONDS, END];

/// The usual spelling of a tag about the whole game, if `name` is one. The heading's tags are among them.
pub fn of_the_game(name: &str) -> Option<&'static str> {
    let mut names = OF_THE_GAME.into_iter().chain(Headline::ALL.map(Headline::key));
    names.find(|known| known.eq_ignore_ascii_case(name))
}

/// The usual spelling of a tag about a place, if `name` is one.
pub fn of_a_place(name: &str) -> Option<&'static str> {
    OF_A_PLACE.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}
