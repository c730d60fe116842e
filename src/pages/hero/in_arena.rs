//! The arena's hero is the link's. These say how it stands to the saved one, and carry changes either way.

use farlook_engine::fault::{HeroField, ScenarioField};
use farlook_heroes::{Account, Record, Sheet};
use farlook_link::{
    Address,
    arena::{self, GEHENNOM, LESSON, SAVED},
};
use farlook_text::{labels::Label, names::capital};
use leptos::prelude::*;

use super::{
    elsewhere::ask_again,
    paste::paste_from_clipboard,
    report::{Desk, News},
    screen::last,
};
use crate::{address_bar::History, heroes, pages::arena::setup::Setup, widgets::hero_link};

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Same,
    /// It began as the saved hero, who has not changed since.
    Changed,
    Other,
}

fn sheet(setup: Setup) -> Sheet {
    Sheet::of(&setup.address.read(), setup.form.version)
}

fn likeness(setup: Setup, saved: &Address) -> Likeness {
    let began_as_it = setup.form.link.get(SAVED).as_deref() == saved.get(SAVED);
    let (shown, saved) = (sheet(setup), Sheet::of(saved, setup.form.version));
    if !setup.has_hero() || (&shown.hero.role, &shown.hero.race) != (&saved.hero.role, &saved.hero.race) {
        Likeness::Other
    } else if (shown.link(), shown.gehennom) == (saved.link(), saved.gehennom) {
        Likeness::Same
    } else if began_as_it {
        Likeness::Changed
    } else {
        Likeness::Other
    }
}

/// Puts the saved hero in the place of the link's.
fn take(setup: Setup) {
    let Some(hero) = heroes::current() else { return };
    setup.change(&|address| {
        Sheet::keys()
            .chain([GEHENNOM, SAVED])
            .for_each(|key| address.set(key, hero.link.get(key).map(str::to_owned)));
        // A plan can lend the hero an item.
        let plan = HeroField::PLAN.iter().filter_map(arena::key);
        plan.chain(arena::key(ScenarioField::Measure)).chain([LESSON]).for_each(|key| address.set(key, None));
    });
}

/// After a paste, the arena fights with the hero as it now is.
pub fn follow_paste(setup: Setup) {
    take(setup);
    if let Some(hero) = heroes::current() {
        setup.form.link.set("game", Some(hero.version().name().into()), History::Replace);
    }
}

/// It keeps its height, so that an edit moves nothing under a finger.
#[component]
pub fn WhoseHero(setup: Setup) -> AnyView {
    let desk = Desk::new();
    last::follow_corrections(setup);
    let likeness = Memo::new(move |_| heroes::current().map(|hero| likeness(setup, &hero.link)));
    let is = move |it| likeness.get() == Some(it);
    // A link's hero is the saved one if it is the same in every way, or if the last change to that was made here.
    Effect::new(move |seen: Option<Option<_>>| {
        let news = desk.news.get().filter(|it| !matches!(it, News::Fault(_)));
        let mark = heroes::current().and_then(|hero| hero.link.get(SAVED).map(str::to_owned));
        if is(Likeness::Same) || (news.is_some() && seen.is_some_and(|seen| seen != news)) {
            setup.form.link.set(SAVED, mark, History::Replace);
        }
        news
    });
    let save = move |_| {
        let Some(seen) = desk.current.get() else { return };
        match seen.record.edited(&Sheet { version: seen.record.version(), ..sheet(setup) }) {
            Ok(record) => desk.overwrite(&seen, &record, format!("Changed {}.", record.name)),
            Err(fault) => desk.refuse(fault),
        }
    };
    // The paste's notice goes away, and its question must not go with it.
    let question = Memo::new(move |_| last::open_question(setup));
    let ask = move || {
        let question = question.get()?;
        let (name, words) = (question.text.clone(), capital(&question.otherwise) + "?");
        Some(
            view! { <button class="keep" aria-haspopup="dialog" aria-label=name on:click=move |_| ask_again(question.clone())>{words}</button> },
        )
    };
    let bar = move || {
        let hero = heroes::current()?;
        let elsewhere = (hero.version() != setup.form.version).then(|| format!(" from {}", hero.version()));
        Some(view! {
            <div class="whose" role="group" aria-label="My hero">
                <p hidden=move || !is(Likeness::Same)>{hero_link(&hero)}", as saved"{elsewhere}</p>
                <p hidden=move || is(Likeness::Same)>{move || if is(Likeness::Changed) { "Not as saved" } else { "Not your hero" }}</p>
                <button class="keep" hidden=move || is(Likeness::Changed) aria-label="Paste your screen" on:click=|_| paste_from_clipboard()>"Paste"</button>
                <button hidden=move || is(Likeness::Same) on:click=move |_| take(setup)><span>{format!("Use {}", hero.name)}</span></button>
                <button class="keep" hidden=move || !is(Likeness::Changed) || setup.is_misread()
                    aria-label=format!("Save to {}", hero.name) on:click=save>"Save"</button>
                {ask}
            </div>
        })
    };
    // What the odds leave out of the pasted hero matters most beside the odds.
    let is_kin = Memo::new(move |_| is(Likeness::Same) || is(Likeness::Changed));
    let warnings = move || {
        let record = is_kin.get().then(|| desk.current.get())??.record;
        let warnings = Account::of(&record.pastes).warnings;
        (!warnings.is_empty()).then(|| view! { <p class="notice">{format!("From the text of {}: {}", record.name, warnings.join(" "))}</p> })
    };
    let of_screen =
        Memo::new(move |_| last::shown_in(setup).map(|it| it.warnings.join(" ")).filter(|it| !it.is_empty()));
    let of_screen = move || of_screen.get().map(|text| view! { <p class="notice">{text}</p> });
    view! { {bar}{desk.view()}{warnings}{of_screen} }.into_any()
}

/// Saves the hero of each of these arena links as a new one, and says what came of the last.
pub fn save_as_new(setup: Setup, links: Vec<Address>) -> AnyView {
    let desk = Desk::new();
    for link in links {
        let sheet = Sheet::of(&link, setup.form.version);
        match Record::new(&capital(&sheet.hero.role.label()), &sheet) {
            Ok(record) => _ = desk.add(&record),
            Err(fault) => desk.refuse(fault),
        }
    }
    desk.view()
}
