//! The marks that show a turn: one that has been played, one that is proposed, and one in the making.

use crate::engine::Analysis;
use crate::engine::review::{Reason, Trouble, Warning};
use crate::record::notes::Drawing;
use crate::record::{NodeId, Record};
use crate::rules::valleys::AimKind;
use crate::rules::{Cause, Event, Legs, Position, Side, Square, SquareSet, Turn};
use crate::session::entry::Entry;
use crate::ui::board::{Mark, Tone};
use crate::ui::views::{self, customs};
use crate::words;

/// The position and the turn that led to a place.
fn origin(record: &Record, node: NodeId) -> Option<(&Position, Turn)> {
    Some((record.position(record.parent(node)?), record.turn(node)?))
}

pub fn events_to(record: &Record, node: NodeId) -> Vec<Event> {
    origin(record, node).and_then(|(before, turn)| before.events(&turn).ok()).unwrap_or_default()
}

/// The turns that stay on show at a place, latest first: the last player's, and the rolls of the King's last turn.
pub fn recent_turns(record: &Record, node: NodeId) -> Vec<NodeId> {
    let is_roll = |node: &NodeId| matches!(record.turn(*node), Some(Turn::Roll(_)));
    // At most two players' turns lie between two turns of the King's.
    let since_rolls = record.ancestors(node).take(3).position(|node| is_roll(&node));
    let Some(since_rolls) = since_rolls else { return vec![node] };
    let mut turns: Vec<NodeId> = record.ancestors(node).skip(since_rolls).take_while(is_roll).collect();
    match since_rolls {
        0 => turns.extend(record.ancestors(node).nth(turns.len())),
        _ => turns.insert(0, node),
    }
    turns
}

/// What stays marked at a place.
pub fn recent(record: &Record, node: NodeId) -> Vec<Mark> {
    let mut marks = Vec::new();
    for turn in recent_turns(record, node) {
        let roll_number = origin(record, turn).and_then(|(before, _)| before.as_kings_cross()?.phase().roll_number());
        marks.extend(aftermath(&events_to(record, turn)).into_iter().map(|mark| match mark {
            Mark::Trail(path) if let Some(number) = roll_number => Mark::Walk(path, number),
            other => other,
        }));
    }
    let acts = origin(record, node).map(|(before, turn)| before.boons_acting(&turn)).unwrap_or_default();
    marks.extend(acts.into_iter().map(|act| Mark::Glory(act.leader, words::boon_name(act.boon))));
    if let Some((before, turn)) = origin(record, node) {
        marks.extend(customs::moment(before, &turn));
    }
    marks
}

/// The marks that a turn leaves behind. The blows go last, to lie over the fallen.
pub fn aftermath(events: &[Event]) -> Vec<Mark> {
    let trace = |event: &Event| match event {
        Event::Moved { .. } | Event::PillarStepped { .. } => event.path().map(Mark::Trail),
        Event::Slain { square, piece, .. } => Some(Mark::Fallen(*square, *piece)),
        Event::Blocked { .. } | Event::Miracle { .. } | Event::Raised { .. } => None,
    };
    let struck = |(from, to, cause)| Mark::Blow { from, to, cause };
    events.iter().filter_map(trace).chain(events.iter().flat_map(|event| blows(event, events)).map(struck)).collect()
}

fn feints(event: &Event, turn: &[Event]) -> Vec<Mark> {
    blows(event, turn).into_iter().map(|(from, to, cause)| Mark::Feint { from, to, cause }).collect()
}

/// From each who has a hand in an event, to its victim.
fn blows(event: &Event, turn: &[Event]) -> Vec<(Square, Square, Cause)> {
    let start_of = |end: Square| {
        turn.iter().find_map(|event| match event {
            Event::Moved { path, .. } if path.last() == Some(&end) => path.first().copied(),
            _ => None,
        })
    };
    let (slayers, to, cause) = match *event {
        Event::Slain { square, cause: cause @ Cause::Occupation, .. } => {
            (start_of(square).into_iter().collect(), square, cause)
        }
        Event::Slain { square, cause, by, .. } => (by, square, cause),
        Event::Miracle { leader, archer } => (SquareSet::from_iter([archer]), leader, Cause::Arrow),
        Event::Moved { .. } | Event::PillarStepped { .. } | Event::Blocked { .. } | Event::Raised { .. } => {
            return Vec::new();
        }
    };
    slayers.iter().map(|from| (from, to, cause)).collect()
}

/// The square that an event strikes, and the crosshairs for it.
fn crosshairs(event: &Event) -> Option<(Square, Mark)> {
    match *event {
        Event::Slain { square, cause, .. } => Some((square, Mark::Victim(square, cause))),
        Event::Miracle { leader, .. } => Some((leader, Mark::Spared(leader))),
        Event::Moved { .. } | Event::PillarStepped { .. } | Event::Blocked { .. } | Event::Raised { .. } => None,
    }
}

/// The marks that show a turn before it is played.
pub fn arrows(position: &Position, turn: &Turn, tone: Tone) -> Vec<Mark> {
    let events = position.events(turn).unwrap_or_default();
    let mut marks = Vec::new();
    for event in &events {
        match event {
            _ if let Some(path) = event.path() => marks.push(Mark::Arrow(path, tone)),
            _ if tone == Tone::Faint => {}
            Event::Slain { cause: Cause::Arrow, .. } | Event::Miracle { .. } => {
                marks.extend(crosshairs(event).map(|(_, mark)| mark).into_iter().chain(feints(event, &events)));
            }
            _ => marks.extend(crosshairs(event).map(|(_, mark)| mark)),
        }
    }
    if tone != Tone::Faint {
        marks.extend(customs::in_turn(position, turn));
    }
    marks
}

/// The marks that show the answer of which the coach warns, in the position after the doubted turn.
pub fn harm(position: &Position, warning: &Warning) -> Vec<Mark> {
    let Some(answer) = &warning.threat else { return Vec::new() };
    let mut marks = arrows(position, answer, Tone::Bad);
    let is_slaying = matches!(warning.danger, Trouble::Slaying { .. } | Trouble::AimMet { aim: AimKind::Leader, .. });
    // An archer shoots without moving, so the move that goes with its shot has no part in the harm.
    if is_slaying && marks.iter().any(|mark| matches!(mark, Mark::Victim(_, Cause::Arrow))) {
        marks.retain(|mark| !matches!(mark, Mark::Arrow(..)));
    }
    marks
}

/// The marks that advise a turn, without the arrows of the part that is `begun`.
pub fn rest_of(position: &Position, turn: &Turn, begun: Legs) -> Vec<Mark> {
    let is_made = |path: &[Square]| begun.iter().any(|leg| path.first() == Some(&leg.from));
    let mut marks = arrows(position, turn, Tone::Good);
    marks.retain(|mark| !matches!(mark, Mark::Arrow(path, _) if is_made(path)));
    marks
}

/// Lights up what a reason speaks of, once these turns have been played from the position before its turn.
pub fn lit(reason: &Reason, played: &[Turn]) -> impl Iterator<Item = Mark> + use<> {
    reason.lit_after(played).iter().map(Mark::Lit)
}

pub fn missteps(position: &Position, turn: &Turn) -> Vec<Mark> {
    let misstep = |event: Event| event.path().map(Mark::Misstep);
    position.events(turn).unwrap_or_default().into_iter().filter_map(misstep).collect()
}

/// What the user has drawn on a place.
pub fn drawings(record: &Record, node: NodeId) -> impl Iterator<Item = Mark> {
    record.notes(node).drawings.iter().copied().map(drawn)
}

pub fn drawn(drawing: Drawing) -> Mark {
    match drawing {
        Drawing::Ring(square) => Mark::Ring(square),
        Drawing::Arrow(_) => Mark::Arrow(drawing.ends().to_vec(), Tone::Drawn),
    }
}

/// What can be done next in a turn, and what a click on the square that is `pointed` at would do.
pub fn choices(entry: &Entry, pointed: Option<Square>, analysis: Option<&Analysis>) -> Vec<Mark> {
    let events = |turn: &Turn| entry.position().events(turn).unwrap_or_default();
    let mut marks: Vec<Mark> = entry.held().iter().copied().chain(entry.aimed()).map(Mark::Picked).collect();
    if let [picked] = *entry.held() {
        marks.extend(entry.partners().iter().map(|partner| Mark::Partner { picked, partner }));
    }
    marks.extend(entry.awaited_targets().iter().map(Mark::Awaited));
    let previewed = pointed.and_then(|square| entry.move_to(square));
    let diagram = entry.diagram();
    for leg in previewed.iter().flat_map(|legs| legs.iter()).filter(|leg| entry.held().contains(&leg.from)) {
        // On top of an enemy, a see-through piece would only hide it.
        if diagram.get(leg.to).piece().is_some() && !entry.held().contains(&leg.to) {
            continue;
        }
        marks.push(match diagram.get(leg.from).piece() {
            Some(piece) => Mark::Ghost(leg.to, piece),
            None => Mark::GhostPillar(leg.to),
        });
    }
    let destinations = entry.destinations();
    for destination in &destinations {
        if let Some(direction) = destination.heading {
            marks.push(Mark::Heading(destination.squares, direction));
            continue;
        }
        if let Some(Event::Moved { path, .. }) = events(&Turn::moving(destination.legs)).pop()
            && path.len() > 2
        {
            marks.push(Mark::Path(path));
        }
        marks.extend(destination.squares.iter().map(Mark::Destination));
    }

    let slayings: Vec<Turn> = previewed.map_or_else(|| entry.slayings_at_hand(), |legs| entry.slayings_after(legs));
    let mut victims = SquareSet::EMPTY;
    for turn in &slayings {
        let chosen = events(turn).iter().filter_map(crosshairs).collect::<Vec<_>>();
        let fresh = chosen.into_iter().filter(|&(square, _)| turn.slain().contains(square) && victims.insert(square));
        marks.extend(fresh.map(|(_, mark)| mark));
        marks.extend(customs::victims(entry.position(), turn));
    }
    marks.extend(customs::choices(entry));
    let target = entry.aimed().or(pointed).filter(|&square| previewed.is_none() && victims.contains(square));
    // The slayer may be far from the piece that has moved, so the main button's slaying shows who would do it.
    let offered = || entry.endings().first().map(|&(_, turn)| turn).filter(|_| !entry.done().is_empty());
    if let Some(turn) = target.and_then(|square| entry.slaying_of(square)).or_else(offered) {
        let events = events(&turn);
        let chosen = events.iter().filter(|event| crosshairs(event).is_some_and(|(it, _)| turn.slain().contains(it)));
        marks.extend(chosen.flat_map(|event| feints(event, &events)));
    }

    let side = entry.position().mover().side().unwrap_or(Side::White);
    let best = |wanted: &dyn Fn(&Turn) -> bool| analysis?.lines.iter().find(|line| wanted(&line.turn));
    let after = |legs: Legs| best(&|turn| entry.completes(legs, turn));
    let moves = destinations.iter().filter_map(|it| Some((it.squares.iter().next()?, after(it.legs))));
    let slayings = (victims.iter().filter(|_| previewed.is_none() && entry.is_begun()))
        .map(|square| (square, best(&|turn| Some(*turn) == entry.slaying_of(square))));
    for (square, line) in moves.chain(slayings) {
        marks.extend(
            line.map(|line| Mark::Label(square, words::brief(line.value.for_white(side)), views::tone(line.value))),
        );
    }
    marks
}
