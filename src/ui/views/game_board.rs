//! A board on which a record is shown and turns are entered: for play, analysis, lessons and puzzles.

use egui::{Rect, Ui};

use crate::catalogue::Language;
use crate::engine::Analysis;
use crate::play::Landmarks;
use crate::record::notes::Drawing;
use crate::record::{NodeId, Record};
use crate::rules::{Event, Position, Refusal, Side, Square, Turn};
use crate::session::entry::{Entry, Reaction};
use crate::store::{Pace, Settings};
use crate::ui::board::{self, BoardWidget, Gesture, Limelight, Look, Mark, Orientation, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::Command;
use crate::ui::views::dangers::{self, Watcher};
use crate::ui::views::turn_field::{TurnField, Typed};
use crate::ui::views::{self, customs, turn_marks};
use crate::{catalogue, words};

pub struct GameBoard {
    pub board: BoardWidget,
    /// Whether the right button draws, while it has no step of a turn to take back.
    pub takes_drawings: bool,
    node: NodeId,
    /// The position on show.
    position: Position,
    /// Whether the game has ended there, by the rules or in any other way.
    is_over: bool,
    /// The turn that is being entered: in the position on show or, for a premove, in one like it.
    entry: Entry,
    /// The events of the turn that led here.
    last_turn: Vec<Event>,
    /// What stays marked: the last player's turn, and any rolls since.
    recent: Vec<Mark>,
    /// The language of the labels among those marks.
    language: Language,
    /// The side whose dangers are marked: the last that a person was asked to move.
    watching: Side,
    /// The moves of the turn being entered that the board has already shown.
    shown: Vec<Event>,
    /// A turn that is whole, until the screen takes it.
    whole: Option<Turn>,
    complaint: Option<String>,
    /// The enemy that was clicked, whose powers stay on show, and why it cannot be slain.
    inspected: Option<(Square, Refusal)>,
    /// The square that was pointed at when the board was last shown.
    told: Option<Square>,
    /// The square that was under the pointer when the position changed. It is not asked about until the pointer returns.
    passed_over: Option<Square>,
    typing: Option<TurnField>,
    /// When the last turn will have been seen.
    rests_at: f64,
}

/// What a screen adds to the board.
pub struct BoardOverlay<'a> {
    pub look: Look,
    pub landmarks: Option<&'a Landmarks>,
    pub accepts_turns: bool,
    pub marks: Vec<Mark>,
    /// Labels the picked piece's destinations with their values.
    pub analysis: Option<&'a Analysis>,
}

impl GameBoard {
    /// The board is seen by someone who plays `own`.
    pub fn new(record: &Record, node: NodeId, own: Side) -> GameBoard {
        let near = views::side_below(record.start().game(), own);
        GameBoard {
            board: BoardWidget::new(Orientation { near, ..Orientation::UPRIGHT }),
            takes_drawings: false,
            node,
            position: *record.position(node),
            is_over: record.outcome(node).is_some(),
            entry: Entry::new(*record.position(node)),
            last_turn: turn_marks::events_to(record, node),
            recent: turn_marks::recent(record, node),
            language: catalogue::language(),
            watching: own,
            shown: Vec::new(),
            whole: None,
            complaint: None,
            inspected: None,
            told: None,
            passed_over: None,
            typing: None,
            rests_at: 0.0,
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Moves to a place, animating the way if it is one turn on or back.
    pub fn follow(&mut self, ui: &Ui, record: &Record, node: NodeId, pace: Pace) {
        let before = self.position;
        self.is_over = record.outcome(node).is_some();
        if std::mem::replace(&mut self.language, catalogue::language()) != self.language {
            self.recent = turn_marks::recent(record, node);
        }
        if (node, record.position(node)) == (self.node, &before) {
            return;
        }
        if *self.entry.position() != before {
            // Half a premove is not played, so it must not be taken for a part of the turn that is.
            self.shown.clear();
        }
        let undone = std::mem::replace(&mut self.last_turn, turn_marks::events_to(record, node));
        let beat = pace.seconds();
        let is_next = record.parent(node).is_some_and(|parent| *record.position(parent) == before);
        let is_previous = record.children(node).iter().any(|&child| *record.position(child) == before);
        let events = match (is_next, is_previous) {
            (true, _) => self.last_turn.iter().filter(|event| !self.shown.contains(event)).cloned().collect(),
            (_, true) => undone.into_iter().filter_map(reversed).collect(),
            _ => Vec::new(),
        };
        // The dice are seen before the King walks.
        let is_roll = is_next && matches!(record.turn(node), Some(Turn::Roll(_)));
        let wait = if is_roll { 1.6 * beat } else { 0.0 };
        if is_roll {
            sound::cue(ui.ctx(), Sound::Dice, 0.0);
        }
        self.node = node;
        self.passed_over = self.board.hovered();
        self.recent = turn_marks::recent(record, node);
        let limelight = if is_next { Limelight::of(&self.recent) } else { Limelight::default() };
        self.rests_at = self.board.animate(ui, events, limelight, wait, pace) + f64::from(beat);
        // A piece that was picked for a premove stays picked when the opponent's turn arrives.
        let picked = if *self.entry.position() == before { Vec::new() } else { self.entry.held().to_vec() };
        self.position = *record.position(node);
        self.start_entry(self.position);
        for square in picked {
            self.entry.grab(square);
        }
    }

    /// Has turns entered in another position with the same pieces, or with `None` in the one on show.
    pub fn enter_turns_in(&mut self, position: Option<Position>) {
        let position = position.unwrap_or(self.position);
        if position != *self.entry.position() {
            self.start_entry(position);
        }
    }

    /// Forgets the turn that has been entered, and all that the board has shown of it.
    pub fn cancel_entry(&mut self) {
        self.start_entry(*self.entry.position());
    }

    /// Lets go of whatever is picked, and keeps the move so far.
    pub fn let_go(&mut self) {
        self.entry.let_go();
        self.clear_complaint();
    }

    fn start_entry(&mut self, position: Position) {
        self.entry = Entry::new(position);
        self.shown.clear();
        self.clear_complaint();
    }

    /// Forgets the answer to the last wrong click, which would hide newer words.
    fn clear_complaint(&mut self) {
        self.complaint = None;
        self.inspected = None;
    }

    /// Whether the last turn has been seen, so that another may follow. If not, the window is
    /// woken when it has.
    pub fn is_at_rest(&self, ui: &Ui) -> bool {
        let left = self.rests_at - ui.ctx().time();
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        left <= 0.0
    }

    /// The turn that the user has finished entering. Unless it is then played, the entry starts afresh.
    pub fn take_turn(&mut self) -> Option<Turn> {
        let turn = self.whole.take()?;
        self.entry = Entry::new(*self.entry.position());
        Some(turn)
    }

    /// Takes a pasted turn as if it had been typed. Says whether the text is one.
    pub fn take_pasted(&mut self, text: &str) -> bool {
        let is_turn = text.trim().parse::<Turn>().is_ok();
        match self.entry.position().parse_turn(text.trim()) {
            Ok(turn) => self.whole = Some(turn),
            Err(error) => self.complaint = is_turn.then(|| catalogue::turn_error(&error)),
        }
        is_turn || self.whole.is_some()
    }

    /// The turn that the main button and Enter make.
    fn main_ending(&self) -> Option<Turn> {
        self.entry.endings().first().map(|&(_, turn)| turn)
    }

    /// Whether the board can run a command. A screen asks only while it accepts turns.
    pub fn offers(&self, command: Command) -> bool {
        match command {
            Command::EndTurn => self.main_ending().is_some(),
            Command::TakeBack => self.entry.is_begun(),
            Command::TypeTurn => true,
            _ => false,
        }
    }

    pub fn run(&mut self, command: Command) {
        self.clear_complaint();
        match command {
            Command::EndTurn => self.whole = self.main_ending(),
            Command::TakeBack => {
                self.entry.step_back();
                self.shown = self.entry.events();
            }
            Command::TypeTurn => self.typing = Some(TurnField::default()),
            _ => {}
        }
    }

    /// Whether [`Self::show_controls`] has anything to show.
    pub fn has_controls(&self) -> bool {
        self.complaint.is_some() || self.typing.is_some() || !self.entry.endings().is_empty()
    }

    /// What to do next or, after an illegal try, why not.
    pub fn show_prompt(&self, ui: &mut Ui) {
        let prompt = views::of(self.entry.position().game()).prompt(&self.entry);
        // That an enemy is simply out of reach needs no saying.
        let is_plain = |refusal: &Refusal| {
            matches!(refusal, Refusal::NotExposed(_) | Refusal::NotYours(_) | Refusal::KingIsNotYours)
        };
        if let Some(refusal) = self.inspected.map(|(_, refusal)| refusal).filter(|refusal| !is_plain(refusal)) {
            return widgets::announce(&ui.label(catalogue::refusal(refusal)));
        }
        match &self.complaint {
            Some(complaint) => widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, complaint)),
            // How to begin a turn would be tiresome to hear at every one, and a picked piece speaks for itself.
            None if self.entry.done().is_empty() || !self.entry.held().is_empty() => _ = ui.label(prompt),
            None => widgets::announce(&ui.label(prompt)),
        }
    }

    /// The buttons that finish a turn, and the field for typing one.
    pub fn show_controls(&mut self, ui: &mut Ui) {
        let endings = self.entry.endings();
        if !endings.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (index, (ending, turn)) in endings.into_iter().enumerate() {
                    let label = words::ending(ending);
                    let action = ActionButton::new(&label);
                    if (if index == 0 { action.primary() } else { action }).clicked(ui) {
                        self.whole = Some(turn);
                    }
                }
                if self.entry.is_begun() && ActionButton::icon_only(Icon::UNDO, tr!(entry_take_back)).clicked(ui) {
                    self.run(Command::TakeBack);
                }
            });
        }
        self.show_typing(ui);
        if self.whole.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn show_typing(&mut self, ui: &mut Ui) {
        match self.typing.as_mut().and_then(|field| field.show(ui, self.entry.position())) {
            Some(Typed::Turn(turn)) => self.whole = Some(turn),
            Some(Typed::Wrong(error)) => {
                self.complaint = Some(catalogue::turn_error(&error));
                sound::cue(ui.ctx(), Sound::Refusal, 0.0);
            }
            Some(Typed::Left) => self.typing = None,
            None => {}
        }
    }

    /// Gives what the user has drawn.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, settings: &Settings, overlay: BoardOverlay) -> Option<Drawing> {
        let accepts_turns = overlay.accepts_turns;
        if let Some(side) = self.entry.position().mover().side().filter(|_| accepts_turns) {
            self.watching = side;
        }
        let scene = self.scene(settings, overlay);
        let hovered = self.board.hovered();
        let gesture = self.board.show(ui, room, &scene);
        // A screen reader hears the warning about the square that its cursor has come to.
        if let Some(warning) = scene.warning.as_ref().filter(|_| self.told != hovered && board::has_focus(ui.ctx())) {
            speech::say(ui.ctx(), warning.clone());
        }
        self.told = hovered;
        self.passed_over.take_if(|square| self.board.hovered() != Some(*square));
        match gesture {
            Some(Gesture::RightClick(square)) if scene.takes_drawings => return Some(Drawing::Ring(square)),
            Some(Gesture::RightDrag(from, to)) if scene.takes_drawings => return Some(Drawing::between(from, to)),
            _ if !accepts_turns => self.typing.iter_mut().for_each(TurnField::suspend),
            Some(gesture) => self.react(ui, gesture, settings),
            None => {}
        }
        None
    }

    fn react(&mut self, ui: &Ui, gesture: Gesture, settings: &Settings) {
        let done = self.entry.done();
        let reaction = match gesture {
            Gesture::Click(square) => self.entry.click(square),
            // A hand that slips while clicking a dot or a victim still means the click.
            Gesture::Grab(square) if !self.entry.movable().contains(square) => self.entry.click(square),
            Gesture::Grab(square) => self.entry.grab(square),
            Gesture::Drop(Some(square)) if !self.entry.held().is_empty() => self.entry.release(square),
            Gesture::RightClick(_) | Gesture::RightDrag(..) => return self.run(Command::TakeBack),
            Gesture::Over(_) | Gesture::Drop(_) => return,
        };
        if let Some(choices) = words::position::choices(&self.entry).filter(|_| matches!(reaction, Reaction::Continue))
        {
            speech::say(ui.ctx(), choices);
        }
        self.clear_complaint();
        match (reaction, gesture) {
            (Reaction::Enemy(refusal), Gesture::Click(square) | Gesture::Grab(square)) if settings.shows_dangers => {
                self.inspected = Some((square, refusal));
            }
            (Reaction::Refused(refusal) | Reaction::Enemy(refusal), _) => {
                self.complaint = Some(catalogue::refusal(refusal));
            }
            (Reaction::Stuck, _) => self.complaint = Some(tr!(entry_stuck).to_owned()),
            (Reaction::Continue | Reaction::Complete(_), _) => {}
        }
        let was_dragged = matches!(gesture, Gesture::Drop(_));
        if self.complaint.is_some() {
            sound::cue(ui.ctx(), Sound::Refusal, 0.0);
        } else if was_dragged && (matches!(reaction, Reaction::Complete(_)) || self.entry.done() != done) {
            sound::cue(ui.ctx(), Sound::Step, 0.0);
        }
        let is_unseen = |event: &Event| !was_dragged || event.path().is_none();
        if let Reaction::Complete(turn) = reaction {
            self.whole = Some(turn);
            let events = self.entry.position().events(&turn).unwrap_or_default();
            self.shown.extend(events.into_iter().filter(|event| !is_unseen(event)));
        } else if self.entry.done() != done {
            self.shown = self.entry.events();
            let unseen = self.shown.iter().filter(|event| is_unseen(event)).cloned().collect();
            self.board.animate(ui, unseen, Limelight::default(), 0.0, settings.pace);
        }
    }

    fn scene(&self, settings: &Settings, overlay: BoardOverlay) -> Scene {
        let entry = &self.entry;
        let mut scene = Scene::new(entry.diagram(), overlay.look).with_landmarks(overlay.landmarks);
        scene.takes_drawings = self.takes_drawings && !entry.is_begun();
        if entry.done().is_empty() {
            scene.marks.clone_from(&self.recent);
        } else {
            // The King's walk and meal stay on show for as long as the players move.
            let is_kings =
                |mark: &&Mark| matches!(mark, Mark::Walk(..) | Mark::Fallen(..)) && self.position.game().has_dice();
            scene.marks.extend(self.recent.iter().filter(is_kings).cloned());
            scene.marks.extend(turn_marks::aftermath(&self.shown));
        }
        let has_overlay = !overlay.marks.is_empty();
        scene.marks.extend(overlay.marks);
        let mut custom_legend = None;
        if overlay.accepts_turns {
            let choices = turn_marks::choices(entry, self.board.hovered(), overlay.analysis);
            custom_legend = customs::legend(&choices);
            scene.held = entry.held().iter().copied().collect();
            scene.marks.extend(choices);
        }
        if settings.shows_dangers && !self.is_over {
            self.mark_dangers(&mut scene, overlay.accepts_turns);
        }
        // While a finished turn waits for the coach, the coach's marks take the place of those that the legend names.
        let is_waiting = !overlay.accepts_turns && (has_overlay || !entry.done().is_empty());
        scene.legend = custom_legend.or(scene.legend).filter(|_| !is_waiting);
        if let Some(pointed) = self.asked_about(&scene, overlay.accepts_turns) {
            customs::explain_enemy(&mut scene, &self.position, self.watching, pointed);
            if scene.marks.contains(&Mark::Awaited(pointed)) {
                scene.warning = Some(tr!(legend_awaited).to_owned());
            }
        }
        scene
    }

    /// The piece that is pointed at or was clicked, unless a click on it would be a move.
    fn asked_about(&self, scene: &Scene, accepts_turns: bool) -> Option<Square> {
        let (entry, hovered) = (&self.entry, self.board.hovered());
        // The legend invites pointing at a piece in danger, so that one answers even if it is picked,
        // or the pointer never left it.
        let is_in_danger = |square| self.position.dangers(self.watching).iter().any(|danger| danger.victim == square);
        let is_choice = |&square: &Square| {
            let is_chosen = (entry.held().contains(&square) && !is_in_danger(square)) || entry.aimed() == Some(square);
            accepts_turns && (is_chosen || entry.move_to(square).is_some())
        };
        let is_asked = |square| hovered != self.passed_over || is_in_danger(square);
        let on_piece = hovered.filter(|&square| scene.diagram.get(square).piece().is_some() && is_asked(square));
        on_piece.or(self.inspected.map(|(square, _)| square)).filter(|square| !is_choice(square))
    }

    fn mark_dangers(&self, scene: &mut Scene, accepts_turns: bool) {
        let entry = &self.entry;
        let position = if entry.done().is_empty() { self.position } else { entry.position_so_far() };
        let hovered = self.board.hovered();
        // An enemy with an hourglass explains only that.
        let pointed = self.asked_about(scene, accepts_turns).filter(|&it| !scene.marks.contains(&Mark::Awaited(it)));
        if !position.game().has_dice() {
            dangers::mark_position(scene, &position, Watcher { side: self.watching, pointed });
        } else if accepts_turns {
            // While a destination is pointed at, the marks show how things would stand after that move.
            let previewed = hovered.and_then(|square| entry.move_to(square)).filter(|_| entry.done().is_empty());
            let after = previewed.and_then(|legs| entry.position().play(&Turn::moving(legs)).ok());
            dangers::mark_kings_turn(scene, &after.unwrap_or(position), entry, pointed);
        }
        if accepts_turns {
            dangers::mark_destinations(scene, entry, hovered);
        }
    }
}

fn reversed(event: Event) -> Option<Event> {
    match event {
        Event::Moved { piece, mut path } => {
            path.reverse();
            Some(Event::Moved { piece, path })
        }
        Event::PillarStepped { from, to } => Some(Event::PillarStepped { from: to, to: from }),
        _ => None,
    }
}

/// The part of what is left of the window in which a board goes.
pub fn room(ui: &Ui) -> Rect {
    ui.available_rect_before_wrap().shrink(space::M)
}
