//! The trouble that the hero is already in: fatal countdowns, hunger and debt.

use farlook_engine::{
    scenario::{COUNTDOWN_TURNS, Countdown, Hunger},
    tables::SpeciesId,
    words::Word,
};
use farlook_link::arena::plight::{COUNTDOWNS, DEBT, NUTRITION, middling_nutrition, write_countdowns};
use farlook_text::{labels::dying_of, names::capital};
use leptos::prelude::*;

use super::choice::capitalized;
use crate::{
    address_bar::History,
    pages::arena::setup::Setup,
    widgets::{NumberBox, NumberInput, SelectBox},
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
            let mut countdowns = running.get();
            countdowns.retain(|(it, _)| *it != countdown);
            countdowns.extend(turns.map(|turns| (countdown, turns)));
            setup.form.change(History::Merge(COUNTDOWNS), &|address| write_countdowns(address, &countdowns));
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
        setup.set(NUTRITION.key, hunger.map(|it| middling_nutrition(it).to_string()));
    };
    view! {
        <fieldset class="countdowns" name=COUNTDOWNS>
            <legend>"Turns left to live. Stoning starts at 5, sliming at 10 and strangling at 6."</legend>
            <div class="fields">{Countdown::all().map(field).collect_view()}</div>
        </fieldset>
        <div class="fields">
            <SelectBox label="Hunger" options=capitalized(Hunger::all()) value=hunger on_pick=feed />
            <NumberBox number=setup.number(NUTRITION, || Hunger::FED.into()) />
        </div>
    }
}

/// It matters only to a shopkeeper.
#[component]
pub fn Debt(setup: Setup) -> impl IntoView {
    let meets_one =
        move || setup.scenario.get().monsters.iter().any(|it| it.species.id == SpeciesId::Shopkeeper);
    view! { <Show when=meets_one><NumberBox number=setup.number(DEBT, move || setup.scenario.get().debt().into()) /></Show> }
}
