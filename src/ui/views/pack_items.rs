//! Packs and their items, wherever they are shown.

use std::sync::Arc;

use super::{battlefields, of, scene_of};
use crate::play::{Item, ItemKind, Pack, PackId};
use crate::rules::Side;
use crate::session::Provenance;
use crate::session::packs::new_pack_id;
use crate::store::{Home, PackShelf};
use crate::ui::board::{Orientation, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::shell::PackSource;

/// An empty pack, which joins the shelf with its first change.
pub fn new_pack(name: &str, home: &Home) -> PackSource {
    shelved(Pack { name: name.trim().to_owned(), ..Pack::new(new_pack_id()) }, home)
}

/// A pack with a new file on the shelf.
pub fn shelved(pack: Pack, home: &Home) -> PackSource {
    debug_assert!(matches!(pack.id, PackId::Made(_)));
    PackSource::Own(Arc::new(pack), Provenance::File(PackShelf::new_file(home)))
}

/// An item's board. A game shows where it was left, and any other item its start.
pub fn scene(item: &Item) -> Option<Scene> {
    Some(match item {
        Item::Game(game) => scene_of(game),
        Item::Battle(battle) => battlefields::scene(battle.battlefield()),
        _ => {
            let start = item.start()?;
            Scene::new(start.diagram(), of(start.game()).look())
        }
    })
}

/// A puzzle faces its solver. A lesson does not, since its text may speak of up, down, left and right.
pub fn orientation(item: &Item) -> Orientation {
    let near =
        if let Item::Puzzle(puzzle) = item { super::side_below(puzzle.game(), puzzle.side()) } else { Side::White };
    Orientation { near, ..Orientation::UPRIGHT }
}

pub const fn icon(kind: ItemKind) -> Icon {
    match kind {
        ItemKind::Battle => Icon::CROWN,
        ItemKind::Challenge => Icon::STAR,
        ItemKind::Lesson => Icon::BOOK,
        ItemKind::Puzzle => Icon::PUZZLE,
        ItemKind::Game => Icon::LIST,
        ItemKind::Broken => Icon::WARNING,
    }
}
