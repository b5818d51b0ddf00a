//! A hidden window is given no frames, but must still answer a friend and run its clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::{Context, ViewportCommand};

use crate::files::SavedGame;
use crate::link::referee;

const TICK: Duration = Duration::from_secs(1);

/// Asking for a frame wakes the window once more, so it asks only when it has a reason to.
#[derive(Default)]
pub struct HiddenFrames {
    has_news: Arc<AtomicBool>,
    last: Option<Instant>,
}

impl HiddenFrames {
    /// For the workers.
    pub fn waker(&self, ctx: &Context) -> impl Fn() + Send + Sync + use<> {
        let (ctx, has_news) = (ctx.clone(), Arc::clone(&self.has_news));
        move || {
            has_news.store(true, Ordering::Relaxed);
            ctx.request_repaint();
        }
    }

    pub fn tend(&mut self, ctx: &Context, open_match: Option<&SavedGame>) {
        let Some(game) = open_match.filter(|_| ctx.input(|input| input.viewport().visible()) == Some(false)) else {
            return;
        };
        let is_due = referee::is_timed(game) && self.last.is_none_or(|last| last.elapsed() >= TICK);
        if self.has_news.swap(false, Ordering::Relaxed) || is_due {
            self.last = Some(Instant::now());
            ctx.send_viewport_cmd(ViewportCommand::RequestPaintWhileHidden);
        } else if referee::is_timed(game) {
            ctx.request_repaint_after(TICK);
        }
    }
}
