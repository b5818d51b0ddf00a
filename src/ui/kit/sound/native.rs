//! Plays samples through the system's own interface, on Windows and macOS.

use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::RATE;

/// For the device's buffer to empty.
const LINGER: Duration = Duration::from_millis(150);

/// Each sound has a stream of its own, so that nothing runs between sounds, and new headphones are used at once.
#[derive(Default)]
pub struct Device;

impl Device {
    /// Waits until they have been heard.
    pub fn play(&self, samples: Vec<f32>) -> Option<()> {
        let output = cpal::default_host().default_output_device()?;
        let config = output.default_output_config().ok()?.config();
        let length = Duration::from_secs_f32(samples.len() as f32 / RATE as f32);
        let (channels, rate, mut played) = (usize::from(config.channels), u64::from(config.sample_rate), 0);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in buffer.chunks_mut(channels) {
                frame.fill(samples.get((played * u64::from(RATE) / rate) as usize).copied().unwrap_or(0.0));
                played += 1;
            }
        };
        let stream = output.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        std::thread::sleep(length + LINGER);
        Some(())
    }
}
