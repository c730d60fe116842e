//! Rolls a monster's kit from the table.

use super::{
    armor,
    grant::{Grant, Make, Purse, Test},
    materials::roll_material,
    new_item::new_item,
    table,
};
use crate::{
    Version,
    dice::{Dice, Roll},
    formula::monster_items::{death_wand_odds, offensive_items, without_boulders},
    game::Quirk,
    scenario::{Blessing, Gear, Item},
    tables::{
        Armory, ArtifactId, AttackKind, Class, Flag, ItemClass, ItemId, Material, Skill, Species, SpeciesId,
    },
};

/// The kit of a hostile monster on an ordinary level, with its armor on and its weapon not yet drawn.
/// It is empty in a version without fights.
pub fn generate(version: Version, species: &Species, level: u8, depth: u8, dice: &mut Dice) -> Gear {
    let Some(armory) = version.armory() else { return Gear::default() };
    let is_lawful_minion = species.has(Flag::Minion) && serves_lawful_god(version, species, dice);
    // The armed have many things, and most of the others none.
    let items = Vec::with_capacity(if species.attacks_by(AttackKind::Weapon) { 8 } else { 0 });
    let mut roller = KitRoller { version, armory, species, level, depth, is_lawful_minion, dice, items };
    table::kit_of(species).into_iter().for_each(|part| roller.grant(part));
    let mut gear = Gear { carried: roller.items, ..Gear::default() };
    armor::dress_new_monster(version, species, &mut gear);
    gear
}

fn serves_lawful_god(version: Version, species: &Species, dice: &mut Dice) -> bool {
    let roams = version.has(Quirk::RoamersPickAGod);
    match species.id {
        SpeciesId::Angel => roams && (!dice.one_in(3) || dice.one_in(3)),
        SpeciesId::HighPriest => roams && dice.one_in(3),
        _ => species.alignment > 0,
    }
}

struct KitRoller<'a> {
    version: Version,
    armory: &'static Armory,
    species: &'a Species,
    level: u8,
    depth: u8,
    is_lawful_minion: bool,
    dice: &'a mut Dice,
    items: Vec<Item>,
}

impl KitRoller<'_> {
    fn grant(&mut self, grant: &Grant) {
        match *grant {
            Grant::Nothing => {}
            Grant::One(id) => self.give(id),
            Grant::Maybe(times, out_of, id) => {
                if self.passes(Test::Chance(times, out_of)) {
                    self.give(id);
                }
            }
            Grant::AnyOf(ids) => {
                let index = self.dice.below(ids.len() as i32);
                self.give(ids[index as usize]);
            }
            Grant::Stack(id, most) => self.give_stack(id, most),
            Grant::Special(id, make) => self.give_special(id, make),
            Grant::Artifact(id, blessing) => {
                self.items.extend(self.artifact(id).map(|it| Item { blessing, ..it }))
            }
            Grant::Gold(purse) => self.give_gold(purse),
            Grant::Gems => self.give_gems(),
            Grant::OffensiveItem => self.give_offensive_item(),
            Grant::All(parts) => parts.iter().for_each(|part| self.grant(part)),
            Grant::Odds(options) => {
                let weighted = options.iter().map(|(weight, option)| (option, i32::from(*weight)));
                if let Some(option) = self.dice.pick_weighted(weighted) {
                    self.grant(option);
                }
            }
            Grant::ByDifficulty(options) => {
                let difficulty = self.species.difficulty;
                let open = || options.iter().filter(|(least, _)| difficulty >= *least);
                if let Some((_, option)) = self.dice.pick(open) {
                    self.grant(option);
                }
            }
            Grant::When(test, then) => {
                if self.passes(test) {
                    self.grant(then);
                }
            }
            Grant::Either(test, [then, otherwise]) => {
                let option = if self.passes(test) { then } else { otherwise };
                self.grant(option);
            }
        }
    }

    fn passes(&mut self, test: Test) -> bool {
        match test {
            Test::Chance(times, out_of) => self.dice.chance(times.into(), out_of.into()),
            Test::LevelIn(out_of) => self.dice.chance(self.level.into(), out_of.into()),
            Test::RankChance => {
                let has = |flag| i32::from(self.species.has(flag));
                let rank = has(Flag::Nasty) + has(Flag::Lord) + 2 * has(Flag::Prince);
                self.dice.chance(5, 14 - 2 * rank)
            }
            Test::UnderArmored => {
                self.items.iter().map(Item::protection).sum::<i32>() < table::armor_quota(self.species)
            }
            Test::Is(holds_for) => holds_for(self.species),
            Test::With(quirk) => self.version.has(quirk),
        }
    }

    fn plain(&mut self, id: ItemId) -> Item {
        let kind = self.armory.get(id).or_else(|| table::stand_in(self.armory, id));
        let kind = kind.expect("a test rolls every game's kits");
        let varies = self.version.has(Quirk::ItemsHaveMaterials) && id != ItemId::SilverMace;
        Item::new(if varies { roll_material(self.armory, kind, self.species, self.dice) } else { kind })
    }

    fn rolled(&mut self, id: ItemId) -> Item {
        let kind = self.plain(id).kind;
        new_item(self.version, kind, self.dice)
    }

    /// A random item, made fit for its owner.
    fn give(&mut self, id: ItemId) {
        let mut item = self.rolled(id);
        if self.species.class == Class::Demon {
            if item.blessing == Blessing::Blessed {
                item.blessing = Blessing::Cursed;
            }
        } else if self.is_lawful_minion {
            if item.blessing == Blessing::Cursed {
                item.blessing = Blessing::Uncursed;
            }
            item.enchantment = item.enchantment.max(0);
            item.erodeproof = item.as_weapon().is_some() || item.kind.armor.is_some();
            (item.rust, item.corrosion) = (0, 0);
        }
        if self.species.has(Flag::Prince) {
            item.enchantment = item.enchantment.max((item.kind.class == ItemClass::Weapon).into());
        }
        let is_spear = item.kind.weapon.is_some_and(|it| it.skill == Some(Skill::Spear));
        if is_spear && self.version.has(Quirk::SpearsAreCommon) {
            item.count = self.dice.streak(2, 5) as u32;
        }
        self.items.push(item);
    }

    fn give_stack(&mut self, id: ItemId, most: u8) {
        let mut stack = self.rolled(id);
        stack.count = (2 + self.dice.die(i32::from(most) - 2)) as u32;
        stack.poisoned |= id == ItemId::OrcishArrow;
        self.items.push(stack);
    }

    fn give_special(&mut self, id: ItemId, make: Make) {
        let plain = self.plain(id);
        let item = match make {
            Make::Priestly => Item {
                enchantment: self.dice.die(3) as i8,
                blessing: if self.dice.one_in(2) { Blessing::Cursed } else { Blessing::Uncursed },
                ..plain
            },
            Make::Angelic { plus, artifact } => {
                let is_worthy = (self.species.has(Flag::Lord) || self.dice.one_in(20))
                    && (self.is_lawful_minion || !self.version.has(Quirk::OnlyLawfulAngelsHaveArtifacts));
                Item {
                    enchantment: plus + self.dice.below(4) as i8,
                    blessing: Blessing::Blessed,
                    erodeproof: true,
                    ..self.artifact(artifact).filter(|_| is_worthy).unwrap_or(plain)
                }
            }
            Make::Golden => Item::new(self.armory.made_of(plain.kind, Material::Gold).unwrap_or(plain.kind)),
            Make::Pristine => Item { erodeproof: true, ..plain },
            Make::Sorcerous => {
                let mut item = self.rolled(id);
                if item.enchantment < 2 {
                    item.enchantment = self.dice.die(3) as i8;
                }
                item.erodeproof |= self.dice.one_in(4);
                item
            }
        };
        self.items.push(item);
    }

    fn artifact(&self, id: ArtifactId) -> Option<Item> {
        Item::of_artifact(self.armory.artifacts.iter().find(|it| it.id == id)?, self.armory)
    }

    fn give_gold(&mut self, purse: Purse) {
        if self.items.iter().any(|item| item.kind.class == ItemClass::Coin) {
            return;
        }
        let by_depth = |sides| Roll::new(self.depth.max(1), sides);
        let count = match purse {
            Purse::Alms => 19 + self.dice.die(10),
            Purse::Hoard => self.dice.roll(by_depth(30)),
            Purse::Savings => self.dice.roll(by_depth(if self.items.is_empty() { 10 } else { 5 })),
        };
        let gold = self.plain(ItemId::GoldPiece);
        self.items.push(Item { count: count as u32, ..gold });
    }

    fn give_gems(&mut self) {
        let glass = || {
            self.armory
                .types
                .iter()
                .filter(|it| it.class == ItemClass::Gem && it.material == Some(Material::Glass))
        };
        for _ in 0..self.dice.below(i32::from(self.level / 2).max(1)) {
            let Some(kind) = self.dice.pick(glass) else { return };
            self.items.push(Item { count: 2 + self.dice.die(2) as u32, ..Item::new(kind) });
        }
    }

    fn give_offensive_item(&mut self) {
        let species = self.species;
        // A hard helmet would also do, but it has not put one on yet.
        let is_boulder_proof =
            !species.flags.is_disjoint(Flag::Amorphous | Flag::PassesWalls | Flag::Unsolid);
        if death_wand_odds(species.difficulty).is_some_and(|odds| self.dice.one_in(odds.into())) {
            self.give(ItemId::WandOfDeath);
        } else if let Some(id) = self.dice.pick(|| offensive_items(species.difficulty)) {
            let has_more = self.version.has(Quirk::MonstersUseMorePotions);
            let id = match id {
                ItemId::PotionOfSleeping if has_more && self.dice.one_in(3) => ItemId::PotionOfHallucination,
                ItemId::WandOfFire if has_more && self.dice.one_in(30) => ItemId::PotionOfOil,
                _ if is_boulder_proof => id,
                _ => without_boulders(id),
            };
            self.give(id);
        }
    }
}
