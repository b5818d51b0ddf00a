//! Builds, opens and deletes the file that holds the solved table of King's Valley.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

use crate::catalogue::sentences;
use crate::engine::Stop;
use crate::engine::solver::{
    self, Bytes, Damage, NEEDS, Needs, Solution, SolveError, SolveOptions, SolveProgress, SolvedTable, Storage,
};
use crate::formats::{FileError, FileOperation, details, one_line};

/// Why the table could not be built, read or deleted. It displays as whole sentences.
#[derive(Debug)]
pub enum TableError {
    Cancelled,
    Memory { needed: Bytes, free: Bytes },
    Disk { needed: Bytes, free: Bytes, folder: PathBuf },
    Damaged { path: PathBuf, damage: Damage },
    Io(FileError),
    Solving(SolveError),
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            TableError::Cancelled | TableError::Solving(SolveError::Stopped) => tr!(solution_cancelled).to_owned(),
            TableError::Memory { needed, free } => {
                tr!(solution_needs_memory, needed = needed.to_string(), free = free.to_string())
            }
            TableError::Disk { needed, free, folder } => tr!(
                solution_needs_disk,
                needed = needed.to_string(),
                free = free.to_string(),
                folder = one_line(folder)
            ),
            TableError::Damaged { path, damage: Damage::Foreign } => tr!(solution_foreign, path = one_line(path)),
            TableError::Damaged { path, .. } => tr!(solution_damaged, path = one_line(path)),
            TableError::Io(error) => error.to_string(),
            TableError::Solving(SolveError::OutOfMemory) => tr!(solution_out_of_memory).to_owned(),
            TableError::Solving(SolveError::Threads(cause)) => sentences([tr!(solution_cannot_start), &details(cause)]),
        };
        f.write_str(&text)
    }
}

impl std::error::Error for TableError {}

fn failed_to(action: FileOperation, path: &Path) -> impl Fn(io::Error) -> TableError {
    move |error| TableError::Io(FileError::io(action, path, &error))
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
    match File::open(path) {
        Ok(file) => read(file, path).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failed_to(FileOperation::Read, path)(error)),
    }
}

fn read(file: File, path: &Path) -> Result<SolvedTable, TableError> {
    SolvedTable::open(OnDisk(Mutex::new(file))).map_err(|damage| match damage {
        Damage::Unreadable(source) => failed_to(FileOperation::Read, path)(source),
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
    let unwritable = failed_to(FileOperation::Save, path);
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
    let file = File::open(path).map_err(failed_to(FileOperation::Read, path))?;
    read(file, path)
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
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed_to(FileOperation::Delete, path)(error)),
        _ => Ok(()),
    }
}
