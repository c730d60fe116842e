//! The terms in which the table of kits is written.

use crate::game::Quirk;
use crate::scenario::Blessing;
use crate::tables::{ArtifactId, ItemId, Species};

/// A part of a kit: items, or a choice among other parts.
pub enum Grant {
    Nothing,
    One(ItemId),
    /// So many times out of so many.
    Maybe(u8, u8, ItemId),
    /// One of them, at even odds.
    AnyOf(&'static [ItemId]),
    /// From 3 to this many.
    Stack(ItemId, u8),
    /// An item whose quality has a rule of its own.
    Special(ItemId, Make),
    /// At +0, in a game that has it.
    Artifact(ArtifactId, Blessing),
    Gold(Purse),
    /// Stacks of 3 or 4, fewer than half its level. Most are glass in the game, and here all are.
    Gems,
    OffensiveItem,
    All(&'static [Grant]),
    /// One of them, by weight.
    Odds(&'static [(u8, Grant)]),
    /// One of those whose least difficulty the species has, at even odds.
    ByDifficulty(&'static [(u8, Grant)]),
    When(Test, &'static Grant),
    /// The first if the test passes, and otherwise the second.
    Either(Test, &'static [Grant; 2]),
}

/// What a part of a kit can depend on.
#[derive(Clone, Copy)]
pub enum Test {
    /// So many times out of so many.
    Chance(u8, u8),
    /// The monster's level out of so many.
    LevelIn(u8),
    /// 5 in 14, and likelier for the nasty, for lords and for princes.
    RankChance,
    /// Its armor so far is short of what a mercenary of its rank is issued.
    UnderArmored,
    /// This holds for its species.
    Is(fn(&Species) -> bool),
    /// The game has this quirk.
    With(Quirk),
}

/// The quality of a special item.
#[derive(Clone, Copy)]
pub enum Make {
    /// +1 to +3, and cursed half the time.
    Priestly,
    /// Blessed, erodeproof and +0 to +3 above `plus`. A lord's is the artifact, as is one in 20 of the others'.
    Angelic {
        plus: i8,
        artifact: ArtifactId,
    },
    /// Erodeproof, uncursed and +0.
    Pristine,
    /// As rolled if that is +2 or better, and otherwise +1 to +3. One in four is erodeproof.
    Sorcerous,
    Golden,
}

/// How much gold a new monster has.
#[derive(Clone, Copy)]
pub enum Purse {
    /// From 20 to 29.
    Alms,
    /// A d30 for each level of depth.
    Hoard,
    /// A d5 for each level of depth, or a d10 if it has nothing else. It adds nothing to another purse.
    Savings,
}
