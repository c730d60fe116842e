//! A much larger attacker's blow can send its target flying.

use crate::{
    fight::{Fight, Who},
    game::Quirk,
    map::Direction,
    scenario::{Condition, GearPlace, Item},
    tables::{ArtifactId, Attack, AttackKind, Damage, Flag, ItemId, Property, Strike},
};

impl Fight {
    /// True if it does. `held` is the place of the weapon that has a part in the blow, if there is one there.
    #[inline(always)]
    pub(super) fn knocks_back(
        &mut self,
        by: Who,
        target: Who,
        attack: Attack,
        held: Option<GearPlace>,
    ) -> bool {
        self.shape(by).size as u8 > self.shape(target).size as u8 + 1
            && self.quirk(Quirk::Knockback)
            && self.sends_flying(by, target, attack, held)
    }

    #[inline(never)]
    fn sends_flying(&mut self, by: Who, target: Who, attack: Attack, held: Option<GearPlace>) -> bool {
        let weapon = held.and_then(|place| self.gear(by).get(place));
        let one_in = if weapon.is_some_and(|it| it.is(ArtifactId::Ogresmasher)) { 2 } else { 6 };
        if !self.can_knock_back(by, target, attack, weapon) || !self.dice.one_in(one_in) {
            return false;
        }
        let distance = if self.dice.one_in(3) { 2 } else { 1 };
        if by == Who::Hero || target == Who::Hero {
            self.release_hero();
        }
        self.fling(by, target, distance);
        if let (Who::Monster(id), Who::Hero) = (by, target) {
            self.guess_where_hero_is(id);
            if !self.hero.body.is(Condition::Stunned) && self.dice.one_in(4) {
                self.afflict(Who::Hero, Condition::Stunned, Some(distance + 1));
            }
        }
        true
    }

    fn can_knock_back(&self, by: Who, target: Who, attack: Attack, weapon: Option<Item>) -> bool {
        use AttackKind::*;
        let (species, gear, at) = (self.shape(by), self.gear(target), self.body(target).at());
        let is_club = |item: Item| {
            !item.is_flimsy() && item.as_weapon().is_some_and(|it| it.strike.contains(Strike::Blunt))
        };
        let has_room = |way: Direction| match target {
            Who::Hero => {
                self.ground.is_open(at.step(way)) && !self.ground.ways_barred_by_doors(at).contains(way)
            }
            Who::Monster(_) => !(way.is_diagonal() && self.ground.terrain(at).has_door()),
        };
        let is_weighed_down =
            || gear.wields(ArtifactId::Giantslayer) || gear.items().any(|it| it.kind.id == ItemId::Loadstone);
        attack.damage == Damage::Physical
            && matches!(attack.kind, Claw | Kick | Headbutt | Weapon)
            && weapon.is_none_or(is_club)
            && !(species.is_sticky() || species.attacks_by(Engulf) || species.has(Flag::Unsolid))
            && self.body(target).is_alive()
            && self.body(by).at().toward(at).is_some_and(has_room)
            && (self.has(target, Property::Flying) || !is_weighed_down())
    }
}
