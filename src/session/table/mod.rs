//! The table at which every game is played. Each of its two players is a person here, the computer or a remote friend.
//!
//! The table decides nothing: it hands every action to the referee, keeps the result in the open game, and runs the
//! clock. The referee plays rolls and passes at once, so the board may be some turns behind the game.
//! [`Table::show_next`] catches it up one turn at a time.

mod aids;
mod computer;
mod drawings;
mod friend;
mod offers;
mod reward;
mod stopwatch;

use std::time::Duration;

use super::achievements::Achievements;
use super::game::{RemotePlayer, TurnSource};
use super::help::Help;
use super::{Documents, EngineLauncher, OpenGame};
use crate::engine::{Level, Situation};
use crate::link::{LinkState, NetworkLimits, outgoing};
use crate::play::referee::{self, Foul};
use crate::play::{Action, Aid, PlayerAction, SavedGame, Seat, Terms, premove_position};
use crate::record::NodeId;
use crate::rules::{Mover, Outcome, Position, Side, Turn};
use computer::ComputerPlayer;
use drawings::Drawings;
use reward::Scorer;
use stopwatch::Stopwatch;

pub use offers::Price;
pub use reward::Reward;

/// What is happening at the table, as the board shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStatus {
    /// Nobody has taken up the invitation, or the host has yet to hear that it is accepted.
    Inviting,
    /// A person at this computer is to move.
    Own(Side),
    Thinking(Level),
    /// The friend is to move, or has yet to hear of a turn.
    Waiting,
    /// The friend's computer has another history of the game.
    Differing,
    /// The board has turns still to show.
    CatchingUp,
    /// The computer or the dice would go next, but the user has paused, or has just taken a turn back.
    Paused,
    /// The board shows some other place than the one where the game stands.
    LookingBack,
    Over(Outcome),
}

pub struct Table {
    game: OpenGame,
    documents: Documents,
    computer: ComputerPlayer,
    /// `Some` in a game with a friend at another computer.
    remote: Option<RemotePlayer>,
    stopwatch: Stopwatch,
    scorer: Scorer,
    help: Help,
    drawings: Drawings,
    premove: Option<Turn>,
    /// Whether the board keeps up with the game.
    is_following: bool,
    is_paused: bool,
    /// How many games have been played at this table before the present one.
    earlier_games: u32,
}

impl Table {
    /// Takes a game up where it stands. A live game takes to the network at once.
    pub fn new(game: OpenGame, documents: &Documents, limits: NetworkLimits) -> Table {
        let mut table = Table::paused(game, documents, limits);
        table.play_on();
        table
    }

    /// The same, but the dice and the computer wait for [`Table::play_on`].
    pub fn paused(mut game: OpenGame, documents: &Documents, limits: NetworkLimits) -> Table {
        game.view(game.played());
        game.note_day_of_play();
        let waiting = game.waiting_friend.take();
        let has_friend = game.saved().exchange.is_some();
        let remote = waiting.or_else(|| has_friend.then(|| RemotePlayer::new(&game, documents.jobs(), limits)));
        if remote.is_some() {
            game.autosave();
        }
        Table {
            stopwatch: Stopwatch::starting_at(game.saved().thought),
            scorer: Scorer::of(game.saved()),
            game,
            documents: documents.clone(),
            computer: ComputerPlayer::default(),
            remote,
            help: Help::default(),
            drawings: Drawings::default(),
            premove: None,
            is_following: true,
            is_paused: true,
            earlier_games: 0,
        }
    }

    /// Leaves the table, and gives up its game.
    pub fn into_game(mut self) -> OpenGame {
        self.close();
        self.game.waiting_friend = self.remote;
        self.game
    }

    /// Stores the time that has been spent on the next turn, for a table that is being left.
    pub fn close(&mut self) {
        self.store_thought();
        self.game.view(self.game.played());
    }

    pub const fn game(&self) -> &OpenGame {
        &self.game
    }

    pub fn saved(&self) -> &SavedGame {
        self.game.saved()
    }

    pub fn terms(&self) -> Terms {
        Terms::of(self.saved())
    }

    /// It rises with each rematch that is agreed over a live link.
    pub const fn earlier_games(&self) -> u32 {
        self.earlier_games
    }

    pub fn status(&self) -> TableStatus {
        if !self.is_following {
            TableStatus::LookingBack
        } else if self.game.viewed() != self.game.played() {
            TableStatus::CatchingUp
        } else {
            self.status_of_game()
        }
    }

    /// Whether the game is paused at its start, with the dice to roll.
    pub fn awaits_first_roll(&self) -> bool {
        let is_unrolled = self.game.played() == NodeId::ROOT && self.saved().position().mover() == Mover::Dice;
        is_unrolled && self.status() == TableStatus::Paused
    }

    /// What is happening where the game stands, whatever the board shows.
    fn status_of_game(&self) -> TableStatus {
        let game = self.saved();
        if matches!(self.link_state(), Some(LinkState::Differing(_))) {
            return TableStatus::Differing;
        }
        if let Some(outcome) = game.outcome() {
            return TableStatus::Over(outcome);
        }
        if !referee::has_begun(game) {
            return if game.is_by_message() { TableStatus::Waiting } else { TableStatus::Inviting };
        }
        let Some(side) = referee::to_move(game).filter(|_| !referee::is_unsettled(game)) else {
            return TableStatus::Paused;
        };
        match game.seat(side) {
            Seat::Person if self.has_pending_move() => TableStatus::Waiting,
            Seat::Person => TableStatus::Own(side),
            Seat::Computer(_) if self.is_paused => TableStatus::Paused,
            Seat::Computer(level) => TableStatus::Thinking(level),
            Seat::Remote => TableStatus::Waiting,
        }
    }

    /// Hears the friend and the workers, runs the clock, and enters the result. `now` counts from any fixed moment.
    ///
    /// It must be called even while the table is out of sight.
    pub fn update(&mut self, now: Duration, engines: &EngineLauncher, achievements: &mut Achievements) {
        let elapsed = self.stopwatch.tick(now);
        self.hear_friend(now, elapsed);
        if let Some(cleared) = self.help.update() {
            self.play(cleared);
        }
        if self.help.warning().is_some() {
            self.use_aid(Aid::Hint);
        }
        if let TableStatus::Thinking(level) = self.status_of_game() {
            self.let_computer_think(level, engines);
        }
        self.run_clock();
        self.scorer.update(self.game.saved(), &engines.jobs, achievements);
    }

    /// How long it is until [`Table::update`] has something new to show, if only time passes.
    pub fn next_update(&self) -> Option<Duration> {
        let on_the_clock = self.running_clock().and_then(|side| self.time_left(side));
        let countdown = on_the_clock.into_iter().chain(self.wait_to_claim()).filter(|left| !left.is_zero());
        // A countdown shows whole seconds.
        countdown.map(|left| Duration::from_millis((left.as_millis() as u64).saturating_sub(1) % 1000 + 20)).min()
    }

    /// Gives the board the next turn that it lacks, and says whether there was one.
    ///
    /// A person's own turn is shown at once. Any other waits until the board is `at_rest`, and so does a premove.
    pub fn show_next(&mut self, at_rest: bool) -> bool {
        if at_rest && !self.play_decided_turn() {
            self.play_premove();
        }
        let viewed = self.game.viewed();
        if !self.is_following || viewed == self.game.played() {
            return false;
        }
        if !self.game.is_on_main_line(viewed) {
            self.game.view(self.game.played());
            return true;
        }
        let next = self.game.played_line()[self.game.record().ply(viewed) + 1];
        let is_own = referee::chooser(self.saved(), next).is_some_and(|side| self.saved().seat(side) == Seat::Person);
        if is_own || at_rest {
            self.game.view(next);
        }
        is_own || at_rest
    }

    /// Looks at any place. The computer waits meanwhile, but a friend and the clock do not.
    pub fn view(&mut self, node: NodeId) {
        self.help = Help::default();
        self.game.view(node);
        self.is_following = node == self.game.played();
    }

    /// Plays a person's turn: at once, or when the coach has had a look and found no fault.
    ///
    /// While the other side is to move, the turn is a premove or, between partners, a suggestion.
    pub fn submit(&mut self, turn: Turn, coach: Option<&EngineLauncher>) {
        if self.premove_position().is_some() {
            self.premove = Some(turn);
        } else if !matches!(self.status(), TableStatus::Own(_)) {
            self.suggest(turn);
        } else if let Some(engines) = coach.filter(|_| self.terms().allows_coach()) {
            self.help.ask_coach(engines, self.situation(), turn);
        } else {
            self.play(turn);
        }
    }

    /// A turn that is made but is not yet in the game: the coach has it, or it is on its way to the host.
    pub fn proposed(&self) -> Option<Turn> {
        if self.game.viewed() != self.game.played() {
            return None;
        }
        self.pending_turn().or(self.help.proposed())
    }

    /// The position in which the person here can now enter a premove.
    pub fn premove_position(&self) -> Option<Position> {
        let you = self.saved().lone_person()?;
        let is_waiting = matches!(self.status(), TableStatus::Thinking(_) | TableStatus::Waiting);
        if !is_waiting || self.has_pending_move() || self.saved().is_by_message() {
            return None;
        }
        premove_position(self.saved().position(), you)
    }

    /// The turn that will be played as soon as it is the person's turn, if it is legal then.
    pub const fn premove(&self) -> Option<Turn> {
        self.premove
    }

    pub const fn cancel_premove(&mut self) {
        self.premove = None;
    }

    fn play_premove(&mut self) {
        match self.status() {
            TableStatus::Own(_) => {
                if let Some(turn) = self.premove.take() {
                    self.play(turn);
                }
            }
            TableStatus::Thinking(_) | TableStatus::Waiting | TableStatus::CatchingUp => {}
            _ => self.premove = None,
        }
    }

    /// Plays the turn of the person who is to move. An illegal one changes nothing.
    fn play(&mut self, turn: Turn) {
        if let TableStatus::Own(side) = self.status()
            && let Ok(turn) = self.saved().position().check(&turn)
        {
            self.take_turn(side, turn, TurnSource::User);
        }
    }

    fn take_turn(&mut self, side: Side, turn: Turn, source: TurnSource) {
        let left = referee::time_left(self.saved(), side).unwrap_or_default();
        let action = Action::Turn(turn, self.time_spent().min(left).into());
        self.is_paused = self.act(&[PlayerAction(side, action)], source).is_err();
    }

    fn situation(&self) -> Situation {
        Situation::at(self.game.record(), self.game.played())
    }

    /// Says whether a side may take an action at this table now.
    fn check(&self, side: Side, action: Action) -> Result<(), Foul> {
        if self.status_of_game() == TableStatus::Differing {
            return Err(Foul::NotAllowed);
        }
        outgoing::check(self.saved(), &PlayerAction(side, action))
    }

    /// Has the referee carry out some actions, as one step of the game. If one is refused, none is carried out.
    fn act(&mut self, actions: &[PlayerAction], source: TurnSource) -> Result<(), Foul> {
        let mut next = self.saved().clone();
        for action in actions {
            match &mut self.remote {
                Some(remote) => remote.act(&mut next, action.clone())?,
                None => drop(referee::apply(&mut next, action)?),
            }
        }
        self.keep(next, source);
        Ok(())
    }

    /// Has the referee play the rolls and passes that are due.
    fn settle(&mut self) {
        if referee::is_unsettled(self.saved()) {
            let mut next = self.saved().clone();
            referee::settle(&mut next);
            self.keep(next, TurnSource::App);
        }
    }

    /// Every change to the game goes through here, so that a friend hears of it only once it is on the disk.
    fn keep(&mut self, next: SavedGame, source: TurnSource) {
        let before = (self.earlier_games, self.game.played());
        if self.remote.is_some() {
            self.keep_with_friend(next);
        } else {
            self.game.advance(next, source);
        }
        if before != (self.earlier_games, self.game.played()) {
            self.forget_position();
        } else if self.saved().outcome().is_some() {
            // After a surrender or a draw, the clock stays as it stood.
            let thought = self.stopwatch.thought();
            self.forget_position();
            self.stopwatch.set_thought(thought);
        }
        self.pass_on_news();
    }

    /// Drops all that belonged to the position where the game stood, which cancels its jobs.
    fn forget_position(&mut self) {
        self.help = Help::default();
        self.drawings = Drawings::default();
        self.computer.forget_position();
        self.stopwatch.restart();
    }

    /// The side whose clock is running. A friend's is stopped while the link is down, and is set right when it returns.
    pub fn running_clock(&self) -> Option<Side> {
        let side = referee::to_move(self.saved()).filter(|_| referee::is_timed(self.saved()))?;
        let is_running = match self.status_of_game() {
            TableStatus::Own(_) => true,
            TableStatus::Thinking(_) => !self.computer.has_decided(),
            TableStatus::Waiting => !self.has_pending_move() && self.link_state() == Some(&LinkState::Linked),
            _ => false,
        };
        is_running.then_some(side)
    }

    /// What a side has on its clock now. `None` in a game with no clock.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let left = referee::time_left(self.saved(), side)?;
        Some(match self.saved().outcome() {
            Some(Outcome::OutOfTime { winner }) if winner != side => Duration::ZERO,
            Some(Outcome::DrawnOnTime { late }) if late == side => Duration::ZERO,
            _ if self.saved().position().mover().side() == Some(side) => left.saturating_sub(self.time_spent()),
            _ => left,
        })
    }

    fn time_spent(&self) -> Duration {
        self.stopwatch.thought().saturating_sub(referee::grace(self.saved()))
    }

    fn run_clock(&mut self) {
        let running = self.running_clock();
        self.stopwatch.set_running(running.is_some());
        // A friend's own computer says when their time has run out.
        let Some(side) = running.filter(|&side| self.saved().seat(side) != Seat::Remote) else { return };
        if self.time_left(side) == Some(Duration::ZERO) {
            // The referee allows this whenever a clock is running.
            let _ = self.act(&[PlayerAction(side, Action::RunOutOfTime)], TurnSource::User);
        } else if self.stopwatch.is_due_to_be_stored() {
            self.store_thought();
        }
    }

    fn store_thought(&mut self) {
        let Some(thought) = self.stopwatch.take_unstored() else { return };
        let next = SavedGame { thought, ..self.saved().clone() };
        if let Some(remote) = &mut self.remote {
            remote.tell_thought(&next);
        }
        self.keep(next, TurnSource::App);
    }
}
