//! The theme, the art, the sounds and the small widgets that everything else is made of.

pub mod art;
mod button;
pub mod fields;
pub mod medals;
pub mod parchment;
pub mod sheets;
pub mod sound;
pub mod speech;
pub mod textures;
pub mod theme;
pub mod widgets;
