//! A monster's colored symbol, and a link that shows it.

use farlook_engine::{
    Version,
    tables::{Class, Color, Species},
    words::Word,
};
use farlook_text::{names::title, stats};
use leptos::prelude::*;

use crate::{address_bar::Link, route::Page};

/// The CSS variable that holds one of the game's colors.
pub fn color_variable(color: Color) -> String {
    format!("--{}", color.word().replace('_', "-"))
}

/// A monster's map symbol in its color. A ghost's is a space, so it gets an outline.
#[component]
pub fn Glyph(species: Species) -> impl IntoView {
    let class = if species.class == Class::Ghost { "glyph blank" } else { "glyph" };
    view! {
        <span class=class data-color=species.color.word() title=stats::glyph(&species) aria-hidden="true">
            {species.class.symbol().to_string()}
        </span>
    }
}

#[component]
pub fn MonsterLink(
    species: &'static Species,
    version: Version,
    #[prop(default = Page::Monster)] page: Page,
    /// The page whose settings go along. A long table sees to those itself.
    #[prop(optional)]
    from: Option<Link>,
) -> impl IntoView {
    let address = page.about(species, version);
    let href = move || from.map_or_else(|| address.to_string(), |from| from.to(address.clone()));
    view! {
        <a class="monster-link" href=href>
            <Glyph species=*species />
            <span>{title(species)}</span>
        </a>
    }
}
