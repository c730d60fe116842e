//! The hero attacks in melee: which blows one command is made of.

use super::{
    hero_blow::{Delivery, Hand},
    passive::Contact,
};
use crate::{
    fight::{DamageTerm, Event, Fight, Means, MonsterId, Notice, Source, ToHitTerm, Who},
    game::Quirk,
    map::Direction,
    scenario::{Condition, Encumbrance, GearPlace},
    tables::{ArtifactId, AttackKind, Class, Flag, Rank, Skill, Slot},
    tally::Tally,
};

impl Fight {
    pub(in crate::fight) fn hero_attacks(&mut self, id: MonsterId) {
        let monster = &self.monsters[id];
        if (monster.species().has(Flag::DisplacesMonsters) && self.swaps_with_attacker(id))
            || (self.monsters[id].body.is(Condition::Hidden) && self.ambushes(id))
        {
            return;
        }
        let has_attack = self.hero.character().form.is_none_or(|form| form.has_active_attack());
        if !has_attack || self.hero.encumbrance() >= Encumbrance::Overtaxed {
            return self.notice(Who::Hero, Notice::CannotAttack);
        }
        self.exert();
        self.wipe_engraving(self.hero.body.at(), 3);
        if self.hero.character().form.is_some() {
            self.anger(id);
        }
        let may_dodge = self.monsters[id].species().class == Class::Leprechaun;
        if self.hero.body.is_helpless() || (may_dodge && self.dodges(id)) {
            return;
        }
        let gear = self.gear(Who::Hero);
        let sweeps = gear.wields(ArtifactId::Cleaver)
            && self.quirk(Quirk::CleaverSweeps)
            && gear.offhand.is_none()
            && self.hero.stuck_to().is_none();
        if self.hero.character().form.is_some() {
            self.attack_in_form(id);
        } else if sweeps && let Some(ahead) = self.hero.body.at().toward(self.monsters[id].body.at()) {
            self.cleave(ahead);
        } else {
            self.attack_with_hands(id);
        }
    }

    /// Fighting under strain costs a hit point on two turns in three, and the last one costs consciousness instead.
    fn exert(&mut self) {
        if self.hero.encumbrance() < Encumbrance::Strained
            || !self.quirk(Quirk::FightingTires)
            || self.clock().is_multiple_of(3)
        {
            return;
        }
        match self.hero.body.hp() {
            1 => self.put_to_sleep(Who::Hero, 10),
            _ => self.hurt(Who::Hero, Source::Exertion, self.fixed_damage(DamageTerm::Fixed, 1)),
        }
    }

    /// A leprechaun may slip away before the blow falls.
    #[cold]
    fn dodges(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let square = monster.body.at();
        let alert = !monster.body.is_helpless()
            && monster.body.conditions().is_disjoint(Condition::Confused | Condition::Blind);
        if alert && self.dice.one_in(7) {
            self.walk(id);
        }
        let dodged = self.monsters[id].body.at() != square;
        if dodged {
            self.note(Event::AttacksThinAir { by: Who::Hero, at: square });
        }
        dodged
    }

    /// Cleaver swings through three squares, back and forth.
    #[cold]
    fn cleave(&mut self, ahead: Direction) {
        let way = if self.hero.sweeps_clockwise { 1 } else { -1 };
        self.hero.sweeps_clockwise ^= true;
        for eighths in [-way, 0, way] {
            let target = self.monster_at(self.hero.body.at().step(ahead.turned(eighths)));
            if let Some(id) = target.filter(|_| !self.is_over()) {
                self.attack_with_hands(id);
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn attack_with_hands(&mut self, id: MonsterId) {
        let (target, hero) = (Who::Monster(id), self.hero.character());
        let hands_free = hero.gear.weapon.is_none() && !hero.gear.covers(Slot::Shield);
        let ranks_past_basic = || hero.rank(Skill::BareHands) as i32 - Rank::Basic as i32;
        let twice = match hero.gear.offhand {
            Some(_) => !self.quirk(Quirk::TwoWeaponsShareOneRoll),
            None => self.quirk(Quirk::DoublePunches) && hands_free && self.dice.chance(ranks_past_basic(), 5),
        };
        let square = self.body(target).at();
        for is_second in [false, true] {
            let hand = Hand {
                one_of_two: twice,
                ..self.hand(if is_second { GearPlace::Offhand } else { GearPlace::Weapon })
            };
            let terms = self.hero_to_hit(id);
            let hit = self.swing_hand(id, &hand, terms);
            if hit || !is_second {
                let contact = Contact { kind: AttackKind::Weapon, hit, item: hand.place_of_item() };
                self.passive_attack(target, Who::Hero, contact);
            }
            let is_interrupted =
                self.hero.body.is_helpless() && self.quirk(Quirk::HelplessnessStopsSecondBlow);
            if !twice || is_interrupted || self.is_over() || self.monster_at(square) != Some(id) {
                return;
            }
        }
    }

    pub(super) fn hand(&self, place: GearPlace) -> Hand {
        Hand { place, item: self.gear(Who::Hero).get(place), one_of_two: false, delivery: Delivery::Swung }
    }

    /// One roll to hit with a weapon or a fist, given the terms that every blow has. True if it hurt the monster.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn swing_hand(&mut self, id: MonsterId, hand: &Hand, mut terms: Tally<ToHitTerm>) -> bool {
        let target = Who::Monster(id);
        self.add_hand_to_hit(&mut terms, hand.item.as_ref(), target);
        if self.quirk(Quirk::UnskilledAimIsCapped) && self.wields_without_skill() {
            terms.add(ToHitTerm::UnskilledCap, (15 - terms.total()).min(0));
        }
        let Some(roll) = self.hero_rolls_to_hit(id, hand.means(), terms, 20) else {
            self.anger(id);
            return false;
        };
        let (before, square) = (self.body(target).hp(), self.body(target).at());
        self.hit_with(id, hand, roll);
        if self.gear(Who::Hero).offhand.is_some()
            && self.quirk(Quirk::TwoWeaponsShareOneRoll)
            && self.monster_at(square) == Some(id)
        {
            let offhand = Hand { one_of_two: true, ..self.hand(GearPlace::Offhand) };
            self.roll_to_hit(Who::Hero, target, offhand.means(), None, 0);
            self.hit_with(id, &offhand, roll);
        }
        let body = self.body(target);
        let (is_hurt, is_failing) = (body.hp() != before, body.is_alive() && body.hp() < body.max_hp() / 2);
        if is_failing && self.hero.engulfer().is_none() && self.dice.one_in(25) {
            let turns = self.dice.one_in(3).then(|| self.dice.die(100));
            self.frighten(id, turns);
        }
        is_hurt
    }

    /// The face of the die, if it hits. An attack may rouse its target, and from inside cannot miss.
    #[inline(always)]
    pub(in crate::fight) fn hero_rolls_to_hit(
        &mut self,
        id: MonsterId,
        means: Means,
        terms: Tally<ToHitTerm>,
        sides: i32,
    ) -> Option<i32> {
        let target = Who::Monster(id);
        let stirs = self.body(target).is(Condition::Immobile) && self.dice.one_in(10);
        let is_inside = self.hero.engulfer().is_some();
        let mut roll = self.roll_to_hit(Who::Hero, target, means, (!is_inside).then_some(terms), sides);
        if is_inside {
            roll = Some(self.dice.die(sides));
        }
        if !self.quirk(Quirk::MissesLetSleepersLie) {
            self.cure(target, Condition::Asleep);
        }
        if stirs {
            self.cure(target, Condition::Immobile);
        }
        roll
    }
}
