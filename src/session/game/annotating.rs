//! What is added round the played line: comments, notes, the heading, whole lines, and the review.

use std::collections::HashMap;
use std::sync::Arc;

use super::change::{Edit, GameChange, Text};
use super::{ChangeKind, OpenGame};
use crate::engine::review::ReviewedTurn;
use crate::play::Headline;
use crate::record::notes::Notes;
use crate::record::{NodeId, Record};
use crate::session::history::Kept;

impl OpenGame {
    pub(in crate::session) fn set_comment(&mut self, comment: String) {
        let (node, old) = (self.viewed(), self.record().comment(self.viewed()));
        if old != comment {
            let kept = Kept::between(old, &comment);
            self.shape += u64::from(old.is_empty() != comment.is_empty());
            self.type_in(Text::Comment(node), kept, ChangeKind::Comment, Edit::Comment(node, comment));
        }
    }

    pub(in crate::session) fn set_heading(&mut self, part: Headline, text: String) {
        if self.saved().heading[part] != text {
            let kept = Kept::between(&self.saved().heading[part], &text);
            self.type_in(Text::Heading(part), kept, ChangeKind::Heading, Edit::Heading(part, text));
        }
    }

    fn type_in(&mut self, text: Text, kept: Kept, kind: ChangeKind, edit: Edit) {
        self.document.apply_typed(text, kept, GameChange { kind, edits: vec![edit], views: [self.viewed(); 2] });
    }

    /// Changes a place's notes, and then shows `show`.
    pub(in crate::session) fn annotate(
        &mut self,
        kind: ChangeKind,
        node: NodeId,
        show: NodeId,
        change: impl FnOnce(&mut Notes),
    ) {
        let mut notes = self.record().notes(node).clone();
        change(&mut notes);
        if notes != *self.record().notes(node) {
            self.apply(kind, vec![Edit::Notes(node, notes)], show);
        }
    }

    /// Adds, in one step, all that a record from the viewed position has and the game lacks, and then shows
    /// the place that is `show` there. A line stops where a repetition would end it here.
    pub(in crate::session) fn graft(&mut self, lines: &Record, show: NodeId) {
        let mut places = HashMap::from([(NodeId::ROOT, (self.viewed(), Age::Old))]);
        let (record, mut edits, mut new_branches) = (&mut self.document.content_mut().record, Vec::new(), Vec::new());
        for theirs in lines.places() {
            if let Some((parent, turn)) = lines.parent(theirs).zip(lines.turn(theirs)) {
                let Some(&(from, parents_age)) = places.get(&parent) else { continue };
                let age = if record.branch(from, turn).is_some() { Age::Old } else { Age::New };
                let Ok(node) = record.play(from, &turn) else { continue };
                new_branches.extend((parents_age == Age::Old && age == Age::New).then_some((from, turn)));
                places.insert(theirs, (node, age));
            }
            let (node, (old, new)) = (places[&theirs].0, (record.comment(places[&theirs].0), lines.comment(theirs)));
            if !old.contains(new) {
                edits.push(Edit::Comment(node, format!("{old} {new}").trim_start().to_owned()));
            }
            if *record.notes(node) == Notes::NONE && *lines.notes(theirs) != Notes::NONE {
                edits.push(Edit::Notes(node, lines.notes(theirs).clone()));
            }
        }
        // The new places were made first, so that the step has something to put in and take out.
        edits.extend(
            new_branches
                .into_iter()
                .rev()
                .map(|(from, turn)| Edit::Branch(from, turn, record.set_branch(from, turn, None))),
        );
        edits.reverse();
        let show = lines.ancestors(show).find_map(|node| places.get(&node)).map_or(self.viewed(), |&(node, _)| node);
        if edits.is_empty() { self.view(show) } else { self.apply(ChangeKind::Variation, edits, show) }
    }

    /// The review of the played line, as far as there is one.
    pub fn review(&self) -> &[ReviewedTurn] {
        &self.saved().review[..self.reviewed]
    }

    /// What the review says of the turn that led to a place.
    pub fn review_of(&self, node: NodeId) -> Option<&ReviewedTurn> {
        self.review().get(self.record().ply(node).checked_sub(1)?).filter(|_| self.is_on_main_line(node))
    }

    /// Keeps a review of the played line's first turns, in place of any other. It is no step to undo.
    pub(in crate::session) fn keep_review(&mut self, review: Vec<ReviewedTurn>) {
        self.reviewed = review.len();
        self.document.content_mut().review = Arc::new(review);
        self.document.autosave();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Age {
    Old,
    New,
}
