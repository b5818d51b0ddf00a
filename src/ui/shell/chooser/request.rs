//! What a file is wanted for.

use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum FileRequest {
    Open,
    Folder,
    Save {
        /// The suggestion, without its extension.
        name: String,
        /// Where to begin, if not beside the latest file.
        folder: Option<PathBuf>,
        extension: &'static str,
    },
}

impl FileRequest {
    /// Saving under a name made from a title, which may hold anything.
    pub fn save(title: &str, extension: &'static str) -> FileRequest {
        let title = title.replace('\'', "").to_lowercase();
        let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name: String = words.join("-").chars().take(48).collect();
        let name = match name.trim_end_matches(char::is_numeric) {
            _ if name.is_empty() => tr!(chooser_untitled).to_owned(),
            // Windows keeps these names for devices.
            "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("my-{name}"),
            _ => name,
        };
        FileRequest::Save { name, folder: None, extension }
    }

    /// Saving work that has a file already.
    pub fn save_beside(source: &Path) -> FileRequest {
        let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        FileRequest::Save { name, folder: source.parent().map(Path::to_owned), extension: "ron" }
    }

    pub fn folder(&self) -> Option<&Path> {
        match self {
            FileRequest::Open | FileRequest::Folder => None,
            FileRequest::Save { folder, .. } => folder.as_deref(),
        }
    }

    /// Of the files that are listed. A game that was exported as text opens too.
    pub(super) fn extensions(&self) -> Vec<&'static str> {
        match self {
            FileRequest::Open => vec!["ron", "txt", "pgn"],
            FileRequest::Folder => vec!["ron"],
            FileRequest::Save { extension, .. } => vec![extension],
        }
    }

    pub(super) fn title(&self) -> &'static str {
        match self {
            FileRequest::Open => tr!(chooser_open_title),
            FileRequest::Folder => tr!(chooser_folder_title),
            FileRequest::Save { .. } => tr!(chooser_save_title),
        }
    }

    pub(super) fn suggestion(&self) -> String {
        match self {
            FileRequest::Open | FileRequest::Folder => String::new(),
            FileRequest::Save { name, extension, .. } => format!("{name}.{extension}"),
        }
    }

    pub(super) fn completed(&self, path: &Path) -> PathBuf {
        match self {
            FileRequest::Save { extension, .. } if !has_extension(path, extension) => {
                path.with_added_extension(extension)
            }
            FileRequest::Save { .. } | FileRequest::Open | FileRequest::Folder => path.to_owned(),
        }
    }
}

/// A dot in a name, as in "game 25.12", does not make it a file of some other kind.
pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
