//! The arena's hero is the link's. These say how it stands to the saved one, and carry changes either way.

use farlook_text::{labels::Label, names::capital};
use farlook_ui::{Address, heroes, widgets::hero_link};
use leptos::prelude::*;

use super::{
    model::{Account, Record, Sheet},
    report::Desk,
};
use crate::{
    link::{GEHENNOM, LESSON, MEASURE, plan},
    setup::Setup,
};

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Same,
    /// The same role and race.
    Changed,
    Other,
}

fn sheet(setup: Setup) -> Sheet {
    Sheet::of(&setup.address.read(), setup.form.version)
}

fn likeness(setup: Setup, saved: &Address) -> Likeness {
    let (shown, saved) = (sheet(setup), Sheet::of(saved, setup.form.version));
    if !setup.has_hero() || (&shown.hero.role, &shown.hero.race) != (&saved.hero.role, &saved.hero.race) {
        Likeness::Other
    } else if (shown.link(), shown.gehennom) == (saved.link(), saved.gehennom) {
        Likeness::Same
    } else {
        Likeness::Changed
    }
}

/// It keeps its height, so that an edit moves nothing under a finger.
#[component]
pub fn WhoseHero(setup: Setup) -> AnyView {
    let desk = Desk::new();
    let likeness = Memo::new(move |_| heroes::current().map(|hero| likeness(setup, &hero.link)));
    let is = move |it| likeness.get() == Some(it);
    let take = move |_| {
        let Some(hero) = heroes::current() else { return };
        setup.change(&|address| {
            Sheet::keys()
                .chain([GEHENNOM])
                .for_each(|key| address.set(key, hero.link.get(key).map(str::to_owned)));
            // A plan can lend the hero an item.
            plan::KEYS.iter().chain(&[MEASURE, LESSON]).for_each(|key| address.set(key, None));
        });
    };
    let save = move |_| {
        let Some(seen) = desk.current.get() else { return };
        match seen.record.with_sheet(&Sheet { version: seen.record.version(), ..sheet(setup) }) {
            Ok(record) => desk.overwrite(&seen, &record, format!("Changed {}.", record.name)),
            Err(fault) => desk.refuse(fault),
        }
    };
    let bar = move || {
        let hero = heroes::current()?;
        let elsewhere = (hero.version() != setup.form.version).then(|| format!(" from {}", hero.version()));
        Some(view! {
            <div class="whose" role="group" aria-label="My hero">
                <p hidden=move || !is(Likeness::Same)>{hero_link(&hero)}", as saved"{elsewhere}</p>
                <p hidden=move || is(Likeness::Same)>{move || if is(Likeness::Changed) { "Not as saved" } else { "Not your hero" }}</p>
                <button hidden=move || is(Likeness::Same) on:click=take><span>{format!("Use {}", hero.name)}</span></button>
                <button class="keep" hidden=move || !is(Likeness::Changed) || setup.is_misread()
                    aria-label=format!("Save to {}", hero.name) on:click=save>"Save"</button>
            </div>
        })
    };
    // What the odds leave out of the pasted hero matters most beside the odds.
    let is_kin = Memo::new(move |_| is(Likeness::Same) || is(Likeness::Changed));
    let warnings = move || {
        let record = is_kin.get().then(|| desk.current.get())??.record;
        let warnings = Account::of(record.pastes.last().map_or(&[], std::slice::from_ref)).warnings;
        (!warnings.is_empty()).then(|| view! { <p class="notice">{format!("From the text of {}: {}", record.name, warnings.join(" "))}</p> })
    };
    view! { {bar}{desk.view()}{warnings} }.into_any()
}

#[component]
pub fn SaveAsNew(setup: Setup) -> AnyView {
    let desk = Desk::new();
    let save = move |_| {
        let role = capital(&setup.hero(|hero| hero.character.role).label());
        match Record::new(&role, &sheet(setup)) {
            Ok(record) => _ = desk.add(&record),
            Err(fault) => desk.refuse(fault),
        }
    };
    view! {
        <div hidden=move || !setup.has_hero()>
            <p class="actions">
                <a class="button" href=Address::page(heroes::PAGE, setup.form.version).to_string()>"Paste a hero"</a>
                <button disabled=move || setup.is_misread() on:click=save>"Save as a new hero"</button>
            </p>
            {move || desk.news.with(Option::is_some).then(|| desk.view())}
        </div>
    }
    .into_any()
}
