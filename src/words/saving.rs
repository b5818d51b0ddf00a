//! Documents and their files.

use std::path::Path;
use std::time::SystemTime;

use super::{name_or_untitled, standing, title};
use crate::formats::{Document, one_line_within};
use crate::store::Autosaved;

pub fn document_title(document: &Document) -> String {
    match document {
        Document::Game(saved) => title(saved),
        Document::Battlefield(field) => name_or_untitled(&field.name),
        Document::House(house) => name_or_untitled(&house.name),
        Document::Pack(pack) => super::packs::name(pack),
    }
}

/// What a piece of autosaved work is, and its file if it has one.
pub fn autosaved(work: &Autosaved) -> String {
    let what = match &work.document {
        Document::Game(saved) => standing(saved),
        Document::Battlefield(_) => tr!(saving_a_battlefield).to_owned(),
        Document::House(_) => tr!(saving_a_house).to_owned(),
        Document::Pack(pack) => super::packs::contents(pack),
    };
    match &work.source {
        Some(file) => format!("{} · {what}", file_label(&file.path, true)),
        None => what,
    }
}

/// A file's name in little room.
pub fn file_label(path: &Path, is_edited: bool) -> String {
    let name = one_line_within(path.file_name().unwrap_or_default(), 28);
    if is_edited { tr!(saving_edited, file = name) } else { name }
}

pub fn age(time: SystemTime) -> String {
    match time.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => tr!(saving_just_now).to_owned(),
        minutes @ ..60 => tr!(saving_minutes_ago, count = minutes),
        minutes @ ..1440 => tr!(saving_hours_ago, count = minutes / 60),
        minutes => tr!(saving_days_ago, count = minutes / 1440),
    }
}
