//! Shows what a custom adds: on the board, and in a panel that has no players' cards.
//!
//! It restates no rule. What a custom adds is whatever the same position would not allow without customs.

use egui::{Label, RichText, Sense, Ui, Vec2};

use crate::catalogue::sentences;
use crate::rules::{Event, Legs, Position, Powers, Side, Square, SquareSet, Turn};
use crate::session::entry::Entry;
use crate::ui::board::{Mark, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::words::{self, Viewpoint};

/// The marks that stay after a turn in which a custom acted.
pub fn moment(position: &Position, turn: &Turn) -> Vec<Mark> {
    let Some(act) = position.custom_acting(turn) else { return Vec::new() };
    let mut marks = vec![Mark::Acted(act.pieces, act.custom)];
    marks.extend(act.pieces.iter().next().map(|square| Mark::CustomName(square, words::custom_name(act.custom))));
    marks
}

/// Marks what a legal turn owes to a custom: its move, each victim that it names, and each swordsman that it raises.
pub fn in_turn(position: &Position, turn: &Turn) -> Vec<Mark> {
    let mut marks = in_move(position, turn.legs());
    marks.extend(victims(position, turn));
    marks
}

fn in_move(position: &Position, legs: Legs) -> Vec<Mark> {
    let Some(custom) = position.mover().side().and_then(|side| position.custom(side)) else { return Vec::new() };
    let mut marks = Vec::new();
    if !is_plain_move(position, legs) {
        marks.extend(legs.iter().map(|leg| Mark::Granted(leg.to, custom)));
    }
    for event in position.events(&Turn::moving(legs)).unwrap_or_default() {
        if let Event::Raised { square, .. } = event {
            marks.push(Mark::Rising(square));
        }
    }
    marks
}

fn is_plain_move(position: &Position, legs: Legs) -> bool {
    legs.is_empty() || position.without_customs().check(&Turn::moving(legs)).is_ok()
}

/// Marks the enemies that a turn names, and that only the custom lets it slay.
pub fn victims(position: &Position, turn: &Turn) -> Vec<Mark> {
    let Some(custom) = position.mover().side().and_then(|side| position.custom(side)) else { return Vec::new() };
    // Where the custom gave the move, the move has the mark.
    if !is_plain_move(position, turn.legs()) {
        return Vec::new();
    }
    let plain = position.without_customs();
    if plain.check(turn).is_ok() {
        return Vec::new();
    }
    let alone = |square| Turn::Act { legs: turn.legs(), slain: SquareSet::from_iter([square]) };
    let is_granted = |&square: &Square| plain.check(&alone(square)).is_err();
    turn.slain().iter().filter(is_granted).map(|square| Mark::Granted(square, custom)).collect()
}

/// Marks what the custom adds to the picked pieces' moves and reach.
pub fn choices(entry: &Entry) -> Vec<Mark> {
    let position = entry.position();
    let mut marks = Vec::new();
    for destination in entry.destinations() {
        marks.extend(in_move(position, destination.legs));
    }
    if let [picked] = *entry.held() {
        marks.extend(reach_of(position, picked, |powers| powers.range));
    }
    marks
}

/// Marks those of a piece's `squares` that it owes to its custom.
pub fn reach_of(position: &Position, piece: Square, squares: fn(&Powers) -> SquareSet) -> Vec<Mark> {
    let Some(owner) = position.diagram().get(piece).piece() else { return Vec::new() };
    added(position, owner.side, |position| position.powers_of(piece).map_or(SquareSet::EMPTY, |it| squares(&it)))
}

/// Marks those of a side's `squares` that would not be among them without customs.
pub fn added(position: &Position, side: Side, squares: impl Fn(&Position) -> SquareSet) -> Vec<Mark> {
    let Some(custom) = position.custom(side) else { return Vec::new() };
    let plain = squares(&position.without_customs());
    let extra = squares(position).iter().filter(|&square| !plain.contains(square));
    extra.map(|square| Mark::Granted(square, custom)).collect()
}

/// What the badges among a player's choices mean, if there are any.
pub fn legend(choices: &[Mark]) -> Option<String> {
    choices.iter().find_map(|mark| match *mark {
        Mark::Granted(_, custom) => Some(words::customs::legend(custom)),
        Mark::Rising(_) => Some(tr!(legend_rising).to_owned()),
        _ => None,
    })
}

/// Says on the rim what custom an enemy of `watcher` has, while it is pointed at.
pub fn explain_enemy(scene: &mut Scene, position: &Position, watcher: Side, pointed: Square) {
    let is_enemy = scene.diagram.get(pointed).piece().is_some_and(|piece| piece.side != watcher);
    if is_enemy && let Some(custom) = words::customs::of_enemy(position, !watcher) {
        scene.warning = Some(sentences(scene.warning.take().into_iter().chain([custom])));
    }
}

/// A line for each side's custom, which says what it does when pointed at.
pub fn show(ui: &mut Ui, position: &Position, viewpoint: &Viewpoint) {
    for side in viewpoint.sides() {
        let Some(custom) = position.custom(side) else { continue };
        let meaning = words::customs::meaning(custom, side, position);
        let row = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
            Icon::from(custom).paint(ui.painter(), rect.center(), 14.0, palette(ui).text);
            ui.add(Label::new(RichText::new(words::customs::whose(custom, side, viewpoint)).size(12.5)).wrap())
        });
        ui.ctx().accesskit_node_builder(row.inner.id, |node| node.set_description(meaning));
        row.inner.on_hover_text(meaning);
    }
}
