//! Engulfing the hero, and being engulfed by a polymorphed one.

use crate::{
    dice::Roll,
    fight::{
        Cause, DamageTerm, Fight, Gait, MonsterId, Notice, Source, Who,
        effect::{Blow, Pairing},
    },
    game::Quirk,
    scenario::Condition,
    tables::{Attack, AttackKind, Attribute, Class, Damage, Generation, Property, Size, SpeciesId},
};

impl Fight {
    pub(in crate::fight) fn can_engulf(&self, by: Who, target: Who) -> bool {
        let (engulfer, prey) = (self.shape(by), self.shape(target));
        let is_too_small = self.quirk(Quirk::EngulfersMustBeLargeEnough)
            && engulfer.size < prey.size
            && !engulfer.is_whirly();
        prey.size < Size::Huge
            && !is_too_small
            && !(prey.is_incorporeal() && self.quirk(Quirk::ShadesCannotBeEngulfed))
    }

    #[inline(never)]
    pub(super) fn engulf_hero(&mut self, id: MonsterId, attack: Attack) {
        let by = Who::Monster(id);
        if self.hero.engulfer().is_none() {
            if !self.can_engulf(by, Who::Hero)
                || (self.hero.shape().petrifies_on_touch() && self.petrify(Some(Who::Hero), by))
            {
                return;
            }
            self.swallow_hero(id, attack);
        }
        self.hero.engulfed_for -= 1;
        let mut blow = self.start_blow(by, Who::Hero, attack);
        let mut source = Source::Blow;
        match attack.damage {
            Damage::Digest if self.is_spared_by(Who::Hero, Property::SlowDigestion) => {
                self.hero.engulfed_for = 0;
                blow.fizzle();
            }
            Damage::Digest if self.hero.engulfed_for == 0 => {
                let unhalved = if self.hero.has(Property::HalfPhysicalDamage) { 2 } else { 1 };
                blow.damage.set(DamageTerm::Fatal, self.own_health().0 * unhalved);
                source = Source::Digestion;
            }
            Damage::Digest => {}
            _ => self.engulf_effect(&mut blow),
        }
        let is_physical = matches!(attack.damage, Damage::Digest | Damage::Physical | Damage::Wrap);
        let ac = self.hero.ac();
        if is_physical && ac < 0 && self.quirk(Quirk::ArmorSoftensEngulfers) {
            blow.damage.add(DamageTerm::Armor(ac), -self.dice.die(-ac));
            if blow.damage.total() < 0 {
                blow.damage.set(DamageTerm::AtLeast(1), 1);
            }
        }
        if is_physical || self.quirk(Quirk::ElementalEngulfingIsPhysical) {
            self.halve_if_physical_is_halved(&mut blow.damage);
        }
        self.hurt(Who::Hero, source, blow.damage);
        if self.hero.engulfed_for <= 0 {
            self.release_hero();
        }
    }

    fn swallow_hero(&mut self, id: MonsterId, attack: Attack) {
        self.end_hold();
        self.hero.soaking.is_submerged = false;
        self.move_to(Who::Monster(id), self.hero.body.at(), Gait::Leap);
        self.afflict(Who::Hero, Condition::Engulfed, None);
        self.stick_to_hero(id);
        self.hero.engulfed_for = self.roll_time_inside(id, attack).max(2);
    }

    /// The first attack is over, and the game hides how many are left. Time counts against a hero who is being
    /// digested, so any part of it may be gone. In any other engulfer, all the rest is still to come.
    pub(in crate::fight) fn start_inside(&mut self, id: MonsterId) {
        let Some(attack) = self.monsters[id].species().attack_by(AttackKind::Engulf) else { return };
        self.swallow_hero(id, attack);
        let rest = self.hero.engulfed_for - 1;
        self.hero.engulfed_for = if attack.damage == Damage::Digest { self.dice.die(rest) } else { rest };
    }

    /// In attacks, the first included.
    fn roll_time_inside(&mut self, id: MonsterId, attack: Attack) -> i32 {
        let (level, hero) = (i32::from(self.monsters[id].level()), self.hero.character());
        let (armor, constitution) = (10 - self.hero.ac(), hero.attribute(Attribute::Constitution));
        if self.quirk(Quirk::OnlyDigestionHeedsArmor) && attack.damage != Damage::Digest {
            return self.dice.die(level + 5);
        }
        if self.quirk(Quirk::DigestionIsDividedByLevel) {
            return (constitution + armor + self.dice.below(20)).max(0) / level.max(1) + 3;
        }
        let weakness = 25 - level;
        let luck = weakness.signum() * (self.dice.die(weakness.abs().max(1)) / 2);
        luck + armor + if self.quirk(Quirk::ConstitutionSlowsDigestion) { constitution / 3 - 1 } else { 0 }
    }

    /// What an engulfer's inside does, short of digestion.
    fn engulf_effect(&mut self, blow: &mut Blow) {
        let (target, damage) = (blow.target, blow.attack.damage);
        let (is_potent, at_hero) = (!self.is_cancelled(blow.by), blow.pairing() == Pairing::AtHero);
        match damage {
            Damage::Physical => {
                let is_at_home =
                    self.has(target, Property::MagicalBreathing) && !self.shape(target).is_fiery();
                blow.hurts_if(!(self.shape(blow.by).id == SpeciesId::FogCloud && is_at_home));
            }
            Damage::Fire | Damage::Cold | Damage::Shock if !is_potent || self.dice.one_in(2) => blow.fizzle(),
            Damage::Fire | Damage::Cold | Damage::Shock | Damage::Acid => {
                _ = self.expose_to_element(target, damage, &mut blow.damage);
            }
            Damage::Blind => self.blind(blow),
            Damage::Slime if is_potent && self.quirk(Quirk::EngulfersSlime) => self.slime(blow),
            Damage::Disease if at_hero => blow.hurts_if(self.sicken()),
            Damage::DrainEnergy if self.quirk(Quirk::EngulfersDrainEnergy) => {
                if is_potent && self.dice.chance(if at_hero { 3 } else { 1 }, 4) {
                    self.drain_energy(target, blow.damage.total());
                }
                blow.hurts_if(at_hero && self.quirk(Quirk::EnergyEngulfersWound));
            }
            _ => blow.hurts_if(!at_hero),
        }
    }

    /// The hero spits out whatever survives.
    pub(super) fn engulf_monster(&mut self, id: MonsterId, attack: Attack) {
        let (target, prey) = (Who::Monster(id), *self.monsters[id].species());
        let digests = attack.damage == Damage::Digest;
        let is_stony = prey.petrifies_on_touch() || (digests && prey.id == SpeciesId::Medusa);
        if !self.can_engulf(Who::Hero, target) || prey.is_incorporeal() || self.hero.engulfer().is_some() {
            return;
        }
        match digests {
            _ if is_stony && self.petrify(None, Who::Hero) => {}
            true if prey.is_rider() => self.kill_hero(Cause::HitPoints),
            true if self.hero.has(Property::SlowDigestion) => {}
            true => self.swallow_whole(id),
            false => {
                let mut blow = self.start_blow(Who::Hero, target, attack);
                self.engulf_effect(&mut blow);
                self.harm(Some(Who::Hero), target, Source::Blow, blow.damage);
            }
        }
        let is_rotten = matches!(prey.class, Class::Zombie | Class::Mummy) && !self.body(target).is_alive();
        if is_rotten && !self.hero.has(Property::SicknessResistance) && self.dice.chance(4, 5) {
            let damage = self.roll_damage(Roll::new(1, 8));
            self.hurt(Who::Hero, Source::Poison, damage);
        }
    }

    /// A meal that would have left a corpse takes time.
    fn swallow_whole(&mut self, id: MonsterId) {
        let prey = *self.monsters[id].species();
        self.destroy(Some(Who::Hero), Who::Monster(id), Notice::Digested);
        let is_sure = prey.is_big()
            || prey.class == Class::Golem
            || prey.id == SpeciesId::Lizard
            || prey.is_player_monster();
        let one_in =
            if is_sure { 1 } else { 2 + i32::from(prey.frequency < 2) + i32::from(prey.size == Size::Tiny) };
        if !prey.is(Generation::NoCorpse) && prey.class != Class::Lich && self.dice.one_in(one_in) {
            self.immobilize(Who::Hero, 1 + i32::from(prey.weight >> 8));
        }
        if prey.id == SpeciesId::GreenSlime && !self.resists(Who::Hero, Damage::Slime) {
            self.afflict(Who::Hero, Condition::Sliming, Some(5));
        }
    }
}
