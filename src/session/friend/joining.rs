//! From a pasted invitation or turn to the match that it leads to.

use std::error::Error;
use std::sync::Arc;

use crate::files::{self, Autosaved, Document, FileError, Home, SavedGame};
use crate::link::{self, Credentials, Invitation, Letter, Line, PeerKey, Reach, Role, Visit, terms};
use crate::session::{Documents, Job, Jobs, OpenGame, Provenance, Task, take_answer};

pub fn holds_code(text: &str) -> bool {
    link::invitation_in(text).is_some() || Letter::find(text).is_some()
}

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// The text holds no code.
    Blank,
    /// Nothing has touched the network yet.
    Invited(&'a Invitation),
    Calling,
    Seeking,
    /// The game as it would be, with a side for the user.
    Offered(&'a SavedGame),
    Refused(&'a dyn Error),
}

#[derive(Default)]
pub struct Joining {
    invitation: Option<Invitation>,
    letter: Option<Letter>,
    line: Option<Line>,
    seeking: Option<Job<Result<Vec<Autosaved>, FileError>>>,
    offered: Option<SavedGame>,
    refusal: Option<Box<dyn Error>>,
}

impl Joining {
    pub fn new(text: &str, jobs: &Jobs, home: &Home) -> Joining {
        match (Letter::find(text), link::invitation_in(text)) {
            (Some(Ok(letter)), _) => {
                let (number, home, writer) = (letter.game(), home.clone(), jobs.clone());
                let seeking = jobs.ask(Task::Opening, move |_| {
                    writer.finish_writing();
                    files::games_by_message(&home, number)
                });
                Joining { letter: Some(letter), seeking: Some(seeking), ..Joining::default() }
            }
            (_, Some(Ok(invitation))) => Joining { invitation: Some(invitation), ..Joining::default() },
            (Some(Err(error)), _) | (_, Some(Err(error))) => {
                Joining { refusal: Some(error.into()), ..Joining::default() }
            }
            (None, None) => Joining::default(),
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        match (&self.refusal, &self.offered, &self.invitation) {
            (Some(refusal), ..) => Stage::Refused(refusal.as_ref()),
            (_, Some(game), _) => Stage::Offered(game),
            _ if self.line.is_some() => Stage::Calling,
            _ if self.seeking.is_some() => Stage::Seeking,
            (.., Some(invitation)) => Stage::Invited(invitation),
            _ => Stage::Blank,
        }
    }

    pub const fn can_call(&self) -> bool {
        self.invitation.is_some() && self.line.is_none() && self.offered.is_none()
    }

    /// Asks the host what is on offer, under a key that is used for nothing else.
    pub fn call(&mut self, jobs: &Jobs, reach: Reach) {
        let (jobs, role) = (jobs.clone(), self.invitation.as_ref().map(|it| Role::Guest(it.host.clone())));
        self.line = role.map(|role| Line::open(PeerKey(rand::random()), role, reach, move || jobs.wake()));
        self.refusal = None;
    }

    pub fn hang_up(&mut self) {
        self.line = None;
    }

    /// Gives the game that a turn belongs to, once it is found to fit. The turn is still to be added.
    pub fn tend(&mut self) -> Option<(SavedGame, Provenance)> {
        while let Some((line, invitation)) = self.line.as_mut().zip(self.invitation.as_ref())
            && let Some(event) = line.poll()
        {
            match Visit::after(event, invitation.secret) {
                Visit::Waiting => {}
                Visit::Knocking(order) => line.outbox().send(order),
                Visit::Offered(terms) => (self.offered, self.line) = (Some(*terms), None),
                Visit::Failed(trouble) => (self.refusal, self.line) = (Some(trouble.into()), None),
            }
        }
        let found = take_answer(&mut self.seeking)?;
        self.place_letter(found).unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            None
        })
    }

    fn place_letter(
        &mut self,
        found: Result<Vec<Autosaved>, FileError>,
    ) -> Result<Option<(SavedGame, Provenance)>, Box<dyn Error>> {
        let Some(letter) = &self.letter else { return Ok(None) };
        // There are two only where both friends use one computer.
        let mut misfit = None;
        for work in found? {
            let Document::Game(game) = work.document.clone() else { continue };
            match letter.added_to(&game, "") {
                Ok(_) => return Ok(Some((game, Provenance::Autosave(Arc::new(work))))),
                Err(error) => misfit = misfit.filter(|&it| it != link::Misfit::Own).or(Some(error)),
            }
        }
        self.offered = Some(misfit.map_or_else(|| letter.added_to(&letter.new_game()?, ""), Err)?);
        Ok(None)
    }

    /// The match on the terms that were offered.
    pub fn accept(&self, name: &str, documents: &Documents) -> Option<OpenGame> {
        let saved = match &self.letter {
            Some(letter) => letter.added_to(&letter.new_game().ok()?, name).ok()?,
            None => terms::as_guest(self.offered.clone()?, name),
        };
        let game = OpenGame::open(documents, saved, Provenance::New);
        game.set_credentials(self.invitation.clone().map(Credentials::for_guest).as_ref());
        Some(game)
    }
}
