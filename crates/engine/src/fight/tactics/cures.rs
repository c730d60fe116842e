//! The commands with which this hero could end a condition.

use crate::{
    fight::{Command, Fight},
    map::Offset,
    scenario::{Blessing, Condition, GearPlace, Item, Reflex},
    tables::{Flag, ItemId, SpeciesId},
};

impl Fight {
    /// Each with the reflex that gives it. Prayer comes last.
    pub fn cures(&self, condition: Condition) -> Vec<(Command, Reflex)> {
        let gear = self.pack();
        let mut items: Vec<_> = gear.placed().filter(|(_, it)| !it.is_spent()).collect();
        items.sort_by_key(|(_, it)| it.rank_among_namesakes());
        let by_item = items.into_iter().filter_map(|(place, item)| cure_by_item(condition, place, item));
        let spells = self.spells().filter(|it| is_cure_by_spell(condition, it.book.id));
        let by_spell = spells.map(|it| Command::Cast(it.letter, Offset::HERE));
        let mut cures: Vec<(Command, Reflex)> = Vec::new();
        for command in by_item.chain(by_spell).chain([Command::Pray]) {
            let name = command.by_name(gear, &self.hero.spells);
            if self.is_legal(command) && cures.iter().all(|(_, other)| *other != name) {
                cures.push((command, name));
            }
        }
        cures
    }
}

fn cure_by_item(condition: Condition, place: GearPlace, item: &Item) -> Option<Command> {
    use {Condition::*, ItemId::*};
    let (letter, here) = (item.letter?, Offset::HERE);
    let is_acidic = item.species.is_some_and(|it| it.has(Flag::AcidicToEat));
    let may_be_blessed = item.blessing == Blessing::Blessed || item.is_untested;
    Some(match (condition, item.kind.id) {
        (Stoning | Stunned | Confused, Corpse) if item.is_corpse_of(SpeciesId::Lizard) => {
            Command::Eat(letter)
        }
        (Stoning, Corpse) if is_acidic => Command::Eat(letter),
        (Stoning, PotionOfAcid) => Command::Quaff(letter),
        (Sliming, WandOfFire) => Command::Zap(letter, here),
        (Sliming, FireHorn) => Command::Apply(letter, here),
        (Sliming, ScrollOfFire) => Command::Read(letter, here),
        (Sliming, AmuletOfUnchanging) => Command::PutOn(letter),
        (Strangled, AmuletOfStrangulation) if matches!(place, GearPlace::Worn(_)) => Command::TakeOff(letter),
        (Sinking, WandOfTeleportation) => Command::Zap(letter, here),
        (Sinking, ScrollOfTeleportation) => Command::Read(letter, here),
        _ if item.is_cursed() => return None,
        (Sick | Blind | Stunned | Confused | Hallucinating, UnicornHorn) => Command::Apply(letter, here),
        (Sick | Blind | Hallucinating, PotionOfExtraHealing | PotionOfFullHealing) => Command::Quaff(letter),
        (Sick, PotionOfHealing | PotionOfWater) if may_be_blessed => Command::Quaff(letter),
        (Blind, PotionOfHealing | PotionOfSeeInvisible) => Command::Quaff(letter),
        (Sick, EucalyptusLeaf) | (Blind, Carrot) => Command::Eat(letter),
        _ => return None,
    })
}

fn is_cure_by_spell(condition: Condition, book: ItemId) -> bool {
    use {Condition::*, ItemId::*};
    matches!(
        (condition, book),
        (Stoning, SpellbookOfStoneToFlesh)
            | (Sliming, SpellbookOfFireball)
            | (Sliming | Sick, SpellbookOfCureSickness)
            | (Sinking, SpellbookOfTeleportAway)
            | (Blind, SpellbookOfCureBlindness)
    )
}
