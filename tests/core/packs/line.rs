//! A pack as one line, and what messengers do to it.

use super::{EXAMPLE, PACK_1, START, document, refusal};

const DAMAGED: &str = "Part of this pack's text is missing or has been changed.";

fn wrapped(line: &str, width: usize, gap: &str) -> String {
    line.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap()).collect::<Vec<_>>().join(gap)
}

#[test]
fn a_line_has_only_letters_and_digits_and_the_example_fits_a_short_message() {
    let line = document(EXAMPLE).to_line();
    assert!(line.chars().all(|character| character.is_ascii_alphanumeric()) && line.len() < 1_000, "{line}");
}

#[test]
fn a_line_survives_a_messenger() {
    let sent = document(PACK_1);
    let line = sent.to_line();
    for message in [
        line.clone(),
        line.to_uppercase(),
        wrapped(&line, 72, "\r\n"),
        wrapped(&line, 5, " "),
        wrapped(&line, 30, "\u{200b}"),
        wrapped(&line, 30, "\u{ad}"),
        wrapped(&line, 60, "-\n"),
        format!("Here it is (at last): “{line}”. See you at 10:30!"),
        format!("[31/12/2026, 10:02] Ann: {line}\n[31/12/2026, 10:03] Bo: 👍"),
        format!("Thanks!\n\nOn Tuesday, Ann wrote:\n> > {}\n\n-- \nBo", wrapped(&line, 70, "\n> > ")),
        format!("```\n{line}\n```"),
        format!("List it with kav pack 1st, if you like.\n{line}"),
        format!("{}…\nSorry, that was cut. Again:\n{line}", &line[..200]),
        format!("The game in it starts from\n{START}\n\n{line}"),
        format!("{line}\n\nThe game in it starts from\n{START}"),
    ] {
        assert!(document(&message) == sent, "{message}");
    }
}

#[test]
fn a_line_that_is_cut_or_changed_says_so() {
    let line = document(EXAMPLE).to_line();
    let other_letter = if &line[100..101] == "a" { "b" } else { "a" };
    let mut damaged = vec![
        [&line[..100], &line[108..]].concat(),
        [&line[..100], other_letter, &line[101..]].concat(),
        format!("{}… Read more, 10:30", &line[..300]),
    ];
    damaged.extend(("kavpack1".len()..line.len()).map(|end| line[..end].to_owned()));
    for text in damaged {
        assert!(refusal(&text).cause().starts_with(DAMAGED), "{text}: {}", refusal(&text));
    }
}

#[test]
fn a_line_in_a_text_of_a_file_is_only_text() {
    let line = document(EXAMPLE).to_line();
    let house = format!("House(version: 1, name: \"Warwick\", boons: [], story: \"{line}\")");
    assert_eq!(document(&house).kind(), "a House");
    assert_eq!(document(&format!("{START}\n1. a1-a4 {{From {line}}}")).kind(), "a saved game");
}
