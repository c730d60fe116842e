//! The hero's chance to hit in melee.

use super::{Delivery, Hand, hero_bonuses as bonus};
use crate::{
    combat_rules::Quirk,
    fight::{AimTerm, Fight, Who},
    formula::new_monster,
    scenario::{Condition, Encumbrance, Item},
    tables::{Flag, Race, Rank, Role, Skill, Slot},
    tally::Tally,
};

/// What skill adds to a blow.
pub(in crate::fight) struct Training {
    pub rank: Rank,
    pub with_two_weapons: bool,
    pub to_hit: i32,
    pub damage: i32,
}

impl Fight {
    /// The terms that every blow has.
    pub(super) fn hero_aim(&self, index: usize) -> Tally<AimTerm> {
        let (hero, sheet, monster) = (&self.hero.character, &self.hero.sheet, &self.monsters[index]);
        let level = i32::from(hero.level);
        let mut terms = self.tally();
        terms.add(AimTerm::Base, 1);
        self.add_hero_knack(&mut terms, index);
        terms.show(AimTerm::TargetArmor(monster.ac), monster.ac);
        terms.add(AimTerm::Luck(sheet.luck), sheet.luck_to_hit);
        if let Some(form) = hero.form {
            terms.add(AimTerm::Form, i32::from(new_monster::level(form, self.depth, hero.level)) - 3);
        } else {
            terms.add(AimTerm::Strength, sheet.strength_to_hit);
            terms.add(AimTerm::Dexterity, sheet.dexterity_to_hit);
            terms.add_if(level < 3, AimTerm::Novice, 1);
        }
        terms.add_if(self.hero.body.is(Condition::Trapped), AimTerm::Trapped, -3);
        if !monster.body.conditions.is_empty() {
            for (condition, help) in [
                (Condition::Stunned, 2),
                (Condition::Fleeing, 2),
                (Condition::Asleep, 2),
                (Condition::Immobile, 4),
            ] {
                terms.add_if(monster.body.is(condition), AimTerm::TargetIs(condition), help);
            }
        }
        if hero.role == Role::Monk && hero.form.is_none() {
            terms.add_if(hero.gear.covers(Slot::Body), AimTerm::MonkInArmor, -20);
            terms.add_if(sheet.is_unarmed, AimTerm::MonkUnhindered, level / 3 + 2);
        }

        let load = self.hero.encumbrance;
        terms.add_if(load > Encumbrance::Unencumbered, AimTerm::Encumbered(load), 1 - 2 * load as i32);
        terms
    }

    /// The terms that blows and missiles share.
    #[inline(always)]
    pub(in crate::fight) fn add_hero_knack(&self, terms: &mut Tally<AimTerm>, index: usize) {
        let hero = &self.hero.character;
        terms.add(AimTerm::Level, hero.form.map_or(hero.level, |form| form.base_level).into());
        terms.add(AimTerm::AccuracyRing, self.hero.sheet.accuracy_rings);
        let is_elf = hero.form.map_or(hero.race == Race::Elf, |form| form.has(Flag::Elf));
        terms.add_if(is_elf && self.monsters[index].species.has(Flag::Orc), AimTerm::ElfAgainstOrc, 1);
    }

    /// What a weapon or a bare hand adds, with the skill in it.
    #[inline(always)]
    pub(super) fn add_hand_aim(&mut self, terms: &mut Tally<AimTerm>, item: Option<Item>, target: Who) {
        if let Some(item) = &item {
            self.add_weapon_aim(terms, item, target);
        }
        if let Some(training) =
            self.training(item).filter(|_| item.is_some() || self.quirk(Quirk::BareHandSkillHelpsToHit))
        {
            let rank = training.rank;
            terms.add(
                if training.with_two_weapons { AimTerm::TwoWeapons(rank) } else { AimTerm::Skill(rank) },
                training.to_hit,
            );
        }
    }

    /// What is thrown takes its own skill, whatever is in the other hand.
    #[inline(always)]
    pub(in crate::fight) fn training_in(&self, hand: Hand) -> Option<Training> {
        if hand.delivery != Delivery::Thrown {
            return self.training(hand.item);
        }
        let rank = self.hero.character.rank(hand.item?.skill()?);
        let (to_hit, damage) = bonus::weapon_skill(rank);
        Some(Training { rank, with_two_weapons: false, to_hit, damage })
    }

    /// None for an item that no skill covers.
    #[inline(always)]
    pub(super) fn training(&self, item: Option<Item>) -> Option<Training> {
        let hero = &self.hero.character;
        let own = hero.rank(item.map_or(Some(Skill::BareHands), |item| item.kind.weapon?.skill)?);
        let with_two_weapons = item.is_some() && hero.gear.offhand.is_some();
        let rank = if with_two_weapons { own.min(hero.rank(Skill::TwoWeapon)) } else { own };
        let (to_hit, damage) = match item {
            _ if with_two_weapons => bonus::two_weapon_skill(rank),
            Some(_) => bonus::weapon_skill(rank),
            None => bonus::bare_hand_skill(rank, hero.knows_martial_arts()),
        };
        Some(Training { rank, with_two_weapons, to_hit, damage })
    }
}
