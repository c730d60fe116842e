//! Stealing gold and items.

use super::{Blow, Pairing};
use crate::{
    fight::{Fight, Mishap, MonsterId, Who},
    scenario::{Blessing, Condition, GearPlace, Item},
    tables::{Class, Damage, Flag, ItemClass, ItemId, Slot, Species, SpeciesId},
};

/// It grabs and runs, where a nymph charms and teleports.
fn snatches(thief: &Species) -> bool {
    thief.has(Flag::Animal) || thief.id == SpeciesId::Mugger
}

impl Fight {
    fn hand_over(&mut self, victim: Who, place: GearPlace, most: u32, thief: Who) {
        let loot = self.lose_some(victim, place, most, Mishap::Stolen);
        loot.into_iter().for_each(|loot| self.add_to_pack(thief, loot));
    }

    pub(super) fn steal_gold(&mut self, blow: &mut Blow) {
        let at_hero = blow.pairing() == Pairing::AtHero;
        blow.hurts_if(at_hero);
        let is_kin = self.shape(blow.by).class == self.shape(blow.target).class;
        let purse = self.gear(blow.target).find(ItemId::GoldPiece);
        let Some(purse) = purse.filter(|_| !(self.is_cancelled(blow.by) || (at_hero && is_kin))) else {
            return;
        };
        let gold = self.gear(blow.target).gold();
        let share = if at_hero && gold >= 100 { self.dice.die(gold as i32) as u32 } else { gold };
        self.hand_over(blow.target, purse, share, blow.by);
        if blow.by != Who::Hero {
            self.teleport(blow.by);
        }
        if at_hero {
            self.frighten(blow.monster(), None);
        }
    }

    pub(super) fn steal_item(&mut self, blow: &mut Blow) {
        if blow.pairing() == Pairing::AtHero {
            return self.rob_hero(blow);
        }
        blow.fizzle();
        let Some(place) = self.gear(blow.target).places().next().filter(|_| !self.is_cancelled(blow.by))
        else {
            return;
        };
        self.hand_over(blow.target, place, u32::MAX, blow.by);
        if blow.by != Who::Hero && self.shape(blow.by).class == Class::Nymph {
            self.teleport(blow.by);
        }
    }

    fn rob_hero(&mut self, blow: &mut Blow) {
        let (thief, form) = (blow.monster(), self.hero.shape());
        let is_snatcher = snatches(self.shape(blow.by));
        let is_colleague = form.deals(Damage::CharmAndSteal) || form.deals(Damage::Seduce);
        if self.is_cancelled(blow.by) || (is_colleague && !is_snatcher) {
            blow.breaks_off = !is_snatcher && (is_colleague || self.dice.chance(2, 3));
            if blow.breaks_off {
                self.teleport(blow.by);
            }
        } else if self.try_theft(thief, is_snatcher) {
            blow.breaks_off = true;
            self.make_off(thief);
        }
    }

    fn make_off(&mut self, thief: MonsterId) {
        if !snatches(self.monsters[thief].species()) {
            self.teleport(Who::Monster(thief));
        }
        self.frighten(thief, None);
    }

    /// True if the thief is done, with or without loot.
    fn try_theft(&mut self, thief: MonsterId, is_snatcher: bool) -> bool {
        let Some((place, item)) = self.choose_loot(is_snatcher) else { return true };
        self.interrupt_dressing();
        let place =
            item.serial.and_then(|serial| self.pack().with_serial(serial)).map_or(place, |(now, _)| now);
        if self.hero.undressing.is_some_and(|(_, armor)| armor == item) {
            return false;
        }
        let is_worn = matches!(place, GearPlace::Worn(_));
        let delay = item.kind.armor.filter(|_| is_worn).map(|armor| i32::from(armor.turns_to_wear));
        if is_snatcher {
            let most_load = self.monsters[thief].species().most_load();
            let is_stuck = item.blessing == Blessing::Cursed && !matches!(place, GearPlace::Carried(_));
            if is_stuck || item.weight() > most_load || (delay > Some(0) && !self.dice.one_in(10)) {
                let stacks =
                    self.gear(Who::Hero).items().filter(|it| it.kind.id != ItemId::GoldPiece).count();
                return self.dice.one_in(stacks as i32 / 5 + 2);
            }
        } else if let Some(turns) = delay {
            self.cure(Who::Hero, Condition::Asleep);
            self.immobilize(Who::Hero, turns);
            if self.hero.body.is_helpless() {
                self.take_off(place);
                self.hero.undressing = Some((thief, item));
                return false;
            }
        }
        self.hand_over(Who::Hero, place, u32::MAX, Who::Monster(thief));
        !self.hero.body.is_helpless()
    }

    /// Worn things are five times as tempting, and whatever covers the choice goes first.
    fn choose_loot(&mut self, is_snatcher: bool) -> Option<(GearPlace, Item)> {
        let gear = &self.hero.character().gear;
        let (cloak, gloves) = (gear.place_of(Slot::Cloak), gear.place_of(Slot::Gloves));
        let appeal = |(place, item): (GearPlace, &Item)| match place {
            _ if item.kind.id == ItemId::GoldPiece || (Some(place) == cloak && gear.covers(Slot::Body)) => {
                (place, 0)
            }
            GearPlace::Worn(_) => (place, 5),
            _ => (place, 1),
        };
        let jewel =
            gear.find(ItemId::RingOfAdornment).filter(|it| !is_snatcher && matches!(it, GearPlace::Worn(_)));
        let weights: Vec<_> = gear.placed().map(appeal).collect();
        let mut place = jewel.or_else(|| self.dice.pick_weighted(weights.into_iter()))?;
        let item = gear.get(place)?;
        if matches!(place, GearPlace::Worn(_)) {
            match item.kind.armor.map(|armor| armor.slot) {
                Some(Slot::Body | Slot::Shirt) => place = gear.outermost()?,
                None if item.kind.class == ItemClass::Ring => place = gloves.unwrap_or(place),
                _ => {}
            }
        }
        if Some(place) == gloves && gear.weapon.is_some() {
            place = GearPlace::Weapon;
        }
        Some((place, gear.get(place)?))
    }

    pub(in crate::fight) fn take_off(&mut self, place: GearPlace) {
        let item = self.lose_item(Who::Hero, place, Mishap::TakenOff);
        self.change_gear(Who::Hero, |gear| gear.carried.extend(item));
    }

    /// A charmed hero hands the armor over as soon as it is off.
    pub(in crate::fight) fn finish_undressing(&mut self) {
        let is_done = !self.hero.body.is_helpless();
        let Some((thief, armor)) = self.hero.undressing.take_if(|_| is_done) else { return };
        let position = self.gear(Who::Hero).carried.iter().position(|item| *item == armor);
        if let Some(position) = position.filter(|_| self.monsters[thief].body.is_alive()) {
            self.hand_over(Who::Hero, GearPlace::Carried(position), u32::MAX, Who::Monster(thief));
            self.make_off(thief);
        }
    }
}
