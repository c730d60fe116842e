//! Where the fight takes place.

use farlook_engine::{
    fault::{HeroField, ScenarioField},
    map::{Layout, Pos, Trap},
    scenario::{Edit, Tactic, Underfoot},
};
use leptos::prelude::*;

use super::{
    controls::{choice, depth_box, labelled, or_else},
    map::chart_of,
    part::{Part, fields},
    place::{self, Level, OpenLevel},
    tactics::Tactics,
};
use crate::pages::arena::setup::Setup;

/// There is floor here on every ground.
const STAIRS_TO_START_WITH: Pos = Pos { x: -4, y: 0 };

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
    use ScenarioField::{Depth, Stairs};
    let of_ground = [
        fields([ScenarioField::Ground, ScenarioField::Trap, Stairs, Depth]),
        fields([HeroField::StandingOn]),
    ]
    .concat();
    view! {
        <section class="card editor" aria-label="Tactics and ground">
            <div hidden=move || !setup.has_hero()><Part setup title="Tactics" fields=fields(HeroField::PLAN)><Tactics setup /></Part></div>
            <Part setup title="Ground, trap and stairs" fields=of_ground><Ground setup /></Part>
            <Part setup title="The level" fields=fields(place::FIELDS)><Level setup /><OpenLevel setup /></Part>
        </section>
    }
}

#[component]
fn Ground(setup: Setup) -> impl IntoView {
    let states_stairs = move || setup.is_stated(ScenarioField::Stairs.into());
    // The old squares may be rock or water now.
    let lay_out = move |layout: Option<Layout>| {
        let Some(layout) = layout else {
            let scenario = setup.scenario.get();
            let squares = scenario.monsters.iter().map(|it| it.at).collect();
            return vec![Edit::Map(Some(chart_of(&setup.draft.get(), &scenario))), Edit::Place(squares)];
        };
        let stairs = states_stairs().then_some(STAIRS_TO_START_WITH);
        vec![Edit::Layout(layout), Edit::Place(Vec::new()), Edit::TrapAt(None), Edit::Stairs(stairs)]
    };
    let grounds = or_else("A map of its own", labelled(&LAYOUTS));
    // A map's traps and stairs are painted.
    let is_painted =
        move |field: ScenarioField| setup.draft.read().map.is_some() && !setup.is_stated(field.into());
    let layout = choice(setup, "Ground", grounds, |it| it.map.is_none().then_some(it.layout), lay_out);
    let traps = or_else("None", labelled(&TRAPS));
    let trap = choice(setup, "Trap", traps, |it| it.trap, |it| vec![Edit::Trap(it)]);
    let wards = or_else("Nothing", labelled(&WARDS));
    let ward = choice(setup, "Underfoot", wards, |it| it.hero.standing_on, |it| vec![Edit::StandingOn(it)]);
    let needs_stairs = move || setup.hero(|hero| hero.plan.tactic == Tactic::RunForStairs);
    let toggle = move |event| {
        setup.apply([Edit::Stairs(event_target_checked(&event).then_some(STAIRS_TO_START_WITH))])
    };
    view! {
        <div class="fields">{layout}<div hidden=move || is_painted(ScenarioField::Trap)>{trap}</div><div hidden=move || !setup.has_hero()>{ward}</div>{depth_box(setup)}</div>
        <label class="check" hidden=move || is_painted(ScenarioField::Stairs)>
            <input type="checkbox" prop:checked=move || needs_stairs() || states_stairs() disabled=needs_stairs on:change=toggle />"Stairs up"
        </label>
        <p class="muted" hidden=move || setup.draft.read().map.is_some()>"Tap the board to move the trap or the stairs."</p>
    }
}
