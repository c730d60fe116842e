//! The trouble that the hero is already in: fatal countdowns, hunger and debt.

use farlook_engine::{
    fault::HeroField,
    scenario::{COUNTDOWN_TURNS, Countdown, Edit, Hunger, Stat},
    tables::SpeciesId,
    words::Word,
};
use farlook_text::{labels::dying_of, names::capital};
use leptos::prelude::*;

use super::controls::{capitalized, stat_box};
use crate::{
    pages::arena::setup::Setup,
    widgets::{NumberInput, SelectBox},
};

#[component]
pub fn Plight(setup: Setup) -> impl IntoView {
    let running = Memo::new(move |_| setup.hero(|hero| hero.countdowns.clone()));
    let field = move |countdown: Countdown| {
        let label = capital(dying_of(countdown));
        let turns = move || {
            running.get().into_iter().find(|(it, _)| *it == countdown).map(|(_, turns)| turns.to_string())
        };
        let on_enter = move |text: String| {
            let turns = text.parse::<i32>().ok().filter(|turns| *turns > 0);
            setup.apply_merging(HeroField::Countdowns.into(), [Edit::Countdown(countdown, turns)]);
        };
        view! {
            <label class="field">
                <span>{label.clone()}</span>
                <NumberInput name=label least=0 most=i64::from(*COUNTDOWN_TURNS.end()) unset=Some("No")
                    value=Signal::derive(move || turns().unwrap_or_default()) on_enter />
            </label>
        }
    };
    let hunger = Signal::derive(move || Hunger::at(setup.hero(|hero| hero.nutrition)).word());
    let feed = move |word: String| {
        let hunger = Hunger::from_word(&word).filter(|it| *it != Hunger::Content);
        setup.apply([Edit::Stat(Stat::Nutrition, hunger.map(Hunger::middling_nutrition))]);
    };
    view! {
        <fieldset class="countdowns" name=HeroField::Countdowns.word()>
            <legend>"Turns left to live. Stoning starts at 5, sliming at 10 and strangling at 6."</legend>
            <div class="fields">{Countdown::all().map(field).collect_view()}</div>
        </fieldset>
        <div class="fields">
            <SelectBox label="Hunger" options=capitalized(Hunger::all()) value=hunger on_pick=feed />
            {stat_box(setup, Stat::Nutrition)}
        </div>
    }
}

/// It matters only to a shopkeeper.
#[component]
pub fn Debt(setup: Setup) -> impl IntoView {
    let meets_one =
        move || setup.scenario.get().monsters.iter().any(|it| it.species.id == SpeciesId::Shopkeeper);
    view! { <Show when=meets_one>{stat_box(setup, Stat::Debt)}</Show> }
}
