//! The transport, which carries frames over `iroh` on a thread of its own. It knows nothing of what the frames say.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::endpoint::{Connection, Incoming, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr, RelayUrl};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio::sync::watch;
use tokio::task::{self, JoinSet};
use tokio::time::{sleep, timeout};

use super::credentials::PeerKey;
use super::endpoint::{self, NetworkError, PROTOCOL};
use super::message::LONGEST_FRAME;
use super::wire::{NetworkLimits, RelayState, TransportEvent, TransportOrder, TransportRole};

/// The time that two computers are given to connect.
const HANDSHAKE_WAIT: Duration = Duration::from_secs(6);
/// The pause before a guest calls again.
const REDIAL_PAUSE: Duration = Duration::from_secs(1);
/// The time that the last frames are given to arrive, when a connection is closed.
const CLOSING_WAIT: Duration = Duration::from_secs(2);
const MOST_PEERS: usize = 8;
/// The most frames in a queue. Past it, a peer that sends must wait, and a peer that does not read is dropped.
const LONGEST_QUEUE: usize = 256;

/// One computer's end of the network. It stays open until it and all its outboxes are dropped.
pub struct Transport {
    events: Receiver<TransportEvent>,
    relay_state: watch::Receiver<RelayState>,
    outbox: Outbox,
    thread: JoinHandle<()>,
}

/// The way to give orders to a transport, from any thread.
#[derive(Clone)]
pub struct Outbox(UnboundedSender<TransportOrder>);

impl Outbox {
    /// Gives an order. A transport that has failed ignores it, and has already said why it failed.
    pub fn send(&self, order: TransportOrder) {
        self.0.send(order).ok();
    }
}

impl Transport {
    /// Starts a transport, which calls `wake` whenever it has news.
    ///
    /// A host listens. A guest calls until it is answered, and calls again whenever the link drops.
    pub fn open(
        key: PeerKey,
        role: TransportRole,
        limits: NetworkLimits,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Transport {
        let (order_sender, orders) = mpsc::unbounded_channel();
        let (event_sender, events) = mpsc::channel(LONGEST_QUEUE);
        let (relay_sender, relay_state) = watch::channel(RelayState::Unused);
        let owner = TransportOwner { events: event_sender, relay_state: relay_sender, wake: Arc::new(wake) };
        let thread = std::thread::spawn(move || {
            let outcome = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(run(key, role, limits, orders, owner.clone())),
                Err(error) => Err(error.into()),
            };
            if let Err(error) = outcome {
                owner.tell_failure(&error);
            }
        });
        Transport { events, relay_state, outbox: Outbox(order_sender), thread }
    }

    /// The next event, if there is one.
    pub fn poll(&mut self) -> Option<TransportEvent> {
        self.events.try_recv().ok()
    }

    pub fn relay_state(&self) -> RelayState {
        self.relay_state.borrow().clone()
    }

    pub fn outbox(&self) -> Outbox {
        self.outbox.clone()
    }

    /// Waits until the last frames have gone, for a program that is about to end.
    pub fn close(self) {
        drop(self.events);
        drop(self.outbox);
        self.thread.join().ok();
    }
}

/// The holder of the [`Transport`], as the transport's thread sees it.
#[derive(Clone)]
struct TransportOwner {
    events: Sender<TransportEvent>,
    relay_state: watch::Sender<RelayState>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl TransportOwner {
    async fn tell(&self, event: TransportEvent) {
        if self.events.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    fn tell_relay_state(&self, state: RelayState) {
        if *self.relay_state.borrow() != state {
            self.relay_state.send_replace(state);
            (self.wake)();
        }
    }

    fn tell_failure(&self, error: &NetworkError) {
        let event = TransportEvent::Failed(endpoint::failure_of(error));
        if self.events.blocking_send(event).is_ok() {
            (self.wake)();
        }
    }
}

/// A connection to another computer, with the pair of streams that carries its frames.
struct Call {
    connection: Connection,
    outgoing: SendStream,
    incoming: RecvStream,
}

impl Call {
    fn peer(&self) -> PeerKey {
        PeerKey(*self.connection.remote_id().as_bytes())
    }
}

/// Does all of a transport's work, until there can be no more orders.
async fn run(
    key: PeerKey,
    role: TransportRole,
    limits: NetworkLimits,
    orders: UnboundedReceiver<TransportOrder>,
    owner: TransportOwner,
) -> Result<(), NetworkError> {
    let relays = endpoint::allowed_relays(&role, &limits)?;
    let endpoint = match &role {
        TransportRole::Host(Some(station)) => endpoint::bind_again(key, station.port, &relays, &limits).await?,
        TransportRole::Host(None) | TransportRole::Guest(_) => endpoint::bind(key, &relays, &limits).await?,
    };
    let (call_sender, calls) = mpsc::channel(1);
    let mut tasks = JoinSet::new();
    match &role {
        TransportRole::Host(_) => tasks.spawn(answer_calls(endpoint.clone(), call_sender)),
        TransportRole::Guest(host) => {
            let host = endpoint::address_to_call(host, &relays, &limits)?;
            tasks.spawn(keep_calling(endpoint.clone(), host, call_sender))
        }
    };
    tasks.spawn(tell_whereabouts(endpoint.clone(), role, relays, owner.clone()));
    Switchboard::new(owner).run(calls, orders).await;
    tasks.abort_all();
    timeout(CLOSING_WAIT, endpoint.close()).await.ok();
    Ok(())
}

/// Settles on a relay, tells a host where it can be reached, and from then on tells how the relay stands.
async fn tell_whereabouts(endpoint: Endpoint, role: TransportRole, relays: Vec<RelayUrl>, owner: TransportOwner) {
    if !relays.is_empty() {
        owner.tell_relay_state(RelayState::Connecting);
    }
    let relay = endpoint::keep_one_relay(&endpoint, &relays).await;
    if matches!(role, TransportRole::Host(_)) {
        owner.tell(TransportEvent::Listening(endpoint::station(&endpoint, relay.as_ref()))).await;
    }
    if let Some(relay) = relay {
        endpoint::watch_relay(&endpoint, &relay, |state| owner.tell_relay_state(state)).await;
    }
}

/// A host's task: it answers whoever calls.
async fn answer_calls(endpoint: Endpoint, calls: Sender<Call>) {
    let mut handshakes = JoinSet::new();
    while let Some(caller) = endpoint.accept().await {
        // Handshakes that are over must not count against the limit.
        while handshakes.try_join_next().is_some() {}
        if handshakes.len() < MOST_PEERS {
            handshakes.spawn(timeout(HANDSHAKE_WAIT, answer(caller, calls.clone())));
        }
    }
}

async fn answer(caller: Incoming, calls: Sender<Call>) -> Result<(), NetworkError> {
    let connection = caller.await?;
    let (outgoing, incoming) = connection.accept_bi().await?;
    calls.send(Call { connection, outgoing, incoming }).await?;
    Ok(())
}

/// A guest's task: it calls the host, and calls again whenever a call fails or ends.
async fn keep_calling(endpoint: Endpoint, host: EndpointAddr, calls: Sender<Call>) {
    loop {
        if let Ok(connection) = call(&endpoint, &host, &calls).await {
            connection.closed().await;
        }
        sleep(REDIAL_PAUSE).await;
    }
}

async fn call(endpoint: &Endpoint, host: &EndpointAddr, calls: &Sender<Call>) -> Result<Connection, NetworkError> {
    let connection = timeout(HANDSHAKE_WAIT, endpoint.connect(host.clone(), PROTOCOL)).await??;
    let (outgoing, incoming) = connection.open_bi().await?;
    calls.send(Call { connection: connection.clone(), outgoing, incoming }).await?;
    Ok(connection)
}

/// A call that is going on. It is closed once this is dropped and its queue is empty.
struct OpenCall {
    task: task::Id,
    queue: Sender<Vec<u8>>,
}

/// The calls that are going on, one for each peer. It hands each order to the right one.
struct Switchboard {
    calls: HashMap<PeerKey, OpenCall>,
    /// The tasks that carry the calls' frames. Each ends by giving its peer's key.
    tasks: JoinSet<PeerKey>,
    owner: TransportOwner,
}

impl Switchboard {
    fn new(owner: TransportOwner) -> Switchboard {
        Switchboard { calls: HashMap::new(), tasks: JoinSet::new(), owner }
    }

    /// Takes calls and orders until there can be no more orders, and then closes every call.
    async fn run(mut self, mut new_calls: Receiver<Call>, mut orders: UnboundedReceiver<TransportOrder>) {
        loop {
            tokio::select! {
                order = orders.recv() => match order {
                    Some(TransportOrder::Send(peer, frame)) => self.send(peer, frame).await,
                    Some(TransportOrder::HangUp(peer)) => self.hang_up(peer).await,
                    None => break,
                },
                Some(call) = new_calls.recv() => self.take(call).await,
                Some(Ok((task, peer))) = self.tasks.join_next_with_id() => self.note_end(task, peer).await,
            }
        }
        self.calls.clear();
        timeout(CLOSING_WAIT, self.tasks.join_all()).await.ok();
    }

    /// Takes a new call, if there is room for it. It replaces an earlier call from the same peer.
    async fn take(&mut self, call: Call) {
        let peer = call.peer();
        if self.calls.len() >= MOST_PEERS && !self.calls.contains_key(&peer) {
            return;
        }
        self.owner.tell(TransportEvent::Up(peer)).await;
        let (queue, frames) = mpsc::channel(LONGEST_QUEUE);
        let task = self.tasks.spawn(carry_frames(call, frames, self.owner.clone())).id();
        self.calls.insert(peer, OpenCall { task, queue });
    }

    async fn send(&mut self, peer: PeerKey, frame: Vec<u8>) {
        let Some(call) = self.calls.get(&peer) else { return };
        if call.queue.try_send(frame).is_err() {
            self.hang_up(peer).await;
        }
    }

    async fn hang_up(&mut self, peer: PeerKey) {
        if self.calls.remove(&peer).is_some() {
            self.owner.tell(TransportEvent::Down(peer)).await;
        }
    }

    /// Notes that a call's task has ended. That is no news if a later call has replaced it.
    async fn note_end(&mut self, task: task::Id, peer: PeerKey) {
        if self.calls.get(&peer).is_some_and(|latest| latest.task == task) {
            self.hang_up(peer).await;
        }
    }
}

/// Carries a call's frames both ways, until either way ends. A frame is sent after its length, which takes four bytes.
async fn carry_frames(mut call: Call, frames: Receiver<Vec<u8>>, owner: TransportOwner) -> PeerKey {
    let peer = call.peer();
    tokio::select! {
        _ = read_frames(&mut call.incoming, peer, &owner) => {}
        _ = write_frames(&mut call.outgoing, frames, &call.connection) => {}
    }
    call.connection.close(0_u32.into(), b"");
    peer
}

async fn read_frames(stream: &mut RecvStream, peer: PeerKey, owner: &TransportOwner) -> Result<(), NetworkError> {
    loop {
        let length = stream.read_u32().await? as usize;
        if length > LONGEST_FRAME {
            owner.tell(TransportEvent::Oversized(peer)).await;
            // Nothing more is read, but the call stays open so that the peer can be told why it ends.
            return std::future::pending().await;
        }
        let mut frame = vec![0; length];
        stream.read_exact(&mut frame).await?;
        owner.tell(TransportEvent::Frame(peer, frame)).await;
    }
}

async fn write_frames(
    stream: &mut SendStream,
    mut frames: Receiver<Vec<u8>>,
    connection: &Connection,
) -> Result<(), NetworkError> {
    while let Some(frame) = frames.recv().await {
        stream.write_u32(frame.len() as u32).await?;
        stream.write_all(&frame).await?;
    }
    stream.finish()?;
    // The peer closes the connection once it has read the last frame.
    timeout(CLOSING_WAIT, connection.closed()).await?;
    Ok(())
}
