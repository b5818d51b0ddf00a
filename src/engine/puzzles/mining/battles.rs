//! Valleys: throws melees together, or plays small battles with slips in them, and keeps what can be won by force.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::motif::{MainLine, needs_a_boon};
use super::muster::{muster, room_in_a_melee};
use super::quota::{Likeness, Quota};
use crate::engine::puzzles::valleys::{Prover, slays, widened};
use crate::engine::puzzles::{Goal, Row, Task, Theme, moves_of, rating};
use crate::engine::review::lead;
use crate::engine::{Engine, Level, Limits, Line, Rng, Situation, Stop, Value};
use crate::narrowest;
use crate::rules::valleys::{Bits, Move, Position};
use crate::rules::{Diagram, Game, Turn};

const PLAYER: Level = Level::ALL[5];
const SLIPPER: Level = Level::ALL[1];
const SLIPS: f64 = 0.3;
const LONGEST_GAME: usize = 70;
const LONGEST_LULL: u8 = 24;
/// In games, or in the time that they take.
const PATIENCE: u32 = 60;
const MELEES_FOR_A_GAME: usize = 1000;
/// Up to this many moves, a proof is so quick that it is tried with no search to suggest it.
const SHORT: u8 = 2;
/// The other turns that are tried for a short puzzle, beside each that is played.
const SIDE_TRACKS: usize = 16;
const MOST_RIGHT_TURNS: usize = 2;
/// A first turn that slays is too obvious, unless so many other moves slay and are wrong.
const LEAST_DECOYS: usize = 2;
/// A win that the levels miss less often than this is a mere walk to the goal.
const LEAST_MISSED: f32 = 0.15;
/// The searches that must find the right turns clearly best. The first only saves time. A limit on depth keeps them
/// from solving whole endings.
const OPINIONS: [Limits; 2] =
    [Limits { depth: Some(20), ..Limits::nodes(25_000) }, Limits { depth: Some(20), ..Limits::nodes(300_000) }];
/// In pieces: how far a gain must be ahead of every wrong turn, and how bad it may leave things.
const CLEARLY_BETTER: f32 = 0.5;
const WORST_AFTER_A_GAIN: f32 = -0.3;

/// The percentage of a theme's puzzles that take one move, two, and so on.
const fn lengths(theme: Theme) -> &'static [usize] {
    match theme {
        Theme::Arrow => &[0, 100],
        Theme::Aim => &[0, 40, 60],
        Theme::Ending => &[0, 20, 40, 40],
        _ => &[40, 60],
    }
}

pub struct Miner<'f> {
    theme: Theme,
    fields: &'f [Diagram],
    quota: Quota,
    engine: Engine,
    rng: Rng,
    stop: Stop,
}

impl Iterator for Miner<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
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

impl<'f> Miner<'f> {
    pub fn new(theme: Theme, fields: &'f [Diagram], count: usize, rng: Rng) -> Self {
        let quota = Quota::new(count, lengths(theme), PATIENCE);
        Miner { theme, fields, quota, engine: Engine::default(), rng, stop: Stop::default() }
    }

    fn try_a_melee(&mut self) -> Option<Row> {
        let moves = (1..=SHORT).find(|&moves| self.quota.wants(usize::from(moves) - 1))?;
        let melee = muster(self.theme, moves, self.fields, &mut self.rng).filter(|it| it.outcome().is_none())?;
        narrowest!(melee.as_valleys()?, narrow => self.puzzle(&narrow, moves))
    }

    /// The game's first puzzle. It gives no second, which would be much like it.
    fn play_a_game(&mut self) -> Option<Row> {
        let mut situation = Situation::from(muster(self.theme, SHORT, self.fields, &mut self.rng)?);
        for _ in 0..LONGEST_GAME {
            let position = *situation.position.as_valleys().filter(|it| it.quiet_turns() < LONGEST_LULL)?;
            let best = self.choose(&situation, PLAYER)?;
            if let Some(row) = narrowest!(&position, narrow => self.look_about(&narrow, &best)) {
                return Some(row);
            }
            let played = if self.rng.random_bool(SLIPS) { self.choose(&situation, SLIPPER)? } else { best };
            situation.advance(situation.position.play(&played.turn).ok()?);
        }
        None
    }

    fn choose(&mut self, situation: &Situation, level: Level) -> Option<Line> {
        self.engine.choose(situation, level, &Limits::NONE, self.rng.random(), &self.stop)
    }

    /// A long puzzle that begins with the `best` turn, or a short one here or after some quiet turn.
    fn look_about<B: Bits>(&mut self, position: &Position<B>, best: &Line) -> Option<Row> {
        let longest = (1..=lengths(self.theme).len() as u8).rfind(|&moves| self.quota.wants(usize::from(moves) - 1))?;
        let after = position.play(position.check(&best.turn).ok()?);
        if longest > SHORT
            && Prover::new(position, self.least_goal(longest), &self.stop).holds(&after, longest - 1)
            && let Some(row) = self.puzzle(position, longest)
        {
            return Some(row);
        }
        let longest = (1..=SHORT).rfind(|&moves| self.quota.wants(usize::from(moves) - 1))?;
        if position.is_out_of_contact() {
            return None;
        }
        let quiet: Vec<Move> = moves_of(position).into_iter().filter(|chosen| !slays(position, chosen)).collect();
        let mut others: Vec<_> = quiet.sample(&mut self.rng, SIDE_TRACKS).map(|&it| position.play(it)).collect();
        others.push(*position);
        others.shuffle(&mut self.rng);
        others.iter().filter(|other| other.outcome().is_none()).find_map(|other| self.puzzle(other, longest))
    }

    fn least_goal(&self, moves: u8) -> Goal {
        if matches!(self.theme, Theme::Aim | Theme::Ending) {
            Goal::Win { moves }
        } else {
            Goal::Gain { pieces: 1, moves }
        }
    }

    /// The shortest goal that can be forced, and if it is short, the greatest gain in that time.
    fn goal<B: Bits>(&self, position: &Position<B>, longest: u8) -> Option<(Goal, u8)> {
        let is_forced = |goal, moves| Prover::new(position, goal, &self.stop).forces(position, moves);
        let moves = (1..=longest).find(|&moves| is_forced(self.least_goal(moves), moves))?;
        let least = Some(self.least_goal(moves)).filter(|_| self.quota.wants(usize::from(moves) - 1))?;
        let greater = (2..=3).map(|pieces| Goal::Gain { pieces, moves });
        let may_grow = moves <= SHORT && matches!(least, Goal::Gain { .. });
        Some((greater.take_while(|&goal| may_grow && is_forced(goal, moves)).last().unwrap_or(least), moves))
    }

    /// The tests come in the order of their cost.
    fn puzzle<B: Bits>(&mut self, position: &Position<B>, longest: u8) -> Option<Row> {
        let (goal, moves) = self.goal(position, longest)?;
        if self.theme == Theme::Boon && !needs_a_boon(position, goal, moves)? {
            return None;
        }
        let mut prover = Prover::new(position, goal, &self.stop);
        let right = prover.right_moves(position, moves, MOST_RIGHT_TURNS + 1);
        if right.len() > MOST_RIGHT_TURNS || is_obvious(position, &right) {
            return None;
        }
        let right_turns: Vec<Turn> = right.iter().map(|&chosen| position.turn_of(chosen)).collect();
        let line = MainLine::of(&mut prover, position, moves, right)?;
        let task = Task { position: widened(position)?, goal, solution: *line.turns.first()? };
        let likeness = likeness(&task)?;
        // A greater gain may take fewer moves along the main line than against some other defence.
        let is_full_length = line.turns.len().div_ceil(2) == usize::from(moves);
        if !is_full_length || !line.bears_out(self.theme) || !self.quota.is_new(&likeness) {
            return None;
        }
        let [glance, opinion] = &OPINIONS;
        let missed =
            self.stands_out(&task, &right_turns, glance).then(|| rating::missed(&task.position, &right_turns))?;
        if (matches!(goal, Goal::Win { .. }) && missed < LEAST_MISSED) || !self.stands_out(&task, &right_turns, opinion)
        {
            return None;
        }
        self.quota.take(usize::from(moves) - 1, likeness);
        let rating = rating::of_contest(&task, right_turns.len(), missed);
        Some(Row { task, theme: self.theme, rating, continuation: line.turns[1..].to_vec(), origin: Vec::new() })
    }

    /// Whether a search of every turn finds no wrong one nearly as good, which it would be unfair to refuse.
    fn stands_out(&mut self, task: &Task, right: &[Turn], limits: &Limits) -> bool {
        let lines = self.engine.analyse(&Situation::from(task.position), limits, &self.stop, &mut |_| {}).lines;
        let mut wrong = lines.iter().filter(|line| !right.contains(&line.turn)).map(|line| line.value);
        if let Goal::Win { moves } = task.goal {
            return !wrong.any(|value| matches!(value, Value::Win(turns) if turns <= 2 * u16::from(moves) + 2));
        }
        let own = lines.iter().find(|line| line.turn == task.solution).map_or(f32::MIN, |line| lead(line.value));
        own >= WORST_AFTER_A_GAIN && wrong.all(|value| own - lead(value) >= CLEARLY_BETTER)
    }
}

fn is_obvious<B: Bits>(position: &Position<B>, right: &[Move]) -> bool {
    let decoys = moves_of(position).into_iter().filter(|chosen| slays(position, chosen) && !right.contains(chosen));
    right.iter().any(|chosen| slays(position, chosen)) && decoys.count() < LEAST_DECOYS
}

/// As seen from where the solution goes. `None` if it goes nowhere, which makes a poor puzzle.
fn likeness(Task { position, solution, .. }: &Task) -> Option<Likeness> {
    let (centre, solver) = (solution.legs().first()?.to, position.mover().side()?);
    let diagram = position.diagram();
    Some(Likeness::of(diagram.pieces().map(|(square, piece)| {
        let apart = [square.file().abs_diff(centre.file()), square.rank().abs_diff(centre.rank())];
        (piece.side == solver, piece.kind, apart)
    })))
}
