//! Plays samples through PulseAudio or PipeWire.

use std::sync::{Arc, Mutex};
use std::thread;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::output::{AudioOutput, MOST_STREAMS};
use super::synth::RATE;

const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
/// A fortieth of a second. Left to itself, the server may lag by two seconds.
const LATENCY_BYTES: u32 = RATE / 40 * SAMPLE_BYTES;

/// The sound server. Each sound has a stream of its own, so that nothing runs between sounds.
#[derive(Default)]
pub struct Device {
    /// The connection, which is made for the first sound and again after a failure.
    client: Arc<Mutex<Option<Client>>>,
}

impl AudioOutput for Device {
    type Stream = thread::JoinHandle<Option<()>>;

    /// The server answers only once it has played a sound, so each sound has a thread that waits for that.
    fn start(&mut self, samples: Vec<f32>) -> Option<Self::Stream> {
        let waiting_threads = Arc::strong_count(&self.client) - 1;
        if waiting_threads >= MOST_STREAMS {
            return None;
        }
        let client = Arc::clone(&self.client);
        thread::Builder::new().spawn(move || play(&client, samples)).ok()
    }
}

/// Plays the samples, and waits until they have been heard.
fn play(shared: &Mutex<Option<Client>>, samples: Vec<f32>) -> Option<()> {
    let client = {
        let mut client = shared.lock().ok()?;
        if client.is_none() {
            *client = Client::from_env(c"Kings & Valleys").ok();
        }
        client.clone()?
    };
    if pollster::block_on(stream(&client, samples)).is_err() {
        *shared.lock().ok()? = None;
    }
    Some(())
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
