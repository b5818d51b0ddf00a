//! A tree of turns in the order in which a book prints it.

use crate::files::SavedGame;
use crate::record::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Turn {
        node: NodeId,
        /// Of the move or round that it belongs to.
        number: usize,
        opens_round: bool,
    },
    OpenVariation,
    CloseVariation,
    /// The played line has ended, and what follows was only tried from there.
    End,
}

pub fn score(game: &SavedGame) -> Vec<Item> {
    enum Task {
        Print(Item),
        /// All that follows a place, which is in the move of this number.
        Follow(NodeId, usize),
    }
    let (record, end, mut items) = (&game.record, game.end(), Vec::new());
    // A stack, since variations can nest deeper than calls may.
    let mut tasks = vec![Task::Follow(NodeId::ROOT, 0)];
    while let Some(task) = tasks.pop() {
        let (from, number) = match task {
            Task::Follow(from, number) => (from, number),
            Task::Print(item) => {
                items.push(item);
                continue;
            }
        };
        let opens_round = record.position(from).opens_round();
        let number = number + usize::from(opens_round || from == NodeId::ROOT);
        let turn = |node| Item::Turn { node, number, opens_round };
        let variations = match record.children(from) {
            [] => continue,
            tried if from == end => {
                items.push(Item::End);
                tried
            }
            [main, variations @ ..] => {
                items.push(turn(*main));
                tasks.push(Task::Follow(*main, number));
                variations
            }
        };
        for &node in variations.iter().rev() {
            tasks.extend([Task::Print(Item::CloseVariation), Task::Follow(node, number)]);
            tasks.extend([turn(node), Item::OpenVariation].map(Task::Print));
        }
    }
    items
}
