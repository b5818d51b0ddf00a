//! The user's settings as they are stored, and how one window's changes join another's.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::set_aside_copies;
use super::stored::storable;
use super::{Choices, Home, Mergeable};
use crate::catalogue::Language;
use crate::engine::Level;
use crate::formats::{Stored, is_default};
use crate::play::Clock;

/// How many recent files are remembered.
const MOST_RECENT: usize = 8;

/// The content of `settings.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: u32,
    /// `None` follows the system.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<Language>,
    pub theme: Theme,
    #[serde(skip_serializing_if = "is_default")]
    pub set: PieceSet,
    pub zoom: f32,
    pub pace: Pace,
    #[serde(skip_serializing_if = "is_default")]
    pub volume: Volume,
    #[serde(skip_serializing_if = "is_default")]
    pub muted: bool,
    /// Whether the coach warns before a blunder.
    pub coach: bool,
    /// Whether the board marks what is in danger. Versions 1 and 2 had it for archers alone, under the other name.
    #[serde(alias = "archers_reach")]
    pub shows_dangers: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub review: ReviewLayout,
    /// An opponent's level in a game whose seats have never been chosen.
    pub level: Level,
    /// The window's width and height, in points at zoom 1.
    pub window: [f32; 2],
    /// The recent files, the newest first.
    pub recent: Vec<PathBuf>,
    #[serde(skip_serializing_if = "is_default")]
    pub choices: Choices,
    #[serde(skip_serializing_if = "is_default")]
    pub friendly: Friendly,
}

/// What a review opens on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReviewLayout {
    /// The accuracy, and the way to the moments that decided the game.
    #[default]
    Summary,
    /// The list of moves, the computer's advice and comments.
    AllMoves,
}

/// How the user last played a friend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Friendly {
    pub name: String,
    /// The name of a friend who plays at the same computer.
    pub friend: String,
    pub meeting: Meeting,
    pub clock: Option<Clock>,
    pub relay: Relay,
}

/// How two friends play: online, by message, or at one computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meeting {
    #[default]
    Live,
    ByMessage,
    AtOneTable,
}

/// The server that brings two computers together, and carries their game where they cannot reach each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relay {
    #[default]
    Public,
    /// The user's own relay, with its URL.
    Own(String),
    /// No relay is used, so both computers must be on one network.
    Off,
}

impl Stored for Settings {
    /// Version 2 added the choices and the volume.
    /// Version 3 adds clocks against the computer, a random side, the set, the layout of a review and the language.
    const NEWEST: u32 = 3;

    fn migrated(self) -> Settings {
        Settings { version: Self::NEWEST, ..self.within_range() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The look of the boards and the pieces, in all three games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PieceSet {
    #[default]
    Painted,
    Wooden,
    /// Large pieces and strong contrast, for weak eyes.
    Bold,
}

impl PieceSet {
    pub const ALL: [PieceSet; 3] = [PieceSet::Painted, PieceSet::Wooden, PieceSet::Bold];
}

/// The loudness of sounds, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Volume(pub u32);

impl Volume {
    pub const FULL: Volume = Volume(100);

    pub fn fraction(self) -> f32 {
        self.0 as f32 / Volume::FULL.0 as f32
    }
}

impl Default for Volume {
    fn default() -> Volume {
        Volume(70)
    }
}

/// How fast pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// How long one step of an animation takes.
    pub const fn seconds(self) -> f32 {
        match self {
            Pace::Slow => 0.45,
            Pace::Normal => 0.25,
            Pace::Fast => 0.15,
            Pace::Instant => 0.0,
        }
    }
}

/// What a stored file means by the fields that it leaves out. A newcomer starts with other values for some.
impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Settings::NEWEST,
            language: None,
            theme: Theme::System,
            set: PieceSet::default(),
            zoom: 1.0,
            pace: Pace::Normal,
            volume: Volume::default(),
            muted: false,
            coach: false,
            shows_dangers: true,
            review: ReviewLayout::default(),
            level: Level::ALL[1],
            window: [1180.0, 780.0],
            recent: Vec::new(),
            choices: Choices::default(),
            friendly: Friendly::default(),
        }
    }
}

impl Settings {
    pub const ZOOMS: [f32; 7] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];

    /// The settings to start with, if the app has never been used with this home.
    pub fn for_newcomer(home: &Home) -> Option<Settings> {
        // Settings are written only once they change, so games and progress count as use too.
        let traces = [home.settings_path(), home.progress_path(), home.autosave_folder(), home.games_folder()];
        let is_used = traces.iter().any(|path| path.exists() || !set_aside_copies(path).is_empty());
        (!is_used).then(|| Settings { coach: true, choices: Choices::for_newcomer(), ..Settings::default() })
    }

    /// The same settings with any number that was typed out of range brought within it.
    fn within_range(mut self) -> Settings {
        let within = |value: f32, least, most| if value.is_nan() { least } else { value.clamp(least, most) };
        self.zoom = within(self.zoom, Self::ZOOMS[0], Self::ZOOMS[6]);
        self.volume.0 = self.volume.0.min(Volume::FULL.0);
        self.window = [within(self.window[0], 800.0, 8000.0), within(self.window[1], 600.0, 8000.0)];
        self
    }

    /// Puts a file first among the recent ones.
    pub fn remember(&mut self, path: &Path) {
        let Some(path) = storable(path) else { return };
        self.recent.retain(|known| *known != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }

    /// Puts first the files that another list has gained or moved up since it was `before`.
    fn add_recent(&mut self, before: &[PathBuf], after: &[PathBuf]) {
        let keeps_old_order = |rest: &[PathBuf]| {
            let mut old = before.iter();
            rest.iter().all(|path| old.any(|known| known == path))
        };
        // The files that were opened stand in front of a tail that is still in the old order.
        let opened = (0..after.len()).find(|&count| keeps_old_order(&after[count..])).unwrap_or(after.len());
        self.recent.retain(|known| !after[..opened].contains(known));
        self.recent.splice(..0, after[..opened].iter().cloned());
        self.recent.truncate(MOST_RECENT);
    }
}

impl Mergeable for Settings {
    fn add_changes(&mut self, before: &Settings, after: &Settings) {
        // Naming every field makes the compiler ask about a new one.
        let Settings {
            version: _,
            language,
            theme,
            set,
            zoom,
            pace,
            volume,
            muted,
            coach,
            shows_dangers,
            review,
            level,
            window,
            recent,
            choices,
            friendly,
        } = after;
        take_change(&mut self.language, &before.language, language);
        take_change(&mut self.theme, &before.theme, theme);
        take_change(&mut self.set, &before.set, set);
        take_change(&mut self.zoom, &before.zoom, zoom);
        take_change(&mut self.pace, &before.pace, pace);
        take_change(&mut self.volume, &before.volume, volume);
        take_change(&mut self.muted, &before.muted, muted);
        take_change(&mut self.coach, &before.coach, coach);
        take_change(&mut self.shows_dangers, &before.shows_dangers, shows_dangers);
        take_change(&mut self.review, &before.review, review);
        take_change(&mut self.level, &before.level, level);
        take_change(&mut self.window, &before.window, window);
        if *recent != before.recent {
            self.add_recent(&before.recent, recent);
        }

        let Choices { seating, variant, layout, king, battlefield, houses, first, house_rules, rated_clock } = choices;
        for (game, seats) in seating {
            if before.choices.seating.get(game) != Some(seats) {
                self.choices.seating.insert(game.clone(), *seats);
            }
        }
        take_change(&mut self.choices.variant, &before.choices.variant, variant);
        take_change(&mut self.choices.layout, &before.choices.layout, layout);
        take_change(&mut self.choices.king, &before.choices.king, king);
        take_change(&mut self.choices.battlefield, &before.choices.battlefield, battlefield);
        take_change(&mut self.choices.houses, &before.choices.houses, houses);
        take_change(&mut self.choices.first, &before.choices.first, first);
        take_change(&mut self.choices.house_rules, &before.choices.house_rules, house_rules);
        take_change(&mut self.choices.rated_clock, &before.choices.rated_clock, rated_clock);

        let Friendly { name, friend, meeting, clock, relay } = friendly;
        take_change(&mut self.friendly.name, &before.friendly.name, name);
        take_change(&mut self.friendly.friend, &before.friendly.friend, friend);
        take_change(&mut self.friendly.meeting, &before.friendly.meeting, meeting);
        take_change(&mut self.friendly.clock, &before.friendly.clock, clock);
        take_change(&mut self.friendly.relay, &before.friendly.relay, relay);
    }
}

/// Sets `own` to `after`, if that differs from `before`.
fn take_change<T: Clone + PartialEq>(own: &mut T, before: &T, after: &T) {
    if before != after {
        own.clone_from(after);
    }
}
