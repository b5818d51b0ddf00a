//! `kav export`, which prints a game as text, and `kav games`, which lists the games of a collection.

use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use jiff::civil::Date;

use super::columns;
use super::positions::open_game;
use crate::engine::{Level, Stop};
use crate::formats::{one_line_within, posted};
use crate::play::GameResult;
use crate::rules::{GameId, Side};
use crate::store::Home;
use crate::store::collection::{Collection, DateFilter, GameDate, GameSearch, ListedPlayer, RESULTS, ReadingMonitor};
use crate::tools::console::{CommandResult, read_position, say};
use crate::words;

/// No system takes a longer path.
const LONGEST_PATH: usize = 32_768;
const NOT_A_DATE: &str = "write a date like 2026-12-26";

/// `None` is an unfinished game. It has a name because clap reads `Option<Option<_>>` as a flag with an optional value.
type ResultOrUnfinished = Option<GameResult>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a game as text, with its comments and variations, in a form that opens again
    Export { file: PathBuf },
    /// List the games in the collection, or in a folder
    Games(Box<Filters>),
}

#[derive(clap::Args)]
pub struct Filters {
    folder: Option<PathBuf>,
    /// Only games whose played line reaches this position
    #[arg(long)]
    position: Option<OsString>,
    #[arg(long, ignore_case = true, value_parser = named(GameId::ALL, GameId::ALL.map(GameId::id)))]
    game: Option<GameId>,
    /// The name of a battlefield, a variant or a layout
    #[arg(long, value_name = "NAME")]
    on: Option<String>,
    /// A name, "you", or a level of the computer's. --side and --result are this player's [default: you, in games against the computer]
    #[arg(long)]
    player: Option<String>,
    #[arg(long, ignore_case = true, value_parser = named(Side::ALL, ["white", "black"]))]
    side: Option<Side>,
    #[arg(long, ignore_case = true, value_parser = named(RESULTS, ["won", "drawn", "lost", "unfinished"]))]
    result: Option<ResultOrUnfinished>,
    #[arg(long, value_name = "DATE", value_parser = first_day)]
    since: Option<Date>,
    #[arg(long, value_name = "DATE", value_parser = last_day)]
    until: Option<Date>,
    #[arg(long, value_name = "N")]
    min_moves: Option<usize>,
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Each of these must be in the comments, the names, the title or the event
    #[arg(long, default_value = "", hide_default_value = true)]
    words: String,
}

/// A parser for an option that takes one of some names, in any capitals, and gives the value at the same index.
fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    names: [&'static str; N],
) -> impl TypedValueParser<Value = T> {
    let value =
        move |name: String| names.iter().position(|it| it.eq_ignore_ascii_case(&name)).map(|index| values[index]);
    PossibleValuesParser::new(names).try_map(move |name| value(name).ok_or("it is not one of the names"))
}

/// Reads `--since`, for which a month or a year means its first day.
fn first_day(text: &str) -> Result<Date, String> {
    unambiguous_date(text)?.earliest().ok_or_else(|| NOT_A_DATE.to_owned())
}

/// Reads `--until`, for which a month or a year means its last day.
fn last_day(text: &str) -> Result<Date, String> {
    unambiguous_date(text)?.latest().ok_or_else(|| NOT_A_DATE.to_owned())
}

/// The two days that an ambiguous date may mean.
fn ambiguity(date: GameDate) -> Option<String> {
    let GameDate::Ambiguous { day_first, month_first } = date else { return None };
    let [one, other] = [day_first, month_first].map(|day| day.strftime("%-d %B %Y").to_string());
    Some(format!("The date is ambiguous: it may be {one} or {other}. Write it as {day_first} or {month_first}."))
}

fn unambiguous_date(text: &str) -> Result<GameDate, String> {
    let date = GameDate::read(text);
    ambiguity(date).map_or(Ok(date), Err)
}

/// Names the games that the query leaves out only because their date can be read in two ways.
fn warn_of_ambiguous_dates(collection: &Collection, query: &GameSearch) {
    let Some(dates) = query.dates else { return };
    for index in collection.find(&GameSearch { dates: Some(DateFilter::Ambiguous), ..query.clone() }) {
        let game = &collection.games[index];
        let date = game.entry.date;
        let mut readings = [date.earliest(), date.latest()].into_iter().flatten();
        let may_fit = readings.any(|day| dates.admits(GameDate::Day(day)));
        if may_fit && !dates.admits(date) {
            let ambiguity = ambiguity(date).unwrap_or_default();
            say(format_args!("kav: {} is left out. {ambiguity}", one_line_within(&game.path, LONGEST_PATH)));
        }
    }
}

fn player(name: String) -> ListedPlayer {
    match name.parse::<Level>() {
        Ok(level) => ListedPlayer::Computer(level),
        Err(_) if name.eq_ignore_ascii_case("you") => ListedPlayer::You,
        Err(_) => ListedPlayer::Named(name),
    }
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        match self {
            Command::Export { file } => {
                let game = open_game(&file)?;
                Ok(out.write_all(posted::as_posted(&words::review::marked(&game, game.reviewed())).as_bytes())?)
            }
            Command::Games(filters) => filters.list(out),
        }
    }
}

impl Filters {
    fn list(self, out: &mut dyn Write) -> CommandResult {
        let dates = match (self.since, self.until) {
            (None, None) => None,
            (since, until) => {
                Some(DateFilter::Between { since: since.unwrap_or(Date::MIN), until: until.unwrap_or(Date::MAX) })
            }
        };
        let query = GameSearch {
            game: self.game,
            set_up: self.on,
            player: self.player.map(player),
            side: self.side,
            result: self.result,
            dates,
            shortest: self.min_moves,
            longest: self.max_moves,
            words: self.words,
            position: self.position.map(read_position).transpose()?,
        };
        let home = Home::locate();
        let bar = ProgressBar::no_length();
        let on_progress = &|done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        };
        let watch = ReadingMonitor { stop: &Stop::default(), on_progress };
        let collection = match self.folder {
            Some(folder) if !folder.is_dir() => return Err(format!("there is no folder {}", folder.display()).into()),
            Some(folder) => Collection::of_folder(&home, &folder, &watch),
            None => Collection::of_home(&home, &watch),
        };
        bar.finish_and_clear();
        for problem in &collection.problems {
            say(format_args!("kav: {problem}"));
        }
        warn_of_ambiguous_dates(&collection, &query);
        let mut out = BufWriter::new(out);
        for game in collection.find(&query).into_iter().map(|index| &collection.games[index]) {
            let columns = columns::game(&game.entry).join("\t");
            let item = game.item.map(|index| format!("\t{}", index + 1)).unwrap_or_default();
            writeln!(out, "{}\t{columns}{item}", one_line_within(&game.path, LONGEST_PATH))?;
        }
        Ok(out.flush()?)
    }
}
