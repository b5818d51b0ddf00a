//! Playing a game: whose go it is, the computer's thinking, the dice, hints, undo and redo.

mod offers;
mod reward;

use std::time::Duration;

use super::game::{ChangeKind, Chooser};
use super::help::Help;
use super::{EngineLauncher, Job, OpenGame, Task, take_answer};
use crate::engine::kings_cross::challenge::{self, Standing};
use crate::engine::{Dice, Level, Limits, Line, Situation, turn_seed};
use crate::files::challenges::Challenge;
use crate::files::{SavedGame, Seat};
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::{BySide, Mover, Outcome, Side, Turn};
use offers::Outlook;
use reward::Reckoning;
pub use reward::Reward;
pub(super) use reward::enter_result;

/// The longest that the computer keeps anyone waiting. The lower levels finish long before.
const PATIENCE: Duration = Duration::from_millis(1700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Person(Side),
    Thinking(Side, Level),
    Rolling,
    /// The side has no legal turn.
    Passing(Side),
    /// The computer or the dice would go next, but the user has paused, or has just taken their turn back.
    Paused,
    /// The board shows some other place than the one where the game stands.
    LookingBack,
    Over(Outcome),
}

/// All that belongs to one position. It is replaced whenever the position is, which cancels its jobs.
#[derive(Default)]
struct Moment {
    thinking: Option<Job<Option<Line>>>,
    /// The computer's turn, until the board has finished showing the one before.
    decided: Option<Turn>,
    help: Help,
    is_draw_declined: bool,
}

pub struct Play {
    game: OpenGame,
    /// Whether the computer and the dice may go on.
    live: bool,
    moment: Moment,
    outlook: Outlook,
    reckoning: Reckoning,
}

impl Play {
    /// Takes a game up where it stands.
    pub fn new(mut game: OpenGame) -> Play {
        game.view(game.played());
        Play {
            game,
            live: true,
            moment: Moment::default(),
            outlook: Outlook::default(),
            reckoning: Reckoning::default(),
        }
    }

    pub fn into_game(self) -> OpenGame {
        self.game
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
        match self.status_at(self.game.played()) {
            _ if self.game.viewed() != self.game.played() => Status::LookingBack,
            Status::Thinking(..) | Status::Rolling | Status::Passing(_) if !self.live => Status::Paused,
            status => status,
        }
    }

    /// Starts and hears the workers. Once the board is `at_rest`, it plays a turn that nobody has
    /// to choose, or that the computer has chosen. It says whether a turn was played.
    pub fn tend(&mut self, engines: &EngineLauncher, at_rest: bool) -> bool {
        if let Some(cleared) = self.moment.help.tend() {
            self.record_turn(&cleared, Chooser::User);
            return true;
        }
        if self.help().warning().is_some() {
            self.game.mark_assisted();
        }
        let turn = match self.status() {
            Status::Rolling if matches!(self.attempt(), Some((_, Standing::OutOfRounds))) => {
                self.game.stop(Stoppage::OutOfTime(Side::White));
                return true;
            }
            Status::Thinking(_, level) => self.think(level, engines),
            Status::Rolling => Some(self.dice().turn_after(self.game.record(), self.game.played())),
            Status::Passing(_) => Some(Turn::Pass),
            Status::Person(_) | Status::Over(_) | Status::Paused | Status::LookingBack => None,
        };
        let Some(turn) = turn.filter(|_| at_rest) else { return false };
        self.record_turn(&turn, if self.has_person() { Chooser::App } else { Chooser::User });
        true
    }

    /// The challenge that this game is, and how it stands.
    pub fn attempt(&self) -> Option<(&'static Challenge, Standing)> {
        let challenge = self.game.saved().challenge()?;
        Some((challenge, challenge::standing(self.game.record(), self.game.played(), challenge.rounds)))
    }

    pub fn may_go_back(&self) -> bool {
        self.game.saved().may_go_back()
    }

    fn dice(&self) -> Dice {
        Dice { seed: self.game.saved().seed }
    }

    fn think(&mut self, level: Level, engines: &EngineLauncher) -> Option<Turn> {
        if self.moment.thinking.is_some() {
            let line = take_answer(&mut self.moment.thinking).flatten();
            self.moment.decided =
                line.inspect(|line| self.outlook.note(self.game.position(), line.value)).map(|line| line.turn);
            // A worker that died has been reported. Asking it again is the user's to decide.
            self.live = self.moment.thinking.is_some() || self.moment.decided.is_some();
        } else if self.moment.decided.is_none() {
            let (mut engine, situation, seed) = (engines.engine(), self.situation(), self.engine_seed());
            let threads = if level == Level::TOP { EngineLauncher::threads() } else { Limits::NONE.threads };
            let limits = Limits { threads, ..Limits::time(PATIENCE) };
            self.moment.thinking = Some(
                engines.jobs.ask(Task::Thinking, move |stop| engine.choose(&situation, level, &limits, seed, stop)),
            );
        }
        self.moment.decided
    }

    fn situation(&self) -> Situation {
        Situation::at(self.game.record(), self.game.viewed())
    }

    fn engine_seed(&self) -> u64 {
        turn_seed(self.game.saved().seed, self.game.record().ply(self.game.viewed()))
    }

    fn record_turn(&mut self, turn: &Turn, chooser: Chooser) {
        self.rest();
        self.live = self.game.play(turn, chooser).is_ok();
    }

    /// Plays a person's turn: at once, or when the coach has had a look and found no fault.
    pub fn submit(&mut self, turn: Turn, coach: Option<&EngineLauncher>) {
        if !matches!(self.status(), Status::Person(_)) {
            return;
        }
        let Some(engines) = coach.filter(|_| self.may_go_back()) else { return self.record_turn(&turn, Chooser::User) };
        let situation = self.situation();
        self.moment.help.ask_coach(engines, situation, turn);
    }

    /// Goes on by turns from the viewed place that were pasted. A person's one turn is played as any other;
    /// more than that makes the game assisted.
    pub fn take_pasted(&mut self, lines: &Record) {
        match lines.turn(lines.end()) {
            Some(turn) if lines.places().count() == 2 && matches!(self.status(), Status::Person(_)) => {
                self.submit(turn, None)
            }
            Some(_) if self.may_go_back() => {
                self.rest();
                self.game.graft(lines, lines.end());
                self.game.make_played(self.game.viewed());
            }
            Some(_) | None => {}
        }
    }

    pub fn help(&self) -> &Help {
        &self.moment.help
    }

    pub fn overrule_coach(&mut self) {
        if let Some(turn) = self.moment.help.withdraw() {
            self.record_turn(&turn, Chooser::User);
        }
    }

    pub fn heed_coach(&mut self) {
        self.moment.help.withdraw();
    }

    pub fn mark_assisted(&mut self) {
        self.game.mark_assisted();
    }

    pub fn ask_for_hint(&mut self, engines: &EngineLauncher) {
        self.mark_assisted();
        let (situation, seed) = (self.situation(), self.engine_seed());
        match self.attempt() {
            Some((challenge, standing)) => self.moment.help.ask_for_hint_within(
                engines,
                situation.position,
                standing.rounds_left(challenge.rounds),
            ),
            None => self.moment.help.ask_for_hint(engines, situation, seed),
        }
    }

    pub fn move_now(&self) {
        if let Some(thinking) = &self.moment.thinking {
            thinking.hurry();
        }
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

    /// Looks at any place. The game waits meanwhile.
    pub fn view(&mut self, node: NodeId) {
        self.rest();
        self.game.view(node);
    }

    pub fn can_play_from_viewed(&self) -> bool {
        self.status() == Status::LookingBack && self.game.outcome().is_none() && self.may_go_back()
    }

    /// Goes on from the viewed place. What had been played from there stays as a variation.
    pub fn play_from_viewed(&mut self) {
        if self.can_play_from_viewed() {
            self.game.make_played(self.game.viewed());
            (self.live, self.outlook) = (true, Outlook::default());
        }
    }

    pub fn has_person(&self) -> bool {
        Side::ALL.into_iter().any(|side| self.game.seat(side) == Seat::Person)
    }

    /// Where Undo leads once the history is used up: to a person's last turn or, with no person, one turn back.
    fn earlier_stop(&self) -> Option<NodeId> {
        let (record, played) = (self.game.record(), self.game.played());
        let is_stop = |&node: &NodeId| !self.has_person() || matches!(self.status_at(node), Status::Person(_));
        record.stoppage(played).map(|_| played).or_else(|| record.ancestors(played).skip(1).find(is_stop))
    }

    pub fn next_undo(&self) -> Option<ChangeKind> {
        let kind = |stop| if stop == self.game.played() { ChangeKind::Stoppage } else { ChangeKind::Turn };
        self.game.next_undo().or_else(|| self.earlier_stop().map(kind)).filter(|_| self.may_go_back())
    }

    pub fn undo(&mut self) {
        match (self.game.next_undo(), self.earlier_stop()) {
            (Some(_), _) => self.game.undo(),
            (None, Some(stop)) => self.game.take_back_to(stop),
            (None, None) => return,
        }
        self.outlook = Outlook::default();
        self.pause();
    }

    pub fn redo(&mut self) {
        self.game.redo();
        self.rest();
        // A turn of the computer's would take the place of what is left to redo.
        self.live = self.game.next_redo().is_none();
    }

    /// The person who would surrender: the one to move, or else the only one.
    pub fn who_may_surrender(&self) -> Option<Side> {
        match self.status_at(self.game.played()) {
            Status::Over(_) => None,
            Status::Person(side) => Some(side),
            _ => Side::ALL.into_iter().find(|&side| self.game.seat(side) == Seat::Person),
        }
    }

    /// Ends the game where it stands, whatever is being looked at.
    pub fn surrender(&mut self) {
        if let Some(side) = self.who_may_surrender() {
            self.rest();
            self.game.stop(Stoppage::Surrender(side));
        }
    }

    /// The same game afresh, in which rivals change sides.
    pub fn rematch(&self, seed: u64) -> SavedGame {
        let old = self.game.saved();
        let swap = !self.game.id().is_cooperative();
        let seats = old.seats.map(|seats| BySide::from_fn(|side| seats[if swap { !side } else { side }]));
        let (houses, battlefield) = (old.houses.clone(), old.battlefield.clone());
        SavedGame { seats, houses, battlefield, seed, ..SavedGame::new(*old.record.start()) }
    }
}
