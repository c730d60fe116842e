//! Vampires in the shape of a bat, a wolf or a fog cloud.

use super::{Fight, Notice, Who};
use crate::{
    combat_rules::Quirk,
    scenario::Condition,
    tables::{Class, Property, Species, SpeciesId},
};

impl Fight {
    fn can_shift(&self, species: &Species) -> bool {
        self.quirk(Quirk::VampiresShift)
            && species.class == Class::Vampire
            && !species.custom
            && !self.hero.has(Property::ProtectionFromShapeChangers)
    }

    fn pick_vampire_shape(&mut self, vampire: SpeciesId) -> SpeciesId {
        match vampire {
            SpeciesId::VampireLord if self.dice.one_in(10) => SpeciesId::Wolf,
            SpeciesId::VladTheImpaler if self.dice.one_in(3) => SpeciesId::Wolf,
            _ if self.dice.one_in(4) => SpeciesId::FogCloud,
            _ => SpeciesId::VampireBat,
        }
    }

    pub(super) fn shape_of_new_vampire(&mut self, species: &Species) -> Option<&'static Species> {
        let id = self.can_shift(species).then(|| self.pick_vampire_shape(species.id))?;
        self.version.bestiary().get(id)
    }

    /// A healthy one takes another shape when the hero is not looking, and a failing one comes out of it.
    #[cold]
    pub(super) fn shift_vampire(&mut self, index: usize) {
        let (who, monster) = (Who::Monster(index), &self.monsters[index]);
        let (body, id) = (&monster.body, monster.species.id);
        if monster.true_form.is_some() {
            if body.hp <= (body.max_hp + 5) / 6 && self.dice.chance(3, 4) {
                self.revert_shape(index);
            }
            return;
        }
        let is_unwatched = || !self.sees(Who::Hero, who) || body.at.distance_squared(self.hero.body.at) > 64;
        if self.can_shift(&monster.species)
            && body.hp >= 9 * body.max_hp / 10
            && is_unwatched()
            && self.dice.one_in(6)
        {
            let shape = self.pick_vampire_shape(id);
            self.monsters[index].true_form = Some(id);
            self.transform(who, shape);
        }
    }

    /// True if what has died was only a vampire's shape.
    pub(super) fn rises_as_vampire(&mut self, index: usize) -> bool {
        let (who, is_shifted) = (Who::Monster(index), self.monsters[index].true_form.is_some());
        if is_shifted {
            self.notice(who, Notice::Revives);
            self.set_health(who, self.body(who).max_hp, self.body(who).max_hp);
            self.cure(who, Condition::Immobile);
            self.revert_shape(index);
        }
        is_shifted
    }
}
