//! Makes each sound from fading tones and filtered noise.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};

use super::{Cue, Sound};
use crate::engine::Rng;
use crate::rules::valleys::Custom;
use crate::store::Volume;

/// Samples a second.
pub const RATE: u32 = 48_000;
/// In seconds. A tone that began at once would click.
const ONSET: f32 = 0.002;

/// Notes, in hertz.
const A3: f32 = 220.0;
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;

/// One channel, within -1 and 1.
pub fn mix(cues: &[Cue], volume: Volume) -> Vec<f32> {
    let mut samples = Vec::new();
    for cue in cues {
        Track { samples: &mut samples, start: cue.delay }.add(cue.sound);
    }
    // Loudness is heard more nearly as the root of the amplitude.
    samples.into_iter().map(|sample| sample.tanh() * volume.fraction().powi(2)).collect()
}

/// Its times are seconds from `start`.
struct Track<'a> {
    samples: &'a mut Vec<f32>,
    start: f32,
}

impl Track<'_> {
    fn add(&mut self, sound: Sound) {
        match sound {
            Sound::Step => self.knock(0.0, 310.0, 0.5),
            Sound::Slide => self.rush(0.0, 0.2, [500.0, 900.0], 0.45),
            Sound::Grind => {
                self.rush(0.0, 0.26, [260.0, 420.0], 1.6);
                self.knock(0.24, 150.0, 0.5);
            }
            Sound::Dice => {
                for (at, pitch, strength) in
                    [(0.0, 1150.0, 0.3), (0.07, 940.0, 0.24), (0.16, 1260.0, 0.2), (0.21, 1010.0, 0.12)]
                {
                    self.knock(at, pitch, strength);
                }
            }
            Sound::Arrow => {
                self.tone(0.0, 0.14, 196.0, 0.3);
                self.rush(0.01, 0.19, [3200.0, 1400.0], 0.2);
                self.knock(0.2, 170.0, 0.5);
            }
            Sound::Blow => {
                self.knock(0.0, 140.0, 0.55);
                // Steel rings at pitches that are no multiples of each other.
                for pitch in [1370.0, 2130.0, 3310.0] {
                    self.tone(0.0, 0.28, pitch, 0.07);
                }
            }
            Sound::Custom(custom) => self.custom(custom),
            Sound::Refusal => {
                self.tone(0.0, 0.11, 233.0, 0.3);
                self.tone(0.09, 0.15, 185.0, 0.3);
            }
            Sound::Victory => self.chime(&[G4, C5, E5, G5], 0.1),
            Sound::Defeat => self.chime(&[E4, C4, A3], 0.18),
            Sound::Summons => self.chime(&[E5, G5], 0.09),
            Sound::Draw => self.chime(&[G4, G4], 0.18),
        }
    }

    fn custom(&mut self, custom: Custom) {
        match custom {
            // A defiant call.
            Custom::Odds => self.horn(&[C4, G4], 0.11),
            // A long string, and the whistle of its arrow.
            Custom::Longbows => {
                self.tone(0.0, 0.5, A3, 0.25);
                self.rush(0.0, 0.4, [1200.0, 5000.0], 0.2);
            }
            // Two heavy boots.
            Custom::Lockstep => {
                self.knock(0.0, 110.0, 0.6);
                self.knock(0.17, 110.0, 0.6);
            }
            // A wind, and a chord that climbs out of it.
            Custom::Raising => {
                self.rush(0.0, 0.5, [200.0, 1100.0], 0.5);
                self.chime(&[A3, C4, E4], 0.08);
            }
            // A hunter's call.
            Custom::Stragglers => self.horn(&[G4, E4], 0.13),
            // A quick drum.
            Custom::March => {
                for at in [0.0, 0.07, 0.14, 0.28] {
                    self.knock(at, 240.0, 0.28);
                }
            }
        }
    }

    fn horn(&mut self, notes: &[f32], beat: f32) {
        for (index, &pitch) in notes.iter().enumerate() {
            for overtone in [1.0, 2.0, 3.0, 4.0] {
                self.tone(index as f32 * beat, 0.45, pitch * overtone, 0.18 / overtone);
            }
        }
    }

    /// Wood on wood.
    fn knock(&mut self, at: f32, pitch: f32, strength: f32) {
        self.tone(at, 0.09, pitch, strength);
        self.tone(at, 0.04, pitch * 2.7, strength * 0.4);
        self.rush(at, 0.012, [4000.0, 2000.0], strength * 0.6);
    }

    fn chime(&mut self, notes: &[f32], beat: f32) {
        for (index, &pitch) in notes.iter().enumerate() {
            self.tone(index as f32 * beat, 0.8, pitch, 0.24);
            self.tone(index as f32 * beat, 0.4, pitch * 2.0, 0.07);
        }
    }

    fn tone(&mut self, at: f32, length: f32, pitch: f32, strength: f32) {
        self.write(at, length, |part| {
            let time = part * length;
            strength * (time / ONSET).min(1.0) * (1.0 - part).powi(4) * (TAU * pitch * time).sin()
        });
    }

    /// Noise that swells and fades, with what lies above a gliding pitch taken out.
    fn rush(&mut self, at: f32, length: f32, [from, to]: [f32; 2], strength: f32) {
        let (mut rng, mut rough, mut smooth) = (Rng::seed_from_u64(0), 0.0, 0.0);
        self.write(at, length, |part| {
            let pull = TAU * egui::lerp(from..=to, part) / RATE as f32;
            rough += pull * (rng.random_range(-1.0..1.0_f32) - rough);
            smooth += pull * (rough - smooth);
            strength * (PI * part).sin() * smooth
        });
    }

    /// `wave` is told how much of the length has passed.
    fn write(&mut self, at: f32, length: f32, mut wave: impl FnMut(f32) -> f32) {
        let [first, count] = [self.start + at, length].map(|seconds| (seconds * RATE as f32) as usize);
        self.samples.resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            *sample += wave(index as f32 / count as f32);
        }
    }
}
