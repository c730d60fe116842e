//! Hiding, and the ambush of a monster that the hero does not know of.

use crate::{
    dice::Roll,
    fight::{DamageTerm, Fight, Gait, Means, MonsterId, Notice, Safeguard, Source, ToHitTerm, Who},
    game::Quirk,
    map::{Terrain, Trap},
    scenario::Condition,
    tables::{Attack, AttackKind, Attribute, Class, Damage, Flag},
};

impl Fight {
    /// True if it spends its move in hiding. It hides only where the hero cannot see.
    #[cold]
    pub(super) fn tries_to_hide(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let (body, species) = (&monster.body, monster.species());
        if species.class == Class::SeaMonster {
            let is_idle = body.is(Condition::Fleeing) || !self.are_adjacent(who, Who::Hero);
            return is_idle
                && !body.is(Condition::Hidden)
                && !self.sees(Who::Hero, who)
                && self.dice.one_in(4)
                && self.takes_cover(id);
        }
        let is_in_view = self.hero_sees_square(body.at());
        let has_cover = species.class == Class::Mimic || self.ground.terrain(body.at()) == Terrain::Floor;
        let is_sensed = self.are_adjacent(who, Who::Hero) && self.senses_mind_of(id);
        let hides = body.conditions().is_disjoint(Condition::Hidden | Condition::Cancelled)
            && !(is_in_view || is_sensed || self.is_pinned(id))
            && (monster.true_form.is_none() || self.quirk(Quirk::ShiftersHide))
            && has_cover
            && self.dice.one_in(3);
        if hides {
            self.afflict(who, Condition::Hidden, None);
        }
        self.body(who).is(Condition::Hidden)
    }

    fn is_pinned(&self, id: MonsterId) -> bool {
        let body = &self.monsters[id].body;
        self.hero.stuck_to() == Some(id)
            || (body.is(Condition::Trapped) && self.ground.trap_at(body.at()) != Some(Trap::Pit))
    }

    /// After a step, a fish mostly dives, and a snake or a spider creeps under what lies there.
    #[cold]
    pub(super) fn seek_cover(&mut self, id: MonsterId) {
        if self.monsters[id].body.is(Condition::Hidden) || (self.has_cover(id) && self.dice.chance(4, 5)) {
            self.takes_cover(id);
        }
    }

    fn has_cover(&self, id: MonsterId) -> bool {
        let (at, is_fish) =
            (self.monsters[id].body.at(), self.monsters[id].species().class == Class::SeaMonster);
        !self.is_pinned(id)
            && if is_fish { self.ground.is_water(at) } else { self.floor_items.iter().any(|it| it.at == at) }
    }

    /// True if there is any.
    fn takes_cover(&mut self, id: MonsterId) -> bool {
        let (who, has_cover) = (Who::Monster(id), self.has_cover(id));
        if has_cover {
            self.afflict(who, Condition::Hidden, None)
        } else {
            self.cure(who, Condition::Hidden)
        }
        has_cover
    }

    /// The hero does not know of a monster that has been hidden from the start, and blunders into it in place of
    /// the first blow. True if so.
    #[cold]
    pub(in crate::fight) fn ambushes(&mut self, id: MonsterId) -> bool {
        let who = Who::Monster(id);
        let is_surprise = std::mem::take(&mut self.monsters[id].is_unsuspected) && !self.senses_mind_of(id);
        if is_surprise {
            self.notice(who, Notice::Ambushes);
        }
        self.cure(who, Condition::Hidden);
        let species = *self.monsters[id].species();
        match species.class {
            _ if !is_surprise || !species.has(Flag::Hides) => {}
            Class::Mimic if species.deals(Damage::Stick) && self.hero.stuck_to().is_none() => {
                self.stick_to_hero(id)
            }
            Class::Mimic => {}
            _ => self.fall_on_hero(id),
        }
        is_surprise
    }

    /// The hero has stepped under it, or on to it, and it lands beside them.
    fn fall_on_hero(&mut self, id: MonsterId) {
        let (by, who, square) = (Who::Monster(id), Who::Hero, self.monsters[id].body.at());
        let can_step = self.hero.stuck_to().is_none() && self.ground.is_dry(square);
        if let Some(aside) = self.free_square_near(square).filter(|_| can_step) {
            self.move_to(by, aside, Gait::Leap);
            self.move_to(who, square, Gait::Leap);
        }
        self.wake_and_anger(id);
        let (has_hard_hat, is_sure) = (self.wears_hard_helmet(who), self.quirk(Quirk::PiercersSeldomMiss));
        if self.shape(by).class != Class::Piercer
            || self.monsters[id].is_tame()
            || self.is_spared_if(has_hard_hat && !is_sure, who, Safeguard::Helmet)
        {
            return;
        }
        let attack = Attack { kind: AttackKind::Claw, damage: Damage::Physical, roll: Roll::new(4, 6) };
        if is_sure {
            if !self.dice.chance(self.hero.stats().attribute(Attribute::Dexterity), 100) {
                self.roll_to_hit(by, who, Means::Natural(attack), None, 0);
                let mut damage = self.roll_damage(attack.roll);
                self.halve_if_physical_is_halved(&mut damage);
                damage.add_if(has_hard_hat, DamageTerm::HardHelmet, -(damage.total() / 2));
                self.hurt(who, Source::Blow, damage);
            }
            return;
        }
        let mut terms = self.tally();
        terms.add(ToHitTerm::Base, 3);
        terms.show(ToHitTerm::TargetArmor(self.hero.ac()), self.hero.ac());
        if self.roll_to_hit(by, who, Means::Natural(attack), Some(terms), 20).is_some() {
            self.hurt_hero_physically(Source::Blow, attack.roll);
        }
    }
}
