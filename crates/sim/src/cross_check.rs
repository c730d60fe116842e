//! Advice is found against one reading of a screen. This tries it against the others.

use crate::{
    message::{Reply, Request},
    sample::{FIRST_BLOCKS, Metric, Sample},
    workload::Workload,
};
use farlook_engine::scenario::{Draft, Edit};

/// Some suggestions, each played in several readings of one screen.
#[derive(Clone, Debug, PartialEq)]
pub struct CrossCheck {
    /// Each with the edits of its suggestion.
    samples: Vec<(Vec<Edit>, Sample)>,
}

impl CrossCheck {
    /// Each suggestion is given as its edits and its own sample. `readings` are the drafts to which they are applied.
    pub fn new<'a>(suggestions: impl Iterator<Item = (&'a [Edit], &'a Sample)>, readings: &[Draft]) -> Self {
        let each = |(edits, sample): (&'a [Edit], &'a Sample)| {
            readings.iter().map(move |it| (edits.to_vec(), sample.again_for(it.edited(edits.to_vec()))))
        };
        Self { samples: suggestions.flat_map(each).collect() }
    }

    /// The highest chance of death that these edits leave in any reading. None until all are in.
    pub fn worst(&self, edits: &[Edit]) -> Option<f64> {
        let own = self.samples.iter().filter(|it| it.0 == edits).map(|it| it.1.mean(Metric::Deaths));
        (self.progress() == 1.0).then(|| own.fold(0.0, f64::max))
    }
}

impl Workload for CrossCheck {
    fn requests(&self) -> Vec<(usize, Request)> {
        self.samples
            .iter()
            .enumerate()
            .filter_map(|(tag, it)| Some((tag, it.1.request(FIRST_BLOCKS)?)))
            .collect()
    }

    fn receive(&mut self, tag: usize, reply: Reply) {
        self.samples[tag].1.receive(reply);
    }

    fn progress(&self) -> f64 {
        let left = self.samples.iter().filter(|it| !it.1.is_invalid() && it.1.blocks() < FIRST_BLOCKS);
        1.0 - left.count() as f64 / self.samples.len().max(1) as f64
    }
}
