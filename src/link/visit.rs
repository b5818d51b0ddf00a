//! A look at the game that an invitation offers. Looking does not use the invitation up.

use super::credentials::Secret;
use super::message::{LinkError, Message, ProtocolError};
use super::setup;
use super::wire::{TransportEvent, TransportOrder};
use crate::play::SavedGame;

/// What a visitor is to do after an event of the transport's.
pub enum Visit {
    Waiting,
    /// The host has answered the call, and this order asks it for the game.
    Knocking(TransportOrder),
    /// The game that is on offer, seen from the guest's side.
    Offered(Box<SavedGame>),
    Failed(LinkError),
}

impl Visit {
    pub fn after(event: TransportEvent, secret: Secret) -> Visit {
        match event {
            TransportEvent::Up(host) => Visit::Knocking(TransportOrder::Send(host, Message::Knock(secret).frame())),
            TransportEvent::Frame(_, frame) => match read_offer(&frame) {
                Ok(game) => Visit::Offered(Box::new(game)),
                Err(error) => Visit::Failed(error),
            },
            TransportEvent::Oversized(_) => Visit::Failed(ProtocolError::Oversized.into()),
            TransportEvent::Failed(cause) => Visit::Failed(LinkError::Network(cause)),
            TransportEvent::Listening(_) | TransportEvent::Down(_) => Visit::Waiting,
        }
    }
}

fn read_offer(frame: &[u8]) -> Result<SavedGame, LinkError> {
    let Message::Start(packed) = Message::read(frame)? else { return Err(ProtocolError::Unexpected.into()) };
    Ok(setup::unpack_start(&packed).ok_or(ProtocolError::Garbled)?)
}
