//! A potion that breaks on a monster, and its vapor.

use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, MonsterId, Notice, Source, Who, command::POTION_POWER, spawn::Split},
    game::Quirk,
    scenario::{Blessing, Condition, Item},
    tables::{Attribute, Damage, Flag, ItemId::*, Property, Role, SpeciesId},
};

impl Fight {
    pub(in crate::fight) fn potion_hits_monster(&mut self, by: Option<Who>, id: MonsterId, potion: &Item) {
        let (who, species) = (Who::Monster(id), *self.monsters[id].species());
        if self.body(who).hp() > 1 && self.dice.chance(4, 5) {
            self.hurt(who, Source::Potion, self.fixed_damage(DamageTerm::Fixed, 1));
        }
        let is_pestilence = species.id == SpeciesId::Pestilence;
        let is_immune = species.deals(Damage::Disease) || self.has(who, Property::PoisonResistance);
        match potion.kind.id {
            PotionOfHealing | PotionOfExtraHealing | PotionOfFullHealing if is_pestilence => {
                self.make_ill(id)
            }
            PotionOfSickness if is_pestilence => self.heal(who, self.body(who).max_hp()),
            PotionOfHealing
            | PotionOfExtraHealing
            | PotionOfFullHealing
            | PotionOfRestoreAbility
            | PotionOfGainAbility => self.heal(who, self.body(who).max_hp()),
            PotionOfSickness if !is_immune => self.make_ill(id),
            PotionOfConfusion | PotionOfBooze if !self.makes_saving_throw(id, POTION_POWER) => {
                self.afflict(who, Condition::Confused, None)
            }
            PotionOfInvisibility => self.afflict(who, Condition::Invisible, None),
            PotionOfSleeping
                if !self.resists(who, Damage::Sleep) && !self.makes_saving_throw(id, POTION_POWER) =>
            {
                self.stop_for(who, 12)
            }
            PotionOfParalysis => self.stop_for(who, 25),
            PotionOfSpeed => self.hasten(who),
            PotionOfBlindness if !species.has(Flag::NoEyes) => {
                let unresisted =
                    if self.makes_saving_throw(id, POTION_POWER) { 0 } else { self.dice.below(32) };
                let turns = 64 + self.dice.below(32) + unresisted;
                self.prolong(who, Condition::Blind, turns);
            }
            PotionOfWater => self.water_hits_monster(by, id, potion.blessing),
            PotionOfAcid
                if !self.resists(who, Damage::Acid) && !self.makes_saving_throw(id, POTION_POWER) =>
            {
                self.hurt_by_potion(by, who, potion.acid_roll());
            }
            PotionOfPolymorph => self.beam_hits_monster(Who::Hero, potion.kind, id),
            _ => {}
        }
        let is_kind = matches!(
            potion.kind.id,
            PotionOfHealing
                | PotionOfExtraHealing
                | PotionOfFullHealing
                | PotionOfRestoreAbility
                | PotionOfGainAbility
                | PotionOfSpeed
                | PotionOfInvisibility
        );
        if by.is_some() && !is_kind {
            self.wake_and_anger(id)
        } else {
            self.wake(id)
        }
        let reaches_hero = match self.quirk(Quirk::VaporCanBeDodged) {
            _ if !self.are_adjacent(who, Who::Hero) => false,
            true => self.dice.one_in((1 + self.hero.stats().attribute(Attribute::Dexterity)) / 2),
            false => self.dice.chance(4, 5),
        };
        if reaches_hero {
            self.breathe_vapor(potion);
        }
    }

    fn hurt_by_potion(&mut self, by: Option<Who>, who: Who, roll: Roll) {
        let damage = self.roll_damage(roll);
        self.harm(by, who, Source::Potion, damage);
    }

    fn stop_for(&mut self, who: Who, most_turns: i32) {
        if !self.body(who).is(Condition::Immobile) {
            let turns = self.dice.die(most_turns);
            self.immobilize(who, turns);
        }
    }

    fn make_ill(&mut self, id: MonsterId) {
        let (who, is_simple) = (Who::Monster(id), self.quirk(Quirk::SicknessPotionOnlyHalvesHitPoints));
        let (hp, max_hp) = (self.body(who).hp(), self.body(who).max_hp());
        let wastes = !is_simple && max_hp > 3 && !self.makes_saving_throw(id, POTION_POWER);
        let weakens = hp > 2 && (is_simple || !self.makes_saving_throw(id, POTION_POWER));
        self.set_health(who, if weakens { hp / 2 } else { hp }, if wastes { max_hp / 2 } else { max_hp });
    }

    fn water_hits_monster(&mut self, by: Option<Who>, id: MonsterId, blessing: Blessing) {
        let (who, species) = (Who::Monster(id), *self.monsters[id].species());
        let is_were = species.has(Flag::Lycanthrope);
        match (species.is_unholy() || is_were, blessing) {
            (true, Blessing::Blessed) => self.hurt_by_potion(by, who, Roll::new(2, 6)),
            (true, Blessing::Cursed) => {
                let healing = self.dice.roll(Roll::new(2, 6));
                self.heal(who, healing);
            }
            _ if species.id == SpeciesId::Gremlin => self.split(who, Split::SharesMaximum),
            _ if species.id == SpeciesId::IronGolem => self.hurt_by_potion(by, who, Roll::new(1, 6)),
            _ => {}
        }
        let provokes = if species.is_were_human() { Blessing::Cursed } else { Blessing::Blessed };
        if is_were && blessing == provokes && self.body(who).is_alive() {
            self.change_were(id);
        }
    }

    pub(in crate::fight) fn breathe_vapor(&mut self, potion: &Item) {
        let (who, form) = (Who::Hero, self.hero.shape());
        let is_strong = self.quirk(Quirk::VaporsAreStrong);
        if form.has(Flag::Breathless) && (is_strong || form.has(Flag::NoEyes)) {
            return;
        }
        self.notice(who, Notice::BreathesVapor);
        let (least, span) = match potion.kind.id {
            _ if !is_strong => (1, 5),
            PotionOfSleeping => (5, 5),
            PotionOfConfusion => (5, 10),
            PotionOfBlindness | PotionOfHallucination => (20, 20),
            PotionOfAcid => (1, 2),
            _ => (1, 5),
        };
        let turns = least - 1 + self.dice.die(span);
        match potion.kind.id {
            PotionOfHealing => self.heal(who, 1),
            PotionOfExtraHealing => self.heal(who, 2),
            PotionOfFullHealing => self.heal(who, 3),
            PotionOfSickness if self.hero.character().role != Role::Healer => self.hurt(
                who,
                Source::Potion,
                self.fixed_damage(DamageTerm::Fixed, 5.min(self.hero.body.hp() - 1)),
            ),
            PotionOfBooze if is_strong => {}
            PotionOfConfusion | PotionOfBooze => self.prolong(who, Condition::Confused, turns),
            PotionOfHallucination if is_strong && !self.is_proof_against_visions(who) => {
                self.prolong(who, Condition::Hallucinating, turns)
            }
            PotionOfAcid if is_strong && !self.resists(who, Damage::Acid) => {
                self.hurt(who, Source::Potion, self.fixed_damage(DamageTerm::Fixed, turns))
            }
            PotionOfSleeping if self.resists(who, Damage::Sleep) => {}
            PotionOfParalysis | PotionOfSleeping if !self.resists(who, Damage::Paralyze) => {
                self.immobilize(who, turns)
            }
            PotionOfBlindness => self.prolong(who, Condition::Blind, turns),
            PotionOfSpeed => self.prolong(who, Condition::Fast, turns),
            _ => {}
        }
    }
}
