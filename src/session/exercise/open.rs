//! The exercise that the user has open, with its series and the worker that judges a try.

use jiff::civil::Date;

use super::decision::Decision;
use super::series::ExerciseSeries;
use super::state::{Exercise, ExerciseStage};
use crate::rules::{Refusal, Turn};
use crate::session::{EngineLauncher, Job, Task, take_answer};
use crate::store::Progress;

/// A series, and the work on its present exercise.
pub struct OpenExercise {
    series: ExerciseSeries,
    exercise: Exercise,
    judging: Option<Job<Option<Decision>>>,
    /// Whether the exercise has changed since it was last counted.
    has_news: bool,
}

impl OpenExercise {
    pub fn new(series: ExerciseSeries) -> OpenExercise {
        OpenExercise { exercise: series.exercise(), series, judging: None, has_news: true }
    }

    pub fn series(&self) -> &ExerciseSeries {
        &self.series
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// Moves within the series, and begins the exercise that is there.
    pub fn move_in_series(&mut self, go: impl FnOnce(&mut ExerciseSeries)) {
        go(&mut self.series);
        self.exercise = self.series.exercise();
        self.judging = None;
        self.has_news = true;
    }

    /// Changes the exercise. If that takes back a try, its judging is cancelled.
    pub fn change(&mut self, change: impl FnOnce(&mut Exercise)) {
        change(&mut self.exercise);
        if *self.exercise.stage() != ExerciseStage::Judging {
            self.judging = None;
        }
        self.has_news = true;
    }

    /// Plays the user's try, and starts a worker if judging it takes a search.
    pub fn submit(&mut self, turn: &Turn, engines: &EngineLauncher) -> Result<(), Refusal> {
        if let Some(pending) = self.exercise.submit(turn)? {
            let mut engine = engines.engine();
            let budget = engines.budget;
            self.judging = Some(engines.jobs.ask(Task::Thinking, move |stop| pending.judge(&mut engine, budget, stop)));
        }
        self.has_news = true;
        Ok(())
    }

    /// Takes the worker's decision once it has one. If the worker has failed, the try is taken back at no cost.
    pub fn update(&mut self) {
        if let Some(decision) = take_answer(&mut self.judging).flatten() {
            self.change(|exercise| exercise.accept(decision));
        } else if self.judging.is_none() && *self.exercise.stage() == ExerciseStage::Judging {
            self.change(Exercise::retry);
        }
    }

    /// Whether there may be something new for [`Self::count`].
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Counts the work so far. Call it whenever there is news, so that leaving the exercise changes nothing.
    pub fn count(&mut self, progress: &mut Progress, today: Date) {
        self.series.note(&self.exercise, progress, today);
        self.has_news = false;
    }
}
