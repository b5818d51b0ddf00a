//! Reads a tree of turns with its comments, notes and endings, and checks every turn by the rules.

use serde::Deserialize;

use crate::formats::names::WrittenSide;
use crate::formats::notation::{read_drawing, read_seconds, refused_turn};
use crate::formats::text::PathStep::{Field, Item};
use crate::formats::text::{Objection, is_space};
use crate::record::notes::{Glyph, Notes};
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::{Position, Side, Turn, TurnError};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenNotes {
    #[serde(default)]
    line: usize,
    after: usize,
    mark: Option<String>,
    #[serde(default)]
    drawings: Vec<String>,
    #[serde(default)]
    folded: bool,
    seconds: Option<f64>,
}

impl WrittenNotes {
    fn check(&self, start: &Position) -> Result<Notes, Objection> {
        let mut notes = Notes { is_folded: self.folded, ..Notes::NONE };
        if let Some(mark) = &self.mark {
            let Some(glyph) = Glyph::from_symbol(mark.trim()) else {
                return Err(Objection::to("mark", tr!(format_bad_mark)));
            };
            notes.glyph = Some(glyph);
        }
        for (index, text) in self.drawings.iter().enumerate() {
            let drawing = read_drawing(text, start).map_err(|cause| Objection::to_item("drawings", index, cause))?;
            notes.drawings.push(drawing);
        }
        if let Some(seconds) = self.seconds {
            let time = read_seconds(seconds).map_err(|cause| Objection::to("seconds", cause))?;
            notes.time = Some(time);
        }
        Ok(notes)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    #[serde(default)]
    line: usize,
    after: usize,
    turns: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comment {
    #[serde(default)]
    line: usize,
    after: usize,
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideAtPlace {
    #[serde(default)]
    line: usize,
    after: usize,
    side: WrittenSide,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenPlace {
    #[serde(default)]
    pub line: usize,
    pub after: usize,
}

/// Reads the fields `turns`, `variations` and `comments`, which a puzzle has as a game does.
pub fn read_lines(
    start: Position,
    turns: &[String],
    variations: &[Variation],
    comments: Vec<Comment>,
) -> Result<Record, Objection> {
    let mut tree = Tree::grow(start, turns, variations, false)?;
    tree.add_comments(comments)?;
    Ok(tree.record)
}

/// Reads a text as one turn, however it is spaced.
fn read_turn(text: &str) -> Result<Turn, TurnError> {
    Ok(text.replace(is_space, "").parse::<Turn>()?)
}

/// Whether an item of `turns` that cannot be read as one turn is meant as several.
fn holds_several_turns(text: &str) -> bool {
    words(text).take(2).any(|word| read_turn(word).is_ok())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty())
}

/// A game's tree of turns while it is being read, with the file's numbered lines.
pub(super) struct Tree {
    pub record: Record,
    /// The places of each line. A variation's first place is the one where it leaves its parent line.
    lines: Vec<Vec<NodeId>>,
}

impl Tree {
    /// Plays the main line and its variations. A variation may leave the end of `main` only if `may_go_on` is true.
    pub fn grow(
        start: Position,
        main: &[String],
        variations: &[Variation],
        may_go_on: bool,
    ) -> Result<Tree, Objection> {
        let mut tree = Tree { record: Record::new(start), lines: vec![Vec::new(); variations.len() + 1] };
        tree.lines[0] = tree.play(NodeId::ROOT, main)?;
        let end = tree.last();
        let way_to = |index| [Field("variations"), Item(index)];

        // For each line, these are the indices of the variations that leave it.
        let mut branches = vec![Vec::new(); variations.len() + 1];
        for (index, variation) in variations.iter().enumerate() {
            if variation.line > index {
                let cause = tr!(format_line_order, number = index + 1);
                return Err(Objection::to("line", cause).within(&way_to(index)));
            }
            branches[variation.line].push(index);
        }
        // The record counts repetitions along one path, so walking the tree in order keeps the cost
        // linear however the file lists its variations.
        for indices in &mut branches {
            indices.sort_by_key(|&index| variations[index].after);
        }
        let mut pending: Vec<usize> = branches[0].iter().rev().copied().collect();
        while let Some(index) = pending.pop() {
            let Variation { line, after, turns } = &variations[index];
            let played = tree.find(*line, *after).and_then(|fork| tree.play(fork, turns));
            tree.lines[index + 1] = played.map_err(|fault| fault.within(&way_to(index)))?;
            if !may_go_on && !tree.record.children(end).is_empty() {
                return Err(Objection::to_item("variations", index, tr!(format_variation_at_end)));
            }
            pending.extend(branches[index + 1].iter().rev());
        }
        Ok(tree)
    }

    /// The place after the last of the file's `turns`.
    pub fn last(&self) -> NodeId {
        self.lines[0].last().copied().unwrap_or(NodeId::ROOT)
    }

    /// Plays the items of a list of turns from a place. It returns that place and each one that is reached.
    fn play(&mut self, mut node: NodeId, turns: &[String]) -> Result<Vec<NodeId>, Objection> {
        let mut line = vec![node];
        for (index, text) in turns.iter().enumerate() {
            let object = |cause| Objection::to_item("turns", index, cause);
            let whole = read_turn(text);
            if whole.is_err() && holds_several_turns(text) {
                for word in words(text) {
                    node = self.play_turn(node, word, read_turn(word)).map_err(object)?;
                    line.push(node);
                }
            } else {
                node = self.play_turn(node, text, whole).map_err(object)?;
                line.push(node);
            }
        }
        Ok(line)
    }

    /// Plays the turn that was read from `text`. The error says why it cannot be read or played.
    fn play_turn(&mut self, node: NodeId, text: &str, turn: Result<Turn, TurnError>) -> Result<NodeId, String> {
        let number = self.record.ply(node) + 1;
        let played = turn.and_then(|turn| self.record.play(node, &turn).map_err(TurnError::from));
        played.map_err(|error| refused_turn(number, text, &error))
    }

    pub fn add_comments(&mut self, comments: Vec<Comment>) -> Result<(), Objection> {
        for (index, Comment { line, after, text }) in comments.into_iter().enumerate() {
            let node = self.find(line, after).map_err(|fault| fault.within(&[Field("comments"), Item(index)]))?;
            if !self.record.comment(node).is_empty() {
                return Err(Objection::to_item("comments", index, tr!(format_second_comment)));
            }
            self.record.set_comment(node, text);
        }
        Ok(())
    }

    pub fn add_notes(&mut self, all_notes: &[WrittenNotes]) -> Result<(), Objection> {
        for (index, written) in all_notes.iter().enumerate() {
            let within = |fault: Objection| fault.within(&[Field("notes"), Item(index)]);
            let node = self.find(written.line, written.after).map_err(within)?;
            if *self.record.notes(node) != Notes::NONE {
                return Err(Objection::to_item("notes", index, tr!(format_second_notes)));
            }
            let notes = written.check(self.record.start()).map_err(within)?;
            self.record.set_notes(node, notes);
        }
        Ok(())
    }

    /// Ends the line at each place of a field such as `surrenders`, whose items each name a side.
    pub fn stop_for_sides(
        &mut self,
        field: &'static str,
        places: &[SideAtPlace],
        stoppage: fn(Side) -> Stoppage,
    ) -> Result<(), Objection> {
        self.stop(field, places.iter().map(|place| (place.line, place.after, stoppage(place.side.0))))
    }

    /// Ends the line at each place of a field. A place is given as its line and its number of turns.
    pub fn stop(
        &mut self,
        field: &'static str,
        places: impl Iterator<Item = (usize, usize, Stoppage)>,
    ) -> Result<(), Objection> {
        for (index, (line, after, stoppage)) in places.enumerate() {
            let node = self.find(line, after).map_err(|fault| fault.within(&[Field(field), Item(index)]))?;
            self.record.set_stoppage(node, Some(stoppage));
        }
        Ok(())
    }

    /// The place on a line after so many turns from the start of the game.
    pub fn find(&self, line: usize, after: usize) -> Result<NodeId, Objection> {
        let Some(nodes) = self.lines.get(line) else {
            let last_line = self.lines.len() - 1;
            return Err(Objection::to("line", tr!(format_no_such_line, number = line, last = last_line)));
        };
        let first = self.record.ply(nodes[0]);
        let last = first + nodes.len() - 1;
        if after < first || after > last {
            let cause = match line {
                0 => tr!(format_after_on_main_line, after = after, first = first, last = last),
                _ => tr!(format_after_on_line, number = line, after = after, first = first, last = last),
            };
            return Err(Objection::to("after", cause));
        }
        Ok(nodes[after - first])
    }
}
