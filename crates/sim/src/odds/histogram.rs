//! How often each whole number came up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The values from 0 up to this are most of all values, and are counted without a search.
const SMALL: usize = 1024;

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<i32, u32>", into = "BTreeMap<i32, u32>")]
pub struct Histogram {
    /// By value, as far as the highest that has come up.
    small: Vec<u32>,
    others: BTreeMap<i32, u32>,
}

impl Histogram {
    /// Counts the value, and returns true if it has not come up before.
    #[inline]
    pub fn add(&mut self, value: i32) -> bool {
        let count = match self.small.get_mut(value as usize) {
            Some(count) => count,
            None => self.counter(value),
        };
        *count += 1;
        *count == 1
    }

    fn counter(&mut self, value: i32) -> &mut u32 {
        match value as usize {
            place @ ..SMALL => {
                self.small.resize(self.small.len().max(place + 1), 0);
                &mut self.small[place]
            }
            _ => self.others.entry(value).or_default(),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.small.resize(self.small.len().max(other.small.len()), 0);
        self.small.iter_mut().zip(&other.small).for_each(|(count, more)| *count += more);
        merge_counts(&mut self.others, &other.others);
    }

    /// Values and their counts, lowest value first.
    pub fn iter(&self) -> impl Iterator<Item = (i32, u32)> + '_ {
        let copied = |(value, count): (&i32, &u32)| (*value, *count);
        let small = (0..).zip(self.small.iter().copied()).filter(|(_, count)| *count > 0);
        self.others.range(..0).map(copied).chain(small).chain(self.others.range(0..).map(copied))
    }

    pub fn count(&self) -> u32 {
        self.small.iter().chain(self.others.values()).sum()
    }

    pub fn count_up_to(&self, most: i32) -> u32 {
        self.iter().take_while(|(value, _)| *value <= most).map(|(_, count)| count).sum()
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

impl From<BTreeMap<i32, u32>> for Histogram {
    fn from(counts: BTreeMap<i32, u32>) -> Self {
        let mut histogram = Self::default();
        counts.into_iter().for_each(|(value, count)| *histogram.counter(value) += count);
        histogram
    }
}

impl From<Histogram> for BTreeMap<i32, u32> {
    fn from(histogram: Histogram) -> Self {
        let mut counts = Self::new();
        counts.extend(histogram.iter());
        counts
    }
}

pub(super) fn merge_counts<Key: Copy + Ord>(counts: &mut BTreeMap<Key, u32>, more: &BTreeMap<Key, u32>) {
    for (key, count) in more {
        *counts.entry(*key).or_default() += count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_of_every_size_are_counted_in_order_and_survive_json() {
        let mut histogram = Histogram::default();
        let firsts = [5, -3, 1024, 0, 5, 1023, i32::MAX, -3].map(|value| histogram.add(value));
        assert_eq!(firsts, [true, true, true, true, false, true, true, false]);
        let counts: Vec<_> = histogram.iter().collect();
        assert_eq!(counts, [(-3, 2), (0, 1), (5, 2), (1023, 1), (1024, 1), (i32::MAX, 1)]);
        assert_eq!((histogram.count(), histogram.count_up_to(5)), (8, 5));
        let json = serde_json::to_string(&histogram).unwrap();
        assert_eq!(serde_json::from_str::<Histogram>(&json).unwrap(), histogram);
    }
}
