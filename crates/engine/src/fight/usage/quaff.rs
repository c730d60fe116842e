//! Drinking a potion of healing or of speed.

use crate::{
    combat_rules::Quirk,
    dice::Roll,
    fight::{Fight, Use, Who},
    scenario::{Blessing, Condition, Item, Place},
    tables::{
        ItemId::{self, *},
        Property,
    },
};

/// Best first.
pub(in crate::fight) const HEALING_POTIONS: [ItemId; 3] =
    [PotionOfFullHealing, PotionOfExtraHealing, PotionOfHealing];

impl Fight {
    pub(in crate::fight) fn is_quaffable(potion: ItemId) -> bool {
        potion == PotionOfSpeed || HEALING_POTIONS.contains(&potion)
    }

    #[inline(never)]
    pub(in crate::fight) fn quaff(&mut self, place: Place, potion: Item) {
        let (who, id, sign) = (Who::Hero, potion.kind.id, potion.blessing.sign());
        let is_revised = self.quirk(Quirk::PotionsAreStronger);
        self.consume(who, place, Use::Quaff);
        if id == PotionOfSpeed {
            if is_revised && !potion.is_cursed() {
                self.hero.change(|character| character.intrinsics |= Property::Speed);
            }
            return self.haste_hero(potion.blessing, 100);
        }
        let (dice, base) = if is_revised { (4 + 2 * sign, 8) } else { (6 + 2 * sign, 0) };
        let (amount, growth) = match id {
            PotionOfHealing => (base + self.dice.roll(Roll::new(dice as u8, 4)), i32::from(sign >= 0)),
            PotionOfExtraHealing => {
                (2 * base + self.dice.roll(Roll::new(dice as u8, 8)), [0, 2, 5][(sign + 1) as usize])
            }
            _ => (400, 4 + 4 * sign),
        };
        self.heal_beyond(who, amount, growth);
        let potency = sign + i32::from(id != PotionOfHealing);
        if potency >= 0 {
            self.cure(who, Condition::Blind);
        }
        if potency >= 1 {
            self.cure(who, Condition::Sick);
        }
        if id != PotionOfHealing {
            self.cure(who, Condition::Hallucinating);
        }
    }

    /// Healing that is more than enough raises the maximum by `growth`.
    pub(in crate::fight) fn heal_beyond(&mut self, who: Who, amount: i32, growth: i32) {
        let (hp, max_hp) = (self.body(who).hp, self.body(who).max_hp);
        if hp + amount > max_hp {
            self.set_health(who, hp, max_hp + growth);
            return self.heal(who, max_hp + growth - hp);
        }
        self.heal(who, amount);
    }

    pub(super) fn haste_hero(&mut self, blessing: Blessing, least: i32) {
        let turns = least + 60 * blessing.sign() + self.dice.below(10);
        self.prolong(Who::Hero, Condition::Fast, turns);
    }
}
