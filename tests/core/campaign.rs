//! The campaign's battles, their feats, and the games that earn their crowns.

use std::collections::HashSet;
use std::path::Path;

use kings_and_valleys::engine::{Engine, Situation, Stop};
use kings_and_valleys::formats::{self, Document, shipped};
use kings_and_valleys::play::{Battle, Feat, FeatProgress, Item, SavedGame, Seat, Tactic};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{Side, Verdict};
use kings_and_valleys::session::achievements::Achievements;
use kings_and_valleys::session::design::{Problem, problems};
use kings_and_valleys::session::table::TableStatus;
use kings_and_valleys::session::{OpenGame, Provenance};
use kings_and_valleys::store;
use kings_and_valleys::tools::baselines::{Bot, Contestant};
use kings_and_valleys::words;

use crate::support::{Desk, record_of};

const CAMPAIGN: &str = include_str!("../../assets/packs/campaign.ron");

#[test]
fn every_item_is_a_battle_with_its_own_id_and_name() {
    let battles = shipped::battles();
    assert_eq!(shipped::campaign().items.len(), battles.len());
    assert_eq!(battles.iter().map(|battle| battle.name()).collect::<HashSet<_>>().len(), battles.len());
    for battle in &battles {
        assert!([battle.idea(), battle.before(), battle.after()].iter().all(|text| text.ends_with(['.', '!', '?'])));
    }
    assert!(battles.iter().map(|battle| battle.level()).is_sorted());
}

/// Players' crowns are stored under these.
#[test]
fn no_id_is_ever_lost() {
    let ids = "arthright-valley the-orchard-wall beacon-hill toffins-captain millers-ford ulterns-wood ulterns-wheel \
        the-miracle inigo-alone the-reaper bainbridge-tinden bainbridge-malaya";
    for id in ids.split(' ') {
        assert_eq!(shipped::battle(id).map(|battle| battle.id()), Some(id));
    }
}

#[test]
fn every_battlefield_is_an_ordinary_one_that_the_designer_accepts() {
    for battle in shipped::battles() {
        let field = battle.battlefield();
        assert!(!problems(field).iter().any(Problem::is_error), "{}", battle.id());
        let document = Document::Battlefield(field.clone());
        assert_eq!(formats::read(document.to_text().as_bytes()).unwrap(), document);
    }
}

#[test]
fn each_battle_teaches_an_idea_and_each_house_has_a_battle_about_its_custom() {
    let mut ideas = Vec::new();
    for battle in shipped::battles() {
        let (tactic, custom) = (battle.teaches().unwrap(), battle.start().custom(battle.side()));
        assert_eq!(tactic == Tactic::Custom, custom.is_some(), "{}", battle.id());
        assert!(!ideas.contains(&(tactic, custom)), "{} teaches nothing new", battle.id());
        ideas.push((tactic, custom));
    }
    for house in shipped::houses() {
        assert!(ideas.contains(&(Tactic::Custom, house.custom)), "{}", house.name);
    }
}

#[test]
fn a_battles_story_is_two_or_three_sentences_long() {
    for battle in shipped::battles() {
        assert!((2..=3).contains(&battle.before().matches('.').count()), "{}", battle.id());
    }
}

#[test]
fn a_battles_game_seats_the_person_against_its_level_under_its_houses() {
    for battle in shipped::battles() {
        let (game, side) = (SavedGame::of_battle(battle, 7), battle.side());
        let (seats, houses) = (game.seats.unwrap(), game.houses.as_ref().unwrap());
        assert_eq!((seats[side], seats[!side], game.seed), (Seat::Person, Seat::Computer(battle.level()), 7));
        assert_eq!(Side::ALL.map(|side| game.record.start().boons(side)), Side::ALL.map(|side| houses[side].boons));
    }
}

#[test]
fn a_faulty_battle_names_its_cause() {
    for (right, wrong, cause) in [
        ("white: \"Toffin\"", "white: \"Coffin\"", "Coffin"),
        ("level: 1", "level: 9", "1 to 8"),
        ("feat:", "plan:", "plan"),
    ] {
        let Ok(Document::Pack(pack)) = formats::read(CAMPAIGN.replacen(right, wrong, 1).as_bytes()) else {
            panic!("{wrong} hides the other battles")
        };
        let Item::Broken(broken) = &pack.items[0] else { panic!("{wrong} is accepted") };
        assert!(broken.problem.contains(cause), "{}", broken.problem);
    }
}

pub fn recorded(battle: &Battle) -> SavedGame {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/campaign/{}.ron", battle.id()));
    let Document::Game(game) = store::open(&path).unwrap() else { panic!("{path:?} is not a game") };
    game
}

/// Only the person's turns are taken from the record: the computer chooses its own again.
#[test]
fn a_recorded_game_earns_all_three_crowns_of_each_battle() {
    let desk = Desk::new();
    let engines = desk.engines();
    let mut achievements = Achievements::load(&desk.jobs, &desk.home);
    for battle in shipped::battles() {
        let (SavedGame { record, seed, .. }, id) = (recorded(battle), battle.id());
        let mut table =
            desk.table(OpenGame::open(&desk.documents, SavedGame::of_battle(battle, seed), Provenance::New));
        for turn in record.main_line().filter_map(|node| record.turn(node)) {
            if let TableStatus::Own(_) = table.status() {
                table.submit(turn, None);
            }
            while !table.show_next(true) {
                assert!(matches!(table.status(), TableStatus::Thinking(..)), "{id}: {:?}", table.status());
                table.update(std::time::Duration::ZERO, &engines, &mut achievements);
                std::thread::yield_now();
            }
            let played = table.game().record().turn(table.game().viewed());
            assert_eq!(played, Some(turn), "{id} plays otherwise now: see docs/content.md to record it again");
        }
        let game = table.game().saved();
        let winner = game.record.outcome(game.played).and_then(|outcome| outcome.verdict().winner());
        assert_eq!((winner, game.assisted), (Some(battle.side()), false), "{id}");
        assert!(battle.feat().unwrap().is_met(&game.record, game.played, battle.side()), "{id}");
    }
}

/// A few games cannot show a rate of 1 in 10 for each battle, so the bound is on all of them together.
#[test]
fn after_the_first_two_battles_the_baselines_lose() {
    const GAMES: usize = 5;
    let battles = &shipped::battles()[2..];
    let stop = Stop::default();
    let mut engine = Engine::default();
    for bot in [Bot::Marcher, Bot::Fighter, Bot::Random, Bot::Camper] {
        let choose = |engine: &mut Engine, situation: &Situation, seed| {
            Contestant::from(bot).choose(engine, situation, seed, &stop).map(|(turn, _)| turn)
        };
        let mut all_wins = 0;
        for battle in battles {
            let games = (0..GAMES as u64).map(|seed| battle.test().play(seed, &mut engine, &stop, choose).unwrap());
            let wins = games.filter(|game| game.verdict == Verdict::Win(battle.side())).count();
            assert!(2 * wins < GAMES, "{bot} won {wins} games of {}", battle.id());
            all_wins += wins;
        }
        assert!(10 * all_wins <= GAMES * battles.len(), "{bot} won {all_wins} games");
    }
}

#[test]
fn a_win_meets_a_feat_only_if_it_does_all_that_is_asked() {
    use Feat::{LeaderSlays, LeaderSurvives, LoseAtMost, Reap, Shoot, Surround, WinWithin};
    let wins: [(&str, &str, &[Feat], &[Feat]); 9] = [
        ("1s1/3/3/1S1 w - -", "b1-b2 b4-b3 b2-b3", &[WinWithin(2), LoseAtMost(0)], &[WinWithin(1)]),
        ("s1/L1/S1 b - -", "a3-a2 a1-a2", &[WinWithin(1), LoseAtMost(1)], &[LoseAtMost(0), LeaderSurvives]),
        ("s1/S1/L1 b - -", "a3-a2 a1-a2", &[LeaderSurvives, LeaderSlays(1)], &[LeaderSlays(2), Reap(1)]),
        ("3/Ss1/2S w - -", "c1-c2xb2", &[Surround(1)], &[Surround(2), Shoot(1), LeaderSlays(1)]),
        ("3/Ss1/2S w - -", "a2-b2", &[], &[Surround(1)]),
        ("1s1/SS1/2S w - -", "c1-c2xb3", &[Surround(1)], &[Surround(2)]),
        ("3/Ls1/2S w captain -", "c1-c2xb2", &[Surround(1), LeaderSlays(1)], &[LeaderSlays(2)]),
        ("s1/2/A1 w - -", "xa3", &[Shoot(1)], &[Shoot(2), Surround(1)]),
        ("s1/s1/L1 w reaping -", "a1-a2", &[Reap(1), LeaderSlays(2)], &[Reap(2), LeaderSlays(3)]),
    ];
    for (start, turns, met, missed) in wins {
        let record = record_of(&format!("valleys {start} - 0"), turns);
        let is_met = |feat: &Feat| feat.is_met(&record, record.end(), Side::White);
        assert!(is_met(&WinWithin(9)), "{start} is not won");
        assert!(met.iter().all(is_met) && !missed.iter().any(is_met), "{start}: {turns}");
    }
}

#[test]
fn no_feat_is_met_without_a_win() {
    let record = record_of("valleys s1/2/A1 w - - - 0", "xa3");
    assert!(!Feat::LoseAtMost(9).is_met(&record, NodeId::ROOT, Side::White));
    assert!(!Feat::LoseAtMost(9).is_met(&record, record.end(), Side::Black));
}

#[test]
fn a_feat_is_put_in_a_few_words() {
    let said = [Feat::LoseAtMost(0), Feat::LoseAtMost(1), Feat::Surround(1), Feat::Shoot(3)].map(words::campaign::feat);
    let wanted = [
        "Win without losing a piece",
        "Win and lose no more than 1 piece",
        "Win and slay an enemy with a flank or a line",
        "Win and shoot 3 enemies",
    ];
    assert_eq!(said, wanted);
}

#[test]
fn a_feat_shows_its_progress_and_fails_as_soon_as_it_cannot_be_done() {
    use FeatProgress::{Done, EnemiesSlain, Failed, MovesLeft, PiecesLost, Unbroken};
    let cases = [
        ("s2/3/3/3/2S w - -", "c1-c2 a5-a4", Feat::WinWithin(3), MovesLeft(2)),
        ("s2/3/3/3/2S w - -", "c1-c2", Feat::WinWithin(1), MovesLeft(0)),
        ("s2/3/3/3/2S w - -", "c1-c2 a5-a4", Feat::WinWithin(1), Failed),
        ("s2/L2/2S b - -", "a3-a2", Feat::LoseAtMost(1), PiecesLost(1)),
        ("s2/L2/2S b - -", "a3-a2", Feat::LoseAtMost(0), Failed),
        ("s2/S2/2L b - -", "a3-a2", Feat::LeaderSurvives, Unbroken),
        ("s2/L2/2S b - -", "a3-a2", Feat::LeaderSurvives, Failed),
        ("s2/L2/2S b - -", "a3-a2", Feat::LeaderSlays(1), Failed),
        ("s3s/5/A4 w - -", "xa3", Feat::Shoot(1), Done),
        ("s3s/5/A4 w - -", "xa3", Feat::Shoot(2), EnemiesSlain(1)),
        ("s3s/5/A4 w - -", "xa3", Feat::Shoot(3), Failed),
        ("s2/A2/2S b - -", "a3-a2", Feat::Shoot(1), Failed),
    ];
    for (start, turns, feat, progress) in cases {
        let record = record_of(&format!("valleys {start} - 0"), turns);
        assert_eq!(feat.progress(&record, record.end(), Side::White), progress, "{feat:?} after {turns}");
    }
}
