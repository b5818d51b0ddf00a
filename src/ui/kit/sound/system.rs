//! The speaker that plays through the system's audio interface.
//!
//! One lasting thread makes every call to that interface. On Windows, cpal keeps an object that belongs to the
//! first thread that called it, and a later call can crash once that thread has ended (RustAudio/cpal#1302).
//! The thread sleeps while nothing is playing.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::device::Device;
use super::output::{AudioOutput, MOST_STREAMS};
use super::synth::{RATE, mix};
use super::{Cue, Speaker};
use crate::store::Volume;

/// How long a stream is kept after its last sample, so that the device's buffer can empty.
const LINGER: Duration = Duration::from_millis(150);

/// A speaker with a thread of its own. If a sound cannot be played it is skipped, and the next is tried afresh.
pub struct SystemSpeaker {
    sounds: Sender<(Vec<Cue>, Volume)>,
}

impl SystemSpeaker {
    /// A speaker that plays through `output`. Its thread ends when it is dropped.
    pub fn new(output: impl AudioOutput) -> SystemSpeaker {
        let (sounds, received) = mpsc::channel();
        if let Err(error) = thread::Builder::new().name("sound".to_owned()).spawn(move || serve(output, &received)) {
            log::warn!("there will be no sound: {error}");
        }
        SystemSpeaker { sounds }
    }
}

/// The speaker for the system's default output.
impl Default for SystemSpeaker {
    fn default() -> SystemSpeaker {
        SystemSpeaker::new(Device::default())
    }
}

impl Speaker for SystemSpeaker {
    fn play(&self, cues: Vec<Cue>, volume: Volume) {
        // If the thread is gone, the app goes on in silence.
        let _ = self.sounds.send((cues, volume));
    }
}

/// Starts each sound as it arrives, and drops its stream once it has been heard.
fn serve<O: AudioOutput>(mut output: O, sounds: &Receiver<(Vec<Cue>, Volume)>) {
    let mut playing: Vec<(Instant, O::Stream)> = Vec::new();
    loop {
        let next = match playing.iter().map(|&(end, _)| end).min() {
            Some(end) => sounds.recv_timeout(end.saturating_duration_since(Instant::now())),
            None => sounds.recv().map_err(RecvTimeoutError::from),
        };
        playing.retain(|&(end, _)| end > Instant::now());
        let (cues, volume) = match next {
            Ok(sound) => sound,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if playing.len() >= MOST_STREAMS {
            continue;
        }
        let samples = mix(&cues, volume);
        let length = Duration::from_secs_f32(samples.len() as f32 / RATE as f32);
        if let Some(stream) = output.start(samples) {
            playing.push((Instant::now() + length + LINGER, stream));
        }
    }
}
