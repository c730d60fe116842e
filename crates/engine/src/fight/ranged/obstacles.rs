//! What doors, bars and boulders do to a shot, and what it does to them.

use super::BOLT_LIMIT;
use crate::{
    fight::{Fight, MonsterId},
    game::Quirk,
    map::{Direction, Feature, Pos, Terrain},
    scenario::Item,
    tables::{Flag, ItemClass, ItemId, Skill},
};

impl Fight {
    /// The way to its target, if only boulders are in it and it shoots regardless. Each makes that less likely.
    #[cold]
    pub(super) fn line_past_boulders(&mut self, id: MonsterId, to: Pos) -> Option<Direction> {
        let monster = &self.monsters[id];
        let from = monster.body.at();
        let is_open = self.quirk(Quirk::MonstersShootPastBoulders)
            && from.in_line_with(to)
            && from.moves_to(to) < BOLT_LIMIT
            && self.ground.is_open_between(from, to);
        let boulders = from.way_to(to).filter(|at| self.has_boulder(*at)).count() as i32;
        let is_undeterred = monster.species().has(Flag::ThrowsBoulders)
            || monster.gear().find(ItemId::WandOfStriking).is_some();
        from.toward(to).filter(|_| is_open && (is_undeterred || self.dice.chance(2, 2 + boulders)))
    }

    /// How far a missile gets before it hits bars or drops on to a sink. A slim one mostly goes between the bars.
    pub(super) fn range_among_fixtures(&mut self, item: &Item, from: Pos, way: Direction, range: i32) -> i32 {
        if !self.ground.has(Terrain::Bars | Terrain::Sink) {
            return range;
        }
        let is_slim = match item.kind.class {
            ItemClass::Weapon => matches!(
                item.skill(),
                Some(
                    Skill::Bow
                        | Skill::Crossbow
                        | Skill::Dart
                        | Skill::Shuriken
                        | Skill::Spear
                        | Skill::Knife
                )
            ),
            ItemClass::Armor
            | ItemClass::Tool
            | ItemClass::HeavyRock
            | ItemClass::Spellbook
            | ItemClass::Wand => false,
            _ => item.kind.id != ItemId::Corpse,
        };
        let mut at = from;
        for flown in 0..range {
            at = at.step(way);
            match self.ground.terrain(at) {
                Terrain::Bars if !is_slim || (flown > 0 && self.dice.one_in(5)) => return flown,
                Terrain::Sink => return flown + 1,
                terrain if !terrain.is_open() => break,
                _ => {}
            }
        }
        range
    }

    /// A wand or a spell of opening or locking works every door in its line, up to one that stays shut.
    pub(in crate::fight) fn work_doors(&mut self, way: Direction, locks: bool) {
        let mut at = self.hero.body.at();
        for _ in 0..5 + self.dice.die(8) {
            at = at.step(way);
            let is_clear = self.who_at(at).is_none() && self.floor_items.iter().all(|it| it.at != at);
            match self.ground.terrain(at) {
                Terrain::LockedDoor if !locks => self.alter_ground(at, Feature::ClosedDoor),
                Terrain::Doorway | Terrain::Door | Terrain::ClosedDoor if locks && is_clear => {
                    self.alter_ground(at, Feature::LockedDoor)
                }
                _ => {}
            }
            if !self.ground.is_open(at) {
                break;
            }
        }
    }

    /// The crash wakes whoever is near.
    pub(super) fn strike_door(&mut self, at: Pos) {
        self.alter_ground(at, Feature::BrokenDoor);
        self.wake_near(at, 20);
    }

    /// A noise of the hero's own, which carries further with each level.
    pub(in crate::fight) fn wake_near_hero(&mut self) {
        self.wake_near(self.hero.body.at(), 20 * i32::from(self.hero.character().level));
    }

    /// Wakes each monster whose distance from the square, squared, is less than this.
    pub(in crate::fight) fn wake_near(&mut self, at: Pos, distance_squared: i32) {
        for id in self.living() {
            if self.monsters[id].body.at().distance_squared(at) < distance_squared {
                self.wake(id);
            }
        }
    }
}
