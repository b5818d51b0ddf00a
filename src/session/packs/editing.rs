//! A pack of the user's that is open. Each change is one step of its history, and is saved at once.

use std::sync::Arc;

use super::texts::PackText;
use crate::engine::{Level, Orders};
use crate::formats::Document;
use crate::play::{Battle, Feat, Item, ItemId, Pack, Tactic};
use crate::record::Record;
use crate::rules::Side;
use crate::session::documents::Content;
use crate::session::history::{Change, Kept, Stake};
use crate::session::{Documents, OpenDocument, Provenance};

/// The whole pack as it is to be. That costs little, since its items are shared.
#[derive(Clone)]
pub struct PackChange(Arc<Pack>);

impl Change for PackChange {
    type Subject = Arc<Pack>;
    type Field = PackText;

    fn swap(&mut self, pack: &mut Arc<Pack>) {
        std::mem::swap(&mut self.0, pack);
    }

    fn stake(&self) -> Stake {
        Stake::Work
    }
}

impl Content for Arc<Pack> {
    type Change = PackChange;

    fn document(&self) -> Document {
        Document::Pack(Arc::clone(self))
    }

    /// A file keeps no spaces round a name.
    fn is_same_as(&self, other: &Arc<Pack>) -> bool {
        let heading = |pack: &Pack| (pack.id.clone(), pack.name.trim().to_owned(), pack.author.trim().to_owned());
        heading(self) == heading(other) && self.description == other.description && self.items == other.items
    }
}

pub struct OpenPack(OpenDocument<Arc<Pack>>);

impl OpenPack {
    /// `provenance` names the pack's file on the shelf, which need not exist yet.
    pub fn open(documents: &Documents, pack: Arc<Pack>, provenance: Provenance) -> OpenPack {
        let document = documents.open(pack, provenance);
        document.saver().keep_saved();
        OpenPack(document)
    }

    pub const fn document(&self) -> &OpenDocument<Arc<Pack>> {
        &self.0
    }

    pub fn pack(&self) -> &Arc<Pack> {
        self.0.content()
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Pack)) {
        let mut pack = Pack::clone(self.pack());
        edit(&mut pack);
        self.0.apply(PackChange(Arc::new(pack)));
        self.0.saver().keep_saved();
    }

    pub fn undo(&mut self) {
        self.0.undo();
        self.0.saver().keep_saved();
    }

    pub fn redo(&mut self) {
        self.0.redo();
        self.0.saver().keep_saved();
    }

    /// Changes a text. Typing in one field is one step.
    pub fn write(&mut self, field: PackText, text: String) {
        let kept = Kept::between(field.of(self.pack()), &text);
        let mut pack = Pack::clone(self.pack());
        field.set(&mut pack, text);
        self.0.apply_typed(field, kept, PackChange(Arc::new(pack)));
        self.0.saver().keep_saved();
    }

    /// Takes a newer copy's content. The reader's progress stays, since it is kept under the items' ids.
    pub fn update_to(&mut self, newer: &Pack) {
        self.edit(|pack| *pack = newer.copied_as(pack.id.clone()));
    }

    /// Adds an item at the end, and gives its index. `None` if the pack is full.
    pub fn add(&mut self, item: &Item) -> Option<usize> {
        let index = self.pack().items.len();
        if index >= Pack::MOST_ITEMS {
            return None;
        }
        let id = ItemId::new(&self.pack().id, &format!("{:08x}", rand::random::<u32>()));
        self.edit(|pack| pack.items.push(item.with_id(id)));
        Some(index)
    }

    /// Gives an item the board or the turns of another. It keeps its id, and all that was typed or chosen for it.
    pub fn replace(&mut self, index: usize, new: &Item) {
        let old = self.pack().items[index].clone();
        let typed = [PackText::ItemName(index), PackText::Before(index), PackText::After(index)];
        let texts = typed.map(|field| (field, field.of(self.pack()).to_owned()));
        self.edit(|pack| {
            pack.items[index] = old.id().map_or_else(|| new.clone(), |id| new.with_id(id.clone()));
            for (field, text) in texts {
                if !text.is_empty() && (old.id().is_some() || field.of(pack).is_empty()) {
                    field.set(pack, text);
                }
            }
            if let (Item::Battle(old), Item::Battle(new)) = (&old, &mut pack.items[index]) {
                let new = Arc::make_mut(new);
                new.side = old.side();
                new.level = old.level();
                new.feat = old.feat();
                new.teaches = old.teaches();
                new.story.idea = old.idea().to_owned();
            }
        });
    }

    pub fn remove(&mut self, index: usize) {
        self.edit(|pack| _ = pack.items.remove(index));
    }

    /// Makes two items change places.
    pub fn swap(&mut self, one: usize, other: usize) {
        self.edit(|pack| pack.items.swap(one, other));
    }

    pub fn set_players(&mut self, index: usize, side: Side, level: Level) {
        self.edit_battle(index, |battle| {
            battle.side = side;
            battle.level = level;
        });
    }

    pub fn set_orders(&mut self, index: usize, orders: Option<Orders>) {
        self.edit_battle(index, |battle| battle.set_orders(orders));
    }

    pub fn set_feat(&mut self, index: usize, feat: Option<Feat>) {
        self.edit_battle(index, |battle| battle.feat = feat);
    }

    pub fn set_teaches(&mut self, index: usize, tactic: Option<Tactic>) {
        self.edit_battle(index, |battle| battle.teaches = tactic);
    }

    fn edit_battle(&mut self, index: usize, edit: impl FnOnce(&mut Battle)) {
        let Item::Battle(battle) = &self.pack().items[index] else { return };
        let mut edited = Battle::clone(battle);
        edit(&mut edited);
        if edited != **battle {
            self.edit(|pack| pack.items[index] = Item::Battle(Arc::new(edited)));
        }
    }

    pub fn set_rounds(&mut self, index: usize, rounds: u32) {
        self.edit(|pack| {
            if let Item::Challenge(challenge) = &mut pack.items[index] {
                let challenge = Arc::make_mut(challenge);
                challenge.rounds = rounds;
                challenge.chance = None;
            }
        });
    }

    pub fn set_answer(&mut self, index: usize, answer: Record) {
        if let Item::Puzzle(puzzle) = &self.pack().items[index]
            && *puzzle.answer() != answer
            && let Some(answered) = puzzle.answered(answer)
        {
            self.edit(|pack| pack.items[index] = Item::Puzzle(Arc::new(answered)));
        }
    }
}
