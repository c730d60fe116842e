//! What a ray, a blast or a force bolt does to the squares that it crosses.

use crate::{
    fight::{Event, Fight, Who},
    game::Quirk,
    map::{Feature, Pos, Terrain, Trap},
    scenario::{Condition, Item},
    tables::{Damage, ItemClass, ItemId},
};

/// A shut door stops a ray, whether or not the door survives it.
const ALL_ITS_RANGE: i32 = 100;

impl Fight {
    /// Returns the range that it costs a ray.
    pub(in crate::fight) fn element_hits_square(&mut self, by: Option<Who>, at: Pos, element: Damage) -> i32 {
        let terrain = self.ground.terrain(at);
        let is_water = terrain == Terrain::Water;
        let feature = match element {
            Damage::Fire | Damage::Cold | Damage::Shock | Damage::Disintegration if terrain.is_shut() => {
                Some(Feature::BrokenDoor)
            }
            Damage::Cold if terrain == Terrain::Lava => Some(Feature::Floor),
            Damage::Acid if terrain == Terrain::Bars && self.quirk(Quirk::CorrosionEatsBars) => {
                Some(Feature::Doorway)
            }
            Damage::Fire if is_water => Some(Feature::Pit),
            Damage::Fire if terrain == Terrain::Ice => Some(Feature::Water),
            Damage::Fire if self.ground.trap_at(at) == Some(Trap::Web) => Some(Feature::Bare),
            Damage::Cold if is_water => Some(Feature::Ice),
            _ => None,
        };
        if let Some(feature) = feature {
            self.remake_square(by, at, feature);
        }
        if element == Damage::Fire && !self.floor_items.is_empty() {
            self.burn_paper(at);
        }
        match terrain {
            Terrain::ClosedDoor | Terrain::LockedDoor => ALL_ITS_RANGE,
            Terrain::Water | Terrain::Lava | Terrain::Bars if feature.is_some() => 3,
            _ => 0,
        }
    }

    #[cold]
    fn remake_square(&mut self, by: Option<Who>, at: Pos, feature: Feature) {
        self.alter_ground(at, feature);
        if feature == Feature::Water {
            while let Some(position) = self.floor_items.iter().position(|it| it.at == at) {
                self.take_floor_item(position);
            }
        }
        let has_boiled = feature == Feature::Pit && self.quirk(Quirk::BoiledWaterLeavesSteam);
        if has_boiled {
            let size = self.dice.die(5);
            self.spread_cloud(at, size, 0);
        }
        let Some(who) = self.who_at(at) else { return };
        self.cure(who, Condition::Hidden);
        match who {
            Who::Hero => self.check_hero_in_water(),
            Who::Monster(id) => self.soak_monster(id, by.filter(|by| *by == Who::Hero)),
        }
        if has_boiled && self.body(who).is_alive() {
            self.spring_trap(who);
        }
    }

    /// Each scroll or book has 1 chance in 3 to burn.
    fn burn_paper(&mut self, at: Pos) {
        for position in (0..self.floor_items.len()).rev() {
            let (lies_at, item) = (self.floor_items[position].at, self.floor_items[position].item);
            let burns = matches!(item.kind.class, ItemClass::Scroll | ItemClass::Spellbook)
                && !matches!(
                    item.kind.id,
                    ItemId::ScrollOfFire | ItemId::SpellbookOfFireball | ItemId::BookOfTheDead
                );
            if lies_at == at && burns && self.dice.chance(49, 50) {
                let count = (0..item.count.min(1000)).filter(|_| self.dice.one_in(3)).count() as u32;
                self.destroy_floor_items(position, count);
            }
        }
    }

    /// A boulder falls into rocks, and what is fragile breaks.
    pub(super) fn shatter_floor_items(&mut self, at: Pos) {
        for position in (0..self.floor_items.len()).rev() {
            let (lies_at, item) = (self.floor_items[position].at, self.floor_items[position].item);
            if lies_at == at && item.kind.id != ItemId::Boulder && self.breaks(&item) {
                self.destroy_floor_items(position, item.count);
                self.spill(at, &item);
            }
        }
        self.crumble_boulders(at);
    }

    pub(in crate::fight) fn crumble_boulders(&mut self, at: Pos) {
        while let Some((position, rock)) =
            self.lying_at(at, ItemId::Boulder).zip(self.item_type(ItemId::Rock))
        {
            self.destroy_floor_items(position, u32::MAX);
            let count = 6 + self.dice.die(60) as u32;
            self.drop_at(at, Item { count, ..Item::new(rock) });
        }
    }

    fn destroy_floor_items(&mut self, position: usize, most: u32) {
        let (at, stack) = (self.floor_items[position].at, self.floor_items[position].item);
        if most > 0 {
            self.note(Event::FloorItemDestroyed { at, item: Item { count: most.min(stack.count), ..stack } });
        }
        match stack.count.saturating_sub(most) {
            0 => _ = self.take_floor_item(position),
            left => self.floor_items[position].item.count = left,
        }
    }
}
