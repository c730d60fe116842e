//! Hit points, attributes and energy. Every injury and all healing pass through here.

use crate::{
    dice::Roll,
    fight::{Body, Cause, DamageTerm, Event, Fight, MonsterId, Source, Who, effect::Remains},
    game::Quirk,
    scenario::Character,
    tables::{Attribute, Property},
    tally::Tally,
};

impl Fight {
    /// A damage tally that starts with a throw of these dice.
    #[inline(always)]
    pub(in crate::fight) fn roll_damage(&mut self, roll: Roll) -> Tally<DamageTerm> {
        let mut damage = self.tally();
        damage.add(DamageTerm::Dice(roll), self.dice.roll(roll));
        damage
    }

    pub(in crate::fight) fn fixed_damage(&self, term: DamageTerm, amount: i32) -> Tally<DamageTerm> {
        let mut damage = self.tally();
        damage.add(term, amount);
        damage
    }

    #[inline(always)]
    pub(in crate::fight) fn halve_by(&self, property: Property, damage: &mut Tally<DamageTerm>) {
        if self.hero.has(property) {
            damage.set(DamageTerm::Halved(property), (damage.total() + 1) / 2);
        }
    }

    #[inline(always)]
    pub(in crate::fight) fn halve_if_physical_is_halved(&self, damage: &mut Tally<DamageTerm>) {
        self.halve_by(Property::HalfPhysicalDamage, damage);
    }

    /// Sets the current and maximum hit points, and tells of it. It kills nobody, even at 0.
    #[inline]
    pub(in crate::fight) fn set_health(&mut self, who: Who, hp: i32, max_hp: i32) {
        if !self.is_over() {
            let body = self.body_mut(who);
            let max_hp = max_hp.max(1);
            let hp = hp.min(max_hp).max(0);
            (body.hp, body.max_hp) = (hp, max_hp);
            self.note(Event::Health { who, hp, max_hp });
        }
    }

    /// `set_health` for Death, whom a death ray can leave with more hit points than the maximum.
    pub(in crate::fight) fn overfill_health(&mut self, who: Who, hp: i32, max_hp: i32) {
        let body = self.body_mut(who);
        (body.hp, body.max_hp) = (hp, max_hp);
        self.note(Event::Health { who, hp, max_hp });
    }

    /// Sets the maximum with no event, even below the hit points. The caller then deals damage, which tells of both.
    pub(in crate::fight) fn lower_max_hp_before_damage(&mut self, who: Who, max_hp: i32) {
        self.body_mut(who).max_hp = max_hp;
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

    /// The current and maximum hit points of the hero's own body, whatever the form.
    pub(in crate::fight) fn own_health(&self) -> (i32, i32) {
        self.hero.own_health.unwrap_or((self.hero.body.hp, self.hero.body.max_hp))
    }

    pub(in crate::fight) fn set_own_health(&mut self, hp: i32, max_hp: i32) {
        match &mut self.hero.own_health {
            Some(health) => *health = (hp.min(max_hp), max_hp),
            None => self.set_health(Who::Hero, hp, max_hp),
        }
    }

    /// Deals damage for which nobody takes the credit.
    #[inline(never)]
    pub(in crate::fight) fn hurt(&mut self, who: Who, source: Source, damage: Tally<DamageTerm>) {
        self.harm(None, who, source, damage);
    }

    /// Halves the hero's wound from a potion, a falling stone or a trap, in games where half physical damage does that.
    pub(in crate::fight) fn halve_mishap_damage(&mut self, who: Who, damage: &mut Tally<DamageTerm>) {
        if who == Who::Hero && self.quirk(Quirk::MishapsAreHalved) {
            self.halve_if_physical_is_halved(damage);
        }
    }

    /// Deals the hero physical damage that armor does not soften.
    pub(in crate::fight) fn hurt_hero_physically(&mut self, source: Source, roll: Roll) {
        let mut damage = self.roll_damage(roll);
        self.halve_if_physical_is_halved(&mut damage);
        self.hurt(Who::Hero, source, damage);
    }

    /// Deals damage, and credits `by` with a kill.
    pub(in crate::fight) fn harm(
        &mut self,
        by: Option<Who>,
        who: Who,
        source: Source,
        damage: Tally<DamageTerm>,
    ) {
        if who == Who::Hero {
            self.interrupt();
        }
        self.deal_damage(by, who, source, damage);
    }

    /// `harm`, compiled in place for the blows of melee.
    #[inline(always)]
    pub(in crate::fight) fn deal_damage(
        &mut self,
        by: Option<Who>,
        who: Who,
        source: Source,
        mut damage: Tally<DamageTerm>,
    ) {
        let Body { hp, max_hp, .. } = *self.body(who);
        if hp <= 0 {
            return;
        }
        damage.at_least(DamageTerm::AtLeast(0), 0);
        let hp = hp - damage.total();
        self.note_with(|_| Event::Harmed { who, source, damage });
        if hp > 0 { self.set_health(who, hp, max_hp) } else { self.on_zero_hp(by, who, source) }
    }

    #[inline(never)]
    fn on_zero_hp(&mut self, by: Option<Who>, who: Who, source: Source) {
        match (who, source) {
            (Who::Monster(id), _) => self.kill_monster(by, id, Remains::Corpse),
            _ if self.hero.character.form.is_some() => self.lose_form(),
            (_, Source::Digestion) => self.kill_hero(Cause::Digestion),
            (_, Source::DeathTouch) => self.kill_hero(Cause::DeathMagic),
            _ => self.kill_hero(Cause::HitPoints),
        }
    }

    pub(in crate::fight) fn heal(&mut self, who: Who, amount: i32) {
        let (hp, max_hp) = (self.body(who).hp, self.body(who).max_hp);
        let amount = amount.min(max_hp - hp);
        if amount > 0 && hp > 0 {
            self.note(Event::Heals { who, amount });
            self.set_health(who, hp + amount, max_hp);
        }
    }

    pub(in crate::fight) fn set_monster_level(&mut self, id: MonsterId, level: u8) {
        let (who, before) = (Who::Monster(id), std::mem::replace(&mut self.monsters[id].level, level));
        self.note(if level < before {
            Event::LosesLevel { who, level }
        } else {
            Event::GainsLevel { who, level }
        });
    }

    pub(in crate::fight) fn change_attribute(&mut self, attribute: Attribute, change: i32) {
        const USUAL_PEAK: i32 = 18;
        if self.is_over() || self.is_spared_by(Who::Hero, Property::SustainAbility) {
            return;
        }
        let old = i32::from(self.hero.character.base_attributes[attribute as usize]);
        let peak = i32::from(self.hero.peak_attributes[attribute as usize]).max(USUAL_PEAK);
        let new = (old + change).clamp(Character::LOWEST_ATTRIBUTE.into(), old.max(peak));
        if new != old {
            self.note(Event::ChangesAttribute { attribute, change: new - old });
            self.hero.change(|character| character.base_attributes[attribute as usize] = new as u8);
        }
    }

    pub(in crate::fight) fn set_energy(&mut self, energy: i32, max_energy: i32) {
        self.hero.max_energy = max_energy.max(0);
        let change = energy.clamp(0, self.hero.max_energy) - self.hero.energy;
        self.hero.energy += change;
        if change != 0 {
            self.note(Event::ChangesEnergy { change });
        }
    }
}
