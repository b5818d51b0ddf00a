//! The computer as a player at the table: its thinking, and its opinion of draws and of surrender.

use super::{Table, TableStatus};
use crate::engine::valleys::is_waiting_out;
use crate::engine::{Commander, Level, Limits, Line, Value, turn_seed};
use crate::play::{Aid, referee};
use crate::rules::{Position, Turn};
use crate::session::game::TurnSource;
use crate::session::{EngineLauncher, Job, Task, take_answer};

/// The computer gives up hope after so many turns in a row at which it expects less than [`HOPELESS`].
const HOPELESS_TURNS: u8 = 3;
const HOPELESS: f32 = 0.03;
/// Without a proof of its loss, the computer must also be outnumbered so many times over. A weak level would otherwise
/// give up too soon.
const HOPELESS_ODDS: usize = 3;
/// In King's Valley a perfect player knows of its loss from the first turn. It gives up only this near the end.
const PLAIN_LOSS_TURNS: u16 = 8;

/// The computer takes a draw when it expects less than this.
const BEHIND: f32 = 0.4;
/// After [`LONG_GAME`] turns it also takes a draw when it expects no more than this.
const EVEN: f32 = 0.55;
const LONG_GAME: usize = 40;

#[derive(Default)]
pub(super) struct ComputerPlayer {
    thinking: Option<Job<Option<Line>>>,
    /// The computer's turn, until the board has finished showing the one before.
    decided: Option<Turn>,
    /// The share of the points that it expected at its last turn. `None` before that, and while it has only to wait.
    expectation: Option<f32>,
    hopeless_turns: u8,
    pub has_declined_draw: bool,
    /// Whether the player would rather play the game out than take the computer's surrender.
    pub is_surrender_declined: bool,
}

impl ComputerPlayer {
    pub fn forget_position(&mut self) {
        self.thinking = None;
        self.decided = None;
        self.has_declined_draw = false;
    }

    pub const fn has_decided(&self) -> bool {
        self.decided.is_some()
    }

    pub const fn wants_to_surrender(&self) -> bool {
        self.hopeless_turns >= HOPELESS_TURNS && !self.is_surrender_declined
    }

    /// Whether it takes a draw in a game of so many turns.
    pub fn takes_draw(&self, turns: usize) -> bool {
        self.expectation.is_some_and(|expected| expected < BEHIND || (turns >= LONG_GAME && expected <= EVEN))
    }

    /// Notes the value of a position in which the computer is to move.
    fn note_value(&mut self, position: &Position, value: Value) {
        let diagram = position.diagram();
        let is_battle = position.game().has_slayings();
        let is_outnumbered = position
            .mover()
            .side()
            .is_some_and(|own| diagram.army(!own).len() >= HOPELESS_ODDS * diagram.army(own).len());
        let is_hopeless = match value {
            Value::Loss(turns) => is_battle || turns <= PLAIN_LOSS_TURNS,
            _ => is_battle && is_outnumbered && value.expectation() < HOPELESS,
        };
        self.hopeless_turns = if is_hopeless { self.hopeless_turns.saturating_add(1) } else { 0 };
        let has_only_to_wait = position.as_valleys().is_some_and(|battle| is_waiting_out(battle, battle.to_move()));
        let is_waiting = has_only_to_wait && !is_hopeless;
        self.expectation = (!is_waiting).then(|| value.expectation());
    }
}

impl Table {
    /// Starts the computer's thinking, or hears its answer.
    pub(super) fn let_computer_think(&mut self, level: Level, engines: &EngineLauncher) {
        if self.computer.has_decided() {
            return;
        }
        if self.computer.thinking.is_none() {
            let mut engine = engines.engine();
            let situation = self.situation();
            let limits = self.thinking_limits(level, engines);
            let seed = self.engine_seed();
            let orders = referee::to_move(self.saved()).and_then(|side| self.saved().orders(side));
            let think = move |stop: &_| engine.choose(&situation, Commander { level, orders }, &limits, seed, stop);
            self.computer.thinking = Some(engines.jobs.ask(Task::Thinking, think));
        } else if let Some(line) = take_answer(&mut self.computer.thinking).flatten() {
            self.computer.note_value(self.game.saved().position(), line.value);
            self.computer.decided = Some(line.turn);
        } else if self.computer.thinking.is_none() {
            // The worker has died, and that has been reported. Asking it again is the user's to decide.
            self.is_paused = true;
        }
    }

    fn thinking_limits(&self, level: Level, engines: &EngineLauncher) -> Limits {
        let mut time = engines.longest_thought;
        if let Some(clock) = self.terms().clock
            && let Some(side) = referee::to_move(self.saved())
            && let Some(left) = self.time_left(side)
        {
            time = time.min(clock.thinking_time(left));
        }
        let threads = if level == Level::TOP { EngineLauncher::threads() } else { Limits::NONE.threads };
        engines.limits(Limits { threads, ..Limits::time(time) })
    }

    pub(super) fn engine_seed(&self) -> u64 {
        turn_seed(self.saved().seed, self.game.record().ply(self.game.played()))
    }

    /// Plays the turn that the computer has decided on, and says whether there was one.
    pub(super) fn play_decided_turn(&mut self) -> bool {
        if let TableStatus::Thinking(_) = self.status()
            && let Some(side) = referee::to_move(self.saved())
            && let Some(turn) = self.computer.decided.take()
        {
            // Where two computers play, each turn is a step for the watcher to undo.
            let source = if self.saved().has_person() { TurnSource::App } else { TurnSource::User };
            self.take_turn(side, turn, source);
            return true;
        }
        false
    }

    pub fn can_hurry(&self) -> bool {
        matches!(self.status(), TableStatus::Thinking(_)) && self.permits(Aid::Hurry)
    }

    /// Has the computer play the best turn that it has found so far.
    pub fn hurry(&self) {
        if self.can_hurry()
            && let Some(thinking) = &self.computer.thinking
        {
            thinking.hurry();
        }
    }

    /// Stops a game between two computers.
    pub fn pause(&mut self) {
        if !self.saved().has_person() {
            self.computer.forget_position();
            self.is_paused = true;
        }
    }

    /// Lets the computer and the dice go on.
    pub fn play_on(&mut self) {
        self.is_paused = false;
        self.settle();
    }
}
