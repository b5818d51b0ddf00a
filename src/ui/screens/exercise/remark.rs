//! What is said of a try or of a shown answer. It is kept, since it may take too long to work out on every frame.

use egui::Context;

use crate::catalogue::{self, Language};
use crate::record::NodeId;
use crate::session::exercise::{Exercise, ExerciseStage};
use crate::store::Pace;
use crate::ui::kit::sound::{self, Sound};
use crate::words;

#[derive(Default)]
pub struct StageRemark {
    /// The place that the text is about. `None` while there is nothing to say.
    place: Option<NodeId>,
    language: Option<Language>,
    text: String,
}

impl StageRemark {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Words the exercise's stage if that is new, and plays the sound of a wrong try or a solution.
    pub fn update(&mut self, context: &Context, exercise: &Exercise, pace: Pace) {
        let place = Some(exercise.record().end());
        let language = Some(catalogue::language());
        if self.place == place && self.language == language {
            return;
        }
        let (text, sound) = match exercise.stage() {
            ExerciseStage::Wrong(why) => (words::exercise::wrong(why), Some(Sound::Refusal)),
            ExerciseStage::Solved => (words::exercise::solved(exercise), Some(Sound::Victory)),
            ExerciseStage::Asking if exercise.shown_answer().is_some() => (words::exercise::answer(exercise), None),
            ExerciseStage::Asking | ExerciseStage::Watching | ExerciseStage::Judging => {
                *self = StageRemark::default();
                return;
            }
        };
        if let Some(sound) = sound
            && self.place != place
        {
            sound::cue(context, sound, 1.5 * pace.seconds());
        }
        *self = StageRemark { place, language, text };
    }
}
