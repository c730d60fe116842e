//! A monster attacks the hero.

use super::weapon;
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    fight::{Aim, AimTerm, DamageTerm, Event, Fight, Means, Source, Who},
    scenario::Condition,
    tables::{ATTACK_SLOTS, Attack, AttackKind, Damage, Property},
    tally::Tally,
};

impl Fight {
    /// Each of its attacks in order, for as long as the hero is in reach.
    pub(in crate::fight) fn monster_attacks(&mut self, index: usize) {
        let by = Who::Monster(index);
        let mut sequence_aim = None;
        let mut hit = [false; ATTACK_SLOTS];
        for slot in 0..ATTACK_SLOTS {
            let monster = &self.monsters[index];
            let can_go_on =
                |belief: &_| monster.reaches(*belief) && monster.body.is_alive() && !self.is_over();
            let Some(belief) = monster.belief.filter(can_go_on) else { return };
            let Some(attack) = self.attack_in_slot(index, slot, slot > 0 && hit[slot - 1]) else { return };
            let means = Means::Natural(attack);
            match attack.kind {
                AttackKind::Passive | AttackKind::ExplodeOnDeath | AttackKind::Breath | AttackKind::Spit => {}
                AttackKind::Engulf | AttackKind::Gaze | AttackKind::Spell => {
                    self.note(Event::Skips { by, attack })
                }
                AttackKind::Explode => self.explode(index, attack, belief == self.hero.body.at),
                _ if belief != self.hero.body.at => {
                    return self.note(Event::AttacksThinAir { by, at: belief });
                }
                AttackKind::Hug => {
                    hit[slot] =
                        self.hero.held_by == Some(index) || (slot >= 2 && hit[slot - 1] && hit[slot - 2]);
                    if hit[slot] {
                        self.note(Event::Attacks { by, target: Who::Hero, means, aim: None });
                    }
                }
                AttackKind::Claw
                | AttackKind::Bite
                | AttackKind::Kick
                | AttackKind::Headbutt
                | AttackKind::Touch
                | AttackKind::Sting
                | AttackKind::Tentacle
                | AttackKind::Weapon => {
                    // Negative armor class is rolled once for the whole sequence.
                    let mut terms: Tally<_> =
                        sequence_aim.get_or_insert_with(|| self.monster_aim(index)).clone();
                    if let Some(item) =
                        self.monsters[index].gear.weapon.filter(|_| attack.kind == AttackKind::Weapon)
                    {
                        weapon::add_to_aim(&mut terms, &item, None);
                    }
                    let sides = 20 + slot as i32;
                    let aim = Aim { terms, sides, roll: self.dice.die(sides) };
                    hit[slot] = aim.hits();
                    self.note(Event::Attacks { by, target: Who::Hero, means, aim: Some(aim) });
                }
            }
            if hit[slot] {
                self.hit_hero(index, attack);
            }
        }
    }

    /// The table's attack, or what the game uses in its place.
    fn attack_in_slot(&self, index: usize, slot: usize, last_one_hit: bool) -> Option<Attack> {
        let monster = &self.monsters[index];
        let slots = &monster.species.attack_slots;
        let attack = slots[slot]?;
        let repeats = last_one_hit && slots[slot - 1].is_some_and(|last| last.damage == attack.damage);
        let is_resting = self.quirk(Quirk::GrabbersNeedRest) && monster.cooldown > 0;
        let adapts =
            self.quirk(Quirk::ColdTouchAdapts) && slot == 0 && self.hero.has(Property::ColdResistance);
        Some(match (attack.kind, attack.damage) {
            (_, Damage::Disease | Damage::Pestilence | Damage::Famine) if repeats => {
                Attack { damage: Damage::Stun, ..attack }
            }
            (AttackKind::Hug, _) | (_, Damage::Stick) if is_resting => match attack.roll.sides {
                0 => Attack { kind: AttackKind::Touch, damage: Damage::Physical, roll: Roll::default() },
                _ => Attack { kind: AttackKind::Claw, damage: Damage::Physical, roll: Roll::new(1, 6) },
            },
            (AttackKind::Touch, Damage::Cold) if adapts => {
                let sides = if attack.roll.sides == 10 { 6 } else { attack.roll.sides };
                Attack {
                    damage: Damage::Physical,
                    roll: Roll::new(attack.roll.dice.div_ceil(2), sides),
                    ..attack
                }
            }
            _ => attack,
        })
    }

    fn monster_aim(&mut self, index: usize) -> Tally<AimTerm> {
        let ac = self.hero.character.ac();
        let mut terms = self.tally();
        terms.add(AimTerm::Base, 10);
        terms.show(AimTerm::Level, self.monsters[index].level.into());
        if ac < 0 {
            terms.add(AimTerm::RolledArmor(ac), -self.dice.die(-ac));
        } else {
            terms.show(AimTerm::TargetArmor(ac), ac);
        }
        if let Some(condition) =
            (self.hero.body.conditions & (Condition::Asleep | Condition::Immobile)).iter().next()
        {
            terms.add(AimTerm::TargetIs(condition), 4);
        }
        terms.add_if(self.is_hero_unseen_by(index), AimTerm::CannotSeeTarget, -2);
        terms.at_least(AimTerm::AtLeastOne, 1);
        terms
    }

    fn hit_hero(&mut self, index: usize, attack: Attack) {
        let mut damage = self.roll_damage(attack.roll);
        let wielded = self.monsters[index].gear.weapon;
        if let Some(item) =
            wielded.filter(|_| attack.kind == AttackKind::Weapon && attack.damage == Damage::Physical)
        {
            weapon::add_to_damage(&mut damage, &item, None, &mut self.dice);
            damage.at_least(DamageTerm::AtLeast(1), 1);
        }
        self.apply_effect(index, attack, &mut damage);
        self.monster_knocks_back(index, attack);
        if self.is_over() {
            return;
        }
        let ac = self.hero.character.ac();
        if damage.total() > 0 && ac < 0 {
            damage.add(DamageTerm::Armor(ac), -self.dice.die(-ac));
            damage.at_least(DamageTerm::AtLeast(1), 1);
        }
        self.halve_if_physical_is_halved(&mut damage);
        self.harm(Who::Hero, Source::Blow, damage);
        if self.hero.body.is(Condition::Asleep)
            && self.hero.fell_asleep_on_turn < self.turn
            && self.dice.one_in(10)
        {
            self.hero.body.timers[Condition::Asleep as usize] = 1;
        }
    }
}
