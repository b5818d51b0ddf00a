//! Random actions by both sides in every mode. What each mode forbids is written out here, apart from its terms.

use kings_and_valleys::engine::kings_cross::challenge::Stars;
use kings_and_valleys::engine::kings_cross::rounds_played;
use kings_and_valleys::engine::{Level, Rng};
use kings_and_valleys::formats::{self, Document, shipped};
use kings_and_valleys::link::setup;
use kings_and_valleys::play::conquest::{Conquest, ConquestHouse, ConquestId, MapNumber, Rank};
use kings_and_valleys::play::{
    Action, Aid, Clock, Crown, Earnings, GameResult, Millis, Mode, Offer, OpenOffer, PlayerAction, SavedGame, Seat,
    referee,
};
use kings_and_valleys::record::Stoppage;
use kings_and_valleys::rules::{BySide, GameId, Mover, Side};
use kings_and_valleys::session::{achievements, agenda};
use kings_and_valleys::store::Progress;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::position;

const STARTS: [&str; 3] = [
    "kings-valley sskss/5/5/5/SSKSS w first",
    "valleys ala/sss/3/SSS/ALA w unmatched miracle - 0",
    "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1",
];
const KINDS_OF_GAME: u64 = 8;

fn conquest_of(seed: u64) -> Conquest {
    Conquest::new(ConquestId(seed), MapNumber::from_seed(seed), ConquestHouse::Tinden, Rank::FIRST)
}

fn new_game(seed: u64, rng: &mut Rng) -> SavedGame {
    let computer = Seat::Computer(Level::LOWEST);
    let mut game = SavedGame::new(position(STARTS.choose(rng).unwrap()));
    game.seed = seed;
    game.clock = rng.random_bool(0.5).then_some(Clock { seconds: 20, increment: 1 });
    game.seats = Some(BySide::new(Seat::Person, computer));
    let mut game = match seed % KINDS_OF_GAME {
        0 => game,
        1 => SavedGame { seats: Some(BySide::new(Seat::Person, Seat::Person)), ..game },
        2 => SavedGame {
            seats: game.seats,
            seed,
            clock: game.clock,
            mode: Mode::Rated,
            ..SavedGame::new(position(STARTS[..2].choose(rng).unwrap()))
        },
        3 => SavedGame::of_battle(shipped::battles().choose(rng).unwrap(), seed),
        4 => SavedGame { seed, ..agenda::challenge_game(shipped::challenges().choose(rng).unwrap(), None) },
        5 => setup::as_host(&game, Side::White),
        6 => setup::by_message(&game, Side::White),
        _ => {
            let (conquest, realm) = (conquest_of(seed), shipped::realm());
            SavedGame::of_conquest(&conquest, 0, &conquest.battle(&conquest.choices(realm)[0].1, realm).unwrap())
        }
    };
    referee::settle(&mut game);
    game
}

fn any_action(game: &SavedGame, rng: &mut Rng) -> Action {
    let offer = *[Offer::Draw, Offer::Takeback, Offer::Help, Offer::Rematch].choose(rng).unwrap();
    let turns = if rng.random_bool(0.9) { game.position().turns() } else { game.record.start().turns() };
    match rng.random_range(0..200) {
        0 => Action::Surrender,
        1 => Action::RunOutOfTime,
        2 => Action::ClaimWin,
        3..8 => Action::Abort,
        8..14 => Action::Join("Bob".to_owned()),
        14..18 => Action::Use(*[Aid::Undo, Aid::Hint, Aid::Analysis, Aid::Hurry].choose(rng).unwrap()),
        18..34 => Action::Offer(offer),
        34..50 => Action::Accept(offer),
        50..60 => Action::Decline(offer),
        _ => turns.choose(rng).map_or(Action::Surrender, |&turn| Action::Turn(turn, Millis(rng.random_range(0..4000)))),
    }
}

/// Fails if an action that the referee has allowed in `before` is one that the game's mode forbids.
fn assert_is_lawful(before: &SavedGame, PlayerAction(side, action): &PlayerAction, after: &SavedGame) {
    let is_over = before.is_finished();
    let is_casual = before.mode == Mode::Casual;
    let is_battle = matches!(before.mode, Mode::Battle(_) | Mode::Conquest(_));
    let is_concluded = is_over && matches!(before.mode, Mode::Conquest(_));
    let is_challenge = matches!(before.mode, Mode::Challenge(..));
    let is_friendly = before.mode == Mode::Friendly;
    let is_lawful = match action {
        Action::Use(Aid::Undo) => is_casual || (is_battle && !is_concluded),
        Action::Use(Aid::Hurry) => is_casual || is_challenge,
        Action::Use(_) => is_over || is_casual || is_battle || is_challenge || (is_friendly && before.is_help_agreed),
        Action::Turn(turn, _) => {
            !is_over && before.position().mover() == Mover::Player(*side) && before.position().check(turn).is_ok()
        }
        Action::Surrender => !is_over,
        Action::RunOutOfTime => before.clock.is_some() && before.position().mover() == Mover::Player(*side) && !is_over,
        Action::ClaimWin => before.is_live() && !is_over && before.position().mover() == Mover::Player(!*side),
        Action::Abort => before.mode == Mode::Rated && before.record.ply(before.played) < 2,
        Action::Offer(Offer::Draw) => !is_battle && !is_over && before.id() != GameId::KingsCross,
        Action::Offer(Offer::Takeback | Offer::Rematch) => before.is_live(),
        Action::Offer(Offer::Help) | Action::Join(_) => is_friendly,
        Action::JoinOtherSide(_) => before.picker == Some(*side),
        Action::Accept(offer) => before.offer == Some(OpenOffer { by: !*side, offer: *offer }),
        Action::Decline(_) => before.offer.is_some(),
    };
    assert!(is_lawful, "{side} was allowed {action:?} in {}", Document::Game(before.clone()).to_text());

    // These hold whatever the action was.
    let has_gone_back = after.record.ply(after.played) < before.record.ply(before.played) && after.seed == before.seed;
    assert!(!has_gone_back || *action == Action::Accept(Offer::Takeback));
    assert!(!(has_gone_back || matches!(action, Action::Use(Aid::Undo))) || after.assisted);
    assert!(!matches!(action, Action::Use(Aid::Hint | Aid::Analysis)) || is_over || after.assisted);
    assert!(after.mode != Mode::Rated || !after.assisted);
    assert!(!is_over || after.seed != before.seed || after.outcome() == before.outcome());
    assert!(after.record.stoppage(after.played) != Some(Stoppage::Draw) || is_over || before.offer.is_some());
    assert!(after.is_finished() || after.position().mover() != Mover::Dice);
    if let Mode::Challenge(challenge, _) = &after.mode {
        assert!(rounds_played(&after.record, after.played) <= challenge.rounds);
    }
}

/// Plays a game of random actions, and a few more after its end. It gives the game as it ended.
fn random_game(seed: u64) -> SavedGame {
    let mut rng = Rng::seed_from_u64(seed);
    let mut game = new_game(seed, &mut rng);
    let mut actions_after_the_end = 0;
    while actions_after_the_end < 20 {
        actions_after_the_end += usize::from(game.is_finished());
        let action = PlayerAction(*Side::ALL.choose(&mut rng).unwrap(), any_action(&game, &mut rng));
        let before = game.clone();
        let checked = referee::check(&game, &action);
        let applied = referee::apply(&mut game, &action);
        assert_eq!(checked.is_ok(), applied.is_ok());
        match applied {
            Err(_) => assert!(game == before, "seed {seed}: a refused {action:?} changed the game"),
            Ok(finished) => {
                assert_is_lawful(&before, &action, &game);
                if let Some(finished) = finished {
                    return finished;
                }
            }
        }
    }
    game
}

#[test]
fn nothing_that_a_mode_forbids_ever_happens_and_each_finished_game_counts_once() {
    let mut progress = Progress::default();
    let mut rated = Vec::new();
    for seed in 0..KINDS_OF_GAME * 60 {
        let game = random_game(seed);
        let earnings = Earnings::of(&game);
        if let Mode::Conquest(_) = game.mode {
            progress.conquests.add(conquest_of(seed));
        }
        let before = progress.clone();
        if let Some(earnings) = &earnings {
            achievements::enter(&mut progress, &game, earnings);
        }
        let is_won = GameResult::of(&game) == Some(GameResult::Won);
        match &game.mode {
            Mode::Rated => rated.push((game.id(), GameResult::of(&game).unwrap())),
            Mode::Battle(battle) if is_won => {
                assert!(progress.crowns_in(battle.id()).contains(&Crown::Win));
                let is_unaided = |progress: &Progress| progress.crowns_in(battle.id()).contains(&Crown::Unaided);
                assert_eq!(is_unaided(&progress), is_unaided(&before) || !game.assisted);
            }
            Mode::Challenge(challenge, _) if is_won => assert!(progress.stars_in(challenge.id.key()) >= Stars::ONE),
            Mode::Conquest(battle) => {
                let conquest = progress.conquests.get(battle.conquest).unwrap();
                assert_eq!((conquest.wins(), conquest.defeats()), (usize::from(is_won), usize::from(!is_won)));
            }
            Mode::Battle(_) | Mode::Friendly | Mode::Trial => assert_eq!(progress, before),
            Mode::Challenge(..) | Mode::Casual => assert_eq!(progress.rated, before.rated),
        }

        // Entering the game again from its file, as each start does, changes nothing.
        let read = formats::read_linked(Document::Game(game).to_text().as_bytes()).unwrap();
        assert_eq!(Earnings::of(&read), earnings, "seed {seed}");
        let once = progress.clone();
        if let Some(earnings) = &earnings {
            achievements::enter(&mut progress, &read, earnings);
        }
        assert_eq!(progress, once, "seed {seed}");
    }
    assert_eq!(rated.len(), 60);
    for game in [GameId::KingsValley, GameId::Valleys] {
        let played = rated.iter().filter(|(id, _)| *id == game).map(|&(_, result)| result);
        assert!(progress.rated.of(game).iter().map(|(_, bout)| bout.result).eq(played));
    }
}
