//! The headings of pages and cards.

use farlook_engine::tables::{Species, SpeciesId};
use farlook_link::Address;
use farlook_text::names::{capital, title};
use leptos::prelude::*;

use crate::{
    address_bar::History,
    form::Form,
    onward::onward,
    widgets::{Glyph, picker::late_picker},
};

/// The top of a page about one monster, with a way to the same page about another.
#[component]
pub fn MonsterHeading(
    form: Form,
    species: &'static Species,
    /// What the page is, above the monster's name.
    #[prop(into)]
    topic: String,
) -> impl IntoView {
    heading_around(form, name(form, species, topic))
}

/// The same, for a page that gives the glyph and the name itself.
pub fn heading_around(form: Form, name: AnyView) -> impl IntoView {
    let go_to = move |other: &'static Species| {
        form.link.change(History::Push, &|address| {
            *address = onward(address, Address::about(&address.path[0], other, form.version));
        });
    };
    view! {
        <div class="heading">
            {name}
            {late_picker(form.version, "Find another monster", Callback::new(go_to))}
        </div>
    }
}

/// The top of an embedded card. A were-creature's offers both its forms.
#[component]
pub fn EmbedHeading(form: Form, species: &'static Species, #[prop(into)] topic: String) -> impl IntoView {
    let offer = move |(id, label): (SpeciesId, &'static str)| {
        let switch = move |_| {
            form.link.change(History::Replace, &|address| {
                address.path = vec![address.path[0].clone(), id.as_str().into()]
            });
        };
        view! { <button aria-pressed=(id == species.id).to_string() on:click=switch>{label}</button> }
    };
    let forms =
        |ids: [SpeciesId; 2]| ids.into_iter().zip(["Animal form", "Human form"]).map(offer).collect_view();
    view! {
        <div class="heading">{name(form, species, topic)}</div>
        {species.id.were_forms().map(|ids| view! { <div class="forms">{forms(ids)}</div> })}
    }
}

fn name(form: Form, species: &'static Species, topic: String) -> AnyView {
    view! {
        <Glyph species=*species />
        <div>
            <p class="topic">{topic}" · "{form.version.to_string()}</p>
            <h1>{capital(&title(species))}</h1>
        </div>
    }
    .into_any()
}

#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! { <section class="card"><h2>{title}</h2>{children()}</section> }
}
