//! The thread through which all sounds reach the system.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, ThreadId};

use kings_and_valleys::store::Volume;
use kings_and_valleys::ui::sound::{AudioOutput, Cue, Sound, Speaker, SystemSpeaker};

#[derive(Debug, PartialEq)]
enum Call {
    Refused,
    Started,
    Dropped,
}

/// An output that refuses its first sound. It reports each call, with the thread that made it.
struct FakeOutput {
    calls: Sender<(Call, ThreadId)>,
    is_ready: bool,
}

struct FakeStream(Sender<(Call, ThreadId)>);

impl AudioOutput for FakeOutput {
    type Stream = FakeStream;

    fn start(&mut self, samples: Vec<f32>) -> Option<FakeStream> {
        assert!(!samples.is_empty());
        if !self.is_ready {
            self.is_ready = true;
            self.calls.send((Call::Refused, thread::current().id())).unwrap();
            return None;
        }
        self.calls.send((Call::Started, thread::current().id())).unwrap();
        Some(FakeStream(self.calls.clone()))
    }
}

impl Drop for FakeStream {
    fn drop(&mut self) {
        self.0.send((Call::Dropped, thread::current().id())).unwrap();
    }
}

#[test]
fn one_lasting_thread_starts_every_sound_and_drops_its_stream() {
    let (calls, heard) = mpsc::channel();
    let speaker = SystemSpeaker::new(FakeOutput { calls, is_ready: false });
    let play = || speaker.play(vec![Cue { sound: Sound::Step, delay: 0.0 }], Volume::default());

    play();
    let (call, sound_thread) = heard.recv().unwrap();
    assert_eq!(call, Call::Refused);
    assert_ne!(sound_thread, thread::current().id());
    // These are more sounds than may play at once, so each must free its place when it ends.
    for _ in 0..5 {
        play();
        assert_eq!(heard.recv(), Ok((Call::Started, sound_thread)));
        assert_eq!(heard.recv(), Ok((Call::Dropped, sound_thread)));
    }

    drop(speaker);
    assert!(heard.recv().is_err(), "the thread ends with its speaker");
}
