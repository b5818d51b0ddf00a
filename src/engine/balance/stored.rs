//! A report as it is kept between runs. The names here are the format, and no other code uses them.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{EndingKind, HeatMap, Report, ResultTally, Sample, SampleKind, Trial, TrialExtent};
use crate::record::{NodeId, Record};
use crate::rules::valleys::AimKind;
use crate::rules::{BySide, Cause, Position, Side};

/// Each value with its stored name.
type StoredNames<T> = &'static [(T, &'static str)];

const SIDES: StoredNames<Side> = &[(Side::White, "white"), (Side::Black, "black")];
const EXTENTS: StoredNames<TrialExtent> =
    &[(TrialExtent::Whole, "whole"), (TrialExtent::UntilSettled, "settled"), (TrialExtent::Screening, "screening")];
const CAUSES: StoredNames<Cause> = &[
    (Cause::Occupation, "occupation"),
    (Cause::Flank, "flank"),
    (Cause::Line, "line"),
    (Cause::Arrow, "arrow"),
    (Cause::Reaping, "reaping"),
    (Cause::Eaten, "eaten"),
];
const SAMPLES: StoredNames<SampleKind> = &[
    (SampleKind::Win(Side::White), "white"),
    (SampleKind::Win(Side::Black), "black"),
    (SampleKind::Draw, "draw"),
    (SampleKind::Shortest, "shortest"),
    (SampleKind::Longest, "longest"),
];
const ENDINGS: StoredNames<EndingKind> = &[
    (EndingKind::Rout(Side::White), "white-rout"),
    (EndingKind::Aim(Side::White, AimKind::Leader), "white-leader"),
    (EndingKind::Aim(Side::White, AimKind::Hold), "white-hold"),
    (EndingKind::Aim(Side::White, AimKind::Escape), "white-escape"),
    (EndingKind::Aim(Side::White, AimKind::Outlast), "white-outlast"),
    (EndingKind::Rout(Side::Black), "black-rout"),
    (EndingKind::Aim(Side::Black, AimKind::Leader), "black-leader"),
    (EndingKind::Aim(Side::Black, AimKind::Hold), "black-hold"),
    (EndingKind::Aim(Side::Black, AimKind::Escape), "black-escape"),
    (EndingKind::Aim(Side::Black, AimKind::Outlast), "black-outlast"),
    (EndingKind::Repetition, "repetition"),
    (EndingKind::NoDeaths, "no-deaths"),
];

/// Pairs are White's, then Black's. Lists of numbers are one string each, which keeps them on one line.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Report", deny_unknown_fields)]
struct StoredReport {
    starts: [String; 2],
    first: Option<String>,
    games: u32,
    nodes: u64,
    seed: u64,
    extent: String,
    /// Won, drawn and lost by White, by the first player and by the stronger level.
    tallies: [[u32; 3]; 3],
    /// A count for each square, rank by rank from `a1`.
    standing: [String; 2],
    dying: [String; 2],
    causes: Vec<(String, u64)>,
    endings: Vec<(String, String)>,
    first_deaths: String,
    lead_changes: u32,
    crossings: [u32; 2],
    chases: u32,
    different: u32,
    /// Its kind, the side that started, and its turns.
    samples: Vec<(String, String, String)>,
}

#[derive(Debug, thiserror::Error)]
#[error("a stored balance report cannot hold {0:.40?}")]
struct BadStoredReport(String);

fn name<T: PartialEq>(names: StoredNames<T>, value: &T) -> String {
    names.iter().filter(|(known, _)| known == value).map(|&(_, name)| name).collect()
}

fn named<T: Copy>(names: StoredNames<T>, name: &str) -> Result<T, BadStoredReport> {
    names
        .iter()
        .find(|(_, known)| *known == name)
        .map(|&(value, _)| value)
        .ok_or_else(|| BadStoredReport(name.to_owned()))
}

fn spaced<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

/// No count is wider than 32 bits, so no sum of them overflows.
fn numbers(text: &str) -> Result<Vec<u32>, BadStoredReport> {
    text.split_whitespace().map(|word| word.parse().map_err(|_| BadStoredReport(word.to_owned()))).collect()
}

fn sorted_turns(text: &str) -> Result<Vec<usize>, BadStoredReport> {
    let turns = numbers(text)?.into_iter().map(|turns| u16::try_from(turns).map(usize::from));
    turns
        .collect::<Result<Vec<_>, _>>()
        .ok()
        .filter(|turns| turns.is_sorted())
        .ok_or_else(|| BadStoredReport(text.to_owned()))
}

fn both<T, U>(
    [white, black]: [T; 2],
    read: impl Fn(T) -> Result<U, BadStoredReport>,
) -> Result<BySide<U>, BadStoredReport> {
    Ok(BySide::new(read(white)?, read(black)?))
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredReport::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Report, D::Error> {
        let stored = StoredReport::deserialize(deserializer)?;
        Report::try_from(stored).map_err(serde::de::Error::custom)
    }
}

impl From<Report> for StoredReport {
    fn from(report: Report) -> StoredReport {
        let Trial { starts, first, games, nodes, seed, extent } = report.trial;
        let diagram = starts[Side::White].diagram();
        let heat =
            |heat: &BySide<HeatMap>| Side::ALL.map(|side| spaced(diagram.squares().map(|at| heat[side].count(at))));
        let sample = |(kind, Sample { record, .. }): (_, &Sample)| {
            let first = if *record.start() == starts[Side::White] { Side::White } else { Side::Black };
            (name(SAMPLES, kind), name(SIDES, &first), spaced(record.main_line().filter_map(|node| record.turn(node))))
        };
        StoredReport {
            starts: Side::ALL.map(|side| starts[side].to_string()),
            first: first.map(|side| name(SIDES, &side)),
            games,
            nodes,
            seed,
            extent: name(EXTENTS, &extent),
            tallies: [report.white, report.first_player, report.stronger].map(|it| [it.wins, it.draws, it.losses]),
            standing: heat(&report.standing),
            dying: heat(&report.dying),
            causes: report.causes.iter().map(|(cause, &count)| (name(CAUSES, cause), count)).collect(),
            endings: report.endings.iter().map(|(ending, lengths)| (name(ENDINGS, ending), spaced(lengths))).collect(),
            first_deaths: spaced(&report.first_deaths),
            lead_changes: report.lead_changes,
            crossings: Side::ALL.map(|side| report.crossings[side]),
            chases: report.chases,
            different: report.different,
            samples: report.samples.iter().map(sample).collect(),
        }
    }
}

impl TryFrom<StoredReport> for Report {
    type Error = BadStoredReport;

    fn try_from(stored: StoredReport) -> Result<Report, BadStoredReport> {
        let mut counts = stored.tallies.as_flattened().iter().chain([&stored.games]);
        if let Some(count) = counts.find(|&&count| count > Trial::MOST_GAMES) {
            return Err(BadStoredReport(count.to_string()));
        }
        let starts = both(stored.starts, |line| line.parse::<Position>().map_err(|_| BadStoredReport(line)))?;
        let diagram = starts[Side::White].diagram();
        let heat = |text: String| Ok(diagram.squares().zip(numbers(&text)?.into_iter().map(u64::from)).collect());
        let sample = |(kind, first, turns): &(String, String, String)| {
            let (mut record, mut node) = (Record::new(starts[named(SIDES, first)?]), NodeId::ROOT);
            for word in turns.split_whitespace() {
                let next = word.parse().ok().and_then(|turn| record.play(node, &turn).ok());
                node = next.ok_or_else(|| BadStoredReport(word.to_owned()))?;
            }
            Ok((named(SAMPLES, kind)?, Sample { turns: record.ply(node), record: Arc::new(record) }))
        };
        let [white, first_player, stronger] =
            stored.tallies.map(|[wins, draws, losses]| ResultTally { wins, draws, losses });
        Ok(Report {
            trial: Trial {
                starts,
                first: stored.first.map(|side| named(SIDES, &side)).transpose()?,
                games: stored.games,
                nodes: stored.nodes,
                seed: stored.seed,
                extent: named(EXTENTS, &stored.extent)?,
            },
            white,
            first_player,
            stronger,
            standing: both(stored.standing, heat)?,
            dying: both(stored.dying, heat)?,
            causes: (stored.causes.iter().map(|(cause, count)| Ok((named(CAUSES, cause)?, *count))))
                .collect::<Result<_, _>>()?,
            samples: stored.samples.iter().map(sample).collect::<Result<_, _>>()?,
            endings: (stored.endings.iter().map(|(ending, turns)| Ok((named(ENDINGS, ending)?, sorted_turns(turns)?))))
                .collect::<Result<_, _>>()?,
            first_deaths: sorted_turns(&stored.first_deaths)?,
            lead_changes: stored.lead_changes,
            crossings: both(stored.crossings, Ok)?,
            chases: stored.chases,
            different: stored.different,
        })
    }
}
