//! Poison, and the draining of levels and brains.

use crate::{
    combat_rules::Quirk,
    dice::Roll,
    fight::{Cause, DamageTerm, Event, Fight, Protection, Source, Who},
    scenario::{Character, Condition},
    tables::{Attribute, Damage, Slot},
    tally::Tally,
};

/// What a level is taken to have given, where the game takes back exactly that.
const HIT_POINTS_A_LEVEL: i32 = 5;

impl Fight {
    pub(super) fn poison(&mut self, index: usize, attribute: Attribute) {
        if !self.takes_effect(index, Damage::PoisonStrength, 8) {
            return;
        }
        self.note(Event::Poisoned);
        let is_physical = self.quirk(Quirk::PoisonIsPhysical);
        match self.dice.die(30) {
            1 if self.quirk(Quirk::DeadlyPoisonOnlyWounds) => self.poison_gravely(attribute),
            1 => self.kill_hero(Cause::Poison),
            2..=6 => {
                let loss = if is_physical { 2 + self.dice.die(3) } else { self.dice.roll(Roll::new(2, 2)) };
                self.lower_attribute(attribute, loss);
            }
            _ => {
                let mut damage = self.roll_damage(Roll::new(1, 10));
                damage.add(DamageTerm::Fixed, 5);
                if is_physical {
                    self.halve_if_physical_is_halved(&mut damage);
                }
                self.harm(Who::Hero, Source::Poison, damage);
            }
        }
    }

    fn poison_gravely(&mut self, attribute: Attribute) {
        let mut damage = self.roll_damage(Roll::new(4, 6));
        damage.add(DamageTerm::Fixed, 6);
        let loss = damage.total();
        if loss >= self.hero.body.hp {
            return self.kill_hero(Cause::Poison);
        }
        self.harm(Who::Hero, Source::Poison, damage);
        let lowest = i32::from(self.hero.character.level).max(3);
        self.set_health(Who::Hero, self.hero.body.hp, (self.hero.body.max_hp - loss / 2).max(lowest));
        self.lower_attribute(attribute, 3);
        if attribute != Attribute::Constitution {
            self.lower_attribute(Attribute::Constitution, 1);
        }
    }

    pub(super) fn drain_level(&mut self, index: usize) {
        if !self.takes_effect(index, Damage::DrainLife, 3) || self.hero.body.is(Condition::Lycanthropy) {
            return;
        }
        if self.hero.character.level == 1 {
            return self.kill_hero(Cause::LevelDrain);
        }
        self.hero.character.level -= 1;
        self.hero.refresh();
        let hero = &self.hero.character;
        let level = hero.level;
        let loss = if self.quirk(Quirk::DrainRollsHitPoints) {
            hero.growth().roll_hp(level, hero.attribute(Attribute::Constitution) as u8, &mut self.dice)
        } else {
            HIT_POINTS_A_LEVEL
        };
        let (hp, max_hp) = (self.hero.body.hp, self.hero.body.max_hp);
        let lowest = if self.quirk(Quirk::HitPointsHaveFloorAndCeiling) {
            max_hp.min(level.max(10).into())
        } else {
            1
        };
        self.note(Event::LosesLevel { level });
        self.set_health(Who::Hero, (hp - loss).max(1), (max_hp - loss).max(lowest));
    }

    pub(super) fn eat_brain(&mut self, damage: &mut Tally<DamageTerm>) {
        if self.hero.character.gear.in_slot(Slot::Helmet).is_some() && self.dice.chance(7, 8) {
            return self.note(Event::Spared(Protection::Helmet));
        }
        // The bite into the skull is not softened by armor class.
        let mut bite = damage.clone();
        self.halve_if_physical_is_halved(&mut bite);
        self.harm(Who::Hero, Source::Blow, bite);
        if !self.quirk(Quirk::BrainEatingHurtsTwice) {
            *damage = self.tally();
        }
        if self.hero.character.base_attributes[Attribute::Intelligence as usize]
            <= Character::LOWEST_ATTRIBUTE
        {
            return self.kill_hero(Cause::Brainlessness);
        }
        let loss = self.dice.die(2);
        self.lower_attribute(Attribute::Intelligence, loss);
    }
}
