//! Marks what could go wrong next turn. All of it comes from the rules, and none from the engine.
//!
//! Three things are always marked: pieces in danger, unsafe destinations, and an enemy's winning turn.
//! The rest shows only while something is pointed at, so that the board stays quiet.

use super::customs;
use crate::rules::{Danger, Event, PawnRisk, Peril, Piece, Position, Side, Square, SquareSet, Turn};
use crate::session::entry::Entry;
use crate::ui::board::{Mark, Scene, Tone};
use crate::words::{dangers as words, percent};

/// Whoever is looking at the board.
#[derive(Clone, Copy)]
pub struct Watcher {
    pub side: Side,
    /// The square that is pointed at, or the enemy that was clicked.
    pub pointed: Option<Square>,
}

/// Marks the watcher's dangers with the pieces as they stand.
pub fn mark_position(scene: &mut Scene, position: &Position, watcher: Watcher) {
    let dangers = position.dangers(watcher.side);
    let victims: SquareSet = dangers.iter().map(|danger| danger.victim).collect();
    scene.marks.extend(victims.iter().map(Mark::Endangered));
    if !victims.is_empty() {
        scene.legend = Some(tr!(legend_endangered).to_owned());
    }
    // A slaying that wins is marked on its victim already.
    if let Some(defeat) = position.defeat_of(watcher.side).filter(|defeat| !has_slaying(&defeat.events)) {
        scene.marks.extend(arrows(&defeat.events));
    }
    let Some(square) = watcher.pointed else { return };
    let Some(piece) = scene.diagram.get(square).piece() else { return };
    if piece.side == watcher.side {
        let own: Vec<Danger> = dangers.into_iter().filter(|danger| danger.victim == square).collect();
        explain_slaying(scene, position, &own, piece);
        // A danger matters more than what the piece is, and so does the land that it stands on.
        if position.game().has_slayings() && own.is_empty() && scene.diagram.land(square).is_none() {
            scene.warning = Some(words::own_piece(piece.kind, position.custom(piece.side)));
        }
        let can_pair = |mark: &Mark| matches!(mark, Mark::Partner { partner, .. } if *partner == square);
        if own.is_empty() && scene.marks.iter().any(can_pair) {
            scene.warning = Some(tr!(legend_partner).to_owned());
        }
    } else if let Some(powers) = position.powers_of(square) {
        // A ring on top of a dot or a cross would look like yet another sign.
        let is_free = |&step: &Square| {
            scene.diagram.get(step).piece().is_none() && !scene.marks.contains(&Mark::Destination(step))
        };
        let mut marks: Vec<Mark> = powers.steps.iter().filter(is_free).map(Mark::EnemyStep).collect();
        marks.push(Mark::Range(powers.range));
        marks.extend(powers.dangers.iter().flat_map(feints));
        marks.extend(customs::reach_of(position, square, |powers| powers.steps));
        marks.extend(customs::reach_of(position, square, |powers| powers.range));
        scene.marks.extend(marks);
        let land = scene.diagram.land(square);
        scene.warning = Some(match position.custom(piece.side) {
            Some(_) => words::chief_power(&powers, piece.kind, land),
            None => words::powers(&powers, piece.kind, land),
        });
    }
}

/// Marks the pawns that the next roll could bring the King of King's Cross to.
/// Where it may walk shows while a pawn is picked, or while the King or a pawn at risk is pointed at.
pub fn mark_kings_turn(scene: &mut Scene, position: &Position, entry: &Entry, pointed: Option<Square>) {
    let Some(cross) = position.as_kings_cross() else { return };
    let is_pawn_picked = !entry.done().is_empty() && !entry.held().is_empty();
    let mut shows_reach = is_pawn_picked || pointed == Some(cross.king());
    for risk in position.pawns_at_risk() {
        if risk.is_in_reach {
            scene.marks.push(Mark::Endangered(risk.pawn));
            scene.legend = Some(tr!(legend_endangered).to_owned());
        }
        if pointed == Some(risk.pawn) {
            scene.warning = Some(words::pawn_risk(risk));
            shows_reach = true;
        }
    }
    if shows_reach {
        scene.marks.push(Mark::KingsReach(position.kings_reach()));
        scene.legend = Some(tr!(legend_kings_reach).to_owned());
    }
}

/// Marks the unsafe destinations of what is picked. A move is judged with the slaying that the main button would add.
pub fn mark_destinations(scene: &mut Scene, entry: &Entry, pointed: Option<Square>) {
    let position = entry.position();
    let Some(side) = position.mover().side() else { return };
    let range = position.archer_range(!side);
    let mut is_any_unsafe = false;
    let mut is_near_archers = false;
    let mut has_risks = false;
    for destination in entry.destinations() {
        let is_in_range = destination.legs.iter().any(|leg| range.contains(leg.to));
        let is_pointed_at = pointed.is_some_and(|square| destination.squares.contains(square));
        is_near_archers |= is_in_range;
        let turn = entry.likeliest_turn(destination.legs);
        let Some(peril) = position.peril_after(&turn) else {
            if is_in_range && stays_in_range(position, &turn, !side) {
                scene.marks.extend(destination.squares.iter().map(Mark::AimedAt));
                if is_pointed_at {
                    scene.warning = Some(tr!(legend_aimed_at).to_owned());
                }
            }
            continue;
        };
        if let Peril::Eating(risk) = peril {
            has_risks |= label_risk(scene, risk);
        }
        if !matches!(peril, Peril::Eating(risk) if !risk.is_in_reach) {
            is_any_unsafe = true;
            scene.marks.extend(destination.squares.iter().map(Mark::Peril));
        }
        if !is_pointed_at {
            continue;
        }
        match peril {
            Peril::Defeat(defeat) => {
                scene.marks.extend(arrows(&defeat.events));
                scene.warning = Some(words::defeat(&defeat, side));
            }
            Peril::Slaying(dangers) => {
                let leg = destination.legs.iter().find(|leg| dangers.first().is_some_and(|it| it.victim == leg.to));
                if let Some(piece) = leg.and_then(|leg| scene.diagram.get(leg.from).piece()) {
                    explain_slaying(scene, &position.play(&turn).unwrap_or(*position), &dangers, piece);
                }
            }
            Peril::Eating(risk) => scene.warning = Some(words::pawn_risk(risk)),
        }
    }
    if is_near_archers {
        scene.marks.push(Mark::Range(range));
        scene.marks.extend(far_shots_at(entry, !side));
    }
    let legend = match (is_any_unsafe, is_near_archers) {
        _ if has_risks => tr!(legend_pawn_risks),
        (true, _) if entry.held().len() > 1 => tr!(legend_pair_perils),
        (true, true) => tr!(legend_range_and_perils),
        (true, false) => tr!(legend_perils),
        (false, true) => tr!(legend_range),
        (false, false) => return,
    };
    scene.legend = Some(legend.to_owned());
}

/// Whether the game goes on after a turn, with a piece that it moved in range of the archers of `enemy`.
fn stays_in_range(position: &Position, turn: &Turn, enemy: Side) -> bool {
    let Ok(after) = position.play(turn) else { return false };
    let range = after.archer_range(enemy);
    after.outcome().is_none() && turn.legs().iter().any(|leg| range.contains(leg.to))
}

/// Writes a pawn's risk on its destination, unless that has a label already. Says whether it did.
fn label_risk(scene: &mut Scene, risk: PawnRisk) -> bool {
    let is_free = !scene.marks.iter().any(|mark| matches!(mark, Mark::Label(at, ..) if *at == risk.pawn));
    if is_free {
        let tone = if risk.is_in_reach { Tone::Bad } else { Tone::Faint };
        scene.marks.push(Mark::Label(risk.pawn, percent(risk.chance), tone));
        scene.marks.push(Mark::Aside(risk.pawn, tr!(spoken_risk)));
    }
    is_free
}

/// Marks the destinations that the archers of `enemy` reach only by their custom.
fn far_shots_at(entry: &Entry, enemy: Side) -> Vec<Mark> {
    let landings: SquareSet = entry.destinations().iter().flat_map(|it| it.squares.iter()).collect();
    customs::added(entry.position(), enemy, |position| {
        position.archer_range(enemy).iter().filter(|&square| landings.contains(square)).collect()
    })
}

/// Draws a blow from everyone who could slay in `position`, and says how the first of them would.
fn explain_slaying(scene: &mut Scene, position: &Position, dangers: &[Danger], victim: Piece) {
    let Some(first) = dangers.first() else { return };
    // Those who need no help are the plainest to see, so flanks and lines are drawn only where there are none.
    let alone: Vec<&Danger> = dangers.iter().filter(|danger| danger.by.len() == 1).collect();
    let shown = if alone.is_empty() { vec![first] } else { alone };
    let told = shown.iter().find(|danger| danger.victim == first.victim).unwrap_or(&first);
    scene.warning = Some(words::danger(told, victim, position));
    scene.marks.extend(shown.into_iter().flat_map(feints));
}

fn feints(&Danger { victim, cause, by }: &Danger) -> impl Iterator<Item = Mark> + use<> {
    by.iter().map(move |from| Mark::Feint { from, to: victim, cause })
}

fn arrows(events: &[Event]) -> impl Iterator<Item = Mark> {
    events.iter().filter_map(Event::path).map(|path| Mark::Arrow(path, Tone::Bad))
}

fn has_slaying(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Slain { .. }))
}
