//! One sentence of a verdict, marked so that a small screen can show its gist.

use std::fmt;

/// How much a sentence matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// A way to come out alive.
    Life,
    /// Deaths, or what is killing the hero.
    Death,
    /// A main figure that is neither.
    Open,
    /// The main figures would mislead without it.
    Warning,
    /// It can wait until it is asked for.
    Aside,
}

/// It reads as its gist, its detail and its stop. Without the detail it is still true, and hides no danger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub weight: Weight,
    pub gist: String,
    pub detail: String,
}

impl Weight {
    pub(super) fn says(self, gist: impl Into<String>) -> Sentence {
        Sentence { weight: self, gist: gist.into(), detail: String::new() }
    }
}

impl Sentence {
    pub(super) fn then(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub fn stop(&self) -> &'static str {
        if self.detail.is_empty() && self.gist.ends_with(['.', '…']) { "" } else { "." }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.gist, self.detail, self.stop())
    }
}

pub fn paragraph(sentences: &[Sentence]) -> String {
    sentences.iter().map(Sentence::to_string).collect::<Vec<_>>().join(" ")
}
