//! Between fights: the saved hero's gear, wishes and pet, judged against what can appear. It is the part `prepare`.

mod findings;
mod pet;

use farlook_link::arena as link;
use farlook_sim::prepare::Topic;
use farlook_text::fight::estimate_note;
use leptos::prelude::*;

use super::page::between::{KEY, VIEWS};
use crate::{address_bar::Link, form::Form, heroes, route::Page, tables, widgets::Faults};

const GEAR: &[Topic] = &[Topic::Weapon, Topic::Armor, Topic::Skill];
const WISHES: &[Topic] = &[Topic::Wish, Topic::Defense];

pub fn page(link: Link) -> AnyView {
    let hero = Memo::new(|_| heroes::current().filter(|hero| tables::are_here(hero.version())));
    (move || hero.get().map(|hero| untrack(|| for_hero(link, hero)))).into_any()
}

fn for_hero(link: Link, hero: heroes::SavedHero) -> AnyView {
    let version = hero.version();
    let form = Form::new(link, version);
    let choice = form.choice(KEY, "Between fights", VIEWS.map(|(word, name)| (word, name.into())).into());
    let open = Memo::new(move |_| choice.word().unwrap_or(VIEWS[0].0));
    let tab = move |(word, name): (&'static str, &'static str)| {
        let choose = move |_| choice.set(Some(word.into()));
        view! { <button aria-pressed=move || (open.get() == word).to_string() on:click=choose>{name}</button> }
    };
    let (name, is_variant) = (hero.name.clone(), untrack(heroes::for_ranking).is_none());
    let body = move || {
        let word = open.get();
        untrack(|| {
            let draft = link::read(&hero.link, version);
            match word {
                _ if is_variant => {
                    let text = "Your hero plays a variant of NetHack, so Farlook has no figures to give.";
                    view! { <p class="notice">{text}</p> }.into_any()
                }
                "pet" => pet::cards(form, draft),
                "wishes" => findings::cards(&hero, &draft, WISHES),
                _ => findings::cards(&hero, &draft, GEAR),
            }
        })
    };
    view! {
        <div class="prepare">
            <div class="prepare-head">
                <h2>"Between fights"</h2>
                <a href=Page::Hero.address(version).to_string()>{format!("Back to {name}")}</a>
            </div>
            <div class="tabs" role="group" aria-label="Between fights">{VIEWS.map(tab)}</div>
            <Faults form />
            {estimate_note(version).map(|it| view! { <p class="notice">{it}</p> })}
            {body}
        </div>
    }
    .into_any()
}

/// What follows a row of a table, across all its `columns`: a bar, and a note unless that is empty.
fn aside(parts: &[(&'static str, f64)], note: String, columns: u8) -> AnyView {
    let note = (!note.is_empty()).then(|| view! { <small>{note}</small> });
    view! { <tr class="aside"><td colspan=columns>{bar(parts)}{note}</td></tr> }.into_any()
}

/// A bar of these parts, each a class and its share of the whole width.
fn bar(parts: &[(&'static str, f64)]) -> AnyView {
    let mut start = 0;
    let path = |(class, share): &(&'static str, f64)| {
        let width = (1000.0 * share) as u32;
        start += width;
        view! { <path class=*class d=format!("M{} 5h{width}", start - width) /> }
    };
    let paths: Vec<_> = parts.iter().map(path).collect();
    view! { <svg class="share-bar" viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">{paths}</svg> }.into_any()
}
