//! The level around the fight, whose defaults follow the monsters and the depth.

use farlook_engine::{
    fault::ScenarioField,
    scenario::{Edit, LevelTrait, Moon},
};
use farlook_text::names::list;
use leptos::prelude::*;

use super::controls::{checkbox, switch};
use crate::pages::arena::setup::Setup;

pub const FIELDS: [ScenarioField; 9] = {
    use ScenarioField::*;
    [Gehennom, Planes, OpenLevel, AsPlayed, NoTeleport, HardFloor, Moon, LostAmulet, Variant]
};

/// Each with its label, and how the note under the verdict gives it.
const TRAITS: [(LevelTrait, &str, &str); 4] = [
    (LevelTrait::Gehennom, "In Gehennom", "in Gehennom"),
    (LevelTrait::Planes, "On the Planes", "on the Planes"),
    (LevelTrait::NoTeleport, "No teleporting", "with no teleporting"),
    (LevelTrait::HardFloor, "Floor too hard to dig", "on a floor too hard to dig"),
];

/// What a saved hero keeps of the level.
#[component]
pub fn Level(setup: Setup) -> impl IntoView {
    let traits = TRAITS.map(|(it, label, _)| {
        switch(
            setup,
            it.assumption().field(),
            label,
            move |draft| draft.habitat().has(it),
            move |holds| Edit::Trait(it, holds),
        )
    });
    let moon = checkbox(
        setup,
        ScenarioField::Moon.into(),
        "New moon",
        Box::new(|draft| draft.surroundings.moon.is_some()),
        Box::new(|is_new| vec![Edit::Moon(is_new.then_some(Moon::New))]),
    );
    let label = "You had the Amulet of Yendor, and lost it";
    let amulet =
        switch(setup, ScenarioField::LostAmulet, label, |it| it.surroundings.lost_amulet, Edit::LostAmulet);
    let variant = switch(
        setup,
        ScenarioField::Variant,
        "The game is a variant",
        |it| it.surroundings.variant,
        Edit::Variant,
    );
    view! { {traits}{moon}{amulet}{variant} }
}

#[component]
pub fn OpenLevel(setup: Setup) -> impl IntoView {
    let label = "Part of a whole level: a teleport leads out of the fight, and monsters wander in";
    let open =
        switch(setup, ScenarioField::OpenLevel, label, |it| it.surroundings.open_level, Edit::OpenLevel);
    let label = "As in play: you know only what the game shows and gain levels, and the dead leave corpses";
    (open, switch(setup, ScenarioField::AsPlayed, label, |it| it.surroundings.as_played, Edit::AsPlayed))
}

/// Says what the odds take for granted about the place, with a way to deny it.
#[component]
pub fn Whereabouts(setup: Setup) -> impl IntoView {
    let assumed = move || {
        let draft = setup.draft.get();
        TRAITS
            .into_iter()
            .filter(move |(it, ..)| draft.habitat().has(*it) && draft.assumed.contains(it.assumption()))
    };
    let deny = move |_| setup.apply(assumed().map(|(it, ..)| Edit::Trait(it, false)).collect::<Vec<_>>());
    let variant = move || {
        setup.is_variant().then(|| {
            view! { <p class="actions"><button on:click=move |_| setup.apply([Edit::Variant(false)])>"Use NetHack's rules anyway"</button></p> }
        })
    };
    let place = move || {
        let words = list(assumed().map(|(.., words)| words), "and");
        (!words.is_empty() && setup.has_hero()).then(|| {
            view! {
                <p class="company">
                    <span>"Taken to be "<strong class="warn">{words}</strong>"."</span>
                    <button on:click=deny>"It is not"</button>
                </p>
            }
        })
    };
    view! { {variant}{place} }
}
