//! The theme, the art and the small widgets that everything else is made of.

pub mod art;
pub mod fields;
pub mod textures;
pub mod theme;
pub mod widgets;
