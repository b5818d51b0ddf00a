//! The one place where slow work leaves the window's thread.

use std::cell::Cell;
use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Notice, Task};
use crate::engine::Stop;
use crate::formats::FileError;

/// How long a write that has failed waits before it is tried again.
pub(super) const RETRY_AFTER: Duration = Duration::from_secs(2);

type Work = Box<dyn FnOnce() + Send>;

/// Starts workers, and wakes the window when they have news.
#[derive(Clone)]
pub struct Jobs {
    shared: Arc<Shared>,
    writes: Sender<Work>,
}

struct Shared {
    wake: Box<dyn Fn() + Send + Sync>,
    notices: Mutex<Vec<Notice>>,
    /// The problems that are not to be reported again.
    reported: Mutex<Vec<FileError>>,
    running: AtomicUsize,
    /// Whether new workers must wait before they begin.
    is_paused: Mutex<bool>,
    resumed: Condvar,
}

impl Shared {
    fn tell(&self, notice: Notice) {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner).push(notice);
        (self.wake)();
    }

    fn wait_while_paused(&self) {
        let is_paused = self.is_paused.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.resumed.wait_while(is_paused, |is_paused| *is_paused));
    }

    /// Runs counted work, and turns a panic into a message.
    fn run(&self, task: Task, work: Work) {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(work)) {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            self.tell(Notice::Crashed(task, cause.map(str::to_owned)));
        }
        self.running.fetch_sub(1, Ordering::SeqCst);
    }
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Jobs {
        let shared = Arc::new(Shared {
            wake: Box::new(wake),
            notices: Mutex::default(),
            reported: Mutex::default(),
            running: AtomicUsize::new(0),
            is_paused: Mutex::new(false),
            resumed: Condvar::new(),
        });
        let (writes, queue) = channel::<Work>();
        let writer = Arc::clone(&shared);
        thread::spawn(move || {
            for write in queue {
                writer.run(Task::Saving, write);
            }
        });
        Jobs { shared, writes }
    }

    /// Starts work that has news on the way.
    pub fn start<N: Send + 'static>(&self, task: Task, work: impl FnOnce(&Worker<N>) + Send + 'static) -> Job<N> {
        let (sender, news) = channel();
        let stop = Stop::default();
        let worker = Worker { sender, stop: stop.clone(), shared: Arc::clone(&self.shared) };
        self.spawn(task, Box::new(move || work(&worker)));
        Job { news, stop, over: false }
    }

    /// The work is boxed, so that the code for starting a thread is compiled only once.
    fn spawn(&self, task: Task, work: Work) {
        let shared = Arc::clone(&self.shared);
        shared.running.fetch_add(1, Ordering::SeqCst);
        thread::spawn(move || {
            shared.wait_while_paused();
            shared.run(task, work);
            (shared.wake)();
        });
    }

    /// Starts work that has one answer.
    pub fn ask<N: Send + 'static>(&self, task: Task, work: impl FnOnce(&Stop) -> N + Send + 'static) -> Job<N> {
        self.start(task, |worker| worker.send(work(&worker.stop)))
    }

    /// A job for an answer that some other job's worker gives on the way. Dropping it cancels nothing.
    pub fn promise<N>(&self) -> (Worker<N>, Job<N>) {
        let (sender, news) = channel();
        let worker = Worker { sender, stop: Stop::default(), shared: Arc::clone(&self.shared) };
        (worker, Job { news, stop: Stop::default(), over: false })
    }

    /// Queues a write to disk. Writes happen in order and are never cancelled.
    pub fn write(&self, write: impl FnOnce() + Send + 'static) {
        self.shared.running.fetch_add(1, Ordering::SeqCst);
        // The queue's thread lives for as long as any sender does.
        let _ = self.writes.send(Box::new(write));
    }

    /// Queues work on the disk that has an answer. It is done even if nobody waits for that.
    pub fn write_then<N: Send + 'static>(&self, write: impl FnOnce() -> N + Send + 'static) -> Job<N> {
        let ((sender, news), jobs) = (channel(), self.clone());
        self.write(move || {
            let _ = sender.send(write());
            jobs.wake();
        });
        Job { news, stop: Stop::default(), over: false }
    }

    pub fn wake(&self) {
        (self.shared.wake)();
    }

    /// Wakes the window once some time has passed.
    pub fn wake_after(&self, wait: Duration) {
        let shared = Arc::clone(&self.shared);
        thread::spawn(move || {
            thread::sleep(wait);
            (shared.wake)();
        });
    }

    /// Has the queue of [`Jobs::write`] write a file of the user's, and tells them how it went.
    pub fn export<E: Into<Box<dyn Error + Send + Sync>>>(
        &self,
        path: PathBuf,
        write: impl FnOnce(&Path) -> Result<(), E> + Send + 'static,
    ) {
        let jobs = self.clone();
        self.write(move || match write(&path) {
            Ok(()) => jobs.tell(Notice::Saved(path)),
            Err(error) => jobs.report(error),
        });
    }

    /// Waits for the writes queued so far: for closing the window, and for workers that read them.
    pub fn finish_writing(&self) {
        let (done, wait) = channel::<()>();
        self.write(move || drop(done));
        let _ = wait.recv();
    }

    pub fn tell(&self, notice: Notice) {
        self.shared.tell(notice);
    }

    pub fn report(&self, problem: impl Into<Box<dyn Error + Send + Sync>>) {
        self.tell(Notice::Failed(problem.into()));
    }

    /// Reports a problem with a file that is looked at again and again, unless it has been reported before.
    pub fn report_once(&self, problem: FileError) {
        let mut reported = self.shared.reported.lock().unwrap_or_else(PoisonError::into_inner);
        if !reported.contains(&problem) {
            reported.push(problem.clone());
            self.report(problem);
        }
    }

    /// Says that a file is sound again, so that its next problem is news.
    pub fn forget_problems_with(&self, path: &Path) {
        self.shared.reported.lock().unwrap_or_else(PoisonError::into_inner).retain(|known| known.path() != Some(path));
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.shared.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Holds back new workers, or lets them go, so that a test can choose when their news comes. Writes go on.
    pub fn set_paused(&self, is_paused: bool) {
        *self.shared.is_paused.lock().unwrap_or_else(PoisonError::into_inner) = is_paused;
        self.shared.resumed.notify_all();
    }

    pub fn are_idle(&self) -> bool {
        self.shared.running.load(Ordering::SeqCst) == 0
    }
}

/// A job as its worker sees it.
pub struct Worker<N> {
    sender: Sender<N>,
    pub stop: Stop,
    shared: Arc<Shared>,
}

impl<N> Worker<N> {
    pub fn send(&self, news: N) {
        if self.sender.send(news).is_ok() {
            (self.shared.wake)();
        }
    }
}

/// Work in progress. Dropping it cancels the work without waiting, and its news goes with it: so
/// whoever drops a job when the position changes can never be handed a stale answer.
pub struct Job<N> {
    news: Receiver<N>,
    stop: Stop,
    over: bool,
}

impl<N> Job<N> {
    /// The oldest news that has not been read.
    pub fn poll(&mut self) -> Option<N> {
        let news = self.news.try_recv();
        self.over = matches!(news, Err(TryRecvError::Disconnected));
        news.ok()
    }

    /// The newest news, skipping the rest.
    pub fn latest(&mut self) -> Option<N> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// Whether a poll has found the worker gone and all of its news read.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Asks the worker to finish now with what it has.
    pub fn hurry(&self) {
        self.stop.raise();
    }
}

impl<N> Drop for Job<N> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// The answer of a job made by [`Jobs::ask`]. The slot is emptied once it answers or dies.
pub fn take_answer<N>(slot: &mut Option<Job<N>>) -> Option<N> {
    let answer = slot.as_mut()?.poll();
    slot.take_if(|job| answer.is_some() || job.is_over());
    answer
}

/// Passes on how far some work has got, from 0 to 1, but only in steps. Each report has the window drawn again.
pub fn in_steps(report: impl Fn(f32)) -> impl Fn(f32) {
    const STEP: f32 = 0.04;
    let reported = Cell::new(0.0);
    move |share| {
        if share >= reported.get() + STEP {
            reported.set(share);
            report(share);
        }
    }
}
