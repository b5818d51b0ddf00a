//! The screen on which a game is played against the computer, or with no match round it.

mod status;

use egui::Ui;

use crate::files::{Crown, Fate, SavedGame, Seat, posted};
use crate::record::NodeId;
use crate::rules::{BySide, GameId};
use crate::session::play::{Play, Reward, Status};
use crate::session::{OpenGame, agenda, new_game};
use crate::ui::board::{Board, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::table::{self, Epilogue, Table};
use crate::words;

pub struct PlayScreen {
    play: Play,
    table: Table,
}

impl PlayScreen {
    pub fn new(game: OpenGame, facing: Option<Orientation>) -> PlayScreen {
        PlayScreen { table: Table::new(&game, facing), play: Play::new(game) }
    }

    fn accepts_turns(&self) -> bool {
        matches!(self.play.status(), Status::Person(_)) && self.play.help().proposed().is_none()
    }

    fn advance(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Some(turn) = self.table.board.take_turn() {
            self.play.submit(turn, shell.settings.coach.then(|| shell.engines()).as_ref());
        }
        self.follow(ui, shell);
        if self.play.tend(&shell.engines(), self.table.board.is_at_rest(ui)) {
            self.follow(ui, shell);
            ui.ctx().request_repaint();
        }
        self.play.reckon(&shell.jobs, &mut shell.achievements);
    }

    fn follow(&mut self, ui: &Ui, shell: &Shell) {
        self.table.follow(ui, self.play.game(), self.play.help().proposed(), shell.settings.pace);
    }

    fn epilogue(&self) -> Epilogue {
        let (game, is_won) = (self.play.game().saved(), self.table.fate() == Some(Fate::Won));
        let next = match self.play.reward() {
            _ if game.battle().is_some() && is_won => ("To the map", Command::Onward),
            _ if game.challenge().is_some() && is_won => ("Next", Command::Onward),
            _ if game.battle().is_some() || game.challenge().is_some() => ("Try again", Command::Rematch),
            Some(Reward::StepUp(_)) => ("Next level", Command::Onward),
            _ if self.table.fate() == Some(Fate::Lost) && self.offers(Command::Review) => ("See why", Command::Review),
            _ => ("Play again", Command::Rematch),
        };
        let (summary, medals) = match self.play.reward() {
            Some(&Reward::Rating(change)) => (Some(words::agenda::rating_change(change)), None),
            Some(Reward::Crowns(_, crowns)) if crowns.contains(&Crown::Win) => {
                (None, Some((Icon::CROWN, crowns.len() as u8)))
            }
            Some(Reward::Stars(_, assessment)) if is_won => (None, Some((Icon::STAR, assessment.stars.count()))),
            _ => (None, None),
        };
        Epilogue { summary, medals, next }
    }

    fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        table::show_buttons(ui, shell, self.play.game(), self.buttons());
        self.table.show_head(ui, self.play.game(), &shell.settings, BySide::default());
        table::show_status(ui, |ui| self.show_status(ui, shell));
        if let Some(node) = self.table.show_turns(ui, self.play.game()) {
            self.play.view(node);
        }
    }

    /// What a kind of game never allows is left out.
    fn buttons(&self) -> [Vec<(Action<'static>, Command, bool)>; 2] {
        let game = self.play.game().saved();
        let button = |icon, command: Command| (Action::new(command.label()).icon(icon), command, self.offers(command));
        let mut aids = Vec::new();
        if game.may_go_back() {
            aids.extend([button(Icon::UNDO, Command::Undo), button(Icon::REDO, Command::Redo)]);
        }
        if game.may_go_back() || !(game.is_rated() || game.is_finished()) {
            aids.push(button(Icon::HINT, Command::Hint));
        }
        let mut ends = Vec::new();
        if game.is_finished() && game.occasion.is_some() {
            let again = (Action::new("Once more"), Command::Rematch, true);
            ends.extend((self.epilogue().next.1 == Command::Onward).then_some(again));
        } else if game.is_finished() || !self.play.has_person() {
            ends.push((Action::new("New set-up").icon(Icon::PLUS), Command::SetUp, true));
        } else {
            ends.push((Action::new(Command::Surrender.label()), Command::Surrender, true));
            let draw = (
                Action::new("Draw").named(Command::OfferDraw.label()),
                Command::OfferDraw,
                self.offers(Command::OfferDraw),
            );
            ends.extend(self.play.has_agreed_draws().then_some(draw));
        }
        ends.extend((!game.bars_help()).then(|| button(Icon::ANALYSE, Command::Analyse)));
        [aids, ends]
    }

    /// From a game that is won to whatever follows it.
    fn go_onward(&self, shell: &mut Shell) {
        let game = self.play.game().saved();
        match (self.play.reward(), agenda::next_challenge(shell.progress())) {
            (Some(&Reward::StepUp(level)), _) => {
                let mut next = self.play.again(&shell.achievements);
                let raised = |seat| if seat == Seat::Person { seat } else { Seat::Computer(level) };
                next.seats = next.seats.map(|seats| BySide::from_fn(|side| raised(seats[side])));
                new_game::choose_level(self.play.game().id(), &mut shell.settings, level);
                begin(shell, next);
            }
            _ if game.battle().is_some() => shell.start_over(Route::Campaign(game.battle())),
            (_, Some(challenge)) => begin(shell, agenda::challenge_game(challenge, None)),
            (_, None) => shell.start_over(Route::Challenges),
        }
    }
}

fn begin(shell: &mut Shell, game: SavedGame) {
    shell.replace(Route::play(shell.new_game(game)));
}

impl Screen for PlayScreen {
    fn title(&self) -> String {
        words::title(self.play.game().saved())
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        widgets::side_panel(ui, |ui| self.show_panel(ui, shell));
        let overlay = (self.accepts_turns(), self.table.marks(self.play.game(), self.play.help()));
        let epilogue = self.epilogue();
        self.table.show_board(ui, shell, self.play.game(), overlay, &epilogue);
    }

    fn offers(&self, command: Command) -> bool {
        let game = self.play.game();
        match command {
            Command::Hint | Command::Analyse | Command::Review | Command::EditPosition if game.saved().bars_help() => {
                false
            }
            // To begin afresh would be to leave a rated game for a better one.
            Command::Rematch if game.saved().is_rated() => game.saved().is_finished(),
            Command::OfferDraw => self.play.can_offer_draw(),
            Command::Onward => self.epilogue().next.1 == command,
            Command::Undo => self.play.next_undo().is_some() || self.offers(Command::TakeBack),
            Command::Redo => game.next_redo().is_some(),
            Command::TakeBack | Command::EndTurn if self.play.help().proposed().is_some() => true,
            Command::Hint => self.accepts_turns() && !self.play.help().is_hinting(),
            Command::MoveNow => matches!(self.play.status(), Status::Thinking(..)),
            Command::Surrender => self.play.who_may_surrender().is_some(),
            Command::Rematch | Command::SetUp | Command::Analyse | Command::EditPosition => true,
            Command::Review => game.played() != NodeId::ROOT,
            Command::Go(step) => game.after(step).is_some(),
            _ => self.accepts_turns() && self.table.board.offers(command),
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Undo | Command::TakeBack | Command::EndTurn if self.play.help().proposed().is_some() => {
                self.play.heed_coach()
            }
            Command::Undo if !self.table.board.entry().done().is_empty() || self.play.next_undo().is_none() => {
                self.table.board.obey(Command::TakeBack)
            }
            // What was done in analysis may not show on this board.
            Command::Undo => {
                if let Some(kind) = self.play.next_undo().filter(|kind| !kind.is_play()) {
                    shell.confirm(words::history::undone(kind));
                }
                self.play.undo();
            }
            Command::Redo => {
                if let Some(kind) = self.play.game().next_redo().filter(|kind| !kind.is_play()) {
                    shell.confirm(words::history::redone(kind));
                }
                self.play.redo();
            }
            Command::Hint => self.play.ask_for_hint(&shell.engines()),
            Command::MoveNow => self.play.move_now(),
            Command::Surrender => self.play.surrender(),
            Command::OfferDraw => self.play.offer_draw(),
            Command::Rematch => begin(shell, self.play.again(&shell.achievements)),
            Command::Onward => self.go_onward(shell),
            Command::SetUp => shell.replace(Route::SetUp(self.play.game().id())),
            Command::Analyse => shell.study_aside(self.play.game().saved(), self.table.board.board.orientation),
            Command::Review => {
                self.obey(Command::Analyse, shell);
                shell.run(command);
            }
            Command::Go(step) => {
                if let Some(node) = self.play.game().after(step) {
                    self.play.view(node);
                }
            }
            _ => self.table.board.obey(command),
        }
    }

    fn take_pasted(&mut self, text: &str, shell: &mut Shell) -> bool {
        let Some(read) = posted::read_continuation(text, self.play.game().position()) else { return false };
        match read {
            Ok(_) if self.play.game().saved().is_finished() => {
                shell.jobs.report("This game is over. To try turns from it, paste them in Analyse.")
            }
            Ok(lines) => self.play.take_pasted(&lines),
            Err(error) => shell.jobs.report(error),
        }
        true
    }

    fn rest(&mut self) {
        self.play.rest();
    }

    fn open_game(&self) -> Option<&OpenGame> {
        Some(self.play.game())
    }

    fn into_game(self: Box<Self>) -> Option<OpenGame> {
        Some(self.play.into_game())
    }

    fn note_help(&mut self, game: GameId) {
        if game == self.play.game().id() {
            self.play.mark_assisted();
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.table.board.board)
    }
}
