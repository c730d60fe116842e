//! The one command that the hero gives in an emergency. It may name its item, so that it outlasts changes to the pack.

use super::{Command, Gear, HeroDraft, HeroSetup, Play};
use crate::{
    tables::ItemType,
    words::{quote, same_word},
};

impl HeroSetup {
    pub(super) fn learn_reflexes(&mut self, draft: &HeroDraft) -> Result<(), String> {
        let read = |field: &str, text: &Option<String>| {
            let command = text.as_deref().map(|text| self.reflex(text)).transpose();
            match command.map(Option::flatten) {
                Ok(Some(command)) if !command.takes_time() => {
                    Err(format!("{field}: That takes no time, so it would be given for ever."))
                }
                command => command.map_err(|fault| format!("{field}: {fault}")),
            }
        };
        (self.plan.when_stoning, self.plan.when_sliming, self.plan.when_ailing) = (
            read("when_stoning", &draft.when_stoning)?,
            read("when_sliming", &draft.when_sliming)?,
            read("when_ailing", &draft.when_ailing)?,
        );
        Ok(())
    }

    /// None if it names something that the hero does not have.
    fn reflex(&self, text: &str) -> Result<Option<Command>, String> {
        if let Ok(Play::Do(command)) = text.parse() {
            return Ok(Some(command));
        }
        let fault =
            || format!("{} is not a command, such as \"pray\" or \"eat lizard corpse\".", quote(text));
        let (verb, name) = text.trim().split_once(' ').ok_or_else(fault)?;
        let letter = match verb {
            "cast" => {
                lettered(&self.spells).find(|(_, it)| same_word(it.spell_name(), name.trim())).map(|it| it.0)
            }
            _ => {
                let namesakes =
                    self.character.gear.items().filter(|it| same_word(&it.wish_name(), name.trim()));
                namesakes.min_by_key(|it| it.rank_among_namesakes()).and_then(|it| it.letter)
            }
        };
        match format!("{verb} {}", letter.unwrap_or('a')).parse() {
            Ok(Play::Do(command)) => Ok(letter.map(|_| command)),
            _ => Err(fault()),
        }
    }
}

impl Command {
    /// As a reflex is written, with its item's or spell's name in place of the letter.
    pub fn by_name(self, gear: &Gear, spells: &[&'static ItemType]) -> String {
        let name = match self {
            Self::Cast(letter, _) => {
                lettered(spells).find(|it| it.0 == letter).map(|(_, it)| it.spell_name().into())
            }
            _ => self.item().and_then(|letter| gear.lettered(letter)).map(|(_, it)| it.wish_name()),
        };
        let text = Play::Do(self).to_string();
        match (name, text.split_once(' ')) {
            (Some(name), Some((verb, _))) => format!("{verb} {name}"),
            _ => text,
        }
    }
}

fn lettered(spells: &[&'static ItemType]) -> impl Iterator<Item = (char, &'static ItemType)> {
    ('a'..='z').zip(spells.iter().copied())
}
