//! What water does to whoever is in it.

use crate::{
    dice::Roll,
    fight::{Cause, Fight, Gait, Mishap, MonsterId, Notice, Source, Who, effect::Remains, spawn::Split},
    game::Quirk,
    map::{Feature, Terrain, Trap},
    scenario::{Blessing, Condition, Encumbrance, Erosion, GearPlace, Item},
    tables::{Flag, ItemClass, ItemId, Property, Species, SpeciesId},
};

/// What water has done to the hero.
#[derive(Clone, Debug, Default)]
pub(in crate::fight) struct Soaking {
    /// Only swimmers can attack a hero who is under water.
    pub is_submerged: bool,
    /// The letters of the potions that one more soaking turns to water.
    diluted: Vec<char>,
}

impl Fight {
    pub(in crate::fight) fn takes_to_water(&self, species: &Species) -> bool {
        species.crosses_water()
            && !(self.quirk(Quirk::ClingersKeepToLand)
                && species.flags.is_disjoint(Flag::Flies | Flag::Swims))
    }

    pub(in crate::fight) fn stays_above_water(&self) -> bool {
        self.is_airborne() || self.hero.has(Property::WaterWalking)
    }

    /// For whenever the hero may have come to be over water, or have lost what kept them out of it.
    #[inline]
    pub(in crate::fight) fn check_hero_in_water(&mut self) {
        let is_wet = || matches!(self.ground.terrain(self.hero.body.at()), Terrain::Water | Terrain::Lava);
        if self.ground.has_pool() && (self.hero.soaking.is_submerged || is_wet()) {
            self.float_or_sink();
        }
    }

    /// For a hero who may have begun or ceased to float.
    pub(in crate::fight) fn check_hero_footing(&mut self) {
        if self.is_airborne() && self.ground.trap_at(self.hero.body.at()) == Some(Trap::Pit) {
            self.cure(Who::Hero, Condition::Trapped);
        }
        self.check_hero_in_water();
    }

    #[cold]
    fn float_or_sink(&mut self) {
        if self.ground.terrain(self.hero.body.at()) == Terrain::Lava {
            self.burn_in_lava();
        }
        let is_in_it = self.ground.is_water(self.hero.body.at())
            && !self.stays_above_water()
            && self.hero.engulfer().is_none();
        let was_submerged = std::mem::replace(&mut self.hero.soaking.is_submerged, false);
        let is_at_home = self.hero.shape().has(Flag::Swims) || self.hero.has(Property::MagicalBreathing);
        if !is_in_it || self.is_over() {
            return;
        }
        self.hero.soaking.is_submerged = is_at_home;
        if !was_submerged {
            self.notice(Who::Hero, Notice::FallsIntoWater);
            self.soak_gear(Who::Hero);
            self.react_to_water(Who::Hero, 1);
        }
        if !is_at_home && self.ground.is_water(self.hero.body.at()) && !self.gets_out_of_water() {
            self.kill_hero(Cause::Drowning);
            let shore = self.free_squares();
            if let Some(at) = self.dice.pick(|| shore.iter()) {
                self.move_to(Who::Hero, at, Gait::Teleport);
            }
        }
    }

    /// By teleportitis, or by climbing on to a free square beside it. The water wakes a sleeper.
    fn gets_out_of_water(&mut self) -> bool {
        let (who, at) = (Who::Hero, self.hero.body.at());
        let can_blink = (self.hero.has(Property::Teleportitis) || self.hero.shape().has(Flag::Teleports))
            && !self.bars_teleport(who)
            && !self.hero.body.is(Condition::Asleep);
        if can_blink
            && (self.hero.has(Property::TeleportControl) || self.dice.chance(self.hero.stats().luck + 2, 3))
        {
            self.teleport(who);
            if self.is_over() || self.hero.body.at() != at {
                return true;
            }
        }
        self.cure(who, Condition::Asleep);
        self.cure(who, Condition::Fainted);
        let banks: Vec<_> = at.around(1).filter(|it| self.is_free(*it) && !self.has_boulder(*it)).collect();
        let can_climb = !self.hero.body.is_helpless() && self.hero.shape().speed > 0;
        let Some(bank) =
            self.dice.pick(|| banks.iter().copied()).filter(|_| can_climb && self.lightens_load())
        else {
            return false;
        };
        self.notice(who, Notice::ClimbsOut);
        self.move_to(who, bank, Gait::Leap);
        true
    }

    /// A hero who is more than burdened lets things sink. False if that is not enough.
    fn lightens_load(&mut self) -> bool {
        while self.hero.character().stated_encumbrance.max(Encumbrance::Burdened) < self.hero.encumbrance() {
            let carried = &self.hero.character().gear.carried;
            let is_loose =
                |it: &usize| !(carried[*it].kind.id == ItemId::Loadstone && carried[*it].is_cursed());
            let Some(position) = self.dice.pick(|| (0..carried.len()).filter(is_loose)) else { return false };
            self.lose_item(Who::Hero, GearPlace::Carried(position), Mishap::Dropped);
        }
        true
    }

    /// For a monster about to move, or one that has just come to be in water. `by` gets the credit if it drowns.
    #[cold]
    pub(in crate::fight) fn soak_monster(&mut self, id: MonsterId, by: Option<Who>) {
        let (who, monster) = (Who::Monster(id), &self.monsters[id]);
        let (species, at) = (*monster.species(), monster.body.at());
        match self.ground.terrain(at) {
            Terrain::Lava if monster.body.is_alive() => return self.burn_monster_in_lava(id, by),
            Terrain::Fountain if species.id == SpeciesId::Gremlin => {
                if self.react_to_water(who, 1) && self.dice.one_in(3) {
                    self.alter_ground(at, Feature::Floor);
                }
                return;
            }
            _ => {}
        }
        if !self.ground.is_water(at) || species.has(Flag::Flies) || !monster.body.is_alive() {
            return;
        }
        if self.react_to_water(who, 5) {
            return self.soak_gear(who);
        }
        if species.crosses_water() || self.has(who, Property::MagicalBreathing) {
            return;
        }
        if species.has(Flag::Teleports)
            && !self.bars_teleport(who)
            && self.quirk(Quirk::TeleportersEscapeDrowning)
        {
            return self.teleport(who);
        }
        self.notice(who, Notice::Drowns);
        self.kill_monster(by, id, Remains::Nothing);
        if self.body(who).is_alive() && !self.shape(who).crosses_water() {
            self.teleport_within_sight(who);
        }
    }

    /// A gremlin multiplies, and an iron golem rusts one time in `rusts_one_in`. True if either happens.
    fn react_to_water(&mut self, who: Who, rusts_one_in: i32) -> bool {
        let id = self.shape(who).id;
        match id {
            SpeciesId::Gremlin if self.dice.chance(2, 3) => self.split(who, Split::SharesMaximum),
            SpeciesId::IronGolem if self.dice.one_in(rusts_one_in) => {
                let mut damage = self.roll_damage(Roll::new(2, 6));
                self.halve_mishap_damage(who, &mut damage);
                let loss = damage.total();
                self.hurt(who, Source::Water, damage);
                let (hp, max_hp) = (self.body(who).hp(), self.body(who).max_hp());
                if hp > 0 && max_hp > loss && self.shape(who).id == SpeciesId::IronGolem {
                    self.set_health(who, hp, max_hp - loss);
                }
            }
            _ => return false,
        }
        true
    }

    /// The hero's Luck keeps things dry, whoever carries them.
    fn soak_gear(&mut self, who: Who) {
        for place in self.gear(who).places().rev() {
            let Some(item) = self.gear(who).get(place) else { continue };
            if item.greased {
                self.wear_off_grease(who, place);
            } else if !self.dice.chance(self.hero.stats().luck + 5, 20) {
                self.soak_item(who, place, item);
            }
        }
    }

    fn soak_item(&mut self, who: Who, place: GearPlace, item: Item) {
        let diluted = &mut self.hero.soaking.diluted;
        let (id, mishap) = match (item.kind.class, item.kind.id) {
            (_, ItemId::PotionOfAcid) => {
                self.lose_item(who, place, Mishap::Destroyed);
                return;
            }
            (_, ItemId::BookOfTheDead) => return,
            (ItemClass::Scroll, _) => (ItemId::ScrollOfBlankPaper, Mishap::Blanked),
            (ItemClass::Spellbook, _) => (ItemId::SpellbookOfBlankPaper, Mishap::Blanked),
            (ItemClass::Potion, _) if item.letter.is_some_and(|it| diluted.contains(&it)) => {
                (ItemId::PotionOfWater, Mishap::Diluted)
            }
            (ItemClass::Potion, _) => return diluted.extend(item.letter),
            _ => {
                self.erode(who, place, Erosion::Rust);
                return;
            }
        };
        if let Some(kind) = self.item_type(id).filter(|_| id != item.kind.id) {
            let blessing = if id == ItemId::PotionOfWater { Blessing::Uncursed } else { item.blessing };
            self.change_gear(who, |gear| gear.replace(place, Item { kind, blessing, ..item }));
            self.note_mishap(who, item, mishap);
        }
    }
}
