use super::credentials::Secret;
use super::message::{Breach, Message};
use super::{Event, Order, Trouble, terms};
use crate::files::SavedGame;

/// A look at what an invitation offers, which does not use it up.
pub enum Visit {
    Waiting,
    Knocking(Order),
    /// The terms, with the guest's side as the lone person's.
    Offered(Box<SavedGame>),
    Failed(Trouble),
}

impl Visit {
    pub fn after(event: Event, secret: Secret) -> Visit {
        match event {
            Event::Up(host) => Visit::Knocking(Order::Send(host, Message::Knock(secret).frame())),
            Event::Frame(_, frame) => match Message::read(&frame) {
                Ok(Message::Terms(packed)) => terms::unpacked(&packed)
                    .map_or(Visit::Failed(Breach::Garbled.into()), |terms| Visit::Offered(Box::new(terms))),
                Ok(_) => Visit::Failed(Breach::Presumption.into()),
                Err(trouble) => Visit::Failed(trouble),
            },
            Event::Oversized(_) => Visit::Failed(Breach::Oversized.into()),
            Event::Failed(cause) => Visit::Failed(Trouble::Network(cause)),
            Event::Listening(_) | Event::Down(_) => Visit::Waiting,
        }
    }
}
