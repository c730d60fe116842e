//! The hero's chance to cast a spell.

use super::Character;
use crate::{
    game::Quirk,
    tables::{ItemId::*, ItemType, Material, Role, Skill, Slot, Spell},
};

impl Character {
    /// In percent, for a hero with a clear head.
    pub fn casting_chance(&self, book: &ItemType) -> i32 {
        let Some(spell) = book.spell else { return 0 };
        if self.rules.has(Quirk::CastingGoesByIntelligenceAndLevel) {
            return self.summed_casting_chance(spell);
        }
        let (role, level) = (self.table(), i32::from(spell.level));
        let difficulty = 4 * (level - 1) - 6 * self.rank(spell.school) as i32 - i32::from(self.level) / 3 - 1;
        let ease = if difficulty > 0 {
            -(900 * difficulty + 2000).isqrt()
        } else {
            (-15 * difficulty / level).min(20)
        };
        let mut chance = (11 * self.attribute(role.casts_with) / 2 + ease).clamp(0, 120);
        if self
            .gear
            .in_slot(Slot::Shield)
            .is_some_and(|shield| shield.kind.id != SmallShield && shield.weight() > 30)
        {
            chance /= if self.is_special(book) { 2 } else { 4 };
        }
        let penalty = self.casting_penalty(book, spell.school).min(20);
        (chance * (20 - penalty) / 15 - penalty).clamp(0, 100)
    }

    fn is_special(&self, book: &ItemType) -> bool {
        book.id == self.table().special_spell && !self.rules.has(Quirk::RolesHaveNoSpecialSpell)
    }

    fn summed_casting_chance(&self, spell: Spell) -> i32 {
        let gear = &self.gear;
        let metal =
            [(Slot::Body, 50), (Slot::Shield, 15), (Slot::Helmet, 20), (Slot::Gloves, 35), (Slot::Boots, 10)];
        let mut armor: i32 =
            metal.iter().filter(|it| self.is_hindered_by_metal(it.0, spell.school)).map(|it| it.1).sum();
        if let Some(shield) = gear.in_slot(Slot::Shield).and_then(|it| it.kind.armor) {
            armor += if shield.bulky { 30 } else { 15 };
        }
        if gear.wears(Robe)
            || gear.weapon.is_some_and(|it| matches!(it.kind.id, Quarterstaff | WandOfNothing))
        {
            armor = (armor + 1) / 2;
        }
        let role = self.table();
        let talent =
            5 * (self.attribute(role.casts_with) + i32::from(self.level)) - i32::from(role.casting_penalty);
        let most =
            role.skill_cap(spell.school).map_or(30, |_| 40 + 20 * (self.rank(spell.school) as i32).min(3));
        (talent - 25 * i32::from(spell.level) - armor).clamp(0, most)
    }

    fn is_hindered_by_metal(&self, slot: Slot, school: Skill) -> bool {
        let is_paladin = self.rules.has(Quirk::KnightsCastClericalSpellsInMetal)
            && self.role == Role::Knight
            && school == Skill::ClericalSpell;
        let item = self.gear.in_slot(slot).filter(|item| !is_paladin && item.kind.id != HelmOfBrilliance);
        item.and_then(|item| item.kind.material).is_some_and(Material::is_metallic)
    }

    fn casting_penalty(&self, book: &ItemType, school: Skill) -> i32 {
        let (role, gear) = (self.table(), &self.gear);
        let is_metal = |slot| self.is_hindered_by_metal(slot, school);
        let metal = i32::from(role.metal_penalty);
        let suit = match (is_metal(Slot::Body), gear.wears(Robe)) {
            (true, false) => metal,
            (true, true) => metal / 2,
            (false, true) => -metal,
            (false, false) => 0,
        };
        let is_first_aid = matches!(
            book.id,
            SpellbookOfHealing
                | SpellbookOfExtraHealing
                | SpellbookOfCureBlindness
                | SpellbookOfCureSickness
                | SpellbookOfRestoreAbility
                | SpellbookOfRemoveCurse
        );
        let terms = [
            (gear.covers(Slot::Shield), role.shield_penalty.into()),
            (is_metal(Slot::Helmet), 4),
            (is_metal(Slot::Gloves), 6),
            (is_metal(Slot::Boots), 2),
            (
                self.rules.has(Quirk::QuarterstaffHelpsSpells)
                    && gear.weapon.is_some_and(|it| it.kind.id == Quarterstaff),
                -3,
            ),
            (self.is_special(book), -4),
            (is_first_aid, role.emergency_penalty.into()),
        ];
        i32::from(role.casting_penalty)
            + suit
            + terms.into_iter().filter(|(applies, _)| *applies).map(|(_, term)| term).sum::<i32>()
    }
}
