//! A whole position, for those who cannot see it.

use super::{PlayerName, Viewpoint, battle, boon_name, customs};
use crate::catalogue::{self, all_of, one_of, sentences};
use crate::rules::valleys::AimKind;
use crate::rules::{Cell, Diagram, GameId, Position, Side, Square, SquareSet};
use crate::session::entry::Entry;

/// Squares under the key that each is given, in the order in which the keys first come.
fn grouped<K: PartialEq>(keyed: impl Iterator<Item = (K, Square)>) -> Vec<(K, SquareSet)> {
    let mut groups: Vec<(K, SquareSet)> = Vec::new();
    for (key, square) in keyed {
        match groups.iter_mut().find(|(own, _)| *own == key) {
            Some((_, squares)) => _ = squares.insert(square),
            None => groups.push((key, SquareSet::from_iter([square]))),
        }
    }
    groups
}

pub fn described(position: &Position) -> String {
    let (game, diagram) = (position.game(), position.diagram());
    let state = match (position.outcome(), position.mover().side()) {
        (Some(outcome), _) => catalogue::outcome(outcome),
        (None, Some(side)) => tr!(read_to_move, opponent = PlayerName::of_seat(game, side)),
        (None, None) => tr!(read_king_to_roll).to_owned(),
    };
    let mut said = vec![state];
    said.extend(pieces(game, &diagram));
    said.extend(ground(game, &diagram));
    said.extend(moon(position));
    if game.has_battlefields() {
        said.extend(Side::ALL.into_iter().flat_map(|side| aims_and_powers(position, side)));
    }
    sentences(said)
}

fn pieces(game: GameId, diagram: &Diagram) -> Vec<String> {
    let mut groups = grouped(diagram.pieces().map(|(square, piece)| (piece, square)));
    groups.sort_by_key(|(piece, _)| piece.side == Side::Black);
    let mut said = Vec::new();
    for (piece, at) in groups {
        let (count, squares) = (at.len(), all_of(at.iter()));
        said.push(match game.is_cooperative() {
            true => tr!(read_shared_pieces, piece = piece.kind, count = count, squares = squares),
            false => tr!(read_pieces, side = piece.side, piece = piece.kind, count = count, squares = squares),
        });
    }
    said
}

fn ground(game: GameId, diagram: &Diagram) -> Vec<String> {
    let name = |square| match diagram.land(square) {
        Some(land) => Some(battle::land_name(land)),
        None if diagram.get(square) != Cell::Blocked => None,
        None => Some(if game.has_battlefields() { tr!(land_crags) } else { tr!(land_pillars) }),
    };
    let groups = grouped(diagram.squares().filter_map(|square| Some((name(square)?, square))));
    let mut said: Vec<String> =
        groups.into_iter().map(|(land, at)| tr!(read_land, land = land, squares = all_of(at.iter()))).collect();
    if game == GameId::KingsValley {
        said.push(tr!(read_valley, square = Square::new(diagram.width() / 2, diagram.height() / 2)));
    }
    said
}

/// The tokens and the last pillar's step, in Moon Labyrinth.
fn moon(position: &Position) -> Vec<String> {
    let Some(moon) = position.as_kings_valley().and_then(|position| position.moon()) else { return Vec::new() };
    let mut said = Vec::new();
    for side in Side::ALL {
        said.push(tr!(moon_tokens_of_side, side = side, count = moon.tokens[side]));
    }
    said.extend(moon.stepped.map(|leg| tr!(read_pillar_step, from = leg.from, to = leg.to)));
    said
}

fn aims_and_powers(position: &Position, side: Side) -> Vec<String> {
    let diagram = position.diagram();
    let (aims, viewpoint) = (diagram.aims(side), Viewpoint::onlooker());
    let to_move = position.mover().side().unwrap_or(side);
    let mut said: Vec<String> =
        aims.iter().map(|aim| battle::way_to_win(Some(aim), side, &diagram, to_move, &viewpoint)).collect();
    if said.is_empty() {
        said.push(battle::way_to_win(None, side, &diagram, to_move, &viewpoint));
    }
    // A lone flag or gate has just been named.
    let (flags, gates) = (aims.squares(AimKind::Hold), aims.squares(AimKind::Escape));
    if flags.len() > 1 {
        said.push(tr!(read_flags, side = side, squares = all_of(flags.iter())));
    }
    if gates.len() > 1 {
        said.push(tr!(read_gates, side = side, squares = all_of(gates.iter())));
    }
    let boons: Vec<_> = position.boons(side).iter().map(boon_name).collect();
    if !boons.is_empty() {
        said.push(tr!(read_boons, side = side, count = boons.len(), boons = all_of(boons)));
    }
    said.extend(customs::explained(position, side, &viewpoint));
    said
}

/// What the picked piece or pair can do.
pub fn choices(entry: &Entry) -> Option<String> {
    let diagram = entry.diagram();
    let count = entry.held().len();
    let steps: Vec<Square> = diagram.squares().filter(|&square| entry.move_to(square).is_some()).collect();
    let victims: Vec<Square> = diagram.squares().filter(|&square| entry.slaying_of(square).is_some()).collect();
    let mut said = Vec::new();
    if !steps.is_empty() {
        said.push(tr!(choice_steps, count = count, squares = one_of(steps)));
    }
    if !entry.partners().is_empty() {
        said.push(tr!(choice_partners, squares = one_of(entry.partners().iter())));
    }
    if !victims.is_empty() {
        said.push(tr!(choice_victims, squares = one_of(victims)));
    }
    (count > 0 && !said.is_empty()).then(|| sentences(said))
}
