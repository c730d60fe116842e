//! How a pet picks its targets, its meals and its steps.

use super::{move_options::MoveKind, scavenge::SEARCH_RADIUS, walking::MoveResult};
use crate::{
    fight::{Event, Fight, MonsterId, Use, Who},
    game::Quirk,
    map::Pos,
    scenario::{Condition, Item},
    tables::{AttackKind, Damage, Flag, ItemClass, ItemId, Material, Property, SpeciesId},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::fight) enum Taste {
    Inedible,
    /// It would eat this when hungry, or from the hand that tames it.
    Edible,
    Carrion,
    Treat,
}

impl Fight {
    pub(in crate::fight) fn taste(&self, id: MonsterId, food: &Item) -> Taste {
        use ItemId::*;
        let (who, species) = (Who::Monster(id), self.monsters[id].species());
        let (eats_meat, eats_plants) = (species.has(Flag::Carnivore), species.has(Flag::Herbivore));
        let is_harmful =
            |flag, property| food.species.is_some_and(|it| it.has(flag)) && !self.has(who, property);
        let (taste, suits) = match food.kind.id {
            _ if food.kind.class != ItemClass::Food || food.petrifies() => return Taste::Inedible,
            Corpse
                if is_harmful(Flag::AcidicToEat, Property::AcidResistance)
                    || is_harmful(Flag::PoisonousToEat, Property::PoisonResistance) =>
            {
                return Taste::Inedible;
            }
            Tin => return Taste::Inedible,
            TripeRation | Meatball | MeatStick | MeatRing | HugeChunkOfMeat => (Taste::Treat, eats_meat),
            Corpse if food.species.is_some_and(|it| it.is_vegan_fare()) => (Taste::Carrion, eats_plants),
            Corpse | Egg => (Taste::Carrion, eats_meat),
            Apple | Carrot => (Taste::Treat, eats_plants),
            KelpFrond | EucalyptusLeaf | Orange | Pear | Melon | Banana | SprigOfWolfsbane
            | CloveOfGarlic | SlimeMold => (Taste::Edible, eats_plants),
            _ => (Taste::Edible, eats_meat && !food.is_of(Material::Metal)),
        };
        if suits { taste } else { Taste::Inedible }
    }

    pub(in crate::fight) fn eat(&mut self, id: MonsterId, food: Item) {
        self.note(Event::Uses { who: Who::Monster(id), how: Use::Eat, item: food });
        self.cure(Who::Monster(id), Condition::Confused);
        self.monsters[id].eating = food
            .species
            .filter(|_| food.kind.id == ItemId::Corpse)
            .map_or(1, |it| 3 + i32::from(it.weight >> 6));
    }

    /// Whether a pet could go straight to what lies there.
    pub(super) fn is_within_reach(&self, from: Pos, to: Pos) -> bool {
        !self.has_boulder(to) && self.ground.is_in_sight(from, to)
    }

    /// Where the nearest food is, within `radius`, that a pet who is not hungry would eat.
    fn meal_within(&self, id: MonsterId, radius: u8, least: Taste) -> Option<usize> {
        const ROTS_AFTER: i32 = 50;
        let at = self.monsters[id].body.at();
        let meals = self.floor_items.iter().enumerate().filter(|(_, it)| {
            let is_rotten = it.item.kind.id == ItemId::Corpse && it.since + ROTS_AFTER <= self.turn as i32;
            it.at.moves_to(at) <= radius
                && self.is_within_reach(at, it.at)
                && !is_rotten
                && !it.item.is_cursed()
                && self.taste(id, &it.item) >= least
        });
        meals.min_by_key(|(_, it)| it.at.distance_squared(at)).map(|(position, _)| position)
    }

    #[inline(never)]
    pub(super) fn walk_as_pet(&mut self, id: MonsterId) -> MoveResult {
        let (from, hero) = (self.monsters[id].body.at(), self.hero.body.at());
        if self.meal_within(id, 0, Taste::Carrion).is_none() {
            self.fetch_or_deliver(id);
        }
        let meal = self.meal_within(id, 1, Taste::Carrion).map(|position| self.floor_items[position].at);
        let (goal, pull) = self.goal_of_pet(id);
        let options = self.options(id);
        let (mut best, mut ties) = ((from, MoveKind::Step), 0);
        for way in options.ways {
            let (square, entry) = self.entry(&options, way);
            if meal == Some(from) {
                break;
            }
            if let MoveKind::Fight(other) = entry {
                if self.dares_attack(id, other) {
                    self.attack_as_pet(id, other);
                    return MoveResult::Spent;
                }
                continue;
            }
            if meal == Some(square) {
                best = (square, entry);
                break;
            }
            let minds_track = !self.quirk(Quirk::PetsRetraceNearHero) || from.moves_to(hero) > 5;
            let is_shunned = (self.is_caught_by_trap_at(Who::Monster(id), square)
                && self.dice.chance(39, 40))
                || (minds_track && self.avoids_own_track(&options, way));
            let gain = (best.0.distance_squared(goal) - square.distance_squared(goal)) * pull;
            ties = match gain {
                _ if is_shunned => continue,
                1.. => 0,
                0 => ties + 1,
                _ => ties,
            };
            // Now and then it takes a step that is no better, or worse.
            let is_taken = match gain {
                1.. => true,
                0 => self.dice.one_in(ties),
                _ => (best.0 == from && self.dice.one_in(3)) || self.dice.one_in(12),
            };
            if is_taken {
                best = (square, entry);
            }
        }
        if meal != Some(best.0) && self.pet_attacks_at_range(id) {
            return MoveResult::Spent;
        }
        if best.1 == MoveKind::Lunge {
            self.monster_attacks(id);
            return MoveResult::Spent;
        }
        // An answer from a distance may have changed what is where.
        if best.0 != from && self.who_at(best.0).is_none() && self.step_to(id, best.0) == MoveResult::Spent {
            return MoveResult::Spent;
        }
        let has_come = meal == Some(self.monsters[id].body.at()) && self.monsters[id].body.is_alive();
        if let Some(position) = self.meal_within(id, 0, Taste::Carrion).filter(|_| has_come) {
            let food = self.take_floor_item(position);
            self.eat(id, food);
        }
        MoveResult::Taken
    }

    /// Its goal, and 1 if it wants to be nearer to that, −1 if further, or 0 if it does not care.
    fn goal_of_pet(&mut self, id: MonsterId) -> (Pos, i32) {
        let (body, hero) = (&self.monsters[id].body, self.hero.body.at());
        let (distance_squared, is_fleeing) = (body.at().distance_squared(hero), body.is(Condition::Fleeing));
        if body.is(Condition::Confused) {
            return (hero, 0);
        }
        if let Some(position) = self.meal_within(id, SEARCH_RADIUS, Taste::Treat) {
            return (self.floor_items[position].at, 1);
        }
        // Food that it is not hungry enough to go for still takes its mind off fetching.
        if self.meal_within(id, SEARCH_RADIUS, Taste::Edible).is_none()
            && let Some(at) = self.item_to_fetch(id, SEARCH_RADIUS)
        {
            return (at, 1);
        }
        let keeps_up = distance_squared >= 9
            || (distance_squared > 1
                && (!self.ground.is_room(hero) || self.dice.one_in(4) || self.hurries_back(id)));
        let smells_treat = self.gear(Who::Hero).items().any(|item| self.taste(id, item) == Taste::Treat);
        let pull = if keeps_up {
            1
        } else if is_fleeing {
            -1
        } else {
            i32::from(smells_treat)
        };
        (if self.is_in_sight(id) { hero } else { self.way_back_to_hero(id) }, pull)
    }

    /// A pet that has lost sight of the hero follows the tracks, or makes for the nearest square to them that it sees.
    #[inline(never)]
    fn way_back_to_hero(&self, id: MonsterId) -> Pos {
        const LOOKS_AS_FAR_AS: u8 = 9;
        let (at, hero) = (self.monsters[id].body.at(), self.hero.body.at());
        self.track_beside(at).unwrap_or_else(|| {
            let mut best = at;
            for square in self.ground.dry_squares().within(at, LOOKS_AS_FAR_AS) {
                if square.distance_squared(hero) < best.distance_squared(hero)
                    && self.ground.is_in_sight(at, square)
                {
                    best = square;
                }
            }
            if best == at { hero } else { best }
        })
    }

    /// The lowest level of monster that a pet will not take on.
    pub(in crate::fight) fn lowest_level_avoided(&self, id: MonsterId) -> i32 {
        let pet = &self.monsters[id];
        i32::from(pet.level())
            + if self.quirk(Quirk::HurtPetsAreWary) { 5 * pet.body.hp() / pet.body.max_hp() - 2 } else { 2 }
    }

    /// Whether a pet, as it now is, will never strike this monster.
    pub fn balks_at(&self, id: MonsterId, other: MonsterId) -> bool {
        let (who, pet, foe) = (Who::Monster(id), &self.monsters[id], &self.monsters[other]);
        let is_friend = !foe.is_hostile()
            && (pet.body.hp() * 4 < pet.body.max_hp()
                || foe.species().id == self.hero.character().table().leader);
        let is_quarry =
            self.quirk(Quirk::BeastsHuntTheirPrey) && self.has_grudge(pet.species(), foe.species());
        let would_blast_hero = self.quirk(Quirk::PetsSpareHeroTheBlast)
            && foe.species().attacks_by(AttackKind::ExplodeOnDeath)
            && foe.reaches(self.hero.body.at());
        (i32::from(foe.level()) >= self.lowest_level_avoided(id) && !is_quarry)
            || would_blast_hero
            || self.worst_passive(other, id) >= pet.body.hp()
            || (is_friend && !self.hero.has(Property::Conflict))
            || (foe.species().petrifies_on_touch() && !self.has(who, Property::StoningResistance))
    }

    /// For measuring a pet: the monsters still come for the hero, but hold back their blows, as during a prayer.
    pub fn spare_hero(&mut self) {
        self.hero.is_invulnerable = true;
    }

    fn dares_attack(&mut self, id: MonsterId, other: MonsterId) -> bool {
        let foe = &self.monsters[other];
        let freezes = match foe.species().id {
            SpeciesId::FloatingEye => {
                self.sees(Who::Monster(id), Who::Monster(other)) && !foe.body.is(Condition::Blind)
            }
            species_id => species_id == SpeciesId::GelatinousCube,
        };
        !(self.balks_at(id, other) || (freezes && self.dice.chance(9, 10)))
    }

    /// The most that one round of attacks on `other` could cost.
    fn worst_passive(&self, other: MonsterId, id: MonsterId) -> i32 {
        let (species, pet) = (self.monsters[other].species(), &self.monsters[id]);
        let Some(passive) = species.passive().or(species.attack_by(AttackKind::ExplodeOnDeath)) else {
            return 0;
        };
        let hurts = match passive.damage {
            Damage::Physical => true,
            Damage::Acid | Damage::Cold | Damage::Fire | Damage::Shock => {
                passive.damage.stopped_by().is_some_and(|it| !pet.properties().contains(it))
            }
            _ => false,
        };
        let blows = pet
            .species()
            .attacks()
            .filter(|it| !it.kind.is_power() && it.kind != AttackKind::Passive)
            .count() as i32;
        i32::from(hurts)
            * passive.roll_at(species.base_level).max()
            * if self.quirk(Quirk::PetsFearPassivesPerBlow) { blows } else { 1 }
    }

    /// Its target hits back once a turn at most, and that costs it no move.
    fn attack_as_pet(&mut self, id: MonsterId, other: MonsterId) {
        let hits = self.attack_monster(id, other);
        let (pet, foe) = (&self.monsters[id].body, &self.monsters[other]);
        let can_answer = hits
            && foe.body.is_alive()
            && pet.is_alive()
            && foe.attacked_on_turn != self.turn
            && foe.reaches(pet.at());
        if can_answer && !self.is_scary(other, pet.at()) && self.dice.chance(3, 4) {
            self.attack_monster(other, id);
        }
    }
}
