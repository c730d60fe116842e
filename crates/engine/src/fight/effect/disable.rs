//! Effects that hinder.

use super::{Blow, Pairing};
use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, MonsterId, Who},
    formula::chances,
    game::Quirk,
    scenario::Condition,
    tables::{ArtifactId, AttackKind, Damage, Flag, ItemId, Property},
};

impl Fight {
    pub(super) fn sleep_blow(&mut self, blow: &Blow) {
        let one_in = if blow.target == Who::Hero { chances::SLEEP_ONE_IN } else { 1 };
        if !self.body(blow.target).is_helpless() && self.takes_effect(blow, one_in) {
            let turns = self.dice.die(chances::MOST_SLEEP_TURNS);
            self.put_to_sleep(blow.target, turns);
        }
    }

    /// The game treats a monster's timed sleep as paralysis.
    pub(in crate::fight) fn put_to_sleep(&mut self, who: Who, turns: i32) {
        if who == Who::Hero {
            self.hero.fell_asleep_on_turn = self.turn;
            self.afflict(who, Condition::Asleep, Some(turns));
        } else {
            self.immobilize(who, turns);
        }
    }

    /// A ghost shows itself, and must rest before it does so again.
    pub(super) fn haunt(&mut self, blow: &mut Blow) {
        blow.fizzle();
        if blow.target != Who::Hero
            || self.hero.body.is_helpless()
            || !self.body(blow.by).is(Condition::Invisible)
        {
            return;
        }
        let id = blow.monster();
        let was_spotted = self.sees(Who::Hero, blow.by) || self.senses_mind_of(id);
        self.cure(blow.by, Condition::Invisible);
        self.monsters[id].cooldown = self.dice.roll(Roll::new(2, 8));
        if !was_spotted && self.sees(Who::Hero, blow.by) {
            self.immobilize(Who::Hero, 3);
        }
    }

    pub(super) fn paralyze(&mut self, blow: &Blow) {
        let is_sure =
            blow.pairing() == Pairing::Between && !self.quirk(Quirk::ParalysisBetweenMonstersMayFail);
        if !self.body(blow.target).is_helpless()
            && self.takes_effect(blow, if is_sure { 1 } else { chances::PARALYSIS_ONE_IN })
        {
            let turns = self.dice.die(chances::MOST_PARALYSIS_TURNS);
            self.immobilize(blow.target, turns);
        }
    }

    pub(in crate::fight) fn blind(&mut self, blow: &mut Blow) {
        let (target, gear) = (blow.target, self.gear(blow.target));
        let reaches_eyes = match blow.attack.kind {
            _ if self.shape(target).has(Flag::NoEyes) => false,
            AttackKind::Explode | AttackKind::Gaze => self.can_be_dazzled(target),
            AttackKind::Engulf => !self.body(target).is(Condition::Asleep),
            AttackKind::Claw => !gear.wears(ItemId::Lenses),
            _ => !self.is_cancelled(blow.by),
        };
        if reaches_eyes && !self.is_spared_by(target, Property::Blindness) {
            // Inside a monster, blindness only keeps from wearing off.
            let is_kept_blind =
                self.body(target).is(Condition::Engulfed) && self.body(target).is(Condition::Blind);
            self.prolong(target, Condition::Blind, if is_kept_blind { 1 } else { blow.damage.total() });
        }
        blow.fizzle();
    }

    pub(super) fn confuse(&mut self, blow: &mut Blow) {
        let is_ready = match blow.by {
            Who::Hero => true,
            Who::Monster(id) => !self.is_cancelled(blow.by) && self.monsters[id].cooldown == 0,
        };
        let at_hero = blow.pairing() == Pairing::AtHero;
        if is_ready && !at_hero {
            self.afflict(blow.target, Condition::Confused, None);
        } else if is_ready && self.dice.one_in(4) {
            self.daze_and_rest(blow.monster(), Condition::Confused, blow.damage.total());
        }
        blow.hurts_if(!at_hero);
    }

    /// The monster cannot do it again until about when the hero recovers.
    pub(in crate::fight) fn daze_and_rest(&mut self, id: MonsterId, condition: Condition, turns: i32) {
        self.monsters[id].cooldown += turns + self.dice.below(6);
        self.prolong(Who::Hero, condition, turns);
    }

    pub(in crate::fight) fn is_proof_against_visions(&self, who: Who) -> bool {
        self.gear(who).wields(ArtifactId::Grayswandir) || self.shape(who).deals(Damage::Stun)
    }

    /// What makes the hero hallucinate only confuses a monster.
    pub(super) fn hallucination_blow(&mut self, blow: &mut Blow) {
        let (target, turns) = (blow.target, blow.damage.total());
        blow.fizzle();
        if self.is_cancelled(blow.by) || !self.can_see(target) || self.shape(target).has(Flag::NoEyes) {
            return;
        }
        match (blow.pairing(), blow.attack.kind) {
            (Pairing::AtHero, AttackKind::Explode) if !self.is_proof_against_visions(target) => {
                self.prolong(target, Condition::Hallucinating, turns)
            }
            (Pairing::Between, _) | (Pairing::ByHero, AttackKind::Explode) => {
                self.afflict(target, Condition::Confused, None)
            }
            _ => {}
        }
    }

    pub(super) fn stun(&mut self, blow: &mut Blow) {
        let rolled = blow.damage.total();
        match blow.pairing() {
            _ if self.is_cancelled(blow.by) => {}
            Pairing::AtHero if self.dice.one_in(chances::STUN_ONE_IN) => {
                self.prolong(Who::Hero, Condition::Stunned, rolled);
                blow.damage.set(DamageTerm::Stunning, rolled / 2);
            }
            Pairing::AtHero => {}
            Pairing::ByHero | Pairing::Between => {
                self.afflict(blow.target, Condition::Stunned, None);
                self.physical_blow(blow);
            }
        }
    }

    pub(super) fn teleport_blow(&mut self, blow: &mut Blow) {
        let hp = self.body(blow.target).hp();
        let spares = self.quirk(Quirk::TeleportingBlowsNeverKill) && blow.pairing() != Pairing::Between;
        let would_kill = blow.damage.total() >= hp;
        if (spares || !would_kill || blow.target == Who::Hero) && self.gets_through(blow) {
            self.teleport(blow.target);
            if spares && would_kill {
                blow.damage.set(DamageTerm::Spares, hp - 1);
            }
        }
    }
}
