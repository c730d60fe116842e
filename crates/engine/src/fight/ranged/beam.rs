//! Wands and spells that act on each monster in a line, and never bounce.

use super::Accuracy;
use crate::{
    dice::Roll,
    fight::{
        DamageTerm, Fight, Means, MonsterId, Notice, Projectile, Source, ToHitTerm, Who,
        command::{POTION_POWER, WAND_POWER},
    },
    game::Quirk,
    map::{Direction, Terrain},
    scenario::Condition,
    tables::{
        Damage, Flag, ItemClass,
        ItemId::{self, *},
        ItemType, Property, SpeciesId,
    },
    tally::Tally,
};

impl Fight {
    pub(in crate::fight) fn is_beam(source: ItemId) -> bool {
        matches!(
            source,
            WandOfStriking
                | SpellbookOfForceBolt
                | WandOfSlowMonster
                | SpellbookOfSlowMonster
                | WandOfSpeedMonster
                | WandOfUndeadTurning
                | SpellbookOfTurnUndead
                | WandOfPolymorph
                | SpellbookOfPolymorph
                | WandOfCancellation
                | SpellbookOfCancellation
                | WandOfTeleportation
                | SpellbookOfTeleportAway
                | WandOfMakeInvisible
                | SpellbookOfDrainLife
                | SpellbookOfHealing
                | SpellbookOfExtraHealing
        )
    }

    pub(in crate::fight) fn send_beam(
        &mut self,
        by: Who,
        source: &ItemType,
        way: Direction,
        accuracy: Accuracy,
    ) {
        if let Some(engulfer) = self.hero.engulfer().filter(|_| by == Who::Hero) {
            return self.beam_hits_monster(by, source, engulfer);
        }
        let mut at = self.body(by).at();
        let (mut from, mut range) = (at, 5 + self.dice.die(8));
        let strikes = matches!(source.id, WandOfStriking | SpellbookOfForceBolt);
        while range > 0 && !self.is_over() {
            let next = at.step(way);
            if strikes && self.ground.terrain(next).is_shut() {
                self.strike_door(next);
            }
            if strikes && self.ground.terrain(next) == Terrain::Bars && self.quirk(Quirk::BarsStopForceBolts)
            {
                self.wake_near(next, 400);
                break;
            }
            // It still finds a monster in the wall that stops it.
            match self.ground.is_open(next) {
                true => range -= 1,
                false if self.monster_at(next).is_some() => range = 0,
                false => break,
            }
            at = next;
            if strikes && !self.floor_items.is_empty() {
                self.shatter_floor_items(at);
            }
            let Some(target) = self.who_at(at) else { continue };
            self.note_flight(Projectile::Beam, std::mem::replace(&mut from, at), at);
            range -= 3;
            match target {
                Who::Monster(id) => self.beam_hits_monster(by, source, id),
                Who::Hero if accuracy == Accuracy::Wild => {}
                Who::Hero => {
                    if let Some(mut damage) = self.force_blow(by, target) {
                        self.halve_by(Property::HalfSpellDamage, &mut damage);
                        self.hurt(target, Source::Blow, damage);
                    }
                }
            }
        }
        self.note_flight(Projectile::Beam, from, at);
    }

    /// The damage of a force bolt or a wand of striking, if it lands.
    fn force_blow(&mut self, by: Who, target: Who) -> Option<Tally<DamageTerm>> {
        if self.is_spared_by(target, Property::MagicResistance) {
            return None;
        }
        let (mut terms, ac) = (self.tally(), self.ac(target));
        terms.add(ToHitTerm::Base, 10);
        terms.show(ToHitTerm::TargetArmor(ac), ac);
        let terms = self.hero.engulfer().is_none().then_some(terms);
        self.roll_to_hit(by, target, Means::Ray(Damage::Physical), terms, 20)?;
        Some(self.roll_damage(Roll::new(2, 12)))
    }

    pub(in crate::fight) fn beam_hits_monster(&mut self, by: Who, source: &ItemType, id: MonsterId) {
        let (who, species) = (Who::Monster(id), *self.monsters[id].species());
        let power = self.power_of(source);
        match source.id {
            WandOfStriking | SpellbookOfForceBolt => {
                if let Some(damage) = self.force_blow(by, who) {
                    self.wound_by_magic(by, source, id, damage, Source::Blow);
                }
            }
            WandOfSlowMonster | SpellbookOfSlowMonster if !self.resists_magic(id, power) => {
                self.slow(who);
                if self.hero.engulfer() == Some(id) && species.is_whirly() {
                    self.release_hero();
                }
            }
            WandOfSpeedMonster => {
                if !self.resists_magic(id, power) {
                    self.hasten(who);
                }
                return self.wake(id);
            }
            WandOfUndeadTurning | SpellbookOfTurnUndead => {
                if !species.has(Flag::Undead) && !self.monsters[id].is_vampire() {
                    return self.notice(who, Notice::Unaffected);
                }
                let damage = self.roll_damage(Roll::new(1, 8));
                if !self.wound_by_magic(by, source, id, damage, Source::Spell) {
                    self.frighten(id, None);
                }
            }
            WandOfPolymorph | SpellbookOfPolymorph | PotionOfPolymorph
                if !self.is_spared_by(who, Property::MagicResistance) && !self.resists_magic(id, power) =>
            {
                match self.monsters[id].true_form.is_none() && self.dice.one_in(25) {
                    true => self.destroy(Some(by), who, Notice::Undone),
                    false => _ = self.polymorph_monster(id),
                }
            }
            WandOfCancellation | SpellbookOfCancellation if !self.resists_magic(id, power) => {
                self.afflict(who, Condition::Cancelled, None);
                self.revert_shape(id);
                if species.id == SpeciesId::ClayGolem {
                    self.destroy(Some(by), who, Notice::Undone);
                }
            }
            WandOfTeleportation | SpellbookOfTeleportAway => {
                if self.hero.engulfer() == Some(id) {
                    self.release_hero();
                }
                self.teleport_away(id);
            }
            WandOfMakeInvisible => self.afflict(who, Condition::Invisible, None),
            SpellbookOfDrainLife if !self.resists(who, Damage::DrainLife) => self.drain_by_spell(source, id),
            SpellbookOfHealing | SpellbookOfExtraHealing if species.id != SpeciesId::Pestilence => {
                return self.heal_by_spell(who, source.id);
            }
            _ => {}
        }
        if by == Who::Hero { self.wake_and_anger(id) } else { self.wake(id) }
    }

    /// The level of an item's or a spell's magic, for saving throws.
    pub(in crate::fight) fn power_of(&self, source: &ItemType) -> i32 {
        match source.class {
            ItemClass::Wand => WAND_POWER,
            ItemClass::Tool => 10,
            ItemClass::Scroll => 9,
            ItemClass::Potion => POTION_POWER,
            _ => self.hero.character().level.into(),
        }
    }

    /// True if it resists, and so takes half.
    fn wound_by_magic(
        &mut self,
        by: Who,
        source: &ItemType,
        id: MonsterId,
        mut damage: Tally<DamageTerm>,
        told_as: Source,
    ) -> bool {
        if by == Who::Hero {
            self.double_for_knight(&mut damage);
        }
        if source.spell.is_some() {
            self.add_spell_bonus(&mut damage);
        }
        let resists = self.makes_saving_throw(id, self.power_of(source));
        if resists {
            damage.set(DamageTerm::Resisted, (damage.total() + 1) / 2);
        }
        self.harm(Some(by).filter(|by| *by == Who::Hero), Who::Monster(id), told_as, damage);
        resists
    }

    /// Unless it is resisted, the damage comes twice, and the second time off the maximum too.
    fn drain_by_spell(&mut self, source: &ItemType, id: MonsterId) {
        let (who, before) = (Who::Monster(id), self.monsters[id].body.hp());
        let worth = self.roll_worth_of_level(who);
        let damage = self.fixed_damage(DamageTerm::Drain, worth);
        if !self.wound_by_magic(Who::Hero, source, id, damage, Source::Spell) && self.body(who).is_alive() {
            let loss = before - self.body(who).hp();
            let mut damage = self.fixed_damage(DamageTerm::Drain, loss);
            self.drain_monster(id, loss, &mut damage);
            self.harm(Some(Who::Hero), who, Source::Spell, damage);
        }
    }

    pub(in crate::fight) fn heal_by_spell(&mut self, who: Who, spell: ItemId) {
        let is_extra = spell == SpellbookOfExtraHealing;
        let amount = self.dice.roll(Roll::new(6, if is_extra { 8 } else { 4 }));
        self.heal(who, amount);
        if is_extra && self.quirk(Quirk::ExtraHealingSpellCuresBlindness) {
            self.cure(who, Condition::Blind);
        }
    }
}
