//! A balance report in plain words.

use crate::engine::arena::Estimate;
use crate::engine::balance::{FEWEST_GAMES, Finding, Grade, Headline, Lead, RIVALS, Rivalry, SampleKind};
use crate::rules::Side;

pub const fn headline(headline: Headline) -> &'static str {
    match headline {
        Headline::TooFewGames => "Too few different games to judge",
        Headline::Lopsided => "Lopsided",
        Headline::TooManyDraws => "Too many draws",
        Headline::FairAndLively => "Looks fair and lively",
        Headline::FairButMaybeDull => "Looks fair, but may be drawn too often",
        Headline::LivelyButMaybeUnfair => "Lively, but not yet shown to be fair",
        Headline::Unsettled => "Not settled by these games",
    }
}

pub fn finding(finding: Finding) -> String {
    let [stronger, weaker] = RIVALS;
    match finding {
        Finding::TooFewGames { different } => {
            format!("A verdict needs {FEWEST_GAMES} different games, and has {different}.")
        }
        Finding::Advantage { rivalry, lead, score } => advantage(rivalry, lead, score),
        Finding::Draws { rate } => {
            let claim = match finding.grade() {
                Grade::Bad => "It is hard to force a win",
                Grade::Good => "Most games are decided",
                Grade::Unsure => "Draws may be too common",
            };
            format!("{claim}: {:.0}% were drawn.", 100.0 * rate.value)
        }
        Finding::Skill { .. } => match finding.grade() {
            Grade::Good => format!("Skill tells: level {stronger} beats level {weaker}."),
            Grade::Bad => format!("Skill does not pay: level {weaker} beats level {stronger}."),
            Grade::Unsure => format!("These games do not show that level {stronger} beats level {weaker}."),
        },
    }
}

fn advantage(rivalry: Rivalry, lead: Lead, Estimate { low, high, .. }: Estimate) -> String {
    let (leader, even) = match rivalry {
        Rivalry::Sides { ahead } => (ahead.to_string(), "Neither side is clearly ahead"),
        Rivalry::FirstTurn { first_is_ahead } => (
            format!("The {} player", if first_is_ahead { "first" } else { "second" }),
            "Moving first makes no clear difference",
        ),
    };
    let range = format!("between {:.0}% and {:.0}%", 100.0 * low, 100.0 * high);
    match lead {
        Lead::Unfair => format!("{leader} has the advantage, and should score {range}."),
        Lead::Slight => format!("{leader} has a slight edge, and should score {range}."),
        Lead::Unclear => format!("{even}: nobody should score more than {:.0}%.", (100.0 * high).ceil()),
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
