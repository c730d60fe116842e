//! The items that lie on the floor.

use crate::{
    fight::{Event, Fight, MonsterId},
    map::{Direction, Feature, Pos, Terrain, Trap},
    scenario::Item,
    tables::{Flag, ItemId, ItemType},
};

#[derive(Clone, Copy, Debug)]
pub(in crate::fight) struct FloorItem {
    pub at: Pos,
    pub item: Item,
    /// The turn on which it fell. The corpse of a zombie or a mummy is older than that.
    pub since: i32,
}

impl Fight {
    pub(in crate::fight) fn item_type(&self, id: ItemId) -> Option<&'static ItemType> {
        self.version.armory()?.get(id)
    }

    /// What falls into water is lost.
    pub(in crate::fight) fn drop_at(&mut self, at: Pos, mut item: Item) {
        if !self.ground.is_dry(at) {
            return;
        }
        if let Some(position) =
            self.floor_items.iter().position(|it| it.at == at && it.item.stacks_with(&item))
        {
            let pile = self.floor_items.remove(position).item;
            (item.count, item.serial) = (item.count + pile.count, pile.serial);
        }
        self.serials.give_to(&mut item);
        if matches!(item.kind.id, ItemId::Boulder | ItemId::ScrollOfScareMonster) {
            self.floor.add_hazard(at);
        }
        if item.kind.id == ItemId::Boulder {
            self.ground.mark_boulder(at, true);
        }
        self.floor_items.push(FloorItem { at, item, since: self.turn as i32 });
        self.note(Event::TopItemChanges { at, item: Some(item) });
    }

    pub(in crate::fight) fn take_floor_item(&mut self, position: usize) -> Item {
        let FloorItem { at, item, .. } = self.floor_items.remove(position);
        if item.kind.id == ItemId::Boulder {
            self.ground.mark_boulder(at, self.lying_at(at, ItemId::Boulder).is_some());
        }
        if self.is_recording() {
            self.note(Event::TopItemChanges {
                at,
                item: self.floor_items.iter().rfind(|it| it.at == at).map(|it| it.item),
            });
        }
        item
    }

    pub(in crate::fight) fn lying_at(&self, at: Pos, id: ItemId) -> Option<usize> {
        self.floor_items.iter().position(|it| it.at == at && it.item.kind.id == id)
    }

    pub(in crate::fight) fn has_boulder(&self, at: Pos) -> bool {
        self.ground.has_boulder(at)
    }

    /// Makes items of the boulders that the map shows.
    #[cold]
    pub(in crate::fight) fn lay_boulders(&mut self) {
        let Some(kind) = self.item_type(ItemId::Boulder) else { return };
        for at in self.ground.boulders().collect::<Vec<_>>() {
            self.drop_at(at, Item::new(kind));
        }
    }

    /// Moves the square's boulders one step. The first fills a pit, and may fill water or lava.
    pub(in crate::fight) fn push_boulder(&mut self, from: Pos, way: Direction) {
        let to = from.step(way);
        while let Some(position) = self.lying_at(from, ItemId::Boulder) {
            let boulder = self.take_floor_item(position);
            let fills = match self.ground.terrain(to) {
                Terrain::Water => self.dice.chance(9, 10),
                Terrain::Lava => self.dice.one_in(10),
                _ => self.ground.trap_at(to) == Some(Trap::Pit),
            };
            if fills { self.alter_ground(to, Feature::Floor) } else { self.drop_at(to, boulder) }
        }
    }

    pub(in crate::fight) fn is_blocked_by_boulder(&self, id: MonsterId, at: Pos) -> bool {
        self.has_boulder(at)
            && self.monsters[id].species().flags.is_disjoint(Flag::ThrowsBoulders | Flag::PassesWalls)
            && !self.breaks_boulders(id)
    }
}
