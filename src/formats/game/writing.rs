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

/// A place in the tree, as the file names it: a line's number, and the number of turns from the start of the game.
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

/// One numbered line of the file: the played line or a variation.
struct WrittenBranch {
    /// The place that a variation leaves. The played line has none.
    fork: Option<Address>,
    nodes: Vec<NodeId>,
}

/// Splits a tree into lines. The main line comes first and stops at `end`. Each variation follows the line that it leaves.
fn lines(record: &Record, end: NodeId) -> Vec<WrittenBranch> {
    let mut lines = Vec::new();
    // This is a stack, so variations are pushed in reverse and come off in order.
    let mut pending = vec![(None, NodeId::ROOT)];
    while let Some((fork, first)) = pending.pop() {
        let nodes = if first == NodeId::ROOT { record.path(end) } else { record.line(first).collect() };
        for &node in nodes.iter().rev() {
            let address = Address { line: lines.len(), after: record.ply(node) };
            // A first child goes on with its line, except at the main line's end, where every child is a variation.
            let on_this_line = if node == end { 0 } else { 1 };
            for &child in record.children(node).iter().skip(on_this_line).rev() {
                pending.push((Some(address), child));
            }
        }
        lines.push(WrittenBranch { fork, nodes });
    }
    lines
}

/// Every place of the lines with its address, in the order of the file.
fn places(record: &Record, lines: &[WrittenBranch]) -> Vec<(NodeId, Address)> {
    let mut places = Vec::new();
    for (line, branch) in lines.iter().enumerate() {
        for &node in &branch.nodes {
            places.push((node, Address { line, after: record.ply(node) }));
        }
    }
    places
}

fn write_turns(record: &Record, line: &WrittenBranch, writer: &mut Writer) {
    let turns = line.nodes.iter().filter_map(|&node| record.turn(node));
    writer.flowing("turns", turns.map(quoted));
}

fn write_variations(record: &Record, lines: &[WrittenBranch], writer: &mut Writer) {
    if lines.len() == 1 {
        return;
    }
    writer.block("variations: [", |writer| {
        for (number, line) in lines.iter().enumerate() {
            let Some(fork) = line.fork else { continue };
            writer.block(&format!("/* line {number} */ ("), |writer| {
                writer.item(fork);
                write_turns(record, line, writer);
            });
        }
    });
}

/// Writes the fields `turns`, `variations` and `comments`, which a puzzle has as a game does.
pub fn write_lines(record: &Record, writer: &mut Writer) {
    let lines = lines(record, record.end());
    write_turns(record, &lines[0], writer);
    write_variations(record, &lines, writer);
    write_comments(record, &places(record, &lines), writer);
}

fn write_comments(record: &Record, places: &[(NodeId, Address)], writer: &mut Writer) {
    let mut comments = Vec::new();
    for &(node, address) in places {
        let text = record.comment(node);
        if !text.is_empty() {
            // A comment may be megabytes long, so it is written straight into the file's text.
            comments.push(fmt::from_fn(move |f| write!(f, "({address}, text: {})", quoted(text))));
        }
    }
    writer.list("comments", comments);
}

/// Writes a list for each way in which the players or their clocks can end a line.
fn write_stoppages(record: &Record, places: &[(NodeId, Address)], writer: &mut Writer) {
    let mut surrenders = Vec::new();
    let mut out_of_time = Vec::new();
    let mut drawn_on_time = Vec::new();
    let mut abandoned = Vec::new();
    let mut agreed_draws = Vec::new();
    for &(node, address) in places {
        let with_side = |side| format!("({address}, side: {})", stored(WrittenSide(side)));
        match record.stoppage(node) {
            Some(Stoppage::Surrender(side)) => surrenders.push(with_side(side)),
            Some(Stoppage::OutOfTime(side)) => out_of_time.push(with_side(side)),
            Some(Stoppage::DrawnOnTime(side)) => drawn_on_time.push(with_side(side)),
            Some(Stoppage::Abandoned(side)) => abandoned.push(with_side(side)),
            Some(Stoppage::Draw) => agreed_draws.push(format!("({address})")),
            None => {}
        }
    }
    writer.list("surrenders", surrenders);
    writer.list("out_of_time", out_of_time);
    writer.list("drawn_on_time", drawn_on_time);
    writer.list("abandoned", abandoned);
    writer.list("agreed_draws", agreed_draws);
}

fn write_notes(record: &Record, places: &[(NodeId, Address)], writer: &mut Writer) {
    let mut items = Vec::new();
    for &(node, address) in places {
        let notes = record.notes(node);
        if *notes != Notes::NONE {
            items.push(written_notes(notes, address));
        }
    }
    writer.list("notes", items);
}

/// One item of the list `notes`.
fn written_notes(notes: &Notes, address: Address) -> String {
    // Naming every field makes the compiler ask about a new one.
    let Notes { glyph, drawings, is_folded, time } = notes;
    let mut fields = vec![address.to_string()];
    if let Some(glyph) = glyph {
        fields.push(format!("mark: {}", quoted(glyph.symbol())));
    }
    if !drawings.is_empty() {
        let drawn: Vec<String> = drawings.iter().map(ToString::to_string).collect();
        fields.push(format!("drawings: {}", stored(&drawn)));
    }
    if *is_folded {
        fields.push("folded: true".to_owned());
    }
    if let Some(time) = time {
        fields.push(format!("seconds: {:.3}", time.as_secs_f64()));
    }
    format!("({})", fields.join(", "))
}

/// The last place on the way to `node` that is still in the tree. The node itself may have been cut out.
fn last_in_tree(record: &Record, node: NodeId) -> Option<NodeId> {
    let is_attached =
        |&place: &NodeId| record.parent(place).is_none_or(|parent| record.children(parent).contains(&place));
    record.path(node).into_iter().take_while(is_attached).last()
}

impl SavedGame {
    /// Writes every field but `version`.
    pub(crate) fn write(&self, writer: &mut Writer) {
        for (part, text) in self.heading.parts() {
            writer.field(part.key(), quoted(text));
        }
        writer.field("start", quoted(self.record.start()));
        if let Some(setup) = &self.editing {
            writer.field("editing", quoted(setup));
        }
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
        if let Some(occasion) = Occasion::of(&self.mode) {
            writer.field("occasion", stored(occasion));
        }
        let standing = WrittenMatch::of(self);
        if standing != WrittenMatch::default() {
            writer.field("match", stored(standing));
        }
        self.write_tree(writer);
    }

    /// Writes the turns, and all that belongs to their places.
    fn write_tree(&self, writer: &mut Writer) {
        let record = &self.record;
        let end = self.end();
        let lines = lines(record, end);
        write_turns(record, &lines[0], writer);
        if let Some(ending) = WrittenVerdict::at(record, end) {
            writer.field("result", stored(ending));
        }
        write_variations(record, &lines, writer);

        let places = places(record, &lines);
        write_comments(record, &places, writer);
        write_stoppages(record, &places, writer);
        write_notes(record, &places, writer);
        writer.list("review", self.reviewed().iter().map(|turn| stored(WrittenReview::of(turn))));

        if let Some(viewed) = last_in_tree(record, self.viewed)
            && viewed != end
            && let Some((_, address)) = places.iter().find(|(node, _)| *node == viewed)
        {
            writer.field("viewed", format_args!("({address})"));
        }
    }
}
