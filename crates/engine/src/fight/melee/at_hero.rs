//! A monster attacks the hero.

use super::sequence::Sequence;
use crate::{
    fight::{Event, Fight, Means, MonsterId, ToHitTerm, Who},
    game::Quirk,
    scenario::Condition,
    tables::{ATTACK_SLOTS, Attack, AttackKind, Flag, SpeciesId},
    tally::Tally,
};

impl Fight {
    /// Makes each of the monster's attacks on the hero, in order.
    #[inline(always)]
    pub(in crate::fight) fn monster_attacks(&mut self, id: MonsterId) {
        match self.hero.engulfer() {
            Some(engulfer) if engulfer != id => return,
            Some(_) => _ = self.guess_where_hero_is(id),
            None => {}
        }
        if self.hero.soaking.is_submerged && !self.monsters[id].species().has(Flag::Swims) {
            return;
        }
        let is_near = self.monsters[id].is_near_belief();
        if is_near {
            self.interrupt();
            if !self.call_for_help(id) {
                return;
            }
        }
        if self.hero.is_invulnerable {
            return;
        }
        if !self.attacks_with_item(id)
            && (is_near || !self.monsters[id].attack_kinds().is_disjoint(AttackKind::FAR_REACHING))
        {
            self.run_through_attacks(id);
        }
    }

    #[inline(never)]
    fn run_through_attacks(&mut self, id: MonsterId) {
        let mut sequence = Sequence::new(Who::Monster(id), Who::Hero);
        // Negative armor class is rolled once for the whole sequence.
        let mut to_hit = None;
        for slot in 0..ATTACK_SLOTS {
            if self.monsters[id].species().attack_slots[slot].is_none() || !self.can_go_on(&sequence) {
                return;
            }
            let Some(attack) = self.attack_in_slot(&sequence, slot) else { continue };
            let is_in_vain = sequence.has_swung_wild && attack.kind != AttackKind::Spell;
            if !is_in_vain && (self.hero.engulfer().is_none() || attack.kind == AttackKind::Engulf) {
                self.attack_hero(id, &mut sequence, slot, attack, &mut to_hit);
            }
            let has_slept = self.hero.body.is(Condition::Asleep) && self.hero.fell_asleep_on_turn < self.turn;
            if sequence.has_hit(slot) && has_slept && self.dice.one_in(10) {
                self.set_timer(Who::Hero, Condition::Asleep, 1);
            }
        }
    }

    fn attack_hero(
        &mut self,
        id: MonsterId,
        sequence: &mut Sequence,
        slot: usize,
        attack: Attack,
        to_hit: &mut Option<Tally<ToHitTerm>>,
    ) {
        use AttackKind::*;
        let (by, monster) = (sequence.by, &self.monsters[id]);
        let Some(belief) = monster.belief else { return };
        let (is_near, has_found_hero) = (monster.reaches(belief), belief == self.hero.body.at());
        let is_wary = self.hero.shape().petrifies_on_touch()
            && monster.gear().weapon.is_some()
            && !monster.body.is(Condition::Confused);
        let gives_itself_away = self.surroundings.as_played && is_near && has_found_hero;
        if gives_itself_away && attack.kind != Passive {
            self.locate(id);
        }
        let needs_roll = match attack.kind {
            Breath if !is_near => return sequence.record_hit_if(slot, self.breathe(id, attack)),
            Spit if !is_near => return self.spit(id, attack),
            Spell if !is_near => return self.cast_ray(id, attack),
            Passive | ExplodeOnDeath | Breath | Spit | Scream | Multiply => return,
            // Medusa's gaze comes with her move instead.
            Gaze if self.shape(by).id == SpeciesId::Medusa => return,
            Gaze => return self.gaze_at_hero(id, attack),
            Weapon if !is_near => return self.shoot(id),
            _ if !is_near => return,
            Spell => return sequence.record_hit_if(slot, self.cast_at_hero(id, attack, has_found_hero)),
            Explode => return self.explode(by, has_found_hero.then_some(Who::Hero), attack),
            Weapon if self.draw_weapon(id) => return,
            Weapon if self.quirk(Quirk::MonstersShootPointBlank) && self.shoots_point_blank(id) => return,
            Hug if self.hero.stuck_to() == Some(id) || sequence.leads_to_hug(slot) => false,
            Hug => return,
            _ if !has_found_hero => {
                sequence.has_swung_wild = true;
                return self.note(Event::AttacksThinAir { by, at: belief });
            }
            Engulf if self.hero.engulfer().is_some() => false,
            Engulf if self.monsters[id].cooldown > 0 => return,
            Claw | Bite | Kick | Headbutt | Touch | Sting | Tentacle if is_wary => return,
            Claw | Bite | Kick | Headbutt | Touch | Sting | Tentacle | Weapon | Engulf => true,
        };
        let weapon = if attack.kind == Weapon { self.gear(by).weapon } else { None };
        if needs_roll && to_hit.is_none() {
            *to_hit = Some(self.monster_to_hit(id));
        }
        let mut terms = to_hit.as_ref().filter(|_| needs_roll).cloned();
        if let Some((terms, weapon)) = terms.as_mut().zip(weapon.as_ref()) {
            self.add_weapon_to_hit(terms, weapon, Who::Hero);
        }
        let Some(roll) = self.roll_to_hit(by, Who::Hero, Means::Natural(attack), terms, 20 + slot as i32)
        else {
            return;
        };
        if self.passes_through(Who::Hero, attack)
            || (attack.kind == Kick && self.hero.shape().has(Flag::ThickHide))
        {
            return;
        }
        sequence.record_hit(slot);
        self.cure(by, Condition::Hidden);
        match attack.kind {
            Engulf => self.engulf_hero(id, attack),
            _ => self.land_blow(sequence, attack, weapon.as_ref(), roll),
        }
    }

    #[inline(always)]
    pub(in crate::fight) fn add_rolled_armor(&mut self, terms: &mut Tally<ToHitTerm>, ac: i32) {
        if ac < 0 {
            terms.add(ToHitTerm::RolledArmor(ac), -self.dice.die(-ac));
        } else {
            terms.show(ToHitTerm::TargetArmor(ac), ac);
        }
    }

    #[inline(always)]
    fn monster_to_hit(&mut self, id: MonsterId) -> Tally<ToHitTerm> {
        let ac = self.hero.ac();
        let mut terms = self.tally();
        terms.add(ToHitTerm::Base, 10);
        terms.show(ToHitTerm::Level, self.monsters[id].level().into());
        self.add_rolled_armor(&mut terms, ac);
        terms.add_if(self.monsters[id].body.is(Condition::Trapped), ToHitTerm::Trapped, -2);
        if let Some(condition) =
            (self.hero.body.conditions() & (Condition::Asleep | Condition::Immobile)).iter().next()
        {
            terms.add(ToHitTerm::TargetIs(condition), 4);
        }
        terms.add_if(self.is_hero_unseen_by(id), ToHitTerm::CannotSeeTarget, -2);
        terms.at_least(ToHitTerm::AtLeastOne, 1);
        terms
    }
}
