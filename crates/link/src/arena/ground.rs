//! The ground in a link: its layout, a trap, the stairs, and the level around it.

use crate::Address;
use farlook_engine::{
    grid::Square,
    scenario::{Ground, Moon, Scalar, Surroundings, Trap, TrapDraft},
    words::Word,
};

use super::{
    habitat::Habitat,
    parameter::{read_square, square_text, switch, word},
};

pub const LAYOUT: &str = "ground";
pub const TRAP: &str = "trap";
pub const TRAP_AT: &str = "trap.at";
pub const STAIRS: &str = "stairs";
pub const OPEN_LEVEL: &str = "open_level";
pub const NO_TELEPORT: &str = "no_teleport";
pub const PLANES: &str = "planes";
pub const HARD_FLOOR: &str = "hard_floor";
pub const MOON: &str = "moon";
pub const VARIANT: &str = "variant";

/// A trap must be named before it can be placed.
pub(super) fn keys(address: &Address) -> impl Iterator<Item = &'static str> {
    [LAYOUT, TRAP, STAIRS, OPEN_LEVEL, PLANES, NO_TELEPORT, HARD_FLOOR, MOON, VARIANT]
        .into_iter()
        .chain(address.get(TRAP).map(|_| TRAP_AT))
}

pub(super) fn trap(address: &Address) -> Option<TrapDraft> {
    let kind = word(address, TRAP, Trap::all())?.word().into();
    Some(TrapDraft { kind, at: address.get(TRAP_AT).map(read_square) })
}

pub(super) fn stairs(address: &Address) -> Option<[Scalar; 2]> {
    address.get(STAIRS).map(read_square)
}

pub fn surroundings(address: &Address, habitat: Habitat) -> Surroundings {
    Surroundings {
        open_level: switch(address, OPEN_LEVEL).unwrap_or(true),
        planes: habitat.planes,
        no_teleport: habitat.no_teleport,
        hard_floor: habitat.hard_floor,
        moon: word(address, MOON, Moon::all()),
        variant: switch(address, VARIANT) == Some(true),
    }
}

pub fn place(address: &mut Address, key: &str, square: Square) {
    address.set(key, Some(square_text(square)));
}

/// All but what `Habitat` writes.
pub(super) fn write(address: &mut Address, ground: Ground, around: Surroundings) {
    address.set(TRAP, ground.trap.map(|(trap, _)| trap.word().into()));
    address.set(TRAP_AT, ground.trap.map(|(_, at)| square_text(at)));
    address.set(STAIRS, ground.stairs.map(square_text));
    address.set(OPEN_LEVEL, (!around.open_level).then(|| "0".into()));
    address.set(MOON, around.moon.map(|moon| moon.word().into()));
    address.set(VARIANT, around.variant.then(|| "1".into()));
}
