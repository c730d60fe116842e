//! Effects that doom or kill, whatever the hit points.

use super::{Blow, Pairing};
use crate::{
    fight::{Cause, DamageTerm, Fight, Notice, Safeguard, Source, Who, command::WAND_POWER},
    formula::chances,
    game::Quirk,
    scenario::Condition,
    tables::{ArtifactId, AttackKind, Attribute, Class, Damage, Flag, Property, SpeciesId},
};

impl Fight {
    pub(super) fn turn_to_stone(&mut self, blow: &mut Blow) {
        if self.is_cancelled(blow.by) {
            return;
        }
        if blow.target != Who::Hero {
            blow.fizzle();
        }
        if blow.target != Who::Hero
            || self.dice.one_in(if self.is_open_to_new_moon() {
                chances::STONING_AT_NEW_MOON_ONE_IN
            } else {
                chances::STONING_ONE_IN
            })
        {
            self.start_stoning(blow);
        }
    }

    /// The hero has a few turns left; a monster has none.
    pub(super) fn start_stoning(&mut self, blow: &mut Blow) {
        if blow.target != Who::Hero || self.hero.shape().class == Class::Golem {
            self.petrify(Some(blow.by), blow.target);
        } else if !self.hero.body.is(Condition::Stoning) && !self.resists(Who::Hero, Damage::Petrify) {
            self.afflict(Who::Hero, Condition::Stoning, Some(5));
            blow.fizzle();
        }
    }

    pub(in crate::fight) fn slime(&mut self, blow: &mut Blow) {
        let (target, species) = (blow.target, self.shape(blow.target));
        let is_proof =
            species.is_fiery() || species.class == Class::Ghost || species.id == SpeciesId::GreenSlime;
        // Magic cancellation is no help inside a slime.
        let is_inside = blow.attack.kind == AttackKind::Engulf && self.quirk(Quirk::EngulfersSlime);
        match target {
            _ if !is_inside && !self.gets_through(blow) => {}
            Who::Hero if is_proof || self.resists(target, Damage::Slime) => blow.fizzle(),
            Who::Hero if !self.hero.body.is(Condition::Sliming) => {
                self.afflict(target, Condition::Sliming, Some(chances::SLIMING_TURNS))
            }
            Who::Monster(_) if !is_proof && self.dice.one_in(4) => {
                self.transform(target, SpeciesId::GreenSlime);
                blow.fizzle();
            }
            _ => {}
        }
    }

    /// True unless the hero resists.
    pub(in crate::fight) fn sicken(&mut self) -> bool {
        if self.resists(Who::Hero, Damage::Disease) {
            return false;
        }
        let turns = match self.hero.body.timer(Condition::Sick) {
            0 => 20 + self.dice.below(self.hero.stats().attribute(Attribute::Constitution)),
            left => left / 3 + 1,
        };
        // Baalzebub halves the time.
        self.afflict(Who::Hero, Condition::Sick, Some(if self.is_beset() { (turns + 1) / 2 } else { turns }));
        true
    }

    pub(super) fn lycanthropy_blow(&mut self, blow: &Blow) {
        if self.hero.body.is(Condition::Lycanthropy) || !self.takes_effect(blow, chances::LYCANTHROPY_ONE_IN)
        {
            return;
        }
        if !self.is_spared_if(
            self.gear(Who::Hero).wields(ArtifactId::Werebane),
            Who::Hero,
            Safeguard::Artifact("Werebane"),
        ) {
            let animal = self.shape(blow.by).id.were_forms().map(|[animal, _]| animal);
            self.hero.beast = animal.and_then(|id| self.version.bestiary().get(id));
            self.afflict(Who::Hero, Condition::Lycanthropy, None);
            self.retouch_gear();
        }
    }

    /// A touch that would not kill changes its target, and then does no damage even if it fails to.
    pub(super) fn polymorph_blow(&mut self, blow: &mut Blow) {
        let (by, target, was) = (blow.by, blow.target, self.shape(blow.target).id);
        let is_ready = match by {
            Who::Hero => self.gear(by).weapon.is_none(),
            Who::Monster(id) => self.monsters[id].cooldown == 0,
        };
        if !is_ready || blow.damage.total() >= self.body(target).hp() || !self.gets_through(blow) {
            return;
        }
        blow.fizzle();
        match target {
            _ if self.is_spared_by(target, Property::MagicResistance) => {}
            Who::Hero if self.is_spared_by(target, Property::Unchanging) => {}
            Who::Hero => self.mutate_hero(),
            Who::Monster(id) if self.resists_magic(id, WAND_POWER) => {}
            Who::Monster(id) if self.polymorph_monster(id) && self.shape(by).has(Flag::Teleports) => {
                self.teleport(by)
            }
            Who::Monster(_) => {}
        }
        if let (Who::Monster(id), true) = (by, self.shape(target).id != was) {
            self.monsters[id].cooldown += self.dice.die(2);
        }
    }

    pub(super) fn famine_blow(&mut self) {
        if !self.hero.body.is(Condition::Fainted) {
            let loss = chances::FAMINE_HUNGER.plus + self.dice.die(chances::FAMINE_HUNGER.roll.sides.into());
            self.notice(Who::Hero, Notice::Starves);
            self.lose_nutrition(loss);
        }
    }

    /// One monster has swallowed another.
    pub(super) fn digest(&mut self, blow: &mut Blow) {
        blow.fizzle();
        if blow.pairing() != Pairing::Between {
            return;
        }
        match self.shape(blow.target).is_rider() {
            true => self.destroy(None, blow.by, Notice::Undone),
            false => self.destroy(Some(blow.by), blow.target, Notice::Digested),
        }
    }

    pub(super) fn touch_with_death(&mut self, blow: &mut Blow) {
        if self.hero.shape().has(Flag::Undead) {
            return;
        }
        let chances::Chance { times, out_of } = chances::DEATH_TOUCH;
        match self.dice.die(out_of) {
            ..=5 => blow.fizzle(),
            roll if roll > out_of - times && !self.is_spared_by(Who::Hero, Property::MagicResistance) => {
                blow.fizzle();
                self.strike_dead();
            }
            _ => blow.withers = true,
        }
    }

    pub(in crate::fight) fn strike_dead(&mut self) {
        if !self.quirk(Quirk::DeathTouchOnlyWounds) {
            return self.kill_hero(Cause::DeathMagic);
        }
        if self.hero.character().form.is_some() {
            return self.lose_form();
        }
        let mut damage = self.roll_damage(chances::DEATH_TOUCH_DAMAGE.roll);
        damage.add(DamageTerm::Fixed, chances::DEATH_TOUCH_DAMAGE.plus);
        let drain = damage.total() / 2;
        self.hurt(Who::Hero, Source::DeathTouch, damage);
        self.lower_own_max_hp(drain);
    }

    /// Death takes more of the maximum from a hero who has many hit points for the level.
    #[inline(never)]
    pub(in crate::fight) fn drain_max_hp_by_death(&mut self, dealt: i32) {
        let (level, body) = (i32::from(self.hero.character().level), &self.hero.body);
        let (hp, max_hp) = (body.hp(), body.max_hp());
        let rolled = self.dice.below(dealt / 2 + 1);
        let loss = match max_hp {
            _ if self.hero.character().form.is_some() || max_hp > 25 * level => dealt,
            _ if max_hp > 10 * level => rolled + dealt / 2,
            _ if max_hp > 5 * level => rolled + dealt / 4,
            _ => rolled,
        };
        self.set_health(Who::Hero, hp, (max_hp - loss).max(level.min(max_hp)));
    }

    /// Disease, and the Riders' touches, on a monster.
    pub(super) fn rider_blow_on_monster(&mut self, blow: &mut Blow) {
        let species = *self.shape(blow.target);
        match blow.attack.damage {
            _ if !self.quirk(Quirk::DiseaseAndRidersHurtMonsters) => blow.fizzle(),
            Damage::Famine => blow
                .hurts_if(!species.flags.is_disjoint(Flag::Carnivore | Flag::Herbivore | Flag::Metallivore)),
            Damage::DeathTouch => {
                if species.has(Flag::Undead) && blow.damage.total() > 1 {
                    blow.damage.set(DamageTerm::Resisted, self.dice.die(blow.damage.total() / 2));
                }
                self.drain_monster(blow.monster(), blow.damage.total(), &mut blow.damage);
            }
            _ => blow.hurts_if(!self.resists(blow.target, Damage::Disease)),
        }
    }
}
