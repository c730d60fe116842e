//! Every death passes through here.

use super::{Cause, Event, Fight, Notice, Outcome, Who};
use crate::{
    combat_rules::Quirk,
    formula::experience::{self, Kill},
    scenario::{Condition, Place},
    tables::{ArtifactId, AttackKind, Attribute, Class, Damage, Property, SpeciesId},
};

/// What a monster's death leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remains {
    /// Whatever its kind leaves, which may rise again or explode.
    Corpse,
    Nothing,
}

impl Fight {
    pub(super) fn kill_hero(&mut self, cause: Cause) {
        let max_hp = self.hero.body.max_hp;
        self.set_health(Who::Hero, 0, max_hp);
        // A saved life is no use without a brain.
        if cause == Cause::Brainlessness || self.is_over() || !self.use_up_life_saver(Who::Hero) {
            return self.end(Outcome::Loss(cause));
        }
        self.record.life_saved = true;
        self.note(Event::LifeSaved(cause));
        self.change_attribute(Attribute::Constitution, -1);
        let max_hp = max_hp.max(10);
        let hp = match self.quirk(Quirk::HitPointsHaveFloorAndCeiling) {
            true => 50 + 10 * (self.hero.character.attribute(Attribute::Constitution) / 2),
            false => max_hp,
        };
        self.set_health(Who::Hero, hp, max_hp);
        self.release_hero();
        self.cure(Who::Hero, Condition::Asleep);
        self.afflict(Who::Hero, Condition::Immobile, Some(1));
    }

    fn use_up_life_saver(&mut self, who: Who) -> bool {
        let amulet =
            self.gear(who).worn.iter().position(|item| item.kind.property == Some(Property::LifeSaving));
        amulet.is_some_and(|index| self.change_gear(who, |gear| gear.take(Place::Worn(index)).is_some()))
    }

    pub(super) fn kill_monster(&mut self, by: Option<Who>, index: usize, remains: Remains) {
        let who = Who::Monster(index);
        let max_hp = self.body(who).max_hp;
        if !self.body(who).is_alive() || self.is_over() {
            return;
        }
        if !self.shape(who).is_nonliving() && self.use_up_life_saver(who) {
            self.notice(who, Notice::SavedByAmulet);
            self.cure(who, Condition::Immobile);
            return self.set_health(who, max_hp, max_hp);
        }
        self.take_off_board(index);
        let xp = if by == Some(Who::Hero) { self.award_for(index) } else { 0 };
        self.record.experience += xp;
        self.note(Event::MonsterDies { who, xp });
        if self.hero.stuck_to == Some(index) {
            self.release_hero();
        }
        if let Some(Who::Monster(killer)) = by {
            self.grow(killer, self.level(who));
        }
        if remains == Remains::Corpse {
            self.leave_remains(by, index);
        }
    }

    pub(super) fn take_off_board(&mut self, index: usize) {
        let who = Who::Monster(index);
        self.set_health(who, 0, self.body(who).max_hp);
        self.floor.set(self.body(who).at, None);
    }

    fn award_for(&self, index: usize) -> u32 {
        let monster = &self.monsters[index];
        let fallen =
            self.monsters.iter().filter(|it| it.species.id == monster.species.id && !it.body.is_alive());
        let kill = Kill {
            level: monster.level,
            count: fallen.count() as u32,
            cloned_or_revived: monster.cloned_or_revived,
            hero_breathes_water: self.hero.has(Property::MagicalBreathing),
        };
        experience::award(self.version, &monster.species, kill).total().unsigned_abs()
    }

    fn leave_remains(&mut self, by: Option<Who>, index: usize) {
        let species = self.monsters[index].species;
        if let Some(attack) = species.attack_by(AttackKind::ExplodeOnDeath) {
            self.note(Event::Explodes { by: Who::Monster(index) });
            return self.blast(
                by.filter(|by| *by == Who::Hero),
                Who::Monster(index),
                attack.roll_at(species.base_level),
                attack.damage,
            );
        }
        let is_baned = self.quirk(Quirk::TrollsbaneIsFinal)
            && by.is_some_and(|by| self.gear(by).wields(ArtifactId::Trollsbane));
        let delay = match species.class {
            _ if species.is_rider() => (12..500).find(|_| self.dice.one_in(3)),
            Class::Troll if !is_baned => (2..=50).find(|_| self.dice.one_in(37)),
            _ => None,
        };
        self.revivals.extend(delay.map(|delay| (index, self.turn + delay)));
    }

    /// Ends someone whatever their hit points, unless a hero has a form to lose instead.
    pub(super) fn destroy(&mut self, by: Option<Who>, who: Who, notice: Notice) {
        self.notice(who, notice);
        match who {
            Who::Hero => self.lose_form(),
            Who::Monster(index) => self.kill_monster(by, index, Remains::Nothing),
        }
    }

    /// At once. True unless it is proof against that.
    pub(super) fn petrify(&mut self, by: Option<Who>, who: Who) -> bool {
        if self.resists(who, Damage::Petrify) {
            return false;
        }
        match who {
            _ if self.shape(who).class == Class::Golem => self.transform(who, SpeciesId::StoneGolem),
            Who::Hero => self.kill_hero(Cause::Stoning),
            Who::Monster(_) => self.destroy(by, who, Notice::Petrified),
        }
        true
    }
}
