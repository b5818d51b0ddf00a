//! Makes a pack's items out of a game, a position or a battlefield.

use std::sync::Arc;

use crate::engine::Level;
use crate::formats::shipped;
use crate::play::{
    Battle, Battlefield, Challenge, Goal, Headline, House, HouseRules, Item, ItemId, ItemKind, Lesson, LessonTask,
    Mode, PackId, Puzzle, SavedGame,
};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Position, Side};

/// The opponent and the limit on rounds of a new item, until its maker chooses others.
const USUAL_LEVEL: Level = Level::ALL[2];
const USUAL_ROUNDS: u32 = 10;
/// A lesson takes no more of the turns that follow its position.
const MOST_LESSON_TURNS: usize = 10;

pub fn new_pack_id() -> PackId {
    PackId::Made(format!("{:016x}", rand::random::<u64>()))
}

/// A game, with the place in it that the user was looking at.
#[derive(Clone)]
pub struct ItemMaterial(pub SavedGame);

impl ItemMaterial {
    pub fn position(&self) -> &Position {
        self.0.record.position(self.0.viewed)
    }

    /// The kinds of item that can be made of it, with the likeliest first.
    pub fn kinds(&self) -> Vec<ItemKind> {
        let has_turns = self.0.record.end() != NodeId::ROOT;
        let is_open = self.0.record.outcome(self.0.viewed).is_none();
        let is_players_turn = is_open && self.position().mover().side().is_some();
        let candidates = [
            (ItemKind::Game, has_turns),
            (ItemKind::Battle, is_open && self.battle().is_some()),
            (ItemKind::Puzzle, is_players_turn),
            (ItemKind::Challenge, Challenge::can_start_from(self.position())),
            (ItemKind::Lesson, self.lesson().is_some()),
            (ItemKind::Game, !has_turns),
        ];
        candidates.into_iter().filter(|&(_, is_possible)| is_possible).map(|(kind, _)| kind).collect()
    }

    /// The name that an item starts with. It may be empty.
    pub fn name(&self, kind: ItemKind) -> String {
        match (kind, &self.0.battlefield) {
            (ItemKind::Battle, Some(field)) => shipped::shown_name(&field.name).to_owned(),
            (ItemKind::Game, _) => self.0.heading[Headline::Title].clone(),
            _ => String::new(),
        }
    }

    /// The item of one kind. A puzzle is made by [`ItemMaterial::puzzle`], since it needs an answer.
    pub fn item(&self, kind: ItemKind) -> Option<Item> {
        match kind {
            ItemKind::Game => Some(Item::Game(Arc::new(self.chapter()))),
            ItemKind::Battle => self.battle().map(Arc::new).map(Item::Battle),
            ItemKind::Lesson => self.lesson().map(Arc::new).map(Item::Lesson),
            ItemKind::Challenge => {
                Some(Item::Challenge(Arc::new(Challenge::new(no_id(), *self.position(), USUAL_ROUNDS))))
            }
            ItemKind::Puzzle | ItemKind::Broken => None,
        }
    }

    pub fn puzzle(answer: Record) -> Option<Item> {
        Puzzle::new(no_id(), answer).map(Arc::new).map(Item::Puzzle)
    }

    /// The whole game, which nobody is playing any longer.
    fn chapter(&self) -> SavedGame {
        let game = self.0.clone().unlinked();
        SavedGame { seats: None, mode: Mode::Casual, clock: None, viewed: NodeId::ROOT, ..game }
    }

    fn battle(&self) -> Option<Battle> {
        let position = self.position();
        let first = position.mover().side().filter(|_| position.game().has_battlefields())?;
        let mut field = self.0.battlefield.clone().unwrap_or_else(|| Battlefield::new("", position.diagram()));
        let houses = BySide::from_fn(|side| self.0.house_in(position, side));
        field.diagram = position.diagram();
        field.landmarks = field.landmarks.standing_on(&field.diagram);
        field.first = Some(first);
        field.rules = HouseRules::of(self.0.has_customs());
        field.houses = Some(houses).filter(|houses| houses.iter().any(|house| *house != House::none()));
        let side = field.side.unwrap_or(first);
        let level = field.level.unwrap_or(USUAL_LEVEL);
        let description = shipped::shown_description(&field).to_owned();
        let mut battle = Battle::new(no_id(), field, side, level).ok()?;
        battle.story.name = self.name(ItemKind::Battle);
        battle.story.before = description;
        Some(battle)
    }

    /// A lesson in which the learner makes the mover's turns from here on, and the others play by themselves.
    fn lesson(&self) -> Option<Lesson> {
        let record = &self.0.record;
        let learner: Side = self.position().mover().side()?;
        let mut tasks = Vec::new();
        let mut scripted = Vec::new();
        for node in record.line(self.0.viewed).skip(1).take(MOST_LESSON_TURNS) {
            let turn = record.turn(node)?;
            let mover = record.position(record.parent(node)?).mover().side();
            if mover == Some(learner) || (mover.is_some() && self.0.id().is_cooperative()) {
                tasks.push(LessonTask::new(std::mem::take(&mut scripted), Goal::Turns(vec![turn])));
            } else {
                scripted.push(turn);
            }
        }
        tasks.first()?;
        let (own_title, own_text, own_success) = Default::default();
        let position = *self.position();
        Some(Lesson { id: no_id(), own_title, own_text, own_success, position, tasks, finale: scripted })
    }
}

/// An item gets its id from the pack that it joins.
fn no_id() -> ItemId {
    ItemId::new(&PackId::NONE, "")
}
