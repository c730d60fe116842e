//! All about one monster, the danger first.

mod facts;
mod habitat;
mod threat;

use farlook_engine::{formula::new_monster, tables::Species};
use farlook_text::{
    danger::{self, Severity},
    names::{capital, title},
};
use farlook_ui::{Address, Form, browser};
use leptos::prelude::*;

use crate::widgets::{Card, DecaySlider, KillForm, MonsterHeading, PlaceForm};

pub fn page(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    browser::set_title(&capital(&title(species)));
    let place = PlaceForm::new(form, habitat::first_seen(species));
    let level = Memo::new(move |_| new_monster::level(species, place.get().depth, place.get().hero_level));
    let kill = KillForm::new(form, species, level.into());
    let dangers = danger::dangers(version, species);
    let is_deadly = dangers.first().is_some_and(|worst| worst.severity == Severity::Deadly);
    let page_link = move |page| Address::about(page, species, version);
    let fight = move || {
        let mut address = Address::fight(species, version);
        ["depth", "xl"].into_iter().for_each(|key| address.set(key, form.link.get(key)));
        address.to_string()
    };
    let working = move || {
        page_link("experience").with("level", level.get()).with("kills", kill.get().count).to_string()
    };
    view! {
        <MonsterHeading form species topic=capital(species.class.name()) keeps=&["depth", "xl", "gehennom"] />
        <p class="verdict" class:deadly=is_deadly>{danger::summary(species, &dangers)}</p>
        <p class="actions">
            <a class="button primary" href=fight>"Fight it"</a>
            <a class="button" href=page_link("difficulty").to_string()>"Why difficulty "{species.difficulty}"?"</a>
            <a class="button" href=page_link("custom").to_string()>"Customize"</a>
        </p>
        <div class="columns">
            <div>
                {threat::dangers(dangers)}
                {threat::attacks(species, level, place)}
                {threat::corpse(version, species)}
                {facts::stat_block(version, species)}
            </div>
            <div>
                {habitat::card(version, species, level, place)}
                {facts::relatives(version, species)}
                {facts::versions(version, species)}
                <Card title="What a kill is worth">
                    <DecaySlider kill />
                    {kill.breathing_box()}
                    <p><a href=working>"See the working, and plan farming"</a></p>
                </Card>
            </div>
        </div>
    }
    .into_any()
}
