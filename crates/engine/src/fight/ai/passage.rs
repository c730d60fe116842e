//! How a monster gets past doors, rock, bars, lava and tight corners.

use enumset::EnumSet;

use crate::{
    fight::{Fight, MonsterId, Who, actors::Monster},
    game::Quirk,
    map::{Direction, Feature, Pos, Terrain},
    scenario::Item,
    tables::{Damage, Flag, ItemClass, ItemId, Property, Size, Slot, Species, SpeciesId},
};

/// The most that can be carried between two solid corners.
const MOST_SQUEEZED_LOAD: i32 = 600;

impl Monster {
    pub fn opens_doors(&self) -> bool {
        !self.species().has(Flag::NoHands) && self.species().size > Size::Tiny
    }

    /// What it would dig through this with. A tool for two hands does not go with a shield.
    fn tool_for(&self, terrain: Terrain) -> Option<Item> {
        use ItemId::*;
        let tools: &[ItemId] = match terrain {
            Terrain::Tree => &[BattleAxe, Axe],
            Terrain::Rock | Terrain::Wall => &[PickAxe, DwarvishMattock],
            _ => &[DwarvishMattock, BattleAxe, PickAxe, Axe],
        };
        let gear = self.gear();
        let is_at_hand = |item: &&Item| match gear.weapon.filter(|_| self.knows_weapon_is_welded) {
            Some(welded) => **item == welded,
            None => !(item.is_two_handed() && gear.covers(Slot::Shield)),
        };
        tools.iter().find_map(|id| gear.items().filter(is_at_hand).find(|it| it.kind.id == *id)).copied()
    }
}

impl Fight {
    /// On a chart: `ways`, with the steps that only some can take, and without those that are too tight for it.
    #[inline(never)]
    pub(super) fn ways_across_chart(
        &self,
        id: MonsterId,
        mut ways: EnumSet<Direction>,
    ) -> EnumSet<Direction> {
        let monster = &self.monsters[id];
        let (from, species) = (monster.body.at(), monster.species());
        let breaches = !species.flags.is_disjoint(Flag::PassesWalls | Flag::Tunnels);
        for way in self.ground.obstructed_ways(from, breaches) {
            // It could not take a swallowed hero along.
            if self.hero.engulfer() != Some(id) && self.can_enter(id, from.step(way)) {
                ways |= way;
            }
        }
        let tight = self.ground.tight_ways(from);
        if ways.is_disjoint(tight) || self.can_squeeze(id) { ways } else { ways - tight }
    }

    fn can_enter(&self, id: MonsterId, at: Pos) -> bool {
        let (monster, terrain) = (&self.monsters[id], self.ground.terrain(at));
        let species = monster.species();
        let digs = || {
            self.is_tunneling(id) && (!species.has(Flag::NeedsPick) || monster.tool_for(terrain).is_some())
        };
        match terrain {
            Terrain::Lava if species.has(Flag::Clings) => self.takes_to_water(species),
            _ if terrain.admits(species) => true,
            Terrain::Lava => false,
            Terrain::Bars => self.eats_bars(id),
            _ if terrain.is_solid() => digs(),
            _ => self.can_open(id, terrain) || species.has(Flag::Giant) || self.can_turn_to_fog(id) || digs(),
        }
    }

    /// One that needs a pick thinks of its weapon instead, once it is near the hero.
    fn is_tunneling(&self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let is_closing_in = (monster.is_hostile() || self.hero.has(Property::Conflict))
            && monster.belief.is_some_and(|at| at.distance_squared(monster.body.at()) <= 8);
        monster.species().has(Flag::Tunnels) && !(monster.species().has(Flag::NeedsPick) && is_closing_in)
    }

    fn can_open(&self, id: MonsterId, door: Terrain) -> bool {
        let monster = &self.monsters[id];
        let is_key = |item: &Item| match item.kind.id {
            ItemId::LockPick | ItemId::CreditCard => self.quirk(Quirk::MonstersPickLocks),
            kind => kind == ItemId::SkeletonKey,
        };
        monster.species().is_rider()
            || monster.species().id == SpeciesId::WizardOfYendor
            || (monster.opens_doors() && (door == Terrain::ClosedDoor || monster.gear().items().any(is_key)))
    }

    /// A vampire can, unless it carries something that would not go under a door.
    fn can_turn_to_fog(&self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let is_slight = |item: &Item| {
            item.kind.weight <= 20
                && !matches!(item.kind.class, ItemClass::Potion | ItemClass::Scroll | ItemClass::Wand)
        };
        monster.is_vampire() && monster.gear().items().all(is_slight)
    }

    pub(in crate::fight) fn eats_bars(&self, id: MonsterId) -> bool {
        let species = self.monsters[id].species();
        (self.quirk(Quirk::CorrosionEatsBars)
            && (species.deals(Damage::Rust) || species.deals(Damage::Corrode)))
            || (self.quirk(Quirk::MetallivoresEatBars) && species.has(Flag::Metallivore))
    }

    fn can_squeeze(&self, id: MonsterId) -> bool {
        let monster = &self.monsters[id];
        let species = monster.species();
        species.has(Flag::PassesWalls)
            || (species.has(Flag::Tunnels) && !species.has(Flag::NeedsPick))
            || self.fits_tight_gap(species, monster.load(), self.can_turn_to_fog(id))
    }

    /// Whether such a body, with this load, fits diagonally between two solid squares.
    pub(in crate::fight) fn fits_tight_gap(&self, species: &Species, load: i32, can_be_fog: bool) -> bool {
        let is_pliant = can_be_fog
            || !species.flags.is_disjoint(Flag::Amorphous | Flag::Serpentine)
            || species.is_whirly();
        load <= MOST_SQUEEZED_LOAD
            && (!species.is_big() || (self.quirk(Quirk::PliantGiantsSqueeze) && is_pliant))
    }

    pub(in crate::fight) fn breaks_boulders(&self, id: MonsterId) -> bool {
        use SpeciesId::*;
        let monster = &self.monsters[id];
        let has_words = matches!(monster.species().id, Shopkeeper | AlignedPriest | HighPriest);
        self.quirk(Quirk::SomeMonstersBreakBoulders)
            && (monster.species().is_rider() || (has_words && monster.cooldown == 0))
    }

    /// True if the move goes on taking up a tool or breaking a boulder, in place of the step.
    #[cold]
    pub(super) fn prepares_way(&mut self, id: MonsterId, at: Pos) -> bool {
        let (monster, terrain) = (&self.monsters[id], self.ground.terrain(at));
        if self.has_boulder(at) && self.breaks_boulders(id) {
            if !monster.species().is_rider() {
                self.monsters[id].cooldown = 9 + self.dice.die(20);
            }
            self.crumble_boulders(at);
            return true;
        }
        let tool = monster.tool_for(terrain).filter(|_| monster.species().has(Flag::NeedsPick));
        !terrain.is_open() && tool.is_some() && self.monster_wields(id, tool)
    }

    /// Opens, smashes or digs out the square on to which it is about to step, unless it can be there as things are.
    #[cold]
    pub(super) fn clear_way(&mut self, id: MonsterId, at: Pos) {
        let (who, terrain) = (Who::Monster(id), self.ground.terrain(at));
        if terrain.is_shut() && !terrain.admits(self.shape(who)) && self.can_turn_to_fog(id) {
            self.transform(who, SpeciesId::FogCloud);
        }
        match terrain {
            Terrain::Bars if self.eats_bars(id) => self.alter_ground(at, Feature::Doorway),
            _ if terrain.is_open() || terrain.admits(self.shape(who)) => {}
            _ if terrain.is_solid() => self.tunnel(at),
            _ if !self.is_tunneling(id) && self.can_open(id, terrain) => {
                self.alter_ground(at, Feature::OpenDoor)
            }
            _ => self.alter_ground(at, Feature::BrokenDoor),
        }
    }

    /// Rock may leave stones behind, or a boulder.
    fn tunnel(&mut self, at: Pos) {
        let is_rock = self.ground.terrain(at) == Terrain::Rock;
        self.dig_out(at);
        let (rubble, count) = match self.dice.die(12) {
            1 if is_rock => (ItemId::Boulder, 1),
            2..=4 if is_rock => (ItemId::Rock, 5 + self.dice.die(6) as u32),
            _ => return,
        };
        if let Some(kind) = self.item_type(rubble) {
            self.drop_at(at, Item { count, ..Item::new(kind) });
        }
    }
}
