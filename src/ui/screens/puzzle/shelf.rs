//! Where the next puzzle comes from, and the controls that choose that.

use egui::{ComboBox, Ui};

use crate::rules::GameId;
use crate::session::agenda::{self, Selection};
use crate::session::puzzle::Puzzle;
use crate::session::rating::Rating;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Puzzles, Shell};
use crate::words;

pub struct Shelf {
    game: GameId,
    selection: Selection,
    /// Those that have been on show, the present one last.
    seen: Vec<Puzzle>,
    /// The player's own mistakes, which take too long to read on every frame.
    mistakes: Vec<Puzzle>,
}

impl Shelf {
    /// It opens on the game whose puzzles were last tried.
    pub fn new(shell: &Shell) -> Shelf {
        let last_try = |game: &GameId| shell.progress().puzzle_tries.of(*game).last().map(|(_, bout)| bout.at);
        let game = GameId::ALL.into_iter().rev().max_by_key(last_try).unwrap_or(GameId::KingsValley);
        Shelf { game, selection: Selection::All, seen: Vec::new(), mistakes: agenda::own_mistakes(shell.progress()) }
    }

    pub fn take(&mut self, wanted: Puzzles, shell: &Shell) -> Puzzle {
        self.mistakes.retain(|puzzle| !shell.progress().puzzles.contains(puzzle.id()));
        let mistake = self.mistakes.iter().min_by_key(|&puzzle| self.seen.iter().rposition(|seen| seen == puzzle));
        let puzzle = match (wanted, mistake) {
            (Puzzles::Daily, _) => agenda::daily_puzzle(shell.today()),
            (Puzzles::Mistakes, Some(mistake)) => mistake,
            _ => agenda::next_puzzle(self.game, self.selection, shell.progress(), &self.seen),
        };
        self.shown(puzzle.clone())
    }

    fn shown(&mut self, puzzle: Puzzle) -> Puzzle {
        if std::mem::replace(&mut self.game, puzzle.game()) != self.game {
            self.selection = Selection::All;
        }
        self.seen.push(puzzle.clone());
        puzzle
    }

    /// Another of the kind that is on show.
    pub fn next(&mut self, shell: &Shell) -> Puzzle {
        let is_mistake = self.seen.last().is_some_and(|puzzle| puzzle.played().is_some());
        self.take(if is_mistake { Puzzles::Mistakes } else { Puzzles::Rated }, shell)
    }

    pub fn has_previous(&self) -> bool {
        self.seen.len() > 1
    }

    pub fn previous(&mut self) -> Option<Puzzle> {
        let earlier = self.seen.split_off(self.seen.len().checked_sub(2)?).into_iter().next()?;
        Some(self.shown(earlier))
    }

    /// Says what has been asked for.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Puzzles> {
        let (progress, before) = (shell.progress(), self.selection);
        let mut wanted =
            widgets::tabs(ui, &mut self.game, &GameId::ALL.map(|game| (game, game.name()))).then_some(Puzzles::Rated);
        if wanted.is_some() {
            self.selection = Selection::All;
        }
        let rating = words::agenda::rating(Rating::of(&progress.puzzle_tries, self.game));
        let (solved, count) = self.selection.tally(self.game, progress);
        widgets::caption(ui, format!("Your rating: {rating} · {solved} of {count} solved"));
        let menu = ComboBox::from_id_salt("selection").width(ui.available_width()).height(400.0);
        let menu = menu.selected_text(words::agenda::selection(self.selection)).show_ui(ui, |ui| {
            for selection in Selection::of(self.game) {
                ui.selectable_value(&mut self.selection, selection, words::agenda::selection(selection));
            }
        });
        menu.response.accessible_name("Which puzzles");
        wanted = wanted.or((self.selection != before).then_some(Puzzles::Rated));
        ui.horizontal(|ui| {
            let (width, daily) = (widgets::share(ui, 2), Action::new("Today's").named("Today's puzzle"));
            let daily = if progress.daily_puzzles.contains(&shell.today()) { daily.icon(Icon::CHECK) } else { daily };
            if daily.width(width).clicked(ui) {
                wanted = Some(Puzzles::Daily);
            }
            let count = self.mistakes.iter().filter(|puzzle| !progress.puzzles.contains(puzzle.id())).count();
            let label = format!("My mistakes: {count}");
            let own = ui.add_enabled(count > 0, Action::new(&label).width(width));
            if own.on_disabled_hover_text("Review a game of yours, and its worst mistakes come here.").clicked() {
                wanted = Some(Puzzles::Mistakes);
            }
        });
        wanted
    }
}
