//! This computer's place on the network: which relay it uses, which addresses it may use, and how its relay stands.

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use hyper_util::client::proxy::matcher::Matcher;
use iroh::dns::DnsResolver;
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey, TransportAddr, Watcher};
use tokio::time::{Instant, sleep, timeout};

use super::credentials::{HostAddress, PeerKey, Station};
use super::failure::NetworkFailure;
use super::wire::{NetworkLimits, RelayState, RelayTrouble, TransportRole};
use crate::store::Relay;

/// The protocol's name. It has no version, so that any two apps get far enough to tell each other theirs.
pub const PROTOCOL: &[u8] = b"kings-and-valleys";
/// The length of silence after which a link counts as down.
const LONGEST_SILENCE: Duration = Duration::from_secs(12);
/// The time that a relay is given for its first answer.
const RELAY_WAIT: Duration = Duration::from_secs(6);
/// The time that an earlier link is given to let its port go.
const PORT_WAIT: Duration = Duration::from_secs(6);
const PORT_RETRY_PAUSE: Duration = Duration::from_millis(200);
/// The port that lets the system choose one.
const ANY_PORT: u16 = 0;
/// The most socket addresses that are put in an invitation, or taken from one.
const MOST_SOCKETS: usize = 8;

pub type NetworkError = Box<dyn Error + Send + Sync>;

/// What an error means to the user.
pub fn failure_of(error: &NetworkError) -> NetworkFailure {
    match error.downcast_ref::<NetworkFailure>() {
        Some(failure) => failure.clone(),
        None => NetworkFailure::System(with_causes(error.as_ref())),
    }
}

/// An error and all its causes, on one line.
fn with_causes(error: &dyn Error) -> String {
    match error.source() {
        Some(cause) => format!("{error}: {}", with_causes(cause)),
        None => error.to_string(),
    }
}

/// The cause at the root of an error, such as "Connection refused".
fn first_cause(error: &dyn Error) -> String {
    match error.source() {
        Some(cause) => first_cause(cause),
        None => error.to_string(),
    }
}

/// The relays that may be used. Only a host that has yet to invite has a choice: after that, both ends use the relay
/// that the invitation names.
pub fn allowed_relays(role: &TransportRole, limits: &NetworkLimits) -> Result<Vec<RelayUrl>, NetworkError> {
    let mut relays = match (role, &limits.relay) {
        (_, Relay::Off) => Vec::new(),
        (TransportRole::Guest(address), _) => relay_named_in(address)?,
        (TransportRole::Host(Some(station)), _) => relay_named_in(&station.address)?,
        (TransportRole::Host(None), Relay::Own(list)) => list.split(',').map(read_relay).collect::<Result<_, _>>()?,
        (TransportRole::Host(None), Relay::Public) => RelayMode::Default.relay_map().urls(),
    };
    if limits.is_local {
        relays.retain(|relay| relay.host_str() == Some("127.0.0.1"));
    }
    Ok(relays)
}

fn relay_named_in(address: &HostAddress) -> Result<Vec<RelayUrl>, NetworkError> {
    match &address.relay {
        Some(text) => Ok(vec![read_relay(text)?]),
        None => Ok(Vec::new()),
    }
}

fn read_relay(text: &str) -> Result<RelayUrl, NetworkError> {
    let text = text.trim();
    match text.parse::<RelayUrl>() {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        _ => Err(NetworkFailure::BadRelay(text.to_owned()).into()),
    }
}

/// The address at which a guest calls its host: those parts of the invitation that the limits allow.
pub fn address_to_call(
    host: &HostAddress,
    relays: &[RelayUrl],
    limits: &NetworkLimits,
) -> Result<EndpointAddr, NetworkError> {
    let mut paths = Vec::new();
    for socket in &host.sockets {
        let is_allowed = !limits.is_local || socket.ip() == Ipv4Addr::LOCALHOST;
        if limits.is_direct && is_allowed && paths.len() < MOST_SOCKETS {
            paths.push(TransportAddr::Ip(*socket));
        }
    }
    paths.extend(relays.iter().cloned().map(TransportAddr::Relay));
    if paths.is_empty() && limits.is_local {
        return Err(NetworkFailure::Confined.into());
    }
    if paths.is_empty() {
        return Err(NetworkFailure::RelayIsOff.into());
    }
    Ok(EndpointAddr::from_parts(EndpointId::from_bytes(&host.key.0)?, paths))
}

/// Opens an endpoint on any port.
pub async fn bind(key: PeerKey, relays: &[RelayUrl], limits: &NetworkLimits) -> Result<Endpoint, NetworkError> {
    bind_port(key, ANY_PORT, relays, limits).await
}

/// Opens a returning host's endpoint on its old port, which its last link may not have let go yet.
///
/// Another port will do only if there is a relay through which the guest can find the host.
pub async fn bind_again(
    key: PeerKey,
    port: u16,
    relays: &[RelayUrl],
    limits: &NetworkLimits,
) -> Result<Endpoint, NetworkError> {
    let began = Instant::now();
    loop {
        match bind_port(key, port, relays, limits).await {
            Ok(endpoint) => return Ok(endpoint),
            Err(_) if began.elapsed() < PORT_WAIT => sleep(PORT_RETRY_PAUSE).await,
            Err(error) if relays.is_empty() => return Err(error),
            Err(_) => return bind(key, relays, limits).await,
        }
    }
}

/// Opens an endpoint that publishes nothing about itself, since the invitation says all that the guest needs.
async fn bind_port(
    key: PeerKey,
    port: u16,
    relays: &[RelayUrl],
    limits: &NetworkLimits,
) -> Result<Endpoint, NetworkError> {
    if !limits.is_direct && relays.is_empty() {
        return Err(NetworkFailure::NeedsRelay.into());
    }
    let relay_mode = if relays.is_empty() { RelayMode::Disabled } else { RelayMode::custom(relays.to_vec()) };
    let quic = QuicTransportConfig::builder().max_idle_timeout(Some(LONGEST_SILENCE.try_into()?)).build();
    // By default iroh turns to public name servers when the system's own do not answer.
    let resolver = DnsResolver::builder().with_system_defaults().disable_fallback().build();
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&key.0))
        .alpns(vec![PROTOCOL.to_vec()])
        .relay_mode(relay_mode)
        .dns_resolver(resolver)
        .transport_config(quic);
    // A proxy may be on another computer, which a confined program must not contact.
    if !limits.is_local && relays.iter().any(needs_proxy) {
        builder = builder.proxy_from_env();
    }
    if !limits.is_direct {
        builder = builder.clear_ip_transports();
    } else if limits.is_local {
        builder = builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, port))?;
    } else {
        builder = builder.bind_addr((Ipv4Addr::UNSPECIFIED, port))?;
    }
    Ok(builder.bind().await?)
}

/// Whether a proxy is set, and `NO_PROXY` does not name the relay. iroh uses a proxy of either scheme for any relay.
fn needs_proxy(relay: &RelayUrl) -> bool {
    let proxies = Matcher::from_env();
    let host = relay.host_str().unwrap_or_default();
    let has_proxy = |scheme| format!("{scheme}://{host}").parse().is_ok_and(|url| proxies.intercept(&url).is_some());
    has_proxy("http") || has_proxy("https")
}

/// Chooses the relay for the whole match: the nearest that answers, or the first if none answers in time.
///
/// The others are removed. If they were not, iroh could move to one of them, where the guest would never look.
pub async fn keep_one_relay(endpoint: &Endpoint, relays: &[RelayUrl]) -> Option<RelayUrl> {
    let first = relays.first()?;
    timeout(RELAY_WAIT, endpoint.online()).await.ok();
    let kept = match endpoint.home_relay_status().get().first() {
        Some(nearest) => nearest.url().clone(),
        None => first.clone(),
    };
    for relay in relays {
        if *relay != kept {
            endpoint.remove_relay(relay).await;
        }
    }
    Some(kept)
}

/// Where a host's endpoint can be reached.
pub fn station(endpoint: &Endpoint, relay: Option<&RelayUrl>) -> Station {
    let address = HostAddress {
        key: PeerKey(*endpoint.id().as_bytes()),
        sockets: endpoint.addr().ip_addrs().copied().take(MOST_SOCKETS).collect(),
        relay: relay.map(RelayUrl::to_string),
    };
    let socket = endpoint.bound_sockets().into_iter().find(SocketAddr::is_ipv4);
    Station { address, port: socket.map_or(ANY_PORT, |socket| socket.port()) }
}

/// Reports how the relay stands, now and whenever that may have changed.
pub async fn watch_relay(endpoint: &Endpoint, relay: &RelayUrl, report: impl Fn(RelayState)) {
    let mut watcher = endpoint.home_relay_status();
    // iroh forgets an error each time that it tries again, and has none for a relay that has never answered.
    let mut last_error = None;
    loop {
        let status = watcher.get().into_iter().find(|status| status.url() == relay);
        if let Some(error) = status.as_ref().and_then(|status| status.last_error()) {
            last_error = Some(first_cause(error));
        }
        if status.is_some_and(|status| status.is_connected()) {
            last_error = None;
            report(RelayState::Connected);
        } else {
            let trouble = RelayTrouble { address: relay.to_string(), last_error: last_error.clone() };
            report(RelayState::Unreachable(trouble));
        }
        if watcher.updated().await.is_err() {
            return;
        }
    }
}
