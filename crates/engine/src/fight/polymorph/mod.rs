//! Changes of shape, and what any new body does to a monster.

mod growth;
mod hero;
mod shifter;
mod vampire;
mod were;

pub(super) use self::hero::TimedForm;
use super::{Event, Fight, Mishap, MonsterId, Who};
use crate::{
    formula::new_monster::{self, HitDice},
    game::Quirk,
    scenario::{Condition, GearPlace, Item, can_wear},
    tables::{AttackKind, Class, Flag, ItemId, Slot, Species, SpeciesId},
};

impl Fight {
    /// Into a new body, with that body's hit points.
    pub(in crate::fight) fn transform(&mut self, who: Who, species_id: SpeciesId) {
        match (who, self.version.bestiary().get(species_id).filter(|_| !self.is_over())) {
            (Who::Hero, Some(form)) => self.take_form(form),
            (Who::Monster(id), Some(shape)) => _ = self.take_shape(id, shape),
            (_, None) => {}
        }
    }

    /// It keeps the same share of its hit points. False if it has that shape already.
    fn take_shape(&mut self, id: MonsterId, species: &Species) -> bool {
        let (who, old) = (Who::Monster(id), *self.monsters[id].species());
        if old.id == species.id || !self.body(who).is_alive() || self.is_over() {
            return false;
        }
        let level = new_monster::level(self.version, species, self.depth, self.hero.character().level);
        let (hp, max_hp) = (self.body(who).hp(), self.body(who).max_hp());
        let (new, before) = match self.quirk(Quirk::NewShapesScaleByLevel) {
            true => {
                let halves = |level: u8| (2 * i32::from(level)).max(1);
                (halves(level), halves(self.level(who)))
            }
            false => (HitDice::of(self.version.rules(), species, level).throw(&mut self.dice), max_hp),
        };
        let scaled = |hp: i32| (i64::from(hp) * i64::from(new) / i64::from(before)).clamp(1, 1 << 20) as i32;
        let is_fluid = species.is_whirly()
            || species.has(Flag::Amorphous)
            || matches!(species.class, Class::Ghost | Class::Light);
        let is_burst_open =
            self.hero.engulfer() == Some(id) && !is_fluid && !species.attacks_by(AttackKind::Engulf);
        self.monsters[id].take_level_of_new_shape(level);
        self.set_health(who, if is_burst_open { 1 } else { scaled(hp) }, scaled(max_hp));
        self.reshape(id, species);
        if species.is_invisible_by_nature() {
            self.afflict(who, Condition::Invisible, None);
        } else if old.is_invisible_by_nature() {
            self.cure(who, Condition::Invisible);
        }
        self.become_shifter_if_vampire(id);
        self.think_of_dressing(id);
        true
    }

    /// The same monster as another species, without the gear that no longer suits it.
    fn reshape(&mut self, id: MonsterId, species: &Species) {
        let who = Who::Monster(id);
        if self.is_over() {
            return;
        }
        self.monsters[id].change_species(self.rules, species);
        self.note(Event::ChangesShape { who, shape: Some(species.id) });
        self.cure(who, Condition::Hidden);
        self.grow_new_tail(id);
        let can_hold = if self.hero.engulfer().is_some() {
            species.attacks_by(AttackKind::Engulf)
        } else {
            species.is_sticky()
        };
        if !can_hold {
            self.let_go(id);
        }
        for place in self.gear(who).places().rev() {
            let Some(item) = self.gear(who).get(place) else { continue };
            let mishap = match place {
                GearPlace::Weapon if !species.attacks_by(AttackKind::Weapon) => Mishap::Dropped,
                GearPlace::Worn(_) if !can_wear(self.version, species, &item) => {
                    fate_of_armor(&item, species)
                }
                GearPlace::Carried(_)
                    if item.kind.id == ItemId::Boulder && !species.has(Flag::ThrowsBoulders) =>
                {
                    Mishap::Dropped
                }
                _ => continue,
            };
            self.lose_item(who, place, mishap);
        }
    }

    /// A monster that changes in its own move may find that it now fears the hero's square. True if it does.
    pub(super) fn fears_in_new_shape(&mut self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let fears = self.quirk(Quirk::NewShapesTakeFright)
            && monster.is_hostile()
            && !monster.body.is(Condition::Fleeing)
            && monster.belief.is_some_and(|at| monster.reaches(at) && self.is_scary(id, at));
        if fears {
            let turns = 1 + self.dice.die(9);
            self.frighten(id, Some(turns));
        }
        fears
    }
}

/// Of a piece that the new body cannot wear.
fn fate_of_armor(armor: &Item, body: &Species) -> Mishap {
    let is_on_torso =
        armor.kind.armor.is_some_and(|it| matches!(it.slot, Slot::Body | Slot::Shirt | Slot::Cloak));
    if is_on_torso && armor.artifact.is_none() && !body.slips_out_of_armor() {
        Mishap::Destroyed
    } else {
        Mishap::Dropped
    }
}
