//! Eating. Each bite takes a move, and the turn loop goes on with the meal until it is over or interrupted.

use super::{Time, refusal::require};
use crate::{
    dice::Roll,
    fight::{Cause, Event, Feeling, Fight, MonsterId, Refusal, Source, Use, Verb, Who, actors::Monster},
    formula::{chances, meal},
    game::Quirk,
    scenario::{Condition, Hunger, Item},
    tables::{
        Attribute, Damage, Flag,
        ItemId::{self, *},
        Property, Race, Role, Species, SpeciesId,
    },
};

/// A hero who began the meal satiated chokes on more than this.
const FULL: i32 = 2000;

#[derive(Clone, Copy, Debug)]
pub(in crate::fight) struct Meal {
    food: Item,
    bites_left: i32,
    nutrition_per_bite: i32,
    may_choke: bool,
}

/// The bites that a food takes, and its nutrition. A corpse's go by its species.
pub(in crate::fight) fn serving(food: ItemId) -> Option<(i32, i32)> {
    Some(match food {
        FoodRation => (5, 800),
        CramRation => (3, 600),
        LembasWafer => (2, 800),
        TripeRation | Pancake => (2, 200),
        KRation => (1, 400),
        CRation => (1, 300),
        SlimeMold => (1, 250),
        LumpOfRoyalJelly => (1, 200),
        CandyBar | CreamPie | Melon => (1, 100),
        Banana | Orange => (1, 80),
        Apple | Carrot | Pear => (1, 50),
        CloveOfGarlic | FortuneCookie | SprigOfWolfsbane => (1, 40),
        EucalyptusLeaf | KelpFrond => (1, 30),
        Meatball | MeatStick => (1, 5),
        _ => return None,
    })
}

impl Fight {
    pub(super) fn check_eat(&self, letter: char) -> Result<(), Refusal> {
        let (_, food) = self.usable_item(Verb::Eat, letter)?;
        require(!self.hero.body.is(Condition::Strangled), Refusal::Choking)?;
        require(self.is_edible(&food), Refusal::NotSimulated)
    }

    pub(super) fn do_eat(&mut self, letter: char) -> Time {
        let (_, food) = self.checked_item(letter);
        self.eat_food(food);
        Time::OneMove
    }

    /// Of corpses, only those that keep, or that are fresh and cure stoning. What any other does turns on its age, and
    /// one that a hero has carried through a real game is of any age.
    pub(super) fn is_edible(&self, food: &Item) -> bool {
        let is_safe = |it: &Species| match it.id {
            SpeciesId::Lizard | SpeciesId::Lichen | SpeciesId::AcidBlob => true,
            SpeciesId::GreenSlime => false,
            _ => it.has(Flag::AcidicToEat) && !self.surroundings.open_level,
        };
        food.kind.id != Corpse || food.species.is_some_and(is_safe)
    }

    /// What is left of a meal that was broken off is taken up where it stopped.
    fn eat_food(&mut self, food: Item) {
        self.note(Event::Uses { who: Who::Hero, how: Use::Eat, item: Item { count: 1, ..food } });
        let leftover = self.hero.meal.filter(|it| it.food.letter == food.letter && it.food.kind == food.kind);
        self.hero.meal = Some(leftover.unwrap_or_else(|| self.begin_meal(food)));
        if self.hero.body.is_helpless() {
            return;
        }
        if food.is_corpse_of(SpeciesId::Lizard) || food.species.is_some_and(|it| it.has(Flag::AcidicToEat)) {
            self.cure(Who::Hero, Condition::Stoning);
        }
        self.afflict(Who::Hero, Condition::Eating, None);
        self.bite();
        if self.hero.meal.is_some_and(|it| it.bites_left <= 0) {
            self.finish_meal();
        }
    }

    fn begin_meal(&mut self, food: Item) -> Meal {
        let who = Who::Hero;
        let of_corpse = food.species.map(|it| (3 + i32::from(it.weight) / 64, i32::from(it.nutrition)));
        let (mut bites, mut nutrition) = of_corpse.or(serving(food.kind.id)).unwrap_or((1, 0));
        let is_acidic = food.species.is_some_and(|it| it.has(Flag::AcidicToEat));
        if food.species.is_some_and(|it| meal::greases_fingers(self.rules, it))
            && self.dice.one_in(meal::GREASES_ONE_IN)
        {
            // UnNetHack's may last less, but one turn is enough to drop a weapon.
            let turns = 4 + self.dice.die(11);
            self.prolong(who, Condition::Slippery, turns);
        }
        if is_acidic && !self.resists(who, Damage::Acid) {
            let damage = self.roll_damage(chances::ACIDIC_MEAL_DAMAGE);
            self.hurt(who, Source::Meal, damage);
        } else if food.kind.id != Corpse
            && (food.is_cursed()
                || (self.may_be_bad(food.kind.id) && self.dice.one_in(chances::ROTTEN_FOOD_ONE_IN)))
        {
            (bites, nutrition) = ((bites + 1) / 2, nutrition / 2);
            self.taste_rot();
        } else if food.kind.id == TripeRation && !self.likes_tripe() && self.dice.one_in(2) {
            let turns = 13 + self.dice.die(bites);
            self.afflict(who, Condition::Vomiting, Some(turns));
        } else if food.kind.id == Carrot && self.quirk(Quirk::CarrotsCrunch) {
            self.wake_near_hero();
        }
        let may_choke = Hunger::at(self.hero.nutrition()) == Hunger::Satiated;
        Meal { food, bites_left: bites, nutrition_per_bite: nutrition / bites, may_choke }
    }

    /// Food that a hero has carried through a real game is old enough to go bad. Juiblex spoils it at any age.
    fn may_be_bad(&self, food: ItemId) -> bool {
        let keeps = food == FortuneCookie
            || (matches!(food, LembasWafer | CramRation) && self.quirk(Quirk::WaybreadKeeps));
        !keeps && (self.is_beset() || (self.surroundings.open_level && !self.quirk(Quirk::AllFoodKeeps)))
    }

    fn likes_tripe(&self) -> bool {
        self.hero.character().race == Race::Orc || self.hero.character().role == Role::Caveman
    }

    fn taste_rot(&mut self) {
        self.feel(Feeling::FoodIsRotten);
        let ills = [
            (4, Condition::Confused, Roll::new(2, 4)),
            (4, Condition::Blind, Roll::new(2, 10)),
            (3, Condition::Immobile, Roll::new(1, 10)),
        ];
        if let Some((_, ill, roll)) = ills.into_iter().find(|(one_in, ..)| self.dice.one_in(*one_in)) {
            let turns = self.dice.roll(roll);
            self.prolong(Who::Hero, ill, turns);
        }
    }

    fn bite(&mut self) {
        let Some(meal) = &mut self.hero.meal else { return };
        meal.bites_left -= 1;
        let Meal { nutrition_per_bite, may_choke, .. } = *meal;
        let is_halved = self.hero.has(Property::Hunger) && self.quirk(Quirk::HungerHalvesMeals);
        self.lose_nutrition(-if is_halved { (nutrition_per_bite + 1) / 2 } else { nutrition_per_bite });
        if !may_choke || self.hero.nutrition() < FULL {
            return;
        }
        match self.hero.has(Property::MagicalBreathing) || self.dice.one_in(20) {
            true => self.vomit(1000),
            false => self.kill_hero(Cause::Choking),
        }
    }

    /// One move of a meal that is under way. The last bite of a long one is followed by a move to finish it.
    #[cold]
    pub(in crate::fight) fn eat_on(&mut self) {
        let is_at_hand = |meal: &Meal| meal.food.letter.is_some_and(|it| self.pack().lettered(it).is_some());
        let Some(meal) = self.hero.meal.filter(is_at_hand) else {
            return self.cure(Who::Hero, Condition::Eating);
        };
        self.feel(Feeling::EatsOn);
        if meal.bites_left <= 0 {
            return self.finish_meal();
        }
        self.bite();
        let here = self.hero.body.at();
        let is_menace = |(id, it): (MonsterId, &Monster)| {
            it.body.at().touches(here)
                && !it.body.is_helpless()
                && self.sees(Who::Hero, Who::Monster(id))
                && !self.is_scary(id, here)
        };
        if self.hostiles().any(is_menace) {
            self.interrupt();
        }
    }

    /// An attack, or a monster at hand, breaks off a meal.
    #[inline(always)]
    pub(in crate::fight) fn interrupt(&mut self) {
        if self.hero.body.is(Condition::Eating) {
            self.stop_eating();
        }
    }

    #[cold]
    fn stop_eating(&mut self) {
        if self.hero.meal.is_some_and(|it| it.bites_left <= 0) {
            return self.finish_meal();
        }
        self.cure(Who::Hero, Condition::Eating);
        self.feel(Feeling::StopsEating);
    }

    fn finish_meal(&mut self) {
        let who = Who::Hero;
        self.cure(who, Condition::Eating);
        let Some(Meal { food, .. }) = self.hero.meal.take() else { return };
        if let Some((place, _)) = food.letter.and_then(|letter| self.pack().lettered(letter)) {
            self.use_up(who, place, 1);
        }
        self.feel(Feeling::FinishesEating);
        match food.kind.id {
            Corpse if food.is_corpse_of(SpeciesId::Lizard) => {
                for daze in [Condition::Stunned, Condition::Confused] {
                    self.afflict(who, daze, Some(self.hero.body.timer(daze).min(2)));
                }
            }
            Apple
                if food.is_cursed()
                    && self.quirk(Quirk::CursedApplesPutToSleep)
                    && !self.hero.has(Property::SleepResistance) =>
            {
                let turns = 19 + self.dice.die(11);
                self.put_to_sleep(who, turns);
            }
            Carrot => self.cure(who, Condition::Blind),
            SprigOfWolfsbane => self.cure_lycanthropy(),
            EucalyptusLeaf if !food.is_cursed() => {
                self.cure_illness();
                self.cure(who, Condition::Vomiting);
            }
            LumpOfRoyalJelly if food.is_cursed() => {
                let damage = self.roll_damage(Roll::new(1, 20));
                self.hurt(who, Source::Meal, damage);
            }
            LumpOfRoyalJelly => {
                let healing = self.dice.die(20);
                self.change_attribute(Attribute::Strength, 1);
                self.heal(who, healing);
                self.cure(who, Condition::WoundedLegs);
            }
            _ => {}
        }
    }
}
