//! Plays samples through the system's own interface, on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::output::AudioOutput;
use super::synth::RATE;

/// The default output. Each sound has a stream of its own, so that nothing runs between sounds, and new
/// headphones are used at once.
#[derive(Default)]
pub struct Device {}

impl AudioOutput for Device {
    type Stream = cpal::Stream;

    fn start(&mut self, samples: Vec<f32>) -> Option<cpal::Stream> {
        let output = cpal::default_host().default_output_device()?;
        let config = output.default_output_config().ok()?.config();
        let channels = usize::from(config.channels);
        let device_rate = u64::from(config.sample_rate);
        let mut frames_played = 0;
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in buffer.chunks_mut(channels) {
                let index = frames_played * u64::from(RATE) / device_rate;
                frame.fill(samples.get(index as usize).copied().unwrap_or(0.0));
                frames_played += 1;
            }
        };
        let stream = output.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(stream)
    }
}
