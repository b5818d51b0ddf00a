//! What stands for the transport in a build without the feature `online`.

use super::credentials::PeerKey;
use super::{Event, Order, Reach, Role};

pub struct Line(Option<Event>);

#[derive(Clone)]
pub struct Outbox;

impl Outbox {
    pub fn send(&self, _: Order) {}
}

impl Line {
    pub fn open(_: PeerKey, _: Role, _: Reach, wake: impl Fn() + Send + Sync + 'static) -> Line {
        wake();
        Line(Some(Event::Failed("this program was built without the feature `online`".to_owned())))
    }

    pub fn poll(&mut self) -> Option<Event> {
        self.0.take()
    }

    pub fn outbox(&self) -> Outbox {
        Outbox
    }

    pub fn close(self) {}
}
