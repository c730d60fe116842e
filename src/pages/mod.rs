//! The pages, each in a folder.

mod arena;
mod astray;
mod bestiary;
mod compare;
mod custom;
mod difficulty;
mod experience;
pub mod hero;
mod home;
mod lessons;
mod monster;
mod no_fights;

use farlook_engine::tables::Species;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use self::no_fights::no_fights;
pub use self::{experience::level_in_place, monster::level_shown};
use crate::{
    browser,
    form::Form,
    onward,
    route::{Page, Route},
    variant_names,
    widgets::{Fetched, Shows, from_part},
};

/// Builds a page about one monster.
type MonsterPage = fn(Form, &'static Species) -> AnyView;

// Each page is a part of the download, and has the name of its route.

#[wasm_split(home, fallible)]
fn home_page() -> Fetched<fn(Form) -> AnyView> {
    Ok(home::page)
}

#[wasm_split(monsters, fallible)]
fn monsters_page() -> Fetched<fn(Form) -> AnyView> {
    Ok(bestiary::page)
}

#[wasm_split(monster, fallible)]
fn monster_page() -> Fetched<MonsterPage> {
    Ok(
        |form, species| {
            if form.link.is_embed() { monster::card(form, species) } else { monster::page(form, species) }
        },
    )
}

#[wasm_split(compare, fallible)]
fn compare_page() -> Fetched<fn(Form) -> AnyView> {
    Ok(compare::page)
}

#[wasm_split(experience, fallible)]
fn experience_page() -> Fetched<MonsterPage> {
    Ok(
        |form, species| {
            if form.link.is_embed() {
                experience::card(form, species)
            } else {
                experience::page(form, species)
            }
        },
    )
}

#[wasm_split(difficulty, fallible)]
fn difficulty_page() -> Fetched<MonsterPage> {
    Ok(difficulty::page)
}

#[wasm_split(custom, fallible)]
fn custom_page() -> Fetched<MonsterPage> {
    onward::carry_edits();
    Ok(custom::page)
}

#[wasm_split(arena, fallible)]
fn arena_page() -> Fetched<fn(Form) -> AnyView> {
    onward::carry_edits();
    onward::carry_loose_names();
    Ok(|form| arena::page(form).into_any())
}

#[wasm_split(lessons, fallible)]
fn lessons_page() -> Fetched<fn(Form) -> AnyView> {
    Ok(lessons::gallery)
}

#[wasm_split(notices, fallible)]
fn astray_page() -> Fetched<fn(Form) -> AnyView> {
    variant_names::reveal();
    Ok(astray::page)
}

pub fn show(form: Form, route: Route) -> AnyView {
    let astray = || from_part(Shows::Page, astray_page, move |page| page(form));
    let Route::Page { page, monster: name } = route else { return astray() };
    let species = || form.version.bestiary().named(name.as_deref().or(page.example())?);
    let about = |species| move |page: MonsterPage| page(form, species);
    let shown = match page {
        Page::Home => Some(from_part(Shows::Page, home_page, move |page| page(form))),
        Page::Monsters => Some(from_part(Shows::Page, monsters_page, move |page| page(form))),
        Page::Monster => species().map(|it| from_part(Shows::Page, monster_page, about(it))),
        Page::Compare => Some(from_part(Shows::Page, compare_page, move |page| page(form))),
        Page::Experience => species().map(|it| from_part(Shows::Page, experience_page, about(it))),
        Page::Difficulty => species().map(|it| from_part(Shows::Page, difficulty_page, about(it))),
        Page::Custom => species().map(|it| from_part(Shows::Page, custom_page, about(it))),
        Page::Arena => {
            browser::set_title("Arena");
            let arena = || from_part(Shows::Page, arena_page, move |page| own_form(form, page));
            form.version.has_fights().then(arena)
        }
        Page::Lessons => Some(from_part(Shows::Page, lessons_page, move |page| own_form(form, page))),
        Page::Hero => {
            browser::set_title("My hero");
            Some(from_part(Shows::Page, hero::page, move |page| own_form(form, |form| page(form.link))))
        }
    };
    shown.unwrap_or_else(astray)
}

/// Shows a page that reports the faults of its own parameters.
fn own_form(form: Form, page: impl FnOnce(Form) -> AnyView) -> AnyView {
    view! { <div class="arena-host">{page(Form::new(form.link, form.version))}</div> }.into_any()
}
