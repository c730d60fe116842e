//! Why a saved hero cannot be changed, or an export cannot be read.

use std::fmt;

use farlook_engine::{fault::Fault, scenario::MOST_ITEMS};
use farlook_import::ImportError;
use farlook_text::fault::hero_message;

use crate::file::MOST_HEROES;

/// Whatever it is, the saved hero stays as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeroError {
    Text(ImportError),
    Invalid(Fault),
    PackFull,
    TooLongForALink,
    QuestionClosed,
    /// The item is known, but cannot be where its line has it.
    ItemDoesNotFit,
    NoName,
    NameTaken(String),
    /// With the JSON library's account of where.
    DamagedFile(String),
    NewerFile,
    NotAnExport,
    TooManyHeroes,
}

impl fmt::Display for HeroError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Invalid(fault) => f.write_str(&hero_message(fault.clone())),
            Self::PackFull => write!(
                f,
                "The pack would hold more than {MOST_ITEMS} items. Paste the whole inventory, or remove some by hand."
            ),
            Self::TooLongForALink => f.write_str("This hero is too long for a link."),
            Self::QuestionClosed => f.write_str("That question is no longer open."),
            Self::ItemDoesNotFit => f.write_str("That item does not fit there."),
            Self::NoName => f.write_str("A hero needs a name."),
            Self::NameTaken(name) => write!(f, "Another of your heroes is called {name}."),
            Self::DamagedFile(error) => {
                write!(f, "The file is damaged, or is not an export of heroes: {error}.")
            }
            Self::NewerFile => {
                f.write_str("The file is from a newer release of Farlook. Reload to update, and try again.")
            }
            Self::NotAnExport => f.write_str("The file is not an export of heroes."),
            Self::TooManyHeroes => write!(f, "The file has more than the limit of {MOST_HEROES} heroes."),
        }
    }
}

impl std::error::Error for HeroError {}

impl From<ImportError> for HeroError {
    fn from(error: ImportError) -> Self {
        Self::Text(error)
    }
}

impl From<Fault> for HeroError {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}
