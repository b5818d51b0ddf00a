//! What stands for the transport in a build without the feature `online`.

use super::credentials::PeerKey;
use super::wire::{NetworkLimits, TransportEvent, TransportOrder, TransportRole};

pub struct Transport(Option<TransportEvent>);

#[derive(Clone)]
pub struct Outbox;

impl Outbox {
    pub fn send(&self, _: TransportOrder) {}
}

impl Transport {
    pub fn open(_: PeerKey, _: TransportRole, _: NetworkLimits, wake: impl Fn() + Send + Sync + 'static) -> Transport {
        wake();
        Transport(Some(TransportEvent::Failed("this program was built without the feature `online`".to_owned())))
    }

    pub fn poll(&mut self) -> Option<TransportEvent> {
        self.0.take()
    }

    pub fn outbox(&self) -> Outbox {
        Outbox
    }

    pub fn close(self) {}
}
