//! A pet carrying things to the hero.

use crate::{
    fight::{Event, Fight, MonsterId, Use, Who},
    game::Quirk,
    kit,
    map::Pos,
    scenario::Item,
    tables::{AttackKind, Attribute, Flag, ItemClass},
};

impl Fight {
    /// How keen it is. Each delivery that goes unrewarded takes one off.
    fn eagerness(&self, id: MonsterId) -> i32 {
        let at_first = if self.quirk(Quirk::FetchingGoesByCharisma) {
            self.hero.stats().attribute(Attribute::Charisma)
        } else {
            10
        };
        (at_first - self.monsters[id].deliveries).max(1)
    }

    /// As much of the stack as it would lift.
    fn liftable_part(&self, id: MonsterId, stack: Item) -> Option<Item> {
        let pet = &self.monsters[id];
        let takes_one = pet.species().has(Flag::NoHands) && self.quirk(Quirk::HandlessPetsFetchOne);
        let item = if takes_one { stack.part(1) } else { stack };
        let load: i32 = pet.gear().items().map(Item::weight).sum();
        let is_portable = item.kind.class != ItemClass::HeavyRock
            && !item.petrifies()
            && load + item.weight() <= pet.species().most_load();
        (is_portable && !item.is_cursed() && !pet.species().has(Flag::CannotPickUp)).then_some(item)
    }

    /// It may drop what it carries, the likelier the nearer the hero is, or pick up what it stands on.
    pub(in crate::fight) fn fetch_or_deliver(&mut self, id: MonsterId) {
        let (who, at) = (Who::Monster(id), self.monsters[id].body.at());
        let (distance_squared, eagerness) = (at.distance_squared(self.hero.body.at()), self.eagerness(id));
        if let Some(item) = self.monsters[id].fetched {
            if (self.dice.one_in(distance_squared + 1) || self.dice.one_in(eagerness))
                && self.dice.chance(eagerness.min(10), 10)
            {
                self.monsters[id].deliveries += 1;
                self.note(Event::Uses { who, how: Use::Drop, item });
                self.drop_fetched(id);
            }
            return;
        }
        let Some(position) = self.floor_items.iter().rposition(|it| it.at == at) else { return };
        let Some(item) = self.liftable_part(id, self.floor_items[position].item) else { return };
        if self.dice.chance((eagerness + 3).min(20), 20)
            && (!self.dice.one_in(distance_squared.max(1)) || self.dice.one_in(eagerness))
        {
            self.note(Event::Uses { who, how: Use::PickUp, item });
            let stack = self.take_floor_item(position);
            if stack.count > item.count {
                self.drop_at(at, Item { count: stack.count - item.count, ..stack });
            }
            if self.would_keep(id, &item) {
                self.add_to_pack(who, item);
                self.draw_weapon(id);
                self.think_of_dressing(id);
            } else {
                self.monsters[id].fetched = Some(item);
            }
        }
    }

    /// Whether it would wield or wear this in place of what it has.
    fn would_keep(&self, id: MonsterId, item: &Item) -> bool {
        let (species, mut gear) = (self.monsters[id].species(), self.monsters[id].gear().clone());
        gear.carried = vec![*item];
        let is_change =
            |best: Item| best == *item && gear.weapon.is_none_or(|old| old.kind.id != item.kind.id);
        (species.attacks_by(AttackKind::Weapon)
            && kit::choose_weapon(self.version, species, &gear, kit::Opponent::Armed).is_some_and(is_change))
            || kit::put_on_better(self.version, species, &mut gear).is_some()
    }

    pub(in crate::fight) fn drop_fetched(&mut self, id: MonsterId) {
        if let Some(item) = self.monsters[id].fetched.take() {
            self.drop_at(self.monsters[id].body.at(), item);
        }
    }

    /// The newest thing nearby that it cares to go for.
    pub(super) fn item_to_fetch(&mut self, id: MonsterId, radius: u8) -> Option<Pos> {
        let pet = &self.monsters[id];
        let at = pet.body.at();
        let is_free = pet.fetched.is_none()
            && self.is_in_sight(id)
            && (!self.ground.is_lit(at) || self.ground.is_lit(self.hero.body.at()));
        (0..self.floor_items.len()).rev().filter(|_| is_free).find_map(|position| {
            let it = self.floor_items[position];
            let is_worth_it = it.at.moves_to(at) <= radius
                && self.is_within_reach(at, it.at)
                && self.liftable_part(id, it.item).is_some();
            (is_worth_it && self.dice.chance(self.eagerness(id).min(8), 8)).then_some(it.at)
        })
    }

    /// Whether what it carries draws it back to the hero.
    pub(super) fn hurries_back(&mut self, id: MonsterId) -> bool {
        self.monsters[id].fetched.is_some() && !self.dice.one_in(self.eagerness(id))
    }
}
