//! Numbers and words in a link. A bad one reads as the nearest good one, and its control reports it.

use crate::Address;
use farlook_engine::{
    grid::Square,
    scenario::Scalar,
    words::{Word, nearest, number},
};

#[derive(Clone, Copy)]
pub struct Amount {
    pub key: &'static str,
    pub label: &'static str,
    pub least: i64,
    pub most: i64,
}

impl Amount {
    pub const fn new(key: &'static str, label: &'static str, least: i64, most: i64) -> Self {
        Self { key, label, least, most }
    }

    pub fn read(self, address: &Address) -> Option<i64> {
        number(self.label, address.get(self.key)?, self.least..=self.most).map_or_else(|it| it.nearest, Some)
    }
}

pub fn word<T: Word>(address: &Address, key: &str, options: impl IntoIterator<Item = T>) -> Option<T> {
    let words: Vec<_> = options.into_iter().map(Word::word).collect();
    T::from_word(nearest(address.get(key)?, &words)?)
}

/// None if the link leaves it to its default.
pub fn switch(address: &Address, key: &str) -> Option<bool> {
    match address.get(key)? {
        "0" => Some(false),
        "1" => Some(true),
        _ => None,
    }
}

/// `3:-2`. Anything else is left for the scenario's check to refuse.
pub fn read_square(text: &str) -> [Scalar; 2] {
    let (x, y) = text.split_once(':').unwrap_or((text, ""));
    [x, y].map(Scalar::of)
}

pub fn square_text(square: Square) -> String {
    format!("{}:{}", square.x, square.y)
}
