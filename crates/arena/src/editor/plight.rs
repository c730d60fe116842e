//! What is already killing the hero: fatal countdowns, and hunger.

use farlook_engine::{
    scenario::{COUNTDOWN_TURNS, Countdown},
    words::Word,
};
use farlook_text::{labels::dying_of, names::capital};
use farlook_ui::{History, widgets::NumberBox};
use leptos::prelude::*;

use crate::{
    link::plight::{COUNTDOWNS, NUTRITION, write_countdowns},
    setup::Setup,
};

#[component]
pub fn Plight(setup: Setup) -> impl IntoView {
    let running = Memo::new(move |_| setup.hero(|hero| hero.countdowns.clone()));
    let field = move |countdown: Countdown| {
        let label = capital(dying_of(countdown));
        let turns = move || {
            running.get().into_iter().find(|(it, _)| *it == countdown).map(|(_, turns)| turns.to_string())
        };
        let typed = move |event| {
            let turns = event_target_value(&event).parse::<i32>().ok().filter(|turns| *turns > 0);
            let mut countdowns = running.get();
            countdowns.retain(|(it, _)| *it != countdown);
            countdowns.extend(turns.map(|turns| (countdown, turns.min(*COUNTDOWN_TURNS.end()))));
            setup.form.change(History::Merge(COUNTDOWNS), &|address| write_countdowns(address, &countdowns));
        };
        view! {
            <label class="field">
                <span>{label.clone()}</span>
                <input type="number" aria-label=label min=0 max=*COUNTDOWN_TURNS.end() placeholder="No"
                    prop:value=move || turns().unwrap_or_default() on:input=typed />
            </label>
        }
    };
    view! {
        <fieldset class="countdowns" name=COUNTDOWNS>
            <legend>"Turns left to live. Stoning starts at 5, sliming at 10 and strangling at 6."</legend>
            <div class="fields">{Countdown::all().map(field).collect_view()}</div>
        </fieldset>
        <div class="fields"><NumberBox number=setup.number(NUTRITION, move || setup.hero(|hero| hero.nutrition.into())) /></div>
        <p class="muted">"You are Satiated above 1,000, Hungry from 150, Weak from 50, and Fainting from 0."</p>
    }
}
