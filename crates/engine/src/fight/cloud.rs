//! Clouds of poison gas.

use super::{DamageTerm, Event, Fight, Source, Who};
use crate::{
    combat_rules::Quirk,
    dice::Roll,
    grid::Square,
    scenario::Condition,
    tables::{Damage, Flag, Property},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Cloud {
    at: Square,
    /// The sides of its die of damage.
    strength: u8,
    turns_left: i32,
}

impl Fight {
    #[cold]
    pub(super) fn raise_cloud(&mut self, at: Square) {
        let turns_left = 3 + self.dice.die(3);
        self.floor.add_landmark(at);
        self.clouds.push(Cloud { at, strength: 8, turns_left });
        self.note(Event::Clouds { at, is_there: true });
    }

    fn is_clouded(&self, at: Square) -> bool {
        self.clouds.iter().any(|cloud| cloud.at == at)
    }

    /// For the eye. A missile or a ray passes through gas.
    #[inline]
    pub(super) fn is_clear_between(&self, from: Square, to: Square) -> bool {
        self.ground.is_in_sight(from, to) && (self.clouds.is_empty() || !self.is_fogged_between(from, to))
    }

    #[cold]
    fn is_fogged_between(&self, from: Square, to: Square) -> bool {
        self.quirk(Quirk::GasBlocksView) && from.way_to(to).any(|at| self.is_clouded(at))
    }

    fn breathes_air(&self, who: Who) -> bool {
        !self.shape(who).is_nonliving() && !self.shape(who).has(Flag::Breathless)
    }

    /// A monster that gas would hurt keeps out of it, unless it is in it already.
    pub(super) fn shuns_cloud(&self, index: usize, at: Square) -> bool {
        let who = Who::Monster(index);
        self.is_clouded(at)
            && !self.is_clouded(self.body(who).at)
            && self.breathes_air(who)
            && !self.has(who, Property::PoisonResistance)
    }

    /// A strong cloud thins to half its strength, and lasts two turns more.
    #[cold]
    pub(super) fn stir_clouds(&mut self) {
        for mut cloud in std::mem::take(&mut self.clouds) {
            if cloud.turns_left == 0 && cloud.strength < 5 {
                self.note(Event::Clouds { at: cloud.at, is_there: false });
                continue;
            }
            if cloud.turns_left == 0 {
                (cloud.strength, cloud.turns_left) = (cloud.strength / 2, 2);
            }
            self.clouds.push(Cloud { turns_left: cloud.turns_left - 1, ..cloud });
            if let Some(who) = self.who_at(cloud.at).filter(|who| self.breathes_air(*who)) {
                self.choke(who, cloud.strength);
            }
        }
    }

    fn choke(&mut self, who: Who, strength: u8) {
        if self.can_see(who) && !self.shape(who).has(Flag::NoEyes) {
            self.afflict(who, Condition::Blind, Some(1));
        }
        if !self.resists(who, Damage::PoisonStrength) {
            let mut damage = self.roll_damage(Roll::new(1, strength));
            damage.add(DamageTerm::Fixed, 5);
            if who == Who::Hero {
                self.halve_if_physical_is_halved(&mut damage);
            }
            self.hurt(who, Source::Gas, damage);
        }
    }
}
