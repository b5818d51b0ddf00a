//! The date of a game, read from whatever was typed in its heading. It may be known only in part.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// No date has more bytes, even with its weekday and time.
const LONGEST_DATE: usize = 80;

/// As much as is known of when a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameDate {
    Day(Date),
    /// Some day in the month that starts on this one.
    Month(Date),
    /// Some day in the year that starts on this one.
    Year(Date),
    /// A date such as 03/04/2019, which is one day in Britain and another in America.
    Ambiguous {
        day_first: Date,
        month_first: Date,
    },
    Unknown,
}

/// One word or number of a written date.
#[derive(Clone, Copy)]
enum DatePart {
    Year(i16),
    MonthName(i8),
    /// A day or a month.
    Number(i8),
    /// Question marks in the place of a number.
    Missing,
}

impl GameDate {
    /// Reads a date in figures or with an English month. A text that is no date gives `Unknown`.
    pub fn read(text: &str) -> GameDate {
        read_known(text).unwrap_or(GameDate::Unknown)
    }

    /// The first day on which the game can have been played.
    pub fn earliest(self) -> Option<Date> {
        match self {
            GameDate::Day(day) | GameDate::Month(day) | GameDate::Year(day) => Some(day),
            GameDate::Ambiguous { day_first, month_first } => Some(day_first.min(month_first)),
            GameDate::Unknown => None,
        }
    }

    /// The last day on which the game can have been played.
    pub fn latest(self) -> Option<Date> {
        match self {
            GameDate::Day(day) => Some(day),
            GameDate::Month(first) => Some(first.last_of_month()),
            GameDate::Year(first) => Some(first.last_of_year()),
            GameDate::Ambiguous { day_first, month_first } => Some(day_first.max(month_first)),
            GameDate::Unknown => None,
        }
    }
}

fn read_known(text: &str) -> Option<GameDate> {
    use DatePart::{Missing, MonthName, Number, Year};

    let text = text.trim();
    if text.len() > LONGEST_DATE {
        return None;
    }
    // This reads the forms of ISO 8601, which may go on with a time.
    if let Ok(day) = text.parse::<Date>() {
        return Some(GameDate::Day(day));
    }
    let day = |year, month, day| Date::new(year, month, day).ok();
    match parts(text)?[..] {
        [Year(year), Number(month) | MonthName(month), Number(number)]
        | [Number(number), MonthName(month), Year(year)]
        | [MonthName(month), Number(number), Year(year)] => day(year, month, number).map(GameDate::Day),
        [Number(first), Number(second), Year(year)] => match (day(year, second, first), day(year, first, second)) {
            // Wherever dates are written with dots, the day comes first.
            (Some(day_first), Some(month_first)) if day_first != month_first && !text.contains('.') => {
                Some(GameDate::Ambiguous { day_first, month_first })
            }
            (day_first, month_first) => day_first.or(month_first).map(GameDate::Day),
        },
        [Year(year), Number(month) | MonthName(month)]
        | [Year(year), Number(month) | MonthName(month), Missing]
        | [Number(month) | MonthName(month), Year(year)]
        | [Missing, Number(month) | MonthName(month), Year(year)] => day(year, month, 1).map(GameDate::Month),
        [Year(year)] | [Year(year), Missing] | [Year(year), Missing, _] | [_, Missing, Year(year)] => {
            day(year, 1, 1).map(GameDate::Year)
        }
        _ => None,
    }
}

/// The parts of a date, without any weekday or time. `None` if some word is no part of a date.
fn parts(text: &str) -> Option<Vec<DatePart>> {
    let text = text.to_lowercase();
    let mut parts = Vec::new();
    for word in text.split(|character: char| !character.is_alphanumeric() && !matches!(character, '?' | ':')) {
        let is_time = word.contains(':') || matches!(word, "am" | "pm");
        let is_weekday = index_of_name(&WEEKDAYS, word).is_some();
        if !word.is_empty() && !is_time && !is_weekday && word != "of" {
            parts.push(read_part(word)?);
        }
    }
    Some(parts)
}

fn read_part(word: &str) -> Option<DatePart> {
    if word.chars().all(|character| character == '?') {
        return Some(DatePart::Missing);
    }
    if let Some(index) = index_of_name(&MONTHS, word) {
        return Some(DatePart::MonthName(index as i8 + 1));
    }
    let digits = ["st", "nd", "rd", "th"].into_iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    match digits.len() {
        1 | 2 => digits.parse().ok().map(DatePart::Number),
        4 if !digits.starts_with('0') => digits.parse().ok().map(DatePart::Year),
        _ => None,
    }
}

/// Which of the names a word is. It may be cut short to three letters.
fn index_of_name(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
}

/// The day, in this computer's time zone, on which a moment falls.
pub fn day_of(time: SystemTime) -> Date {
    TimeZone::system().to_datetime(Timestamp::try_from(time).unwrap_or_default()).date()
}
