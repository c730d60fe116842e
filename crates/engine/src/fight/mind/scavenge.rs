//! Monsters going for what lies on the floor.

use super::walking::Heading;
use crate::{
    combat_rules::Quirk,
    fight::{Event, Fight, Use, Who, combatant::Monster},
    formula::monster_items::{is_worth_using, uses_items},
    grid::Square,
    scenario::Item,
    tables::{AttackKind, Flag, ItemClass::*, ItemId, Material},
};

pub(super) const SEARCH_RADIUS: u8 = 5;

impl Monster {
    fn collects(&self) -> bool {
        self.species.has(Flag::CollectsItems) || self.species.attacks_by(AttackKind::Weapon)
    }

    /// Its load makes it choosier, and a giant's boulders weigh nothing to it.
    fn wants(&self, item: &Item) -> bool {
        let (species, class) = (&self.species, item.kind.class);
        let is_weightless =
            |item: &Item| item.kind.id == ItemId::Boulder && species.has(Flag::ThrowsBoulders);
        let load: i32 = self.gear.items().filter(|it| !is_weightless(it)).map(Item::weight).sum();
        let is_under = |percent| load * 100 / species.most_load() < percent;
        let is_to_its_taste = match class {
            Coin => species.has(Flag::LikesGold) && is_under(95),
            HeavyRock => is_weightless(item) && is_under(50),
            Gem if species.has(Flag::LikesGems) && !item.is_of(Material::Mineral) => is_under(85),
            Weapon | Armor | Gem | Food => self.collects() && is_under(75),
            Amulet | Potion | Scroll | Wand | Ring | Spellbook => {
                species.has(Flag::LikesMagicItems) && is_under(85)
            }
            _ => false,
        };
        (is_to_its_taste || (uses_items(species) && is_worth_using(item.kind.id) && is_under(75)))
            && self.is_hostile()
            && !species.has(Flag::CannotPickUp)
            && !item.petrifies()
            && (is_weightless(item) || load + item.weight() <= species.most_load())
    }
}

impl Fight {
    /// Turns its goal to the nearest thing that it wants, unless it is bearing down on the hero. True if it has looked.
    pub(super) fn look_for_loot(&mut self, index: usize, goal: &mut Square, heading: &mut Heading) -> bool {
        let (monster, distance) = (&self.monsters[index], self.believed_distance(index));
        let mut radius = match () {
            _ if !monster.is_hostile() => return false,
            _ if monster.species.has(Flag::Mercenary) => 1,
            _ => SEARCH_RADIUS - u8::from(distance < SEARCH_RADIUS),
        };
        let is_in_throwing_range = || i32::from(distance) <= self.hero.character.strength().plain() / 2 + 1;
        let is_bearing_down =
            || *heading == Heading::Toward && self.line_of_fire(index).is_some() && is_in_throwing_range();
        let looks = !self.litter.is_empty() && !is_bearing_down();
        let is_fond = monster.collects()
            || !monster.species.flags.is_disjoint(
                Flag::LikesGold | Flag::LikesGems | Flag::LikesMagicItems | Flag::ThrowsBoulders,
            );
        let always_stoops = self.quirk(Quirk::MonstersAlwaysStoop);
        for it in self.litter.iter().rev().filter(|_| looks && (is_fond || always_stoops)) {
            let is_passed_over =
                it.item.kind.id == ItemId::Rock || (it.item.kind.id == ItemId::Corpse && !always_stoops);
            let away = it.at.moves_to(monster.body.at);
            if away <= radius
                && !is_passed_over
                && monster.wants(&it.item)
                && !self.is_scary(index, it.at)
                && !self.is_blocked_by_boulder(index, it.at)
            {
                (radius, *goal) = (away, it.at);
            }
        }
        // One that is keeping away comes no further off than this, and may then turn back for its loot.
        if radius < SEARCH_RADIUS && *heading == Heading::Away {
            match monster.belief.filter(|_| distance <= 3) {
                Some(belief) => *goal = belief,
                None => *heading = Heading::Toward,
            }
        }
        looks
    }

    /// True if it takes something.
    pub(super) fn picks_up_loot(&mut self, index: usize) -> bool {
        let (who, monster) = (Who::Monster(index), &self.monsters[index]);
        let is_loot =
            |item: &Item| item.kind.id != ItemId::Corpse && monster.body.is_alive() && monster.wants(item);
        let Some(position) = self.litter.iter().rposition(|it| it.at == monster.body.at && is_loot(&it.item))
        else {
            return false;
        };
        let item = self.take_litter(position);
        self.note(Event::Uses { who, how: Use::PickUp, item });
        self.stow(who, item);
        true
    }
}
