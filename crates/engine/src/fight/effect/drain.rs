//! The draining of levels, energy and brains.

use super::{Blow, Pairing};
use crate::{
    dice::Roll,
    fight::{Cause, DamageTerm, Fight, MonsterId, Notice, Safeguard, Source, Who},
    formula::{chances, new_monster::ENCODED_ABOVE},
    game::Quirk,
    scenario::Character,
    tables::{AttackKind, Attribute, Class, Flag, ItemId, Slot},
    tally::Tally,
};

impl Fight {
    pub(super) fn drain_life(&mut self, blow: &mut Blow) {
        if !self.takes_effect(blow, chances::LEVEL_DRAIN_ONE_IN) {
            return;
        }
        if blow.target == Who::Hero {
            return self.drain_hero();
        }
        let loss = self.dice.roll(Roll::new(2, 6));
        blow.damage.set(DamageTerm::Drain, loss);
        self.drain_monster(blow.monster(), loss, &mut blow.damage);
    }

    /// Takes a level and `loss` maximum hit points. The caller deals the damage, which kills at level 0.
    pub(in crate::fight) fn drain_monster(
        &mut self,
        id: MonsterId,
        loss: i32,
        damage: &mut Tally<DamageTerm>,
    ) {
        let (who, has_floor) = (Who::Monster(id), self.quirk(Quirk::DrainHasFloor));
        let monster = &self.monsters[id];
        let Some(level) = monster.level().checked_sub(1) else {
            return damage.at_least(DamageTerm::Fatal, monster.body.hp());
        };
        let floor = if has_floor { monster.body.max_hp().min(i32::from(monster.level()) + 1) } else { 1 };
        let max_hp = (monster.body.max_hp() - loss).max(floor);
        self.lower_max_hp_before_damage(who, max_hp);
        self.set_monster_level(id, level);
    }

    /// The hit points that one level of a monster's kind is worth.
    pub(in crate::fight) fn roll_worth_of_level(&mut self, who: Who) -> i32 {
        let species = *self.shape(who);
        match species.fixed_hp {
            _ if !self.quirk(Quirk::DrainFollowsHitDice) => self.dice.die(8),
            Some(hp) => i32::from(hp) / i32::from(species.base_level.max(1)),
            None if species.base_level > ENCODED_ABOVE => 4 + self.dice.die(4),
            None if species.is_adult_dragon() => 3 + self.dice.die(5),
            None if self.level(who) == 0 => self.dice.die(4),
            None => self.dice.die(8),
        }
    }

    pub(super) fn energy_drain_blow(&mut self, blow: &mut Blow) {
        if self.takes_effect(blow, 4) {
            self.drain_energy(blow.target, blow.damage.total());
        }
        blow.fizzle();
    }

    /// A monster has no energy, and must wait longer for its breath or spells instead.
    pub(in crate::fight) fn drain_energy(&mut self, who: Who, mut amount: i32) {
        if let Who::Monster(id) = who {
            let monster = &mut self.monsters[id];
            let species = monster.species();
            if monster.cooldown < 20
                && (species.attacks_by(AttackKind::Spell) || species.attacks_by(AttackKind::Breath))
            {
                monster.cooldown += self.dice.roll(Roll::new(2, 2));
            }
            return;
        }
        let (energy, max_energy) = (self.hero.energy(), self.hero.max_energy());
        let bearable = match self.quirk(Quirk::EnergyDrainHeedsStore) {
            true => (energy + max_energy) / 3,
            false => max_energy.min(self.hero.character().level.into()),
        };
        if self.quirk(Quirk::LargeEnergyDrainIsRolled) && amount > bearable {
            amount = self.dice.die(amount);
        }
        let overdraft = (amount - energy).max(0);
        let lasting = if self.quirk(Quirk::MaximumEnergyLossIsRolled) && overdraft > 0 {
            self.dice.die(overdraft)
        } else {
            overdraft
        };
        self.set_energy(energy - amount, max_energy - lasting);
    }

    pub(super) fn eat_brain(&mut self, blow: &mut Blow) {
        let (target, species) = (blow.target, *self.shape(blow.target));
        if species.has(Flag::NoHead) {
            blow.sates = self.quirk(Quirk::HeadlessTargetEndsBrainEating);
            return blow.hurts_if(target == Who::Hero);
        }
        let helmet = self.gear(target).place_of(Slot::Helmet);
        if blow.pairing() != Pairing::Between && self.slips_free(target, helmet) {
            return;
        }
        let deflects =
            helmet.is_some() && self.dice.chance(chances::HELMET_BLOCKS.times, chances::HELMET_BLOCKS.out_of);
        if self.is_spared_if(deflects, target, Safeguard::Helmet) {
            return;
        }
        if target == Who::Hero {
            return self.eat_heros_brain(blow);
        }
        let is_ghostly = species.class == Class::Ghost && self.quirk(Quirk::GhostsHaveNoBrainToEat);
        if !species.has(Flag::Mindless) && !is_ghostly {
            self.notice(target, Notice::BrainEaten);
            blow.damage.add(DamageTerm::Brain, self.dice.die(10));
        }
    }

    fn eat_heros_brain(&mut self, blow: &mut Blow) {
        // The bite into the skull is not softened by armor class.
        self.halve_if_physical_is_halved(&mut blow.damage);
        self.hurt(Who::Hero, Source::Blow, blow.damage.clone());
        if !self.quirk(Quirk::BrainEatingHurtsTwice) {
            blow.damage = self.tally();
        }
        if !self.gear(Who::Hero).wears(ItemId::DunceCap) {
            self.notice(Who::Hero, Notice::BrainEaten);
            if self.hero.character().base_attributes[Attribute::Intelligence as usize]
                <= Character::LOWEST_ATTRIBUTE
            {
                return self.kill_hero(Cause::Brainlessness);
            }
            let loss = self.dice.die(chances::MOST_INTELLIGENCE_EATEN);
            self.change_attribute(Attribute::Intelligence, -loss);
        }
        blow.sates = self.quirk(Quirk::BrainEatingSates) && self.dice.chance(9, 25);
    }
}
