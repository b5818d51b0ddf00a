//! The played line as a GIF, a position to a frame.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::layers::LayeredPainter;
use super::picture::{Captions, captioned_board};
use super::write_up::WriteUp;
use super::{ExportError, Order, Watch, scene_at, state_at};
use crate::play::SavedGame;
use crate::record::NodeId;
use crate::record::notes::Glyph;
use crate::ui::board::{Mark, Scene, SvgRenderer, Tone};
use crate::ui::views::line_view::notation;

/// In hundredths of a second.
const BEAT: u16 = 90;
const LAST_BEAT: u16 = 400;
/// The last entry of a frame's palette is clear.
const CLEAR: u8 = 255;
/// About so many of a frame's pixels are sampled for its palette.
const SAMPLES: usize = 5_000;

pub fn make(order: &Order, write_up: &WriteUp, watch: &Watch) -> Result<Vec<u8>, ExportError> {
    let game = &write_up.marked_game();
    let mut renderer = SvgRenderer::new(order.set);
    let mut boards = Vec::new();
    // Laying the boards out takes little of the time.
    Watch { on_progress: &|_| {}, ..*watch }.each(&write_up.excerpt().played(), |(node, number)| {
        let (scene, state) = (marked_scene(game, node), numbered_state(game, node, number));
        let words = Captions { state: &state, caption: &order.caption, aims: &[] };
        boards.push(captioned_board(&mut renderer, &scene, order.orientation, words));
        Ok(())
    })?;
    let mut painter = LayeredPainter::new(&renderer, &boards, order.size)?;
    let mut film: Option<(Encoder<Vec<u8>>, Pixmap)> = None;
    watch.each(&Vec::from_iter(0..boards.len()), |index| {
        let picture = painter.paint(&boards[index])?;
        let (mut encoder, before) = match film.take() {
            Some((encoder, before)) => (encoder, Some(before)),
            None => (begin(&picture).map_err(ExportError::drawing)?, None),
        };
        let delay = if index + 1 == boards.len() { LAST_BEAT } else { BEAT };
        let frame = Frame { delay, dispose: DisposalMethod::Keep, ..changes(&picture, before.as_ref()) };
        encoder.write_frame(&frame).map_err(ExportError::drawing)?;
        film = Some((encoder, picture));
        Ok(())
    })?;
    film.ok_or(ExportError::Cancelled)?.0.into_inner().map_err(ExportError::drawing)
}

/// A place, with its turn's mark on the square where that turn ended.
fn marked_scene(game: &SavedGame, node: NodeId) -> Scene {
    let mut scene = scene_at(game, node);
    if let Some(glyph) = game.record.notes(node).glyph
        && let Some(turn) = game.record.turn(node)
        && let Some(square) = turn.legs().first().map(|leg| leg.to).or(turn.slain().iter().next())
    {
        let tone = if matches!(glyph, Glyph::Dubious | Glyph::Poor | Glyph::Terrible) { Tone::Bad } else { Tone::Good };
        scene.marks.push(Mark::Label(square, glyph.symbol().to_owned(), tone));
    }
    scene
}

/// The turn that led to a place, with its number and its mark. At the start and the end, how the game stands.
fn numbered_state(game: &SavedGame, node: NodeId, number: Option<usize>) -> String {
    let Some((number, turn)) = number.zip(game.record.turn(node)) else { return state_at(game, node) };
    if game.record.outcome(node).is_some() {
        return format!("{number}. {}", state_at(game, node));
    }
    format!("{number}. {}{}", notation(turn), game.record.notes(node).glyph.map_or("", Glyph::symbol))
}

fn begin(first: &Pixmap) -> Result<Encoder<Vec<u8>>, gif::EncodingError> {
    let mut encoder = Encoder::new(Vec::new(), first.width() as u16, first.height() as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// What has not changed is left clear, which keeps the file small and the ground from shimmering.
/// The palette is spent on the rest.
fn changes(picture: &Pixmap, before: Option<&Pixmap>) -> Frame<'static> {
    let pixels = picture.data().as_chunks::<4>().0;
    let old = before.map_or(&[][..], |before| before.data().as_chunks::<4>().0);
    let changed: Vec<usize> = (0..pixels.len()).filter(|&index| old.get(index) != Some(&pixels[index])).collect();
    let colours: Vec<u8> = changed.iter().flat_map(|&index| pixels[index]).collect();
    let mut indices = vec![CLEAR; pixels.len()];
    let mut palette = Vec::new();
    if !changed.is_empty() {
        let quantiser = NeuQuant::new((changed.len() / SAMPLES).clamp(1, 30) as i32, CLEAR.into(), &colours);
        for index in changed {
            indices[index] = quantiser.index_of(&pixels[index]) as u8;
        }
        palette = quantiser.color_map_rgb();
    }
    palette.resize(3 * (usize::from(CLEAR) + 1), 0);
    Frame::from_palette_pixels(picture.width() as u16, picture.height() as u16, indices, palette, Some(CLEAR))
}
