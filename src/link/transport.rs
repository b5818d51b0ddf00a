//! The transport: frames over `iroh`, on a thread of its own. It knows nothing of what they say.

use std::collections::HashMap;
use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::endpoint::{Connection, QuicTransportConfig, RecvStream, SendStream, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey, TransportAddr};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio::task::{self, JoinSet};
use tokio::time::{sleep, timeout};

use super::credentials::{HostAddress, PeerKey, Station};
use super::message::LONGEST_FRAME;
use super::wire::{NetworkLimits, TransportEvent, TransportOrder, TransportRole};
use crate::store::Relay;

/// It has no version, so that any two apps get far enough to tell each other theirs.
const PROTOCOL: &[u8] = b"kings-and-valleys";
/// After so long a silence the link counts as down.
const SILENCE: Duration = Duration::from_secs(12);
/// For a handshake, a relay's first answer, or a port that is being let go.
const PATIENCE: Duration = Duration::from_secs(6);
const LAST_WORDS: Duration = Duration::from_secs(2);
const MOST_PEERS: usize = 8;
const MOST_SOCKETS: usize = 8;
/// A queue of frames is no longer than this. Past it the other end must wait, or is dropped.
const QUEUE: usize = 256;

type Failure = Box<dyn Error + Send + Sync>;

/// It stays open until it and all its outboxes are dropped.
pub struct Transport {
    events: Receiver<TransportEvent>,
    outbox: Outbox,
    thread: JoinHandle<()>,
}

#[derive(Clone)]
pub struct Outbox(UnboundedSender<TransportOrder>);

impl Outbox {
    pub fn send(&self, order: TransportOrder) {
        // A line that has failed has said so.
        let _ = self.0.send(order);
    }
}

#[derive(Clone)]
struct Teller(Sender<TransportEvent>, Arc<dyn Fn() + Send + Sync>);

impl Teller {
    async fn tell(&self, event: TransportEvent) {
        if self.0.send(event).await.is_ok() {
            (self.1)();
        }
    }
}

impl Transport {
    /// A host listens, and a guest calls until it is answered, and again whenever the link drops.
    pub fn open(
        key: PeerKey,
        role: TransportRole,
        limits: NetworkLimits,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Transport {
        let ((orders_in, orders), (events_in, events)) = (mpsc::unbounded_channel(), mpsc::channel(QUEUE));
        let teller = Teller(events_in, Arc::new(wake));
        let thread = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Failure::from);
            if let Err(error) = runtime.and_then(|it| it.block_on(run(key, role, limits, orders, teller.clone()))) {
                let causes = std::iter::successors(Some(&*error as &dyn Error), |&error| error.source());
                let causes: Vec<String> = causes.map(ToString::to_string).collect();
                let _ = teller.0.blocking_send(TransportEvent::Failed(causes.join(": ")));
                (teller.1)();
            }
        });
        Transport { events, outbox: Outbox(orders_in), thread }
    }

    pub fn poll(&mut self) -> Option<TransportEvent> {
        self.events.try_recv().ok()
    }

    pub fn outbox(&self) -> Outbox {
        self.outbox.clone()
    }

    /// Waits until the last frames have gone, for a program that is about to end.
    pub fn close(self) {
        drop((self.events, self.outbox));
        let _ = self.thread.join();
    }
}

struct Call(Connection, SendStream, RecvStream);

async fn run(
    key: PeerKey,
    role: TransportRole,
    limits: NetworkLimits,
    orders: UnboundedReceiver<TransportOrder>,
    teller: Teller,
) -> Result<(), Failure> {
    let relay = relay_for(&role, &limits)?;
    let (calls_in, calls) = mpsc::channel(1);
    let (endpoint, caller) = match role {
        TransportRole::Host(station) => {
            let endpoint = bind_again(key, station.map_or(0, |station| station.port), &relay, &limits).await?;
            (endpoint.clone(), task::spawn(listen(endpoint, relay, calls_in, teller.clone())))
        }
        TransportRole::Guest(host) => {
            let host = ways_to(&host, &relay, &limits)?;
            let endpoint = bind(key, 0, &relay, &limits).await?;
            (endpoint.clone(), task::spawn(dial(endpoint, host, calls_in)))
        }
    };
    switch(calls, orders, teller).await;
    caller.abort();
    let _ = timeout(LAST_WORDS, endpoint.close()).await;
    Ok(())
}

/// Both ends use the relay that the invitation names. Only a host that has yet to invite chooses one.
fn relay_for(role: &TransportRole, limits: &NetworkLimits) -> Result<RelayMode, Failure> {
    let url = match (role, &limits.relay) {
        (_, Relay::Off) => None,
        (TransportRole::Guest(address) | TransportRole::Host(Some(Station { address, .. })), _) => {
            address.relay.as_deref()
        }
        (TransportRole::Host(None), Relay::Own(url)) => Some(url.trim()),
        (TransportRole::Host(None), Relay::Public) if limits.is_local => None,
        (TransportRole::Host(None), Relay::Public) => return Ok(RelayMode::Default),
    };
    let Some(url) = url else { return Ok(RelayMode::Disabled) };
    let read = url.parse::<RelayUrl>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url =
        read.ok_or_else(|| format!("the relay's address, {url:.80?}, is not a URL such as https://relay.example"))?;
    let is_allowed = !limits.is_local || url.host_str() == Some("127.0.0.1");
    Ok(if is_allowed { RelayMode::custom([url]) } else { RelayMode::Disabled })
}

fn ways_to(host: &HostAddress, relay: &RelayMode, limits: &NetworkLimits) -> Result<EndpointAddr, Failure> {
    let is_allowed = |socket: &SocketAddr| limits.is_direct && (!limits.is_local || socket.ip() == Ipv4Addr::LOCALHOST);
    let sockets = host.sockets.iter().copied().filter(is_allowed).take(MOST_SOCKETS).map(TransportAddr::Ip);
    let ways: Vec<_> =
        sockets.chain(relay.relay_map().urls::<Vec<_>>().into_iter().map(TransportAddr::Relay)).collect();
    match ways.is_empty() {
        true if limits.is_local => Err("the host is not on this computer, and the program is confined to it".into()),
        true => Err("the host can be reached only through a relay, and the relay is turned off".into()),
        false => Ok(EndpointAddr::from_parts(EndpointId::from_bytes(&host.key.0)?, ways)),
    }
}

/// Nothing is published or looked up: the invitation says all that the guest needs.
async fn bind(key: PeerKey, port: u16, relay: &RelayMode, limits: &NetworkLimits) -> Result<Endpoint, Failure> {
    if !limits.is_direct && *relay == RelayMode::Disabled {
        return Err("with direct paths off, a relay is needed".into());
    }
    let transport = QuicTransportConfig::builder().max_idle_timeout(Some(SILENCE.try_into()?)).build();
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&key.0))
        .alpns(vec![PROTOCOL.to_vec()])
        .relay_mode(relay.clone())
        .transport_config(transport);
    let builder = match (limits.is_direct, limits.is_local) {
        (false, _) => builder.clear_ip_transports(),
        (true, true) => builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, port))?,
        (true, false) => builder.bind_addr((Ipv4Addr::UNSPECIFIED, port))?,
    };
    Ok(builder.bind().await?)
}

/// With no relay the guest can find a host again only at its old port, which the last line may not have let go yet.
async fn bind_again(key: PeerKey, port: u16, relay: &RelayMode, limits: &NetworkLimits) -> Result<Endpoint, Failure> {
    let began = tokio::time::Instant::now();
    loop {
        match bind(key, port, relay, limits).await {
            Err(_) if port != 0 && began.elapsed() < PATIENCE => sleep(PATIENCE / 30).await,
            Err(_) if port != 0 && *relay != RelayMode::Disabled => return bind(key, 0, relay, limits).await,
            bound => return bound,
        }
    }
}

async fn listen(endpoint: Endpoint, relay: RelayMode, calls: Sender<Call>, teller: Teller) {
    if relay == RelayMode::Default {
        // Which of them is the nearest is known only once they have answered.
        let _ = timeout(PATIENCE, endpoint.online()).await;
    }
    let (own, named) = (endpoint.addr(), relay.relay_map().urls::<Vec<RelayUrl>>());
    let relay = own.relay_urls().next().or(named.first()).map(ToString::to_string);
    let sockets = own.ip_addrs().copied().take(MOST_SOCKETS).collect();
    let port = endpoint.bound_sockets().iter().find(|socket| socket.is_ipv4()).map_or(0, SocketAddr::port);
    let address = HostAddress { key: PeerKey(*endpoint.id().as_bytes()), sockets, relay };
    teller.tell(TransportEvent::Listening(Station { address, port })).await;
    let mut greetings = JoinSet::new();
    while let Some(incoming) = endpoint.accept().await {
        while greetings.try_join_next().is_some() {}
        if greetings.len() < MOST_PEERS {
            let calls = calls.clone();
            greetings.spawn(timeout(PATIENCE, async move {
                let connection = incoming.await.ok()?;
                let (sending, receiving) = connection.accept_bi().await.ok()?;
                calls.send(Call(connection, sending, receiving)).await.ok()
            }));
        }
    }
}

async fn dial(endpoint: Endpoint, host: EndpointAddr, calls: Sender<Call>) {
    loop {
        if let Ok(Ok(connection)) = timeout(PATIENCE, endpoint.connect(host.clone(), PROTOCOL)).await
            && let Ok((sending, receiving)) = connection.open_bi().await
            && calls.send(Call(connection.clone(), sending, receiving)).await.is_ok()
        {
            connection.closed().await;
        }
        sleep(PATIENCE / 6).await;
    }
}

/// Hands each order to its connection, until there can be no more. A key's new connection replaces its old one.
async fn switch(mut calls: Receiver<Call>, mut orders: UnboundedReceiver<TransportOrder>, teller: Teller) {
    let (mut peers, mut talks) = (HashMap::<PeerKey, (task::Id, Sender<Vec<u8>>)>::new(), JoinSet::new());
    loop {
        tokio::select! {
            order = orders.recv() => {
                let gone = match order {
                    Some(TransportOrder::Send(peer, frame)) => {
                        peers.get(&peer).filter(|(_, frames)| frames.try_send(frame).is_err()).map(|_| peer)
                    }
                    Some(TransportOrder::HangUp(peer)) => Some(peer),
                    None => break,
                };
                if let Some(peer) = gone.filter(|peer| peers.remove(peer).is_some()) {
                    teller.tell(TransportEvent::Down(peer)).await;
                }
            }
            Some(call) = calls.recv() => {
                let peer = PeerKey(*call.0.remote_id().as_bytes());
                if peers.len() < MOST_PEERS || peers.contains_key(&peer) {
                    let (frames_in, frames) = mpsc::channel(QUEUE);
                    teller.tell(TransportEvent::Up(peer)).await;
                    peers.insert(peer, (talks.spawn(talk(call, peer, frames, teller.clone())).id(), frames_in));
                }
            }
            Some(Ok((talk, peer))) = talks.join_next_with_id() => {
                if peers.get(&peer).is_some_and(|(latest, _)| *latest == talk) {
                    peers.remove(&peer);
                    teller.tell(TransportEvent::Down(peer)).await;
                }
            }
        }
    }
    peers.clear();
    let _ = timeout(LAST_WORDS, talks.join_all()).await;
}

/// Each frame is its length, in four bytes, and then itself.
async fn talk(call: Call, peer: PeerKey, mut frames: Receiver<Vec<u8>>, teller: Teller) -> PeerKey {
    let Call(connection, mut sending, mut receiving) = call;
    let hear = async {
        loop {
            let length = receiving.read_u32().await.ok()? as usize;
            if length > LONGEST_FRAME {
                teller.tell(TransportEvent::Oversized(peer)).await;
                // The connection stays for the farewell.
                return std::future::pending::<Option<()>>().await;
            }
            let mut frame = vec![0; length];
            receiving.read_exact(&mut frame).await.ok()?;
            teller.tell(TransportEvent::Frame(peer, frame)).await;
        }
    };
    let speak = async {
        while let Some(frame) = frames.recv().await {
            sending.write_u32(frame.len() as u32).await.ok()?;
            sending.write_all(&frame).await.ok()?;
        }
        sending.finish().ok()?;
        timeout(LAST_WORDS, connection.closed()).await.ok()
    };
    tokio::select! {
        _ = hear => {}
        _ = speak => {}
    }
    connection.close(0_u32.into(), b"");
    peer
}
