//! Every injury, cure and death passes through here.

use super::{Cause, DamageTerm, Event, Fight, Outcome, Source, Who};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    formula::experience::{self, Kill},
    scenario::{Character, Condition},
    tables::{AttackKind, Attribute, Property},
    tally::Tally,
};

impl Fight {
    /// A damage tally that starts with a throw of these dice.
    pub(super) fn roll_damage(&mut self, roll: Roll) -> Tally<DamageTerm> {
        let mut damage = self.tally();
        damage.add(DamageTerm::Dice(roll), self.dice.roll(roll));
        damage
    }

    pub(super) fn halve_if_physical_is_halved(&self, damage: &mut Tally<DamageTerm>) {
        if self.hero.has(Property::HalfPhysicalDamage) {
            damage.set(DamageTerm::Halved(Property::HalfPhysicalDamage), (damage.total() + 1) / 2);
        }
    }

    pub(super) fn set_health(&mut self, who: Who, hp: i32, max_hp: i32) {
        if !self.is_over() {
            let body = self.body_mut(who);
            let hp = hp.clamp(0, max_hp);
            (body.hp, body.max_hp) = (hp, max_hp);
            self.note(Event::Health { who, hp, max_hp });
        }
    }

    pub(super) fn harm(&mut self, who: Who, source: Source, damage: Tally<DamageTerm>) {
        let (hp, max_hp) = (self.body(who).hp - damage.total(), self.body(who).max_hp);
        self.note(Event::Harmed { who, source, damage });
        self.set_health(who, hp, max_hp);
        match who {
            _ if hp > 0 => {}
            Who::Hero => self.kill_hero(Cause::HitPoints),
            Who::Monster(index) => self.kill_monster(index, source == Source::Blow),
        }
    }

    pub(super) fn heal(&mut self, who: Who, amount: i32) {
        let (hp, max_hp) = (self.body(who).hp, self.body(who).max_hp);
        let amount = amount.min(max_hp - hp);
        if amount > 0 {
            self.note(Event::Heals { who, amount });
            self.set_health(who, hp + amount, max_hp);
        }
    }

    /// Starts a condition, or sets its timer anew.
    pub(super) fn afflict(&mut self, who: Who, condition: Condition, turns: Option<i32>) {
        if self.is_over() || turns == Some(0) {
            return;
        }
        let body = self.body_mut(who);
        let timer = turns.unwrap_or(0);
        let changed = body.conditions.insert(condition) | (body.timers[condition as usize] != timer);
        body.timers[condition as usize] = timer;
        if changed {
            self.note(Event::Gains { who, condition, turns });
        }
    }

    /// Adds to the time that the hero's condition has left.
    pub(super) fn prolong(&mut self, condition: Condition, turns: i32) {
        self.afflict(Who::Hero, condition, Some(self.hero.body.timer(condition) + turns));
    }

    pub(super) fn cure(&mut self, who: Who, condition: Condition) {
        if !self.is_over() && self.body_mut(who).conditions.remove(condition) {
            self.body_mut(who).timers[condition as usize] = 0;
            self.note(Event::Recovers { who, condition });
        }
    }

    pub(super) fn lower_attribute(&mut self, attribute: Attribute, amount: i32) {
        let base = &mut self.hero.character.base_attributes[attribute as usize];
        let amount = (amount as u8).min(*base - Character::LOWEST_ATTRIBUTE);
        *base -= amount;
        if amount > 0 {
            self.note(Event::LosesAttribute { attribute, amount });
        }
    }

    pub(super) fn kill_hero(&mut self, cause: Cause) {
        let max_hp = self.hero.body.max_hp;
        self.set_health(Who::Hero, 0, max_hp);
        let worn = &mut self.hero.character.gear.worn;
        match worn.iter().position(|item| item.kind.property == Some(Property::LifeSaving)) {
            // A saved life is no use without a brain.
            Some(amulet) if cause != Cause::Brainlessness => drop(worn.remove(amulet)),
            _ => return self.end(Outcome::Loss(cause)),
        }
        self.hero.refresh();
        self.record.life_saved = true;
        self.note(Event::LifeSaved(cause));
        self.lower_attribute(Attribute::Constitution, 1);
        let (hp, max_hp) = if self.quirk(Quirk::HitPointsHaveFloorAndCeiling) {
            (50 + 10 * (self.hero.character.attribute(Attribute::Constitution) / 2), max_hp.max(10))
        } else {
            (max_hp.max(10), max_hp.max(10))
        };
        self.set_health(Who::Hero, hp, max_hp);
        self.release_hero();
        self.cure(Who::Hero, Condition::Asleep);
        self.afflict(Who::Hero, Condition::Immobile, Some(1));
    }

    pub(super) fn kill_monster(&mut self, index: usize, by_hero: bool) {
        let who = Who::Monster(index);
        self.set_health(who, 0, self.body(who).max_hp);
        let monster = &self.monsters[index];
        let species = monster.species;
        let kill = Kill {
            level: monster.level,
            count: self
                .monsters
                .iter()
                .filter(|it| it.species.id == species.id && !it.body.is_alive())
                .count() as u32,
            cloned_or_revived: monster.cloned,
            hero_breathes_water: self.hero.has(Property::MagicalBreathing),
        };
        let xp =
            if by_hero { experience::award(self.version, &species, kill).total().unsigned_abs() } else { 0 };
        self.record.experience += xp;
        self.note(Event::MonsterDies { who, xp });
        if self.hero.held_by == Some(index) {
            self.release_hero();
        }
        if let Some(attack) = species.attacks().find(|attack| attack.kind == AttackKind::ExplodeOnDeath) {
            self.burst(index, attack);
        }
    }
}
