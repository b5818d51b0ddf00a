//! Pictures that are costly to draw, kept on the graphics card while they are in use.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};

/// Resizing the window makes a texture for every size on the way. Past either limit, all go but
/// those on the screen.
const MOST_TEXTURES: usize = 400;
const MOST_BYTES: usize = 24 << 20;

struct CachedTexture {
    texture: TextureHandle,
    /// The frame in which it was last shown.
    shown: u64,
}

/// By the hash of what each shows.
#[derive(Clone, Default)]
struct Cache(Arc<Mutex<HashMap<u64, CachedTexture>>>);

/// The texture that `key` stands for, which `draw` makes if it is not kept.
pub fn cached(ctx: &Context, key: impl Hash, draw: impl FnOnce() -> ColorImage) -> TextureId {
    let frame = ctx.cumulative_frame_nr();
    let Cache(cache) = ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(Id::NULL).clone());
    let mut cache = cache.lock();
    let key = cache.hasher().hash_one(key);
    let bytes =
        |cache: &HashMap<u64, CachedTexture>| cache.values().map(|kept| kept.texture.byte_size()).sum::<usize>();
    if !cache.contains_key(&key) && (cache.len() >= MOST_TEXTURES || bytes(&cache) > MOST_BYTES) {
        cache.retain(|_, kept| kept.shown + 1 >= frame);
    }
    let load = || CachedTexture { texture: ctx.load_texture("art", draw(), TextureOptions::LINEAR), shown: frame };
    let kept = cache.entry(key).or_insert_with(load);
    kept.shown = frame;
    kept.texture.id()
}
