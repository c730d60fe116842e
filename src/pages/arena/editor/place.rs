//! The level around the fight, whose defaults follow the monsters and the depth.

use farlook_engine::{scenario::Moon, words::Word};
use farlook_link::{
    Address,
    arena::{
        GEHENNOM,
        ground::{HARD_FLOOR, MOON, NO_TELEPORT, OPEN_LEVEL, PLANES, VARIANT},
        habitat::{Habitat, write_switch},
    },
};
use farlook_text::names::list;
use leptos::prelude::*;

use crate::{pages::arena::setup::Setup, widgets::Checkbox};

pub const KEYS: [&str; 7] = [GEHENNOM, PLANES, OPEN_LEVEL, NO_TELEPORT, HARD_FLOOR, MOON, VARIANT];

#[derive(Clone, Copy)]
struct Trait {
    key: &'static str,
    label: &'static str,
    /// How the note under the verdict gives it.
    words: &'static str,
    holds: fn(Habitat) -> bool,
}

const TRAITS: [Trait; 4] = [
    Trait { key: GEHENNOM, label: "In Gehennom", words: "in Gehennom", holds: |it| it.gehennom },
    Trait { key: PLANES, label: "On the Planes", words: "on the Planes", holds: |it| it.planes },
    Trait {
        key: NO_TELEPORT,
        label: "No teleporting",
        words: "with no teleporting",
        holds: |it| it.no_teleport,
    },
    Trait {
        key: HARD_FLOOR,
        label: "Floor too hard to dig",
        words: "on a floor too hard to dig",
        holds: |it| it.hard_floor,
    },
];

impl Trait {
    fn is_on(self, setup: Setup) -> bool {
        (self.holds)(setup.habitat.get())
    }

    fn set(self, setup: Setup, address: &mut Address, is_on: bool) {
        write_switch(address, self.key, is_on, (self.holds)(Habitat::usual(address, setup.form.version)));
    }

    fn checkbox(self, setup: Setup) -> impl IntoView {
        setup.form.switch(self.key, self.label, false);
        let toggle =
            move |event| setup.change(&|address| self.set(setup, address, event_target_checked(&event)));
        view! { <label class="check"><input type="checkbox" name=self.key prop:checked=move || self.is_on(setup) on:change=toggle />{self.label}</label> }
    }
}

/// What a saved hero keeps of the level.
#[component]
pub fn Level(setup: Setup) -> impl IntoView {
    let moon = setup.form.choice(MOON, "Moon", Moon::all().map(|it| (it.word(), String::new())).collect());
    let toggle = move |event| setup.set(MOON, event_target_checked(&event).then(|| Moon::New.word().into()));
    view! {
        {TRAITS.map(|it| it.checkbox(setup))}
        <label class="check"><input type="checkbox" name=MOON prop:checked=move || moon.word().is_some() on:change=toggle />"New moon"</label>
        <Checkbox switch=setup.form.switch(VARIANT, "The game is a variant", false) />
    }
}

#[component]
pub fn OpenLevel(setup: Setup) -> impl IntoView {
    let label = "Part of a whole level: a teleport leads out of the fight, and monsters wander in";
    view! { <Checkbox switch=setup.form.switch(OPEN_LEVEL, label, true) /> }
}

/// Says what the odds take for granted about the place, with a way to deny it.
#[component]
pub fn Whereabouts(setup: Setup) -> impl IntoView {
    let assumed = move || {
        let address = setup.address.read();
        let is_assumed = |it: &Trait| it.is_on(setup) && address.get(it.key).is_none();
        TRAITS.into_iter().filter(is_assumed).collect::<Vec<_>>()
    };
    let deny = move |_| {
        let assumed = assumed();
        setup.change(&|address| assumed.iter().for_each(|it| it.set(setup, address, false)));
    };
    let variant = move || {
        setup.is_variant().then(|| {
            view! { <p class="actions"><button on:click=move |_| setup.set(VARIANT, None)>"Use NetHack's rules anyway"</button></p> }
        })
    };
    let place = move || {
        let words = list(assumed().iter().map(|it| it.words), "and");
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
