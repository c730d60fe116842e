//! All about one monster: what can kill you, its stat block, and the rest. crates/html writes what has no controls.

mod card;
mod fight;
mod habitat;

use farlook_engine::{
    Version,
    formula::{corpse::left_by, new_monster},
    tables::Species,
};
use farlook_html::{
    Markup,
    card::{KILL_FOLD, PLACE_FOLD},
    facts,
    threat::{self, Reader},
};
use farlook_link::Address;
use farlook_text::{
    corpse, danger, games,
    names::{capital, title},
};
use leptos::prelude::*;

use crate::{
    address_bar::Link,
    browser,
    form::Form,
    heroes,
    route::Page,
    widgets::{Card, DecaySlider, KillForm, Later, MonsterHeading, PlaceForm},
};

pub use self::card::card;

/// The level that the page shows for this link.
pub fn level_shown(address: &Address, version: Version, species: &Species) -> u8 {
    let place = place_form(Form::new(Link::detached(address.clone()), version), species);
    untrack(|| level_at(version, place, species))
}

fn place_form(form: Form, species: &Species) -> PlaceForm {
    PlaceForm::new(form, habitat::first_seen(form.version, species))
}

fn level_at(version: Version, place: PlaceForm, species: &Species) -> u8 {
    new_monster::level(version, species, place.get().depth, place.get().hero_level)
}

/// Where the hero is, the monster's level there, and a kill of it at that level.
fn read_link(form: Form, species: &'static Species) -> (PlaceForm, Memo<u8>, KillForm) {
    browser::set_title(&capital(&title(species)));
    let place = place_form(form, species);
    let level = Memo::new(move |_| level_at(form.version, place, species));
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

/// It is written anew only when its text changes.
fn shown(markup: impl Fn() -> Markup + Send + 'static) -> AnyView {
    let markup: Box<dyn Fn() -> Markup + Send> = Box::new(markup);
    view! { <div inner_html=move || markup().into_string()></div> }.into_any()
}

fn dangers(version: Version, species: &Species) -> Markup {
    let dangers = danger::dangers(version, species);
    match heroes::current() {
        Some(hero) => threat::dangers(&dangers, Some(Reader { name: &hero.name, has: &|it| hero.has(it) })),
        None => threat::dangers(&dangers, None),
    }
}

pub fn page(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    let (place, level, kill) = read_link(form, species);
    let page_link = move |page: Page| page.about(species, version);
    let fight = Memo::new(move |_| place.to(heroes::fight(species, version)));
    let compare = move || Page::Compare.address(version).with("monsters", species.id.as_str());
    let working = move || place.to(page_link(Page::Experience).with("level", level.get()));
    let in_game =
        move |game| form.link.to(Page::Monster.named(games::link_name(version, species.id, game), game));
    let relatives = move || {
        facts::relatives(version, species, &|other| form.link.to(Page::Monster.about(other, version)))
    };
    view! {
        <MonsterHeading form species topic=capital(version.class_name(species.class)) />
        {shown(move || threat::verdict(species, &danger::dangers(version, species)))}
        {shown(move || threat::remark(version, species))}
        <p class="actions">
            <a class="button primary" hidden=version.is_variant_without_fights() href=fight>"Fight it"</a>
            <a class="button" href=move || place.to(compare())>"Compare"</a>
            <a class="button" href=move || place.to(page_link(Page::Custom))>"Customize"</a>
        </p>
        <div class="columns">
            <div>
                <Later>
                    <Card title=facts::stat_block_title(version)>
                        {shown(move || facts::stat_block(version, species))}
                        <p><a href=move || place.to(page_link(Page::Difficulty))>{facts::why_difficulty(species)}</a></p>
                    </Card>
                </Later>
                <Later>{shown(move || dangers(version, species))}</Later>
                <Later>{shown(move || threat::attacks(version, species, level.get(), place.get()))}</Later>
                <Later>{shown(move || threat::traits(version, species))}</Later>
                <Later>{move || own_taboo(version, species)}{shown(move || threat::corpse(version, species))}</Later>
            </div>
            <div>
                <Later>
                    {version.has_fights().then(|| fight::card(fight))}
                    {version.is_variant_without_fights().then(|| view! { <Card title="No odds"><p>{games::why_no_fights(version)}</p></Card> })}
                </Later>
                <Later><Card title=PLACE_FOLD>{habitat::at_depth(version, species, level, place)}</Card></Later>
                <Later>{shown(relatives)}</Later>
                <Later>
                    <Card title=facts::VERSIONS_TITLE>
                        {shown(move || facts::versions(version, species, &in_game))}
                        <p><a href=move || place.to(compare().with("view", "games"))>{facts::ACROSS_VERSIONS}</a></p>
                    </Card>
                </Later>
                <Later>
                    <Card title=KILL_FOLD>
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
