//! `kav make-fields`, which makes and tests the pool of fields for Conquest.
//!
//! A field is kept with the largest enemy army that good play still beats, and only if lazy play loses to that army.

use std::io::Write;
use std::sync::Arc;

use rayon::prelude::*;

use super::recipes::{FieldRecipe, RECIPES};
use crate::catalogue::content_part;
use crate::engine::search::mix;
use crate::engine::{Engine, Level, Stop};
use crate::formats::{Document, shipped};
use crate::play::conquest::{ConquestHouse, Mission, Troops, USUAL_ROWS, draw_up};
use crate::play::{Battle, Battlefield, HouseRules, Item, ItemId, Pack, PackId};
use crate::rules::{BySide, Side, Verdict};
use crate::tools::baselines::{Bot, Contestant};
use crate::tools::console::{CommandResult, say};
use crate::tools::parallel::thread_pool;

/// The level that stands for good play, and the level that it plays against.
const PLAYER: Level = Level::ALL[4];
const OPPONENT: Level = Level::ALL[2];
/// Each player has one game with each House, and may lose or win so many against expectation.
const SURPRISES: usize = 1;
/// A win in fewer moves shows a hole in the field.
const SHORTEST_WIN: usize = 4;
/// A recipe that has failed so often is taken to be hopeless.
const MOST_SKETCHES: u64 = 2_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many kinds of field to make at once; it changes no result [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let mut pack = Pack::new(PackId::Made("fields".to_owned()));
        let make = |(index, recipe)| make_fields(recipe, &pack.id, mix(mix(0, self.seed), index as u64));
        let kinds: Result<Vec<Vec<Battle>>, String> =
            thread_pool(self.jobs)?.install(|| RECIPES.par_iter().enumerate().map(make).collect());
        pack.items = kinds?.into_iter().flatten().map(Arc::new).map(Item::Battle).collect();
        Ok(write!(out, "{}", Document::Pack(Arc::new(pack)).to_text())?)
    }
}

fn make_fields(recipe: &FieldRecipe, pack: &PackId, seed: u64) -> Result<Vec<Battle>, String> {
    let engine = &mut Engine::default();
    let mut kept = Vec::new();
    for sketch in 0..MOST_SKETCHES {
        let id = ItemId::new(pack, &format!("{}-{}", recipe.id, kept.len() + 1));
        let Some(mut field) = recipe.lay_out(mix(seed, sketch)) else { continue };
        content_part("battle", id.own(), "name").unwrap_or(id.own()).clone_into(&mut field.name);
        if let Some(battle) = tested(&field, &id, recipe.mission, mix(seed, !sketch), engine) {
            say(format_args!("kav: sketch {} is {}", sketch + 1, id.own()));
            kept.push(battle);
        }
        if kept.len() == recipe.count {
            return Ok(kept);
        }
    }
    Err(format!("only {} fields of the kind {} passed", kept.len(), recipe.id))
}

/// The player's army in the test, and the enemy armies to try against it, the largest first.
fn armies(mission: Mission) -> (Troops, [Troops; 3]) {
    let usual = Troops::new(4, 2);
    match mission {
        Mission::TakeThrone => (Troops::new(6, 2), [Troops::new(6, 3), Troops::new(6, 2), Troops::new(5, 2)]),
        _ if mission.is_attack() => (usual, [usual, Troops::new(4, 1), Troops::new(3, 1)]),
        _ => (usual, [Troops::new(6, 2), Troops::new(5, 2), usual]),
    }
}

fn tested(field: &Battlefield, id: &ItemId, mission: Mission, seed: u64, engine: &mut Engine) -> Option<Battle> {
    let (own, enemies) = armies(mission);
    for enemy in enemies {
        let mut field = field.clone();
        draw_up(&mut field.diagram, Side::White, own, USUAL_ROWS);
        draw_up(&mut field.diagram, Side::Black, enemy, USUAL_ROWS);
        let battle = Battle::new(id.clone(), field, Side::White, OPPONENT).ok()?;
        // A smaller enemy would only be easier for them.
        for lazy in [Bot::Marcher, Bot::Fighter, Bot::Camper] {
            if wins(&battle, lazy, seed, engine).flatten().nth(SURPRISES).is_some() {
                return None;
            }
        }
        let mut losses = 0;
        for win in wins(&battle, Bot::Level(PLAYER), seed, engine) {
            match win {
                Some(moves) if moves < SHORTEST_WIN => return None,
                Some(_) => {}
                None => losses += 1,
            }
            if losses > SURPRISES {
                break;
            }
        }
        if losses <= SURPRISES {
            return Some(battle);
        }
    }
    None
}

/// Plays a game with each House against another, as they are asked for. A win is given as its number of moves.
fn wins(battle: &Battle, bot: Bot, seed: u64, engine: &mut Engine) -> impl Iterator<Item = Option<usize>> {
    let realm = shipped::realm();
    let houses = ConquestHouse::ALL;
    let stop = Stop::default();
    (0..houses.len()).map(move |number| {
        let seed = mix(seed, number as u64);
        let enemy = (number + 1 + (seed % (houses.len() as u64 - 1)) as usize) % houses.len();
        let mut field = battle.battlefield().clone();
        field.houses = Some(BySide::new(number, enemy).map(|index| realm.house(houses[index]).clone()));
        field.rules = HouseRules::Customs;
        let test = Battle::new(battle.item_id().clone(), field, Side::White, OPPONENT).ok()?.test();
        let log = test.play(seed, engine, &stop, |engine, situation, seed| {
            Contestant::from(bot).choose(engine, situation, seed, &stop).map(|(turn, _)| turn)
        })?;
        (log.verdict == Verdict::Win(Side::White)).then(|| log.values.len().div_ceil(2))
    })
}
