//! Choosing a pet, and its prospects level by level.

use farlook_engine::{
    formula::new_monster,
    scenario::Draft,
    tables::{Species, SpeciesId},
};
use farlook_link::BadParameter;
use farlook_sim::prepare::{
    Outlook,
    pet::{FIGHTS, HIT_POINTS, LEVELS, Pet, PetCareer, Stage},
};
use farlook_text::{
    names::{capital, title},
    prepare::{self, pet as words},
    search,
};
use leptos::prelude::*;

use super::{aside, bar};
use crate::{
    address_bar::History,
    form::Form,
    variant_names,
    widgets::{Glyph, MonsterPicker, NumberBox},
    workload::Run,
};

const PET: &str = "pet";
const LEVEL: &str = "pet_level";
const HP: &str = "pet_hp";

pub fn cards(form: Form, hero: Draft) -> AnyView {
    let (version, depth, hero_level) = (form.version, hero.depth, hero.hero.level);
    let named = move |id| version.bestiary().get(id).expect("every game has the starting pets");
    let (text, usual) = (form.text(PET), named(hero.hero.role.pet()));
    let found = Memo::new(move |_| {
        text.get().map_or(Ok(usual), |it| {
            search::certain(version, &it)
                .map_err(|it| it.to_string())
                .inspect_err(|_| variant_names::follow())
        })
    });
    let fault = |message| BadParameter { key: PET.into(), message, nearest: None };
    form.check(Signal::derive(move || found.get().err().map(fault).into_iter().collect()));
    let species = Memo::new(move |_| found.get().unwrap_or(usual));
    let usual_level =
        Signal::derive(move || new_monster::level(version, species.get(), depth, hero_level).into());
    let level = form.clearing(&[HP]).number(LEVEL, "Its level", LEVELS, usual_level);
    let typical = Memo::new(move |_| Pet::at_level(version, species.get(), level.get()));
    let hp = form.number(HP, "Its maximum HP", HIT_POINTS, Signal::derive(move || typical.get().hp.into()));
    let pet = Memo::new(move |_| Pet { hp: hp.get(), ..typical.get() });
    let choose = move |it: &'static Species| {
        form.clearing(&[LEVEL, HP]).set(PET, Some(it.id.as_str().into()), History::Push)
    };
    let offer = move |id| {
        let is_chosen = move || (species.get().id == id).to_string();
        view! { <button aria-pressed=is_chosen on:click=move |_| choose(named(id))>{capital(&title(named(id)))}</button> }
    };
    let against = format!("Against all that can appear at {}.", prepare::depths(&Outlook::of(&hero)));
    let run = Run::new(move || Some(PetCareer::new(&hero, pet.get(), FIGHTS)));
    let career = Memo::new(move |_| run.with(|it| Some((it.stages()?, it.reaches_peak()))).flatten());
    view! {
        <div class="halves" aria-busy=move || run.is_running().to_string()>
            <section class="card" aria-label="Your pet">
                <h3 class="monster-link">{move || view! { <Glyph species=*species.get() />{capital(&title(species.get()))} }}</h3>
                <p class="actions">{[SpeciesId::LittleDog, SpeciesId::Kitten, SpeciesId::Pony].map(offer)}</p>
                <div class="late-picker"><MonsterPicker version label="Another pet" on_pick=Callback::new(choose) /></div>
                <div class="pair"><NumberBox number=level /><NumberBox number=hp /></div>
                <p class="muted">{against}" A stethoscope shows a pet's level and hit points."</p>
                {run.progress_bar("Levels played")}
            </section>
            {move || career.get().map(|(stages, reaches_peak)| prospects(&stages, reaches_peak))}
        </div>
    }
    .into_any()
}

fn prospects(stages: &[Stage], reaches_peak: bool) -> AnyView {
    let (headline, details) = words::answer(stages, reaches_peak);
    let rows = |(index, stage): (usize, &Stage)| {
        view! {
            <tr>
                <th scope="row">{stage.pet.level}" "<small>{format!("{} HP", stage.pet.hp)}</small></th>
                {words::figures(stage).map(|figure| view! { <td>{figure}</td> })}
            </tr>
            {aside(&[("gain", stage.kills), ("loss", stage.dies), ("rest", stage.refuses)], words::news(stages, index), 5)}
        }
    };
    let headings = [("gain", "Kills"), ("loss", "Dies"), ("rest", "Will not attack"), ("", "Neither")];
    view! {
        <section class="card career" aria-label="Its prospects">
            <p><strong>{headline}</strong>" "{details}</p>
            <table>
                <thead><tr><th>"Level"</th>{headings.map(|(class, name)| view! { <th>{name}{bar(&[(class, 1.0)])}</th> })}</tr></thead>
                <tbody>{stages.iter().enumerate().map(rows).collect_view()}</tbody>
            </table>
            <p class="muted">{words::method()}</p>
        </section>
    }
    .into_any()
}
