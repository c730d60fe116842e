//! The other ways to read a screen whose monsters are guesses.

use farlook_engine::scenario::{Attitude, Candidate, Draft};
use serde::{Deserialize, Serialize};

/// In percent. A rarer candidate is not played.
pub const LIKELY: u8 = 3;

/// Some guesses, taken for other candidates.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The index of a kind in the draft, and of one of its candidates. The one that matters most is first.
    picks: Vec<(usize, usize)>,
}

/// Like letters, taken for one candidate.
#[derive(Clone, Debug, PartialEq)]
pub struct Swap {
    pub symbol: char,
    pub candidate: Candidate,
    /// Their indices in the draft.
    pub kinds: Vec<usize>,
}

impl Swap {
    pub fn is_of(&self, candidate: &Candidate) -> bool {
        (self.candidate.species, self.candidate.attitude) == (candidate.species, candidate.attitude)
    }
}

impl Reading {
    /// Each candidate alone, in the place of every guess that it is likely for.
    pub fn singles(draft: &Draft) -> Vec<Self> {
        let mut every = Self::default();
        for (index, kind) in draft.monsters.iter().enumerate().filter(|_| draft.has_hero()) {
            for (place, it) in kind.candidates.iter().enumerate() {
                if it.percent >= LIKELY && (Some(it.species), it.attitude) != (kind.species, kind.attitude) {
                    every.picks.push((index, place));
                }
            }
        }
        let mut singles = Vec::new();
        for swap in every.swaps(draft) {
            let mut single = every.clone();
            single.picks.retain(|&(kind, place)| {
                swap.kinds.contains(&kind) && swap.is_of(&draft.monsters[kind].candidates[place])
            });
            singles.push(single);
        }
        singles
    }

    /// Every guess at its deadliest, or at its mildest if `way` is -1. Each of the `singles` comes with the trouble that
    /// it adds to the fight, and difficulty decides where that does not.
    pub(super) fn extreme(draft: &Draft, singles: &[(&Self, f64)], way: f64) -> Self {
        const WORTH_OF_DIFFICULTY: f64 = 1e-4;
        let menace = |difficulty: u8, attitude| match attitude {
            Attitude::Hostile => f64::from(difficulty),
            Attitude::Peaceful => 0.0,
            Attitude::Tame => -f64::from(difficulty),
        };
        let mut extreme = Self::default();
        loop {
            let (mut best, mut most) = (None, 0.0);
            for (single, trouble) in singles {
                for &(index, place) in &single.picks {
                    let kind = &draft.monsters[index];
                    let other = kind.candidates[place];
                    let harder = menace(other.species.difficulty, other.attitude)
                        - menace(kind.species.map_or(0, |it| it.difficulty), kind.attitude);
                    let gain = way * (trouble + WORTH_OF_DIFFICULTY * harder);
                    if gain > most && extreme.picks.iter().all(|it| it.0 != index) {
                        (best, most) = (Some((index, place)), gain);
                    }
                }
            }
            let Some(best) = best else { return extreme };
            extreme.picks.push(best);
        }
    }

    /// Whatever their order.
    pub(super) fn has_same_picks(&self, other: &Self) -> bool {
        self.picks.len() == other.picks.len() && self.picks.iter().all(|it| other.picks.contains(it))
    }

    /// What it changes, with what matters most first.
    pub fn swaps(&self, draft: &Draft) -> Vec<Swap> {
        let mut swaps: Vec<Swap> = Vec::new();
        for &(index, place) in &self.picks {
            let Some(kind) = draft.monsters.get(index) else { continue };
            let Some((symbol, &candidate)) = kind.symbol().zip(kind.candidates.get(place)) else { continue };
            match swaps.iter_mut().find(|it| it.symbol == symbol && it.is_of(&candidate)) {
                Some(swap) => swap.kinds.push(index),
                None => swaps.push(Swap { symbol, candidate, kinds: vec![index] }),
            }
        }
        swaps
    }

    /// The draft, read in this way.
    pub fn of(&self, draft: &Draft) -> Draft {
        let mut read = draft.clone();
        for swap in self.swaps(draft) {
            for index in swap.kinds {
                read.monsters[index] = draft.monsters[index].taken_for(swap.candidate);
            }
        }
        read
    }
}
