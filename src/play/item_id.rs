//! The names by which packs and their items are known. They outlast renaming, so progress is kept under them.

use crate::catalogue::content_part;

/// Which pack something belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PackId {
    /// A pack that comes with the app. Its text is in the catalogue.
    Shipped(&'static str),
    /// A pack that a user made. Every copy of it has this id.
    Made(String),
}

impl PackId {
    /// Stands for no id. Items that were read with no pack round them have it, and so do items that are in no pack yet.
    pub const NONE: PackId = PackId::Made(String::new());
}

/// One item of one pack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ItemId {
    pack: PackId,
    key: String,
    /// Where the item's own id begins in the key.
    own_start: usize,
}

impl ItemId {
    pub fn new(pack: &PackId, own: &str) -> ItemId {
        let prefix = match pack {
            PackId::Shipped(_) => String::new(),
            PackId::Made(pack) => format!("[{pack}] "),
        };
        ItemId { pack: pack.clone(), own_start: prefix.len(), key: prefix + own }
    }

    pub const fn pack(&self) -> &PackId {
        &self.pack
    }

    /// The id that the item has in its pack's file.
    pub fn own(&self) -> &str {
        &self.key[self.own_start..]
    }

    /// The name under which progress is kept. For an item that a user made, it names the pack too.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// One of the item's texts: `written`, unless the item is shipped and the catalogue has that part.
    pub(super) fn text<'a>(&self, kind: &str, part: &str, written: &'a str) -> &'a str {
        match self.pack {
            PackId::Shipped(_) => content_part(kind, self.own(), part).unwrap_or(written),
            PackId::Made(_) => written,
        }
    }
}
