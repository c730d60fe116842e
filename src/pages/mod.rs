//! The pages, each in a folder.

mod arena;
mod bestiary;
mod custom;
mod difficulty;
mod experience;
mod hero;
mod lessons;
mod monster;
mod no_fights;

use farlook_link::Address;
use farlook_text::search;
use leptos::prelude::*;

use self::no_fights::no_fights;
use crate::{
    browser,
    form::Form,
    route::{Page, Route},
    widgets::NoSuchMonster,
};

pub fn show(form: Form, route: Route) -> AnyView {
    let (page, name) = match route {
        Route::Page { page, monster } => (page, monster),
        Route::Unknown { fault, nearest } => return no_such_page(form, fault, nearest),
    };
    let about_monster = match page {
        Page::Monsters => return bestiary::page(form),
        Page::Arena => return arena(form),
        Page::Lessons => return own_form(form, lessons::gallery),
        Page::Hero => {
            browser::set_title("My hero");
            return own_form(form, |form| hero::page(form.link));
        }
        Page::Monster if form.link.is_embed() => monster::card,
        Page::Experience if form.link.is_embed() => experience::card,
        Page::Monster => monster::page,
        Page::Experience => experience::page,
        Page::Difficulty => difficulty::page,
        Page::Custom => custom::page,
    };
    match search::certain(form.version, name.as_deref().or(page.example()).unwrap_or_default()) {
        Ok(species) => about_monster(form, species),
        Err(failure) => {
            view! { <NoSuchMonster form failure swap=|address, species| address.path = vec![address.path[0].clone(), species.id.as_str().into()] /> }.into_any()
        }
    }
}

fn arena(form: Form) -> AnyView {
    browser::set_title("Arena");
    if !form.version.has_fights() {
        return view! { <h1>"Arena"</h1>{no_fights(form)} }.into_any();
    }
    own_form(form, |form| arena::page(form).into_any())
}

/// Shows a page that reports the faults of its own parameters.
fn own_form(form: Form, page: fn(Form) -> AnyView) -> AnyView {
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
