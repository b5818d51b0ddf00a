//! Warns before a blunder: a turn that loses at once or gives a piece away, or that a review would call one.

use std::ops::ControlFlow;

use super::budget::ReviewBudget;
use super::reasons::{Idea, Reason, Relevance, roll_that_eats};
use super::turn::judge;
use crate::engine::kings_cross::assess;
use crate::engine::{Engine, Situation, Stop, moves_of};
use crate::rules::kings_cross::forecast::pawn_risks;
use crate::rules::kings_cross::{self, Phase};
use crate::rules::valleys::{self, AimKind, Bits, Custom};
use crate::rules::{Cause, Event, Game, Kind, Outcome, Position, Side, Square, SquareSet, Turn, Verdict, kings_valley};

/// A chance of losing a pawn in the King's next turn that is worth a warning.
const PAWN_AT_RISK: f32 = 0.15;
const LAST_PAWN_AT_RISK: f32 = 0.04;

/// What a doubted turn allows.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The harm lies further off, and took a search to find.
    Blunder(Reason),
    /// The enemy's King stops in the valley.
    KingReachesValley {
        enemy: Side,
        answer: Turn,
    },
    KingBoxedIn {
        enemy: Side,
        answer: Turn,
    },
    /// The turn itself leaves one's King with no slide.
    OwnKingBoxedIn,
    /// The enemy slays, and so wins or comes out ahead.
    Slaying {
        enemy: Side,
        victims: Victims,
        wins: bool,
    },
    /// The enemy wins by an aim: with its answer, or with no `answer` as soon as the turn is made.
    AimMet {
        enemy: Side,
        aim: AimKind,
        answer: Option<Turn>,
    },
    /// Another pawn step would at least halve the risk.
    PawnEaten {
        is_last: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    One {
        square: Square,
        kind: Kind,
        cause: Cause,
    },
    /// It is flanked by one piece, as only a custom allows.
    ByCustom {
        square: Square,
        kind: Kind,
        custom: Custom,
    },
    Several(SquareSet),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub danger: Trouble,
    /// The answer or the roll that does the harm, in the position after the turn. `None` where
    /// the turn itself does the harm, or the King of King's Cross needs several rolls.
    pub threat: Option<Turn>,
    /// In that position: the pieces that would be lost, the King that would be boxed in, or the squares of an aim.
    pub endangered: SquareSet,
}

impl Warning {
    /// The turns that show the harm, beginning with the doubted one. They are none if it cannot be shown.
    pub fn demonstration(&self, doubted: Turn) -> Vec<Turn> {
        match (&self.danger, self.threat) {
            (Trouble::Blunder(reason), _) if reason.relevance == Relevance::Allowed => reason.turns.clone(),
            (_, Some(threat)) => vec![doubted, threat],
            (_, None) => Vec::new(),
        }
    }
}

/// The warning that a legal turn deserves, if any, unless `stop` is raised first.
pub fn doubt(
    engine: &mut Engine,
    situation: &Situation,
    turn: &Turn,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<Warning> {
    coach(&situation.position, turn, stop).or_else(|| {
        let judged = judge(engine, situation, turn, budget, stop)?;
        let reason = judged.reason(&situation.position)?;
        let is_grave = judged.judgement.is_blunder() || judged.judgement.is_about_speed() || reason.idea == Idea::Traps;
        // A warning that can name no harm only puzzles.
        if !is_grave || !reason.idea.is_forcing() {
            return None;
        }
        // The pieces of a better turn would give it away.
        let is_harm = reason.relevance == Relevance::Allowed;
        let threat = reason.turns.get(1).copied().filter(|_| is_harm && !situation.position.game().is_cooperative());
        let endangered = if is_harm { reason.lit_after(&[*turn]) } else { SquareSet::EMPTY };
        Some(Warning { danger: Trouble::Blunder(reason), threat, endangered })
    })
}

/// The part of [`doubt`] that needs no search: harm that comes at once, and that another turn avoids.
pub fn coach(position: &Position, turn: &Turn, stop: &Stop) -> Option<Warning> {
    let warning = match position {
        Position::KingsValley(position) => coach_kings_valley(position, turn, stop),
        Position::KingsCross(position) => coach_kings_cross(position, turn, stop),
        Position::Valleys(position) => crate::narrowest!(position, narrow => coach_valleys(&narrow, turn, stop)),
    };
    warning.filter(|_| !stop.is_raised())
}

/// The position after `turn` and the harm that `punish` finds there, unless every turn has some.
fn avoidable<G: Game, T>(position: &G, turn: &Turn, stop: &Stop, punish: impl Fn(&G) -> Option<T>) -> Option<(G, T)> {
    let after = position.play(position.check(turn).ok()?);
    let harm = punish(&after)?;
    let mut others = moves_of(position).into_iter().take_while(|_| !stop.is_raised());
    others.any(|other| punish(&position.play(other)).is_none()).then_some((after, harm))
}

fn winning_move<G: Game>(position: &G) -> Option<G::Move> {
    let win = Verdict::Win(position.mover().side()?);
    moves_of(position).into_iter().find(|&chosen| position.play(chosen).outcome().map(Outcome::verdict) == Some(win))
}

fn coach_kings_valley(position: &kings_valley::Position, turn: &Turn, stop: &Stop) -> Option<Warning> {
    let (after, answer) = avoidable(position, turn, stop, winning_move)?;
    let (us, threat) = (position.to_move(), after.turn_of(answer));
    let king = SquareSet::from_iter([after.king(us)]);
    let (danger, threat, endangered) = match after.play(answer).outcome()? {
        Outcome::KingBoxedIn { .. } if after.is_boxed_in(us) => (Trouble::OwnKingBoxedIn, None, king),
        Outcome::KingBoxedIn { .. } => (Trouble::KingBoxedIn { enemy: !us, answer: threat }, Some(threat), king),
        _ => (Trouble::KingReachesValley { enemy: !us, answer: threat }, Some(threat), SquareSet::EMPTY),
    };
    Some(Warning { danger, threat, endangered })
}

/// How a battle is lost from a position in which it is the winner's turn.
struct ForcedLoss {
    answer: Option<valleys::Move>,
    outcome: Outcome,
}

/// A square that is held is won a turn later, so an answer also counts if no reply to it helps.
fn defeat<B: Bits>(after: &valleys::Position<B>) -> Option<ForcedLoss> {
    let enemy = after.to_move();
    let lost = |later: &valleys::Position<B>| later.outcome().filter(|end| end.verdict() == Verdict::Win(enemy));
    let lost_anyhow = |later: &valleys::Position<B>| {
        let held = lost(&later.skipped())?;
        let is_hopeless = later.outcome().is_none() && every_move(later, |reply| lost(&later.play(reply)).is_some());
        is_hopeless.then_some(held)
    };
    let by_an_answer = |ending: &dyn Fn(&valleys::Position<B>) -> Option<Outcome>| {
        (moves_of(after).into_iter())
            .find_map(|answer| Some(ForcedLoss { answer: Some(answer), outcome: ending(&after.play(answer))? }))
    };
    let at_once = lost(after).map(|outcome| ForcedLoss { answer: None, outcome });
    at_once.or_else(|| by_an_answer(&lost)).or_else(|| by_an_answer(&lost_anyhow))
}

fn every_move<B: Bits>(position: &valleys::Position<B>, holds: impl Fn(valleys::Move) -> bool) -> bool {
    let check = |chosen| if holds(chosen) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    position.try_each_move(check).is_continue()
}

fn coach_valleys<B: Bits>(position: &valleys::Position<B>, turn: &Turn, stop: &Stop) -> Option<Warning> {
    if let Some((after, ForcedLoss { answer, outcome })) = avoidable(position, turn, stop, defeat) {
        let answer = plainest(&after, |answer| after.play(answer).outcome() == Some(outcome)).or(answer);
        return match AimKind::ALL.iter().find(|aim| aim.won_by(after.to_move()) == outcome) {
            Some(&aim) => Some(warn_of_aim(&after, aim, answer)),
            None => Some(warn_of_slaying(&after, answer?)),
        };
    }
    let us = position.to_move();
    let lead = |position: &valleys::Position<B>| {
        let size = |side: Side| position.army(side).count() as i32;
        size(us) - size(!us)
    };
    let is_behind = |later: &valleys::Position<B>| lead(later) < lead(position);
    let is_made_good = |later: &valleys::Position<B>| {
        !is_behind(later) || later.outcome().map(Outcome::verdict) == Some(Verdict::Win(us))
    };
    // An exchange gives nothing away, so an answer counts only if we cannot make it good at once.
    let wins_a_piece = |after: &valleys::Position<B>, answer| {
        let hurt = after.play(answer);
        !is_made_good(&hurt) && every_move(&hurt, |revenge| !is_made_good(&hurt.play(revenge)))
    };
    // A turn that loses the battle is no way to keep a piece.
    let harm = |after: &valleys::Position<B>| {
        let loses_a_piece = moves_of(after).into_iter().any(|answer| wins_a_piece(after, answer));
        (loses_a_piece || defeat(after).is_some()).then_some(())
    };
    let (after, ()) = avoidable(position, turn, stop, harm)?;
    Some(warn_of_slaying(&after, plainest(&after, |answer| wins_a_piece(&after, answer))?))
}

/// Of the answers that do a harm, the one that is easiest to see: it has the fewest slayers, and then the fewest moves.
fn plainest<B: Bits>(after: &valleys::Position<B>, harms: impl Fn(valleys::Move) -> bool) -> Option<valleys::Move> {
    let slayers = |event: &Event| if let Event::Slain { by, .. } = event { by.len() } else { 0 };
    let intricacy = |&answer: &valleys::Move| {
        (after.events(answer).iter().map(slayers).sum::<usize>(), after.turn_of(answer).legs().len())
    };
    moves_of(after).into_iter().filter(|&answer| harms(answer)).min_by_key(intricacy)
}

fn warn_of_aim<B: Bits>(after: &valleys::Position<B>, aim: AimKind, answer: Option<valleys::Move>) -> Warning {
    let (enemy, threat) = (after.to_move(), answer.map(|answer| after.turn_of(answer)));
    let endangered = match aim {
        AimKind::Leader => after.field().square_set(after.leader(!enemy)),
        AimKind::Hold | AimKind::Escape | AimKind::Outlast => after.aims(enemy).squares(aim),
    };
    Warning { danger: Trouble::AimMet { enemy, aim, answer: threat }, threat, endangered }
}

fn warn_of_slaying<B: Bits>(after: &valleys::Position<B>, answer: valleys::Move) -> Warning {
    let slain: Vec<_> = (after.events(answer).into_iter())
        .filter_map(|event| match event {
            Event::Slain { square, piece, cause, by } => Some((square, piece, cause, by)),
            Event::Moved { .. }
            | Event::PillarStepped { .. }
            | Event::Blocked { .. }
            | Event::Miracle { .. }
            | Event::Raised { .. } => None,
        })
        .collect();
    let endangered: SquareSet = slain.iter().map(|&(square, ..)| square).collect();
    let victims = match slain[..] {
        [(square, piece, Cause::Flank, by)]
            if by.len() == 1
                && let Some(custom) = after.custom(after.to_move()) =>
        {
            Victims::ByCustom { square, kind: piece.kind, custom }
        }
        [(square, piece, cause, _)] => Victims::One { square, kind: piece.kind, cause },
        _ => Victims::Several(endangered),
    };
    let danger = Trouble::Slaying { enemy: after.to_move(), victims, wins: after.play(answer).outcome().is_some() };
    Warning { danger, threat: Some(after.turn_of(answer)), endangered }
}

/// Only player two's turn can leave a pawn to the King, and it is set beside the same defender's
/// move with the safest pawn step.
fn coach_kings_cross(position: &kings_cross::Position, turn: &Turn, stop: &Stop) -> Option<Warning> {
    let after = position.play(position.check(turn).ok()?);
    if position.phase() != Phase::PlayerTwo || after.outcome().is_some() {
        return None;
    }
    let is_last = after.pawns_left() == 1;
    let (pawn, risk) = pawn_risks(&after).into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    if risk < if is_last { LAST_PAWN_AT_RISK } else { PAWN_AT_RISK } {
        return None;
    }
    let defender = *turn.legs().first()?;
    let worst_risk = |other| pawn_risks(&position.play(other)).into_iter().map(|(_, risk)| risk).fold(0.0, f32::max);
    let (safest, least) = (moves_of(position).into_iter())
        .filter(|&other| position.turn_of(other).legs().first() == Some(&defender))
        .map(|other| (position.turn_of(other), worst_risk(other)))
        .min_by(|a, b| a.1.total_cmp(&b.1))?;
    // A pawn may be good bait.
    let cost = |turn: &Turn| assess(position, turn, stop).map(|(_, outlook)| outlook.cost());
    if least > risk / 2.0 || cost(&safest)? >= cost(turn)? {
        return None;
    }
    Some(Warning {
        danger: Trouble::PawnEaten { is_last },
        threat: roll_that_eats(&after, pawn),
        endangered: SquareSet::from_iter([pawn]),
    })
}
