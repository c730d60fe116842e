//! What the light lets the hero see.

use crate::{
    fight::{Fight, MonsterId, Who},
    map::Pos,
    tables::{ArtifactId, Class, Flag, ItemId, Property, SpeciesId},
};

impl Fight {
    /// Whether the hero has it in view, and it is lit or next to them.
    pub(in crate::fight) fn hero_sees_square(&self, at: Pos) -> bool {
        self.can_see(Who::Hero)
            && self.hero.engulfer().is_none()
            && self.is_lit_for_hero(at)
            && self.is_in_view(at)
    }

    /// Whether the hero could see the square, given eyes and light.
    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn is_in_view(&self, at: Pos) -> bool {
        let here = self.hero.body.at();
        self.is_clear_between(here, at) || self.ground.shows_its_face(here, at)
    }

    /// Whether darkness does not hide it: it stands in light, gives off its own, or is warm to a hero with infravision.
    #[cfg_attr(for_speed, inline(always))]
    pub(in crate::fight) fn stands_out(&self, id: MonsterId) -> bool {
        self.ground.is_lit(self.monsters[id].body.at()) || self.stands_out_of_dark(id)
    }

    #[inline(never)]
    fn stands_out_of_dark(&self, id: MonsterId) -> bool {
        use SpeciesId::*;
        let (at, species) = (self.monsters[id].body.at(), self.monsters[id].species());
        let has_infravision = match self.hero.character().form {
            Some(form) => form.has(Flag::Infravision),
            None => self.hero.has(Property::Infravision),
        };
        (has_infravision && species.has(Flag::Infravisible))
            || species.class == Class::Light
            || matches!(species.id, FlamingSphere | ShockingSphere | FireVortex | FireElemental)
            || self.is_lit_for_hero(at)
    }

    /// A lamp in the pack is taken to be lit.
    fn is_lit_for_hero(&self, at: Pos) -> bool {
        use ItemId::{BrassLantern, MagicLamp, OilLamp};
        let (gear, distance_squared) = (self.pack(), at.distance_squared(self.hero.body.at()));
        let has_lamp =
            || gear.carried.iter().any(|it| matches!(it.kind.id, OilLamp | MagicLamp | BrassLantern));
        self.ground.is_lit(at)
            || distance_squared <= 2
            || (distance_squared <= 5 && gear.wields(ArtifactId::Sunsword))
            || (distance_squared <= 10 && has_lamp())
    }
}
