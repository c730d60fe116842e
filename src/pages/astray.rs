//! What a link gets that does not lead straight to a page. Most links do, so this is downloaded only when needed.

use farlook_link::Address;
use farlook_text::search;
use leptos::prelude::*;

use super::no_fights;
use crate::{
    address_bar::History,
    browser,
    form::Form,
    route::{Page, Route},
    widgets::NoSuchMonster,
};

pub fn page(form: Form) -> AnyView {
    match untrack(|| form.link.with(Route::of)) {
        Route::Unknown { fault, nearest } => no_such_page(form, fault, nearest),
        Route::Page { monster: Some(name), .. } => look_up(form, &name),
        Route::Page { .. } => view! { <h1>"Arena"</h1>{no_fights(form)} }.into_any(),
    }
}

/// A plural or a wiki page's title gives way to the monster's id, and the link then opens as any other.
fn look_up(form: Form, name: &str) -> AnyView {
    fn swap(address: &mut Address, name: &str) {
        address.path = vec![address.path[0].clone(), name.into()];
    }
    match search::certain(form.version, name) {
        Ok(species) => {
            Effect::new(move || {
                form.link.change(History::Replace, &|address| swap(address, species.id.as_str()))
            });
            view! { <p class="muted loading">"Loading…"</p> }.into_any()
        }
        Err(failure) => view! { <NoSuchMonster form failure swap /> }.into_any(),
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
        {(!name.is_empty()).then(|| view! { <p>"Did you mean "<a href=nearest.to_string()>{name}</a>"?"</p> })}
        <p><a href=Page::Home.address(form.version).to_string()>"Go to the front page"</a></p>
    }
    .into_any()
}
