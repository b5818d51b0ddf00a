//! The day's puzzle, challenge and dice are the same for everyone, whichever release they have.

use jiff::civil::date;
use kings_and_valleys::engine::search::mix;
use kings_and_valleys::session::agenda;

/// The daily choices and a rematch's dice all come from `mix`, so it must never change.
#[test]
fn mix_gives_the_released_values() {
    assert_eq!(mix(0, 0), 0x7319_32e6_94a9_74d3);
    assert_eq!(mix(1, 0), 0x3f95_f830_0647_b3e1);
    assert_eq!(mix(2006, 7), 0x7b96_257d_51bc_264b);
    assert_eq!(mix(u64::MAX, 12345), 0xdb6d_de20_6870_c231);
}

#[test]
fn a_day_has_the_puzzle_the_challenge_and_the_dice_that_the_release_gave_it() {
    let released = [
        (
            date(2026, 12, 24),
            "valleys #3l4/9/#5s2/##7/#2Sa3#/3S3##/8#/5L3/8# b - - c3-d4,c4-d5 3 land=9/9/l7f/ll5ff/l7l/ff5ll/f7l/9/9 white=leader+hold:c8,e9,g8 black=leader+hold:c2,e1,g2",
            "boxed-rooks",
            0xc936_3841_7975_1d2b,
        ),
        (date(2026, 12, 25), "kings-valley ss1Ss/S4/K4/1ks2/3SS b -", "wrong-walls", 0x106a_3d0d_df0f_abc0),
        (
            date(2026, 12, 26),
            "kings-cross 3p1p2/2p5/6r1/5r2/5p1n/5n1p/8/1p1p1K1p p1",
            "last-pair",
            0x9fd9_d4e2_1eab_e760,
        ),
        (
            date(2028, 2, 29),
            "valleys ##5##/##5##/#7#/9/1s7/1A1ss4/1S7/4S4 b - - - 0 land=3hhh3/9/9/9/f6hh/ff6h/9/9",
            "round-the-edge",
            0xa2ca_0806_8dac_53b1,
        ),
    ];
    for (day, puzzle_id, challenge_id, seed) in released {
        let challenge = agenda::daily_challenge(day);
        assert_eq!(agenda::daily_puzzle(day).id(), puzzle_id, "{day}");
        assert_eq!(challenge.id.key(), challenge_id, "{day}");
        assert_eq!(agenda::challenge_game(challenge, Some(day)).seed, seed, "{day}");
    }
}
