//! Why a monster has its difficulty, and what the game does with the number.

mod danger;
mod ranking;
mod uses;

use farlook_engine::{formula::difficulty::rate, tables::Species};
use farlook_link::Address;
use farlook_text::{names::title, working};
use leptos::prelude::*;

use super::{no_fights, own_form};
use crate::{
    browser,
    form::Form,
    widgets::{Card, Later, MonsterHeading, PlaceForm, WorkingTable},
};

pub fn page(form: Form, species: &'static Species) -> AnyView {
    browser::set_title(&format!("Difficulty of {}", title(species)));
    let choice = form.choice("view", "View", vec![("danger", "Real danger".into())]);
    let is_measured = Memo::new(move |_| choice.word().is_some());
    let tab = move |word: Option<&'static str>, label: &'static str| {
        view! { <button aria-pressed=move || (choice.word() == word).to_string() on:click=move |_| choice.set(word.map(str::to_owned))>{label}</button> }
    };
    let body = move || match is_measured.get() {
        false => untrack(|| official(form, species)),
        true if !form.version.has_fights() => no_fights(form),
        true => untrack(|| own_form(form, danger::page)),
    };
    view! {
        <MonsterHeading form species topic="Difficulty" />
        <div class="tabs">{tab(None, "Official difficulty")}{tab(Some("danger"), "Real danger")}</div>
        {body}
    }
    .into_any()
}

fn official(form: Form, species: &'static Species) -> AnyView {
    let version = form.version;
    let place = PlaceForm::new(form, PlaceForm::MIDWAY);
    let rating = rate(version.rules(), species);
    let formula = rating.difficulty.total();
    let agreement = if formula == i32::from(species.difficulty) {
        "The formula gives the same.".into()
    } else {
        format!("The formula gives {formula}, but the game uses the stored value.")
    };
    view! {
        <div class="columns">
            <div>
                <section class="card">
                    <p class="answer"><output aria-label="Difficulty">{species.difficulty}</output><span>{format!("is its stored difficulty in {version}. {agreement}")}</span></p>
                    <WorkingTable lines=working::lines(&rating.points) total_label="Points" />
                    <WorkingTable lines=working::lines(&rating.difficulty) total_label="By the formula" />
                    <p class="muted">"The formula counts features, and hardly weighs damage, speed or instant death. It is no measure of danger."</p>
                    <p><a href=move || place.to(Address::about("monster", species, version))>"All about this monster"</a></p>
                </section>
                <Later><Card title="What the game does with it">{uses::of_monster(version, species)}</Card></Later>
            </div>
            <Later><Card title="What can appear">{uses::generation(form, place)}</Card></Later>
        </div>
        <Later><Card title=format!("All monsters in {version}, ranked")>{ranking::table(form, species)}</Card></Later>
    }
    .into_any()
}
