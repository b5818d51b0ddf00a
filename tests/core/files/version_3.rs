//! Games, settings and progress of version 3 open whole, and are written back as they were.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

use jiff::civil::date;
use kings_and_valleys::engine::Level;
use kings_and_valleys::engine::kings_cross::challenge::Stars;
use kings_and_valleys::engine::review::CrossScore;
use kings_and_valleys::formats::{self, Document, Stored, WrittenSide};
use kings_and_valleys::play::conquest::{ConquestHouse, MapNumber};
use kings_and_valleys::play::{
    Action, Clock, CrossStart, Crown, Exchange, GameResult, Headline, HouseRules, LinkKind, MatchScore, Millis, Mode,
    Offer, OpenOffer, SavedGame, Seat,
};
use kings_and_valleys::rules::kings_cross::{KingSquare, Layout};
use kings_and_valleys::rules::kings_valley::Variant;
use kings_and_valleys::rules::{BySide, GameId, Outcome, Side};
use kings_and_valleys::store::{
    self, BegunGame, Bout, Category, Choices, Friendly, KnownAs, Meeting, Pace, Progress, Relay, Seating, Settings,
    Theme, Volume,
};

const ABANDONED: &str = include_str!("../../fixtures/game-3-abandoned.ron");
const MATCH: &str = include_str!("../../fixtures/game-3-match.ron");
const SETTINGS: &str = include_str!("../../fixtures/settings-3.ron");
const PROGRESS: &str = include_str!("../../fixtures/progress-3.ron");

/// Reads a game as an autosave is read, and checks that writing it gives the same text.
#[track_caller]
fn read_game(fixture: &str) -> SavedGame {
    let game = formats::read_linked(fixture.as_bytes()).unwrap();
    assert_eq!(Document::Game(game.clone()).to_text(), fixture.replace("\r\n", "\n"));
    game
}

/// Reads a stored value, and checks that writing it gives the same text.
#[track_caller]
fn read_value<T: Stored>(fixture: &str) -> T {
    let value: T = formats::parse(fixture.as_bytes()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    store::write_value(&path, &value).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap().replace("\r\n", "\n"), fixture.replace("\r\n", "\n"));
    value
}

fn level(number: usize) -> Level {
    Level::ALL[number - 1]
}

fn known_as(name: &str) -> KnownAs {
    ron::from_str(&format!("{name:?}")).unwrap()
}

fn bout(at: &str, against: u16, result: GameResult) -> Bout {
    Bout { at: at.parse().unwrap(), against, result }
}

#[test]
fn a_game_keeps_its_date_and_its_ends_by_leaving_and_by_a_draw_on_time() {
    let game = read_game(ABANDONED);
    assert_eq!(game.heading[Headline::Date], "2026-12-28");
    assert_eq!(game.clock, Some(Clock::minutes(5, 5)));
    assert_eq!(game.seats, Some(BySide::new(Seat::Remote, Seat::Person)));
    assert_eq!(game.outcome(), Some(Outcome::Abandoned { winner: Side::Black }));
    assert!(game.is_settled());

    let fork = game.record.parent(game.played).unwrap();
    let variation = game.record.children(fork)[1];
    assert_eq!(game.record.outcome(variation), Some(Outcome::DrawnOnTime { late: Side::White }));
}

#[test]
fn a_match_gives_every_field() {
    let game = read_game(MATCH);
    assert_eq!(game.mode, Mode::Friendly);
    assert_eq!(game.seats, Some(BySide::new(Seat::Remote, Seat::Person)));
    assert_eq!(game.heading[Headline::Name(Side::White)], "Ann");
    assert_eq!(game.heading[Headline::Name(Side::Black)], "Bob");
    assert_eq!(game.seed, 19);
    assert_eq!(game.clock, Some(Clock::minutes(1, 2)));
    assert_eq!(game.earlier_score, MatchScore { white: 2, black: 1, drawn: 3 });
    assert_eq!(game.offer, Some(OpenOffer { by: Side::White, offer: Offer::Draw }));
    assert!(game.is_help_agreed);
    assert_eq!(game.thought, Duration::from_millis(1200));
    assert_eq!(game.record.ply(game.played), 3);
    assert_eq!(game.record.notes(game.played).time, Some(Duration::from_millis(7500)));

    let pending = vec![Action::Decline(Offer::Draw), Action::Turn("a5-a2".parse().unwrap(), Millis(2500))];
    let exchange = Exchange { count: 7, unconfirmed: Vec::new(), kind: LinkKind::Guest { pending } };
    assert_eq!(game.exchange, Some(exchange));
}

#[test]
fn settings_give_every_field() {
    let seating = Seating {
        white: Seat::Computer(level(6)),
        black: Seat::Person,
        level: level(6),
        is_side_random: true,
        clock: Some(Clock::minutes(3, 2)),
    };
    let expected = Settings {
        language: None,
        version: Settings::NEWEST,
        theme: Theme::Light,
        set: store::PieceSet::Wooden,
        zoom: 1.1,
        pace: Pace::Slow,
        volume: Volume(55),
        muted: true,
        coach: true,
        shows_dangers: false,
        review: store::ReviewLayout::AllMoves,
        level: level(4),
        window: [1100.0, 770.0],
        recent: vec!["games/ambush.ron".into()],
        choices: Choices {
            seating: BTreeMap::from([("valleys".to_owned(), seating)]),
            variant: Variant::Labyrinth,
            layout: CrossStart::Corners,
            king: KingSquare::E5,
            battlefield: Some(known_as("Eagle Pass")),
            houses: Some([known_as("Reaper"), known_as("Toffin")]),
            first: Some(WrittenSide(Side::Black)),
            house_rules: Some(HouseRules::Customs),
            rated_clock: Some(Clock::minutes(5, 5)),
        },
        friendly: Friendly {
            name: "Ann".to_owned(),
            friend: "Bob".to_owned(),
            meeting: Meeting::AtOneTable,
            clock: Some(Clock::minutes(10, 5)),
            relay: Relay::Own("http://127.0.0.1:3340".to_owned()),
        },
    };
    assert_eq!(read_value::<Settings>(SETTINGS), expected);
}

#[test]
fn progress_gives_every_field() {
    let progress: Progress = read_value(PROGRESS);
    let begun = BegunGame { game: GameId::Valleys, id: "8894323633242931867".to_owned(), against: 982 };
    assert_eq!(progress.rated_in_play, [begun]);

    assert_eq!(progress.lessons, BTreeSet::from(["a-lesson".to_owned()]));
    assert_eq!(progress.puzzles, BTreeSet::from(["a puzzle".to_owned()]));
    let category = Category { layout: Layout::Corners, partner: Seat::Computer(level(3)) };
    assert_eq!(progress.best(category), Some(CrossScore { rounds: 6, pawns: 5 }));
    assert_eq!(progress.crowns_in("arthright-valley"), BTreeSet::from([Crown::Win, Crown::Feat]));
    assert_eq!(progress.crowns_in("the-orchard-wall"), BTreeSet::from(Crown::ALL));
    assert_eq!(progress.stars_in("a-challenge"), Stars::TWO);
    assert_eq!(progress.daily_stars, BTreeMap::from([(date(2026, 12, 24), Stars::ONE)]));
    assert_eq!(progress.daily_puzzles, BTreeSet::from([date(2026, 12, 24)]));
    assert_eq!(GameId::ALL.map(|game| progress.best_streaks.of(game)), [0, 0, 7]);

    let won = bout("2026-12-30T01:12:03.253219412Z", 929, GameResult::Won);
    assert_eq!(progress.rated.of(GameId::KingsValley), [("191250467458660410", won)]);
    assert_eq!(progress.rated.of(GameId::Valleys), [("17", bout("2026-12-24T10:00:00Z", 982, GameResult::Won))]);
    assert_eq!(progress.casual.of(GameId::Valleys), [("18", bout("2026-12-24T11:00:00Z", 700, GameResult::Lost))]);
    let tried = bout("2026-12-24T12:00:00Z", 1200, GameResult::Drawn);
    assert_eq!(progress.puzzle_tries.of(GameId::Valleys), [("a puzzle", tried)]);
    assert_eq!(progress.mistakes["kings-valley sskss/5/5/5/SSKSS w first a1-a4?"].better, "e1-b4");
}

#[test]
fn a_conquest_is_read_with_its_battles_and_bargains() {
    let progress: Progress = read_value(include_str!("../../fixtures/progress-3-conquest.ron"));
    let conquest = progress.conquests.latest().unwrap();
    assert_eq!((conquest.house, conquest.map), (ConquestHouse::Malaya, MapNumber(20_261_231)));
    assert_eq!((conquest.wins(), conquest.defeats(), conquest.moves(), conquest.bargains().len()), (7, 1, 166, 6));
    assert_eq!(conquest.last_battle(formats::shipped::realm()).unwrap().0.field.name(), "The Copper Throne");
    assert_eq!(conquest.house.feats().map(|feat| conquest.has_done(feat)), [true, false, false]);
}
