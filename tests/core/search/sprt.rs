//! The sequential test that decides whether a change is a gain.

use kings_and_valleys::engine::Rng;
use kings_and_valleys::rules::Side;
use kings_and_valleys::tools::matches::{GameStatistics, Sprt, SprtDecision};
use rand::{RngExt, SeedableRng};

use super::arena::kav_match;

const MATCHES: usize = 1_000;
const TEST: Sprt = Sprt { elo: 30 };
/// The score of a player who is 30 Elo the stronger.
const SCORE_WITH_GAIN: f64 = 0.543_066;

fn game(points: f64) -> GameStatistics {
    GameStatistics { points, seat: Side::White, turns: 1, rounds: 0, first_death: 1, longest_lull: 0 }
}

/// What the simulated games are like.
#[derive(Clone, Copy, Debug)]
struct Conditions {
    draws: f64,
    /// What an opening adds to the score in one game of a pair, and takes from it in the other.
    seat_advantage: f64,
}

const CONDITIONS: [Conditions; 3] = [
    Conditions { draws: 0.0, seat_advantage: 0.0 },
    Conditions { draws: 0.6, seat_advantage: 0.0 },
    Conditions { draws: 0.1, seat_advantage: 0.35 },
];

impl Conditions {
    /// Looks after every ten pairs, as `kav match` does.
    fn simulate_match(self, score: f64, rng: &mut Rng) -> SprtDecision {
        let mut games = Vec::new();
        loop {
            for _ in 0..10 {
                games.push(self.simulate_game(score + self.seat_advantage, rng));
                games.push(self.simulate_game(score - self.seat_advantage, rng));
            }
            let decision = TEST.decision(&games);
            if decision != SprtDecision::Undecided {
                return decision;
            }
        }
    }

    fn simulate_game(self, score: f64, rng: &mut Rng) -> GameStatistics {
        let roll: f64 = rng.random();
        if roll < score - self.draws / 2.0 {
            game(1.0)
        } else if roll < score + self.draws / 2.0 {
            game(0.5)
        } else {
            game(0.0)
        }
    }

    /// How many of the [`MATCHES`] end with this decision.
    fn count(self, decision: SprtDecision, score: f64) -> usize {
        let mut rng = Rng::seed_from_u64(1);
        let count = (0..MATCHES).filter(|_| self.simulate_match(score, &mut rng) == decision).count();
        println!("{self:?}, scoring {score}: {decision:?} in {count} of {MATCHES}");
        count
    }
}

#[test]
fn equals_show_a_gain_in_about_one_match_in_twenty() {
    for conditions in CONDITIONS {
        assert!((20..=65).contains(&conditions.count(SprtDecision::Gain, 0.5)));
    }
}

#[test]
fn a_true_gain_is_missed_in_about_one_match_in_twenty() {
    for conditions in CONDITIONS {
        assert!((20..=65).contains(&conditions.count(SprtDecision::NoGain, SCORE_WITH_GAIN)));
    }
}

#[test]
fn a_loss_is_hardly_ever_taken_for_a_gain() {
    for conditions in CONDITIONS {
        assert!(conditions.count(SprtDecision::Gain, 1.0 - SCORE_WITH_GAIN) <= 2);
    }
}

#[test]
fn pairs_that_are_all_won_or_all_lost_give_the_binomial_ratio() {
    let games = [vec![game(1.0); 120], vec![game(0.0); 80]].concat();
    let expected = 60.0 * (2.0 * SCORE_WITH_GAIN).ln() + 40.0 * (2.0 - 2.0 * SCORE_WITH_GAIN).ln();
    assert!((TEST.log_likelihood_ratio(&games) - expected).abs() < 1e-3);
}

#[test]
fn results_that_never_vary_are_decided_but_not_at_once() {
    assert_eq!(TEST.log_likelihood_ratio(&[game(1.0)]), 0.0);
    for (points, decision) in [(1.0, SprtDecision::Gain), (0.5, SprtDecision::NoGain), (0.0, SprtDecision::NoGain)] {
        assert_eq!(TEST.decision(&[game(points); 20]), SprtDecision::Undecided);
        assert_eq!(TEST.decision(&[game(points); 80]), decision);
    }
}

#[test]
fn kav_match_stops_at_a_decision_or_says_that_it_has_none() {
    let cases: [(&[&str], &str, &str); 3] = [
        (&["taker", "random", "--sprt", "200"], "games\t20\n", "sprt\tgain\t"),
        (&["random", "taker", "--sprt", "200"], "games\t20\n", "sprt\tno gain\t"),
        (&["taker", "random", "--sprt", "10", "--games", "5"], "games\t5\n", "sprt\tundecided\t"),
    ];
    for (arguments, games, decision) in cases {
        let report = kav_match(&[&["valleys"], arguments].concat()).unwrap();
        assert!(report.contains(games) && report.contains(decision), "{report}");
    }
}

#[test]
fn kav_match_refuses_a_test_that_it_cannot_make() {
    let refusals: [(&[&str], &str); 3] = [
        (&["kings-cross", "1", "--sprt", "10"], "--sprt needs two opponents"),
        (&["valleys", "1", "--sprt", "0"], "--sprt"),
        (&["valleys", "1", "--sprt", "10", "--until-settled"], "cannot be used with"),
    ];
    for (arguments, cause) in refusals {
        let message = kav_match(arguments).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
