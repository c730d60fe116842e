//! What a square is made of, and what that lets through.

use enumset::{EnumSet, enum_set};

use crate::{
    tables::{Flag, Size, Species, SpeciesId},
    words::vocabulary,
};

vocabulary! {
    /// What a square is made of.
    pub enum Terrain {
        Rock, Wall, Tree, Bars, ClosedDoor, LockedDoor, Water, Lava,
        Floor, Corridor,
        /// It has no door, or a broken one.
        Doorway,
        /// An open one.
        Door,
        Ice, UpStairs, DownStairs, Altar, Fountain, Sink, Throne, Grave,
        /// It may be open, so monsters, sight and missiles cross it as dark floor. The hero never enters it.
        Unexplored,
    }

    /// Which way a staircase leads.
    pub enum Stairs { Up, Down }

    /// The kinds of trap that a fight can have.
    pub enum Trap {
        Pit, BearTrap, Web,
        /// A screen shows only that there is one. It catches no monster, and the hero keeps off it.
        Unknown,
    }
}

impl Terrain {
    /// Those on which a walker can stand.
    pub(crate) const DRY: EnumSet<Self> = enum_set!(
        Self::Floor
            | Self::Corridor
            | Self::Doorway
            | Self::Door
            | Self::Ice
            | Self::UpStairs
            | Self::DownStairs
            | Self::Altar
            | Self::Fountain
            | Self::Sink
            | Self::Throne
            | Self::Grave
            | Self::Unexplored
    );

    /// Rock, a wall or a tree.
    pub fn is_solid(self) -> bool {
        self <= Self::Tree
    }

    /// A door that is closed or locked.
    pub fn is_shut(self) -> bool {
        matches!(self, Self::ClosedDoor | Self::LockedDoor)
    }

    /// Whether light, a missile or a ray can pass over it.
    pub fn is_open(self) -> bool {
        !self.is_solid() && !self.is_shut()
    }

    /// Whether a walker can stand on it.
    pub fn is_dry(self) -> bool {
        Self::DRY.contains(self)
    }

    /// Whether a door hangs here, in any state.
    pub fn has_door(self) -> bool {
        self == Self::Door || self.is_shut()
    }

    /// Whether a monster of this kind can be on it, as it is. Rock is taken to be of the sort that can be passed.
    pub fn admits(self, species: &Species) -> bool {
        let passes_walls = species.has(Flag::PassesWalls);
        match self {
            Self::Rock | Self::Wall | Self::Tree => passes_walls,
            Self::ClosedDoor | Self::LockedDoor => passes_walls || species.has(Flag::Amorphous),
            Self::Bars => {
                !species.flags.is_disjoint(Flag::PassesWalls | Flag::Amorphous | Flag::Unsolid)
                    || species.is_whirly()
                    || species.size == Size::Tiny
                    || (species.has(Flag::Serpentine) && species.size < Size::Large)
            }
            Self::Water => species.crosses_water(),
            Self::Lava => {
                !species.flags.is_disjoint(Flag::Flies | Flag::Clings)
                    || matches!(species.id, SpeciesId::FireElemental | SpeciesId::Salamander)
            }
            _ => true,
        }
    }
}
