//! A whole position, for those who cannot see it.

use super::turns::{listed, plural};
use super::{battle, capitalised, to_move};
use crate::rules::valleys::AimKind;
use crate::rules::{Cell, GameId, Position, Side, Square, SquareSet};
use crate::session::entry::Entry;

/// Squares under the name that each is given, in the order in which the names first come.
fn grouped<K: PartialEq>(named: impl Iterator<Item = (K, Square)>) -> Vec<(K, SquareSet)> {
    let mut groups: Vec<(K, Vec<Square>)> = Vec::new();
    for (name, square) in named {
        match groups.iter_mut().find(|(own, _)| *own == name) {
            Some((_, squares)) => squares.push(square),
            None => groups.push((name, vec![square])),
        }
    }
    groups.into_iter().map(|(name, squares)| (name, squares.into_iter().collect())).collect()
}

pub fn described(position: &Position) -> String {
    let (game, diagram) = (position.game(), position.diagram());
    let mut sentences = vec![position.outcome().map_or_else(|| to_move(position), capitalised)];
    let pieces = |side: Option<Side>| {
        let own = diagram.pieces().filter(|(_, piece)| side.is_none_or(|side| side == piece.side));
        let groups = grouped(own.map(|(square, piece)| (piece.kind, square))).into_iter();
        let named =
            groups.map(|(kind, at)| format!("{} on {at}", if at.len() > 1 { plural(kind) } else { kind.to_string() }));
        named.collect::<Vec<_>>().join("; ")
    };
    match game.is_cooperative() {
        true => sentences.push(capitalised(pieces(None))),
        false => sentences.extend(Side::ALL.map(|side| format!("{side}: {}", pieces(Some(side))))),
    }
    let ground = |square| match (diagram.land(square), diagram.get(square)) {
        (Some(land), _) => Some((capitalised(land), square)),
        (None, Cell::Blocked) => {
            Some((if game.has_battlefields() { "No ground" } else { "Pillars" }.to_owned(), square))
        }
        (None, _) => None,
    };
    sentences
        .extend(grouped(diagram.squares().filter_map(ground)).into_iter().map(|(land, at)| format!("{land} on {at}")));
    if game == GameId::KingsValley {
        sentences.push(format!("The valley is {}", Square::new(diagram.width() / 2, diagram.height() / 2)));
    }
    for side in Side::ALL.into_iter().filter(|_| game.has_battlefields()) {
        sentences.push(battle::way_to_win(&diagram, side).trim_end_matches('.').to_owned());
        for (kind, name) in [(AimKind::Hold, "squares to hold"), (AimKind::Escape, "ways out")] {
            let squares = diagram.aims(side).squares(kind);
            // A lone one has just been named.
            sentences.extend((squares.len() > 1).then(|| format!("{side}'s {name}: {squares}")));
        }
        let boons = position.boons(side).iter().map(super::boon_name);
        sentences.extend(Some(listed(boons)).filter(|it| !it.is_empty()).map(|boons| format!("{side} has {boons}")));
    }
    sentences.join(". ") + "."
}

/// What the picked piece can do.
pub fn choices(entry: &Entry) -> Option<String> {
    let (diagram, picked) = (entry.diagram(), entry.held().iter().copied().collect::<SquareSet>());
    let squares =
        |is_it: &dyn Fn(Square) -> bool| diagram.squares().filter(|&square| is_it(square)).collect::<SquareSet>();
    let ways = [
        ("go to", squares(&|square| entry.move_to(square).is_some())),
        ("pair with", entry.partners()),
        ("slay", squares(&|square| entry.slaying_of(square).is_some())),
    ];
    let ways = ways
        .into_iter()
        .filter(|(_, at)| !at.is_empty())
        .map(|(verb, at)| format!("{verb} {}", at.to_string().replace(" and ", " or ")));
    Some(ways.collect::<Vec<_>>().join("; or "))
        .filter(|ways| !ways.is_empty() && !picked.is_empty())
        .map(|ways| format!("{picked} can {ways}."))
}
