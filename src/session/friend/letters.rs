//! A match by message.

use std::sync::Arc;

use super::Match;
use crate::files::contest::{Link, Way};
use crate::files::{Headline, SavedGame};
use crate::link::{Letter, Misfit, referee, terms};

impl Match {
    pub fn is_by_message(&self) -> bool {
        self.saved().link().is_some_and(|link| !link.is_live())
    }

    /// Gives the text for the friend, and from then on nothing in it can be taken back.
    pub fn send(&mut self) -> Option<String> {
        let letter = Letter::of(self.saved()).filter(|_| self.game.saver().is_stored())?;
        self.unsent.clear();
        self.change(|_, game| {
            if let Some(Link { way: Way::Message { is_sent, .. }, .. }) = &mut game.contest.get_or_insert_default().link
            {
                *is_sent = true;
            }
        });
        Some(letter.code())
    }

    /// Not where there are dice, since the next rolls may have been seen.
    pub fn can_retract(&self) -> bool {
        !self.unsent.is_empty() && !self.game.id().has_dice()
    }

    /// Takes back the last act that has not been sent.
    pub fn retract(&mut self) {
        if self.can_retract()
            && let Some(earlier) = self.unsent.pop()
        {
            self.change(|_, game| *game = earlier);
            self.view(self.game.played());
        }
    }

    pub fn read(&mut self, letter: &Letter, name: &str) -> Result<(), Misfit> {
        self.view(self.game.played());
        let next = letter.added_to(self.saved(), name)?;
        self.change(|_, game| *game = next);
        self.unsent.clear();
        Ok(())
    }

    /// The next game by message is a new one, which the friend joins by its first message.
    pub fn rematch_by_message(&self) -> Option<SavedGame> {
        let you = !self.you().filter(|_| self.is_by_message() && self.saved().is_finished())?;
        let mut next = referee::rematch(self.saved());
        Arc::make_mut(&mut next.heading)[Headline::Name(!you)].clear();
        Some(terms::by_message(next, you))
    }
}
