//! The battlefields, Houses and packs that are compiled into the app.
//!
//! The `name` of a battlefield or a House is a key, in users' files and on `kav`'s command line. It stays in English,
//! and [`shown_name`] gives the name to show.

use std::sync::{Arc, LazyLock, OnceLock};

use super::battlefield::{self, WrittenBattlefield};
use super::house::{self, WrittenHouse};
use super::known::KnownContent;
use super::pack;
use super::text::Source;
use crate::catalogue::content_part;
use crate::play::conquest::{ConquestHouse, Realm};
use crate::play::{Battle, Battlefield, Challenge, CrossStart, House, Pack, Puzzle, SavedGame};
use crate::rules::kings_cross::KingSquare;
use crate::rules::kings_valley::Variant;
use crate::rules::{GameId, Position};

/// A file that is compiled in. Its name is the id under which the catalogue has its text.
struct ShippedFile {
    id: &'static str,
    text: &'static str,
}

macro_rules! shipped_file {
    ($folder:literal, $id:literal) => {
        ShippedFile { id: $id, text: include_str!(concat!("../../assets/", $folder, "/", $id, ".ron")) }
    };
}

/// Each battlefield's file, with its median length in turns as `docs/figures.md` has it.
const BATTLEFIELDS: &[(ShippedFile, usize)] = &[
    (shipped_file!("battlefields", "bainbridge-valley"), 132),
    (shipped_file!("battlefields", "eagle-pass"), 162),
    (shipped_file!("battlefields", "gallows-cross"), 85),
    (shipped_file!("battlefields", "heron-island"), 93),
    (shipped_file!("battlefields", "raven-ring"), 168),
    (shipped_file!("battlefields", "broken-stair"), 112),
    (shipped_file!("battlefields", "long-meadow"), 118),
    (shipped_file!("battlefields", "bowmens-lane"), 99),
    (shipped_file!("battlefields", "tourney-green"), 50),
    (shipped_file!("battlefields", "warwicks-ford"), 46),
    (shipped_file!("battlefields", "blackthorn-wood"), 36),
    (shipped_file!("battlefields", "the-last-tor"), 60),
    (shipped_file!("battlefields", "twin-meres"), 49),
    (shipped_file!("battlefields", "stonegate-sally"), 37),
    (shipped_file!("battlefields", "crowns-crossing"), 61),
    (shipped_file!("battlefields", "shieldwall-down"), 45),
    (shipped_file!("battlefields", "alder-road"), 66),
];

/// The place of the battlefield for newcomers in [`BATTLEFIELDS`].
const FOR_NEWCOMERS: usize = 8;

const HOUSES: [ShippedFile; 6] = [
    shipped_file!("houses", "tinden"),
    shipped_file!("houses", "malaya"),
    shipped_file!("houses", "toffin"),
    shipped_file!("houses", "reaper"),
    shipped_file!("houses", "merrow"),
    shipped_file!("houses", "dawnay"),
];

/// In the order in which they are offered.
const PACKS: [ShippedFile; 8] = [
    shipped_file!("packs", "campaign"),
    shipped_file!("packs", "challenges"),
    shipped_file!("packs", "kings-valley-lessons"),
    shipped_file!("packs", "kings-cross-lessons"),
    shipped_file!("packs", "valleys-lessons"),
    shipped_file!("packs", "kings-valley-puzzles"),
    shipped_file!("packs", "kings-cross-puzzles"),
    shipped_file!("packs", "valleys-puzzles"),
];

/// A pack too, but its battles are met only in a conquest.
const CONQUEST_FIELDS: ShippedFile = shipped_file!("conquest", "fields");

pub(super) const KNOWN: KnownContent = KnownContent { house, battle, challenge };

const TESTED: &str = "the tests read every shipped file";

fn source_of(text: &str) -> Source {
    Source::decode(text.as_bytes()).expect(TESTED)
}

/// The battlefields as their files have them, with no descriptions.
fn all_battlefields() -> &'static [Battlefield] {
    static ALL: LazyLock<Vec<Battlefield>> = LazyLock::new(|| {
        let read = |text| source_of(text).parse_up_to::<WrittenBattlefield>(battlefield::NEWEST).expect(TESTED);
        BATTLEFIELDS.iter().map(|(file, _)| read(file.text).check().expect(TESTED)).collect()
    });
    &ALL
}

fn battlefield_text(index: usize, part: &str) -> &'static str {
    let (file, _) = &BATTLEFIELDS[index];
    content_part("battlefield", file.id, part).expect(TESTED)
}

/// A battlefield with its description, which goes with it into copies and files.
fn described(index: usize) -> Battlefield {
    let description = battlefield_text(index, "description").to_owned();
    Battlefield { description, ..all_battlefields()[index].clone() }
}

/// Bainbridge Valley, and then the other battlefields.
pub fn battlefields() -> Vec<Battlefield> {
    (0..BATTLEFIELDS.len()).map(described).collect()
}

/// The shipped battlefield with this stored name.
pub fn battlefield(name: &str) -> Option<Battlefield> {
    all_battlefields().iter().position(|field| field.name == name).map(described)
}

/// A battlefield that is short, and has little to learn.
pub fn battlefield_for_newcomers() -> Battlefield {
    described(FOR_NEWCOMERS)
}

/// The median length of the computer's games against itself, on a battlefield that plays as a shipped one does.
pub fn usual_turns(field: &Battlefield) -> Option<usize> {
    let plays_alike = |other: &Battlefield| {
        other.diagram == field.diagram && other.first == field.first && other.own_gifts() == field.own_gifts()
    };
    all_battlefields().iter().position(plays_alike).map(|index| BATTLEFIELDS[index].1)
}

/// The stored name of the battlefield, the variant or the layout that a game starts from, if that has one.
pub fn set_up_name(game: &SavedGame) -> Option<&str> {
    match game.record.start() {
        Position::KingsValley(start) => {
            Variant::ALL.iter().find(|variant| variant.start() == *start).map(|variant| variant.name())
        }
        start @ Position::KingsCross(_) => {
            let is_it = |known: &CrossStart| KingSquare::ALL.into_iter().any(|king| known.position(king) == *start);
            CrossStart::ALL.into_iter().find(is_it).map(CrossStart::name)
        }
        start @ Position::Valleys(_) => {
            let diagram = start.diagram();
            let shipped = || all_battlefields().iter().find(|field| field.diagram == diagram);
            game.battlefield.as_ref().or_else(shipped).map(|field| field.name.as_str())
        }
    }
}

/// The name to show for the stored name of a battlefield, a House, a variant or a layout.
/// A name that a user gave is shown as it is.
pub fn shown_name(name: &str) -> &str {
    if let Some(index) = all_battlefields().iter().position(|field| field.name == name) {
        return battlefield_text(index, "name");
    }
    if let Some(battle) = campaign().battles().chain(&realm().fields).find(|battle| battle.battlefield().name == name) {
        return battle.name();
    }
    if let Some(id) = house_id(name) {
        return content_part("house", id, "name").expect(TESTED);
    }
    if let Some(id) = start_id(name) {
        return content_part("start", id, "name").expect(TESTED);
    }
    name
}

/// The description to show. A shipped battlefield's is in the language in use, even if it was saved in another.
pub fn shown_description(field: &Battlefield) -> &str {
    let is_it = |shipped: &Battlefield| shipped.name == field.name && shipped.diagram == field.diagram;
    match all_battlefields().iter().position(is_it) {
        Some(index) => battlefield_text(index, "description"),
        None => &field.description,
    }
}

/// The name to show for a House's leader. It may be empty.
pub fn shown_leader(house: &House) -> &str {
    house_text(house, "leader").unwrap_or(&house.leader)
}

/// The story to show for a House. It may be empty.
pub fn shown_story(house: &House) -> &str {
    house_text(house, "story").unwrap_or(&house.story)
}

/// A part of the text of a House, if it is a shipped one.
fn house_text(house: &House, part: &str) -> Option<&'static str> {
    let index = all_houses().iter().position(|shipped| shipped == house)?;
    content_part("house", HOUSES[index].id, part)
}

fn house_id(name: &str) -> Option<&'static str> {
    if name == House::none().name {
        return Some("none");
    }
    let index = all_houses().iter().position(|house| house.name == name)?;
    Some(HOUSES[index].id)
}

fn start_id(name: &str) -> Option<&'static str> {
    let starts = [
        (Variant::Standard.name(), "standard"),
        (Variant::RetrieveTheKing.name(), "retrieve"),
        (Variant::Labyrinth.name(), "labyrinth"),
        (Variant::LabyrinthSwapped.name(), "labyrinth-swapped"),
        (Variant::MoonLabyrinth.name(), "moon-labyrinth"),
        (Variant::MoonLabyrinthSwapped.name(), "moon-labyrinth-swapped"),
        (CrossStart::TwoPawns.name(), "two-pawns"),
        (CrossStart::Cross.name(), "cross"),
        (CrossStart::Corners.name(), "corners"),
    ];
    starts.into_iter().find(|&(stored, _)| stored == name).map(|(_, id)| id)
}

fn all_houses() -> &'static [House] {
    static ALL: LazyLock<Vec<House>> = LazyLock::new(|| {
        let read = |text| source_of(text).parse_up_to::<WrittenHouse>(house::NEWEST).expect(TESTED);
        HOUSES.iter().map(|file| read(file.text).check().expect(TESTED)).collect()
    });
    &ALL
}

/// The major Houses Tinden, Malaya, Toffin and Reaper, and then the minor ones.
pub fn houses() -> Vec<House> {
    all_houses().to_vec()
}

/// The shipped House that this was a copy of before Houses had customs. Any other House is left as it is.
pub fn brought_up_to_date(old: House) -> House {
    let was_it = |shipped: &&House| House { custom: None, ..(*shipped).clone() } == old;
    all_houses().iter().find(was_it).cloned().unwrap_or(old)
}

/// The shipped House with this stored name, in any capitals. "No House" is one.
pub fn house(name: &str) -> Option<House> {
    houses().into_iter().chain([House::none()]).find(|house| house.name.eq_ignore_ascii_case(name.trim()))
}

/// The shipped pack with an id. Each is read when it is first asked for.
pub fn pack(id: &str) -> Option<&'static Arc<Pack>> {
    static READ: [OnceLock<Arc<Pack>>; PACKS.len()] = [const { OnceLock::new() }; PACKS.len()];
    let index = PACKS.iter().position(|file| file.id == id)?;
    if let Some(pack) = READ[index].get() {
        return Some(pack);
    }
    // It is read outside the lock: the threads that help to read it may be asking for it themselves.
    let ShippedFile { id, text } = PACKS[index];
    let pack = pack::read(&source_of(text), Some(id), KNOWN).expect(TESTED);
    Some(READ[index].get_or_init(|| Arc::new(pack)))
}

pub fn packs() -> impl Iterator<Item = &'static Arc<Pack>> {
    PACKS.iter().filter_map(|file| pack(file.id))
}

pub fn campaign() -> &'static Arc<Pack> {
    pack("campaign").expect(TESTED)
}

/// The campaign's battles, in the order to fight them.
pub fn battles() -> Vec<&'static Arc<Battle>> {
    campaign().battles().collect()
}

/// The campaign's battle with an id.
pub fn battle(id: &str) -> Option<&'static Arc<Battle>> {
    campaign().battles().find(|battle| battle.id() == id)
}

/// The fields and the Houses of Conquest.
pub fn realm() -> &'static Realm {
    static READ: OnceLock<Realm> = OnceLock::new();
    if let Some(realm) = READ.get() {
        return realm;
    }
    // It is read outside the lock, as a pack is.
    let ShippedFile { id, text } = CONQUEST_FIELDS;
    let fields = pack::read(&source_of(text), Some(id), KNOWN).expect(TESTED).battles().cloned().collect();
    let houses = ConquestHouse::ALL.map(|known| house(known.stored_name()).expect(TESTED));
    READ.get_or_init(|| Realm { fields, houses })
}

/// The pack of the challenges of King's Cross.
pub fn challenge_pack() -> &'static Arc<Pack> {
    pack("challenges").expect(TESTED)
}

/// The challenges of King's Cross, the easiest first.
pub fn challenges() -> Vec<&'static Arc<Challenge>> {
    challenge_pack().challenges().collect()
}

pub fn challenge(id: &str) -> Option<&'static Arc<Challenge>> {
    challenge_pack().challenges().find(|challenge| challenge.id.key() == id)
}

/// A game's puzzles, the easiest first.
pub fn puzzles(game: GameId) -> impl Iterator<Item = &'static Arc<Puzzle>> {
    pack(&format!("{}-puzzles", game.id())).expect(TESTED).puzzles()
}
