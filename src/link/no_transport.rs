//! The stand-in for the transport, in a build without the feature `online`.

use super::credentials::PeerKey;
use super::failure::NetworkFailure;
use super::wire::{NetworkLimits, RelayState, TransportEvent, TransportOrder, TransportRole};

/// A transport that fails as soon as it is opened.
pub struct Transport {
    failure: Option<TransportEvent>,
}

/// An outbox that ignores its orders.
#[derive(Clone)]
pub struct Outbox;

impl Outbox {
    pub fn send(&self, _: TransportOrder) {}
}

impl Transport {
    pub fn open(_: PeerKey, _: TransportRole, _: NetworkLimits, wake: impl Fn() + Send + Sync + 'static) -> Transport {
        wake();
        Transport { failure: Some(TransportEvent::Failed(NetworkFailure::NotBuilt)) }
    }

    pub fn poll(&mut self) -> Option<TransportEvent> {
        self.failure.take()
    }

    pub fn relay_state(&self) -> RelayState {
        RelayState::Unused
    }

    pub fn outbox(&self) -> Outbox {
        Outbox
    }

    pub fn close(self) {}
}
