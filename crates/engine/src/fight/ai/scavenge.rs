//! Monsters going for what lies on the floor.

use super::walking::Heading;
use crate::{
    fight::{Event, Fight, MonsterId, Use, Who, actors::Monster},
    formula::monster_items::{is_worth_using, uses_items},
    game::{Quirk, Ruleset},
    map::Pos,
    scenario::{Condition, Item},
    tables::{AttackKind, Flag, ItemClass::*, ItemId, Material},
};

pub(super) const SEARCH_RADIUS: u8 = 5;

impl Monster {
    fn collects(&self) -> bool {
        self.species().has(Flag::CollectsItems) || self.attacks_by(AttackKind::Weapon)
    }

    fn is_fond_of_things(&self) -> bool {
        let likes = Flag::LikesGold | Flag::LikesGems | Flag::LikesMagicItems | Flag::ThrowsBoulders;
        self.collects() || !self.species().flags.is_disjoint(likes)
    }

    /// Its load makes it choosier.
    fn wants(&self, rules: &Ruleset, item: &Item) -> bool {
        let (species, class) = (self.species(), item.kind.class);
        let (load, is_weightless) = (self.load(), self.finds_weightless(item));
        let most_load = species.most_load();
        let is_under = |percent| load * 100 < percent * most_load;
        let is_to_its_taste = match class {
            Coin => species.has(Flag::LikesGold) && is_under(95),
            HeavyRock => is_weightless && is_under(50),
            Gem if species.has(Flag::LikesGems) && !item.is_of(Material::Mineral) => is_under(85),
            Weapon | Armor | Gem | Food => self.collects() && is_under(75),
            Amulet | Potion | Scroll | Wand | Ring | Spellbook => {
                species.has(Flag::LikesMagicItems) && is_under(85)
            }
            _ => false,
        };
        (is_to_its_taste || (uses_items(species) && is_worth_using(rules, item.kind.id) && is_under(75)))
            && self.is_hostile()
            && !species.has(Flag::CannotPickUp)
            && !item.petrifies()
            && (is_weightless || load + item.weight() <= most_load)
    }
}

impl Fight {
    /// Turns its goal to the nearest thing that it wants, unless it is bearing down on the hero. True if it has looked.
    pub(super) fn look_for_loot(&mut self, id: MonsterId, goal: &mut Pos, heading: &mut Heading) -> bool {
        let monster = &self.monsters[id];
        if !monster.is_hostile() || (self.floor_items.is_empty() && *heading != Heading::Away) {
            return false;
        }
        let distance = self.believed_distance(id);
        let mut radius = match monster.species().has(Flag::Mercenary) {
            true => 1,
            false => SEARCH_RADIUS - u8::from(distance < SEARCH_RADIUS),
        };
        let looks = !self.floor_items.is_empty() && !self.is_taking_aim(id, *heading, distance);
        if looks && let Some((at, away)) = self.nearest_loot(id, radius) {
            (*goal, radius) = (at, away);
        }
        // One that is keeping away comes no further off than this, and may then turn back for its loot.
        let stands_on_loot = radius == 0;
        if radius < SEARCH_RADIUS && *heading == Heading::Away && !stands_on_loot {
            match self.monsters[id].belief.filter(|_| distance <= 3) {
                Some(belief) => *goal = belief,
                None => *heading = Heading::Toward,
            }
        }
        looks
    }

    fn is_taking_aim(&mut self, id: MonsterId, heading: Heading, distance: u8) -> bool {
        heading == Heading::Toward
            && i32::from(distance) <= self.hero.stats().strength().plain() / 2 + 1
            && self.line_of_fire(id).is_some()
    }

    /// Its square, and the moves to that.
    #[inline(never)]
    fn nearest_loot(&self, id: MonsterId, mut radius: u8) -> Option<(Pos, u8)> {
        let monster = &self.monsters[id];
        if !(monster.is_fond_of_things()
            || (self.quirk(Quirk::ItemUsersSeekLoot) && uses_items(monster.species())))
        {
            return None;
        }
        let mut found = None;
        for it in self.floor_items.iter().rev() {
            let away = it.at.moves_to(monster.body.at());
            if away > radius {
                continue;
            }
            let is_passed_over = it.item.kind.id == ItemId::Rock
                || (it.item.kind.id == ItemId::Corpse && !self.quirk(Quirk::MonstersSeekCorpses));
            // Of two as near, it takes the older, or where it searches by squares the later square.
            let loses_tie = self.quirk(Quirk::LootTiesGoToLaterSquare)
                && found.is_some_and(|at: Pos| away == radius && (it.at.x, it.at.y) < (at.x, at.y));
            let is_settled = loses_tie || is_passed_over || found == Some(it.at);
            if !is_settled && monster.wants(self.rules, &it.item) && self.could_get_at(id, it.at) {
                (radius, found) = (away, Some(it.at));
            }
        }
        Some((found?, radius))
    }

    /// It does not wait for a monster that will not move off.
    fn could_get_at(&self, id: MonsterId, at: Pos) -> bool {
        let is_fixed = |it: &Monster| {
            it.species().speed == 0
                || it.is_disguised
                || it.body.is(Condition::Asleep)
                || it.body.is(Condition::Hidden)
        };
        let is_out_of_mind = self.quirk(Quirk::MonstersSeekOnlyLootInView)
            && (!self.is_clear_between(self.monsters[id].body.at(), at) || self.shuns_trap(id, at));
        let is_sat_on = self.monster_at(at).is_some_and(|other| is_fixed(&self.monsters[other]));
        !(is_sat_on || is_out_of_mind || self.is_scary(id, at) || self.is_blocked_by_boulder(id, at))
    }

    /// True if it takes something.
    pub(super) fn picks_up_loot(&mut self, id: MonsterId) -> bool {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        if self.floor_items.is_empty() || !(monster.is_fond_of_things() || uses_items(monster.species())) {
            return false;
        }
        let is_loot = |item: &Item| {
            item.kind.id != ItemId::Corpse && monster.body.is_alive() && monster.wants(self.rules, item)
        };
        let Some(position) =
            self.floor_items.iter().rposition(|it| it.at == monster.body.at() && is_loot(&it.item))
        else {
            return false;
        };
        let item = self.take_floor_item(position);
        self.note(Event::Uses { who, how: Use::PickUp, item });
        self.add_to_pack(who, item);
        self.think_of_dressing(id);
        true
    }
}
