//! Reads the fight that a screen shows.
//!
//! The text is laid out as a `picture`. Once its `wrapping`, `frames` and `words` are set aside, what is left are the maps
//! of its `screens`. `signs` and `lookalikes` say what each character stands for, and `ground` what lies under and between
//! them. The `news` in the messages and the `priors` of the level go into a `guess` at each monster.

pub(crate) mod color;
mod corrections;
mod crowds;
mod fences;
mod fight;
mod frames;
mod grid;
mod ground;
mod guess;
mod hearsay;
mod hero;
mod letters;
mod light;
mod lines;
mod lookalikes;
mod markup;
mod mending;
mod names;
mod news;
mod pets;
pub(crate) mod picture;
mod priors;
mod screens;
mod shown;
mod signs;
mod source;
mod words;
mod wrapping;

use std::fmt;

use farlook_engine::{
    map::{Map, Pos},
    scenario::Draft,
};

pub use self::{corrections::keep_corrections, shown::ShownMap};
pub(crate) use self::{fight::fight, source::Source};
use crate::Question;

/// The id of the question which `@` is the hero. It is answered with `COLUMN,LINE` in the text, counted from 0.
pub const HERO_AT: &str = "hero-at";
/// The id of the question whether the hero stands on the Elbereth or the scroll that a message names.
pub const STILL_THERE: &str = "underfoot";

const LEVEL_WIDTH: i32 = Map::MOST_COLUMNS as i32;
const LEVEL_HEIGHT: i32 = Map::MOST_ROWS as i32;

/// The fight on a pasted screen, with what had to be guessed.
#[derive(Clone, Debug)]
pub struct MapFight {
    /// It may have no monster.
    pub draft: Draft,
    pub shown: ShownMap,
    /// The map's rows, as they were pasted.
    pub picture: Vec<String>,
    /// The column and the row.
    pub hero_in_picture: (usize, usize),
    /// The hero's place in the text, as an answer to `HERO_AT` gives it.
    pub hero_at: String,
    /// If the hero is in doubt, each answer to `HERO_AT`, with its square in the draft. The likeliest is first.
    pub heroes: Vec<(String, Pos)>,
    /// Those answered stay, so that the answer can be changed.
    pub questions: Vec<Question>,
    pub assumed: Vec<String>,
    pub warnings: Vec<String>,
}

/// Why a text gives no fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMap {
    Absent,
    NoHero,
    Engulfed,
    /// Its rows do not line up.
    Crooked,
    /// Its characters were lost to an encoding.
    Lost,
    /// A later part of the text is on another level.
    Outdated,
}

impl fmt::Display for NoMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Absent => "There is no map in this text.",
            Self::NoHero => "The map is not used, since it does not show you. You may be invisible, or under a menu.",
            Self::Engulfed => "There is no map to use while you are engulfed.",
            Self::Crooked => {
                "The map is not used, since it has lost its spaces and its rows do not line up. Copy it from the game again."
            }
            Self::Lost => "The map is not used, since its characters were lost. Save the text as UTF-8, and try again.",
            Self::Outdated => "The map is not used, since a later status line is on another level.",
        })
    }
}

impl std::error::Error for NoMap {}
