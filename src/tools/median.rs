//! The median, as all the tools' reports take it.

/// The middle one of some figures, or the greater of the middle two. It is zero if there are none.
pub fn median<T: Copy + Default + Ord>(figures: impl Iterator<Item = T>) -> T {
    let mut figures: Vec<T> = figures.collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied().unwrap_or_default()
}
