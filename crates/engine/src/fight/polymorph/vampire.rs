//! Vampires in the shape of a bat, a wolf or a fog cloud.

use crate::{
    fight::{Fight, MonsterId, Notice, Who},
    scenario::Condition,
    tables::{Class, ItemId, SpeciesId},
};

impl Fight {
    pub(super) fn pick_vampire_shape(&mut self, vampire: SpeciesId) -> SpeciesId {
        match vampire {
            SpeciesId::VampireLord if self.dice.one_in(10) => SpeciesId::Wolf,
            SpeciesId::VladTheImpaler if self.dice.one_in(3) => SpeciesId::Wolf,
            _ if self.dice.one_in(4) => SpeciesId::FogCloud,
            _ => SpeciesId::VampireBat,
        }
    }

    /// A healthy one takes another shape when the hero is not looking, and a failing one comes out of it.
    pub(super) fn shift_vampire(&mut self, id: MonsterId) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let (body, species) = (&monster.body, monster.species());
        let Some(vampire) = monster.true_form else { return };
        let is_unwatched = !self.sees(Who::Hero, who)
            || self.hero.pos().is_none_or(|at| at.distance_squared(body.at()) > 64);
        let shifts = match species.id {
            _ if species.class == Class::Vampire => {
                is_unwatched && body.hp() >= 9 * body.max_hp() / 10 && self.dice.one_in(6)
            }
            _ if body.hp() <= (body.max_hp() + 5) / 6 && self.dice.chance(3, 4) => {
                return self.transform(who, vampire);
            }
            SpeciesId::FogCloud => is_unwatched && body.hp() == body.max_hp() && self.dice.one_in(4),
            _ => false,
        };
        // Vlad would have to put the Candelabrum down.
        if shifts && self.gear(who).find(ItemId::CandelabrumOfInvocation).is_none() {
            self.polymorph_monster(id);
        }
    }

    /// True if what has died was only a vampire's shape.
    pub(in crate::fight) fn rises_as_vampire(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let is_shifted = monster.is_vampire() && monster.true_form != Some(monster.species().id);
        if is_shifted {
            self.notice(who, Notice::Revives);
            self.let_go(id);
            self.set_health(who, self.body(who).max_hp(), self.body(who).max_hp());
            self.cure(who, Condition::Immobile);
            self.lock_shape(id);
        }
        is_shifted
    }
}
