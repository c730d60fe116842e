//! Loadouts side by side, against the same monsters and with the same dice.

use farlook_engine::{
    fight::gaps::unplayable,
    scenario::{Action, Character, Draft},
};

use crate::{
    edge::Edge,
    message::{Reply, Request},
    odds::MANY_STANDOFFS,
    sample::{ALL_BLOCKS, FIRST_BLOCKS, Metric, Sample},
    training::{Training, WantOfSkill},
    workload::Workload,
};

/// Several versions of one fight. Each entry is known by its place in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub entries: Vec<Sample>,
    /// Each entry that loses with less skill than the best has, played again with as much. They come last.
    rematches: Vec<(usize, Training, Sample)>,
}

/// Which entry to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It is safer than every other, by more than the noise.
    Safest(usize),
    Tie {
        safest: Vec<usize>,
        /// Every entry that ends its fights is among the safest.
        is_among_all: bool,
        /// The one of them that costs the fewest hit points, if that is beyond the noise.
        cheapest: Option<usize>,
    },
}

impl Comparison {
    /// A draft that fails its check, or cannot be played, gets no fights, and leaves the others as they are.
    pub fn new(drafts: impl IntoIterator<Item = Draft>, seed: u32) -> Self {
        let entry = |draft: Draft| {
            let is_valid = draft.check().is_ok_and(|it| unplayable(&it).is_none());
            let mut sample = Sample::new(draft, seed);
            if !is_valid {
                sample.receive(Reply::Invalid);
            }
            sample
        };
        Self { entries: drafts.into_iter().map(entry).collect(), rematches: Vec::new() }
    }

    /// The entries that have a figure.
    pub fn played(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.entries.len()).filter(|entry| self.entries[*entry].fights() > 0)
    }

    /// Whether so many of the entry's fights are stand-offs that its chance of death says little.
    pub fn stalls(&self, entry: usize) -> bool {
        self.entries[entry].mean(Metric::Standoffs) >= MANY_STANDOFFS
    }

    /// Those that no other is known to beat on the chance of death. A stand-off is no safety.
    pub fn safest(&self) -> Vec<usize> {
        let best = self.lowest(self.decisive(), Metric::Deaths);
        self.decisive().filter(|it| !best.is_some_and(|best| self.beats(best, *it, Metric::Deaths))).collect()
    }

    /// None unless two entries or more end their fights.
    pub fn choice(&self) -> Option<Choice> {
        let (safest, decisive) = (self.safest(), self.decisive().count());
        let cheapest = self.best().filter(|_| decisive > 1)?;
        if safest.len() == 1 {
            return Some(Choice::Safest(cheapest));
        }
        let is_clear = safest.iter().all(|it| *it == cheapest || self.beats(cheapest, *it, Metric::HpLost));
        Some(Choice::Tie {
            is_among_all: safest.len() == decisive,
            safest,
            cheapest: is_clear.then_some(cheapest),
        })
    }

    /// The entries that lose only for want of skill, once all is played.
    pub fn wants_of_skill(&self) -> Vec<(usize, WantOfSkill)> {
        let judge = |(entry, training, trained): &(usize, Training, Sample)| {
            let best = self.best().filter(|_| trained.blocks() == ALL_BLOCKS)?;
            let samples = [&self.entries[*entry], trained, &self.entries[best]];
            Some((*entry, training.explains(samples, Sample::is_below)?))
        };
        self.rematches.iter().filter_map(judge).collect()
    }

    fn best(&self) -> Option<usize> {
        self.lowest(self.safest().into_iter(), Metric::HpLost)
    }

    fn rematch(&self, entry: usize, best: usize) -> Option<(usize, Training, Sample)> {
        let fighter = |entry: usize| -> Option<Character> {
            let draft =
                Some(self.entries[entry].draft()).filter(|it| it.hero.plan.action == Action::Melee)?;
            Some(draft.hero.check(draft.version).ok()?.character)
        };
        let sample = &self.entries[entry];
        let loses = Edge::of(sample, &self.entries[best], Sample::is_below).is_worse();
        let training = Training::to_match(&fighter(entry)?, &fighter(best)?).filter(|_| loses)?;
        let trained = sample.again_for(sample.draft().edited(training.edits()));
        Some((entry, training, trained))
    }

    fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.entries.iter().chain(self.rematches.iter().map(|it| &it.2))
    }

    fn decisive(&self) -> impl Iterator<Item = usize> {
        self.played().filter(|entry| !self.stalls(*entry))
    }

    fn lowest(&self, among: impl Iterator<Item = usize>, figure: Metric) -> Option<usize> {
        among.min_by(|a, b| self.entries[*a].mean(figure).total_cmp(&self.entries[*b].mean(figure)))
    }

    fn beats(&self, entry: usize, other: usize, figure: Metric) -> bool {
        self.entries[entry].is_below(&self.entries[other], figure)
    }
}

impl Workload for Comparison {
    fn requests(&self) -> Vec<(usize, Request)> {
        let up_to = |goal| -> Vec<_> {
            self.samples().enumerate().filter_map(|(tag, it)| Some((tag, it.request(goal)?))).collect()
        };
        Some(up_to(FIRST_BLOCKS)).filter(|first| !first.is_empty()).unwrap_or_else(|| up_to(ALL_BLOCKS))
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        let Some(entry) = self.entries.get_mut(tag) else {
            return self.rematches[tag - self.entries.len()].2.receive(reply);
        };
        entry.receive(reply);
        if self.entries.iter().all(|it| it.is_invalid() || it.blocks() == ALL_BLOCKS)
            && let Some(best) = self.best()
        {
            self.rematches = self.decisive().filter_map(|entry| self.rematch(entry, best)).collect();
        }
    }

    fn progress(&self) -> f64 {
        let done = |it: &Sample| if it.is_invalid() { ALL_BLOCKS } else { it.blocks() };
        f64::from(self.samples().map(done).sum::<u32>())
            / f64::from(ALL_BLOCKS * self.samples().count().max(1) as u32)
    }
}
