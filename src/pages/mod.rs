//! The pages, each in a folder.

mod arena;
mod bestiary;
mod custom;
mod difficulty;
mod experience;
pub mod hero;
mod home;
mod lessons;
mod monster;
mod no_fights;

use farlook_engine::tables::Species;
use farlook_link::Address;
use farlook_text::search;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use self::no_fights::no_fights;
use crate::{
    browser,
    form::Form,
    onward,
    route::{Page, Route},
    widgets::{Fetched, NoSuchMonster, Shows, from_part},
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
    Ok(|form| arena::page(form).into_any())
}

#[wasm_split(lessons, fallible)]
fn lessons_page() -> Fetched<fn(Form) -> AnyView> {
    Ok(lessons::gallery)
}

pub fn show(form: Form, route: Route) -> AnyView {
    let (page, name) = match route {
        Route::Page { page, monster } => (page, monster),
        Route::Unknown { fault, nearest } => return no_such_page(form, fault, nearest),
    };
    let species = || search::certain(form.version, name.as_deref().or(page.example()).unwrap_or_default());
    let about = |species| move |page: MonsterPage| page(form, species);
    let shown = match page {
        Page::Home => Ok(from_part(Shows::Page, home_page, move |page| page(form))),
        Page::Monsters => Ok(from_part(Shows::Page, monsters_page, move |page| page(form))),
        Page::Monster => species().map(|it| from_part(Shows::Page, monster_page, about(it))),
        Page::Experience => species().map(|it| from_part(Shows::Page, experience_page, about(it))),
        Page::Difficulty => species().map(|it| from_part(Shows::Page, difficulty_page, about(it))),
        Page::Custom => species().map(|it| from_part(Shows::Page, custom_page, about(it))),
        Page::Arena => Ok(arena(form)),
        Page::Lessons => Ok(from_part(Shows::Page, lessons_page, move |page| own_form(form, page))),
        Page::Hero => {
            browser::set_title("My hero");
            Ok(from_part(Shows::Page, hero::page, move |page| own_form(form, |form| page(form.link))))
        }
    };
    shown.unwrap_or_else(|failure| {
        view! { <NoSuchMonster form failure swap=|address, species| address.path = vec![address.path[0].clone(), species.id.as_str().into()] /> }.into_any()
    })
}

fn arena(form: Form) -> AnyView {
    browser::set_title("Arena");
    if !form.version.has_fights() {
        return view! { <h1>"Arena"</h1>{no_fights(form)} }.into_any();
    }
    from_part(Shows::Page, arena_page, move |page| own_form(form, page))
}

/// Shows a page that reports the faults of its own parameters.
fn own_form(form: Form, page: impl FnOnce(Form) -> AnyView) -> AnyView {
    view! { <div class="arena-host">{page(Form::new(form.link, form.version))}</div> }.into_any()
}

fn no_such_page(form: Form, fault: String, path: Vec<String>) -> AnyView {
    browser::set_title("No such page");
    let name = path.join("/");
    let mut nearest = Some(form.link.with(Address::clone).in_full())
        .filter(|it| it.to_string().len() <= Address::LONGEST)
        .unwrap_or_default();
    // The arena takes its monster as a parameter.
    if let Some(monster) = nearest.path.get(1).cloned().filter(|_| name == Page::Arena.name()) {
        nearest.set("monster", Some(monster));
    }
    nearest.path = path;
    view! {
        <h1>"No such page"</h1>
        <p class="notice bad" role="alert">{fault}</p>
        <p>"Did you mean "<a href=nearest.to_string()>{name}</a>"?"</p>
    }
    .into_any()
}
