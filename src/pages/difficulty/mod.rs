//! Why a monster has its difficulty, and what the game does with the number.

mod danger;
mod ranking;
mod uses;

use farlook_engine::{formula::difficulty::rate, tables::Species};
use farlook_text::{names::title, working};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{no_fights, own_form};
use crate::{
    browser,
    form::Form,
    route::Page,
    widgets::{Card, Fetched, Later, MonsterHeading, PlaceForm, Shows, WorkingTable, from_part},
};

/// The value of `view` that opens the second tab.
const DANGER_VIEW: &str = "danger";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Official,
    RealDanger,
}

#[wasm_split(danger, fallible)]
fn real_danger() -> Fetched<fn(Form) -> AnyView> {
    Ok(danger::page)
}

pub fn page(form: Form, species: &'static Species) -> AnyView {
    browser::set_title(&format!("Difficulty of {}", title(species)));
    let choice = form.choice("view", "View", vec![(DANGER_VIEW, "Real danger".into())]);
    let open = Memo::new(move |_| choice.word().map_or(Tab::Official, |_| Tab::RealDanger));
    let tab = move |tab: Tab, label: &'static str| {
        let choose = move |_| choice.set((tab == Tab::RealDanger).then(|| DANGER_VIEW.into()));
        view! { <button aria-pressed=move || (open.get() == tab).to_string() on:click=choose>{label}</button> }
    };
    let body = move || match open.get() {
        Tab::Official => untrack(|| official(form, species)),
        Tab::RealDanger if !form.version.has_fights() => no_fights(form),
        Tab::RealDanger => untrack(|| from_part(Shows::Page, real_danger, move |page| own_form(form, page))),
    };
    view! {
        <MonsterHeading form species topic="Difficulty" />
        <div class="tabs">{tab(Tab::Official, "Official difficulty")}{tab(Tab::RealDanger, "Real danger")}</div>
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
                    <p><a href=move || place.to(Page::Monster.about(species, version))>"All about this monster"</a></p>
                </section>
                <Later><Card title="What the game does with it">{uses::of_monster(version, species)}</Card></Later>
            </div>
            <Later><Card title="What can appear">{uses::generation(form, place)}</Card></Later>
        </div>
        <Later><Card title=format!("All monsters in {version}, ranked")>{ranking::table(form, species)}</Card></Later>
    }
    .into_any()
}
