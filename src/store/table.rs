//! Builds, opens and deletes the file that holds the solved table of King's Valley.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

use crate::engine::Stop;
use crate::engine::solver::{
    self, Bytes, Damage, NEEDS, Needs, Solution, SolveError, SolveOptions, SolveProgress, SolvedTable, Storage,
};
use crate::formats::one_line;

/// Why the table could not be built, read or deleted.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("Solving was cancelled, and nothing was changed.")]
    Cancelled,
    #[error("Solving needs {needed} of memory, but only {free} is free. Closing other programs may help.")]
    Memory { needed: Bytes, free: Bytes },
    #[error("The table needs {needed} in {}, but only {free} is free there.", one_line(folder))]
    Disk { needed: Bytes, free: Bytes, folder: PathBuf },
    #[error("The table in {} is not used, because {damage}. Solving again will replace it.", one_line(path))]
    Damaged { path: PathBuf, damage: Damage },
    #[error("The table in {} could not be {action}: {source}.", one_line(path))]
    Io { path: PathBuf, action: &'static str, source: io::Error },
    #[error("Solving could not go on, because {0}.")]
    Solving(SolveError),
}

fn failed_to_be(action: &'static str, path: &Path) -> impl Fn(io::Error) -> TableError {
    move |source| TableError::Io { path: path.to_owned(), action, source }
}

/// The table's file, which several threads may read from.
struct OnDisk(Mutex<File>);

impl Storage for OnDisk {
    fn length(&self) -> io::Result<u64> {
        Ok(self.0.lock().unwrap_or_else(PoisonError::into_inner).metadata()?.len())
    }

    fn read_at(&self, start: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(buffer)
    }
}

/// Opens the table, and reads the whole file to check it. `None` if it has not been built.
pub fn open(path: &Path) -> Result<Option<SolvedTable>, TableError> {
    match read(path) {
        Err(TableError::Io { source, .. }) if source.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn read(path: &Path) -> Result<SolvedTable, TableError> {
    let unreadable = failed_to_be("read", path);
    let file = File::open(path).map_err(&unreadable)?;
    SolvedTable::open(OnDisk(Mutex::new(file))).map_err(|damage| match damage {
        Damage::Unreadable(source) => unreadable(source),
        damage => TableError::Damaged { path: path.to_owned(), damage },
    })
}

/// Checks that this machine has the memory and the disk space to build the table at `path`.
pub fn check_resources(path: &Path) -> Result<(), TableError> {
    check_needs(path, NEEDS)
}

/// Checks that so much memory and disk space are free. If the system gives no figure, there is taken to be enough.
pub fn check_needs(path: &Path, needs: Needs) -> Result<(), TableError> {
    if let Some(free) = Memory::read().map(Memory::free)
        && free < needs.memory
    {
        return Err(TableError::Memory { needed: Bytes(needs.memory), free: Bytes(free) });
    }
    let folder = folder_of(path);
    // The folder may not exist yet, so the nearest one above it that does is asked.
    match folder.ancestors().find_map(|existing| fs4::available_space(existing).ok()) {
        Some(free) if free < needs.disk => {
            Err(TableError::Disk { needed: Bytes(needs.disk), free: Bytes(free), folder: folder.to_owned() })
        }
        _ => Ok(()),
    }
}

/// What the system says of its memory, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub total: u64,
    pub used: u64,
    /// The memory that the system calls available. On macOS that includes pages that are in active use.
    pub available: u64,
    /// The memory that is left under the limits of this process's control groups, if it is in any.
    pub left_in_group: Option<u64>,
}

impl Memory {
    fn read() -> Option<Memory> {
        let mut system = sysinfo::System::new().ok()?;
        system.refresh_memory();
        // The system's own limits are those of the root group, which a service or a sandbox is not in.
        let own_limits = sysinfo::get_current_pid().ok().and_then(|pid| {
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, ProcessRefreshKind::nothing());
            system.process(pid)?.cgroup_limits()
        });
        if system.total_memory() == 0 {
            return None;
        }
        let all_limits = own_limits.into_iter().chain(system.cgroup_limits());
        Some(Memory {
            total: system.total_memory(),
            used: system.used_memory(),
            available: system.available_memory(),
            left_in_group: all_limits.map(|limits| limits.total_memory.saturating_sub(limits.rss)).min(),
        })
    }

    /// The memory that solving can count on, which is the least of the system's figures.
    pub fn free(self) -> u64 {
        let unused = self.total.saturating_sub(self.used);
        let left_in_group = self.left_in_group.unwrap_or(u64::MAX);
        self.available.min(unused).min(left_in_group)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Solves the game and puts its table at `path`, whole or not at all.
pub fn build(path: &Path, stop: &Stop, progress: &(dyn Fn(SolveProgress) + Sync)) -> Result<SolvedTable, TableError> {
    check_resources(path)?;
    build_by(SolveOptions::FULL, path, stop, progress)
}

/// Like [`build`], but with any options, and with no check of the memory or the disk space.
pub fn build_by(
    options: SolveOptions,
    path: &Path,
    stop: &Stop,
    progress: &(dyn Fn(SolveProgress) + Sync),
) -> Result<SolvedTable, TableError> {
    let folder = folder_of(path);
    let unwritable = failed_to_be("written", path);
    // Solving takes long, so a trial file shows first that the folder can be written to.
    fs::create_dir_all(folder).map_err(&unwritable)?;
    tempfile::tempfile_in(folder).map_err(&unwritable)?;
    if path.is_dir() {
        return Err(unwritable(io::ErrorKind::IsADirectory.into()));
    }
    let solution = solver::solve(options, stop, progress).map_err(|error| match error {
        SolveError::Stopped => TableError::Cancelled,
        error => TableError::Solving(error),
    })?;
    progress(SolveProgress { fraction: 0.99, stage: solver::SolveStage::Saving, time_left: None });
    write(solution, path).map_err(unwritable)?;
    read(path)
}

fn write(solution: Solution, path: &Path) -> io::Result<()> {
    let file = super::drafts::draft_in(folder_of(path))?;
    let mut out = BufWriter::with_capacity(1 << 20, file.as_file());
    solution.write(&mut out)?;
    out.flush()?;
    drop(out);
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Deletes the table, if there is one.
pub fn remove(path: &Path) -> Result<(), TableError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed_to_be("removed", path)(error)),
        _ => Ok(()),
    }
}
