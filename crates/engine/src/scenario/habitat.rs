//! Where a fight takes place unless the user says otherwise: where its monsters live, or what its depth implies.

use super::{Assumed, Attitude, Draft};
use crate::{
    map::{Ground, Layout},
    tables::{Class, Flag, Generation, Species, SpeciesId},
    words::vocabulary,
};

/// The Castle is 25 to 29 levels down, and Gehennom begins under it.
const SHALLOWEST_GEHENNOM: u8 = 26;
const SURELY_GEHENNOM: u8 = 30;

pub fn may_be_gehennom(depth: u8) -> bool {
    depth >= SHALLOWEST_GEHENNOM
}

pub fn is_surely_gehennom(depth: u8) -> bool {
    depth >= SURELY_GEHENNOM
}

vocabulary! {
    /// Something that may be true of the level, and that its monsters or its depth can imply.
    pub enum LevelTrait { Gehennom, Planes, NoTeleport, HardFloor }
}

impl LevelTrait {
    pub fn assumption(self) -> Assumed {
        match self {
            Self::Gehennom => Assumed::Gehennom,
            Self::Planes => Assumed::Planes,
            Self::NoTeleport => Assumed::NoTeleport,
            Self::HardFloor => Assumed::HardFloor,
        }
    }
}

/// A place for a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habitat {
    pub depth: u8,
    pub gehennom: bool,
    pub planes: bool,
    pub no_teleport: bool,
    pub hard_floor: bool,
    pub layout: Layout,
}

impl Habitat {
    pub fn has(self, level_trait: LevelTrait) -> bool {
        match level_trait {
            LevelTrait::Gehennom => self.gehennom,
            LevelTrait::Planes => self.planes,
            LevelTrait::NoTeleport => self.no_teleport,
            LevelTrait::HardFloor => self.hard_floor,
        }
    }
}

impl Draft {
    /// Where the fight is, whether that is stated or assumed.
    pub fn habitat(&self) -> Habitat {
        Habitat {
            depth: self.depth,
            gehennom: self.is_in_gehennom(),
            planes: self.surroundings.planes,
            no_teleport: self.surroundings.no_teleport,
            hard_floor: self.surroundings.hard_floor,
            layout: self.layout,
        }
    }

    /// What each part of the place would be if that part were assumed.
    pub fn usual_habitat(&self) -> Habitat {
        let natives =
            self.monsters.iter().filter(|it| it.attitude != Attitude::Tame).filter_map(|it| it.species);
        let any = |generation| natives.clone().any(|species| species.is(generation));

        let has_fish = natives.clone().any(|species| species.class == Class::SeaMonster);
        let layout = if has_fish && self.has_room_for_a_pool() { Layout::Pool } else { Layout::Room };
        if let Some(lair) = natives.clone().find_map(lair) {
            return Habitat { layout, ..lair };
        }
        let depth = self.hero.level.max(if any(Generation::OnlyInGehennom) { SURELY_GEHENNOM } else { 1 });
        let gehennom = match self.stated_depth() {
            // A demon that is met far above Gehennom was summoned, or is a shapeshifter.
            Some(stated) => may_be_gehennom(stated),
            None => is_surely_gehennom(depth) || (may_be_gehennom(depth) && !any(Generation::NotInGehennom)),
        };
        Habitat { depth, gehennom, planes: false, no_teleport: false, hard_floor: false, layout }
    }

    pub(super) fn stated_depth(&self) -> Option<u8> {
        (!self.assumed.contains(Assumed::Depth)).then_some(self.depth)
    }

    pub(super) fn settle_habitat(&mut self) {
        let (usual, assumed) = (self.usual_habitat(), self.assumed);
        let is_said_to_be_gehennom = self.gehennom && !assumed.contains(Assumed::Gehennom);
        let settle =
            |field, value: &mut bool, usual| *value = if assumed.contains(field) { usual } else { *value };
        let around = &mut self.surroundings;
        settle(Assumed::Planes, &mut around.planes, usual.planes && !is_said_to_be_gehennom);
        settle(Assumed::Gehennom, &mut self.gehennom, usual.gehennom && !around.planes);
        settle(Assumed::NoTeleport, &mut around.no_teleport, usual.no_teleport);
        settle(Assumed::HardFloor, &mut around.hard_floor, usual.hard_floor);
        self.depth = self.stated_depth().unwrap_or(usual.depth);
        if assumed.contains(Assumed::Layout) {
            self.layout = usual.layout;
        }
    }

    /// A value that is the usual one goes back to being assumed.
    pub(super) fn set_trait(&mut self, level_trait: LevelTrait, holds: bool) {
        *match level_trait {
            LevelTrait::Gehennom => &mut self.gehennom,
            LevelTrait::Planes => &mut self.surroundings.planes,
            LevelTrait::NoTeleport => &mut self.surroundings.no_teleport,
            LevelTrait::HardFloor => &mut self.surroundings.hard_floor,
        } = holds;
        self.set_assumed(level_trait.assumption(), holds == self.usual_habitat().has(level_trait));
    }

    /// Whoever put something on those squares meant them to be dry.
    fn has_room_for_a_pool(&self) -> bool {
        let pool = Ground::of(Layout::Pool);
        let walkers = self.monsters.iter().filter(|it| it.species.is_some_and(|it| !it.crosses_water()));
        !walkers.flat_map(|it| &it.at).chain(&self.stairs).chain(&self.trap_at).any(|at| pool.is_water(*at))
    }
}

/// The level of a monster that has one of its own, at that level's middling depth.
fn lair(species: &Species) -> Option<Habitat> {
    use SpeciesId::*;
    let level = |depth| Habitat {
        depth,
        gehennom: false,
        planes: false,
        no_teleport: false,
        hard_floor: false,
        layout: Layout::Room,
    };
    let warded = |depth| Habitat { no_teleport: true, ..level(depth) };
    let sealed = |depth| Habitat { hard_floor: true, ..warded(depth) };
    let below = |level| Habitat { gehennom: true, ..level };
    Some(match species.id {
        _ if !species.is(Generation::Unique) => return None,
        Oracle => level(7),
        Croesus => sealed(20),
        Medusa => warded(24),
        Asmodeus | Juiblex => below(warded(32)),
        Baalzebub => below(warded(35)),
        // His tower is a branch of its own, where Elbereth and prayer work.
        VladTheImpaler => sealed(36),
        Orcus => below(warded(40)),
        WizardOfYendor => below(sealed(41)),
        HighPriest => below(sealed(50)),
        Death | Famine | Pestilence => Habitat { planes: true, ..sealed(50) },
        MasterAssassin | AshikagaTakauji => sealed(19),
        _ if species.is(Generation::OnlyInGehennom) => below(level(40)),
        // A quest's leader is on its first level, and its nemesis on the last, which has nothing under it.
        _ if species.has(Flag::WaitsUntilClose) => sealed(14),
        _ if species.has(Flag::WantsQuestArtifact) => Habitat { hard_floor: true, ..level(19) },
        _ => return None,
    })
}
