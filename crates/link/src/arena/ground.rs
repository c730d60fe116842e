//! The ground in a link: its layout, a trap and the stairs.

use crate::Address;
use farlook_engine::{
    grid::Square,
    scenario::{Ground, Layout, Scalar, Trap, TrapDraft},
    words::Word,
};

use super::parameter::{read_square, square_text, word};

pub const LAYOUT: &str = "ground";
pub const TRAP: &str = "trap";
pub const TRAP_AT: &str = "trap.at";
pub const STAIRS: &str = "stairs";

/// A trap must be named before it can be placed.
pub(super) fn keys(address: &Address) -> impl Iterator<Item = &'static str> {
    [LAYOUT, TRAP, STAIRS].into_iter().chain(address.get(TRAP).map(|_| TRAP_AT))
}

pub(super) fn layout(address: &Address) -> Option<String> {
    word(address, LAYOUT, Layout::all()).map(|layout| layout.word().into())
}

pub(super) fn trap(address: &Address) -> Option<TrapDraft> {
    let kind = word(address, TRAP, Trap::all())?.word().into();
    Some(TrapDraft { kind, at: address.get(TRAP_AT).map(read_square) })
}

pub(super) fn stairs(address: &Address) -> Option<[Scalar; 2]> {
    address.get(STAIRS).map(read_square)
}

pub fn place(address: &mut Address, key: &str, square: Square) {
    address.set(key, Some(square_text(square)));
}

pub(super) fn write(address: &mut Address, ground: Ground) {
    address.set(LAYOUT, (ground.layout != Layout::Room).then(|| ground.layout.word().into()));
    address.set(TRAP, ground.trap.map(|(trap, _)| trap.word().into()));
    address.set(TRAP_AT, ground.trap.map(|(_, at)| square_text(at)));
    address.set(STAIRS, ground.stairs.map(square_text));
}
