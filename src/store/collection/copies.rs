//! Finds the files that hold a game which another file holds too.

use std::collections::{BTreeSet, HashSet};

use super::entry::{GameSummary, ListedPlayer};

/// The indices of the entries that are copies.
///
/// A saved copy has its game's seed, and may stop short of its end. A copy that was posted as text has no seed, so it
/// must have the same turns, players, date and result. A copy that was made for analysis names no players and no date,
/// so its turns alone tell.
pub(super) fn find(entries: &[&GameSummary]) -> Vec<usize> {
    let (mut seeded, unseeded): (Vec<usize>, Vec<usize>) =
        (0..entries.len()).partition(|&index| entries[index].seed != 0);
    let identity = |index: usize| (entries[index].seed, entries[index].keys.first());
    seeded.sort_by_key(|&index| (identity(index), &entries[index].turns, entries[index].verdict().is_some()));
    let mut copies = Vec::new();
    for pair in seeded.windows(2) {
        if identity(pair[0]) == identity(pair[1]) && entries[pair[1]].keys.starts_with(&entries[pair[0]].keys) {
            copies.push(pair[0]);
        }
    }
    let likeness = |index: usize| {
        let entry = entries[index];
        (&entry.keys, &entry.players, entry.date.earliest(), entry.verdict())
    };
    let (nameless, named): (Vec<usize>, Vec<usize>) = unseeded.iter().partition(|&&index| is_nameless(entries[index]));
    let mut seen: HashSet<_> = seeded.iter().copied().map(likeness).collect();
    copies.extend(named.iter().filter(|&&index| !seen.insert(likeness(index))));

    let play = |&index: &usize| (&entries[index].keys, entries[index].verdict());
    let mut plays: HashSet<_> = seeded.iter().chain(&named).map(play).collect();
    let played_lines: BTreeSet<_> = seeded.iter().map(|&index| &entries[index].keys).collect();
    for index in nameless {
        let (keys, verdict) = play(&index);
        let begins_a_game = played_lines.range::<&Vec<_>, _>(keys..).next().is_some_and(|line| line.starts_with(keys));
        if (verdict.is_none() && begins_a_game) || !plays.insert((keys, verdict)) {
            copies.push(index);
        }
    }
    copies
}

fn is_nameless(entry: &GameSummary) -> bool {
    entry.players.iter().all(|player| *player == ListedPlayer::Unknown) && entry.date.earliest().is_none()
}
