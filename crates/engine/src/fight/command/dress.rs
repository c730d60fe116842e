//! Putting things on, and taking them off.

use super::refusal::require;
use crate::{
    fight::{Event, Feeling, Fight, Refusal, Use, Who, actors::Task},
    game::Quirk,
    kit,
    map::Trap,
    scenario::{Condition, Countdown, Item, Place},
    tables::{Flag, ItemClass, ItemId, Slot},
};

fn turns_to_wear(item: &Item) -> i32 {
    item.kind.armor.map_or(0, |armor| armor.turns_to_wear.into())
}

impl Fight {
    pub(in crate::fight) fn check_putting_on(&self, item: &Item) -> Result<(), Refusal> {
        let (gear, shape) = (self.pack(), self.hero.shape());
        require(item.places_to_wear() > 0, Refusal::WrongItem)?;
        let fits = match item.kind.class {
            ItemClass::Ring => !shape.has(Flag::NoLimbs),
            _ => self.hero.character.form.is_none_or(|form| kit::can_wear(self.version, form, item)),
        };
        require(fits, Refusal::DoesNotFit)?;
        require(gear.rivals(item).count() < item.places_to_wear(), Refusal::AlreadyWearing)?;
        require(gear.weapon != Some(*item) || gear.welded().is_none(), Refusal::Welded)?;
        let needs_both_hands = gear.offhand.is_some() || gear.weapon.is_some_and(|it| it.is_two_handed());
        let is_shield = item.kind.armor.is_some_and(|it| it.slot == Slot::Shield);
        require(!(is_shield && needs_both_hands), Refusal::HandsAreFull)?;
        self.check_access(item, gear.rivals(item).count() == 1)
    }

    pub(in crate::fight) fn check_taking_off(&self, item: &Item) -> Result<(), Refusal> {
        self.check_access(item, self.pack().rivals(item).nth(1) == Some(item))?;
        require(!item.is_cursed(), Refusal::Cursed)
    }

    /// Whether the hero can get at the place where this is worn.
    fn check_access(&self, item: &Item, is_on_weapon_hand: bool) -> Result<(), Refusal> {
        let gear = self.pack();
        let (is_welded, are_both_welded) =
            (gear.welded().is_some(), gear.welded().is_some_and(|it| it.is_two_handed()));
        let is_in_bear_trap = self.hero.body.is(Condition::Trapped)
            && self.ground.trap_at(self.hero.body.at) == Some(Trap::BearTrap);
        match item.kind.armor.map(|armor| armor.slot) {
            Some(Slot::Body | Slot::Shirt) if gear.covers(Slot::Cloak) => Err(Refusal::Covered),
            Some(Slot::Shirt) if gear.covers(Slot::Body) => Err(Refusal::Covered),
            Some(Slot::Body | Slot::Shirt) => require(!are_both_welded, Refusal::Welded),
            Some(Slot::Gloves) => require(!is_welded, Refusal::Welded),
            Some(Slot::Boots) => require(!is_in_bear_trap, Refusal::FootIsCaught),
            None if item.kind.class == ItemClass::Ring => {
                require(!gear.in_slot(Slot::Gloves).is_some_and(|it| it.is_cursed()), Refusal::CursedGloves)?;
                require(!(are_both_welded || is_welded && is_on_weapon_hand), Refusal::Welded)
            }
            _ => Ok(()),
        }
    }

    /// Armor counts from the start, though the hero is helpless until it is fastened.
    pub(in crate::fight) fn put_on(&mut self, place: Place, item: Item) {
        let who = Who::Hero;
        let Some(one) = self.use_up(who, place, 1) else { return };
        self.note(Event::Uses { who, how: Use::PutOn, item: one });
        self.change_gear(who, |gear| {
            gear.worn.push(Item { letter: one.letter.filter(|_| item.count == 1), ..one });
            gear.letter_items();
        });
        match item.kind.id {
            ItemId::AmuletOfUnchanging => self.cure(who, Condition::Sliming),
            ItemId::AmuletOfStrangulation => {
                self.hero.is_choked_by_amulet = true;
                self.afflict(who, Condition::Strangled, Some(Countdown::STRANGLING_TURNS));
            }
            _ => {}
        }
        match (turns_to_wear(&item), self.pack().worn.last().and_then(|it| it.letter)) {
            (0, _) if item.kind.armor.is_none() => self.hero.ac = self.hero.stats.ac,
            (0, _) | (_, None) => {}
            (turns, Some(letter)) => self.begin_task(Task::PutOn(letter), turns),
        }
        self.check_hero_footing();
    }

    /// Armor counts until it is off.
    pub(in crate::fight) fn begin_taking_off(&mut self, item: Item) {
        self.note(Event::Uses { who: Who::Hero, how: Use::TakeOff, item });
        match (turns_to_wear(&item), item.letter) {
            (_, None) => {}
            (0, Some(letter)) => self.pack_away(letter),
            (turns, Some(letter)) => self.begin_task(Task::TakeOff(letter), turns),
        }
    }

    pub(in crate::fight) fn finish_taking_off(&mut self, letter: char) {
        self.feel(Feeling::FinishesUndressing);
        self.pack_away(letter);
    }

    /// A thief makes the hero stop, with the armor as it was before.
    pub(in crate::fight) fn interrupt_dressing(&mut self) {
        let stops = self.quirk(Quirk::TheftStopsDressing);
        let Some(task) = self.hero.task.take_if(|it| stops && it.condition() == Condition::Dressing) else {
            return;
        };
        self.feel(Feeling::StopsDressing);
        self.cure(Who::Hero, Condition::Dressing);
        self.cure(Who::Hero, Condition::Immobile);
        if let Task::PutOn(letter) = task {
            self.pack_away(letter);
        }
    }

    /// It may have been stolen or destroyed in the meantime.
    fn pack_away(&mut self, letter: char) {
        let Some((place @ Place::Worn(_), item)) = self.pack().lettered(letter) else { return };
        self.change_gear(Who::Hero, |gear| {
            gear.take(place);
            gear.carried.push(item);
        });
        if item.kind.id == ItemId::AmuletOfStrangulation {
            self.cure(Who::Hero, Condition::Strangled);
        }
        if !self.pack().covers(Slot::Gloves)
            && self.pack().weapon.is_some_and(|it| it.kind.id == ItemId::Corpse && it.petrifies())
        {
            self.petrify(None, Who::Hero);
        }
        self.check_hero_footing();
    }

    /// For a hero who may have begun or ceased to float.
    pub(in crate::fight) fn check_hero_footing(&mut self) {
        if self.is_airborne() && self.ground.trap_at(self.hero.body.at) == Some(Trap::Pit) {
            self.cure(Who::Hero, Condition::Trapped);
        }
        self.check_hero_in_water();
    }
}
