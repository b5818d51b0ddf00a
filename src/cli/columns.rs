//! The English that `kav` prints in columns that scripts read. It stays the same when the window is reworded.

use crate::engine::balance::BalanceHeadline;
use crate::engine::puzzles::PuzzleGoal;
use crate::engine::review::TurnJudgement;
use crate::formats::one_line_within;
use crate::play::{Feat, Puzzle};
use crate::rules::{GameId, Side, Verdict};
use crate::store::collection::{GameDate, GameSummary, ListedPlayer};
use crate::words::LONGEST_NAME;
use crate::words::puzzle::has_only_to_last;

/// A line of `kav games`: the players, the result, the place, the date, the length, the title and the event.
pub fn game(entry: &GameSummary) -> [String; 7] {
    let result = result(entry.verdict()).to_owned();
    let length = amount(entry.length, if entry.game.has_dice() { "round" } else { "move" });
    [players(entry), result, place(entry), date(entry.date), length, entry.title.clone(), entry.event.clone()]
}

fn players(entry: &GameSummary) -> String {
    let [white, black] = Side::ALL.map(|side| match entry.player(side) {
        ListedPlayer::Named(name) => name.clone(),
        ListedPlayer::Computer(level) => format!("Computer, level {level}"),
        ListedPlayer::You => "You".to_owned(),
        ListedPlayer::Unknown => seat(entry.game, side).to_owned(),
    });
    let joint = if entry.game.is_cooperative() { "with" } else { "–" };
    format!("{white} {joint} {black}")
}

const fn seat(game: GameId, side: Side) -> &'static str {
    match (game.is_cooperative(), side) {
        (true, Side::White) => "Player one",
        (true, Side::Black) => "Player two",
        (false, Side::White) => "White",
        (false, Side::Black) => "Black",
    }
}

const fn result(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Win(Side::White)) => "White won",
        Some(Verdict::Win(Side::Black)) => "Black won",
        Some(Verdict::Draw) => "Drawn",
        Some(Verdict::BothWin) => "King trapped",
        Some(Verdict::BothLose) => "King won",
        None => "Unfinished",
    }
}

fn place(entry: &GameSummary) -> String {
    let game = if entry.has_customs { format!("{} with customs", entry.game) } else { entry.game.to_string() };
    match entry.set_up.as_deref() {
        None => game,
        Some(name) if name.trim().is_empty() => format!("{game} · Untitled"),
        Some(name) => format!("{game} · {}", one_line_within(name, LONGEST_NAME)),
    }
}

fn date(date: GameDate) -> String {
    match date {
        GameDate::Day(day) => day.to_string(),
        GameDate::Month(first) => first.strftime("%Y-%m").to_string(),
        GameDate::Year(first) => first.year().to_string(),
        GameDate::Ambiguous { day_first, .. } => format!("{} (ambiguous)", day_first.strftime("%d/%m/%Y")),
        GameDate::Unknown => "Date unknown".to_owned(),
    }
}

/// The judgement of `kav review`.
pub const fn judgement(judgement: TurnJudgement) -> &'static str {
    match judgement {
        TurnJudgement::Fine => "Fine",
        TurnJudgement::Inaccuracy => "Inaccuracy",
        TurnJudgement::Mistake => "Mistake",
        TurnJudgement::Blunder => "Blunder",
        TurnJudgement::ThrewWinAway => "Threw the win away",
        TurnJudgement::ThrewDrawAway => "Threw the draw away",
        TurnJudgement::AllowedQuickLoss => "Allowed a quick loss",
        TurnJudgement::MissedQuickWin => "Missed a quick win",
        TurnJudgement::Lucky => "Lucky roll",
        TurnJudgement::Unlucky => "Unlucky roll",
    }
}

/// The verdict of `kav balance`.
pub const fn verdict(headline: BalanceHeadline) -> &'static str {
    match headline {
        BalanceHeadline::TooFewGames => "Too few different games to judge",
        BalanceHeadline::Lopsided => "Lopsided",
        BalanceHeadline::TooManyDraws => "Too many draws",
        BalanceHeadline::FairAndLively => "Looks fair and lively",
        BalanceHeadline::FairButMaybeDull => "Looks fair, but may be drawn too often",
        BalanceHeadline::LivelyButMaybeUnfair => "Lively, but not yet shown to be fair",
        BalanceHeadline::Unsettled => "Not settled by these games",
    }
}

/// The feat of `kav campaign`.
pub fn feat(feat: Feat) -> String {
    let enemies = |count: usize| if count == 1 { "an enemy".to_owned() } else { format!("{count} enemies") };
    match feat {
        Feat::WinWithin(moves) => format!("Win within {}", amount(moves, "move")),
        Feat::LoseAtMost(0) => "Lose no piece".to_owned(),
        Feat::LoseAtMost(pieces) => format!("Lose at most {}", amount(pieces, "piece")),
        Feat::LeaderSurvives => "Keep your leader alive".to_owned(),
        Feat::Surround(count) => format!("Slay {} by flank or line", enemies(count)),
        Feat::Shoot(count) => format!("Shoot {}", enemies(count)),
        Feat::Reap(count) => format!("Reap {}", enemies(count)),
        Feat::LeaderSlays(count) => format!("Slay {} with your leader", enemies(count)),
    }
}

/// The task of `kav puzzles`.
pub fn task(puzzle: &Puzzle) -> String {
    let side = puzzle.side();
    let is_whole_round = puzzle.moves() == 2;
    let prize = |pieces: i8| if pieces == 1 { "a piece".to_owned() } else { format!("{pieces} pieces") };
    let Some(goal) = puzzle.goal() else { return format!("Find the best turn for {}.", seat(puzzle.game(), side)) };
    match goal {
        PuzzleGoal::Win { moves } if has_only_to_last(puzzle) => {
            format!("{side} holds out for {}, and wins.", amount(moves.into(), "more move"))
        }
        PuzzleGoal::Win { moves } => format!("{side} wins in {}.", amount(moves.into(), "move")),
        PuzzleGoal::Gain { pieces, moves: 1 } => format!("{side} safely gains {} with this move.", prize(pieces)),
        PuzzleGoal::Gain { pieces, moves } => format!("{side} safely gains {} in {moves} moves.", prize(pieces)),
        PuzzleGoal::Trap if is_whole_round => "Make both players' turns, and close the trap this round.".to_owned(),
        PuzzleGoal::Trap => "Close the trap with this turn.".to_owned(),
        PuzzleGoal::Rescue if is_whole_round => "Make both players' turns, so that no roll can eat a pawn.".to_owned(),
        PuzzleGoal::Rescue => "The King rolls next. Make one turn, so that no roll can eat a pawn.".to_owned(),
        PuzzleGoal::Mend { played } => {
            format!("{} played {played} here. Find a better turn.", seat(puzzle.game(), side))
        }
    }
}

/// "1 move", "2 moves".
fn amount(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
