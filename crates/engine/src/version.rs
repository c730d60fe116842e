use std::{fmt, str::FromStr};

use crate::{
    combat_rules::{self, CombatRules},
    rules::{self, Rules},
    tables::{self, Armory, Bestiary, Roster},
    words,
};

/// A release of the game. It has no ordering on purpose: rules ask about mechanics, never about dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Version {
    V331,
    V343,
    V367,
    #[default]
    V500,
}

impl Version {
    /// Newest first.
    pub const ALL: [Self; 4] = [Self::V500, Self::V367, Self::V343, Self::V331];

    pub fn name(self) -> &'static str {
        match self {
            Self::V331 => "3.3.1",
            Self::V343 => "3.4.3",
            Self::V367 => "3.6.7",
            Self::V500 => "5.0.0",
        }
    }

    pub fn rules(self) -> &'static Rules {
        match self {
            Self::V331 => &rules::RULES_331,
            Self::V343 => &rules::RULES_343,
            Self::V367 => &rules::RULES_367,
            Self::V500 => &rules::RULES_500,
        }
    }

    pub fn bestiary(self) -> Bestiary {
        tables::bestiary(self)
    }

    /// None for a version without fights.
    pub fn combat(self) -> Option<&'static CombatRules> {
        match self {
            Self::V331 => None,
            Self::V343 => Some(&combat_rules::COMBAT_343),
            Self::V367 => Some(&combat_rules::COMBAT_367),
            Self::V500 => Some(&combat_rules::COMBAT_500),
        }
    }

    /// The tables that only fights need. The first page never calls this, and so does not download them.
    pub fn outfitter(self) -> Option<(&'static Armory, &'static Roster)> {
        match self {
            Self::V331 => None,
            Self::V343 => Some((&tables::ARMORY_343, &tables::ROSTER_343)),
            Self::V367 => Some((&tables::ARMORY_367, &tables::ROSTER_367)),
            Self::V500 => Some((&tables::ARMORY_500, &tables::ROSTER_500)),
        }
    }

    /// The supported version that is closest to what someone typed.
    pub fn nearest(text: &str) -> Self {
        let digits: String = text.chars().filter(char::is_ascii_digit).take(2).collect();
        match digits.as_str() {
            "30" | "31" | "32" | "33" => Self::V331,
            "34" | "35" => Self::V343,
            "36" => Self::V367,
            // 5.0.0 was developed under the number 3.7.
            _ => Self::V500,
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|version| version.name() == text).ok_or_else(|| {
            format!(
                "There is no version {} in Farlook, which has 5.0.0, 3.6.7, 3.4.3 and 3.3.1. The nearest is {}.",
                words::quote(text),
                Self::nearest(text)
            )
        })
    }
}
