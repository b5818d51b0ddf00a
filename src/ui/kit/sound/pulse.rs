//! Plays samples through PulseAudio or PipeWire.

use std::sync::Mutex;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::RATE;

const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
/// A fortieth of a second. Left to itself, the server may lag by two seconds.
const LATENCY_BYTES: u32 = RATE / 40 * SAMPLE_BYTES;

/// Each sound has a stream of its own, so that nothing runs between sounds.
#[derive(Default)]
pub struct Device(Mutex<Option<Client>>);

impl Device {
    /// Waits until they have been heard.
    pub fn play(&self, samples: Vec<f32>) -> Option<()> {
        let client = {
            let mut client = self.0.lock().ok()?;
            *client = client.take().or_else(|| Client::from_env(c"Kings & Valleys").ok());
            client.clone()?
        };
        if pollster::block_on(stream(&client, samples)).is_err() {
            *self.0.lock().ok()? = None;
        }
        Some(())
    }
}

async fn stream(client: &Client, samples: Vec<f32>) -> pulseaudio::Result<()> {
    // The server takes the whole sound at once, so that a busy engine cannot make it stutter.
    let target_length = samples.len() as u32 * SAMPLE_BYTES + 2 * LATENCY_BYTES;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, minimum_request_length: LATENCY_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { early_requests: true, ..StreamFlags::default() },
        // A stream is refused while another with the same id is playing.
        sync_id: rand::random(),
        ..PlaybackStreamParams::default()
    };
    let mut bytes = samples.into_iter().flat_map(f32::to_le_bytes);
    let fill = move |buffer: &mut [u8]| buffer.iter_mut().zip(&mut bytes).map(|(place, byte)| *place = byte).count();
    client.create_playback_stream(parameters, fill.as_playback_source()).await?.play_all().await
}
