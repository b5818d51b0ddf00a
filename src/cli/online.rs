//! The engine takes a seat in a live game.

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, Subcommand};

use super::{Finish, say};
use crate::engine::{Engine, Level, Limits, Situation, Stop};
use crate::files::contest::{Act, Deed};
use crate::files::{Relay, SavedGame};
use crate::link::{self, Credentials, End, Invitation, Line, PeerKey, Reach, Role, Standing, Visit, referee, terms};
use crate::rules::{BySide, Side};
use crate::tools::console::read_game;

/// How long a guest calls before it gives up on an invitation.
const CALLING: Duration = Duration::from_secs(30);

#[derive(Subcommand)]
pub enum Command {
    /// Print an invitation, and play White against whoever accepts it
    Host {
        /// A position's line, a saved game or a battlefield
        position: OsString,
        #[command(flatten)]
        seat: Seat,
    },
    /// Accept an invitation, and play its game
    Join {
        invitation: String,
        #[command(flatten)]
        seat: Seat,
    },
}

#[derive(Args)]
pub struct Seat {
    /// How well the engine plays, from 1 to 8
    #[arg(long, default_value_t = Level::TOP)]
    level: Level,
    /// Bind and contact nothing but 127.0.0.1
    #[arg(long)]
    local: bool,
    /// A relay of your own in place of the public ones, or `none`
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
    pub fn run(self, out: &mut impl Write) -> Finish {
        let (game, credentials, seat) = match self {
            Command::Host { position, seat } => {
                let given = read_game(&position)?;
                let position = *given.record.position(given.end());
                if let Some(outcome) = position.outcome() {
                    return Err(format!("there is nothing to play: {outcome}").into());
                }
                let start =
                    SavedGame { houses: given.houses, battlefield: given.battlefield, ..SavedGame::new(position) };
                (
                    terms::as_host(terms::at_one_table(&start, BySide::new(&seat.name(), ""), None), Side::White),
                    Credentials::for_host(),
                    seat,
                )
            }
            Command::Join { invitation, seat } => {
                let invitation =
                    link::invitation_in(&invitation).ok_or("this is not an invitation: one begins kavjoin1")??;
                (terms::as_guest(seat.visit(&invitation)?, &seat.name()), Credentials::for_guest(invitation), seat)
            }
        };
        let (key, role) = Role::of(&credentials);
        let mut line = seat.open(key, role);
        let end = seat.play(game, End::new(Some(credentials)), &mut line, out);
        line.close();
        let end = end?;
        Ok(writeln!(out, "{}", end.record.position(end.played))?)
    }
}

impl Seat {
    fn name(&self) -> String {
        format!("kav (level {})", self.level)
    }

    /// Its news unparks this thread.
    fn open(&self, key: PeerKey, role: Role) -> Line {
        let relay = match self.relay.as_deref() {
            None => Relay::Public,
            Some("none") => Relay::Off,
            Some(url) => Relay::Own(url.to_owned()),
        };
        let reach = Reach { relay, is_local: self.local || Reach::is_confined(), is_direct: !self.relay_only };
        let listener = thread::current();
        Line::open(key, role, reach, move || listener.unpark())
    }

    fn visit(&self, invitation: &Invitation) -> Result<SavedGame, Box<dyn Error>> {
        let (mut line, began) =
            (self.open(PeerKey(rand::random()), Role::Guest(invitation.host.clone())), Instant::now());
        while began.elapsed() < CALLING {
            match line.poll().map(|event| Visit::after(event, invitation.secret)) {
                None => thread::park_timeout(CALLING.saturating_sub(began.elapsed())),
                Some(Visit::Waiting) => {}
                Some(Visit::Knocking(order)) => line.outbox().send(order),
                Some(Visit::Offered(terms)) => return Ok(*terms),
                Some(Visit::Failed(trouble)) => return Err(trouble.into()),
            }
        }
        Err(format!("the host did not answer within {} s", CALLING.as_secs()).into())
    }

    fn play(
        &self,
        mut game: SavedGame,
        mut end: End,
        line: &mut Line,
        out: &mut impl Write,
    ) -> Result<SavedGame, Box<dyn Error>> {
        let (mut engine, began) = (Engine::default(), Instant::now());
        let (mut has_invited, mut parted_at) = (false, None);
        loop {
            let event = line.poll();
            let is_idle = event.is_none();
            match event {
                Some(event) => end.hear(&mut game, event, began.elapsed()),
                None => {
                    if let Some(deed) = self.choose(&game, &mut engine) {
                        end.act(&mut game, deed)?;
                    }
                }
            }
            let orders = end.take_orders();
            let is_idle = is_idle && orders.is_empty();
            for order in orders {
                line.outbox().send(order);
            }
            end.take_news();
            let link = game.link().expect("the engine agrees to no rematch");
            if let Some(invitation) = end.credentials().and_then(Credentials::open_invitation)
                && !std::mem::replace(&mut has_invited, true)
            {
                writeln!(out, "{}", link::written_invitation(&invitation))?;
                out.flush()?;
            }
            let is_waiting_for_a_guest = end.credentials().and_then(Credentials::friend).is_none();
            match end.standing() {
                _ if game.is_finished() && !link.is_owing() => break,
                Standing::Ended(trouble) => return Err(trouble.clone().into()),
                Standing::Differing(..) => return Err("the other end has another history of this game".into()),
                Standing::Apart if !is_waiting_for_a_guest => _ = parted_at.get_or_insert_with(Instant::now),
                Standing::Apart | Standing::Comparing(_) | Standing::Together(_) => parted_at = None,
            }
            if parted_at.is_some_and(|since| since.elapsed().as_secs() >= self.patience.max(1)) {
                match game.is_finished() {
                    true => break,
                    false => return Err(format!("the link was down for {} s", self.patience).into()),
                }
            } else if is_idle {
                thread::park_timeout(Duration::from_secs(1));
            }
        }
        if let Some(outcome) = game.record.outcome(game.played) {
            say(outcome);
        }
        Ok(game)
    }

    /// It declines whatever is offered.
    fn choose(&self, game: &SavedGame, engine: &mut Engine) -> Option<Deed> {
        let you = game.lone_person()?;
        End::check(game, &Deed::new(you, Act::Surrender)).ok()?;
        if let Some(offer) = game.contest.as_ref()?.offer {
            return Some(Deed::new(you, Act::Decline(offer.wish)));
        }
        referee::to_move(game).filter(|&side| side == you)?;
        let (began, left) = (Instant::now(), referee::time_left(game, you).filter(|_| referee::is_timed(game)));
        // Only a limit that is shorter than the top level's own work, since that level uses all that it is given.
        let limits = Limits { time: left.map(|left| (left / 30).min(Duration::from_secs(1))), ..Limits::NONE };
        let situation = Situation::at(&game.record, game.played);
        let turn = engine.choose(&situation, self.level, &limits, rand::random(), &Stop::default())?.turn;
        let act = match left {
            Some(left) if began.elapsed() >= left => Act::RunOutOfTime,
            Some(left) => Act::Turn(turn.to_string(), began.elapsed().min(left).as_millis() as u32),
            None => Act::Turn(turn.to_string(), 0),
        };
        Some(Deed::new(you, act))
    }
}
