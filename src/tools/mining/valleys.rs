//! The miner of Valleys puzzles. It sets up random melees, or plays small battles with blunders in them, and keeps
//! the positions in which a win or a gain can be forced.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::main_line::{MainLine, needs_a_boon};
use super::quota::{PuzzleSignature, Quota};
use super::rating::{rate_two_sided, share_missed};
use super::row::PuzzleRow;
use super::skirmish::{room_in_a_melee, skirmish};
use crate::engine::puzzles::valleys::{TacticsProver, slays, widened};
use crate::engine::puzzles::{PuzzleGoal, PuzzleTask, PuzzleTheme};
use crate::engine::{Engine, Level, Limits, Line, Rng, Situation, Stop, Value, moves_of};
use crate::narrowest;
use crate::rules::valleys::{Bits, Move, Position};
use crate::rules::{Diagram, Game, Turn};

/// The level that makes most of a game's turns.
const PLAYER: Level = Level::ALL[5];
/// The level that makes the others.
const BLUNDERER: Level = Level::ALL[1];
/// The share of the turns that the blunderer makes.
const BLUNDERS: f64 = 0.3;
const LONGEST_GAME: usize = 70;
/// A game is given up after so many turns with no death.
const LONGEST_LULL: u8 = 24;
/// How many games are tried before the quota is relaxed.
const PATIENCE: u32 = 60;
/// So many melees take about as long as one game, and count as one try.
const MELEES_FOR_A_GAME: usize = 1000;
/// Up to this many moves, a proof is so quick that it is tried with no search to suggest it.
const SHORT: u8 = 2;
/// At each turn of a game, so many quiet turns are also tried, in case one leads to a short puzzle.
const SIDE_TRACKS: usize = 16;
const MOST_RIGHT_TURNS: usize = 2;
/// A first turn that slays is too obvious, unless so many other moves slay and are wrong.
const LEAST_DECOYS: usize = 2;
/// A win that the levels miss less often than this is a mere walk to the goal.
const LEAST_MISSED: f32 = 0.15;
/// The searches that must find the right turns clearly best. The first only saves time. A limit on depth keeps them
/// from solving whole endings.
const CHECKS: [Limits; 2] =
    [Limits { depth: Some(20), ..Limits::nodes(25_000) }, Limits { depth: Some(20), ..Limits::nodes(300_000) }];
/// How far a gain must be ahead of every wrong turn, in pieces.
const CLEARLY_BETTER: f32 = 0.5;
/// The solver's least lead after a gain, in pieces.
const WORST_AFTER_A_GAIN: f32 = -0.3;

/// The percentage of a theme's puzzles that take one move, two, and so on.
const fn lengths(theme: PuzzleTheme) -> &'static [usize] {
    match theme {
        PuzzleTheme::Arrow => &[0, 100],
        PuzzleTheme::Aim => &[0, 40, 60],
        PuzzleTheme::Ending => &[0, 20, 40, 40],
        _ => &[40, 60],
    }
}

/// An endless source of puzzles on one theme. For the theme of aims, some of its fields must have aims.
pub struct ValleysMiner<'f> {
    theme: PuzzleTheme,
    fields: &'f [Diagram],
    quota: Quota,
    engine: Engine,
    rng: Rng,
    stop: Stop,
}

impl Iterator for ValleysMiner<'_> {
    type Item = PuzzleRow;

    fn next(&mut self) -> Option<PuzzleRow> {
        loop {
            self.quota.count_try();
            let found = match room_in_a_melee(self.theme) {
                Some(_) => (0..MELEES_FOR_A_GAME).find_map(|_| self.try_a_melee()),
                None => self.play_a_game(),
            };
            if found.is_some() {
                return found;
            }
        }
    }
}

impl<'f> ValleysMiner<'f> {
    pub fn new(theme: PuzzleTheme, fields: &'f [Diagram], count: usize, rng: Rng) -> Self {
        let quota = Quota::new(count, lengths(theme), PATIENCE);
        ValleysMiner { theme, fields, quota, engine: Engine::default(), rng, stop: Stop::default() }
    }

    /// Whether the quota wants a puzzle of so many moves.
    fn wants(&self, moves: u8) -> bool {
        self.quota.wants(usize::from(moves) - 1)
    }

    fn try_a_melee(&mut self) -> Option<PuzzleRow> {
        let moves = (1..=SHORT).find(|&moves| self.wants(moves))?;
        let melee = skirmish(self.theme, moves, self.fields, &mut self.rng)?;
        if melee.outcome().is_some() {
            return None;
        }
        narrowest!(melee.as_valleys()?, narrow => self.puzzle(&narrow, moves))
    }

    /// Plays a game as far as its first puzzle. A second puzzle from the same game would be much like the first.
    fn play_a_game(&mut self) -> Option<PuzzleRow> {
        let mut situation = Situation::from(skirmish(self.theme, SHORT, self.fields, &mut self.rng)?);
        for _ in 0..LONGEST_GAME {
            let position = *situation.position.as_valleys()?;
            if position.quiet_turns() >= LONGEST_LULL {
                return None;
            }
            let best = self.choose(&situation, PLAYER)?;
            if let Some(row) = narrowest!(&position, narrow => self.puzzle_near(&narrow, &best)) {
                return Some(row);
            }
            let played = if self.rng.random_bool(BLUNDERS) { self.choose(&situation, BLUNDERER)? } else { best };
            situation.advance(situation.position.play(&played.turn).ok()?);
        }
        None
    }

    fn choose(&mut self, situation: &Situation, level: Level) -> Option<Line> {
        self.engine.choose(situation, level, &Limits::NONE, self.rng.random(), &self.stop)
    }

    /// A long puzzle that begins with the `best` turn, or a short one here or after some quiet turn.
    fn puzzle_near<B: Bits>(&mut self, position: &Position<B>, best: &Line) -> Option<PuzzleRow> {
        let longest = (1..=lengths(self.theme).len() as u8).rfind(|&moves| self.wants(moves))?;
        let after = position.play(position.check(&best.turn).ok()?);
        if longest > SHORT
            && TacticsProver::new(position, self.smallest_goal(longest), &self.stop).holds(&after, longest - 1)
            && let Some(row) = self.puzzle(position, longest)
        {
            return Some(row);
        }
        let longest = (1..=SHORT).rfind(|&moves| self.wants(moves))?;
        if position.is_out_of_contact() {
            return None;
        }
        let quiet: Vec<Move> = moves_of(position).into_iter().filter(|chosen| !slays(position, chosen)).collect();
        let mut others: Vec<_> = quiet.sample(&mut self.rng, SIDE_TRACKS).map(|&it| position.play(it)).collect();
        others.push(*position);
        others.shuffle(&mut self.rng);
        others.iter().filter(|other| other.outcome().is_none()).find_map(|other| self.puzzle(other, longest))
    }

    /// The smallest goal of the theme: a win, or the gain of one piece.
    fn smallest_goal(&self, moves: u8) -> PuzzleGoal {
        if matches!(self.theme, PuzzleTheme::Aim | PuzzleTheme::Ending) {
            PuzzleGoal::Win { moves }
        } else {
            PuzzleGoal::Gain { pieces: 1, moves }
        }
    }

    /// The goal that can be forced in the fewest moves, and their number. A short gain is made as great as it can be.
    fn goal<B: Bits>(&self, position: &Position<B>, longest: u8) -> Option<(PuzzleGoal, u8)> {
        let is_forced = |goal, moves| TacticsProver::new(position, goal, &self.stop).forces(position, moves);
        let moves = (1..=longest).find(|&moves| is_forced(self.smallest_goal(moves), moves))?;
        if !self.wants(moves) {
            return None;
        }
        let mut goal = self.smallest_goal(moves);
        if moves <= SHORT && matches!(goal, PuzzleGoal::Gain { .. }) {
            for pieces in 2..=3 {
                let greater = PuzzleGoal::Gain { pieces, moves };
                if !is_forced(greater, moves) {
                    break;
                }
                goal = greater;
            }
        }
        Some((goal, moves))
    }

    /// The puzzle in a position, if it has a good one of at most `longest` moves. The cheapest tests come first.
    fn puzzle<B: Bits>(&mut self, position: &Position<B>, longest: u8) -> Option<PuzzleRow> {
        let (goal, moves) = self.goal(position, longest)?;
        if self.theme == PuzzleTheme::Boon && !needs_a_boon(position, goal, moves)? {
            return None;
        }
        let mut prover = TacticsProver::new(position, goal, &self.stop);
        let right = prover.right_moves(position, moves, MOST_RIGHT_TURNS + 1);
        if right.len() > MOST_RIGHT_TURNS || is_obvious(position, &right) {
            return None;
        }
        let right_turns: Vec<Turn> = right.iter().map(|&chosen| position.turn_of(chosen)).collect();
        let line = MainLine::of(&mut prover, position, moves, right)?;
        let task = PuzzleTask { position: widened(position)?, goal, solution: *line.turns.first()? };
        let signature = signature(&task)?;
        // A greater gain may take fewer moves along the main line than against some other defence.
        let is_full_length = line.turns.len().div_ceil(2) == usize::from(moves);
        if !is_full_length || !line.shows(self.theme) || !self.quota.is_new(&signature) {
            return None;
        }
        let [quick_check, full_check] = &CHECKS;
        if !self.stands_out(&task, &right_turns, quick_check) {
            return None;
        }
        let missed = share_missed(&task.position, &right_turns);
        if matches!(goal, PuzzleGoal::Win { .. }) && missed < LEAST_MISSED {
            return None;
        }
        if !self.stands_out(&task, &right_turns, full_check) {
            return None;
        }
        self.quota.take(usize::from(moves) - 1, signature);
        let rating = rate_two_sided(&task, right_turns.len(), missed);
        Some(PuzzleRow { task, theme: self.theme, rating, continuation: line.turns[1..].to_vec(), origin: Vec::new() })
    }

    /// Whether a search finds every wrong turn clearly worse. It would be unfair to refuse one that is nearly as good.
    fn stands_out(&mut self, task: &PuzzleTask, right: &[Turn], limits: &Limits) -> bool {
        let lines = self.engine.analyse(&Situation::from(task.position), limits, &self.stop, &mut |_| {}).lines;
        let mut wrong = lines.iter().filter(|line| !right.contains(&line.turn)).map(|line| line.value);
        if let PuzzleGoal::Win { moves } = task.goal {
            return !wrong.any(|value| matches!(value, Value::Win(turns) if turns <= 2 * u16::from(moves) + 2));
        }
        let own = lines.iter().find(|line| line.turn == task.solution).map_or(f32::MIN, |line| line.value.lead());
        own >= WORST_AFTER_A_GAIN && wrong.all(|value| own - value.lead() >= CLEARLY_BETTER)
    }
}

/// Whether a right move slays, while too few wrong moves slay to disguise it.
fn is_obvious<B: Bits>(position: &Position<B>, right: &[Move]) -> bool {
    let decoys = moves_of(position).into_iter().filter(|chosen| slays(position, chosen) && !right.contains(chosen));
    right.iter().any(|chosen| slays(position, chosen)) && decoys.count() < LEAST_DECOYS
}

/// The pieces as they are seen from the square that the solution moves to. `None` if the solution moves
/// no piece, which makes a poor puzzle.
fn signature(task: &PuzzleTask) -> Option<PuzzleSignature> {
    let centre = task.solution.legs().first()?.to;
    let solver = task.position.mover().side()?;
    let mut signature = PuzzleSignature::default();
    for (square, piece) in task.position.diagram().pieces() {
        let files = square.file().abs_diff(centre.file());
        let ranks = square.rank().abs_diff(centre.rank());
        signature.add(piece.side == solver, piece.kind, files, ranks);
    }
    Some(signature)
}
