//! The exercise screen's layout, and the commands that it runs.

use egui::{Frame, ScrollArea, Ui, Vec2};

use super::parts::ExerciseParts;
use super::price::{self, PriceAnswer};
use super::remark::StageRemark;
use super::{chooser, list, marks, panel, reasons};
use crate::catalogue;
use crate::play::{PackPlace, SavedGame};
use crate::rules::{GameId, Position};
use crate::session::exercise::{
    Exercise, ExerciseSeries, ExerciseStage, OpenExercise, PuzzleKind, PuzzleShelf, ReviewWalk, first_unfinished_lesson,
};
use crate::session::{new_game, surroundings};
use crate::ui::board::{BoardWidget, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Route, Screen};
use crate::ui::views;
use crate::ui::views::demonstration::Demonstration;
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard};
use crate::words;

/// In a narrower window the list of exercises takes turns with the panel, so that the board keeps its room.
const WIDTH_FOR_LIST: f32 = 1100.0;

pub struct ExerciseScreen {
    open: OpenExercise,
    board: GameBoard,
    remark: StageRemark,
    demonstration: Demonstration,
    /// Whether the list is in the panel's place. Only a narrow window does that.
    is_listing: bool,
    /// The help whose price the user is being asked to pay.
    wanted_help: Option<Command>,
    /// Counts the exercises that have been opened, so that each has a scroll position of its own.
    opened: usize,
}

impl ExerciseScreen {
    pub fn lessons(game: GameId, parts: &ExerciseParts) -> ExerciseScreen {
        ExerciseScreen::in_pack(first_unfinished_lesson(game, parts.achievements.progress()), parts)
    }

    pub fn in_pack(place: PackPlace, parts: &ExerciseParts) -> ExerciseScreen {
        ExerciseScreen::new(ExerciseSeries::from_place(place, parts.achievements.progress(), surroundings::today()))
    }

    pub fn puzzles(kind: PuzzleKind, parts: &ExerciseParts) -> ExerciseScreen {
        let shelf = PuzzleShelf::new(kind, parts.achievements.progress(), surroundings::today());
        ExerciseScreen::new(ExerciseSeries::Puzzles(shelf))
    }

    pub fn puzzles_of(game: GameId, kind: PuzzleKind, parts: &ExerciseParts) -> ExerciseScreen {
        let shelf = PuzzleShelf::of_game(game, kind, parts.achievements.progress(), surroundings::today());
        ExerciseScreen::new(ExerciseSeries::Puzzles(shelf))
    }

    /// `facing` is the way that the review's board was turned.
    pub fn review_walk(review: Box<ReviewWalk>, facing: Orientation) -> ExerciseScreen {
        let mut screen = ExerciseScreen::new(ExerciseSeries::Review(review));
        screen.board = board_for(&screen.open, facing);
        screen
    }

    fn new(series: ExerciseSeries) -> ExerciseScreen {
        let open = OpenExercise::new(series);
        let board = board_for(&open, Orientation::UPRIGHT);
        ExerciseScreen {
            open,
            board,
            remark: StageRemark::default(),
            demonstration: Demonstration::default(),
            is_listing: false,
            wanted_help: None,
            opened: 0,
        }
    }

    fn exercise(&self) -> &Exercise {
        self.open.exercise()
    }

    fn move_in_series(&mut self, go: impl FnOnce(&mut ExerciseSeries)) {
        self.open.move_in_series(go);
        self.board = board_for(&self.open, self.board.board.orientation);
        self.remark = StageRemark::default();
        self.demonstration.stop();
        self.is_listing = false;
        self.opened += 1;
    }

    /// Takes the user's try and the judge's decision, and plays due turns one at a time as the board shows them.
    fn update(&mut self, ui: &Ui, parts: &mut ExerciseParts) {
        if let Some(turn) = self.board.take_turn() {
            if let Err(refusal) = self.open.submit(&turn, &parts.engines.launcher()) {
                parts.jobs.report(catalogue::refusal(refusal));
            }
        } else if *self.exercise().stage() == ExerciseStage::Watching && self.board.is_at_rest(ui) {
            self.open.change(|exercise| {
                exercise.play_due_turn();
            });
        }
        self.open.update();
        self.count(parts);

        let record = self.open.exercise().record();
        if !self.demonstration.lead(ui, &mut self.board, parts.settings.pace) {
            self.board.follow(ui, record, record.end(), parts.settings.pace);
        }
        if *self.exercise().stage() == ExerciseStage::Watching && self.board.is_at_rest(ui) {
            ui.ctx().request_repaint();
        }
        self.remark.update(ui.ctx(), self.open.exercise(), parts.settings.pace);
    }

    fn count(&mut self, parts: &mut ExerciseParts) {
        if self.open.has_news() {
            let today = surroundings::today();
            parts.achievements.note(|progress| self.open.count(progress, today));
        }
    }

    fn show_exercise(&mut self, ui: &mut Ui, parts: &mut ExerciseParts) {
        ui.spacing_mut().scroll.floating_allocated_width = 12.0;
        ui.spacing_mut().item_spacing.y = 6.0;
        // Where there is not room for everything, the task and its buttons are what stays in sight.
        let area = ScrollArea::vertical().id_salt(self.opened).auto_shrink(false).stick_to_bottom(true);
        area.show(ui, |ui| {
            panel::show_introduction(ui, &self.open, &self.board, parts);
            ui.separator();
            if !self.exercise().reasons().is_empty() {
                let (open, remark) = (&self.open, self.remark.text());
                return reasons::show(ui, open, remark, &mut self.board, &mut self.demonstration, parts);
            }
            panel::show_stage(ui, &self.open, self.remark.text(), &mut self.board, parts);
            self.offer_campaign(ui, parts);
            panel::show_last_turn(ui, &self.open);
        });
    }

    /// At the end of the course on Valleys, offers the campaign, which teaches the rest of the game.
    fn offer_campaign(&self, ui: &mut Ui, parts: &mut ExerciseParts) {
        let series = self.open.series();
        let is_last_lesson = series.course_game() == Some(GameId::Valleys) && !series.has_next();
        if !is_last_lesson || *self.exercise().stage() != ExerciseStage::Solved {
            return;
        }
        if ActionButton::new(tr!(exercise_open_campaign)).icon(Icon::CROWN).clicked(ui) {
            parts.requests.replace(Route::campaign());
        }
    }

    fn show_list(&mut self, ui: &mut Ui, parts: &ExerciseParts) {
        if let ExerciseSeries::Pack(open) = self.open.series()
            && let Some(place) = list::show(ui, open, parts.achievements.progress())
        {
            self.move_in_series(|series| *series = ExerciseSeries::Pack(place));
        }
    }

    /// The series' own controls, and under them the buttons that every exercise has.
    fn show_footer(&mut self, ui: &mut Ui, parts: &mut ExerciseParts, is_wide: bool) {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        let today = surroundings::today();
        if let ExerciseSeries::Puzzles(shelf) = self.open.series()
            && let Some(pick) = chooser::show(ui, shelf, parts.achievements.progress(), today)
        {
            self.move_in_series(|series| pick.apply(series, parts.achievements.progress(), today));
        }
        if let Some(game) = self.open.series().course_game() {
            ui.horizontal_wrapped(|ui| {
                let label = if self.is_listing { tr!(exercise_close_list) } else { tr!(exercise_all_lessons) };
                if !is_wide && ActionButton::new(label).clicked(ui) {
                    self.is_listing = !self.is_listing;
                }
                if ActionButton::new(tr!(exercise_read_rules)).icon(Icon::BOOK).quiet().clicked(ui) {
                    parts.requests.push(Route::Rules(game.into()));
                }
            });
        }
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 3);
            let previous = ActionButton::new(tr!(exercise_previous)).width(width);
            if ui.add_enabled(self.open.series().has_previous(), previous).clicked() {
                self.move_in_series(ExerciseSeries::go_back);
            }
            let skip = ActionButton::new(tr!(exercise_skip)).width(width);
            let may_skip = self.open.series().has_next() && self.open.series().streak().is_none();
            if ui.add_enabled(may_skip, skip).clicked() {
                self.move_in_series(|series| series.go_on(parts.achievements.progress(), today));
            }
            parts.requests.button(ui, ActionButton::new(tr!(command_analyse)).width(width), Command::Analyse, true);
        });
    }

    fn show_board(&mut self, ui: &mut Ui, parts: &ExerciseParts) {
        let mut look = views::of(self.exercise().game()).look();
        let mut landmarks = None;
        if let ExerciseSeries::Review(review) = self.open.series() {
            look = look.under(review.game().houses.as_ref());
            landmarks = review.game().landmarks();
        }
        let marks = self.demonstration.marks().unwrap_or_else(|| marks::of(self.exercise(), self.board.entry()));
        let accepts_turns = self.exercise().is_asking() && !self.demonstration.is_running();
        let overlay = BoardOverlay { look, landmarks, accepts_turns, marks, analysis: None };
        self.board.show(ui, game_board::room(ui), parts.settings, overlay);
    }

    fn show_price(&mut self, ui: &Ui, parts: &mut ExerciseParts) {
        let Some(command) = self.wanted_help else { return };
        let answer = match self.open.series().price_of_help(parts.achievements.progress()) {
            Some(price) => price::ask(ui, command, price),
            // A try that was being judged has settled the rating meanwhile, so the help is now free.
            None => Some(PriceAnswer::Pay),
        };
        let Some(answer) = answer else { return };
        self.wanted_help = None;
        if let PriceAnswer::Pay = answer {
            self.give_help(command, parts);
        }
        ui.ctx().request_repaint();
    }

    fn give_help(&mut self, command: Command, parts: &mut ExerciseParts) {
        self.open.change(Exercise::note_help);
        match command {
            Command::Hint => self.open.change(Exercise::give_hint),
            Command::ShowAnswer => self.open.change(Exercise::show_answer),
            Command::Analyse => self.analyse(parts),
            // Now that the help is noted, this screen no longer offers the command, and the app runs it.
            _ => parts.requests.run(command),
        }
        self.count(parts);
    }

    fn analyse(&self, parts: &mut ExerciseParts) {
        // The game itself lies open under its moments.
        if let ExerciseSeries::Review(review) = self.open.series() {
            parts.requests.run(Command::Back);
            return parts.requests.run(Command::ShowTurn(review.moment(review.index()).place()));
        }
        let mut game = SavedGame::from(self.exercise().record().clone());
        game.viewed = self.exercise().start();
        parts.requests.push(Route::analysis(parts.documents.new_game(game), Some(self.board.board.orientation)));
    }

    /// Goes to the next exercise or, after the last, to what follows the series.
    fn go_on(&mut self, parts: &mut ExerciseParts) {
        match self.open.series() {
            series if series.has_next() => {
                self.move_in_series(|series| series.go_on(parts.achievements.progress(), surroundings::today()))
            }
            series if let Some(game) = series.course_game() => {
                let start = views::forms::default_game(game, &parts.settings.choices, parts.library);
                parts.requests.replace(Route::play(parts.documents.new_game(new_game::seated(start, parts.settings))));
            }
            ExerciseSeries::Pack(place) if let Some(item) = place.item().id() => parts.requests.go_on_after(item),
            ExerciseSeries::Pack(_) | ExerciseSeries::Puzzles(_) | ExerciseSeries::Review(_) => {
                parts.requests.run(Command::Back)
            }
        }
    }
}

/// A board for a new exercise. `facing` is how the last board was turned, which a game's moments keep to.
fn board_for(open: &OpenExercise, facing: Orientation) -> GameBoard {
    let orientation = match open.series() {
        ExerciseSeries::Pack(place) => views::pack_items::orientation(place.item()),
        ExerciseSeries::Puzzles(shelf) => {
            let near = views::side_below(shelf.puzzle().game(), shelf.puzzle().side());
            Orientation { near, ..Orientation::UPRIGHT }
        }
        ExerciseSeries::Review(_) => facing,
    };
    let record = open.exercise().record();
    let mut board = GameBoard::new(record, record.end(), orientation.near);
    board.board.orientation = orientation;
    board
}

impl Screen for ExerciseScreen {
    type Parts<'a> = ExerciseParts<'a>;

    fn title(&self) -> String {
        words::exercise::title(self.open.series())
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut ExerciseParts) {
        self.update(ui, parts);
        let is_wide = ui.available_width() >= WIDTH_FOR_LIST;
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "series", |ui| self.show_footer(ui, parts, is_wide));
            if self.is_listing && !is_wide {
                self.show_list(ui, parts);
            } else {
                self.show_exercise(ui, parts);
            }
        });
        if is_wide && self.open.series().course_game().is_some() {
            let frame = Frame::new().fill(palette(ui).surface).inner_margin(space::M);
            let panel = egui::Panel::left("list").resizable(false).exact_size(240.0).frame(frame);
            panel.show(ui, |ui| self.show_list(ui, parts));
        }
        self.show_board(ui, parts);
        self.show_price(ui, parts);
        // A click above may have opened another exercise, which the next frame shows and sets going.
        if self.open.has_news() {
            ui.ctx().request_repaint();
        }
    }

    fn offers(&self, command: Command) -> bool {
        let exercise = self.exercise();
        let stage = exercise.stage();
        let has_try_to_take_back = matches!(stage, ExerciseStage::Wrong(_) | ExerciseStage::Judging);
        match command {
            Command::Analyse => true,
            Command::Hint | Command::ShowAnswer => has_try_to_take_back || exercise.is_asking(),
            // The app runs the other kinds of help itself. They come here first until help has been noted.
            _ if price::is_help(command) => exercise.is_flawless() && !exercise.is_solved(),
            Command::TryAgain => matches!(stage, ExerciseStage::Wrong(_)),
            Command::NextExercise => {
                *stage == ExerciseStage::Solved || (!exercise.reasons().is_empty() && !self.board.entry().is_begun())
            }
            Command::Undo | Command::TakeBack if has_try_to_take_back => true,
            _ => exercise.is_asking() && !self.demonstration.is_running() && self.board.offers(command),
        }
    }

    fn run(&mut self, command: Command, parts: &mut ExerciseParts) {
        if price::is_help(command) {
            match self.open.series().price_of_help(parts.achievements.progress()) {
                Some(_) => self.wanted_help = Some(command),
                None => self.give_help(command, parts),
            }
        } else if command == Command::NextExercise {
            self.go_on(parts);
        } else if self.exercise().is_asking() {
            self.board.run(command);
        } else {
            self.open.change(Exercise::retry);
        }
    }

    fn take_pasted(&mut self, text: &str, _: &mut ExerciseParts) -> bool {
        self.exercise().is_asking() && !self.demonstration.is_running() && self.board.take_pasted(text)
    }

    fn game(&self) -> Option<GameId> {
        Some(self.exercise().game())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut BoardWidget> {
        Some(&mut self.board.board)
    }

    fn position(&self) -> Option<Position> {
        Some(*self.exercise().position())
    }
}
