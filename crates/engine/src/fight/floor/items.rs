//! The items that lie on the floor.

use crate::{
    fight::{Event, Fight, MonsterId},
    map::Pos,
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
        self.floor_items.push(FloorItem { at, item, since: self.turn as i32 });
        self.note(Event::TopItemChanges { at, item: Some(item) });
    }

    pub(in crate::fight) fn take_floor_item(&mut self, position: usize) -> Item {
        let FloorItem { at, item, .. } = self.floor_items.remove(position);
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
        self.floor.may_have_hazard(at) && self.lying_at(at, ItemId::Boulder).is_some()
    }

    pub(in crate::fight) fn is_blocked_by_boulder(&self, id: MonsterId, at: Pos) -> bool {
        self.has_boulder(at)
            && self.monsters[id].species().flags.is_disjoint(Flag::ThrowsBoulders | Flag::PassesWalls)
    }
}
