//! Changing weapons, and dropping and picking up things.

use crate::{
    fight::{Event, Fight, Notice, Use, Who},
    scenario::{Item, Place},
    tables::{ItemId, Slot, WeaponKind},
};

impl Fight {
    /// None empties the hands.
    pub(in crate::fight) fn wield(&mut self, letter: Option<char>) {
        let who = Who::Hero;
        let item = self.change_gear(who, |gear| {
            let old = gear.take(Place::Weapon);
            gear.carried.extend(old);
            let place = letter.and_then(|letter| gear.lettered(letter)).map(|(place, _)| place);
            gear.weapon = place.and_then(|place| gear.take(place));
            gear.weapon
        });
        let Some(item) = item else { return self.notice(who, Notice::EmptiesHands) };
        self.note(Event::Wields { who, item });
        if item.kind.id == ItemId::Corpse && item.petrifies() && !self.gear(who).covers(Slot::Gloves) {
            self.petrify(None, who);
        }
    }

    /// Where the weapon is that the other hand would take: the last that was put away.
    pub(in crate::fight) fn second_weapon(&self) -> Option<usize> {
        let (hero, gear) = (&self.hero.character, self.gear(Who::Hero));
        let fits =
            |item: &Item| item.as_weapon().is_some() && item.is_a(WeaponKind::Melee) && !item.is_two_handed();
        let is_able = gear.weapon.as_ref().is_some_and(fits)
            && !gear.covers(Slot::Shield)
            && hero.can_use_two_weapons();
        gear.carried.iter().rposition(|item| fits(item) && item.artifact.is_none()).filter(|_| is_able)
    }

    pub(in crate::fight) fn toggle_two_weapons(&mut self) {
        let second = self.second_weapon();
        let offhand = self.change_gear(Who::Hero, |gear| {
            match gear.offhand.take() {
                Some(item) => gear.carried.push(item),
                None => gear.offhand = second.map(|position| gear.carried.remove(position)),
            }
            gear.offhand
        });
        self.notice(
            Who::Hero,
            if offhand.is_some() { Notice::UsesTwoWeapons } else { Notice::UsesOneWeapon },
        );
    }

    /// The newest thing under the hero that is safe and light enough to take.
    pub(in crate::fight) fn loot_underfoot(&self) -> Option<usize> {
        let is_safe = |item: &Item| {
            !item.petrifies() || item.kind.id == ItemId::Egg || self.gear(Who::Hero).covers(Slot::Gloves)
        };
        let is_fit = |item: &Item| {
            is_safe(item) && !matches!(item.kind.id, ItemId::Boulder | ItemId::ScrollOfScareMonster)
        };
        self.floor_items.iter().rposition(|it| {
            it.at == self.hero.body.at && is_fit(&it.item) && it.item.kind.id != ItemId::Corpse
        })
    }

    pub(in crate::fight) fn drop_item(&mut self, place: Place) {
        if let Some(item) = self.use_up(Who::Hero, place, u32::MAX) {
            self.note(Event::Uses { who: Who::Hero, how: Use::Drop, item });
            self.drop_at(self.hero.body.at, item);
        }
    }

    pub(in crate::fight) fn pick_up(&mut self) {
        while let Some(position) = self.loot_underfoot() {
            let item = self.take_floor_item(position);
            self.note(Event::Uses { who: Who::Hero, how: Use::PickUp, item });
            self.add_to_pack(Who::Hero, item);
        }
    }
}
