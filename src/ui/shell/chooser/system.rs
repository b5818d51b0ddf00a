//! The system's own file dialog.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::Answer;
use crate::session::{Job, Jobs, Task};
use crate::ui::shell::FileRequest;
use crate::ui::shell::NAME;

/// Writes the libraries' errors to standard error, and counts those that say there is no file
/// dialog: `rfd` answers a missing one just as it does Cancel, and only logs why.
pub struct ErrorLog;

static DIALOG_ERRORS: AtomicUsize = AtomicUsize::new(0);

impl ErrorLog {
    pub fn install() {
        if log::set_logger(&ErrorLog).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
    }
}

impl log::Log for ErrorLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        if record.target().starts_with("rfd") && record.args().to_string().contains("zenity") {
            DIALOG_ERRORS.fetch_add(1, Ordering::Relaxed);
        }
        let _ = writeln!(std::io::stderr(), "{}: {}", record.target(), record.args());
    }

    fn flush(&self) {}
}

pub(super) fn ask(dialog: rfd::AsyncFileDialog, jobs: &Jobs, request: &FileRequest, folder: &Path) -> Job<Answer> {
    // Nobody cancels a dialog this fast, so one that ends sooner was never shown.
    const QUICKEST_CANCEL: Duration = Duration::from_millis(200);
    let (errors, start) = (DIALOG_ERRORS.load(Ordering::Relaxed), Instant::now());
    let dialog = dialog.set_title(format!("{} – {}", request.title(), NAME)).set_directory(folder);
    // macOS has no menu of filters, and would take the star for an extension and grey out all else.
    let dialog = match cfg!(target_os = "macos") {
        true => dialog,
        false => dialog
            .add_filter(request.extensions().join(", ").to_uppercase(), &request.extensions())
            .add_filter(tr!(chooser_all_files), &["*"]),
    };
    // Some platforms need the dialog made on the window's thread; only the waiting moves.
    let picked: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match request {
        FileRequest::Open => Box::pin(dialog.pick_file()),
        FileRequest::Folder => Box::pin(dialog.pick_folder()),
        FileRequest::Save { .. } => Box::pin(dialog.set_file_name(request.suggestion()).save_file()),
    };
    jobs.ask(Task::ChoosingFile, move |_| match pollster::block_on(picked) {
        Some(file) => Answer::Chosen(file.path().to_owned()),
        None if DIALOG_ERRORS.load(Ordering::Relaxed) > errors || start.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
        None => Answer::Cancelled,
    })
}
