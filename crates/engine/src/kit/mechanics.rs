//! How the versions differ in monsters' gear. Each variant names a mechanic.

use enumset::{EnumSet, EnumSetType, enum_set};

use crate::Version;

#[derive(Debug, EnumSetType)]
pub enum Mechanic {
    /// A soldier's polearm may turn out to be a lance or a mattock.
    PolearmsIncludeStrays,
    /// Quest guardians and ninjas have kits of their own.
    QuestFolkAreEquipped,
    DwarvesCarrySpears,
    /// A high priest with no temple, and one Angel in three, serves a random god.
    RoamersPickAGod,
    /// A dunce cap or a helm of opposite alignment curses itself on a monster's head too.
    HatsCurseThemselves,
    /// Resistance to stoning is as good as gloves for wielding a cockatrice corpse.
    StoneproofHandsNeedNoGloves,
    GiantsCarryTwoHanders,
    SlingsComeWithStones,
    /// A third of angels have a silver mace, and only lawful ones have artifacts.
    AngelsCarryMaces,
    MinotaursSeldomDig,
    /// New weapons and armor are now and then eroded, or proof against it.
    NewItemsShowWear,
    /// Mummy wrappings fit humanoids up to huge, and other cloaks no small creature of another shape.
    WrappingsFitTheLarge,
    /// A balrog prefers its whip against a hero who has a weapon to lose.
    BalrogsDisarm,
    /// An aklys is thrown on its cord.
    MoreWeaponsReach,
    /// A hater of silver will not even throw it.
    SilverIsUntouchable,
}

use Mechanic::*;

impl Mechanic {
    pub fn is_in(self, version: Version) -> bool {
        mechanics(version).contains(self)
    }
}

fn mechanics(version: Version) -> EnumSet<Mechanic> {
    match version {
        Version::V331 => enum_set!(),
        Version::V343 => enum_set!(PolearmsIncludeStrays),
        Version::V367 => enum_set!(
            PolearmsIncludeStrays
                | QuestFolkAreEquipped
                | DwarvesCarrySpears
                | RoamersPickAGod
                | HatsCurseThemselves
                | StoneproofHandsNeedNoGloves
        ),
        Version::V500 => enum_set!(
            QuestFolkAreEquipped
                | DwarvesCarrySpears
                | RoamersPickAGod
                | HatsCurseThemselves
                | StoneproofHandsNeedNoGloves
                | GiantsCarryTwoHanders
                | SlingsComeWithStones
                | AngelsCarryMaces
                | MinotaursSeldomDig
                | NewItemsShowWear
                | WrappingsFitTheLarge
                | BalrogsDisarm
                | MoreWeaponsReach
                | SilverIsUntouchable
        ),
    }
}
