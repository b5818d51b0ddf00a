//! The positions on the way to the one that is being searched.

use super::Judge;

/// The identities of the positions that lead to the one being searched, for the repetition rule.
#[derive(Clone)]
pub(super) struct Path {
    identities: Vec<u64>,
    /// How many are from the game itself, the root included.
    played: usize,
}

impl Path {
    pub fn new<J: Judge>(judge: &J, earlier: &[J::Game], root: &J::Game) -> Path {
        let identities: Vec<u64> = earlier.iter().chain([root]).map(|position| judge.keys(position).identity).collect();
        Path { played: identities.len(), identities }
    }

    /// Records the position that is `ply` turns from the root, forgetting any beyond it.
    #[inline]
    pub fn enter(&mut self, ply: u32, identity: u64) {
        if ply > 0 {
            self.identities.truncate(self.played + ply as usize - 1);
            self.identities.push(identity);
        }
    }

    /// Where the position at `ply`, which has been entered, stood before, latest first.
    #[inline]
    fn occurrences(&self, ply: u32, quiet_turns: Option<u8>) -> impl Iterator<Item = usize> {
        let here = self.played + ply as usize - 1;
        let reach = quiet_turns.map_or(here, |turns| here.min(turns.into()));
        (1..reach / 2 + 1)
            .map(move |rounds| here - 2 * rounds)
            .filter(move |&index| self.identities[index] == self.identities[here])
    }

    #[inline]
    pub fn has_occurred(&self, ply: u32, quiet_turns: Option<u8>) -> bool {
        self.occurrences(ply, quiet_turns).next().is_some()
    }

    /// Whether the rules draw the game here.
    #[inline]
    pub fn is_third_occurrence(&self, ply: u32, quiet_turns: Option<u8>) -> bool {
        self.occurrences(ply, quiet_turns).nth(1).is_some()
    }

    /// Whether to score a draw here: a circle that lies wholly within the search could be gone
    /// round again.
    #[inline]
    pub fn is_going_in_circles(&self, ply: u32, quiet_turns: Option<u8>) -> bool {
        let mut occurrences = self.occurrences(ply, quiet_turns);
        occurrences.next().is_some_and(|index| index >= self.played || occurrences.next().is_some())
    }
}
