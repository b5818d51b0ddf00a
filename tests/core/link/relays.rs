//! The transport and its relays. Every relay is the test's own, on this computer.

use std::io::copy;
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use kings_and_valleys::link::{
    HostAddress, NetworkLimits, PeerKey, RelayState, Transport, TransportEvent, TransportOrder, TransportRole,
};
use kings_and_valleys::store::Relay;

/// A relay behind a gate, which the test can shut, and which counts who comes to it.
struct GatedRelay {
    url: String,
    gate: Arc<Mutex<Gate>>,
}

#[derive(Default)]
struct Gate {
    is_shut: bool,
    /// How many times a transport has asked whether the relay is there. It asks this of every relay that it may use.
    pings: usize,
    clients: Vec<TcpStream>,
}

impl GatedRelay {
    fn start() -> GatedRelay {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
        let server = runtime.block_on(Server::spawn(config)).unwrap();
        let server_address = server.http_addr().unwrap();
        thread::spawn(move || {
            let _running = server;
            runtime.block_on(std::future::pending::<()>());
        });

        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = GatedRelay { url: format!("http://{}/", listener.local_addr().unwrap()), gate: Arc::default() };
        let gate = relay.gate.clone();
        thread::spawn(move || {
            for client in listener.incoming() {
                admit(client.unwrap(), &gate, server_address);
            }
        });
        relay
    }

    fn shut(&self) {
        let mut gate = self.gate.lock().unwrap();
        gate.is_shut = true;
        for client in gate.clients.drain(..) {
            client.shutdown(Shutdown::Both).ok();
        }
    }

    fn open(&self) {
        self.gate.lock().unwrap().is_shut = false;
    }

    fn pings(&self) -> usize {
        self.gate.lock().unwrap().pings
    }
}

/// Counts a client, and joins it to the server unless the gate is shut.
fn admit(client: TcpStream, gate: &Mutex<Gate>, server_address: SocketAddr) {
    let mut opening = [0; 9];
    client.peek(&mut opening).ok();
    let mut gate = gate.lock().unwrap();
    if &opening == b"GET /ping" {
        gate.pings += 1;
    }
    if !gate.is_shut {
        let server = TcpStream::connect(server_address).unwrap();
        forward(&client, &server);
        forward(&server, &client);
        gate.clients.push(client);
    }
}

fn forward(from: &TcpStream, to: &TcpStream) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    thread::spawn(move || {
        copy(&mut from, &mut to).ok();
        to.shutdown(Shutdown::Both).ok();
    });
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed().as_secs() < 120, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Opens a transport that has no direct paths, so that only a relay can link it.
fn open(role: TransportRole, relay: Relay) -> Transport {
    let limits = NetworkLimits { relay, is_local: true, is_direct: false };
    Transport::open(PeerKey(rand::random()), role, limits, || {})
}

fn host_with(relays: &[GatedRelay; 2]) -> Transport {
    open(TransportRole::Host(None), Relay::Own(format!("{}, {}", relays[0].url, relays[1].url)))
}

fn address_of(host: &mut Transport) -> HostAddress {
    match wait_for("the host's address", || host.poll()) {
        TransportEvent::Listening(station) => station.address,
        other => panic!("the host is not listening: {other:?}"),
    }
}

fn wait_until_connected(transport: &Transport) {
    wait_for("the relay", || (transport.relay_state() == RelayState::Connected).then_some(()));
}

fn assert_guest_reaches(host: &mut Transport, address: &HostAddress) {
    let mut guest = open(TransportRole::Guest(address.clone()), Relay::Public);
    assert_eq!(wait_for("the guest's call", || guest.poll()), TransportEvent::Up(address.key));
    guest.outbox().send(TransportOrder::Send(address.key, b"hello".to_vec()));
    let frame = wait_for("the guest's frame", || match host.poll()? {
        TransportEvent::Frame(_, frame) => Some(frame),
        _ => None,
    });
    assert_eq!(frame, b"hello");
}

#[test]
fn a_host_stays_with_the_relay_that_it_named_and_tells_when_that_fails() {
    let relays = [GatedRelay::start(), GatedRelay::start()];
    let mut host = host_with(&relays);
    let address = address_of(&mut host);
    let named = relays.iter().find(|relay| address.relay.as_ref() == Some(&relay.url)).unwrap();
    let other = relays.iter().find(|relay| relay.url != named.url).unwrap();
    wait_until_connected(&host);
    let pings_of_other = other.pings();
    assert!(pings_of_other > 0, "the host had both to choose from");

    named.shut();
    let pings_of_named = named.pings();
    let trouble = wait_for("the relay's error", || match host.relay_state() {
        RelayState::Unreachable(trouble) if trouble.last_error.is_some() => Some(trouble),
        _ => None,
    });
    assert_eq!(trouble.address, named.url);
    wait_for("the host to look for a relay again", || (named.pings() > pings_of_named).then_some(()));

    named.open();
    assert_guest_reaches(&mut host, &address);
    assert_eq!(other.pings(), pings_of_other);
}

#[test]
fn a_relay_that_was_named_while_none_answered_is_the_one_that_is_used_later() {
    let relays = [GatedRelay::start(), GatedRelay::start()];
    relays.iter().for_each(GatedRelay::shut);
    let mut host = host_with(&relays);
    let address = address_of(&mut host);
    assert_eq!(address.relay.as_ref(), Some(&relays[0].url));
    wait_for("word of the trouble", || matches!(host.relay_state(), RelayState::Unreachable(_)).then_some(()));

    relays.iter().for_each(GatedRelay::open);
    let pings_of_other = relays[1].pings();
    wait_until_connected(&host);
    assert_eq!(relays[1].pings(), pings_of_other);
    assert_guest_reaches(&mut host, &address);
}
