//! Chance and the date: what makes one run of the window differ from the next, apart from its user.
//!
//! The window's thread takes its seeds and today's date from here alone, so that a test can fix them and repeat a run.
//! Ids, keys and the times of results do not come from here.

use std::cell::RefCell;
use std::time::SystemTime;

use jiff::civil::Date;
use rand::{RngExt, SeedableRng};

use crate::engine::Rng;
use crate::store::collection::day_of;

struct Fixed {
    seeds: Rng,
    today: Date,
}

thread_local! {
    static FIXED: RefCell<Option<Fixed>> = const { RefCell::new(None) };
}

/// Makes every later seed on this thread follow from `seed`, and stops its calendar at `today`.
pub fn fix(seed: u64, today: Date) {
    FIXED.set(Some(Fixed { seeds: Rng::seed_from_u64(seed), today }));
}

/// A seed for a new game or search. Keys and secrets never come from here.
pub fn new_seed() -> u64 {
    FIXED.with_borrow_mut(|fixed| match fixed {
        Some(fixed) => fixed.seeds.random(),
        None => rand::random(),
    })
}

pub fn today() -> Date {
    FIXED.with_borrow(|fixed| match fixed {
        Some(fixed) => fixed.today,
        None => day_of(SystemTime::now()),
    })
}
