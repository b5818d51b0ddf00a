//! Undo and redo, for any kind of document. A step holds only what it changed.

/// One step. Making it turns it into its own reverse.
pub trait Change: Clone {
    type Subject;
    /// One of the subject's texts.
    type Field: Copy + PartialEq;

    fn swap(&mut self, subject: &mut Self::Subject);

    fn stake(&self) -> Stake;
}

/// What is lost if a step is forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The document holds it whether the step is done or undone.
    Nothing,
    /// A stroke of the brush, or the like. One alone that is undone and replaced was a slip.
    Stroke,
    Work,
}

/// The steps that can be undone and redone.
///
/// A history does not forget what was undone when something else is done next. Those steps and their undoing join
/// the past, so that Undo reaches every state that held some work.
pub struct History<C: Change> {
    done: Vec<C>,
    undone: Vec<Undone<C>>,
    /// The run of keystrokes that the last step is, while it may go on.
    typing: Option<(C::Field, Keystroke)>,
}

struct Undone<C> {
    back: C,
    forward: C,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keystroke {
    Adding,
    Erasing,
}

impl<C: Change> Default for History<C> {
    fn default() -> Self {
        History { done: Vec::new(), undone: Vec::new(), typing: None }
    }
}

impl<C: Change> History<C> {
    pub fn apply(&mut self, mut change: C, subject: &mut C::Subject) {
        let abandoned = std::mem::take(&mut self.undone);
        let count = |stake| abandoned.iter().filter(|step| step.back.stake() == stake).count();
        if count(Stake::Work) > 0 || count(Stake::Stroke) > 1 {
            let (backs, forwards): (Vec<C>, Vec<C>) = abandoned.into_iter().map(|it| (it.back, it.forward)).unzip();
            self.done.extend(backs.into_iter().rev().chain(forwards));
        }
        change.swap(subject);
        self.done.push(change);
        self.typing = None;
    }

    /// Applies a change of one text. A run of typing is one step, and so is a
    /// run of erasing: joined together, they would hide the words that were typed and then erased.
    pub fn apply_typed(&mut self, field: C::Field, kept: Kept, mut change: C, subject: &mut C::Subject) {
        let keystroke = if kept == Kept::AllOfTheNew { Keystroke::Erasing } else { Keystroke::Adding };
        if kept != Kept::Neither && self.typing == Some((field, keystroke)) {
            change.swap(subject);
        } else {
            self.apply(change, subject);
            self.typing = Some((field, keystroke));
        }
    }

    pub fn next_undo(&self) -> Option<&C> {
        self.done.last()
    }

    pub fn next_redo(&self) -> Option<&C> {
        self.undone.last().map(|step| &step.forward)
    }

    pub fn undo(&mut self, subject: &mut C::Subject) {
        if let Some(back) = self.done.pop() {
            self.undo_by(back, subject);
        }
    }

    /// Undoes something from before the history began, given the way back.
    pub fn undo_by(&mut self, back: C, subject: &mut C::Subject) {
        let mut forward = back.clone();
        forward.swap(subject);
        self.undone.push(Undone { back, forward });
        self.typing = None;
    }

    pub fn redo(&mut self, subject: &mut C::Subject) {
        if let Some(Undone { mut forward, .. }) = self.undone.pop() {
            forward.swap(subject);
            self.done.push(forward);
        }
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.done.iter().chain(self.undone.iter().map(|step| &step.back)).any(|step| step.stake() != Stake::Nothing)
    }
}

/// Which of a text's two versions is whole within the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    AllOfTheOld,
    AllOfTheNew,
    Neither,
}

impl Kept {
    pub fn between(old: &str, new: &str) -> Kept {
        let opening = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
        let ending = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
        match opening + ending {
            shared if shared >= old.len() && new.len() >= old.len() => Kept::AllOfTheOld,
            shared if shared >= new.len() => Kept::AllOfTheNew,
            _ => Kept::Neither,
        }
    }
}
