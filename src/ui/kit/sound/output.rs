//! What the speaker needs of a system's audio interface.

/// The most sounds that play at once. A held key then makes no din, and a sound server that hangs ties up little.
pub(super) const MOST_STREAMS: usize = 4;

/// Somewhere to play samples. All calls come from one thread, which also drops the streams.
pub trait AudioOutput: Send + 'static {
    /// What must be kept while a sound plays.
    type Stream;

    /// Begins to play one channel of samples at [`RATE`](super::RATE), and does not wait for their end.
    /// `None` if they cannot be played now.
    fn start(&mut self, samples: Vec<f32>) -> Option<Self::Stream>;
}
