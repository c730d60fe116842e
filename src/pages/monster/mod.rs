//! All about one monster, the danger first.

mod card;
mod facts;
mod habitat;
mod threat;

use farlook_engine::{
    Version,
    formula::{corpse::left_by, new_monster},
    tables::Species,
};
use farlook_text::{
    corpse, danger,
    names::{capital, title},
};
use leptos::prelude::*;

use crate::{
    browser,
    form::Form,
    heroes,
    route::Page,
    widgets::{Card, DecaySlider, KillForm, Later, MonsterHeading, PlaceForm},
};

pub use self::card::card;

/// Where the hero is, the monster's level there, and a kill of it at that level.
fn read_link(form: Form, species: &'static Species) -> (PlaceForm, Memo<u8>, KillForm) {
    browser::set_title(&capital(&title(species)));
    let place = PlaceForm::new(form, habitat::first_seen(form.version, species));
    let level = Memo::new(move |_| new_monster::level(species, place.get().depth, place.get().hero_level));
    (place, level, KillForm::new(form, species, level.into()))
}

/// Whether the current hero is among those who must not eat it.
fn own_taboo(version: Version, species: &Species) -> Option<AnyView> {
    let hero = heroes::current()?;
    let (role, race) = hero.role_and_race();
    let remains = left_by(version, species)?;
    let text = corpse::taboo_for(&remains, &hero.name, role, race)?;
    let class = if remains.taboo?.binds(role, race) { "notice bad" } else { "notice news" };
    Some(view! { <p class=class>{text}</p> }.into_any())
}

pub fn page(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    let (place, level, kill) = read_link(form, species);
    let dangers = danger::dangers(version, species);
    let page_link = move |page: Page| page.about(species, version);
    let fight = move || place.to(heroes::fight(species, version));
    let working = move || place.to(page_link(Page::Experience).with("level", level.get()));
    view! {
        <MonsterHeading form species topic=capital(species.class.name()) />
        {threat::verdict(species, &dangers)}
        <p class="actions">
            <a class="button primary" href=fight>"Fight it"</a>
            <a class="button" href=move || place.to(page_link(Page::Difficulty))>"Why difficulty "{species.difficulty}"?"</a>
            <a class="button" href=move || place.to(page_link(Page::Custom))>"Customize"</a>
        </p>
        <div class="columns">
            <div>
                {threat::dangers(dangers, heroes::current).map(|list| view! { <Card title="Dangers">{list}</Card> })}
                <Later>{threat::attacks(species, level, place)}</Later>
                <Later>{move || own_taboo(version, species)}{threat::corpse(version, species)}</Later>
                <Later>{facts::stat_block(version, species)}</Later>
            </div>
            <div>
                <Later><Card title="At your depth and level">{habitat::at_depth(version, species, level, place)}</Card></Later>
                <Later>{facts::relatives(form, species)}</Later>
                <Later>{facts::versions(version, species)}</Later>
                <Later>
                    <Card title="What a kill is worth">
                        <DecaySlider kill />
                        {kill.breathing_box()}
                        <p><a href=working>"See the working, and plan farming"</a></p>
                    </Card>
                </Later>
            </div>
        </div>
    }
    .into_any()
}
