//! What a monster does to whoever swings at it, and how it divides.

use crate::{
    combat_rules::Quirk,
    fight::{Body, Cause, Event, Fight, Source, Who, combatant::Monster},
    scenario::{Condition, Gear},
    tables::{Attack, Attribute, Damage, Property, Slot, SpeciesId},
};

const LONGEST_FREEZE: i32 = 127;

impl Fight {
    pub(super) fn passive_attack(&mut self, index: usize, hit: bool) {
        let monster = &self.monsters[index];
        let Some(attack) = monster.species.passive() else { return };
        let is_active = monster.body.is_alive() && !monster.body.is(Condition::Cancelled);
        let gear = &self.hero.character.gear;
        let is_eye = monster.species.id == SpeciesId::FloatingEye;
        let goes_off = match attack.damage {
            Damage::Acid => hit && self.dice.one_in(2),
            Damage::Petrify => hit && gear.weapon.is_none() && gear.in_slot(Slot::Gloves).is_none(),
            Damage::MagicMissile => true,
            Damage::Paralyze if is_eye && (!self.hero.sees(monster) || monster.body.is(Condition::Blind)) => {
                false
            }
            Damage::Stun if self.hero.body.is(Condition::Stunned) => false,
            Damage::Paralyze | Damage::Stun | Damage::Cold | Damage::Fire | Damage::Shock => {
                let goes_off = is_active && self.dice.chance(2, 3);
                if is_active && !goes_off {
                    self.note(Event::FailsToReact { by: Who::Monster(index), attack });
                }
                goes_off
            }
            // The rest act on the weapon, which `gaps` reports, or do nothing to a hero.
            _ => false,
        };
        if goes_off {
            self.note(Event::Reacts { by: Who::Monster(index), attack });
            self.suffer_passive(index, attack, is_eye);
        }
    }

    fn suffer_passive(&mut self, index: usize, attack: Attack, is_eye: bool) {
        if (is_eye && self.is_spared_by(Property::Reflection)) || self.resists(attack.damage) {
            return;
        }
        let damage = self.roll_damage(attack.roll_at(self.monsters[index].level));
        let amount = damage.total();
        match attack.damage {
            Damage::Petrify => self.kill_hero(Cause::Stoning),
            Damage::Stun => self.afflict(Who::Hero, Condition::Stunned, Some(amount)),
            Damage::Paralyze => {
                let is_unwise = is_eye && self.hero.character.attribute(Attribute::Wisdom) <= 12;
                let turns = if is_unwise && self.dice.one_in(4) { LONGEST_FREEZE } else { amount };
                self.afflict(Who::Hero, Condition::Immobile, Some(turns));
            }
            Damage::Cold => {
                self.harm(Who::Hero, Source::Passive, damage);
                self.feed_on_heat(index, amount);
            }
            _ => self.harm(Who::Hero, Source::Passive, damage),
        }
    }

    fn feed_on_heat(&mut self, index: usize, taken: i32) {
        let who = Who::Monster(index);
        let gain = (taken + i32::from(self.quirk(Quirk::HeatRoundsAtRandom) && self.dice.one_in(2))) / 2;
        let hp = self.body(who).hp + gain;
        let max_hp = self.body(who).max_hp.max(hp);
        self.set_health(who, self.body(who).hp, max_hp);
        self.heal(who, gain);
        if max_hp > (i32::from(self.monsters[index].level) + 1) * 8 {
            self.split(index);
        }
    }

    /// A clone takes half of its hit points.
    pub(super) fn split(&mut self, index: usize) {
        let who = Who::Monster(index);
        let Body { at, hp, max_hp, .. } = *self.body(who);
        if hp < 2 || self.is_over() {
            return;
        }
        let Some(square) = self.free_square_near(at) else { return };
        let parent = &self.monsters[index];
        let body = Body { at: square, hp: hp / 2, ..parent.body.clone() };
        self.monsters.push(Monster {
            body,
            gear: Gear::default(),
            cloned: true,
            track: [None; 4],
            ..parent.clone()
        });
        self.record.met_new_monsters = true;
        self.note(Event::Splits { who });
        self.set_health(who, hp - hp / 2, max_hp);
        self.announce(Who::Monster(self.monsters.len() - 1));
    }
}
