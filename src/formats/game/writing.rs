//! Writes a saved game, in the newest version.

use std::fmt;

use super::occasion::Occasion;
use super::review::WrittenReview;
use super::standing::WrittenMatch;
use crate::formats::house::write_houses;
use crate::formats::names::{WrittenSide, WrittenVerdict, stored};
use crate::formats::text::writer::{Writer, quoted};
use crate::play::SavedGame;
use crate::record::notes::Notes;
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::Side;

/// A place in the tree: so many turns from the start, along a line.
#[derive(Clone, Copy)]
struct Address {
    line: usize,
    after: usize,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "after: {}", self.after),
            line => write!(f, "line: {line}, after: {}", self.after),
        }
    }
}

struct WrittenBranch {
    /// The place that a variation leaves.
    fork: Option<Address>,
    nodes: Vec<NodeId>,
}

/// The main line as far as `end`, and then every variation after the line that it leaves.
fn lines(record: &Record, end: NodeId) -> Vec<WrittenBranch> {
    let (mut lines, mut pending) = (Vec::new(), vec![(None, NodeId::ROOT)]);
    while let Some((fork, first)) = pending.pop() {
        let nodes = if first == NodeId::ROOT { record.path(end) } else { record.line(first).collect() };
        for &node in nodes.iter().rev() {
            let fork = Address { line: lines.len(), after: record.ply(node) };
            let leaving = record.children(node).iter().skip(usize::from(node != end));
            pending.extend(leaving.rev().map(|&child| (Some(fork), child)));
        }
        lines.push(WrittenBranch { fork, nodes });
    }
    lines
}

fn written_notes(Notes { glyph, drawings, is_folded, time }: &Notes, address: Address) -> String {
    let drawn: Vec<String> = drawings.iter().map(ToString::to_string).collect();
    let fields = [
        Some(address.to_string()),
        glyph.map(|glyph| format!("mark: {}", quoted(glyph.symbol()))),
        (!drawn.is_empty()).then(|| format!("drawings: {}", stored(&drawn))),
        is_folded.then(|| "folded: true".to_owned()),
        time.map(|time| format!("seconds: {:.3}", time.as_secs_f64())),
    ];
    format!("({})", fields.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

impl SavedGame {
    pub(crate) fn write(&self, writer: &mut Writer) {
        for (part, text) in self.heading.parts() {
            writer.field(part.key(), quoted(text));
        }
        writer.field("start", quoted(self.record.start()));
        if let Some(seats) = self.seats {
            let seat = |side| stored(seats[side]);
            writer.field("players", format_args!("(white: {}, black: {})", seat(Side::White), seat(Side::Black)));
        }
        if let Some(houses) = &self.houses {
            write_houses(houses, writer);
        }
        if let Some(battlefield) = &self.battlefield {
            writer.block("battlefield: Battlefield(", |writer| battlefield.write(writer));
        }
        if self.seed != 0 {
            writer.field("seed", self.seed);
        }
        if self.assisted {
            writer.field("assisted", true);
        }
        if let Some(occasion) = Occasion::of(self.mode) {
            writer.field("occasion", stored(occasion));
        }
        let standing = WrittenMatch::of(self);
        if standing != WrittenMatch::default() {
            writer.field("match", stored(standing));
        }
        self.write_tree(writer);
    }

    fn write_tree(&self, writer: &mut Writer) {
        let (record, end) = (&self.record, self.end());
        let lines = lines(record, end);
        let write_turns = |line: &WrittenBranch, writer: &mut Writer| {
            writer.flowing("turns", line.nodes.iter().filter_map(|&node| record.turn(node)).map(quoted));
        };
        write_turns(&lines[0], writer);
        if let Some(ending) = WrittenVerdict::at(record, end) {
            writer.field("result", stored(ending));
        }
        if lines.len() > 1 {
            writer.block("variations: [", |writer| {
                for (number, line) in lines.iter().enumerate() {
                    let Some(fork) = line.fork else { continue };
                    writer.block(&format!("/* line {number} */ ("), |writer| {
                        writer.item(fork);
                        write_turns(line, writer);
                    });
                }
            });
        }

        let places = || {
            lines.iter().enumerate().flat_map(|(line, WrittenBranch { nodes, .. })| {
                nodes.iter().map(move |&node| (node, Address { line, after: record.ply(node) }))
            })
        };
        let comments = places().filter(|&(node, _)| !record.comment(node).is_empty()).map(|(node, address)| {
            fmt::from_fn(move |f| write!(f, "({address}, text: {})", quoted(record.comment(node))))
        });
        writer.list("comments", comments);
        let mut surrenders = Vec::new();
        let mut out_of_time = Vec::new();
        let mut drawn_on_time = Vec::new();
        let mut abandoned = Vec::new();
        let mut agreed_draws = Vec::new();
        for (node, address) in places() {
            let lost = |side| format!("({address}, side: {})", stored(WrittenSide(side)));
            match record.stoppage(node) {
                Some(Stoppage::Surrender(side)) => surrenders.push(lost(side)),
                Some(Stoppage::OutOfTime(side)) => out_of_time.push(lost(side)),
                Some(Stoppage::DrawnOnTime(side)) => drawn_on_time.push(lost(side)),
                Some(Stoppage::Abandoned(side)) => abandoned.push(lost(side)),
                Some(Stoppage::Draw) => agreed_draws.push(format!("({address})")),
                None => {}
            }
        }
        writer.list("surrenders", surrenders);
        writer.list("out_of_time", out_of_time);
        writer.list("drawn_on_time", drawn_on_time);
        writer.list("abandoned", abandoned);
        writer.list("agreed_draws", agreed_draws);
        let noted = places().filter(|&(node, _)| *record.notes(node) != Notes::NONE);
        writer.list("notes", noted.map(|(node, address)| written_notes(record.notes(node), address)));
        writer.list("review", self.reviewed().iter().map(|turn| stored(WrittenReview::of(turn))));

        // The viewed place may have been cut out of the tree.
        let is_attached = |&node: &NodeId| record.parent(node).is_none_or(|it| record.children(it).contains(&node));
        let viewed = record.path(self.viewed).into_iter().take_while(is_attached).last();
        if let Some((_, address)) = places().find(|&(node, _)| Some(node) == viewed && node != end) {
            writer.field("viewed", format_args!("({address})"));
        }
    }
}
