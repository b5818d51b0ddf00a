//! What is said of a try or of a shown answer. It is kept, since it may take too long to work out on every frame.

use egui::Context;

use crate::record::NodeId;
use crate::session::exercise::{Exercise, ExerciseStage};
use crate::store::Pace;
use crate::ui::kit::sound::{self, Sound};
use crate::words;

#[derive(Default)]
pub struct StageRemark {
    /// The place that the text is about. `None` while there is nothing to say.
    place: Option<NodeId>,
    text: String,
}

impl StageRemark {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Words the exercise's stage if that is new, and plays the sound of a wrong try or a solution.
    pub fn update(&mut self, context: &Context, exercise: &Exercise, pace: Pace) {
        let place = exercise.record().end();
        if self.place == Some(place) {
            return;
        }
        let sound_delay = 1.5 * pace.seconds();
        let text = match exercise.stage() {
            ExerciseStage::Wrong(why) => {
                sound::cue(context, Sound::Refusal, sound_delay);
                words::exercise::wrong(why)
            }
            ExerciseStage::Solved => {
                sound::cue(context, Sound::Victory, sound_delay);
                words::exercise::solved(exercise)
            }
            ExerciseStage::Asking if exercise.shown_answer().is_some() => words::exercise::answer(exercise),
            ExerciseStage::Asking | ExerciseStage::Watching | ExerciseStage::Judging => {
                *self = StageRemark::default();
                return;
            }
        };
        *self = StageRemark { place: Some(place), text };
    }
}
