//! The way from a pasted invitation or turn to the game that it leads to.

use std::error::Error;
use std::sync::Arc;

use super::{Documents, Job, Jobs, OpenGame, Provenance, Task, take_answer};
use crate::formats::{Document, FileError};
use crate::link::{
    self, Credentials, Invitation, Letter, LetterError, NetworkLimits, PeerKey, RelayState, Transport, TransportRole,
    Visit, setup,
};
use crate::play::SavedGame;
use crate::rules::Side;
use crate::store::{self, Autosaved, Home, Settings};

/// Whether a text holds an invitation or a turn by message.
pub fn holds_code(text: &str) -> bool {
    link::invitation_in(text).is_some() || Letter::find(text).is_some()
}

/// How far the joining has got.
#[derive(Clone, Copy)]
pub enum JoinStatus<'a> {
    /// The text holds no code.
    Blank,
    /// The text is an invitation. Nothing has touched the network yet.
    Invited(&'a Invitation),
    Calling,
    /// The text is a turn, and its game is being looked for.
    Seeking,
    /// The game as it would be, with a side for the user.
    Offered(&'a SavedGame),
    Refused(&'a dyn Error),
}

#[derive(Default)]
pub struct Joining {
    invitation: Option<Invitation>,
    letter: Option<Letter>,
    transport: Option<Transport>,
    seeking: Option<Job<Result<Vec<Autosaved>, FileError>>>,
    offered: Option<SavedGame>,
    refusal: Option<Box<dyn Error>>,
}

impl Joining {
    pub fn new(text: &str, jobs: &Jobs, home: &Home) -> Joining {
        let mut joining = Joining::default();
        match (Letter::find(text), link::invitation_in(text)) {
            (Some(Ok(letter)), _) => {
                let number = letter.game();
                let home = home.clone();
                let writer = jobs.clone();
                joining.letter = Some(letter);
                joining.seeking = Some(jobs.ask(Task::Opening, move |_| {
                    writer.finish_writing();
                    store::games_by_message(&home, number)
                }));
            }
            (_, Some(Ok(invitation))) => joining.invitation = Some(invitation),
            (Some(Err(error)), _) | (_, Some(Err(error))) => joining.refusal = Some(error.into()),
            (None, None) => {}
        }
        joining
    }

    pub fn status(&self) -> JoinStatus<'_> {
        if let Some(refusal) = &self.refusal {
            JoinStatus::Refused(refusal.as_ref())
        } else if let Some(game) = &self.offered {
            JoinStatus::Offered(game)
        } else if self.transport.is_some() {
            JoinStatus::Calling
        } else if self.seeking.is_some() {
            JoinStatus::Seeking
        } else {
            self.invitation.as_ref().map_or(JoinStatus::Blank, JoinStatus::Invited)
        }
    }

    /// How the relay stands, while the host is being called.
    pub fn relay_state(&self) -> Option<RelayState> {
        self.transport.as_ref().map(Transport::relay_state)
    }

    pub const fn can_call(&self) -> bool {
        self.invitation.is_some() && self.transport.is_none() && self.offered.is_none()
    }

    /// Asks the host what is on offer, under a key that is used for nothing else.
    pub fn call(&mut self, jobs: &Jobs, limits: NetworkLimits) {
        let Some(invitation) = &self.invitation else { return };
        let role = TransportRole::Guest(invitation.host.clone());
        let jobs = jobs.clone();
        self.transport = Some(Transport::open(PeerKey(rand::random()), role, limits, move || jobs.wake()));
        self.refusal = None;
    }

    pub fn hang_up(&mut self) {
        self.transport = None;
    }

    /// Hears the host or the worker. It gives the game that a turn belongs to, to which the turn is still to be added.
    pub fn update(&mut self) -> Option<(SavedGame, Provenance)> {
        self.hear_host();
        let found = take_answer(&mut self.seeking)?;
        self.place_letter(found).unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            None
        })
    }

    fn hear_host(&mut self) {
        while let Some(transport) = &mut self.transport
            && let Some(invitation) = &self.invitation
            && let Some(event) = transport.poll()
        {
            match Visit::after(event, invitation.secret) {
                Visit::Waiting => {}
                Visit::Knocking(order) => transport.outbox().send(order),
                Visit::Offered(game) => {
                    self.offered = Some(*game);
                    self.hang_up();
                }
                Visit::Failed(error) => {
                    self.refusal = Some(error.into());
                    self.hang_up();
                }
            }
        }
    }

    /// Finds which of the games with the letter's number it fits. There are two where both friends use one computer.
    ///
    /// A letter that fits neither still leads to its game, whose table says what is wrong.
    fn place_letter(
        &mut self,
        found: Result<Vec<Autosaved>, FileError>,
    ) -> Result<Option<(SavedGame, Provenance)>, Box<dyn Error>> {
        let Some(letter) = &self.letter else { return Ok(None) };
        let games = found?.into_iter().filter_map(|work| match work.document.clone() {
            Document::Game(game) => Some((game, Provenance::Autosave(Arc::new(work)))),
            _ => None,
        });
        // That the letter is the other copy's own says the least.
        let misfit = |game: &SavedGame| letter.added_to(game, "").err().map(|error| error == LetterError::Own);
        if let Some(best) = games.min_by_key(|(game, _)| misfit(game)) {
            return Ok(Some(best));
        }
        self.offered = Some(letter.added_to(&letter.new_game()?, "")?);
        Ok(None)
    }

    /// Opens the game that was offered, with the user in it under `name`, on the side that they may have picked.
    pub fn accept(&self, name: &str, pick: Option<Side>, documents: &Documents) -> Option<OpenGame> {
        let saved = match &self.letter {
            Some(letter) => letter.accepted(name, pick).ok()?,
            None => setup::as_guest_picking(self.offered.as_ref()?, name, pick),
        };
        let game = OpenGame::open(documents, saved, Provenance::New);
        game.set_credentials(self.invitation.clone().map(Credentials::for_guest).as_ref());
        Some(game)
    }
}

/// How far the app's links may reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkScope {
    ThisComputer,
    /// Only the real program goes this far.
    Internet,
}

impl NetworkScope {
    pub fn limits(self, settings: &Settings) -> NetworkLimits {
        NetworkLimits {
            relay: settings.friendly.relay.clone(),
            is_local: self == NetworkScope::ThisComputer,
            is_direct: true,
        }
    }
}
