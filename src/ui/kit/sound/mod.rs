//! The app's sounds. Any widget may [`cue`] one, and the app hands each frame's cues to a [`Speaker`].

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod synth;

use std::sync::Arc;

use egui::{Context, Id};

use crate::files::Volume;
pub use synth::{RATE, mix};

/// No more than this many play at once, so a held key makes no din and a sound server that hangs ties up little.
const MOST_VOICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    Step,
    Dice,
    Arrow,
    Blow,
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

/// The system's default output. Where there is none it is silent, and tries again with the next sound.
#[derive(Default)]
pub struct SystemSpeaker(Arc<device::Device>);

impl Speaker for SystemSpeaker {
    fn play(&self, cues: Vec<Cue>, volume: Volume) {
        if Arc::strong_count(&self.0) <= MOST_VOICES {
            let device = Arc::clone(&self.0);
            let _ = std::thread::Builder::new().spawn(move || device.play(mix(&cues, volume)));
        }
    }
}
