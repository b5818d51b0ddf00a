//! Turns, told in full.

use super::custom_name;
use super::viewpoint::Viewpoint;
use crate::catalogue::{all_of, kind_name, sentences};
use crate::record::{NodeId, Record};
use crate::rules::valleys::{Boon, BoonAct, CustomAct};
use crate::rules::{Cause, Diagram, Event, Kind, Mover, Roll, Side, Square, Turn};
use crate::session::entry::Ending;

/// A button that finishes a turn.
pub fn ending(ending: Ending) -> String {
    match ending {
        Ending::AsItStands => tr!(ending_end_turn).to_owned(),
        Ending::SlayCaught(count) => tr!(ending_slay_all, count = count),
        Ending::Slay(kind, square) => tr!(ending_slay, piece = kind, square = square),
        Ending::SpendMiracle => tr!(ending_spend_miracle).to_owned(),
        Ending::SlayWithoutMoving => tr!(ending_slay_without_moving).to_owned(),
        Ending::Pass => tr!(ending_pass).to_owned(),
    }
}

/// "east 2". The notation's `E2` would be taken for a square.
pub fn roll(roll: Roll) -> String {
    tr!(roll_label, direction = roll.direction(), distance = roll.distance())
}

/// The turn that led to a place, in full: for those who did not, or cannot, see it.
pub fn narration(record: &Record, node: NodeId, viewpoint: &Viewpoint) -> Option<String> {
    telling(record, node, viewpoint).map(|told| told.in_full())
}

/// A turn in words.
#[derive(Default)]
pub struct Telling {
    moves: Vec<ToldMove>,
    /// Who slew whom, or tried to.
    blows: Vec<String>,
    /// The move that other pieces made in the turn of a shot.
    move_beside_shot: Option<String>,
    /// The boons and customs that acted.
    powers: Vec<String>,
}

struct ToldMove {
    in_full: String,
    /// For a reader who sees the move's trail.
    beside_board: String,
}

impl From<String> for ToldMove {
    fn from(sentence: String) -> ToldMove {
        ToldMove { beside_board: sentence.clone(), in_full: sentence }
    }
}

impl Telling {
    pub fn in_full(&self) -> String {
        sentences(self.moves.iter().map(|told| &told.in_full).chain(&self.blows).chain(&self.powers))
    }

    /// The blows and what helped them, if the turn had any.
    pub fn fight(&self) -> Option<String> {
        (!self.blows.is_empty()).then(|| sentences(self.blows.iter().chain(&self.powers)))
    }

    /// What is told beside a board, apart from the [`Self::fight`]. A fight's own move is left out.
    /// The move beside a shot is told as something else that happened, or a reader would take it for the cause.
    pub fn moves_beside_board(&self) -> Option<String> {
        if !self.blows.is_empty() {
            return self.move_beside_shot.clone();
        }
        Some(sentences(self.moves.iter().map(|told| &told.beside_board).chain(&self.powers)))
    }
}

/// The turn that led to a place.
pub fn telling(record: &Record, node: NodeId, viewpoint: &Viewpoint) -> Option<Telling> {
    let bloodless = |sentence: String| Telling { moves: vec![sentence.into()], ..Telling::default() };
    let before = record.position(record.parent(node)?);
    let turn = record.turn(node)?;
    let events = before.events(&turn).ok()?;
    match (turn, before.mover()) {
        (Turn::Roll(roll), _) => Some(bloodless(walk(roll, &events))),
        (_, Mover::Dice) => None,
        (Turn::Pass, Mover::Player(side)) => {
            Some(bloodless(tr!(told_pass, actor = viewpoint.actor(side), opponent = viewpoint.name(side))))
        }
        (Turn::Act { .. }, Mover::Player(side)) => {
            let (after, is_on_torus) = (record.position(node).diagram(), before.as_kings_cross().is_some());
            let teller = Teller { viewpoint, side, turn, after, is_on_torus };
            let boons = before.boons_acting(&turn).into_iter().filter_map(|act| teller.boon(act));
            Some(Telling {
                moves: teller.moves(&events),
                blows: events.iter().filter_map(|event| teller.blow(event)).collect(),
                move_beside_shot: teller.move_beside_shot(&events),
                powers: boons.chain(before.custom_acting(&turn).map(|act| teller.custom(act))).collect(),
            })
        }
    }
}

/// What the King ate in some turns, which are given latest first.
pub fn meals(record: &Record, turns: &[NodeId]) -> String {
    let mut said = Vec::new();
    for &node in turns.iter().rev() {
        let (Some(parent), Some(turn)) = (record.parent(node), record.turn(node)) else { continue };
        for event in record.position(parent).events(&turn).unwrap_or_default() {
            if let Event::Slain { square, cause: Cause::Eaten, .. } = event {
                said.push(tr!(told_meal, square = square));
            }
        }
    }
    sentences(said)
}

/// What the notation leaves out of a turn: "Swordsman · Archer slain".
pub fn gist(events: &[Event]) -> String {
    let part = |event: &Event| match event {
        Event::Moved { piece, .. } => Some(kind_name(piece.kind)),
        Event::PillarStepped { .. } => Some(tr!(gist_pillar).to_owned()),
        Event::Slain { cause: Cause::Eaten, .. } => Some(tr!(gist_ate).to_owned()),
        Event::Slain { piece, .. } => Some(tr!(gist_slew, piece = piece.kind)),
        Event::Miracle { .. } => Some(tr!(gist_miracle).to_owned()),
        Event::Raised { piece, .. } => Some(tr!(gist_raised, piece = piece.kind)),
        Event::Blocked { .. } => None,
    };
    events.iter().filter_map(part).collect::<Vec<_>>().join(" · ")
}

/// What the King of King's Cross did with a roll.
fn walk(rolled: Roll, events: &[Event]) -> String {
    let (mut end, mut wall, mut has_eaten) = (None, None, false);
    for event in events {
        match event {
            Event::Moved { path, .. } => end = path.last(),
            Event::Blocked { by, .. } => wall = Some(by),
            Event::Slain { .. } => has_eaten = true,
            Event::Miracle { .. } | Event::PillarStepped { .. } | Event::Raised { .. } => {}
        }
    }
    let deed = match (end, wall) {
        (Some(end), _) if has_eaten => tr!(told_king_ate, square = end),
        (Some(end), Some(wall)) => tr!(told_king_stopped, square = end, wall = wall),
        (Some(end), None) => tr!(told_king_walked, square = end),
        (None, Some(wall)) => tr!(told_king_stayed, wall = wall),
        (None, None) => String::new(),
    };
    sentences([tr!(told_roll, direction = rolled.direction(), distance = rolled.distance()), deed])
}

/// Tells one player's turn.
struct Teller<'a> {
    viewpoint: &'a Viewpoint,
    side: Side,
    turn: Turn,
    after: Diagram,
    is_on_torus: bool,
}

impl Teller<'_> {
    /// A pair's move, or the moves that slew nobody. A lone step onto an enemy is told as a blow.
    fn moves(&self, events: &[Event]) -> Vec<ToldMove> {
        let (actor, opponent) = (self.viewpoint.actor(self.side), self.viewpoint.name(self.side));
        if let [Event::PillarStepped { from, to }] = *events {
            return vec![tr!(told_pillar, actor = actor, opponent = opponent, from = from, to = to).into()];
        }
        let is_blow = |to| events.iter().any(|event| matches!(event, Event::Slain { square, .. } if *square == to));
        let journey = |event: &Event| match event {
            Event::Moved { piece, path } => Some((piece.kind, *path.first()?, *path.last()?)),
            _ => None,
        };
        let journeys: Vec<(Kind, Square, Square)> = events.iter().filter_map(journey).collect();
        if let [(kind, _, to), (twin, _, also_to)] = journeys[..]
            && kind == twin
        {
            let told = tr!(told_pair, actor = actor, opponent = opponent, piece = kind, to = to, also_to = also_to);
            return vec![told.into()];
        }
        let told = |(kind, from, to)| {
            if !self.is_on_torus || !crosses_edge(events, from) {
                return tr!(told_move, actor = actor, opponent = opponent, piece = kind, from = from, to = to).into();
            }
            // A reader who is given both squares stops to trace the way between them.
            ToldMove {
                in_full: tr!(
                    told_move_over_edge,
                    actor = actor,
                    opponent = opponent,
                    piece = kind,
                    from = from,
                    to = to
                ),
                beside_board: tr!(told_move_to, actor = actor, opponent = opponent, piece = kind, to = to),
            }
        };
        journeys.into_iter().filter(|&(.., to)| !is_blow(to)).map(told).collect()
    }

    fn move_beside_shot(&self, events: &[Event]) -> Option<String> {
        let (actor, opponent) = (self.viewpoint.actor(self.side), self.viewpoint.name(self.side));
        let legs = self.turn.legs();
        let (count, squares) = (legs.len(), all_of(legs.iter().map(|leg| leg.to)));
        (count > 0 && events.iter().any(is_shot))
            .then(|| tr!(told_move_too, actor = actor, opponent = opponent, count = count, squares = squares))
    }

    /// Names the slayers, the slain, and how it was done.
    fn blow(&self, event: &Event) -> Option<String> {
        let (actor, side) = (self.viewpoint.actor(self.side), self.side);
        let (square, piece, cause, by) = match *event {
            Event::Slain { square, piece, cause: Cause::Flank, by } if by.len() == 1 => {
                return self.lone_blow(by.iter().next()?, piece.kind, square);
            }
            Event::Slain { square, piece, cause, by } => (square, piece.kind, cause, all_of(by.iter())),
            Event::Miracle { archer, .. } => return Some(tr!(told_miracle, actor = actor, side = side, by = archer)),
            Event::Moved { .. } | Event::PillarStepped { .. } | Event::Blocked { .. } | Event::Raised { .. } => {
                return None;
            }
        };
        Some(match cause {
            Cause::Occupation | Cause::Eaten => {
                let from = self.turn.legs().iter().find(|leg| leg.to == square)?.from;
                let slayer = self.after.get(square).piece()?.kind;
                tr!(told_step, actor = actor, side = side, other = slayer, by = from, piece = piece, square = square)
            }
            Cause::Flank => tr!(told_flank, actor = actor, side = side, by = by, piece = piece, square = square),
            Cause::Line => tr!(told_line, actor = actor, side = side, by = by, piece = piece, square = square),
            Cause::Arrow => tr!(told_arrow, actor = actor, side = side, by = by, piece = piece, square = square),
            Cause::Reaping => tr!(told_reaping, actor = actor, side = side, piece = piece, square = square),
        })
    }

    /// A flank by one piece, which only a custom allows.
    fn lone_blow(&self, by: Square, victim: Kind, square: Square) -> Option<String> {
        let (actor, side) = (self.viewpoint.actor(self.side), self.side);
        let slayer = self.after.get(by).piece()?.kind;
        Some(tr!(told_alone, actor = actor, side = side, other = slayer, by = by, piece = victim, square = square))
    }

    fn custom(&self, CustomAct { custom, side, pieces, .. }: CustomAct) -> String {
        let actor = self.viewpoint.actor(side);
        let name = custom_name(custom);
        let (count, squares) = (pieces.len(), all_of(pieces.iter()));
        tr!(told_custom, actor = actor, side = side, custom = custom, name = name, count = count, squares = squares)
    }

    fn boon(&self, BoonAct { boon, side, .. }: BoonAct) -> Option<String> {
        let actor = self.viewpoint.actor(side);
        match boon {
            Boon::Unmatched => Some(tr!(told_unmatched, actor = actor, side = side)),
            Boon::Captain => Some(tr!(told_captain, actor = actor, side = side)),
            // Their blows tell of them.
            Boon::Miracle | Boon::Reaping => None,
        }
    }
}

fn is_shot(event: &Event) -> bool {
    matches!(event, Event::Slain { cause: Cause::Arrow, .. } | Event::Miracle { .. })
}

/// Whether the piece that set off from a square of King's Cross went off the board's edge.
fn crosses_edge(events: &[Event], from: Square) -> bool {
    // Within the board, no step of a path is longer than a knight's.
    let wraps = |path: &[Square]| path.windows(2).any(|step| step[0].distance(step[1]) > 2);
    events.iter().any(|event| matches!(event, Event::Moved { path, .. } if path[0] == from && wraps(path)))
}
