//! Where the fight takes place.

use farlook_engine::{
    scenario::{Layout, Tactic, Trap, Underfoot},
    words::Word,
};
use farlook_link::{
    Address,
    arena::{
        DEPTH,
        ground::{LAYOUT, STAIRS, TRAP, TRAP_AT},
        habitat::Habitat,
        hero,
        monsters::KINDS,
        plan,
    },
};
use leptos::prelude::*;

use super::{
    choice::{choice, choice_with, labelled, or_else},
    part::Part,
    place::{self, Level, OpenLevel},
    tactics::Tactics,
};
use crate::{
    pages::arena::setup::Setup,
    widgets::{NumberBox, SelectBox},
};

/// There is floor here on every ground.
const STAIRS_TO_START_WITH: &str = "-4:0";

const LAYOUTS: [(Layout, &str); 4] = [
    (Layout::Room, "Open room"),
    (Layout::Corridor, "Corridor"),
    (Layout::Doorway, "Doorway"),
    (Layout::Pool, "Beside a pool"),
];
const TRAPS: [(Trap, &str); 3] = [(Trap::Pit, "Pit"), (Trap::BearTrap, "Bear trap"), (Trap::Web, "Web")];
const WARDS: [(Underfoot, &str); 3] = [
    (Underfoot::DustElbereth, "Elbereth in the dust"),
    (Underfoot::BurnedElbereth, "Elbereth, burned"),
    (Underfoot::ScareMonsterScroll, "Scroll of scare monster"),
];

#[component]
pub fn GroundEditor(setup: Setup) -> impl IntoView {
    view! {
        <section class="card editor" aria-label="Tactics and ground">
            <div hidden=move || !setup.has_hero()><Part setup title="Tactics" keys=&plan::KEYS><Tactics setup /></Part></div>
            <Part setup title="Ground, trap and stairs" keys=&[LAYOUT, TRAP, STAIRS, hero::STANDING_ON, "depth"]><Ground setup /></Part>
            <Part setup title="The level" keys=&place::KEYS><Level setup /><OpenLevel setup /></Part>
        </section>
    }
}

/// The old squares may be rock or water now.
fn lay_out(setup: Setup, address: &mut Address, layout: &str) {
    KINDS.iter().map(|kind| kind.at).chain([TRAP_AT]).for_each(|key| address.set(key, None));
    address.set(STAIRS, address.get(STAIRS).map(|_| STAIRS_TO_START_WITH.into()));
    let usual = Habitat::usual(address, setup.form.version).layout;
    address.set(LAYOUT, (layout != usual.word()).then(|| layout.into()));
}

fn forget_unused_square(_: Setup, address: &mut Address) {
    if address.get(TRAP).is_none() {
        address.set(TRAP_AT, None);
    }
}

#[component]
fn Ground(setup: Setup) -> impl IntoView {
    setup.form.choice(LAYOUT, "Ground", labelled(&LAYOUTS));
    let needs_stairs = move || setup.hero(|hero| hero.plan.tactic == Tactic::RunForStairs);
    let has_stairs = move || needs_stairs() || setup.address.read().get(STAIRS).is_some();
    let toggle =
        move |event| setup.set(STAIRS, event_target_checked(&event).then(|| STAIRS_TO_START_WITH.into()));
    view! {
        <div class="fields">
            <SelectBox label="Ground" options=labelled(&LAYOUTS) value=Signal::derive(move || setup.habitat.get().layout.word())
                on_pick=move |word: String| setup.change(&|address| lay_out(setup, address, &word)) />
            {choice_with(setup, TRAP, "Trap", or_else("None", labelled(&TRAPS)), forget_unused_square)}
            <div hidden=move || !setup.has_hero()>{choice(setup, hero::STANDING_ON, "Underfoot", or_else("Nothing", labelled(&WARDS)))}</div>
            <NumberBox number=setup.number(DEPTH, move || setup.habitat.get().depth.into()) />
        </div>
        <label class="check"><input type="checkbox" prop:checked=has_stairs disabled=needs_stairs on:change=toggle />"Stairs up"</label>
        <p class="muted">"Tap the board to move the trap or the stairs."</p>
    }
}
