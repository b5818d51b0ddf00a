//! A balance report in plain words.

use super::counted;
use crate::engine::arena::Estimate;
use crate::engine::balance::{
    BalanceFinding, BalanceGrade, BalanceHeadline, Border, Diagnosis, EndingKind, FEWEST_GAMES, Lead, Measure, RIVALS,
    Report, Rivalry, SampleKind,
};
use crate::rules::Side;
use crate::rules::valleys::AimKind;

pub const fn headline(headline: BalanceHeadline) -> &'static str {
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

pub fn finding(finding: BalanceFinding) -> String {
    let [stronger, weaker] = RIVALS;
    match finding {
        BalanceFinding::TooFewGames { different } => {
            format!("A verdict needs {FEWEST_GAMES} different games, and has {different}.")
        }
        BalanceFinding::Advantage { rivalry, lead, score } => advantage(finding, rivalry, lead, score),
        BalanceFinding::Draws { rate } => {
            let claim = match finding.grade() {
                BalanceGrade::Bad => "It is hard to force a win",
                BalanceGrade::Good => "Most games are decided",
                BalanceGrade::Unsure => "Draws may be too common",
            };
            format!("{claim}: {:.0}% were drawn.", 100.0 * rate.value)
        }
        BalanceFinding::Skill { .. } => match finding.grade() {
            BalanceGrade::Good => format!("Skill tells: level {stronger} beats level {weaker}."),
            BalanceGrade::Bad => format!("Skill does not pay: level {weaker} beats level {stronger}."),
            BalanceGrade::Unsure => format!("These games do not show that level {stronger} beats level {weaker}."),
        },
    }
}

fn advantage(finding: BalanceFinding, rivalry: Rivalry, lead: Lead, Estimate { value, .. }: Estimate) -> String {
    let (leader, even) = match rivalry {
        Rivalry::Sides { ahead } => (ahead.to_string(), "The sides are evenly matched"),
        Rivalry::FirstTurn { first_is_ahead } => (
            format!("The {} player", if first_is_ahead { "first" } else { "second" }),
            "Moving first makes no clear difference",
        ),
    };
    let score = percent(value);
    match (lead, finding.grade()) {
        (Lead::Unfair, _) => format!("{leader} has the advantage, with {score} of the points."),
        (Lead::Slight, BalanceGrade::Good) => format!("{leader} has a slight edge, with {score} of the points."),
        (Lead::Slight, _) => {
            format!("{leader} has an edge, with {score} of the points. More games would show if it matters.")
        }
        (Lead::Unclear, BalanceGrade::Good) => format!("{even}."),
        (Lead::Unclear, _) => format!("{leader} took {score} of the points, in too few games to tell if that is fair."),
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// People count a turn of each side as one move.
pub(super) fn moves(turns: usize) -> String {
    counted(turns.div_ceil(2), "move")
}

pub fn measure(measure: Measure) -> String {
    match measure {
        Measure::White => "White".to_owned(),
        Measure::FirstPlayer => "First player".to_owned(),
        Measure::Skill => format!("Level {} against {}", RIVALS[0], RIVALS[1]),
        Measure::Draws => "Games drawn".to_owned(),
    }
}

/// "White holds its ground".
pub fn ending(ending: EndingKind) -> String {
    match ending {
        EndingKind::Rout(side) => format!("{side} destroys the army"),
        EndingKind::Aim(side, AimKind::Leader) => format!("{side} slays the leader"),
        EndingKind::Aim(side, AimKind::Hold) => format!("{side} holds its ground"),
        EndingKind::Aim(side, AimKind::Escape) => format!("{side}'s leader escapes"),
        EndingKind::Aim(side, AimKind::Outlast) => format!("{side} holds out"),
        EndingKind::Repetition => "Drawn by repetition".to_owned(),
        EndingKind::NoDeaths => "Drawn for want of deaths".to_owned(),
    }
}

/// When the fighting starts, and how it swings.
pub fn pace(report: &Report) -> Vec<String> {
    let first_death = match report.median_first_death() {
        Some(turn) => format!("The first piece typically dies on move {}.", turn.div_ceil(2)),
        None => "In at least half the games no piece died.".to_owned(),
    };
    let swings = match report.lead_changes() {
        0.0 => "The lead in pieces slain never changed hands.".to_owned(),
        rate if rate < 0.67 => {
            format!("The lead in pieces slain changes hands about once in {:.0} games.", (1.0 / rate).max(2.0))
        }
        rate => format!("The lead in pieces slain changes hands {rate:.1} times a game."),
    };
    vec![first_death, swings]
}

/// What the verdict rests on.
pub fn basis(report: &Report) -> String {
    let games = counted(report.white.games(), "game");
    let opening = match (report.is_settled_early(), report.is_complete()) {
        (true, _) => format!("Settled after {games}"),
        (false, true) => format!("From {games}"),
        (false, false) => format!("Stopped after {games}"),
    };
    format!("{opening} by the computer. People may play it differently.")
}

/// What is wrong, and what to try.
pub fn diagnosis(diagnosis: Diagnosis) -> String {
    match diagnosis {
        Diagnosis::StaysBack { side, border, share, can_set_deadline } => {
            let how_often = if share == 0.0 { "never" } else { "seldom" };
            let (place, remedy) = match border {
                Border::River => ("the river", "give it a wider ford"),
                Border::Middle => ("the middle of the field", "give it a wider way or a wood for cover"),
            };
            match can_set_deadline {
                true => format!("{side} {how_often} crosses {place}: {remedy}, or let {} win by a deadline.", !side),
                false => format!("{side} {how_often} crosses {place}: {remedy}, or more pieces."),
            }
        }
        Diagnosis::Overpowers { side, share, enemy_has_deadline } => {
            let (enemy, share) = (!side, percent(share));
            let aim = if enemy_has_deadline { "an earlier deadline" } else { "a deadline to hold out for" };
            format!("{side} destroys {enemy}'s army in {share} of the games: give {enemy} another piece, or {aim}.")
        }
        Diagnosis::EasyAim { side, aim, share } => easy_aim(side, aim, &percent(share)),
        Diagnosis::FirstTurnDecides { first_is_ahead, score } => {
            let (place, score) = (if first_is_ahead { "first" } else { "second" }, percent(score));
            format!(
                "Whoever moves {place} takes {score} of the points: set the armies further back, \
                 or choose who starts and strengthen the side that suffers."
            )
        }
        Diagnosis::Standoff { share } => format!(
            "In {} of the games the armies face each other and neither breaks through: \
             widen the way between them, plant a wood for cover, or add a square to hold.",
            percent(share)
        ),
        Diagnosis::Chase { share } => format!(
            "In {} of the games an army's last pieces are never caught: add a square to hold, so that running away loses.",
            percent(share)
        ),
        Diagnosis::IdleAim { side, aim, games } => {
            let (deed, remedy) = match aim {
                AimKind::Leader => ("slaying the leader", "bring the enemy's leader forward"),
                AimKind::Hold => ("holding its ground", "move the squares nearer"),
                AimKind::Escape => ("escaping", "move the way out nearer"),
                AimKind::Outlast => ("holding out", "bring the deadline forward"),
            };
            format!("{side} won none of the {games} games by {deed}: if that aim should matter, {remedy}.")
        }
        Diagnosis::SlowStart { turns } => format!(
            "It typically takes {} for a piece to die: start the armies closer, or give them a square to race for.",
            moves(turns)
        ),
        Diagnosis::Long { turns } => {
            format!("A typical game takes {}: for a shorter one, add an aim or take pieces away.", moves(turns))
        }
        Diagnosis::MostlyArrows { share, has_forest } => {
            let cover = if has_forest { "more woods" } else { "a wood" };
            format!("Arrows cause {} of the deaths: {cover} would give the swordsmen a part.", percent(share))
        }
    }
}

fn easy_aim(side: Side, aim: AimKind, share: &str) -> String {
    let enemy = !side;
    match aim {
        AimKind::Leader => {
            format!(
                "{side} slays the leader in {share} of the games: give {enemy}'s leader a guard, or a wood to stand in."
            )
        }
        AimKind::Hold => format!(
            "{side} holds its ground in {share} of the games: move the squares toward {enemy}, or give {enemy} another piece."
        ),
        AimKind::Escape => format!(
            "{side}'s leader escapes in {share} of the games: leave it fewer ways out, or put another of {enemy}'s pieces in its path."
        ),
        AimKind::Outlast => {
            format!(
                "{enemy} runs out of time in {share} of the games: set a later deadline, or give {enemy} another piece."
            )
        }
    }
}

pub const fn sample(kind: SampleKind) -> &'static str {
    match kind {
        SampleKind::Win(Side::White) => "A win for White",
        SampleKind::Win(Side::Black) => "A win for Black",
        SampleKind::Draw => "A draw",
        SampleKind::Shortest => "The shortest game",
        SampleKind::Longest => "The longest game",
    }
}
