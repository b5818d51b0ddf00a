//! A match with a friend: at one table, by message, or over a live link.

mod joining;
mod letters;
mod signs;
mod stopwatch;

use std::time::Duration;

use super::help::Help;
use super::{Documents, EngineLauncher, Jobs, OpenGame, Provenance};
use crate::engine::Situation;
use crate::files::SavedGame;
use crate::files::contest::{Act, Contest, Deed, Offer, Way, Wish};
use crate::link::{self, End, Line, News, Reach, Role, Standing, referee};
use crate::record::NodeId;
use crate::rules::{Outcome, Side, Turn};
pub use joining::{Joining, Stage, holds_code};
use signs::Signs;
use stopwatch::Stopwatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nobody has taken up the invitation, or the host has yet to hear that it is accepted.
    Inviting,
    /// A side that is played here is to move.
    Own(Side),
    /// The friend is to move, or has yet to hear of a turn.
    Waiting,
    /// The board has turns still to show.
    CatchingUp,
    LookingBack,
    Over(Outcome),
}

pub struct Match {
    game: OpenGame,
    jobs: Jobs,
    documents: Documents,
    end: End,
    line: Option<Line>,
    /// Whether the board keeps up with the game.
    is_following: bool,
    stopwatch: Stopwatch,
    help: Help,
    signs: Signs,
    /// By message: the game as it was before each act that has not been sent.
    unsent: Vec<SavedGame>,
    /// What the friend has done, until it is told.
    heard: Vec<Act>,
    has_had_visitor: bool,
    /// How many games have been ended by a rematch.
    rematches: u32,
}

impl Match {
    /// A live one takes to the network at once.
    pub fn new(mut game: OpenGame, jobs: &Jobs, documents: &Documents, reach: Reach) -> Match {
        game.view(game.played());
        let mut new = Match {
            stopwatch: Stopwatch::of(game.saved()),
            end: End::new(game.credentials()),
            game,
            jobs: jobs.clone(),
            documents: documents.clone(),
            line: None,
            is_following: true,
            help: Help::default(),
            signs: Signs::default(),
            unsent: Vec::new(),
            heard: Vec::new(),
            has_had_visitor: false,
            rematches: 0,
        };
        if new.saved().link().is_some() {
            new.game.autosave();
        }
        new.connect(reach);
        new
    }

    /// Opens the line, or opens it afresh.
    pub fn connect(&mut self, reach: Reach) {
        let jobs = self.jobs.clone();
        (self.line, self.end) = (None, End::new(self.end.credentials().cloned()));
        self.line =
            self.end.credentials().map(Role::of).map(|(key, role)| Line::open(key, role, reach, move || jobs.wake()));
    }

    /// Notes the time that has been spent on the next turn.
    pub fn put_down(&mut self) {
        if let Some(thought) = self.stopwatch.take_unwritten() {
            self.change(|_, game| game.contest.get_or_insert_default().thought = thought);
        }
    }

    pub fn into_game(mut self) -> OpenGame {
        self.put_down();
        self.game
    }

    pub const fn game(&self) -> &OpenGame {
        &self.game
    }

    pub fn saved(&self) -> &SavedGame {
        self.game.saved()
    }

    pub fn contest(&self) -> &Contest {
        self.saved().contest.as_ref().expect("a match is made from a contest")
    }

    /// The one side that is played here, unless both are.
    pub fn you(&self) -> Option<Side> {
        self.saved().link().and(self.saved().lone_person())
    }

    /// `None` unless the match is live.
    pub fn standing(&self) -> Option<&Standing> {
        self.line.as_ref().map(|_| self.end.standing())
    }

    fn is_here(&self, side: Side) -> bool {
        self.you().is_none_or(|you| you == side)
    }

    fn pending(&self) -> Option<&Act> {
        if let Way::Guest { pending, .. } = &self.saved().link()?.way { pending.as_ref() } else { None }
    }

    /// A turn that is made but is not yet in the game: the coach has it, or it is on its way to the host.
    pub fn proposed(&self) -> Option<Turn> {
        match self.pending() {
            _ if self.game.viewed() != self.game.played() => None,
            Some(Act::Turn(turn, _)) => self.game.position().parse_turn(turn).ok(),
            _ => self.help.proposed(),
        }
    }

    pub fn status(&self) -> Status {
        match (self.game.outcome(), referee::to_move(self.saved())) {
            _ if !self.is_following => Status::LookingBack,
            _ if self.game.viewed() != self.game.played() => Status::CatchingUp,
            _ if matches!(self.end.standing(), Standing::Differing(..)) => Status::Waiting,
            (Some(outcome), _) => Status::Over(outcome),
            _ if !referee::has_begun(self.saved()) => Status::Inviting,
            (_, Some(side)) if self.is_here(side) && self.pending().is_none() => Status::Own(side),
            _ => Status::Waiting,
        }
    }

    /// Whether a friend who is elsewhere is waiting for a turn from here.
    pub fn is_awaited(&self) -> bool {
        self.you().is_some_and(|you| referee::to_move(self.saved()) == Some(you)) && self.pending().is_none()
    }

    /// The text that admits a guest, while nobody has used it.
    pub fn invitation(&self) -> Option<String> {
        let invitation = self.end.credentials()?.open_invitation()?;
        self.game.saver().failure().is_none().then(|| link::written_invitation(&invitation))
    }

    pub const fn has_had_visitor(&self) -> bool {
        self.has_had_visitor
    }

    pub const fn rematches(&self) -> u32 {
        self.rematches
    }

    pub fn take_heard(&mut self) -> Vec<Act> {
        std::mem::take(&mut self.heard)
    }

    /// Hears the line and the workers, and runs the clock. `now` counts from any fixed moment.
    pub fn tend(&mut self, now: Duration) {
        self.stopwatch.tick(now);
        while let Some(event) = self.line.as_mut().and_then(Line::poll) {
            self.change(|end, game| end.hear(game, event, now));
        }
        if let Some(cleared) = self.help.tend() {
            self.play(&cleared);
        }
        let running = self.running_clock();
        self.stopwatch.run(running.is_some());
        if let Some(side) = running.filter(|&side| self.is_here(side)) {
            if self.time_left(side) == Some(Duration::ZERO) {
                self.act(side, Act::RunOutOfTime);
            } else if self.stopwatch.is_due() {
                self.put_down();
            }
        }
    }

    /// Shows the next turn that the board lacks: a friend's or the dice's once it is `at_rest`, and one's own at once.
    pub fn catch_up(&mut self, at_rest: bool) -> bool {
        let (game, viewed) = (&self.game, self.game.viewed());
        let is_own = game.position().mover().side().is_some_and(|side| self.is_here(side));
        let next =
            game.played_line().get(game.record().ply(viewed) + 1).copied().filter(|_| game.is_on_main_line(viewed));
        let is_due = self.is_following && viewed != game.played() && (at_rest || is_own || next.is_none());
        if is_due {
            self.game.view(next.unwrap_or(self.game.played()));
        }
        is_due
    }

    /// Looks at any place. The game goes on meanwhile.
    pub fn view(&mut self, node: NodeId) {
        self.help = Help::default();
        self.game.view(node);
        self.is_following = node == self.game.played();
    }

    /// Each end times its own player, and only guesses at the friend's clock, which it stops while the link is down.
    pub fn running_clock(&self) -> Option<Side> {
        let side = referee::to_move(self.saved()).filter(|_| referee::is_timed(self.saved()))?;
        let is_thinking = match self.is_here(side) {
            true => self.status() != Status::CatchingUp && self.pending().is_none(),
            false => matches!(self.end.standing(), Standing::Together(_)),
        };
        is_thinking.then_some(side)
    }

    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let left = referee::time_left(self.saved(), side)?;
        Some(match self.saved().record.outcome(self.game.played()) {
            Some(Outcome::OutOfTime { winner }) if winner != side => Duration::ZERO,
            _ if referee::to_move(self.saved()) == Some(side) => left.saturating_sub(self.stopwatch.thought()),
            _ => left,
        })
    }

    /// Plays a turn: at once, or when the coach has had a look and found no fault.
    pub fn submit(&mut self, turn: Turn, coach: Option<&EngineLauncher>) {
        match (self.status(), coach.filter(|_| self.contest().help)) {
            (Status::Own(_), Some(engines)) => self.help.ask_coach(engines, self.situation(), turn),
            (Status::Own(_), None) => self.play(&turn),
            _ => self.suggest(turn),
        }
    }

    fn play(&mut self, turn: &Turn) {
        let Status::Own(side) = self.status() else { return };
        let taken = referee::time_left(self.saved(), side).unwrap_or_default().min(self.stopwatch.thought());
        self.act(side, Act::Turn(turn.to_string(), taken.as_millis().try_into().unwrap_or(u32::MAX)));
    }

    fn situation(&self) -> Situation {
        Situation::at(self.game.record(), self.game.played())
    }

    pub const fn help(&self) -> &Help {
        &self.help
    }

    pub fn ask_for_hint(&mut self, engines: &EngineLauncher) {
        self.help.ask_for_hint(engines, self.situation(), rand::random());
    }

    pub fn overrule_coach(&mut self) {
        if let Some(turn) = self.help.withdraw() {
            self.play(&turn);
        }
    }

    pub fn heed_coach(&mut self) {
        self.help.withdraw();
    }

    /// Settles a difference between the two computers by taking over the friend's history.
    pub fn take_their_game(&mut self) {
        self.change(End::take_their_game);
        self.view(self.game.played());
    }

    pub fn offer(&self) -> Option<Offer> {
        self.contest().offer
    }

    /// Who here would do this, if anyone may. At one table it is whoever it makes sense for.
    pub fn who_may(&self, act: &Act) -> Option<Side> {
        // At one table a second press would be taken for the other player's, and a double click would agree a draw.
        if self.you().is_none() && self.offer().is_some_and(|offer| *act == Act::Offer(offer.wish)) {
            return None;
        }
        let to_move = referee::to_move(self.saved()).unwrap_or(Side::White);
        let sides = if *act == Act::Offer(Wish::Takeback) { [!to_move, to_move] } else { [to_move, !to_move] };
        sides.into_iter().find(|&side| End::check(self.saved(), &Deed::new(side, act.clone())).is_ok())
    }

    /// Does it, if anyone here may.
    pub fn choose(&mut self, act: Act) {
        let is_agreed = act == Act::Offer(Wish::Rematch) && self.you().is_none();
        if let Some(side) = self.who_may(&act) {
            self.view(self.game.played());
            self.act(side, act);
            if is_agreed {
                self.act(!side, Act::Accept(Wish::Rematch));
            }
        }
    }

    fn act(&mut self, side: Side, act: Act) {
        let before = self.is_by_message().then(|| self.saved().clone());
        if self.change(|end, game| end.act(game, Deed::new(side, act))).is_ok() {
            self.unsent.extend(before);
        }
    }

    /// Every change goes through here, so that the friend hears of it only once it is on the disk.
    fn change<R>(&mut self, change: impl FnOnce(&mut End, &mut SavedGame) -> R) -> R {
        let (mut next, mut was_at) = (self.saved().clone(), Some(self.game.played()));
        let result = change(&mut self.end, &mut next);
        for news in self.end.take_news() {
            match news {
                News::Superseded(old) => {
                    // The new game is written first: a crash between the two then loses no link.
                    let fresh = OpenGame::open(&self.documents, next.clone(), Provenance::New);
                    fresh.set_credentials(self.end.credentials());
                    fresh.autosave();
                    std::mem::replace(&mut self.game, fresh).overwrite(*old);
                    (self.rematches, self.is_following, was_at) = (self.rematches + 1, true, None);
                }
                News::Visitor => self.has_had_visitor = true,
                News::Deed(act) => self.heard.push(act),
                News::Sign(sign) => self.signs.read(sign, next.record.position(next.played)),
            }
        }
        let has_new_credentials = self.end.credentials() != self.game.credentials().as_ref();
        self.game.set_credentials(self.end.credentials());
        if has_new_credentials || next != *self.saved() {
            self.game.overwrite(next);
        }
        if was_at != Some(self.game.played()) {
            (self.help, self.signs) = Default::default();
            self.stopwatch.reset();
        }
        let orders = self.end.take_orders();
        if let Some(outbox) = self.line.as_ref().map(Line::outbox).filter(|_| !orders.is_empty()) {
            self.game.saver().when_stored(move || {
                for order in orders {
                    outbox.send(order);
                }
            });
        }
        result
    }
}
