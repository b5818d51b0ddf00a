//! The one screen on which every game is played. What it offers comes from the game's terms.

mod commands;
mod ending;
mod fanfare;
mod goals;
mod introduction;
mod link;
mod onward;
mod panel;
mod parts;
mod players;
mod price;
mod status;

use egui::{Context, Ui};

use self::parts::TableParts;
use crate::formats::posted;
use crate::link::Letter;
use crate::play::{Action, Aid, GameResult, SavedGame};
use crate::record::{NodeId, Record};
use crate::rules::{Kind, Side};
use crate::session::OpenGame;
use crate::session::help::Advice;
use crate::session::table::{Table, TableStatus};
use crate::store::Pace;
use crate::ui::board::{BoardWidget, Look, Mark, Orientation, Tone};
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::widgets;
use crate::ui::shell::{Command, Screen};
use crate::ui::views::demonstration::Demonstration;
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard};
use crate::ui::views::turn_list::TurnList;
use crate::ui::views::turn_marks::arrows;
use crate::ui::views::{self, turn_marks};
use crate::words;
use fanfare::Fanfare;
use introduction::IdeaExample;
use price::{PriceQuestion, PricedChoice};

pub struct TableScreen {
    table: Table,
    board: GameBoard,
    list: TurnList,
    /// A turn that is not yet in the game, played on a record of its own.
    preview: Option<Record>,
    /// What the coach or a hint speaks of, while it is played on the board.
    demonstration: Demonstration,
    fanfare: Option<Fanfare>,
    idea: IdeaExample,
    /// A choice that is waiting for the player to agree to its price.
    question: Option<PriceQuestion>,
    /// Which of the table's games the board is laid for, and for whose side. A friend's pick may change the side.
    laid_for: (u32, Option<Side>),
    was_awaited: bool,
}

impl TableScreen {
    pub fn new(game: OpenGame, facing: Option<Orientation>, parts: &TableParts) -> TableScreen {
        // A game that was over already is not celebrated again.
        let fanfare = Fanfare::of(game.saved()).map(Fanfare::silenced);
        let limits = parts.network.limits(parts.settings);
        let table = if introduction::holds_first_roll(game.saved(), parts.settings) {
            Table::paused(game, parts.documents, limits)
        } else {
            Table::new(game, parts.documents, limits)
        };
        let mut board = board_for(table.saved());
        if let Some(facing) = facing {
            board.board.orientation = facing;
        }
        TableScreen {
            was_awaited: table.is_awaited(),
            laid_for: (0, table.saved().lone_person()),
            table,
            board,
            list: TurnList::default(),
            preview: None,
            demonstration: Demonstration::default(),
            fanfare,
            idea: IdeaExample::default(),
            question: None,
        }
    }

    fn look(&self) -> Look {
        views::look_of(self.table.saved())
    }

    /// Whether a person here is to choose the game's next turn.
    fn is_own_turn(&self) -> bool {
        matches!(self.table.status(), TableStatus::Own(_)) && self.table.proposed().is_none()
    }

    /// Whether the board takes a turn: one to play, a premove, or a suggestion for a partner.
    fn accepts_turns(&self) -> bool {
        let is_wanted = self.is_own_turn() || self.table.takes_suggestions() || self.table.premove_position().is_some();
        is_wanted && !self.demonstration.is_running()
    }

    /// Passes a turn that has been entered to the table, and brings the board up to date.
    fn advance(&mut self, ui: &Ui, parts: &TableParts) {
        let pace = parts.settings.pace;
        if let Some(turn) = self.board.take_turn() {
            let is_played = self.is_own_turn();
            self.table.submit(turn, parts.settings.coach.then(|| parts.engines.launcher()).as_ref());
            if !is_played {
                self.board.cancel_entry();
            }
            ui.ctx().request_repaint();
        }
        let wanted = (self.table.earlier_games(), self.table.saved().lone_person());
        if self.laid_for != wanted {
            self.laid_for = wanted;
            self.board = board_for(self.table.saved());
            self.list = TurnList::default();
        }
        if self.table.show_next(self.board.is_at_rest(ui)) {
            ui.ctx().request_repaint();
        }
        self.follow(ui, pace);
        self.idea.follow(self.table.saved());
        self.board.enter_turns_in(self.table.premove_position());
        if self.board.entry().is_begun() {
            self.table.cancel_premove();
        }
    }

    /// Shows the viewed place, and after it the turn that is proposed.
    fn follow(&mut self, ui: &Ui, pace: Pace) {
        let game = self.table.game();
        self.preview = self.table.proposed().map(|turn| Record::of_line(*game.position(), [turn]));
        if self.table.help().warning().is_none() && self.table.help().advice().is_none() {
            self.demonstration.stop();
        }
        match &self.preview {
            _ if self.demonstration.lead(ui, &mut self.board, pace) => {}
            Some(record) => self.board.follow(ui, record, record.end(), pace),
            None => self.board.follow(ui, game.record(), game.viewed(), pace),
        }
        if game.saved().outcome() != self.fanfare.as_ref().map(Fanfare::outcome) {
            self.fanfare = Fanfare::of(game.saved());
        }
        if game.viewed() == game.played()
            && self.board.is_at_rest(ui)
            && let Some(sound) = self.fanfare.as_mut().and_then(Fanfare::take_sound)
        {
            sound::cue(ui.ctx(), sound, 0.0);
        }
    }

    fn result(&self) -> Option<GameResult> {
        GameResult::of(self.table.saved())
    }

    /// The hint, unless it finishes a move that has been taken back, or another move has been begun.
    fn advice(&self) -> Option<&Advice> {
        let entry = self.board.entry();
        let advice = self.table.help().advice()?;
        let is_open = entry.done().is_empty() || entry.turns().contains(&advice.turn);
        (is_open && (advice.begun.is_empty() || advice.begun == entry.done())).then_some(advice)
    }

    fn marks(&self) -> Vec<Mark> {
        if let Some(marks) = self.demonstration.marks() {
            return marks;
        }
        let game = self.table.game();
        let help = self.table.help();
        let mut marks = Vec::new();
        if let Some(warning) = help.warning()
            && let Some(preview) = &self.preview
        {
            marks.extend(warning.endangered.iter().map(Mark::Lit));
            marks.extend(turn_marks::harm(preview.position(preview.end()), warning));
        } else if let Some(advice) = self.advice() {
            // A King is easy to find, and a ring round it seems to ask for a King's move.
            let diagram = game.position().diagram();
            let is_king = |square| diagram.get(square).piece().is_some_and(|piece| piece.kind == Kind::King);
            // A reason in King's Cross adds only the piece that moves, which has its arrow.
            let reason = advice.reason.iter().filter(|_| !game.id().is_cooperative());
            let named = reason.flat_map(|reason| reason.lit_after(&[]).iter());
            marks.extend(named.filter(|&square| !is_king(square)).map(Mark::Lit));
            marks.extend(turn_marks::rest_of(game.position(), &advice.turn, self.board.entry().done()));
        } else if let Some(turn) = self.better_turn_on_show() {
            marks.extend(arrows(game.position(), &turn, Tone::Good));
        } else if let Some(fanfare) = self.fanfare.as_ref().filter(|_| game.viewed() == game.played()) {
            marks.extend(fanfare.marks());
        }
        if let Some(turn) = self.table.suggestion() {
            marks.extend(arrows(game.position(), &turn, Tone::Neutral));
        }
        if let Some(turn) = self.table.premove()
            && let Some(position) = self.table.premove_position()
        {
            marks.extend(arrows(&position, &turn, Tone::Neutral));
        }
        marks.extend(self.table.drawings().iter().copied().map(turn_marks::drawn));
        marks
    }

    fn show_board(&mut self, ui: &mut Ui, parts: &TableParts) {
        let room = game_board::room(ui);
        let mut marks = self.marks();
        marks.extend(self.introduction(parts.settings).marks);
        let overlay = BoardOverlay {
            look: self.look(),
            landmarks: self.table.saved().landmarks(),
            accepts_turns: self.accepts_turns(),
            marks,
            analysis: None,
        };
        self.board.takes_drawings = self.table.takes_drawings();
        match self.board.show(ui, room, parts.settings, overlay) {
            // The right button takes back a premove, as it does a half-made turn.
            Some(_) if self.table.premove().is_some() => self.table.cancel_premove(),
            Some(drawing) => self.table.draw(drawing),
            None => {}
        }
    }

    /// Tells the player what their friend has done, and calls them when they are wanted.
    fn tell_of_friend(&mut self, ctx: &Context, parts: &mut TableParts) {
        let is_awaited = self.table.is_awaited();
        let mut is_summoned = is_awaited && !self.was_awaited;
        self.was_awaited = is_awaited;
        for action in self.table.take_heard() {
            is_summoned |= action.is_joining() || matches!(action, Action::Offer(_));
            if let Some(news) = words::friend::heard(self.table.saved(), &action) {
                parts.requests.confirm(news);
            }
        }
        if is_summoned && self.table.saved().is_live() {
            sound::cue(ctx, Sound::Summons, 2.0 * parts.settings.pace.seconds());
        }
    }
}

fn board_for(game: &SavedGame) -> GameBoard {
    GameBoard::new(&game.record, game.viewed, game.lone_person().unwrap_or(Side::White))
}

impl Screen for TableScreen {
    type Parts<'a> = TableParts<'a>;

    fn title(&self) -> String {
        words::title(self.table.saved())
    }

    fn update(&mut self, ctx: &Context, parts: &mut TableParts) {
        self.table.update(*parts.now, &parts.engines.launcher(), parts.achievements);
        self.tell_of_friend(ctx, parts);
        if let Some(wait) = self.table.next_update() {
            ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        self.advance(ui, parts);
        widgets::side_panel(ui, |ui| self.show_panel(ui, parts));
        self.show_board(ui, parts);
        self.show_question(ui, parts);
    }

    fn offers(&self, command: Command) -> bool {
        self.is_offered(command)
    }

    fn run(&mut self, command: Command, parts: &mut TableParts) {
        self.choose(PricedChoice::Command(command), parts);
    }

    fn take_code(&mut self, text: &str, parts: &mut TableParts) -> bool {
        if let Some(Ok(pasted)) = crate::link::invitation_in(text)
            && self.table.invitation() == Some(crate::link::written_invitation(&pasted))
        {
            parts.jobs.report(tr!(friend_own_invitation));
            return true;
        }
        let Some(Ok(letter)) = Letter::find(text) else { return false };
        if !letter.belongs_to(self.table.saved()) {
            return false;
        }
        if let Err(error) = self.table.read_letter(&letter, &parts.settings.friendly.name) {
            parts.jobs.report(error);
        }
        true
    }

    fn take_pasted(&mut self, text: &str, parts: &mut TableParts) -> bool {
        let line = match posted::read_continuation(text, self.table.game().position()) {
            None => return false,
            Some(Ok(line)) => line,
            // The line is read as the other player's, so its error would be about the wrong pieces.
            Some(Err(_))
                if !self.is_own_turn() && !self.table.permits(Aid::Undo) && !self.table.saved().is_finished() =>
            {
                parts.jobs.report(tr!(table_paste_one_turn));
                return true;
            }
            Some(Err(error)) => {
                parts.jobs.report(error);
                return true;
            }
        };
        let only_turn = line.turn(line.end()).filter(|_| line.places().count() == 2);
        if self.table.saved().is_finished() {
            parts.jobs.report(tr!(table_paste_after_end));
        } else if let Some(turn) = only_turn.filter(|_| self.is_own_turn()) {
            self.table.submit(turn, None);
        } else if !self.table.permits(Aid::Undo) {
            parts.jobs.report(tr!(table_paste_one_turn));
        } else if line.end() != NodeId::ROOT {
            self.choose(PricedChoice::PlayFromLine(line), parts);
        }
        true
    }

    fn put_down(&mut self) {
        self.table.close();
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.table)
    }

    fn open_game(&self) -> Option<&OpenGame> {
        Some(self.table.game())
    }

    fn into_game(self: Box<Self>) -> Option<OpenGame> {
        Some(self.table.into_game())
    }

    fn board(&mut self) -> Option<&mut BoardWidget> {
        Some(&mut self.board.board)
    }
}
