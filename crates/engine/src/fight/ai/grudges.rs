//! The old enmities of xNetHack and UnNetHack, for which one monster attacks another unprovoked.

use crate::{
    fight::Fight,
    game::Quirk,
    tables::{Class, Flag, Species, SpeciesId::*},
};

impl Fight {
    pub(super) fn has_grudge(&self, one: &Species, other: &Species) -> bool {
        self.quirk(Quirk::MonstersBearGrudges)
            && (self.is_feud(one, other) || self.is_feud(other, one) || self.preys_on(one, other))
    }

    fn is_feud(&self, one: &Species, other: &Species) -> bool {
        let is_own_feud = match self.quirk(Quirk::BeastsHuntTheirPrey) {
            true => one.class == Class::Vampire && matches!(other.id, WerewolfAnimal | WerewolfHuman),
            false => {
                (one.has(Flag::Elf) && other.class == Class::Kobold)
                    || (one.has(Flag::Dwarf) && other.id == DeepOrc)
            }
        };
        is_own_feud
            || (one.has(Flag::Elf) && other.has(Flag::Orc))
            || (one.class == Class::Angel && other.has(Flag::Demon))
            || (one.id == Hobbit && other.id == Nazgul)
    }

    fn preys_on(&self, one: &Species, other: &Species) -> bool {
        let is_insect = matches!(other.class, Class::Ant | Class::Xan);
        match one.class {
            _ if one.id == Raven => other.id == FloatingEye,
            _ if !self.quirk(Quirk::BeastsHuntTheirPrey) => false,
            Class::Spider => is_insect,
            Class::Bat => is_insect && other.has(Flag::Flies),
            Class::Feline => {
                matches!(other.id, SewerRat | GiantRat | RabidRat | WereratAnimal | WereratHuman)
            }
            _ => false,
        }
    }
}
