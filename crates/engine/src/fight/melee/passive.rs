//! What a monster, or a hero in its form, does to whoever strikes at it.

use crate::{
    fight::{Event, Fight, Notice, Source, Who, actors::LONGEST_TIMER, spawn::Split},
    formula::chances,
    game::Quirk,
    scenario::{Condition, Erosion, GearPlace},
    tables::{Attack, AttackKind, Attribute, Damage, Flag, Property, Slot, Species, SpeciesId},
};

/// An attack, as its target's passive attack sees it.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub kind: AttackKind,
    pub hit: bool,
    /// The weapon or boots that it was made with, even if the blow broke them.
    pub item: Option<GearPlace>,
}

impl Fight {
    #[inline(always)]
    pub(super) fn passive_attack(&mut self, by: Who, attacker: Who, contact: Contact) {
        let has_none = matches!(by, Who::Monster(id) if !self.monsters[id].attacks_by(AttackKind::Passive));
        if !has_none && let Some(attack) = self.shape(by).passive() {
            let species = *self.shape(by);
            self.resolve_passive(attack, &species, by, attacker, contact);
        }
    }

    /// `form` may have been lost to the blow that sets this off.
    #[inline(never)]
    pub(super) fn hero_passive_attack(&mut self, form: &Species, attacker: Who, kind: AttackKind) {
        let is_armed = self.gear(attacker).weapon.is_some();
        let contact = Contact { kind, hit: true, item: is_armed.then_some(GearPlace::Weapon) };
        if let Some(attack) = form.passive().or(form.attack_by(AttackKind::ExplodeOnDeath)) {
            self.resolve_passive(attack, form, Who::Hero, attacker, contact);
        }
    }

    #[inline(never)]
    fn resolve_passive(&mut self, attack: Attack, species: &Species, by: Who, target: Who, contact: Contact) {
        if self.is_over() || !self.body(target).is_alive() {
            return;
        }
        let is_whole = self.body(by).is_alive() && self.shape(by).id == species.id && !self.is_cancelled(by);
        let is_eye = species.id == SpeciesId::FloatingEye;
        let has_defenses = self.quirk(Quirk::SpikesAndSporesAnswerBlows);
        let goes_off = match attack.damage {
            Damage::Acid => contact.hit && self.dice.one_in(2),
            Damage::Petrify => {
                let is_armed = contact.item.is_some() || self.gear(target).weapon.is_some();
                // Between monsters, the blow itself has already seen to this.
                let involves_hero = by == Who::Hero || target == Who::Hero;
                contact.hit && involves_hero && self.touches_bare(target, contact.kind, is_armed)
            }
            // Where resistance only halves other magic missiles, it still stops these.
            Damage::MagicMissile
                if self.quirk(Quirk::ResistanceOnlyHalvesMagicMissiles)
                    && self.resists(target, attack.damage) =>
            {
                false
            }
            Damage::MagicMissile => target == Who::Hero,
            Damage::Paralyze if is_eye && !self.locks_eyes(by, target) => false,
            Damage::Stun if self.body(target).is(Condition::Stunned) => false,
            Damage::Physical if attack.kind == AttackKind::Passive => attack.roll.dice > 0 && has_defenses,
            Damage::Disease
                if !has_defenses || target != Who::Hero || self.shape(target).has(Flag::Breathless) =>
            {
                false
            }
            Damage::Paralyze
            | Damage::Stun
            | Damage::Cold
            | Damage::Fire
            | Damage::Shock
            | Damage::Disease
            | Damage::Physical => {
                let goes_off = is_whole
                    && self.dice.chance(chances::PASSIVE_ATTACK.times, chances::PASSIVE_ATTACK.out_of);
                if is_whole && !goes_off {
                    self.note(Event::FailsToReact { by, target, attack });
                }
                goes_off
            }
            // The rest act on the weapon, or do nothing.
            _ => false,
        };
        if goes_off {
            self.note(Event::Reacts { by, target, attack });
            self.suffer_passive(attack, species, by, target);
        }
        if attack.damage == Damage::Acid && target != Who::Hero {
            self.splash_attacker(by, target);
        } else if contact.hit {
            self.spoil_weapon(attack.damage, by, target, contact);
        }
    }

    fn locks_eyes(&mut self, eye: Who, victim: Who) -> bool {
        let is_foiled =
            self.body(victim).is(Condition::Hallucinating) && self.quirk(Quirk::HallucinationFoilsGazes);
        self.sees(victim, eye)
            && self.can_see(eye)
            && !self.shape(victim).has(Flag::NoEyes)
            && (eye != Who::Hero || self.dice.chance(2, 3))
            && !(is_foiled && self.dice.chance(3, 4))
    }

    fn suffer_passive(&mut self, attack: Attack, species: &Species, by: Who, target: Who) {
        let is_eye = species.id == SpeciesId::FloatingEye;
        let credit = Some(by).filter(|by| *by == Who::Hero);
        let level = if target == Who::Hero { self.level(by) } else { species.base_level };
        match attack.damage {
            Damage::Petrify => _ = self.petrify(credit, target),
            Damage::Disease => _ = self.sicken(),
            Damage::Stun => {
                let turns = self.dice.roll(attack.roll_at(level));
                self.daze(target, Condition::Stunned, turns);
            }
            Damage::Paralyze
                if (is_eye && self.is_spared_by(target, Property::Reflection))
                    || self.resists(target, attack.damage) => {}
            Damage::Paralyze => {
                let turns = self.dice.roll(attack.roll_at(level));
                let wisdom =
                    if target == Who::Hero { self.hero.stats().attribute(Attribute::Wisdom) } else { 1 };
                let turns = match self.quirk(Quirk::WisdomAvertsFloatingEyes) {
                    true if is_eye && self.dice.chance(wisdom - 1, 30) => {
                        return self.notice(target, Notice::Resists);
                    }
                    false if is_eye && wisdom <= 12 && self.dice.one_in(4) => LONGEST_TIMER,
                    _ => turns,
                };
                self.immobilize(target, turns);
            }
            element => {
                let mut damage = self.roll_damage(attack.roll_at(level));
                let amount = damage.total();
                // Mere heat burns no slime away.
                if self.is_hurt_by(target, element, &mut damage) {
                    self.harm(credit, target, Source::Passive, damage);
                    if element == Damage::Cold {
                        self.feed_on_heat(by, target, amount);
                    }
                }
                if element == Damage::Acid && target == Who::Hero {
                    self.splash_armor(target);
                }
                if attack.kind == AttackKind::ExplodeOnDeath {
                    self.lose_form();
                }
            }
        }
    }

    fn feed_on_heat(&mut self, who: Who, victim: Who, taken: i32) {
        let may_round_up = self.quirk(Quirk::HeatRoundsAtRandom) && (who == Who::Hero || victim == Who::Hero);
        let gain = (taken + i32::from(may_round_up && self.dice.one_in(2))) / 2;
        let max_hp = self.body(who).max_hp().max(self.body(who).hp() + gain);
        self.set_health(who, self.body(who).hp(), max_hp);
        self.heal(who, gain);
        let level = if who == Who::Hero { self.shape(who).base_level } else { self.level(who) };
        if max_hp > (i32::from(level) + 1) * 8 {
            self.split(who, Split::SharesMaximum);
        }
    }

    /// Acid threatens a monster's gear whether its attack hit or not.
    fn splash_attacker(&mut self, by: Who, target: Who) {
        if by == Who::Hero || self.quirk(Quirk::AcidSplashesMonstersGear) {
            self.splash_gear(target);
        }
    }

    fn spoil_weapon(&mut self, damage: Damage, by: Who, target: Who, contact: Contact) {
        use AttackKind::*;
        let is_by_hand = matches!(contact.kind, Weapon | Claw | Touch | Spell);
        let gloves = || self.gear(target).place_of(Slot::Gloves).filter(|_| damage == Damage::Disenchant);
        let place = match target {
            Who::Hero if is_by_hand => contact.item.or_else(gloves),
            Who::Hero => contact.item,
            // A monster's weapon is eroded by its own blow instead.
            Who::Monster(_) => {
                contact.item.filter(|_| contact.kind == Weapon && damage == Damage::Disenchant)
            }
        };
        let Some(place) = place.filter(|_| damage == Damage::Acid || !self.is_cancelled(by)) else { return };
        let burns = self.quirk(Quirk::HeatBurnsWeapons) && self.shape(by).id != SpeciesId::SteamVortex;
        let erosion = match damage {
            Damage::Disenchant => return self.disenchant(target, place),
            Damage::Rust => Erosion::Rust,
            Damage::Corrode => Erosion::Corrosion,
            Damage::Acid if self.dice.one_in(6) => Erosion::Corrosion,
            Damage::Fire if burns && self.dice.one_in(6) => Erosion::Burn,
            _ => return,
        };
        self.erode(target, place, erosion);
    }
}
