//! Thrown things that a monster may catch: food, gold, gems and the quest artifact.

use crate::{
    fight::{Event, Fight, MonsterId, Notice, Use, Who, ai::Taste},
    game::Quirk,
    scenario::{Attitude, Condition, Item},
    tables::{Attribute, Class, Flag, ItemClass, ItemId, Material, SpeciesId},
};

impl Fight {
    /// Returns None if the throw is an attack, and else whether the monster takes the item.
    pub(super) fn offer(&mut self, id: MonsterId, item: Item) -> Option<bool> {
        let (species, role) = (self.monsters[id].species(), self.hero.character().table());
        let is_jewel = item.kind.class == ItemClass::Gem && !item.is_of(Material::Mineral);
        match item.kind.id {
            ItemId::GoldPiece => Some(self.offer_gold(id, item)),
            _ if item.is(role.quest_artifact) && species.id == role.leader => {
                Some(self.offer_to_leader(id, item))
            }
            _ if is_jewel && species.is_unicorn() => Some(self.offer_gem(id, item)),
            // These are likelier to hit than to be caught.
            ItemId::Egg | ItemId::CreamPie => None,
            _ if self.is_tempted_by(id, &item) => Some(self.offer_food(id, item)),
            _ => None,
        }
    }

    /// True unless it cannot move.
    fn catch(&mut self, id: MonsterId, item: Item) -> bool {
        let who = Who::Monster(id);
        let catches = !self.body(who).is(Condition::Immobile);
        if catches {
            self.wake(id);
            self.note(Event::Uses { who, how: Use::Catch, item });
        }
        catches
    }

    fn offer_to_leader(&mut self, id: MonsterId, item: Item) -> bool {
        let (who, catches) = (Who::Monster(id), self.catch(id, item));
        if catches && self.monsters[id].is_hostile() {
            self.add_to_pack(who, item);
        } else if catches {
            self.notice(who, Notice::HandsItBack);
            self.add_to_pack(Who::Hero, item);
        }
        catches
    }

    fn offer_gem(&mut self, id: MonsterId, gem: Item) -> bool {
        let catches = !self.monsters[id].is_tame() && self.catch(id, gem);
        if catches {
            self.add_to_pack(Who::Monster(id), gem);
            self.set_attitude(id, Attitude::Peaceful);
            self.teleport(Who::Monster(id));
        }
        catches
    }

    fn offer_gold(&mut self, id: MonsterId, gold: Item) -> bool {
        let (who, species) = (Who::Monster(id), *self.monsters[id].species());
        if !species.has(Flag::LikesGold)
            && !species.has(Flag::Mercenary)
            && species.id != SpeciesId::Shopkeeper
        {
            self.wake_and_anger(id);
            return false;
        }
        if !self.catch(id, gold) {
            return false;
        }
        let was_hostile = self.monsters[id].is_hostile();
        if self.dice.one_in(4) {
            self.anger(id);
        }
        self.add_to_pack(who, gold);
        let price = match species.id {
            SpeciesId::Soldier => 100,
            SpeciesId::Sergeant => 250,
            SpeciesId::Lieutenant => 500,
            SpeciesId::Captain => 750,
            // One who has lost nothing keeps the gold, and the grudge.
            SpeciesId::Shopkeeper if was_hostile => {
                let owed = self.monsters[id].owed;
                self.monsters[id].owed = owed.saturating_sub(gold.count);
                let is_enough = (1..=gold.count).contains(&owed);
                return self.settle(id, is_enough);
            }
            _ => return true,
        };
        // The richer the hero still is, the more it wants.
        let is_bought = self.dice.chance(2, 3) && {
            let hero = self.hero.character();
            let greed = hero.gear.gold() as i32 + i32::from(hero.level) * self.dice.below(5);
            gold.count as i32 > price + greed / hero.attribute(Attribute::Charisma)
        };
        self.settle(id, is_bought)
    }

    fn settle(&mut self, id: MonsterId, is_enough: bool) -> bool {
        match self.monsters[id].is_hostile() {
            true if is_enough => self.set_attitude(id, Attitude::Peaceful),
            true => self.notice(Who::Monster(id), Notice::WantsMore),
            false => {}
        }
        true
    }

    fn is_tempted_by(&self, id: MonsterId, item: &Item) -> bool {
        let monster = &self.monsters[id];
        let is_fodder =
            item.is_of(Material::Vegetable) || item.species.is_some_and(|it| it.id == SpeciesId::Lichen);
        match monster.species().id {
            _ if monster.is_tame() && self.taste(id, item) >= Taste::Edible => true,
            SpeciesId::Monkey | SpeciesId::Ape if self.quirk(Quirk::ApesTakeBananas) => {
                item.kind.id == ItemId::Banana
            }
            _ if monster.species().class == Class::Unicorn
                && self.quirk(Quirk::HorsesTakeOnlyPlants)
                && !is_fodder =>
            {
                false
            }
            _ => monster.species().has(Flag::Domestic) && item.kind.class == ItemClass::Food,
        }
    }

    /// Any food pacifies it, and food that it would eat tames it.
    fn offer_food(&mut self, id: MonsterId, food: Item) -> bool {
        let least = if self.monsters[id].is_tame() { Taste::Treat } else { Taste::Edible };
        let eats = self.taste(id, &food) >= least && self.catch(id, food);
        self.wake(id);
        self.befriend(id, if eats { Attitude::Tame } else { Attitude::Peaceful });
        if eats {
            self.eat(id, food);
        }
        eats
    }
}
