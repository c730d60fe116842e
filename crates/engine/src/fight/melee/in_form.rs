//! A polymorphed hero attacks with the form's own attacks.

use super::{Hand, passive::Contact, sequence::Sequence};
use crate::{
    fight::{Cause, Fight, Means, MonsterId, Notice, ToHitTerm, Who},
    formula::chances,
    game::Quirk,
    scenario::{Condition, GearPlace},
    tables::{ATTACK_SLOTS, Attack, AttackKind, Class, Damage, Slot, Species, SpeciesId},
    tally::Tally,
};

impl Fight {
    #[inline(never)]
    pub(super) fn attack_in_form(&mut self, id: MonsterId) {
        let (target, form) = (Who::Monster(id), self.hero.shape());
        let (square, first_to_hit) = (self.body(target).at(), self.hero_to_hit(id));
        let is_armed_twice = form.attacks().filter(|attack| attack.kind == AttackKind::Weapon).count() > 1;
        let mut sequence = Sequence::new(Who::Hero, target);
        let is_mindful = self.quirk(Quirk::FormsMindWhatTheyTouch);
        let (mut swings, victim) = (0, *self.shape(target));
        for slot in 0..ATTACK_SLOTS {
            if !self.can_go_on(&sequence)
                || self.hero.shape().id != form.id
                || self.monster_at(square) != Some(id)
            {
                return;
            }
            let Some(attack) = self.attack_in_slot(&sequence, slot) else { continue };
            let terms =
                if self.quirk(Quirk::FormsAimOnce) { first_to_hit.clone() } else { self.hero_to_hit(id) };
            let gear = self.gear(Who::Hero);
            let mut item = None;
            if self.uses_hand(attack, slot, swings) {
                let is_recovering = swings > 0
                    && sequence.has_hit(slot - 1)
                    && gear.weapon.is_some_and(|it| it.is_two_handed());
                if is_recovering && self.quirk(Quirk::FormsPauseAfterTwoHandedHit) {
                    continue;
                }
                let alternates = swings % 2 == 1
                    && gear.offhand.is_some()
                    && !self.quirk(Quirk::FormsNeverSwingSecondWeapon);
                let place = if alternates { GearPlace::Offhand } else { GearPlace::Weapon };
                let hand = Hand { one_of_two: is_armed_twice, ..self.hand(place) };
                swings += 1;
                sequence.record_hit_if(slot, self.swing_hand(id, &hand, terms));
                let has_effect = !matches!(attack.damage, Damage::Physical | Damage::ArcaneSpell);
                if sequence.has_hit(slot) && has_effect && self.monster_at(square) == Some(id) {
                    self.land_in_form(&mut sequence, attack);
                }
                item = hand.place_of_item();
            } else if matches!(
                attack.kind,
                AttackKind::Passive | AttackKind::ExplodeOnDeath | AttackKind::Spell
            ) || (is_mindful && self.holds_back(attack, target))
            {
                continue;
            } else {
                let hits = self.use_body(id, &mut sequence, slot, attack, terms);
                sequence.record_hit_if(slot, hits);
                if hits && is_mindful && attack.kind == AttackKind::Bite && form.id == SpeciesId::VampireBat {
                    self.taste_victim(&victim);
                }
            }
            let hit = sequence.has_hit(slot);
            self.passive_attack(target, Who::Hero, Contact { kind: attack.kind, hit, item });
            if hit && self.knocks_back(Who::Hero, target, attack, (swings > 0).then_some(GearPlace::Weapon)) {
                return;
            }
        }
    }

    /// Whether this attack is made with the wielded weapon or a fist, after `swings` others that were.
    fn uses_hand(&self, attack: Attack, slot: usize, swings: u8) -> bool {
        let (form, is_armed) = (self.hero.shape(), self.gear(Who::Hero).weapon.is_some());
        let leads = match self.quirk(Quirk::AnyFirstClawHoldsWeapon) {
            true => swings == 0,
            false => slot == usize::from(matches!(form.id, SpeciesId::Incubus | SpeciesId::Succubus)),
        };
        match attack.kind {
            AttackKind::Weapon => true,
            AttackKind::Claw => leads && is_armed,
            AttackKind::Touch => leads && is_armed && form.class == Class::Lich,
            AttackKind::Spell => leads && matches!(form.class, Class::Kobold | Class::Orc | Class::Gnome),
            _ => false,
        }
    }

    /// An armed form keeps its body off what would stone it, and a vampire does not bite what would kill it.
    fn holds_back(&self, attack: Attack, target: Who) -> bool {
        use AttackKind::*;
        let foe = self.shape(target);
        let stones = foe.petrifies_on_touch() || foe.id == SpeciesId::Medusa;
        let is_armed = self.gear(Who::Hero).weapon.is_some();
        let is_vampires_bite = attack.kind == Bite && self.hero.shape().class == Class::Vampire;
        (is_armed && stones && matches!(attack.kind, Claw | Touch | Bite | Kick | Sting | Headbutt))
            || (is_vampires_bite && (stones || foe.is_rider() || foe.id == SpeciesId::GreenSlime))
    }

    /// A vampire bat swallows a little of what it bites.
    #[cold]
    fn taste_victim(&mut self, victim: &Species) {
        if self.is_over() {
            return;
        }
        if victim.is_rider() {
            self.kill_hero(Cause::DeathMagic);
        } else if victim.id == SpeciesId::GreenSlime
            && !self.hero.body.is(Condition::Sliming)
            && !self.resists(Who::Hero, Damage::Slime)
        {
            self.afflict(Who::Hero, Condition::Sliming, Some(chances::SLIMING_TURNS));
        }
    }

    /// True if it hit.
    fn use_body(
        &mut self,
        id: MonsterId,
        sequence: &mut Sequence,
        slot: usize,
        attack: Attack,
        mut terms: Tally<ToHitTerm>,
    ) -> bool {
        use AttackKind::*;
        let (target, means) = (sequence.target, Means::Natural(attack));
        if attack.kind == Claw || (attack.kind == Kick && self.hero.character().knows_martial_arts()) {
            self.add_hand_to_hit(&mut terms, None, target);
        }
        let can_hug = !self.shape(target).is_sticky()
            && self.hero.engulfer().is_none()
            && (self.hero.stuck_to() == Some(id) || sequence.leads_to_hug(slot));
        let roll = match attack.kind {
            Explode => {
                self.explode(Who::Hero, Some(target), attack);
                return true;
            }
            Hug if can_hug => self.roll_to_hit(Who::Hero, target, means, None, 0),
            Claw | Touch | Kick | Bite | Sting | Headbutt | Tentacle => {
                self.hero_rolls_to_hit(id, means, terms, 20)
            }
            Engulf => self.hero_rolls_to_hit(id, means, terms, 20 + slot as i32),
            // These have commands of their own.
            Hug | Breath | Spit | Gaze | Spell | Weapon | Passive | ExplodeOnDeath | Scream | Multiply => {
                None
            }
        };
        if roll.is_none() || self.passes_through(target, attack) {
            return false;
        }
        self.cure(target, Condition::Asleep);
        if attack.kind == Engulf {
            self.engulf_monster(id, attack);
            return !self.body(target).is_alive();
        }
        let is_holy = (attack.kind == Kick || self.quirk(Quirk::FormsStrikeWithBlessedArmor))
            && self.strikes_with_blessed_armor(attack.kind, target);
        if self.shape(target).is_incorporeal() && !is_holy {
            self.notice(target, Notice::PassesThrough);
            return false;
        }
        if attack.kind == Hug {
            self.stick_to_hero(id);
        }
        self.land_in_form(sequence, attack)
    }

    /// An unarmed demon sometimes calls an ally instead. True if the blow landed.
    fn land_in_form(&mut self, sequence: &mut Sequence, attack: Attack) -> bool {
        let calls = self.hero.shape().summons_demons()
            && self.gear(Who::Hero).weapon.is_none()
            && self.dice.one_in(13);
        if calls {
            self.call_ally();
        } else {
            self.land_blow(sequence, attack, None, 0);
        }
        !calls
    }

    /// The kick command uses each of the form's kicks.
    pub(in crate::fight) fn kick_in_form(&mut self, id: MonsterId) {
        let (target, form) = (Who::Monster(id), self.hero.shape());
        let terms = self.hero_to_hit(id);
        let mut sequence = Sequence::new(Who::Hero, target);
        for attack in form.attacks().filter(|attack| attack.kind == AttackKind::Kick) {
            if self.can_go_on(&sequence) {
                let hit = self.use_body(id, &mut sequence, 0, attack, terms.clone());
                let item = self.gear(Who::Hero).place_of(Slot::Boots);
                self.passive_attack(target, Who::Hero, Contact { kind: attack.kind, hit, item });
            }
        }
    }
}
