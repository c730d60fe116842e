//! Messages about a bad link, each with a way on.

use farlook_engine::tables::Species;
use farlook_text::{names::title, search::NoMonster};
use leptos::prelude::*;

use super::Glyph;
use crate::{Address, Fault, Form, History, browser};

#[component]
pub fn Faults(form: Form) -> impl IntoView {
    let faults = Memo::new(move |_| {
        let typing = form.typing.get();
        form.faults().into_iter().filter(|fault| Some(fault.key.as_str()) != typing).collect::<Vec<_>>()
    });
    let notice = move |Fault { key, message, nearest }| {
        let action = nearest.as_ref().map_or("Leave it out".into(), |value| format!("Use {value}"));
        let fix = move |_| form.link.set(&key, nearest.clone(), History::Replace);
        view! { <p class="notice bad" role="alert">{message}" "<button on:click=fix>{action}</button></p> }
    };
    move || faults.get().into_iter().map(notice).collect_view()
}

#[component]
pub fn NoSuchMonster(
    form: Form,
    failure: NoMonster,
    /// Puts another monster in the link.
    swap: fn(&mut Address, &Species),
) -> impl IntoView {
    browser::set_title("No such monster");
    let version = failure.elsewhere.unwrap_or(form.version);
    let offer = move |species: &'static Species| {
        let mut address = untrack(|| form.link.with(Address::clone)).with("game", version);
        swap(&mut address, species);
        view! { <li><a class="monster-link" href=address.to_string()><Glyph species=*species />{format!("{} in {version}", title(species))}</a></li> }
    };
    view! {
        <h1>"No such monster"</h1>
        <p class="notice bad" role="alert">{failure.fault}</p>
        {(!failure.nearest.is_empty()).then_some(view! { <p>"Did you mean:"</p> })}
        <ul class="chips">{failure.nearest.into_iter().map(offer).collect_view()}</ul>
        <p><a href=Address::page("monsters", form.version).to_string()>"Search all monsters"</a></p>
    }
}
