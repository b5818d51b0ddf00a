//! Puts a game's tree of turns in the order in which a book prints it.

use std::ops::RangeInclusive;

use crate::play::SavedGame;
use crate::record::NodeId;

/// One part of a printed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreItem {
    Turn {
        node: NodeId,
        /// The number of the move or round that the turn belongs to.
        number: usize,
        opens_round: bool,
    },
    OpenVariation,
    CloseVariation,
    /// The played line has ended, and what follows was only tried from there.
    End,
}

/// A part of the score that is still to be listed.
enum PendingScore {
    Item(ScoreItem),
    /// Everything that follows a place, which is in the move of this number.
    AllAfter {
        place: NodeId,
        number: usize,
    },
}

/// Some moves of a game's played line in the order of a book, with their variations.
pub struct Excerpt {
    /// The places on the played line before the first of them, and after the last.
    pub start: NodeId,
    pub end: NodeId,
    pub items: Vec<ScoreItem>,
}

impl Excerpt {
    pub fn whole(game: &SavedGame) -> Excerpt {
        Excerpt { start: NodeId::ROOT, end: game.end(), items: score(game) }
    }

    /// The moves with these numbers, which count from 1.
    pub fn of(game: &SavedGame, moves: &RangeInclusive<usize>) -> Excerpt {
        let mut excerpt = Excerpt { start: NodeId::ROOT, end: NodeId::ROOT, items: Vec::new() };
        let mut depth = 0;
        // A variation goes with the played turn that it follows.
        let mut is_wanted = true;
        for item in score(game) {
            match item {
                ScoreItem::Turn { node, number, .. } if depth == 0 => {
                    if number > *moves.end() {
                        break;
                    }
                    is_wanted = number >= *moves.start();
                    excerpt.end = node;
                    if !is_wanted {
                        excerpt.start = node;
                    }
                }
                ScoreItem::OpenVariation => depth += 1,
                ScoreItem::CloseVariation => depth -= 1,
                ScoreItem::Turn { .. } | ScoreItem::End => {}
            }
            if is_wanted {
                excerpt.items.push(item);
            }
        }
        excerpt
    }

    /// The places of its played line, from its start, each with the number of the move that led there.
    pub fn played(&self) -> Vec<(NodeId, Option<usize>)> {
        let mut places = vec![(self.start, None)];
        let mut depth = 0;
        for item in &self.items {
            match *item {
                ScoreItem::Turn { node, number, .. } if depth == 0 => places.push((node, Some(number))),
                ScoreItem::OpenVariation => depth += 1,
                ScoreItem::CloseVariation => depth -= 1,
                ScoreItem::Turn { .. } | ScoreItem::End => {}
            }
        }
        places
    }
}

/// A game's turns in order, with each variation in brackets after the turn that it replaces.
fn score(game: &SavedGame) -> Vec<ScoreItem> {
    let record = &game.record;
    let end = game.end();
    let mut items = Vec::new();
    // A stack takes the place of recursion, since variations can nest deeper than calls may.
    let mut pending = vec![PendingScore::AllAfter { place: NodeId::ROOT, number: 0 }];
    while let Some(next) = pending.pop() {
        let (place, mut number) = match next {
            PendingScore::AllAfter { place, number } => (place, number),
            PendingScore::Item(item) => {
                items.push(item);
                continue;
            }
        };
        let opens_round = record.position(place).opens_round();
        if opens_round || place == NodeId::ROOT {
            number += 1;
        }
        let turn = |node| ScoreItem::Turn { node, number, opens_round };
        let variations = match record.children(place) {
            [] => continue,
            tried if place == end => {
                items.push(ScoreItem::End);
                tried
            }
            [main, variations @ ..] => {
                items.push(turn(*main));
                pending.push(PendingScore::AllAfter { place: *main, number });
                variations
            }
        };
        for &node in variations.iter().rev() {
            pending.push(PendingScore::Item(ScoreItem::CloseVariation));
            pending.push(PendingScore::AllAfter { place: node, number });
            pending.push(PendingScore::Item(turn(node)));
            pending.push(PendingScore::Item(ScoreItem::OpenVariation));
        }
    }
    items
}
