//! Designing battlefields and Houses.

use std::path::PathBuf;

use super::Shell;
use crate::files::Document;
use crate::session::Keeper;

/// The home screen's way in.
pub fn enter(_shell: &mut Shell) {}

/// Shows a battlefield or a House that was opened, dropped or pasted.
pub fn opened(_shell: &mut Shell, _document: Document, _source: Option<PathBuf>) {}

/// Takes up autosaved work.
pub fn resume(_shell: &mut Shell, _document: Document, _keeper: Keeper) {}
