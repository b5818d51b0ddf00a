//! Ratings, what is suggested, and progress from two windows.

use std::collections::HashSet;

use jiff::civil::date;
use kings_and_valleys::engine::Level;
use kings_and_valleys::engine::kings_cross::challenge::Stars;
use kings_and_valleys::formats;
use kings_and_valleys::formats::pairings::{self, HousePairing};
use kings_and_valleys::play::conquest::{Conquest, ConquestHouse, ConquestId, MapNumber, Rank};
use kings_and_valleys::play::{Crown, GameResult, HouseRules};
use kings_and_valleys::rules::{GameId, Side};
use kings_and_valleys::session::Jobs;
use kings_and_valleys::session::achievements::Achievements;
use kings_and_valleys::session::agenda::{self, Suggestion};
use kings_and_valleys::session::rating::{self, RATED_GAMES, Rating};
use kings_and_valleys::store::{self, Home, Progress};

#[test]
fn rated_games_find_the_players_level_and_alternate_sides() {
    for (game, beaten) in RATED_GAMES.into_iter().zip([5, 3]) {
        let (mut progress, mut levels) = (Progress::default(), Vec::new());
        for number in 0..40 {
            let next = rating::next_game(game, &progress, HouseRules::Boons);
            assert!(!next.has_customs());
            assert_eq!(next.lone_person(), Some(Side::ALL[number % 2]));
            let level = next.computer().unwrap();
            let fate = if level.number() <= beaten { GameResult::Won } else { GameResult::Lost };
            progress.rated.note(game, &format!("{number:02}"), rating::of_level(game, level), fate);
            levels.push(level.number());
        }
        assert!(levels[30..].iter().all(|level| (beaten..=beaten + 1).contains(level)), "{levels:?}");
        assert!(!Rating::of(&progress.rated, game).is_provisional());
    }
}

#[test]
fn rated_games_with_customs_go_through_the_even_pairings_and_no_others() {
    let mut progress = Progress::default();
    let mut met = HashSet::new();
    for number in 0..120 {
        let next = rating::next_game(GameId::Valleys, &progress, HouseRules::Customs);
        let is_it = |pairing: &HousePairing| {
            next.battlefield.as_ref() == Some(&pairing.battlefield) && next.houses.as_ref() == Some(&pairing.houses)
        };
        let index = pairings::all().iter().position(is_it).unwrap();
        assert!(next.has_customs() && (42.0..=58.0).contains(&pairings::all()[index].score));
        met.insert((index, next.lone_person()));
        progress.rated.note(GameId::Valleys, &format!("{number:03}"), 900, GameResult::Drawn);
    }
    assert_eq!(met.len(), 2 * pairings::all().iter().filter(|pairing| pairing.is_even()).count());
}

#[test]
fn two_wins_in_a_row_suggest_the_next_level() {
    let (game, level, mut progress) = (GameId::Valleys, Level::ALL[2], Progress::default());
    let mut after = |id: &str, fate| {
        progress.casual.note(game, id, rating::of_level(game, level), fate);
        rating::step_up(game, level, &progress)
    };
    let suggested = [
        after("1", GameResult::Won),
        after("2", GameResult::Lost),
        after("3", GameResult::Won),
        after("3", GameResult::Won),
        after("4", GameResult::Won),
    ];
    assert_eq!(suggested, [None, None, None, None, Some(Level::ALL[3])]);
}

#[test]
fn two_windows_lose_nothing_of_each_others() {
    let folder = tempfile::tempdir().unwrap();
    let (home, jobs) = (Home::at(folder.path()), [(); 2].map(|()| Jobs::new(|| ())));
    let mut windows = jobs.each_ref().map(|jobs| Achievements::load(jobs, &home));
    for round in 0..20 {
        for (window, (crown, stars)) in windows.iter_mut().zip([(Crown::Win, Stars::THREE), (Crown::Feat, Stars::ONE)])
        {
            window.note(|progress| {
                progress.rated.note(GameId::Valleys, &format!("{crown:?} {round}"), 700, GameResult::Won);
                progress.crowns.entry("battle".to_owned()).or_default().insert(crown);
                progress.note_stars("challenge", None, stars);
            });
        }
    }
    jobs.iter().for_each(Jobs::finish_writing);
    let store::Loaded { value: progress, problem, .. } = store::load_value::<Progress>(&home.progress_path());
    assert!(problem.is_none());
    assert_eq!(progress.rated.of(GameId::Valleys).len(), 40);
    assert_eq!((progress.crowns_in("battle").len(), progress.stars_in("challenge")), (2, Stars::THREE));
}

#[test]
fn version_2_of_progress_opens_whole() {
    let progress: Progress = formats::parse(include_bytes!("../../fixtures/progress-2-rated.ron")).unwrap();
    let day = date(2026, 12, 24);
    assert_eq!((progress.crowns_in("arthright-valley").len(), progress.stars_in("a-challenge")), (2, Stars::TWO));
    assert!(progress.daily_puzzles.contains(&day) && progress.daily_stars[&day] == Stars::ONE);
    let ratings =
        [&progress.rated, &progress.casual, &progress.puzzle_tries].map(|it| Rating::of(it, GameId::Valleys).points());
    assert!(ratings[0] > 900 && ratings[1] < 900 && ratings[2] > 900, "{ratings:?}");
    assert_eq!(agenda::own_mistakes(&progress).len(), 1);
}

#[test]
fn the_days_of_a_month_seldom_share_a_puzzle() {
    let days: Vec<_> = date(2026, 12, 1).series(jiff::Span::new().days(1)).take(30).collect();
    let mut puzzles: Vec<&str> = days.iter().map(|&day| agenda::daily_puzzle(day).id()).collect();
    puzzles.sort_unstable();
    puzzles.dedup();
    assert!(puzzles.len() >= 25);
}

#[test]
fn the_suggestion_moves_on_as_things_are_done() {
    let (mut progress, today) = (Progress::default(), date(2026, 12, 24));
    assert_eq!(agenda::suggestion(&progress, today), Suggestion::Lessons(GameId::KingsValley));
    progress.casual.note(GameId::Valleys, "1", 700, GameResult::Won);
    assert!(matches!(agenda::suggestion(&progress, today), Suggestion::Battle(_)));
    for battle in formats::shipped::battles() {
        progress.crowns.insert(battle.id().to_owned(), [Crown::Win].into());
    }
    assert_eq!(agenda::suggestion(&progress, today), Suggestion::FirstConquest);
    progress.conquests.add(Conquest::new(ConquestId(1), MapNumber(1), ConquestHouse::Tinden, Rank::FIRST));
    assert_eq!(agenda::suggestion(&progress, today), Suggestion::Conquest(0));
    progress.conquests.change(ConquestId(1), Conquest::give_up);
    assert_eq!(agenda::suggestion(&progress, today), Suggestion::DailyChallenge);
}

#[test]
fn someone_who_has_only_lost_a_game_is_pointed_to_its_lessons() {
    let (mut progress, today) = (Progress::default(), date(2026, 12, 24));
    progress.casual.note(GameId::Valleys, "1", 700, GameResult::Lost);
    assert_eq!(agenda::suggestion(&progress, today), Suggestion::Lessons(GameId::Valleys));
    progress.casual.note(GameId::Valleys, "2", 700, GameResult::Won);
    assert!(matches!(agenda::suggestion(&progress, today), Suggestion::Battle(_)));
}
