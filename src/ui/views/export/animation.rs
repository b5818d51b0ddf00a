//! The played line as a GIF, a position to a frame.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::picture::{Camera, captioned};
use super::{ExportError, Order, Watch, scene_at, state_at};
use crate::play::SavedGame;
use crate::ui::board::SvgRenderer;

/// In hundredths of a second.
const BEAT: u16 = 90;
const LAST_BEAT: u16 = 400;
/// How coarsely a frame's colours are sampled for its palette, from 1 to 30.
const HASTE: i32 = 10;

pub fn make(order: &Order, game: &SavedGame, watch: &Watch) -> Result<Vec<u8>, ExportError> {
    let (line, mut renderer, camera) = (game.record.path(game.end()), SvgRenderer::new(order.set), Camera::new());
    let mut film: Option<(Encoder<Vec<u8>>, Pixmap)> = None;
    watch.each(&line, |node| {
        let svg = captioned(
            &mut renderer,
            &scene_at(game, node),
            order.orientation,
            &state_at(game, node),
            &order.caption,
            order.size,
        );
        let picture = camera.shoot(&svg)?;
        let (mut encoder, before) = match film.take() {
            Some((encoder, before)) => (encoder, Some(before)),
            None => (begin(&picture).map_err(ExportError::drawing)?, None),
        };
        let delay = if line.last() == Some(&node) { LAST_BEAT } else { BEAT };
        let frame = Frame { delay, dispose: DisposalMethod::Keep, ..changes(&picture, before.as_ref()) };
        encoder.write_frame(&frame).map_err(ExportError::drawing)?;
        film = Some((encoder, picture));
        Ok(())
    })?;
    film.ok_or(ExportError::Cancelled)?.0.into_inner().map_err(ExportError::drawing)
}

fn begin(first: &Pixmap) -> Result<Encoder<Vec<u8>>, gif::EncodingError> {
    let mut encoder = Encoder::new(Vec::new(), first.width() as u16, first.height() as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// What has not changed is left clear, which keeps the file small and the ground from shimmering.
fn changes(picture: &Pixmap, before: Option<&Pixmap>) -> Frame<'static> {
    let mut pixels = picture.data().to_vec();
    let old = before.iter().flat_map(|before| before.data().as_chunks::<4>().0);
    for (new, _) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(old).filter(|(new, old)| *new == *old) {
        *new = [0; 4];
    }
    Frame::from_rgba_speed(picture.width() as u16, picture.height() as u16, &mut pixels, HASTE)
}
