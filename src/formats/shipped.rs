//! The battlefields, Houses, battles and challenges that are compiled into the app.

use std::sync::LazyLock;

use super::battle::read_battle_among;
use super::battlefield::{self, WrittenBattlefield};
use super::challenges::read_challenges;
use super::error::FileError;
use super::house::{self, WrittenHouse};
use super::text::Source;
use crate::play::{Battle, Battlefield, Challenge, House, SavedGame};
use crate::rules::Position;
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::kings_valley::Variant;

/// Each battlefield's file, with its median length in turns as `docs/figures.md` has it.
const BATTLEFIELDS: &[(&str, usize)] = &[
    (include_str!("../../assets/battlefields/bainbridge-valley.ron"), 113),
    (include_str!("../../assets/battlefields/eagle-pass.ron"), 114),
    (include_str!("../../assets/battlefields/gallows-cross.ron"), 73),
    (include_str!("../../assets/battlefields/heron-island.ron"), 69),
    (include_str!("../../assets/battlefields/raven-ring.ron"), 117),
    (include_str!("../../assets/battlefields/broken-stair.ron"), 104),
    (include_str!("../../assets/battlefields/long-meadow.ron"), 128),
    (include_str!("../../assets/battlefields/bowmens-lane.ron"), 76),
    (include_str!("../../assets/battlefields/tourney-green.ron"), 44),
    (include_str!("../../assets/battlefields/warwicks-ford.ron"), 49),
    (include_str!("../../assets/battlefields/blackthorn-wood.ron"), 29),
    (include_str!("../../assets/battlefields/the-last-tor.ron"), 44),
    (include_str!("../../assets/battlefields/twin-meres.ron"), 49),
    (include_str!("../../assets/battlefields/stonegate-sally.ron"), 40),
    (include_str!("../../assets/battlefields/crowns-crossing.ron"), 51),
    (include_str!("../../assets/battlefields/shieldwall-down.ron"), 38),
    (include_str!("../../assets/battlefields/alder-road.ron"), 60),
];

/// The place of the battlefield for newcomers in [`BATTLEFIELDS`].
const FOR_NEWCOMERS: usize = 8;

const HOUSES: [&str; 4] = [
    include_str!("../../assets/houses/tinden.ron"),
    include_str!("../../assets/houses/malaya.ron"),
    include_str!("../../assets/houses/toffin.ron"),
    include_str!("../../assets/houses/reaper.ron"),
];

const BATTLES: [&str; 12] = [
    include_str!("../../assets/campaign/arthright-valley.ron"),
    include_str!("../../assets/campaign/the-orchard-wall.ron"),
    include_str!("../../assets/campaign/beacon-hill.ron"),
    include_str!("../../assets/campaign/toffins-captain.ron"),
    include_str!("../../assets/campaign/the-miracle.ron"),
    include_str!("../../assets/campaign/the-reaper.ron"),
    include_str!("../../assets/campaign/millers-ford.ron"),
    include_str!("../../assets/campaign/ulterns-wood.ron"),
    include_str!("../../assets/campaign/inigo-alone.ron"),
    include_str!("../../assets/campaign/ulterns-wheel.ron"),
    include_str!("../../assets/campaign/bainbridge-tinden.ron"),
    include_str!("../../assets/campaign/bainbridge-malaya.ron"),
];

const TESTED: &str = "the tests read every shipped file";

fn source_of(text: &str) -> Source {
    Source::decode(text.as_bytes()).expect(TESTED)
}

fn all_battlefields() -> &'static [Battlefield] {
    static ALL: LazyLock<Vec<Battlefield>> = LazyLock::new(|| {
        let read = |text| source_of(text).parse_up_to::<WrittenBattlefield>(battlefield::NEWEST).expect(TESTED);
        BATTLEFIELDS.iter().map(|&(text, _)| read(text).check().expect(TESTED)).collect()
    });
    &ALL
}

/// Bainbridge Valley, and then the other battlefields.
pub fn battlefields() -> Vec<Battlefield> {
    all_battlefields().to_vec()
}

/// A battlefield that is short, and has little to learn.
pub fn battlefield_for_newcomers() -> Battlefield {
    all_battlefields()[FOR_NEWCOMERS].clone()
}

/// The median length of the computer's games against itself, on a battlefield that plays as a shipped one does.
pub fn usual_turns(field: &Battlefield) -> Option<usize> {
    let plays_alike = |other: &Battlefield| {
        other.diagram == field.diagram && other.first == field.first && other.own_boons() == field.own_boons()
    };
    all_battlefields().iter().position(plays_alike).map(|index| BATTLEFIELDS[index].1)
}

/// The name of the battlefield, the variant or the layout that a game starts from, if that has one.
pub fn set_up_name(game: &SavedGame) -> Option<&str> {
    match game.record.start() {
        Position::KingsValley(start) => {
            Variant::ALL.iter().find(|variant| variant.start() == *start).map(|variant| variant.name())
        }
        Position::KingsCross(start) => {
            let is_it = |layout: &Layout| KingSquare::ALL.into_iter().any(|king| layout.start(king) == *start);
            Layout::ALL.into_iter().find(is_it).map(Layout::name)
        }
        start @ Position::Valleys(_) => {
            let diagram = start.diagram();
            let shipped = || all_battlefields().iter().find(|field| field.diagram == diagram);
            game.battlefield.as_ref().or_else(shipped).map(|field| field.name.as_str())
        }
    }
}

/// Tinden, Malaya, Toffin and Reaper.
pub fn houses() -> Vec<House> {
    let read = |text| source_of(text).parse_up_to::<WrittenHouse>(house::NEWEST).expect(TESTED);
    HOUSES.into_iter().map(|text| read(text).check().expect(TESTED)).collect()
}

/// Reads a battle whose Houses are among the shipped ones.
pub fn read_battle(bytes: &[u8]) -> Result<Battle, FileError> {
    read_battle_among(bytes, &houses())
}

/// The campaign's battles, in the order to fight them.
pub fn battles() -> &'static [Battle] {
    static ALL: LazyLock<Vec<Battle>> = LazyLock::new(|| {
        let houses = houses();
        BATTLES.iter().map(|text| read_battle_among(text.as_bytes(), &houses).expect(TESTED)).collect()
    });
    &ALL
}

/// The campaign's battle with an id.
pub fn battle(id: &str) -> Option<&'static Battle> {
    battles().iter().find(|battle| battle.id() == id)
}

/// The challenges of King's Cross, the easiest first.
pub fn challenges() -> &'static [Challenge] {
    static ALL: LazyLock<Vec<Challenge>> =
        LazyLock::new(|| read_challenges(include_bytes!("../../assets/kings-cross/challenges.ron")).expect(TESTED));
    &ALL
}
