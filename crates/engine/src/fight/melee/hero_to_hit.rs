//! The hero's chance to hit in melee.

use super::{Delivery, Hand, hero_bonuses as bonus};
use crate::{
    fight::{Fight, MonsterId, ToHitTerm, Who},
    formula::new_monster,
    game::Quirk,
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
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn hero_to_hit(&self, id: MonsterId) -> Tally<ToHitTerm> {
        let (hero, stats, monster) = (self.hero.character(), self.hero.stats(), &self.monsters[id]);
        let level = i32::from(hero.level);
        let mut terms = self.tally();
        terms.add(ToHitTerm::Base, 1);
        self.add_shared_to_hit(&mut terms, id);
        terms.show(ToHitTerm::TargetArmor(monster.ac()), monster.ac());
        terms.add(ToHitTerm::Luck(stats.luck), stats.luck_to_hit);
        if let Some(form) = hero.form {
            terms.add(
                ToHitTerm::Form,
                i32::from(new_monster::level(self.version, form, self.depth, hero.level)) - 3,
            );
        } else {
            terms.add(ToHitTerm::Strength, stats.strength_to_hit);
            terms.add(ToHitTerm::Dexterity, stats.dexterity_to_hit);
            terms.add_if(level < 3, ToHitTerm::Novice, 1);
        }
        terms.add_if(self.hero.body.is(Condition::Trapped), ToHitTerm::Trapped, -3);
        if !monster.body.conditions().is_empty() {
            for (condition, help) in [
                (Condition::Stunned, 2),
                (Condition::Fleeing, 2),
                (Condition::Asleep, 2),
                (Condition::Immobile, 4),
            ] {
                terms.add_if(monster.body.is(condition), ToHitTerm::TargetIs(condition), help);
            }
        }
        if hero.role == Role::Monk && hero.form.is_none() {
            terms.add_if(hero.gear.covers(Slot::Body), ToHitTerm::MonkInArmor, -20);
            terms.add_if(stats.is_unarmed, ToHitTerm::MonkUnhindered, level / 3 + 2);
        }

        let load = self.hero.encumbrance();
        terms.add_if(load > Encumbrance::Unencumbered, ToHitTerm::Encumbered(load), 1 - 2 * load as i32);
        terms
    }

    /// The terms that blows and missiles share.
    #[inline(always)]
    pub(in crate::fight) fn add_shared_to_hit(&self, terms: &mut Tally<ToHitTerm>, id: MonsterId) {
        let hero = self.hero.character();
        terms.add(ToHitTerm::Level, hero.form.map_or(hero.level, |form| form.base_level).into());
        terms.add(ToHitTerm::AccuracyRing, self.hero.stats().accuracy_rings);
        let is_elf = hero.form.map_or(hero.race == Race::Elf, |form| form.has(Flag::Elf));
        terms.add_if(is_elf && self.monsters[id].species().has(Flag::Orc), ToHitTerm::ElfAgainstOrc, 1);
    }

    /// What a weapon or a bare hand adds, with the skill in it.
    #[inline(always)]
    pub(super) fn add_hand_to_hit(&mut self, terms: &mut Tally<ToHitTerm>, item: Option<&Item>, target: Who) {
        if let Some(item) = item {
            self.add_weapon_to_hit(terms, item, target);
        }
        if let Some(training) =
            self.training(item).filter(|_| item.is_some() || self.quirk(Quirk::BareHandSkillHelpsToHit))
        {
            let rank = training.rank;
            terms.add(
                if training.with_two_weapons { ToHitTerm::TwoWeapons(rank) } else { ToHitTerm::Skill(rank) },
                training.to_hit,
            );
        }
    }

    #[cold]
    pub(super) fn wields_without_skill(&self) -> bool {
        let weapon = self.pack().weapon;
        weapon.is_some() && self.training(weapon.as_ref()).is_none_or(|it| it.rank == Rank::Unskilled)
    }

    /// What is thrown takes its own skill, whatever is in the other hand.
    #[inline(always)]
    pub(in crate::fight) fn training_in(&self, hand: &Hand) -> Option<Training> {
        if hand.delivery != Delivery::Thrown {
            return self.training(hand.item.as_ref());
        }
        let rank = self.hero.character().rank(hand.item?.skill()?);
        let (to_hit, damage) = bonus::weapon_skill(rank);
        Some(Training { rank, with_two_weapons: false, to_hit, damage })
    }

    /// None for an item that no skill covers.
    #[inline(always)]
    pub(super) fn training(&self, item: Option<&Item>) -> Option<Training> {
        let hero = self.hero.character();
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
