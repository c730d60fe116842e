//! Changes of shape: the hero's forms, were-creatures, and monsters that grow up.

use super::{Cause, Event, Fight, Mishap, Who};
use crate::{
    combat_rules::Quirk,
    formula::new_monster::{self, HitDice},
    kit,
    scenario::{Condition, Item, Place},
    tables::{AttackKind, Class, Flag, Property, Species, SpeciesId},
};

impl Fight {
    /// Into a new body, with that body's hit points.
    pub(super) fn transform(&mut self, who: Who, id: SpeciesId) {
        let Some(species) = self.version.bestiary().get(id).filter(|_| !self.is_over()) else { return };
        let level = match who {
            Who::Hero => species.base_level,
            Who::Monster(_) => new_monster::level(species, self.depth, self.hero.character.level),
        };
        let max_hp = match who != Who::Hero && self.quirk(Quirk::NewShapesScaleByLevel) {
            true => self.body(who).max_hp * i32::from(level.max(1)) / i32::from(self.level(who).max(1)),
            false => HitDice::of(self.version.rules(), species, level).throw(&mut self.dice),
        };
        let body = self.body(who);
        let hp = match who {
            Who::Hero => max_hp,
            Who::Monster(_) => {
                (i64::from(max_hp) * i64::from(body.hp) / i64::from(body.max_hp)).max(1) as i32
            }
        };
        match who {
            Who::Hero => {
                self.hero.own_health = Some(self.own_health());
                self.note(Event::ChangesShape { who, shape: Some(id) });
                let shed = self.hero.change(|character| character.take_form(self.version, species));
                self.hero.ac = self.hero.sheet.ac;
                shed.into_iter().for_each(|item| self.note_mishap(who, item, Mishap::Dropped));
            }
            Who::Monster(index) => {
                self.monsters[index].level = level;
                self.reshape(index, species);
            }
        }
        self.set_health(who, hp, max_hp);
    }

    /// The form's hit points are gone.
    pub(super) fn lose_form(&mut self) {
        let Some((hp, max_hp)) = self.hero.own_health.filter(|_| !self.hero.has(Property::Unchanging)) else {
            return self.kill_hero(Cause::HitPoints);
        };
        if self.hero.stuck_to.is_some_and(|index| self.hero_holds(index)) {
            self.release_hero();
        }
        if !self.is_over() {
            self.hero.own_health = None;
            self.hero.change(|character| character.form = None);
            self.hero.ac = self.hero.sheet.ac;
            self.note(Event::ChangesShape { who: Who::Hero, shape: None });
            self.set_health(Who::Hero, hp, max_hp);
        }
    }

    pub(super) fn tend_form(&mut self) {
        let Some(beast) = self.hero.beast.filter(|_| self.hero.character.form.is_none()) else { return };
        let is_threatened = |(index, _): (usize, _)| {
            let who = Who::Monster(index);
            self.are_adjacent(who, Who::Hero) && self.sees(Who::Hero, who) && !self.body(who).is_helpless()
        };
        let is_held_back = self.hero.has(Property::Unchanging)
            || self.hero.has(Property::PolymorphControl)
            || (self.quirk(Quirk::LycanthropyWaitsForCalm) && self.hostiles().any(is_threatened));
        if !is_held_back && !self.hero.body.is_helpless() && self.dice.one_in(80) {
            self.transform(Who::Hero, beast.id);
        }
    }

    /// The same monster as another species, without the gear that no longer suits it.
    fn reshape(&mut self, index: usize, species: &Species) {
        let who = Who::Monster(index);
        if self.is_over() {
            return;
        }
        self.monsters[index].species = *species;
        self.monsters[index].refresh(self.rules);
        self.note(Event::ChangesShape { who, shape: Some(species.id) });
        let can_hold = if self.hero.engulfer().is_some() {
            species.attacks_by(AttackKind::Engulf)
        } else {
            species.is_sticky()
        };
        if !can_hold {
            self.let_go(index);
        }
        for place in self.gear(who).places().rev() {
            let is_unfit = |item: Item| match place {
                Place::Weapon => !species.attacks_by(AttackKind::Weapon),
                Place::Worn(_) => item.kind.armor.is_some() && !kit::can_wear(self.version, species, &item),
                Place::Offhand | Place::Carried(_) => false,
            };
            if self.gear(who).get(place).is_some_and(is_unfit) {
                self.lose_item(who, place, Mishap::Dropped);
            }
        }
    }

    /// A were-creature's chance to change as a turn begins.
    pub(super) fn heed_the_moon(&mut self, index: usize) {
        self.maybe_change_were(index, 50);
    }

    /// It takes its animal form one time in `one_in`, and its human form one time in 30.
    pub(super) fn maybe_change_were(&mut self, index: usize, one_in: i32) {
        let species = &self.monsters[index].species;
        if species.id.were_forms().is_none() || species.custom {
            return;
        }
        let is_barred = self.hero.has(Property::ProtectionFromShapeChangers);
        let changes = match species.is_were_human() {
            true => !is_barred && self.dice.one_in(one_in),
            false => is_barred || self.dice.one_in(30),
        };
        if changes {
            self.change_were(index);
        }
    }

    pub(super) fn change_were(&mut self, index: usize) {
        let (who, id) = (Who::Monster(index), self.monsters[index].species.id);
        let other = id.were_forms().into_iter().flatten().find(|form| *form != id);
        let Some(species) = other.and_then(|id| self.version.bestiary().get(id)) else { return };
        self.reshape(index, species);
        self.cure(who, Condition::Asleep);
        self.cure(who, Condition::Immobile);
        self.heal(who, (self.body(who).max_hp - self.body(who).hp) / 4);
    }

    /// Into any shape that can be taken.
    pub(super) fn polymorph_monster(&mut self, index: usize) {
        let shapes = self.version.bestiary().iter().filter(|it| !it.has(Flag::NoPolymorphInto));
        if let Some(shape) =
            self.dice.pick(|| shapes.clone()).filter(|_| !self.monsters[index].species.is_rider())
        {
            self.transform(Who::Monster(index), shape.id);
        }
    }

    /// A were-creature becomes human, and a vampire itself.
    pub(super) fn revert_shape(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        if let Some(id) = monster.true_form.take() {
            self.transform(Who::Monster(index), id);
        } else if monster.species.id.were_forms().is_some() && !monster.species.is_were_human() {
            self.change_were(index);
        }
    }

    /// From a potion.
    pub(super) fn gain_level(&mut self, index: usize) {
        let (who, gain) = (Who::Monster(index), self.dice.die(8));
        self.set_health(who, self.body(who).hp + gain, self.body(who).max_hp + gain);
        let level = self.level(who).saturating_add(1);
        self.monsters[index].level = level;
        self.note(Event::GainsLevel { who, level });
        let adult = self.shape(who).grows_into.and_then(|id| self.version.bestiary().get(id));
        if let Some(adult) = adult.filter(|adult| level >= adult.base_level) {
            self.reshape(index, adult);
        }
    }

    /// A monster that kills another gains hit points, and with enough of them a level.
    pub(super) fn grow(&mut self, index: usize, victim_level: u8) {
        const MOST_HIT_POINTS: i32 = 400;
        let (who, monster) = (Who::Monster(index), &self.monsters[index]);
        let (species, level, hp, max_hp) =
            (monster.species, monster.level, monster.body.hp, monster.body.max_hp);
        if hp == 0 {
            return;
        }
        let full = match level {
            0 => 4,
            _ if species.class == Class::Golem => max_hp / 10 * 10 + 9,
            _ => 8 * i32::from(level),
        };
        let gain = self.dice.die(i32::from(victim_level) + 1).min(full + 1 - max_hp).max(0);
        let hp = hp + if gain > 1 { self.dice.below(gain) } else { 0 };
        if max_hp + gain <= full {
            return self.set_health(who, hp, max_hp + gain);
        }
        let adult = species.grows_into.and_then(|id| self.version.bestiary().get(id));
        let peak = (species.base_level / 2)
            .saturating_add(species.base_level)
            .max(adult.map_or(0, |it| it.base_level));
        let peak = if species.is_player_monster() { 30 } else { peak.clamp(5, 49) };
        let adult = adult.filter(|adult| level >= adult.base_level.saturating_sub(1));
        let rises = level < peak || adult.is_some();
        let excess = i32::from(!rises && max_hp + gain == full + 1);
        self.set_health(who, hp, (max_hp + gain - excess).min(MOST_HIT_POINTS));
        if rises {
            self.monsters[index].level = level.saturating_add(1);
            self.note(Event::GainsLevel { who, level: self.level(who) });
        }
        if let Some(adult) = adult {
            self.reshape(index, adult);
        }
    }
}
