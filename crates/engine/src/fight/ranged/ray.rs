//! A ray's flight: it goes on through whoever it hits, and comes back from walls and mirrors.

use super::Accuracy;
use crate::{
    dice::Roll,
    fight::{Fight, Means, Notice, Projectile, ToHitTerm, Who, melee::hero_bonuses},
    game::Quirk,
    map::{Direction, Offset, Pos, Terrain},
    scenario::Condition,
    tables::{Attribute, Damage, ItemId, Property, Skill, SpeciesId},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::fight) enum Origin {
    /// Or a horn.
    Wand,
    Spell(Skill),
    Breath,
}

#[derive(Clone, Copy)]
pub(in crate::fight) struct Ray {
    pub by: Who,
    /// `DeathTouch` is a death ray.
    pub element: Damage,
    pub dice: u8,
    pub origin: Origin,
    pub accuracy: Accuracy,
}

impl Ray {
    pub fn new(by: Who, element: Damage, dice: u8, origin: Origin) -> Self {
        Self { by, element, dice, origin, accuracy: Accuracy::Normal }
    }

    /// The element of the ray that a wand, horn or spell sends, if it sends one.
    pub fn element_of(source: ItemId) -> Option<Damage> {
        use ItemId::*;
        Some(match source {
            WandOfMagicMissile | SpellbookOfMagicMissile => Damage::MagicMissile,
            WandOfFire | FireHorn | SpellbookOfFireball => Damage::Fire,
            WandOfCold | FrostHorn | SpellbookOfConeOfCold => Damage::Cold,
            WandOfSleep | SpellbookOfSleep => Damage::Sleep,
            WandOfDeath | SpellbookOfFingerOfDeath => Damage::DeathTouch,
            WandOfLightning => Damage::Shock,
            _ => return None,
        })
    }

    fn is_fireball(self) -> bool {
        self.by == Who::Hero && self.element == Damage::Fire && matches!(self.origin, Origin::Spell(_))
    }
}

impl Fight {
    /// The ray of a wand or a horn, if it has one.
    pub(in crate::fight) fn ray_of_item(&mut self, by: Who, source: ItemId) -> Option<Ray> {
        let element = Ray::element_of(source)?;
        let dice = match source {
            ItemId::FireHorn | ItemId::FrostHorn => 5 + self.dice.die(6) as u8,
            ItemId::WandOfMagicMissile => 2,
            _ => 6,
        };
        Some(Ray::new(by, element, dice, Origin::Wand))
    }

    pub(in crate::fight) fn send_ray(&mut self, ray: Ray, mut way: Direction) {
        if let Some(engulfer) = self.hero.engulfer() {
            if ray.by == Who::Hero {
                self.roll_to_hit(ray.by, Who::Monster(engulfer), Means::Ray(ray.element), None, 0);
                self.ray_hits_monster(ray, engulfer);
            }
            return;
        }
        let (what, mut at) = (Projectile::Ray(ray.element), self.body(ray.by).at());
        let (mut from, mut range) = (at, 6 + self.dice.die(7));
        if ray.is_fireball() {
            let (end, _) = self.trace(at, way, range);
            self.note_flight(what, at, end);
            let damage = self.roll_damage(Roll::new(12, 6));
            return self.burst(Some(ray.by), end, damage, Damage::Fire, self.hero.character().level.into());
        }
        while range > 0 && !self.is_over() {
            (at, range) = (at.step(way), range - 1);
            if self.who_at(at).is_some() || !self.ground.is_open(at) {
                self.note_flight(what, std::mem::replace(&mut from, at), at);
            }
            range -= self.element_hits_square(Some(ray.by), at, ray.element);
            if let Some(id) = self.monster_at(at).filter(|_| !self.quirk(Quirk::RaysRouse)) {
                if ray.by == Who::Hero { self.wake_and_anger(id) } else { self.wake(id) }
            }
            // It never gets into bare rock, though it does into a wall.
            let is_in_rock = self.ground.terrain(at) == Terrain::Rock;
            let target = self.who_at(at).filter(|who| !is_in_rock && (*who != Who::Hero || range >= 0));
            if !self.ground.is_open(at) {
                (way, range) = (self.bounce(at, way), range - 1);
                if range > 0 {
                    self.notice(ray.by, Notice::RayBounces);
                }
            }
            if ray.element == Damage::PoisonStrength
                && self.quirk(Quirk::PoisonBreathLingers)
                && self.ground.is_open(at)
            {
                self.leave_breath(at);
            }
            let Some(target) = target else { continue };
            if self.ray_finds(ray, target) {
                range -= 2;
                match target {
                    _ if self.is_spared_by(target, Property::Reflection) => way = way.turned(4),
                    Who::Hero => self.ray_hits_hero(ray),
                    Who::Monster(id) => {
                        // Death drinks it up.
                        if ray.element == Damage::DeathTouch && self.shape(target).id == SpeciesId::Death {
                            range = 0;
                        }
                        self.ray_hits_monster(ray, id)
                    }
                }
            }
            if target == Who::Hero && ray.element == Damage::Shock && self.can_be_dazzled(target) {
                let turns = self.dice.roll(Roll::new(ray.dice, 50));
                self.afflict(target, Condition::Blind, Some(turns));
            }
        }
        self.note_flight(what, from, at);
    }

    /// `wall` is the square that it has struck.
    fn bounce(&mut self, wall: Pos, way: Direction) -> Direction {
        let Offset { x, y } = way.offset();
        let is_bare_rock = self.ground.layout().is_none() && self.ground.terrain(wall) == Terrain::Rock;
        let comes_straight_back = match self.quirk(Quirk::RaysRarelyBounceStraightBack) {
            true if is_bare_rock => 10,
            true => 75,
            false => 20,
        };
        if !way.is_diagonal() || self.dice.one_in(comes_straight_back) {
            return way.turned(4);
        }
        let glances = [Offset { x, y: -y }, Offset { x: -x, y }].map(|onward| {
            let beside = wall.plus(Offset { x: (onward.x - x) / 2, y: (onward.y - y) / 2 });
            let has_room = self.ground.is_room(beside)
                || (self.ground.is_open(beside) && self.ground.is_open(wall.plus(onward)));
            onward.direction().filter(|_| has_room)
        });
        match glances {
            [Some(one), Some(other)] => {
                if self.dice.one_in(2) {
                    one
                } else {
                    other
                }
            }
            [one, other] => one.or(other).unwrap_or(way.turned(4)),
        }
    }

    /// One time in 20 a ray needs a harder roll, which even poor armor may foil.
    fn ray_finds(&mut self, ray: Ray, target: Who) -> bool {
        if ray.accuracy == Accuracy::Wild {
            return false;
        }
        let (mut terms, ac, is_harder) = (self.tally(), self.ac(target), self.dice.one_in(20));
        if is_harder {
            terms.show(ToHitTerm::TargetArmor(ac), ac);
        } else {
            terms.add(ToHitTerm::Base, 17);
            self.add_rolled_armor(&mut terms, ac);
        }
        if let (Who::Hero, Origin::Spell(school)) = (ray.by, ray.origin) {
            let hero = self.hero.character();
            terms.add(ToHitTerm::Skill(hero.rank(school)), hero_bonuses::weapon_skill(hero.rank(school)).0);
            terms.add(
                ToHitTerm::Dexterity,
                hero_bonuses::dexterity_to_hit(hero.attribute(Attribute::Dexterity)),
            );
        }
        self.roll_to_hit(
            ray.by,
            target,
            Means::Ray(ray.element),
            Some(terms),
            if is_harder { 10 } else { 19 },
        )
        .is_some()
    }
}
