//! The app's sounds. Any widget may [`cue`] one, and the app hands each frame's cues to a [`Speaker`].

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod output;
mod synth;
mod system;

use egui::{Context, Id};

use crate::rules::valleys::Custom;
use crate::store::Volume;
pub use output::AudioOutput;
pub use synth::{RATE, mix};
pub use system::SystemSpeaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    Step,
    /// A pillar is dragged over stone.
    Grind,
    Dice,
    Arrow,
    Blow,
    /// A custom has acted.
    Custom(Custom),
    Refusal,
    Victory,
    Defeat,
    Draw,
    /// A friend is waiting for an answer.
    Summons,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// In seconds from now.
    pub delay: f32,
}

fn cues_id() -> Id {
    Id::unique("sound cues")
}

pub fn cue(ctx: &Context, sound: Sound, delay: f32) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Cue>>(cues_id()).push(Cue { sound, delay }));
}

pub fn take_cues(ctx: &Context) -> Vec<Cue> {
    ctx.data_mut(|data| data.remove_temp(cues_id())).unwrap_or_default()
}

pub trait Speaker {
    /// Returns at once.
    fn play(&self, cues: Vec<Cue>, volume: Volume);
}
