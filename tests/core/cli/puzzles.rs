use kings_and_valleys::rules::GameId;
use kings_and_valleys::tools::mining::PuzzleRow;

use super::{assert_refused, output};
use crate::puzzles::stored;
use crate::support::{position, rows};

#[test]
fn each_game_lists_its_puzzles_with_a_right_turn_and_a_rating() {
    for (game, id) in GameId::ALL.map(|game| (game, game.id())) {
        let stored: Vec<PuzzleRow> = stored(game).collect();
        let listed = output(&["puzzles", id]);
        assert_eq!(listed.lines().count(), stored.len());
        for [start, turn, rating, theme, _] in rows(&listed) {
            let start = position(start);
            let row = stored.iter().find(|row| row.task.position == start).unwrap();
            assert_eq!(
                [turn, rating, theme],
                [&row.task.solution.to_string(), &row.rating.to_string(), row.theme.id()]
            );
        }
    }
    assert_refused(&["puzzles", "chess"], "kings-valley, kings-cross or valleys");
}

#[test]
fn a_seed_repeats_the_mining_and_rating_again_changes_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (game, theme) in [("kings-cross", "trap"), ("valleys", "ending")] {
        let mine = |seed| output(&["make-puzzles", game, "--theme", theme, "--each", "1", "--seed", seed]);
        let mined = mine("5");
        assert_eq!(mined.trim_end().parse::<PuzzleRow>().unwrap().theme.id(), theme);
        assert!(mined == mine("5") && mined != mine("6"), "{mined}");
        std::fs::write(&file, &mined).unwrap();
        assert_eq!(output(&["rate-puzzles", file.path().to_str().unwrap()]), mined);
    }
    assert_refused(&["make-puzzles", "valleys", "--theme", "trap"], "only flank, line");
    assert_refused(&["rate-puzzles", "Cargo.toml"], "Cargo.toml, line 1");
    assert_refused(&["rate-puzzles", "nowhere"], "cannot read");
}

#[test]
fn rating_a_pack_again_keeps_its_names_and_its_texts() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rate = |text: &str| {
        std::fs::write(&file, text).unwrap();
        output(&["rate-puzzles", file.path().to_str().unwrap(), "--pack"])
    };
    let pack = rate(&output(&["make-puzzles", "kings-cross", "--theme", "trap", "--each", "1", "--seed", "5"]));
    assert_eq!(rate(&pack), pack);

    let named = pack.replace(r#"name: """#, r#"name: "My traps""#);
    let rated = rate(&named.replace("Puzzle(", r#"Puzzle(id: "first", name: "The snare", text: "Close it.","#));
    for kept in ["My traps", r#""first""#, "The snare", "Close it."] {
        assert!(rated.contains(kept), "{kept} is missing from {rated}");
    }
}
