//! What a species' kit can hold besides melee weapons and armor, read from the table without dice.

use enumset::EnumSet;

use super::{
    grant::{Grant, Test},
    missiles::{is_launched, is_used_from_afar},
    table,
};
use crate::{
    Version,
    scenario::Item,
    tables::{AttackKind, ItemId, Species},
    words::vocabulary,
};

vocabulary! {
    pub enum Extra {
        /// Something to throw or fire, or a polearm.
        Missiles,
        /// Attack wands, and potions to throw.
        AttackItems,
        /// Teleportation, digging, creating monsters and healing.
        EscapeOrHealingItems,
        /// Speed, invisibility, gain level and polymorph.
        SelfImprovingItems,
        /// The amulet, which starts worn if the monster can put it on.
        LifeSaving,
    }
}

/// Everything that some kit of this species holds, at some level.
pub fn possible_items(version: Version, species: &Species) -> EnumSet<Extra> {
    let survey = Survey { version, species };
    let parts = version.outfitter().map(|_| table::kit_of(species));
    parts.into_iter().flatten().map(|part| survey.of(part)).sum()
}

struct Survey<'a> {
    version: Version,
    species: &'a Species,
}

impl Survey<'_> {
    fn of(&self, grant: &Grant) -> EnumSet<Extra> {
        match *grant {
            Grant::Nothing | Grant::Gold(_) | Grant::Gems => EnumSet::empty(),
            Grant::One(id) | Grant::Maybe(_, _, id) | Grant::Stack(id, _) | Grant::Special(id, _) => {
                self.of_item(id)
            }
            Grant::AnyOf(ids) => ids.iter().map(|id| self.of_item(*id)).sum(),
            Grant::OffensiveItem => Extra::AttackItems.into(),
            Grant::All(parts) => parts.iter().map(|part| self.of(part)).sum(),
            Grant::Odds(options) => options.iter().map(|(_, option)| self.of(option)).sum(),
            Grant::ByDifficulty(options) => {
                let open = options.iter().filter(|(least, _)| self.species.difficulty >= *least);
                open.map(|(_, option)| self.of(option)).sum()
            }
            Grant::When(test, then) => self.of_either(test, then, &Grant::Nothing),
            Grant::Either(test, [then, otherwise]) => self.of_either(test, then, otherwise),
        }
    }

    fn of_either(&self, test: Test, then: &Grant, otherwise: &Grant) -> EnumSet<Extra> {
        let passes = match test {
            Test::Is(holds_for) => holds_for(self.species),
            Test::With(quirk) => self.version.has(quirk),
            Test::Chance(..) | Test::LevelIn(_) | Test::RankChance | Test::UnderArmored => {
                return self.of(then) | self.of(otherwise);
            }
        };
        self.of(if passes { then } else { otherwise })
    }

    fn of_item(&self, id: ItemId) -> EnumSet<Extra> {
        use ItemId::*;
        match id {
            WandOfDeath | WandOfStriking | WandOfMagicMissile | WandOfCold | WandOfFire => {
                Extra::AttackItems.into()
            }
            ScrollOfTeleportation
            | WandOfTeleportation
            | WandOfDigging
            | ScrollOfCreateMonster
            | WandOfCreateMonster
            | PotionOfHealing
            | PotionOfExtraHealing
            | PotionOfFullHealing
            | PotionOfSickness => Extra::EscapeOrHealingItems.into(),
            PotionOfSpeed | WandOfSpeedMonster | PotionOfInvisibility | WandOfMakeInvisible
            | PotionOfGainLevel | PotionOfPolymorph | WandOfPolymorph => Extra::SelfImprovingItems.into(),
            AmuletOfLifeSaving => Extra::LifeSaving.into(),
            _ if self.can_be_shot(id) => Extra::Missiles.into(),
            _ => EnumSet::empty(),
        }
    }

    /// Ammunition always comes with its launcher.
    fn can_be_shot(&self, id: ItemId) -> bool {
        let item = self.version.outfitter().and_then(|(armory, _)| armory.get(id)).map(Item::new);
        self.species.attacks_by(AttackKind::Weapon)
            && item.is_some_and(|item| {
                is_launched(self.species, &item)
                    || is_used_from_afar(self.version, self.species, &Default::default(), &item)
            })
    }
}
