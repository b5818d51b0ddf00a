//! Plans the rest of a round. The table picks the few pairs of defender moves that deserve a
//! closer look; those get their pawn steps, and are judged over the King's whole next turn.

use std::collections::HashMap;
use std::time::Instant;

use super::deadline::RoundLimit;
use super::defenders::{Defenders, Obstacles};
use super::outlook::CrossOutlook;
use super::table::{Distance, TrapDistances};
use crate::engine::{Limits, Line, Stop};
use crate::rules::kings_cross::forecast::exposure;
use crate::rules::kings_cross::{Move, Phase, Position};
use crate::rules::{Game, Leg, Mover, Turn};

/// A pawn stays put unless a step gains so many rounds, which spares a partner pointless steps.
const WORTH_A_STEP: f32 = 0.002;
/// The pawns never make up for more rounds than this in the table.
const HOPELESS: f32 = 0.75;

/// One player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlayerMove {
    pub defender: Leg,
    pub pawn: Option<Leg>,
}

impl PlayerMove {
    fn chosen(self) -> Move {
        Move::Player { defender: self.defender, pawn: self.pawn }
    }

    pub fn played(self, position: &Position) -> Position {
        position.play(self.chosen())
    }

    pub fn turn(self, position: &Position) -> Turn {
        position.turn_of(self.chosen())
    }
}

/// A sketch of the rest of a round: the defenders' moves, with no pawn steps yet.
#[derive(Clone, Copy)]
pub(super) struct DefenderMoves {
    pub own: Leg,
    partner: Option<Leg>,
    distance: Distance,
}

/// Every sketch, nearest to the trap first. A few need a pawn step that turns out not to exist.
pub(super) fn sketches(position: &Position) -> Vec<DefenderMoves> {
    let (table, king) = (TrapDistances::for_pawns(position.pawns_left()), position.king());
    let (defenders, obstacles) = (Defenders::of(position), Obstacles::new(position.pawn_bits(), king.bit()));
    let mut sketches = Vec::new();
    defenders.for_each_move(obstacles, |first| {
        let own = defenders.leg_to(first, king);
        if position.phase() == Phase::PlayerTwo || first.is_trap() {
            return sketches.push(DefenderMoves { own, partner: None, distance: table.distance(first) });
        }
        first.for_each_move(obstacles.after_a_step(), |second| {
            sketches.push(DefenderMoves {
                own,
                partner: Some(first.leg_to(second, king)),
                distance: table.distance(second),
            });
        });
    });
    sketches.sort_by_key(|sketch| (sketch.distance, sketch.partner.is_some()));
    sketches
}

/// The rest of a round, and what it promises.
#[derive(Clone, Copy)]
pub(super) struct RoundPlan {
    pub own: PlayerMove,
    pub partner: Option<PlayerMove>,
    pub outlook: CrossOutlook,
}

impl RoundPlan {
    /// Lower is better. Of two ways to the trap, the one that leaves nothing to the partner wins.
    pub fn cost(&self) -> f32 {
        self.outlook.cost() + if self.partner.is_some() { WORTH_A_STEP } else { 0.0 }
    }

    /// Where it leaves the round that it was made for.
    pub fn end(&self, position: &Position) -> Position {
        let half = self.own.played(position);
        self.partner.map_or(half, |partner| partner.played(&half))
    }

    pub fn line(&self, position: &Position) -> Line {
        let continuation = self.partner.iter().map(|partner| partner.turn(position)).collect();
        Line { turn: self.own.turn(position), value: self.outlook.value(), continuation }
    }
}

/// How many sketches are judged with the safest pawn steps, and how many of the best of those then
/// have every pawn step judged.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    pub drafts: usize,
    pub polished: usize,
}

impl Breadth {
    pub const GLANCE: Breadth = Breadth { drafts: 1, polished: 0 };
    pub const NARROW: Breadth = Breadth { drafts: 4, polished: 1 };
    pub const FULL: Breadth = Breadth { drafts: 32, polished: 4 };
    pub const WIDE: Breadth = Breadth { drafts: 200, polished: 24 };
}

pub(super) struct Planner<'a> {
    limits: Limits,
    stop: &'a Stop,
    started: Instant,
    pub nodes: u64,
    /// The two players' turns in either order often end alike.
    judged: HashMap<Position, CrossOutlook>,
    deadline: Option<&'a RoundLimit>,
}

impl<'a> Planner<'a> {
    pub fn new(limits: &Limits, stop: &'a Stop) -> Planner<'a> {
        Planner { limits: *limits, stop, started: Instant::now(), nodes: 0, judged: HashMap::new(), deadline: None }
    }

    /// One for which missing the deadline is losing. The deadline counts from the King's next turn.
    pub fn against(deadline: &'a RoundLimit, stop: &'a Stop) -> Planner<'a> {
        Planner { deadline: Some(deadline), ..Planner::new(&Limits::NONE, stop) }
    }

    pub fn is_spent(&self) -> bool {
        self.stop.is_raised()
            || self.limits.nodes.is_some_and(|most| self.nodes >= most)
            || self.limits.time.is_some_and(|most| self.started.elapsed() >= most)
    }

    /// The prospects of any position, with the best plan where the players are to move.
    pub fn outlook(&mut self, position: &Position, breadth: Breadth) -> (CrossOutlook, Option<RoundPlan>) {
        if position.outcome().is_some() {
            return (CrossOutlook::finished(position), None);
        }
        if position.mover() == Mover::Dice {
            return (CrossOutlook::before_roll(position, &mut self.nodes), None);
        }
        let plan = self.plans(position, &sketches(position), breadth)[0];
        (plan.outlook, Some(plan))
    }

    /// Plans from the leading sketches, best first: at least one, however little work is allowed.
    pub fn plans(&mut self, position: &Position, sketches: &[DefenderMoves], breadth: Breadth) -> Vec<RoundPlan> {
        let mut drafts: Vec<(RoundPlan, DefenderMoves)> = Vec::new();
        for &sketch in sketches {
            let has_enough = drafts.first().is_some_and(|(_, first)| {
                let margin = if first.distance == Distance::TRAP { 0.0 } else { HOPELESS };
                drafts.len() >= breadth.drafts
                    || sketch.distance.rounds() > first.distance.rounds() + margin
                    || self.is_spent()
            });
            if has_enough {
                break;
            }
            let safest = with_pawn_steps(position, sketch, &mut |end| exposure(end));
            drafts.extend(safest.map(|(own, partner)| (self.plan(position, own, partner), sketch)));
        }
        drafts.sort_by(|(a, _), (b, _)| a.cost().total_cmp(&b.cost()));
        for (draft, sketch) in drafts.iter_mut().take(breadth.polished) {
            let mut cost = |end: &Position| if self.is_spent() { f32::MAX } else { self.judge(end).cost() };
            if let Some((own, partner)) = with_pawn_steps(position, *sketch, &mut cost) {
                let polished = self.plan(position, own, partner);
                *draft = if polished.cost() < draft.cost() { polished } else { *draft };
            }
        }
        let mut plans: Vec<RoundPlan> = drafts.into_iter().map(|(plan, _)| plan).collect();
        plans.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        plans
    }

    fn plan(&mut self, position: &Position, own: PlayerMove, partner: Option<PlayerMove>) -> RoundPlan {
        let half = own.played(position);
        RoundPlan { own, partner, outlook: self.judge(&partner.map_or(half, |partner| partner.played(&half))) }
    }

    /// The prospects when the players have finished their round.
    pub fn judge(&mut self, end: &Position) -> CrossOutlook {
        if end.outcome().is_some() {
            return CrossOutlook::finished(end);
        }
        *self.judged.entry(*end).or_insert_with(|| {
            let outlook = match self.deadline {
                Some(deadline) => deadline.before_roll(end, &mut self.nodes),
                None => CrossOutlook::before_roll(end, &mut self.nodes),
            };
            outlook.a_round_earlier()
        })
    }
}

/// Gives a sketch the pawn steps whose end of the round costs least, one player's at a time.
fn with_pawn_steps(
    position: &Position,
    sketch: DefenderMoves,
    cost: &mut dyn FnMut(&Position) -> f32,
) -> Option<(PlayerMove, Option<PlayerMove>)> {
    let Some(defender) = sketch.partner else {
        return Some((best_step(position, sketch.own, &mut |end| Some(cost(end)))?, None));
    };
    let bare = PlayerMove { defender, pawn: None };
    let own = best_step(position, sketch.own, &mut |half| {
        half.check(&bare.turn(half)).is_ok().then(|| cost(&bare.played(half)))
    })?;
    Some((own, best_step(&own.played(position), defender, &mut |end| Some(cost(end)))))
}

/// A defender's move with the pawn step, or none, that costs least. What has no cost is ruled out.
pub(super) fn best_step(
    position: &Position,
    defender: Leg,
    cost: &mut dyn FnMut(&Position) -> Option<f32>,
) -> Option<PlayerMove> {
    let bare = PlayerMove { defender, pawn: None };
    let half = bare.played(position);
    let mut best = cost(&half).map(|cost| (cost - WORTH_A_STEP, bare));
    if half.outcome().is_none() {
        half.for_each_pawn_step(|pawn| {
            if let Some(cost) = cost(&half.shifted(pawn)).filter(|&cost| best.is_none_or(|(least, _)| cost < least)) {
                best = Some((cost, PlayerMove { defender, pawn: Some(pawn) }));
            }
        });
    }
    best.map(|(_, go)| go)
}
