use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram(BTreeMap<i32, u32>);

impl Histogram {
    pub fn add(&mut self, value: i32) {
        *self.0.entry(value).or_default() += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        merge_counts(&mut self.0, &other.0);
    }

    /// Values and their counts, lowest value first.
    pub fn iter(&self) -> impl Iterator<Item = (i32, u32)> + '_ {
        self.0.iter().map(|(value, count)| (*value, *count))
    }

    pub fn count(&self) -> u32 {
        self.0.values().sum()
    }

    pub fn count_up_to(&self, most: i32) -> u32 {
        self.0.range(..=most).map(|(_, count)| count).sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum(|value| value) / f64::from(self.count().max(1))
    }

    /// Of the sample, so divided by one less than the count.
    pub fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        (self.sum(|value| (value - mean).powi(2)) / f64::from(self.count().max(2) - 1)).sqrt()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.iter().fold(0.0, |sum, (value, count)| sum + term(value.into()) * f64::from(count))
    }
}

pub(super) fn merge_counts<Key: Copy + Ord>(counts: &mut BTreeMap<Key, u32>, more: &BTreeMap<Key, u32>) {
    for (key, count) in more {
        *counts.entry(*key).or_default() += count;
    }
}
