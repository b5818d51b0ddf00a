use std::collections::HashMap;
use std::fmt;

use super::{Ending, SavedGame, Seat};
use crate::files::text::writer::{Writer, quoted};
use crate::record::{NodeId, Record};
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

/// The places of each line, the main line first and every variation after the line that it leaves.
fn lines(record: &Record) -> Vec<Vec<NodeId>> {
    let (mut lines, mut pending) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(first) = pending.pop() {
        let line: Vec<NodeId> = record.line(first).collect();
        pending.extend(line.iter().flat_map(|&node| record.children(node).iter().skip(1)).rev());
        lines.push(line);
    }
    lines
}

impl SavedGame {
    pub(in crate::files) fn write(&self, writer: &mut Writer) {
        writer.field("start", quoted(self.record.start()));
        if let Some(seats) = self.seats {
            let seat = |side| match seats[side] {
                Seat::Person => "Person".to_owned(),
                Seat::Computer(level) => format!("Computer({level})"),
            };
            writer.field("players", format_args!("(white: {}, black: {})", seat(Side::White), seat(Side::Black)));
        }
        if let Some(houses) = &self.houses {
            writer.block("houses: (", |writer| {
                writer.block("white: House(", |writer| houses[Side::White].write(writer));
                writer.block("black: House(", |writer| houses[Side::Black].write(writer));
            });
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
        self.write_tree(writer);
    }

    fn write_tree(&self, writer: &mut Writer) {
        let record = &self.record;
        let lines = lines(record);
        let addresses: HashMap<NodeId, Address> = (lines.iter().enumerate())
            .flat_map(|(line, nodes)| nodes.iter().map(move |&node| (node, Address { line, after: record.ply(node) })))
            .collect();
        let turns = |line: &[NodeId]| line.iter().filter_map(|&node| record.turn(node)).map(quoted).collect::<Vec<_>>();

        writer.flowing("turns", &turns(&lines[0]));
        if let Some(ending) = Ending::of(record) {
            writer.field("result", format_args!("{ending:?}"));
        }
        if lines.len() > 1 {
            writer.block("variations: [", |writer| {
                for (number, line) in lines.iter().enumerate() {
                    let Some(fork) = record.parent(line[0]) else { continue };
                    writer.block(&format!("/* line {number} */ ("), |writer| {
                        writer.item(addresses[&fork]);
                        writer.flowing("turns", &turns(line));
                    });
                }
            });
        }

        let (mut comments, mut surrenders) = (Vec::new(), Vec::new());
        for &node in lines.iter().flatten() {
            if !record.comment(node).is_empty() {
                comments.push(format!("({}, text: {})", addresses[&node], quoted(record.comment(node))));
            }
            surrenders.extend(record.surrendered(node).map(|side| format!("({}, side: {side})", addresses[&node])));
        }
        writer.list("comments", &comments);
        writer.list("surrenders", &surrenders);

        // The viewed place may have been cut out of the tree.
        let viewed = record.ancestors(self.viewed).find(|node| addresses.contains_key(node));
        if let Some(viewed) = viewed.filter(|&viewed| viewed != record.end()) {
            writer.field("viewed", format_args!("({})", addresses[&viewed]));
        }
    }
}
