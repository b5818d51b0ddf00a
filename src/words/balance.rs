//! A balance report in plain words. Each sentence claims no more than its finding's grade allows.

use crate::catalogue::sentences;
use crate::engine::balance::{
    BalanceFinding, BalanceGrade, BalanceHeadline, Border, Diagnosis, EndingKind, FEWEST_GAMES, Lead, Measure, Report,
    Rivalry, SampleKind,
};
use crate::rules::valleys::AimKind;
use crate::rules::{Cause, Side};

/// Below this many a game, comebacks are told as one in so many games.
const RARE_COMEBACKS: f64 = 0.67;

pub fn headline(headline: BalanceHeadline) -> &'static str {
    match headline {
        BalanceHeadline::TooFewGames => tr!(balance_too_few),
        BalanceHeadline::Lopsided => tr!(balance_unfair),
        BalanceHeadline::TooManyDraws => tr!(balance_too_many_draws),
        BalanceHeadline::FairAndLively => tr!(balance_fair),
        BalanceHeadline::FairButMaybeDull => tr!(balance_fair_maybe_drawn),
        BalanceHeadline::LivelyButMaybeUnfair => tr!(balance_maybe_unfair),
        BalanceHeadline::Unsettled => tr!(balance_unsettled),
    }
}

pub fn finding(finding: BalanceFinding) -> String {
    let grade = finding.grade();
    match finding {
        BalanceFinding::TooFewGames { different } => {
            tr!(balance_needs_different_games, needed = FEWEST_GAMES, different = different)
        }
        BalanceFinding::Advantage { rivalry: Rivalry::Sides { ahead }, lead, .. } => side_ahead(ahead, lead, grade),
        BalanceFinding::Advantage { rivalry: Rivalry::FirstTurn { first_is_ahead }, lead, .. } => {
            starter_ahead(first_is_ahead, lead, grade)
        }
        BalanceFinding::Draws { rate } => match grade {
            BalanceGrade::Bad => tr!(balance_draws_many, share = whole_percent(rate.value)),
            BalanceGrade::Good => tr!(balance_draws_few, share = whole_percent(rate.value)),
            BalanceGrade::Unsure => tr!(balance_draws_unknown, share = whole_percent(rate.value)),
        },
        BalanceFinding::Skill { .. } => match grade {
            BalanceGrade::Good => tr!(balance_skill_helps).to_owned(),
            BalanceGrade::Bad => tr!(balance_skill_harms).to_owned(),
            BalanceGrade::Unsure => tr!(balance_skill_unknown).to_owned(),
        },
    }
}

fn side_ahead(side: Side, lead: Lead, grade: BalanceGrade) -> String {
    match (lead, grade) {
        (Lead::Unfair, _) => tr!(balance_side_unfair, side = side),
        (Lead::Slight, BalanceGrade::Good) => tr!(balance_side_slight, side = side),
        (Lead::Slight, _) => tr!(balance_side_maybe_unfair, side = side),
        (Lead::Unclear, BalanceGrade::Good) => tr!(balance_sides_even).to_owned(),
        (Lead::Unclear, _) => tr!(balance_sides_unknown).to_owned(),
    }
}

fn starter_ahead(is_first: bool, lead: Lead, grade: BalanceGrade) -> String {
    match (lead, grade) {
        (Lead::Unfair, _) => tr!(balance_starter_unfair, is_first = is_first),
        (Lead::Slight, BalanceGrade::Good) => tr!(balance_starter_slight, is_first = is_first),
        (Lead::Slight, _) => tr!(balance_starter_maybe_unfair, is_first = is_first),
        (Lead::Unclear, BalanceGrade::Good) => tr!(balance_starter_even).to_owned(),
        (Lead::Unclear, _) => tr!(balance_starter_unknown).to_owned(),
    }
}

/// A share of games as a whole percentage: "52%". A share that would round to nothing is "<1%".
pub fn whole_percent(share: f64) -> String {
    let number = if share > 0.0 && share <= 0.005 { "<1".to_owned() } else { format!("{:.0}", 100.0 * share) };
    tr!(value_percent, number = number)
}

/// The length of a typical game, in moves.
pub fn typical_moves(report: &Report) -> usize {
    report.median_length().unwrap_or(0).div_ceil(2)
}

pub fn measure(measure: Measure) -> &'static str {
    match measure {
        Measure::White => tr!(balance_measure_white),
        Measure::FirstPlayer => tr!(balance_measure_starter),
        Measure::Skill => tr!(balance_measure_skill),
        Measure::Draws => tr!(balance_measure_draws),
    }
}

/// "White holds a flag".
pub fn ending(ending: EndingKind) -> String {
    match ending {
        EndingKind::Rout(side) => tr!(balance_ending_army, side = side),
        EndingKind::Aim(side, AimKind::Leader) => tr!(balance_ending_leader, side = side),
        EndingKind::Aim(side, AimKind::Hold) => tr!(balance_ending_flag, side = side),
        EndingKind::Aim(side, AimKind::Escape) => tr!(balance_ending_gate, side = side),
        EndingKind::Aim(side, AimKind::Outlast) => tr!(balance_ending_deadline, side = side),
        EndingKind::Repetition => tr!(balance_ending_repetition).to_owned(),
        EndingKind::NoDeaths => tr!(balance_ending_quiet).to_owned(),
    }
}

/// "An archer shoots them".
pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Occupation => tr!(balance_cause_step),
        Cause::Flank => tr!(balance_cause_flank),
        Cause::Line => tr!(balance_cause_line),
        Cause::Arrow => tr!(balance_cause_arrow),
        Cause::Reaping => tr!(balance_cause_reaping),
        Cause::Eaten => tr!(balance_cause_eaten),
    }
}

/// When the fighting starts, and how it swings.
pub fn pace(report: &Report) -> Vec<String> {
    let first_death = match report.median_first_death() {
        Some(turn) => tr!(balance_first_slain, number = turn.div_ceil(2)),
        None => tr!(balance_none_slain).to_owned(),
    };
    let comebacks = match report.lead_changes() {
        0.0 => tr!(balance_no_comebacks).to_owned(),
        rate if rate < RARE_COMEBACKS => tr!(balance_rare_comebacks, games = (1.0 / rate).max(2.0).round() as u32),
        rate => tr!(balance_many_comebacks, count = super::values::decimal(rate)),
    };
    vec![first_death, sentences([comebacks.as_str(), tr!(balance_comeback)])]
}

/// What the verdict rests on.
pub fn basis(report: &Report) -> String {
    let games = report.white.games();
    let played = match (report.is_settled_early(), report.is_complete()) {
        (true, _) => tr!(balance_basis_early, games = games),
        (false, true) => tr!(balance_basis_whole, games = games),
        (false, false) => tr!(balance_basis_stopped, games = games),
    };
    sentences([played.as_str(), tr!(balance_basis_people)])
}

/// What is wrong, and what to try.
pub fn diagnosis(diagnosis: Diagnosis) -> String {
    match diagnosis {
        Diagnosis::StaysBack { side, border, share, can_set_deadline } => {
            let is_never = share == 0.0;
            let advice = match border {
                Border::River => tr!(balance_stays_behind_river, side = side, is_never = is_never),
                Border::Middle => tr!(balance_stays_in_own_half, side = side, is_never = is_never),
            };
            let other_way = match can_set_deadline {
                true => tr!(balance_or_deadline, side = side),
                false => tr!(balance_or_more_pieces, side = side),
            };
            sentences([advice, other_way])
        }
        Diagnosis::Overpowers { side, share, enemy_has_deadline } => match enemy_has_deadline {
            true => tr!(balance_overpowers_in_time, side = side, share = whole_percent(share)),
            false => tr!(balance_overpowers, side = side, share = whole_percent(share)),
        },
        Diagnosis::EasyAim { side, aim, share } => match aim {
            AimKind::Leader => tr!(balance_easy_leader, side = side, share = whole_percent(share)),
            AimKind::Hold => tr!(balance_easy_flag, side = side, share = whole_percent(share)),
            AimKind::Escape => tr!(balance_easy_gate, side = side, share = whole_percent(share)),
            AimKind::Outlast => tr!(balance_easy_deadline, side = side, share = whole_percent(share)),
        },
        Diagnosis::FirstTurnDecides { first_is_ahead, .. } => tr!(balance_starter_decides, is_first = first_is_ahead),
        Diagnosis::Standoff { share } => tr!(balance_standoff, share = whole_percent(share)),
        Diagnosis::Chase { share } => tr!(balance_chase, share = whole_percent(share)),
        Diagnosis::IdleAim { side, aim, games } => match aim {
            AimKind::Leader => tr!(balance_idle_leader, side = side, games = games),
            AimKind::Hold => tr!(balance_idle_flag, side = side, games = games),
            AimKind::Escape => tr!(balance_idle_gate, side = side, games = games),
            AimKind::Outlast => tr!(balance_idle_deadline, side = side, games = games),
        },
        Diagnosis::SlowStart { turns } => tr!(balance_slow_start, moves = turns.div_ceil(2)),
        Diagnosis::Long { turns } => tr!(balance_long, moves = turns.div_ceil(2)),
        Diagnosis::MostlyArrows { share, has_forest } => {
            tr!(balance_mostly_arrows, share = whole_percent(share), has_forest = has_forest)
        }
    }
}

pub fn sample(kind: SampleKind) -> String {
    match kind {
        SampleKind::Win(side) => tr!(balance_sample_win, side = side),
        SampleKind::Draw => tr!(balance_sample_draw).to_owned(),
        SampleKind::Shortest => tr!(balance_sample_shortest).to_owned(),
        SampleKind::Longest => tr!(balance_sample_longest).to_owned(),
    }
}
