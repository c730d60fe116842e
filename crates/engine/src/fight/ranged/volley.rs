//! How many missiles go in one move.

use crate::{
    fight::{Fight, MonsterId, Who},
    game::Quirk,
    scenario::{Condition, Item},
    tables::{Attribute, Flag, ItemClass, ItemId, Property, Race, Rank, Role, Skill, SpeciesId, WeaponKind},
};

impl Fight {
    fn can_volley(&self, who: Who, item: &Item) -> bool {
        let is_quick = match self.quirk(Quirk::AnyWeaponStackMakesVolleys) {
            true => item.kind.class == ItemClass::Weapon && !item.is_a(WeaponKind::Ammunition),
            false => matches!(item.skill(), Some(Skill::Dagger | Skill::Dart | Skill::Shuriken)),
        };
        let body = self.body(who);
        let is_impaired = body.is(Condition::Confused) || (who == Who::Hero && body.is(Condition::Stunned));
        item.count > 1 && (is_quick || self.gear(who).launcher_for(item).is_some()) && !is_impaired
    }

    fn role_adds_a_shot(&self, who: Who, role: Role, item: &Item) -> bool {
        let skill = item.skill();
        match role {
            Role::Ranger => !self.quirk(Quirk::RangersThrowNoExtraDagger) || skill != Some(Skill::Dagger),
            Role::Rogue => skill == Some(Skill::Dagger),
            Role::Samurai => self.gear(who).shoots(item, ItemId::Ya, ItemId::Yumi),
            Role::Caveman => {
                self.quirk(Quirk::CavemenAndMonksShootExtra)
                    && matches!(skill, Some(Skill::Sling | Skill::Spear))
            }
            Role::Monk => self.quirk(Quirk::CavemenAndMonksShootExtra) && skill == Some(Skill::Shuriken),
            _ => false,
        }
    }

    fn race_adds_a_shot(&self, who: Who, race: Race, item: &Item) -> bool {
        match race {
            Race::Elf => self.gear(who).shoots(item, ItemId::ElvenArrow, ItemId::ElvenBow),
            Race::Orc => self.gear(who).shoots(item, ItemId::OrcishArrow, ItemId::OrcishBow),
            Race::Gnome => self.quirk(Quirk::GnomesShootExtraBolt) && item.skill() == Some(Skill::Crossbow),
            Race::Human | Race::Dwarf => false,
        }
    }

    pub(in crate::fight) fn hero_volley(&mut self, item: &Item) -> u32 {
        let Some(skill) = item.skill().filter(|_| self.can_volley(Who::Hero, item)) else { return 1 };
        let hero = self.hero.character();
        let is_untrained = match hero.role {
            Role::Wizard | Role::Priest => true,
            Role::Healer => skill != Skill::Knife,
            Role::Tourist => skill != Skill::Dart,
            _ => false,
        };
        let is_deft = !self.quirk(Quirk::ClumsyHeroesShootLess)
            || !(is_untrained
                || self.hero.has(Property::Fumbling)
                || hero.attribute(Attribute::Dexterity) <= 6);
        let has_heirloom = hero.gear.launcher_for(item).is_some_and(|it| it.is(hero.table().quest_artifact));
        let extras = [
            hero.rank(skill) >= Rank::Expert,
            hero.rank(skill) >= Rank::Skilled && is_deft,
            self.role_adds_a_shot(Who::Hero, hero.role, item),
            self.race_adds_a_shot(Who::Hero, hero.race, item) && is_deft,
            has_heirloom && is_deft && self.quirk(Quirk::QuestLauncherAddsAShot),
        ];
        let mut most = 1 + extras.into_iter().filter(|it| *it).count() as i32;
        let shortfall = if hero.race == Race::Gnome { 16 } else { 18 } - hero.strength().plain();
        if self.quirk(Quirk::CrossbowVolleysNeedStrength) && skill == Skill::Crossbow && shortfall > 0 {
            if self.quirk(Quirk::WeakCrossbowmenLoseBolts) {
                most = (most - (shortfall + 1) / 2).max(1);
            }
            most = self.dice.die(most);
        }
        if self.quirk(Quirk::VolleysAreRolledTwice) {
            most = self.roll_volley(most, 0, item) as i32;
        }
        self.roll_volley(most, 0, item)
    }

    pub(super) fn monster_volley(&mut self, id: MonsterId, item: &Item) -> u32 {
        let (who, species) = (Who::Monster(id), self.monsters[id].species());
        if !self.can_volley(who, item) {
            return 1;
        }
        let roles = [
            (SpeciesId::Ranger, Role::Ranger),
            (SpeciesId::Rogue, Role::Rogue),
            (SpeciesId::Samurai, Role::Samurai),
            (SpeciesId::Ninja, Role::Samurai),
            (SpeciesId::Monk, Role::Monk),
            (SpeciesId::Caveman, Role::Caveman),
            (SpeciesId::CaveDweller, Role::Caveman),
        ];
        let races = [(Flag::Elf, Race::Elf), (Flag::Orc, Race::Orc), (Flag::Gnome, Race::Gnome)];
        let mut knack =
            i32::from(roles.iter().any(|(species_id, role)| {
                species.id == *species_id && self.role_adds_a_shot(who, *role, item)
            })) + i32::from(
                races
                    .iter()
                    .any(|(flag, race)| species.has(*flag) && self.race_adds_a_shot(who, *race, item)),
            );
        let mut most = if species.has(Flag::Prince) { 3 } else { 1 + i32::from(species.has(Flag::Lord)) };
        if !self.quirk(Quirk::MonstersVolleysCountGear) {
            return self.roll_volley(most + knack, 0, item);
        }
        let launcher = self.gear(who).launcher_for(item);
        let is_elven = |item: &Item, species_id| item.kind.id == species_id && !item.is_cursed();
        most += i32::from(most == 1 && species.is_player_monster())
            + i32::from(is_elven(item, ItemId::ElvenArrow))
            + i32::from(launcher.is_some_and(|it| is_elven(&it, ItemId::ElvenBow)))
            + launcher.map_or(0, |it| (i32::from(it.enchantment).max(0) + 1) / 3);
        knack += i32::from(
            species.id == SpeciesId::Ninja && matches!(item.skill(), Some(Skill::Shuriken | Skill::Dart)),
        );
        self.roll_volley(most, knack, item)
    }

    fn roll_volley(&mut self, most: i32, sure: i32, stack: &Item) -> u32 {
        let most = if self.quirk(Quirk::VolleyIsRolledBeforeStackLimit) {
            most
        } else {
            most.min(stack.count as i32)
        };
        let rolled = if most > 1 { self.dice.die(most) } else { 1 };
        ((rolled + sure) as u32).min(stack.count)
    }
}
