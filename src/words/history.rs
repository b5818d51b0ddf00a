//! What Undo and Redo have done to a game.

use crate::session::ChangeKind;

/// The key on which a message chooses its sentence.
const fn step(kind: ChangeKind) -> &'static str {
    match kind {
        ChangeKind::Turn => "turn",
        ChangeKind::Stoppage => "ending",
        ChangeKind::Promotion => "promotion",
        ChangeKind::Variation => "variation",
        ChangeKind::Deletion => "deletion",
        ChangeKind::Comment => "comment",
        ChangeKind::Mark => "mark",
        ChangeKind::Drawing => "drawing",
        ChangeKind::Folding => "folding",
        ChangeKind::Heading => "details",
    }
}

pub fn undone(kind: ChangeKind) -> String {
    tr!(history_undone, step = step(kind))
}

pub fn redone(kind: ChangeKind) -> String {
    tr!(history_redone, step = step(kind))
}

pub fn made_played() -> &'static str {
    tr!(history_made_played)
}

pub fn played_turns_stay() -> &'static str {
    tr!(history_played_turns_stay)
}
