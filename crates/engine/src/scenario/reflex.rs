//! The one command that the hero gives in an emergency. It may name its item, so that it outlasts changes to the pack.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use super::{Command, Gear, HeroSetup, PlanDraft, Play, Verb};
use crate::{
    fault::{Fault, FaultKind, HeroField, Syntax},
    map::Offset,
    tables::ItemType,
    words::{Word, same_word, vocabulary},
};

vocabulary! {
    /// When a reflex is given. A `PlanDraft` can be indexed by one.
    pub enum Emergency {
        Stoning,
        Sliming,
        /// Sick, confused, stunned, hallucinating or blinded.
        Ailing,
    }
}

impl Emergency {
    pub fn field(self) -> HeroField {
        match self {
            Self::Stoning => HeroField::WhenStoning,
            Self::Sliming => HeroField::WhenSliming,
            Self::Ailing => HeroField::WhenAiling,
        }
    }
}

impl Index<Emergency> for PlanDraft {
    type Output = Option<Reflex>;

    fn index(&self, emergency: Emergency) -> &Option<Reflex> {
        match emergency {
            Emergency::Stoning => &self.when_stoning,
            Emergency::Sliming => &self.when_sliming,
            Emergency::Ailing => &self.when_ailing,
        }
    }
}

impl IndexMut<Emergency> for PlanDraft {
    fn index_mut(&mut self, emergency: Emergency) -> &mut Option<Reflex> {
        match emergency {
            Emergency::Stoning => &mut self.when_stoning,
            Emergency::Sliming => &mut self.when_sliming,
            Emergency::Ailing => &mut self.when_ailing,
        }
    }
}

/// A command that is kept ready for an emergency.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reflex {
    /// Such as `pray` or `eat c`.
    Plain(Command),
    /// Such as `eat lizard corpse`. It is passed over if the hero has no such item or spell.
    Named { verb: Verb, name: String },
}

impl FromStr for Reflex {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if let Ok(Play::Do(command)) = text.parse() {
            return Ok(Self::Plain(command));
        }
        let named = text.trim().split_once(' ').and_then(|(word, name)| {
            // With any letter in the name's place, it reads as a command.
            let Ok(Play::Do(command)) = format!("{word} a").parse() else { return None };
            Some(Self::Named { verb: command.verb()?, name: name.trim().into() })
        });
        named.ok_or_else(|| FaultKind::Malformed { syntax: Syntax::Reflex, text: text.into() }.into())
    }
}

impl fmt::Display for Reflex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(command) => Play::Do(*command).fmt(f),
            Self::Named { verb, name } => write!(f, "{} {name}", verb.word()),
        }
    }
}

impl HeroSetup {
    pub(super) fn learn_reflexes(&mut self, plan: &PlanDraft) -> Result<(), Fault> {
        let command =
            |emergency: Emergency| match plan[emergency].as_ref().and_then(|it| self.command_for(it)) {
                Some(command) if !command.takes_time() => Err(FaultKind::TakesNoTime.at(emergency.field())),
                command => Ok(command),
            };
        (self.plan.when_stoning, self.plan.when_sliming, self.plan.when_ailing) =
            (command(Emergency::Stoning)?, command(Emergency::Sliming)?, command(Emergency::Ailing)?);
        Ok(())
    }

    /// Returns `None` if the reflex names something that the hero does not have.
    fn command_for(&self, reflex: &Reflex) -> Option<Command> {
        let (verb, name) = match reflex {
            Reflex::Plain(command) => return Some(*command),
            Reflex::Named { verb, name } => (*verb, name),
        };
        let letter = if verb == Verb::Cast {
            lettered(&self.spells).find(|(_, it)| same_word(it.spell_name(), name))?.0
        } else {
            let namesakes = self.character.gear.items().filter(|it| same_word(&it.wish_name(), name));
            namesakes.min_by_key(|it| it.rank_among_namesakes())?.letter?
        };
        Some(verb.command(letter, Offset::HERE))
    }
}

impl Command {
    /// As a reflex, with its item's or spell's name in place of the letter.
    pub fn by_name(self, gear: &Gear, spells: &[&'static ItemType]) -> Reflex {
        let name = match self {
            Self::Cast(letter, _) => {
                lettered(spells).find(|it| it.0 == letter).map(|(_, it)| it.spell_name().into())
            }
            _ => self.item().and_then(|letter| gear.lettered(letter)).map(|(_, it)| it.wish_name()),
        };
        self.verb().zip(name).map_or(Reflex::Plain(self), |(verb, name)| Reflex::Named { verb, name })
    }
}

fn lettered(spells: &[&'static ItemType]) -> impl Iterator<Item = (char, &'static ItemType)> {
    ('a'..='z').zip(spells.iter().copied())
}
