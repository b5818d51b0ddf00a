//! Playing a game: whose go it is, the computer's thinking, the dice, hints, undo and redo.

use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::{EngineLauncher, Job, OpenGame, Task, take_answer};
use crate::engine::review::{self, Score, Warning};
use crate::engine::{Dice, Level, Limits, Rng, Situation, kings_cross};
use crate::files::{SavedGame, Seat};
use crate::record::{NodeId, Record};
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::{BySide, Mover, Outcome, Position, Side, Turn};

/// The longest that the computer keeps anyone waiting. The lower levels finish long before.
const PATIENCE: Duration = Duration::from_millis(1700);
const HINT_TIME: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Person(Side),
    Thinking(Side, Level),
    Rolling,
    /// The side has no legal turn.
    Passing(Side),
    /// The computer or the dice would go next, but the user is looking back or has paused.
    Paused,
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub turn: Turn,
    pub purpose: Option<kings_cross::Purpose>,
}

/// All that belongs to one position. It is replaced whenever the position is, which cancels its jobs.
#[derive(Default)]
struct Moment {
    thinking: Option<Job<Option<Turn>>>,
    /// The computer's turn, until the board has finished showing the one before.
    decided: Option<Turn>,
    hinting: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
    doubted: Option<(Turn, Warning)>,
}

pub struct Play {
    game: OpenGame,
    /// Whether the computer and the dice may go on.
    live: bool,
    moment: Moment,
    par_job: Option<Job<Option<Score>>>,
    par: Option<Option<Score>>,
}

impl Play {
    pub fn new(game: OpenGame) -> Play {
        let live = game.record().children(game.viewed()).is_empty();
        Play { game, live, moment: Moment::default(), par_job: None, par: None }
    }

    pub fn game(&self) -> &OpenGame {
        &self.game
    }

    fn status_at(&self, node: NodeId) -> Status {
        let position = self.game.record().position(node);
        match (self.game.record().outcome(node), position.mover()) {
            (Some(outcome), _) => Status::Over(outcome),
            (_, Mover::Dice) => Status::Rolling,
            (_, Mover::Player(side)) if position.check(&Turn::Pass).is_ok() => Status::Passing(side),
            (_, Mover::Player(side)) => match self.game.seat(side) {
                Seat::Person => Status::Person(side),
                Seat::Computer(level) => Status::Thinking(side, level),
            },
        }
    }

    pub fn status(&self) -> Status {
        match self.status_at(self.game.viewed()) {
            Status::Thinking(..) | Status::Rolling | Status::Passing(_) if !self.live => Status::Paused,
            status => status,
        }
    }

    /// Starts and hears the workers. Once the board is `at_rest`, it plays a turn that nobody has
    /// to choose, or that the computer has chosen, and says so.
    pub fn tend(&mut self, engines: &EngineLauncher, at_rest: bool) -> bool {
        if let Some(advice) = take_answer(&mut self.moment.hinting) {
            self.moment.advice = advice;
        }
        let turn = match self.status() {
            Status::Thinking(_, level) => self.think(level, engines),
            Status::Rolling => Some(Turn::Roll(self.dice().roll(rolls_before(self.game.record(), self.game.viewed())))),
            Status::Passing(_) => Some(Turn::Pass),
            Status::Over(_) => {
                self.find_par(engines);
                None
            }
            Status::Person(_) | Status::Paused => None,
        };
        turn.filter(|_| at_rest).map(|turn| self.record_turn(&turn)).is_some()
    }

    fn dice(&self) -> Dice {
        Dice { seed: self.game.saved().seed }
    }

    fn think(&mut self, level: Level, engines: &EngineLauncher) -> Option<Turn> {
        if self.moment.thinking.is_some() {
            self.moment.decided = take_answer(&mut self.moment.thinking).flatten();
            // A worker that died has been reported. Asking it again is the user's to decide.
            self.live = self.moment.thinking.is_some() || self.moment.decided.is_some();
        } else if self.moment.decided.is_none() {
            let (mut engine, situation, seed) = (engines.engine(), self.situation(), self.engine_seed());
            let threads = if level == Level::TOP { EngineLauncher::threads() } else { Limits::NONE.threads };
            let limits = Limits { threads, ..Limits::time(PATIENCE) };
            self.moment.thinking = Some(engines.jobs.ask(Task::Thinking, move |stop| {
                engine.choose(&situation, level, &limits, seed, stop).map(|line| line.turn)
            }));
        }
        self.moment.decided
    }

    fn situation(&self) -> Situation {
        Situation::at(self.game.record(), self.game.viewed())
    }

    /// Drawn from the game's seed, which the engine must not see because it also rolls the dice.
    fn engine_seed(&self) -> u64 {
        let ply = self.game.record().ply(self.game.viewed()) as u64;
        Rng::seed_from_u64((!self.game.saved().seed).wrapping_add(ply)).random()
    }

    fn record_turn(&mut self, turn: &Turn) {
        self.moment = Moment::default();
        self.live = self.game.play(turn).is_ok();
        if !self.game.record().is_on_main_line(self.game.viewed()) {
            // What was undone stays as a variation.
            self.game.change(|saved| saved.record.promote(saved.viewed));
        }
    }

    /// Plays a person's turn, unless the coach has a doubt about it.
    pub fn submit(&mut self, turn: Turn, coached: bool) {
        if !matches!(self.status(), Status::Person(_)) {
            return;
        }
        let warning =
            coached.then(|| review::coach(self.game.position(), &turn, &crate::engine::Stop::default())).flatten();
        if warning.is_some() || !self.game.record().children(self.game.viewed()).is_empty() {
            self.mark_assisted();
        }
        match warning {
            Some(warning) => self.moment.doubted = Some((turn, warning)),
            None => self.record_turn(&turn),
        }
    }

    pub fn doubted(&self) -> Option<&(Turn, Warning)> {
        self.moment.doubted.as_ref()
    }

    pub fn overrule_coach(&mut self) {
        if let Some((turn, _)) = self.moment.doubted.take() {
            self.record_turn(&turn);
        }
    }

    pub fn heed_coach(&mut self) {
        self.moment.doubted = None;
    }

    pub fn mark_assisted(&mut self) {
        if !self.game.saved().assisted {
            self.game.change(|saved| saved.assisted = true);
        }
    }

    pub fn ask_for_hint(&mut self, engines: &EngineLauncher) {
        self.mark_assisted();
        let (mut engine, situation, seed) = (engines.engine(), self.situation(), self.engine_seed());
        self.moment.hinting = Some(engines.jobs.ask(Task::Hinting, move |stop| {
            let turn = engine.choose(&situation, Level::TOP, &Limits::time(HINT_TIME), seed, stop)?.turn;
            let purpose = match &situation.position {
                Position::KingsCross(position) => kings_cross::purpose(position, &turn),
                _ => None,
            };
            Some(Advice { turn, purpose })
        }));
    }

    pub fn is_hinting(&self) -> bool {
        self.moment.hinting.is_some()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.moment.advice.as_ref()
    }

    pub fn move_now(&self) {
        self.moment.thinking.iter().for_each(Job::hurry);
    }

    /// Drops the workers. They start again when next tended.
    pub fn rest(&mut self) {
        self.moment = Moment::default();
    }

    pub fn pause(&mut self) {
        self.rest();
        self.live = false;
    }

    pub fn play_on(&mut self) {
        self.live = true;
    }

    pub fn view(&mut self, node: NodeId) {
        self.rest();
        self.game.view(node);
        self.live = self.game.record().children(node).is_empty();
    }

    pub fn has_person(&self) -> bool {
        Side::ALL.into_iter().any(|side| self.game.seat(side) == Seat::Person)
    }

    /// Whether undo and redo stop at a place: at a person's turn or, with no person, anywhere.
    fn is_stop(&self, node: NodeId) -> bool {
        !self.has_person() || matches!(self.status_at(node), Status::Person(_))
    }

    fn undo_target(&self) -> Option<NodeId> {
        let (record, viewed) = (self.game.record(), self.game.viewed());
        record
            .surrendered(viewed)
            .map(|_| viewed)
            .or_else(|| record.ancestors(viewed).skip(1).find(|&node| self.is_stop(node)))
    }

    fn redo_target(&self) -> Option<NodeId> {
        let record = self.game.record();
        record.line(self.game.viewed()).skip(1).find(|&node| self.is_stop(node) || record.children(node).is_empty())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(node) = self.undo_target() {
            self.game.change(|saved| {
                saved.record.set_surrendered(saved.viewed, None);
                saved.assisted = true;
            });
            self.view(node);
        }
    }

    pub fn redo(&mut self) {
        if let Some(node) = self.redo_target() {
            self.view(node);
        }
    }

    /// The person who would surrender: the one to move, or else the only one.
    pub fn who_may_surrender(&self) -> Option<Side> {
        match self.status() {
            Status::Over(_) => None,
            Status::Person(side) => Some(side),
            _ => Side::ALL.into_iter().find(|&side| self.game.seat(side) == Seat::Person),
        }
    }

    pub fn surrender(&mut self) {
        let Some(side) = self.who_may_surrender() else { return };
        self.rest();
        self.game.change(|SavedGame { record, viewed, .. }| {
            // Turns that were undone must not carry the main line on past the game's end.
            record.children(*viewed).to_vec().into_iter().for_each(|undone| record.remove(undone));
            record.promote(*viewed);
            record.set_surrendered(*viewed, Some(side));
        });
    }

    /// The same game afresh, in which rivals change sides.
    pub fn rematch(&self, seed: u64) -> SavedGame {
        let old = self.game.saved();
        let swap = !self.game.id().is_cooperative();
        let seats = old.seats.map(|seats| BySide::from_fn(|side| seats[if swap { !side } else { side }]));
        let (houses, battlefield) = (old.houses.clone(), old.battlefield.clone());
        SavedGame { seats, houses, battlefield, seed, ..SavedGame::new(*old.record.start()) }
    }

    fn find_par(&mut self, engines: &EngineLauncher) {
        if self.par_job.is_some() {
            self.par = take_answer(&mut self.par_job).or(self.par_job.is_none().then_some(None));
        } else if self.par.is_none() && self.game.id().is_cooperative() && self.has_person() {
            let (start, dice) = (*self.game.record().start(), self.dice());
            self.par_job = Some(engines.jobs.ask(Task::Thinking, move |stop| review::par(&start, dice, stop)));
        }
    }

    /// The computer's score with the same dice, once a game of King's Cross is over.
    pub fn par(&self) -> Option<Score> {
        self.par.flatten()
    }

    /// What kind of personal best this game competes for, if it began from a proper set-up.
    pub fn category(&self) -> Option<String> {
        let starts_here = |layout: &Layout| {
            KingSquare::ALL.iter().any(|&king| Position::from(layout.start(king)) == *self.game.record().start())
        };
        let layout = Layout::ALL.into_iter().find(starts_here)?;
        let company = match Side::ALL.map(|side| self.game.seat(side)) {
            [Seat::Person, Seat::Person] => "with no computer".to_owned(),
            [Seat::Person, Seat::Computer(level)] | [Seat::Computer(level), Seat::Person] => {
                format!("beside level {level}")
            }
            _ => return None,
        };
        Some(format!("{} {company}", layout.name()))
    }
}

fn rolls_before(record: &Record, node: NodeId) -> usize {
    record.ancestors(node).filter(|&node| matches!(record.turn(node), Some(Turn::Roll(_)))).count()
}
