//! A much larger attacker's blow can send its target flying.

use crate::{
    combat_rules::Quirk,
    fight::{Fight, Who},
    scenario::{Condition, Item},
    tables::{Attack, AttackKind, Damage, Flag, Size, Strike},
};

const HERO_SIZE: Size = Size::Medium;

impl Fight {
    pub(super) fn hero_knocks_back(&mut self, index: usize, weapon: &Item) {
        if let Some(distance) =
            self.knockback_distance(HERO_SIZE, self.monsters[index].species.size, Some(*weapon))
        {
            self.release_hero();
            self.fling_monster(index, distance);
        }
    }

    pub(super) fn monster_knocks_back(&mut self, index: usize, attack: Attack) {
        use AttackKind::*;
        let monster = &self.monsters[index];
        let species = &monster.species;
        let shoves =
            attack.damage == Damage::Physical && matches!(attack.kind, Claw | Kick | Headbutt | Weapon);
        let keeps_close = species
            .attacks()
            .any(|it| matches!(it.kind, Engulf | Hug) || matches!(it.damage, Damage::Stick | Damage::Wrap));
        let hero = self.hero.body.at;
        let direction = monster.body.at.toward(hero).filter(|direction| hero.step(*direction).is_floor());
        let Some(direction) = direction.filter(|_| shoves && !keeps_close && !species.has(Flag::Unsolid))
        else {
            return;
        };
        if let Some(distance) = self.knockback_distance(species.size, HERO_SIZE, monster.gear.weapon) {
            self.release_hero();
            self.fling_hero(direction, distance);
            self.guess_where_hero_is(index);
            if !self.hero.body.is(Condition::Stunned) && self.dice.one_in(4) {
                self.afflict(Who::Hero, Condition::Stunned, Some(distance + 1));
            }
        }
    }

    fn knockback_distance(&mut self, attacker: Size, target: Size, weapon: Option<Item>) -> Option<i32> {
        let is_club = |item: Item| {
            !item.is_soft() && item.as_weapon().is_some_and(|it| it.strike.contains(Strike::Blunt))
        };
        let possible =
            self.quirk(Quirk::Knockback) && attacker as u8 > target as u8 + 1 && weapon.is_none_or(is_club);
        (possible && self.dice.one_in(6)).then(|| if self.dice.one_in(3) { 2 } else { 1 })
    }
}
