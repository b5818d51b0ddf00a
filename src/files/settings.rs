//! The user's preferences.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::contest::Clock;
use super::{Choices, Stored, is_default};
use crate::engine::Level;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: u32,
    pub theme: Theme,
    pub zoom: f32,
    pub pace: Pace,
    #[serde(skip_serializing_if = "is_default")]
    pub volume: Volume,
    #[serde(skip_serializing_if = "is_default")]
    pub muted: bool,
    /// Warn before a blunder.
    pub coach: bool,
    pub archers_reach: bool,
    /// An opponent's level in a game whose seats have never been chosen.
    pub level: Level,
    /// Width and height, in points at zoom 1.
    pub window: [f32; 2],
    /// Newest first.
    pub recent: Vec<PathBuf>,
    #[serde(skip_serializing_if = "is_default")]
    pub choices: Choices,
    #[serde(skip_serializing_if = "is_default")]
    pub friendly: Friendly,
}

/// How the user last played a friend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Friendly {
    pub name: String,
    /// The other player's at one table.
    pub friend: String,
    pub meeting: Meeting,
    pub clock: Option<Clock>,
    pub relay: Relay,
}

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
    /// By its URL.
    Own(String),
    /// For a local network.
    Off,
}

impl Stored for Settings {
    const NEWEST: u32 = 2;

    fn migrated(self) -> Settings {
        self.tamed()
    }

    fn as_stored(&self) -> Settings {
        let fits_version_1 =
            is_default(&self.choices) && is_default(&self.friendly) && is_default(&self.volume) && !self.muted;
        Settings { version: if fits_version_1 { 1 } else { 2 }, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// In per cent.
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

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: 1,
            theme: Theme::System,
            zoom: 1.0,
            pace: Pace::Normal,
            volume: Volume::default(),
            muted: false,
            coach: false,
            archers_reach: true,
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

    /// The same settings with any number that was typed out of range brought within it.
    fn tamed(mut self) -> Settings {
        let within = |value: f32, least, most| if value.is_nan() { least } else { value.clamp(least, most) };
        self.zoom = within(self.zoom, Self::ZOOMS[0], Self::ZOOMS[6]);
        self.volume.0 = self.volume.0.min(Volume::FULL.0);
        self.window = [within(self.window[0], 800.0, 8000.0), within(self.window[1], 600.0, 8000.0)];
        self
    }

    pub fn remember(&mut self, path: &Path) {
        // The format holds text, so a path that is not text cannot be kept.
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) else { return };
        self.recent.retain(|known| *known != path);
        self.recent.insert(0, path);
        self.recent.truncate(8);
    }
}
