mod arena;
mod bestiary;
mod custom;
mod difficulty;
mod experience;
mod monster;

use farlook_text::search;
use farlook_ui::{Address, Form, browser, widgets::NoSuchMonster};
use leptos::prelude::*;

use crate::route::{Page, Route};

pub fn show(form: Form, route: Route) -> AnyView {
    let (page, name) = match route {
        Route::Page { page, monster } => (page, monster),
        Route::Unknown { fault, nearest } => return no_such_page(form, fault, nearest),
    };
    let about_monster = match page {
        Page::Monsters => return bestiary::page(form),
        Page::Arena => return arena::page(form),
        Page::Lessons => return arena::titled(form, "Lessons"),
        Page::Hero => return arena::titled(form, "My hero"),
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
