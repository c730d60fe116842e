//! Why the command could not answer.

use farlook_import::ImportError;
use std::{fmt, io};

use farlook_engine::{
    Version,
    fault::Fault,
    scenario::{MOST_COMMANDS, MOST_MONSTERS},
};
use farlook_text::{fault, search::NoMonster};
use farlook_wiki::NoOdds;

/// Where a scenario is in its file, counted from 1.
#[derive(Debug)]
pub enum FileLocation {
    Whole,
    InList(usize),
    Line(usize),
}

/// A `file` is named as the user would call it.
#[derive(Debug)]
pub enum Failure {
    CannotRead {
        file: String,
        error: io::Error,
    },
    TooLarge {
        file: String,
        most_megabytes: usize,
    },
    NoScenario {
        file: String,
    },
    TooManyValues {
        most: usize,
    },
    NotJson(serde_json::Error),
    /// In one of a file's several scenarios.
    At(FileLocation, Box<Failure>),
    Fault(Fault),
    ScenarioIsFor {
        version: Version,
        asked: Version,
    },
    TextIsFrom {
        version: Version,
        asked: Version,
    },
    NoMonster(NoMonster),
    Import(ImportError),
    NoSuchOption {
        id: String,
        answer: String,
        options: Vec<String>,
    },
    NoSuchQuestion {
        id: String,
        ids: Vec<String>,
    },
    /// The item that was given for a line is not understood either.
    StillUnread {
        id: String,
        reason: String,
    },
    NoSuchParameter {
        key: String,
        known: Vec<String>,
    },
    BadParameter {
        key: String,
        reason: String,
    },
    NoOdds(NoOdds),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unknown = |noun, text, candidates: &[String]| {
            fault::unknown(noun, text, &candidates.iter().map(String::as_str).collect::<Vec<_>>())
        };
        match self {
            Self::CannotRead { file, error } => write!(f, "Cannot read {file}: {error}."),
            Self::TooLarge { file, most_megabytes } => {
                write!(f, "{file} is over the limit of {most_megabytes} MB.")
            }
            Self::NoScenario { file } => write!(f, "{file} holds no scenario."),
            Self::TooManyValues { most } => write!(
                f,
                "The scenario is over the limit of {most} values. It has at most {MOST_MONSTERS} monsters and \
                 {MOST_COMMANDS} commands."
            ),
            Self::NotJson(error) => write!(f, "This is not valid JSON: {error}."),
            Self::At(FileLocation::Whole, failure) => failure.fmt(f),
            Self::At(FileLocation::InList(number), failure) => write!(f, "scenario {number}: {failure}"),
            // The JSON library's message always names a line, and it was given only this one.
            Self::At(FileLocation::Line(number), failure) if matches!(**failure, Self::NotJson(_)) => {
                write!(f, "line {number}: {}", failure.to_string().replace(" line 1 column", " column"))
            }
            Self::At(FileLocation::Line(number), failure) => write!(f, "line {number}: {failure}"),
            Self::Fault(it) => f.write_str(&fault::message(it)),
            Self::ScenarioIsFor { version, asked } => {
                write!(f, "The scenario is for {version}, but --game says {asked}.")
            }
            Self::TextIsFrom { version, asked } => {
                write!(f, "The text reads as from {version}, but --game says {asked}.")
            }
            Self::NoMonster(failure) => failure.fmt(f),
            Self::Import(error) => error.fmt(f),
            Self::NoSuchOption { id, answer, options } => {
                write!(f, "--answer {id}: {}", unknown("option", answer, options))
            }
            Self::NoSuchQuestion { id, ids } => write!(f, "--answer: {}", unknown("question", id, ids)),
            Self::StillUnread { id, reason } => write!(f, "--answer {id}: {reason}"),
            Self::NoSuchParameter { key, known } => {
                write!(f, "--params: {}", unknown("parameter", key, known))
            }
            Self::BadParameter { key, reason } => write!(f, "--params {key}: {reason}"),
            Self::NoOdds(reason) => reason.fmt(f),
        }
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        Self::Import(error)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
