//! Finds the files that hold a game which another file holds too.

use std::collections::HashSet;

use super::entry::GameSummary;

/// The indices of the entries that are copies.
///
/// A saved copy has its game's seed, and may stop short of its end. A copy that was posted as text has no seed, so it
/// must have the same turns, players, date and result.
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
    let mut seen: HashSet<_> = seeded.into_iter().map(likeness).collect();
    copies.extend(unseeded.into_iter().filter(|&index| !seen.insert(likeness(index))));
    copies
}
