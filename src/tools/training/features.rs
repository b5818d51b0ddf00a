//! A position as the learner takes it in: a list of the active inputs for each piece.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::engine::search::PIECE;
use crate::engine::valleys::network::inputs::{MOST_PIECES, NetworkInput, UNSEEN, ground_inputs};
use crate::engine::valleys::network::material::material;
use crate::engine::valleys::network::terrain::{Perspective, Terrain};
use crate::rules::BySide;
use crate::rules::valleys::Position;

pub struct Features {
    pub scene: NetworkInput,
    /// The mover's.
    pub facing: Perspective,
    /// The part of the value that is counted and not learned, in pieces.
    pub material: f32,
    /// The active inputs of all the pieces, one piece after another.
    inputs: Vec<u16>,
    /// For each piece, where its inputs lie in `inputs`.
    spans: Vec<Range<usize>>,
}

impl Features {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, position: &Position, terrain: &Terrain, facings: BySide<Perspective>) -> Features {
        let scene = NetworkInput::of(position, terrain);
        let us = position.to_move();
        let mut inputs = Vec::with_capacity(scene.pieces * 64);
        let mut spans = Vec::with_capacity(scene.pieces);
        let mut sightings = [0; MOST_PIECES];
        for piece in 0..scene.pieces {
            let side = if piece < scene.movers { us } else { !us };
            let start = inputs.len();
            let seen = scene.sightings(simd, piece, facings[side], &mut sightings);
            inputs.extend(seen.iter().map(|&input| input as u16).filter(|&input| input != UNSEEN));
            inputs.push(scene.threats[piece]);
            if scene.exposures[piece] != UNSEEN {
                inputs.push(scene.exposures[piece]);
            }
            let place = &terrain.places[usize::from(scene.indices[piece])];
            ground_inputs(terrain, place, side, facings[side], |input| inputs.push(input as u16));
            spans.push(start..inputs.len());
        }
        let material = material(position, &scene, terrain) as f32 / PIECE as f32;
        Features { scene, facing: facings[us], material, inputs, spans }
    }

    /// A piece's class and its own inputs.
    #[inline(always)]
    pub fn piece(&self, piece: usize) -> (usize, &[u16]) {
        (self.scene.classes[piece].into(), &self.inputs[self.spans[piece].clone()])
    }
}
