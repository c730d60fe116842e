//! One monster attacks another.

use super::{passive::Contact, sequence::Sequence};
use crate::{
    fight::{Fight, Gait, Means, MonsterId, Notice, ToHitTerm, Who},
    game::Quirk,
    scenario::{Condition, GearPlace, Item},
    tables::{ATTACK_SLOTS, Attack, AttackKind, Damage, Flag, Material, SpeciesId},
    tally::Tally,
};

impl Fight {
    /// Each of its attacks in order, with the defender's passive answer to each. True if one hit.
    pub(in crate::fight) fn attack_monster(&mut self, attacker: MonsterId, defender: MonsterId) -> bool {
        use AttackKind::*;
        let (by, target) = (Who::Monster(attacker), Who::Monster(defender));
        let mut sequence = Sequence::new(by, target);
        let to_hit = self.to_hit_between(attacker, defender);
        if self.body(by).is_helpless() {
            return false;
        }
        self.cure(target, Condition::Asleep);
        self.cure(target, Condition::Hidden);
        self.monsters[attacker].attacked_on_turn = self.turn;
        for slot in 0..ATTACK_SLOTS {
            if !self.can_go_on(&sequence) || !self.monsters[attacker].reaches(self.body(target).at()) {
                break;
            }
            let Some(attack) = self.attack_in_slot(&sequence, slot) else { continue };
            match attack.kind {
                Spit if slot > 0 && self.quirk(Quirk::IdleSpitRepeatsLastHit) => {
                    let hits = sequence.has_hit(slot - 1);
                    sequence.record_hit_if(slot, hits);
                }
                Passive | ExplodeOnDeath | Breath | Spit | Spell => continue,
                Weapon if self.draw_weapon(attacker) => return false,
                Explode => self.explode(by, Some(target), attack),
                Gaze => self.gaze_at_monster(&mut sequence, attack),
                Hug if !sequence.leads_to_hug(slot) => {}
                _ => {
                    let hits = self.strike_monster(&mut sequence, slot, attack, &to_hit);
                    sequence.record_hit_if(slot, hits);
                }
            }
            if self.body(by).is_alive() && self.are_adjacent(by, target) {
                let item = (attack.kind == Weapon).then_some(GearPlace::Weapon);
                self.passive_attack(
                    target,
                    by,
                    Contact { kind: attack.kind, hit: sequence.has_hit(slot), item },
                );
            }
        }
        sequence.has_any_hit()
    }

    fn to_hit_between(&self, attacker: MonsterId, defender: MonsterId) -> Tally<ToHitTerm> {
        let (attacker, defender) = (&self.monsters[attacker], &self.monsters[defender]);
        let mut terms = self.tally();
        terms.show(ToHitTerm::Level, attacker.level().into());
        terms.show(ToHitTerm::TargetArmor(defender.ac()), defender.ac());
        let hindrances =
            defender.body.conditions() & (Condition::Confused | Condition::Immobile | Condition::Asleep);
        if let Some(condition) = hindrances.iter().next() {
            terms.add(ToHitTerm::TargetIs(condition), 4);
        }
        terms.add_if(
            attacker.species().has(Flag::Elf) && defender.species().has(Flag::Orc),
            ToHitTerm::ElfAgainstOrc,
            1,
        );
        terms
    }

    /// True if it hit.
    fn strike_monster(
        &mut self,
        sequence: &mut Sequence,
        slot: usize,
        attack: Attack,
        to_hit: &Tally<ToHitTerm>,
    ) -> bool {
        let (by, target) = (sequence.by, sequence.target);
        let swung = self.gear(by).weapon.filter(|_| attack.kind == AttackKind::Weapon);
        let mut terms = (attack.kind != AttackKind::Hug).then(|| to_hit.clone());
        if let Some((terms, weapon)) = terms.as_mut().zip(swung) {
            self.add_weapon_to_hit(terms, &weapon, target);
        }
        let Some(roll) = self.roll_to_hit(by, target, Means::Natural(attack), terms, 20 + slot as i32) else {
            return false;
        };
        if self.passes_through(target, attack) {
            return false;
        }
        let square = self.body(target).at();
        let claws_with_weapon =
            attack.kind == AttackKind::Claw && self.quirk(Quirk::ClawsSwingWeaponsAtMonsters);
        let weapon = swung.or(self.gear(by).weapon.filter(|_| claws_with_weapon));
        if attack.kind != AttackKind::Engulf || self.can_engulf(by, target) {
            self.land_on_monster(sequence, attack, weapon, roll);
        }
        if attack.kind == AttackKind::Engulf && self.is_free(square) {
            self.move_to(by, square, Gait::Leap);
        }
        true
    }

    pub(super) fn land_on_monster(
        &mut self,
        sequence: &mut Sequence,
        attack: Attack,
        weapon: Option<Item>,
        roll: i32,
    ) {
        let (by, species) = (sequence.by, self.shape(sequence.target));
        let is_silver = weapon.is_some_and(|it| it.is_of(Material::Silver));
        if species.is_incorporeal()
            && self.quirk(Quirk::ShadesIgnoreMonsters)
            && !is_silver
            && attack.kind != AttackKind::Gaze
        {
            return self.notice(sequence.target, Notice::PassesThrough);
        }
        let is_deadly = species.petrifies_on_touch()
            || (species.id == SpeciesId::Medusa && attack.damage == Damage::Digest);
        let is_armed = weapon.is_some() && attack.kind == AttackKind::Weapon;
        if !(is_deadly && self.touches_bare(by, attack.kind, is_armed) && self.petrify(None, by)) {
            self.land_blow(sequence, attack, weapon.as_ref(), roll);
        }
    }
}
