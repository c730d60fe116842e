//! The pack of a hero who is being edited. A change of gear moves items in and out of it, and loses none.

use super::{Action, HeroDraft, Wish};

impl HeroDraft {
    /// Settles the pack after the gear has been changed from that of `before`. What has come into use leaves the pack,
    /// and what it displaced goes in. A new item that displaces one of its own type is that item corrected, as a sword's
    /// +1 to +2.
    pub(super) fn put_away(&mut self, before: &Self) {
        let mut displaced = before.belongings_beyond(self);
        let mut pack: Vec<_> = self.inventory.iter().cloned().map(Some).collect();
        for new in self.belongings_beyond(before) {
            let is_in_use = self.in_use().any(|used| used.item() == new.item());
            let is_it =
                |packed: &&mut Option<Wish>| packed.as_ref().is_some_and(|it| it.item() == new.item());
            match pack.iter_mut().find(is_it).filter(|_| is_in_use) {
                Some(packed) => *packed = None,
                None => remove_first(&mut displaced, |old| old.kind == new.kind),
            }
        }
        // The rest keep their places, and so the letters by which recorded commands name them.
        let mut displaced = displaced.into_iter();
        self.inventory = pack.into_iter().filter_map(|packed| packed.or_else(|| displaced.next())).collect();
        self.inventory.extend(displaced);
    }

    pub(super) fn list_implied(&mut self) {
        self.inventory.extend(self.implied());
        let cast = self.plan.spell.filter(|it| self.plan.action == Action::Cast && !self.spells.contains(it));
        self.spells.extend(cast);
    }

    fn in_use(&self) -> impl Iterator<Item = &Wish> {
        self.weapon.iter().chain(&self.offhand).chain(&self.worn)
    }

    fn implied(&self) -> Vec<Wish> {
        let used = self.plan.item.iter().filter(|_| self.plan.action.uses_an_item());
        let mut implied: Vec<Wish> = Vec::new();
        for wish in self.quiver.iter().chain(used) {
            if self.in_use().chain(&self.inventory).chain(&implied).all(|it| it.item() != wish.item()) {
                implied.push(wish.clone());
            }
        }
        implied
    }

    fn belongings(&self) -> Vec<Wish> {
        self.in_use().chain(&self.inventory).cloned().chain(self.implied()).collect()
    }

    /// What this hero has and `other` has not.
    fn belongings_beyond(&self, other: &Self) -> Vec<Wish> {
        let mut left = self.belongings();
        other.belongings().iter().for_each(|wish| remove_first(&mut left, |own| own.item() == wish.item()));
        left
    }
}

impl Action {
    pub fn uses_an_item(self) -> bool {
        !matches!(self, Self::Melee | Self::Kick | Self::Cast | Self::Wait)
    }
}

fn remove_first(list: &mut Vec<Wish>, suits: impl Fn(&Wish) -> bool) {
    if let Some(place) = list.iter().position(suits) {
        list.remove(place);
    }
}
