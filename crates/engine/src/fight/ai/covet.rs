//! Covetous monsters, which teleport to whoever holds what they want, and to the stairs to heal.

use super::{act::RANGE_SQUARED, walking::MoveResult};
use crate::{
    fight::{Event, Fight, Gait, Mishap, MonsterId, Use, Who},
    formula::chances,
    game::Quirk,
    map::Pos,
    scenario::{Condition, Item},
    tables::{Flag, ItemId, SpeciesId},
};

#[derive(Clone, Copy)]
enum Prize {
    HeldBy(Who),
    /// With its place among the floor items.
    Lying(usize),
}

/// In the order in which they are sought.
const WISHES: [Flag; 5] =
    [Flag::WantsAmulet, Flag::WantsBook, Flag::WantsBell, Flag::WantsCandelabrum, Flag::WantsQuestArtifact];

impl Fight {
    /// The test of whether an item is what this wish is for.
    fn grants(&self, wish: Flag) -> impl Fn(&Item) -> bool + use<> {
        let kind = match wish {
            Flag::WantsAmulet => Some(ItemId::AmuletOfYendor),
            Flag::WantsBook => Some(ItemId::BookOfTheDead),
            Flag::WantsBell => Some(ItemId::BellOfOpening),
            Flag::WantsCandelabrum => Some(ItemId::CandelabrumOfInvocation),
            _ => None,
        };
        let artifact = kind.is_none().then(|| self.hero.character().table().quest_artifact);
        move |item| artifact.map_or(Some(item.kind.id) == kind, |id| item.is(id))
    }

    /// None if it is too hurt to care. The Wizard holds out to a third of his hit points, and others to two thirds.
    fn prize_of(&self, id: MonsterId) -> Option<Prize> {
        let monster = &self.monsters[id];
        let least = if monster.species().id == SpeciesId::WizardOfYendor { 1 } else { 2 };
        let holds =
            |who: Who, wish| self.body(who).is_alive() && self.gear(who).locate(self.grants(wish)).is_some();
        let wishes =
            WISHES.into_iter().filter(|wish| monster.species().has(*wish) && !holds(Who::Monster(id), *wish));
        wishes.filter(|_| monster.body.hp() * 3 / monster.body.max_hp() >= least).find_map(|wish| {
            let grants = self.grants(wish);
            let lying = self.floor_items.iter().position(|it| grants(&it.item)).map(Prize::Lying);
            let mut everyone = std::iter::once(Who::Hero).chain(self.monsters.ids().map(Who::Monster));
            lying.or_else(|| everyone.find(|who| holds(*who, wish)).map(Prize::HeldBy))
        })
    }

    #[inline(never)]
    pub(in crate::fight) fn pursue_prize(&mut self, id: MonsterId) {
        let who = Who::Monster(id);
        match self.prize_of(id) {
            Some(Prize::HeldBy(holder)) => self.put_near(id, self.body(holder).at(), Gait::Teleport),
            Some(Prize::Lying(position))
                if self.who_at(self.floor_items[position].at).is_none_or(|it| it == who) =>
            {
                self.move_to(who, self.floor_items[position].at, Gait::Teleport);
                let item = self.take_floor_item(position);
                self.note(Event::Uses { who, how: Use::PickUp, item });
                self.add_to_pack(who, item);
            }
            _ if self.body(who).hp() < self.body(who).max_hp() && self.withdraws_to_heal(id) => {}
            _ if self.dice.one_in(if self.body(who).is(Condition::Fleeing) { 33 } else { 5 }) => {
                self.put_beside_hero(id, Gait::Teleport)
            }
            _ => {}
        }
        if self.quirk(Quirk::CovetousMonstersLookAgain) {
            self.guess_where_hero_is(id);
        }
    }

    /// True if it is far enough from the hero to heal, and does.
    fn withdraws_to_heal(&mut self, id: MonsterId) -> bool {
        let who = Who::Monster(id);
        if self.quirk(Quirk::CovetousEngulfersLetGoToHeal) && self.hero.engulfer() == Some(id) {
            self.release_hero();
        }
        match self.ground.stairs {
            Some(stairs) if stairs == self.body(who).at() => {}
            Some(stairs) if self.is_free(stairs) => self.move_to(who, stairs, Gait::Teleport),
            Some(stairs) => self.put_near(id, stairs, Gait::Teleport),
            None if self.shape(who).id == SpeciesId::WizardOfYendor
                && self.dice.one_in(3 + self.body(who).hp() / 10) =>
            {
                self.teleport(who)
            }
            None => {}
        }
        let body = self.body(who);
        let heals =
            body.at().distance_squared(self.hero.body.at()) > RANGE_SQUARED && body.hp() <= body.max_hp() - 8;
        if heals {
            let amount = self.dice.die(8);
            self.heal(who, amount);
        }
        heals
    }

    /// None if it walks as others do.
    #[inline(never)]
    pub(super) fn walk_as_covetous(&mut self, id: MonsterId) -> Option<MoveResult> {
        let reach = 1 + i32::from(self.quirk(Quirk::CovetousMonstersReachDiagonally));
        let is_in_reach = |at: Pos| at.distance_squared(self.monsters[id].body.at()) <= reach;
        match self.prize_of(id) {
            Some(Prize::HeldBy(Who::Monster(holder))) if is_in_reach(self.monsters[holder].body.at()) => {
                self.attack_monster(id, holder);
                Some(MoveResult::Taken)
            }
            _ => (!self.quirk(Quirk::CovetousMonstersWalk)).then_some(MoveResult::Stayed),
        }
    }

    /// One blow in 20 takes a prize from the hero.
    pub(in crate::fight) fn steal_prize(&mut self, thief: Who) {
        let gear = self.gear(Who::Hero);
        let is_prize = |item: &Item| WISHES.iter().any(|wish| self.grants(*wish)(item));
        let prize = gear.locate(is_prize).map(|(place, _)| place);
        if let Some(item) = prize
            .filter(|_| self.dice.one_in(chances::AMULET_THEFT_ONE_IN))
            .and_then(|place| self.lose_item(Who::Hero, place, Mishap::Stolen))
        {
            self.add_to_pack(thief, item);
            if self.shape(thief).has(Flag::Teleports) {
                self.teleport(thief);
            }
        }
    }
}
