//! What Undo and Redo are about to do, or have done.

use crate::session::ChangeKind;

const fn object(kind: ChangeKind) -> &'static str {
    match kind {
        ChangeKind::Turn => "a played turn",
        ChangeKind::Stoppage => "the surrender or draw",
        ChangeKind::Promotion => "the change of line",
        ChangeKind::Variation => "what was tried",
        ChangeKind::Deletion => "the deletion",
        ChangeKind::Comment => "the change to a comment",
        ChangeKind::Mark => "a turn's mark",
        ChangeKind::Drawing => "a drawing",
        ChangeKind::Folding => "the folding of a variation",
        ChangeKind::Heading => "the change to the game's details",
    }
}

pub fn undone(kind: ChangeKind) -> String {
    format!("Undid {}. Redo brings it back.", object(kind))
}

pub fn redone(kind: ChangeKind) -> String {
    format!("Redid {}.", object(kind))
}

pub const MADE_PLAYED: &str =
    "This is now the played line, and the game counts as assisted. Undo puts the old one back.";
pub const PLAYED_TURNS_STAY: &str = "This turn was played, so it stays. Only tried turns can be deleted.";
