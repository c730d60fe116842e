//! Picking up what lies underfoot. All of it takes one move.

use super::{Time, refusal::require};
use crate::{
    fight::{Event, Fight, Refusal, Use, Who},
    scenario::Item,
    tables::{ItemId, Property, Slot},
};

impl Fight {
    pub(super) fn check_pick_up(&self) -> Result<(), Refusal> {
        let reaches_floor = self.hero.engulfer().is_none() && !self.hero.has(Property::Levitation);
        require(reaches_floor && self.loot_underfoot().is_some(), Refusal::NothingHere)
    }

    pub(super) fn do_pick_up(&mut self) -> Time {
        while let Some(position) = self.loot_underfoot() {
            let item = self.take_floor_item(position);
            self.note(Event::Uses { who: Who::Hero, how: Use::PickUp, item });
            self.add_to_pack(Who::Hero, item);
        }
        Time::OneMove
    }

    /// The newest thing under the hero that is safe and light enough to take.
    fn loot_underfoot(&self) -> Option<usize> {
        let is_safe = |item: &Item| {
            !item.petrifies() || item.kind.id == ItemId::Egg || self.gear(Who::Hero).covers(Slot::Gloves)
        };
        let is_fit = |item: &Item| {
            is_safe(item) && !matches!(item.kind.id, ItemId::Boulder | ItemId::ScrollOfScareMonster)
        };
        // Of corpses, a player takes those that are a weapon or a cure.
        let is_wanted = |item: &Item| {
            item.kind.id != ItemId::Corpse
                || (self.surroundings.as_played && (item.petrifies() || self.is_edible(item)))
        };
        let here = self.hero.body.at();
        self.floor_items.iter().rposition(|it| it.at == here && is_fit(&it.item) && is_wanted(&it.item))
    }
}
