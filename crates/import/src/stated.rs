//! What a text states in part, for a caller that merges it with what was known before.

use std::ops::RangeInclusive;

use enumset::EnumSet;
use farlook_engine::{
    tables::{Property, Skill},
    words::Word,
};

use crate::{Read, text::NOTHING_WIELDED};

/// What Ctrl-X says is wielded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    Empty,
    Weapon(Skill),
    TwoWeapons,
    Something,
}

impl Read {
    /// From any source: gear, form, birth or corpses.
    pub fn powers(&self) -> EnumSet<Property> {
        self.findings.powers.properties
    }

    /// Whether a power that it does not name is one that the hero lacks.
    pub fn lists_powers(&self) -> bool {
        self.findings.lists_every_power()
    }

    /// With a luckstone's part.
    pub fn luck(&self) -> Option<RangeInclusive<i32>> {
        let by_message = self.findings.messages.is_unlucky.then_some((i32::MIN, -1));
        let (least, most) =
            by_message.or(self.findings.powers.luck).or(self.lists_powers().then_some((0, 0)))?;
        Some(least..=most)
    }

    /// Those whose rank it gives.
    pub fn skills(&self) -> impl Iterator<Item = Skill> {
        self.findings.skills.iter().map(|(_, skill, _)| *skill)
    }

    pub fn lists_skills(&self) -> bool {
        self.findings.lists_skills
    }

    pub fn lists_spells(&self) -> bool {
        self.findings.lists_spells
    }

    pub fn hands(&self) -> Option<Hands> {
        self.findings.wielding.as_deref().map(|word| match word {
            NOTHING_WIELDED => Hands::Empty,
            _ if word.starts_with("two weapons") => Hands::TwoWeapons,
            _ => Skill::from_word(word).map_or(Hands::Something, Hands::Weapon),
        })
    }

    pub fn has_died(&self) -> bool {
        self.findings.has_died()
    }

    /// The numbers of the pages of menus.
    pub fn pages(&self) -> impl Iterator<Item = u8> {
        self.findings.pages.iter().map(|(page, _)| *page)
    }

    pub fn lacks_a_page(&self) -> bool {
        self.findings.lacks_a_page()
    }
}
