//! Some levels bar a way out, and the status line gives only the depth.

use std::ops::RangeInclusive;

use farlook_engine::{
    scenario::{Aim, Assumed, Draft, Order},
    tables::ItemId,
};

use super::suggestion::{Landmark, Premise};

pub(crate) struct Bar {
    /// The field that settles it, once the player has stated it.
    field: Assumed,
    /// The depths at which a player may well not know, so that a suggestion has `premise`.
    doubtful: RangeInclusive<u8>,
    pub(super) premise: Premise,
    /// The places that have this bar, by their depths.
    landmarks: &'static [(RangeInclusive<u8>, Landmark)],
}

const SOKOBAN: (RangeInclusive<u8>, Landmark) = (2..=9, Landmark::Sokoban);

pub(super) const NO_DIGGING: Bar = Bar {
    field: Assumed::HardFloor,
    doubtful: 25..=29,
    premise: Premise::NotTheCastle,
    landmarks: &[SOKOBAN, (10..=13, Landmark::MinesEnd), (30..=53, Landmark::TowersAndSanctum)],
};

/// From Medusa's island down, about one level in three bars it.
pub(super) const NO_TELEPORTING: Bar = Bar {
    field: Assumed::NoTeleport,
    doubtful: 21..=u8::MAX,
    premise: Premise::TeleportingWorks,
    landmarks: &[SOKOBAN],
};

/// Of a cursed potion of gain level.
const NO_RISING: Bar = Bar { doubtful: 0..=0, landmarks: &[SOKOBAN], ..NO_DIGGING };

impl Bar {
    /// What could bar a rule's order.
    pub fn to(order: Order) -> Option<&'static Self> {
        let Order::Use(_, item, aim) = order else { return None };
        match (item.kind.id, aim) {
            (_, Aim::Down) => Some(&NO_DIGGING),
            (ItemId::ScrollOfTeleportation, _)
            | (ItemId::WandOfTeleportation | ItemId::SpellbookOfTeleportAway, Aim::Oneself) => {
                Some(&NO_TELEPORTING)
            }
            (ItemId::PotionOfGainLevel, _) if item.is_cursed() => Some(&NO_RISING),
            _ => None,
        }
    }

    pub fn is_doubtful(&self, draft: &Draft) -> bool {
        self.may_be(&self.doubtful, draft)
    }

    /// A place with this bar that the hero may be in.
    pub fn landmark(&self, draft: &Draft) -> Option<Landmark> {
        self.landmarks.iter().find(|(depths, _)| self.may_be(depths, draft)).map(|(_, landmark)| *landmark)
    }

    fn may_be(&self, depths: &RangeInclusive<u8>, draft: &Draft) -> bool {
        depths.contains(&draft.depth) && draft.assumed.contains(self.field)
    }
}
