//! `kav host` and `kav join`: the engine takes a seat in a live game.

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, Subcommand};

use super::library::HouseArguments;
use crate::engine::{Engine, Level, Limits, Situation, Stop};
use crate::link::{
    self, Credentials, Invitation, LinkState, NetworkLimits, Peer, PeerKey, RelayState, Transport, TransportRole,
    Visit, setup,
};
use crate::play::{Action, Headline, Millis, PlayerAction, SavedGame, referee};
use crate::record::Record;
use crate::rules::Side;
use crate::store::Relay;
use crate::tools::console::{CommandResult, say};
use crate::words;

/// The longest that the engine thinks on a clock. The top level would use all that it is given.
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);
/// How long a guest calls before it gives up on an invitation.
const CALLING: Duration = Duration::from_secs(30);

#[derive(Subcommand)]
pub enum Command {
    /// Print an invitation, and play White against whoever accepts it
    Host {
        /// A position's line, a saved game or a battlefield
        position: OsString,
        #[command(flatten)]
        houses: HouseArguments,
        #[command(flatten)]
        seat: SeatOptions,
    },
    /// Accept an invitation, and play its game
    Join {
        invitation: String,
        #[command(flatten)]
        seat: SeatOptions,
    },
}

#[derive(Args)]
pub struct SeatOptions {
    /// How well the engine plays, from 1 to 8
    #[arg(long, default_value_t = Level::TOP)]
    level: Level,
    /// Bind and contact nothing but 127.0.0.1
    #[arg(long)]
    local: bool,
    /// A relay of your own in place of the public ones, or several with commas between, or `none`
    #[arg(long, value_name = "URL")]
    relay: Option<String>,
    /// Use no direct path
    #[arg(long)]
    relay_only: bool,
    /// How long to wait for a dropped link, in seconds
    #[arg(long, default_value_t = 600)]
    patience: u64,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (game, credentials, seat) = match self {
            Command::Host { position, houses, seat } => {
                let given = houses.game(&position)?;
                let position = *given.record.position(given.end());
                if let Some(outcome) = position.outcome() {
                    return Err(format!("there is nothing to play: {outcome}").into());
                }
                let mut start = given.study_of(Record::new(position));
                start.seed = rand::random();
                Arc::make_mut(&mut start.heading)[Headline::Name(Side::White)] = seat.name();
                (setup::as_host(&start, Side::White), Credentials::for_host(), seat)
            }
            Command::Join { invitation, seat } => {
                let invitation =
                    link::invitation_in(&invitation).ok_or("this is not an invitation: one begins kavjoin1")??;
                let offered = seat.visit(&invitation)?;
                (setup::as_guest(&offered, &seat.name()), Credentials::for_guest(invitation), seat)
            }
        };
        let (key, role) = TransportRole::of(&credentials);
        let mut transport = seat.open(key, role);
        let played = seat.play(game, Peer::new(credentials), &mut transport, out);
        transport.close();
        Ok(writeln!(out, "{}", played?.position())?)
    }
}

/// Says so if the relay has new trouble. `known` is how it stood when this was last called.
fn tell_of_relay(transport: &Transport, known: &mut RelayState) {
    let state = transport.relay_state();
    if state != *known
        && let RelayState::Unreachable(trouble) = &state
    {
        say(words::friend::relay_trouble(trouble));
        if let Some(error) = words::friend::relay_error(trouble) {
            say(error);
        }
    }
    *known = state;
}

impl SeatOptions {
    fn name(&self) -> String {
        format!("kav (level {})", self.level)
    }

    /// Opens a transport whose news unparks this thread.
    fn open(&self, key: PeerKey, role: TransportRole) -> Transport {
        let relay = match self.relay.as_deref() {
            None => Relay::Public,
            Some("none") => Relay::Off,
            Some(url) => Relay::Own(url.to_owned()),
        };
        let is_local = self.local || NetworkLimits::is_confined();
        let limits = NetworkLimits { relay, is_local, is_direct: !self.relay_only };
        let listener = thread::current();
        Transport::open(key, role, limits, move || listener.unpark())
    }

    /// Asks the host what game is on offer.
    fn visit(&self, invitation: &Invitation) -> Result<SavedGame, Box<dyn Error>> {
        let mut transport = self.open(PeerKey(rand::random()), TransportRole::Guest(invitation.host.clone()));
        let began = Instant::now();
        let mut relay = RelayState::Unused;
        while began.elapsed() < CALLING {
            tell_of_relay(&transport, &mut relay);
            match transport.poll().map(|event| Visit::after(event, invitation.secret)) {
                None => thread::park_timeout(CALLING.saturating_sub(began.elapsed())),
                Some(Visit::Waiting) => {}
                Some(Visit::Knocking(order)) => transport.outbox().send(order),
                Some(Visit::Offered(game)) => return Ok(*game),
                Some(Visit::Failed(error)) => return Err(error.into()),
            }
        }
        Err(format!("the host did not answer within {} s", CALLING.as_secs()).into())
    }

    /// Plays a game to its end. Nothing is stored, so orders are carried out at once.
    fn play(
        &self,
        mut game: SavedGame,
        mut peer: Peer,
        transport: &mut Transport,
        out: &mut impl Write,
    ) -> Result<SavedGame, Box<dyn Error>> {
        let mut engine = Engine::default();
        let began = Instant::now();
        let mut has_invited = false;
        let mut parted_at = None;
        let mut relay = RelayState::Unused;
        loop {
            tell_of_relay(transport, &mut relay);
            let mut is_idle = false;
            if let Some(event) = transport.poll() {
                peer.hear(&mut game, event, began.elapsed());
            } else if let Some(action) = self.choose(&game, &mut engine) {
                peer.act(&mut game, action)?;
            } else {
                is_idle = true;
            }
            for order in peer.take_orders() {
                transport.outbox().send(order);
            }
            peer.take_news();
            if !has_invited && let Some(invitation) = peer.credentials().open_invitation() {
                writeln!(out, "{}", link::written_invitation(&invitation))?;
                out.flush()?;
                has_invited = true;
            }
            if game.is_finished() && game.exchange.as_ref().is_none_or(|exchange| !exchange.is_owing()) {
                break;
            }
            match peer.state() {
                LinkState::Ended(error) => return Err(error.clone().into()),
                LinkState::Differing(_) => return Err("the other end has another history of this game".into()),
                LinkState::Apart if peer.credentials().friend().is_some() => {
                    parted_at.get_or_insert_with(Instant::now);
                }
                LinkState::Apart | LinkState::Comparing | LinkState::Linked => parted_at = None,
            }
            if parted_at.is_some_and(|since| since.elapsed().as_secs() >= self.patience.max(1)) {
                if game.is_finished() {
                    break;
                }
                return Err(format!("the link was down for {} s", self.patience).into());
            }
            if is_idle {
                thread::park_timeout(Duration::from_secs(1));
            }
        }
        if let Some(outcome) = game.outcome() {
            say(outcome);
        }
        Ok(game)
    }

    /// The engine's next action, if it has one to take. It declines whatever is offered.
    fn choose(&self, game: &SavedGame, engine: &mut Engine) -> Option<PlayerAction> {
        let you = game.lone_person()?;
        let to_move = referee::to_move(game)?;
        if !game.exchange.as_ref()?.pending().is_empty() {
            return None;
        }
        if let Some(open) = game.offer {
            return Some(PlayerAction(you, Action::Decline(open.offer)));
        }
        if to_move != you {
            return None;
        }
        let began = Instant::now();
        let left = referee::time_left(game, you).filter(|_| referee::is_timed(game));
        let time = left.and_then(|left| Some(game.clock?.thinking_time(left).min(LONGEST_THOUGHT)));
        let situation = Situation::at(&game.record, game.played);
        let limits = Limits { time, ..Limits::NONE };
        let turn = engine.choose(&situation, self.level, &limits, rand::random(), &Stop::default())?.turn;
        let taken = began.elapsed();
        let action = match left {
            Some(left) if taken >= left => Action::RunOutOfTime,
            Some(_) => Action::Turn(turn, taken.into()),
            None => Action::Turn(turn, Millis(0)),
        };
        Some(PlayerAction(you, action))
    }
}
