//! The spells that the hero knows, and the energy to cast them.

use farlook_engine::{Version, fight::Fight, tables::ItemType, words::same_word};
use farlook_link::{
    Address,
    arena::{hero, list},
};
use farlook_text::names::capital;
use leptos::prelude::*;

use super::choice::or_else;
use crate::{
    pages::arena::setup::Setup,
    widgets::{NumberBox, SelectBox},
};

/// For each level of a hero who learns a spell before the link gives any energy.
const ENERGY_TO_START_WITH: u32 = 6;

pub fn spell_options(version: Version) -> Vec<(&'static str, String)> {
    let types = version.outfitter().into_iter().flat_map(|(armory, _)| armory.types.iter());
    let mut names: Vec<_> = types.filter(|kind| kind.spell.is_some()).map(ItemType::spell_name).collect();
    names.sort_unstable();
    names.into_iter().map(|name| (name, capital(name))).collect()
}

pub fn provide_energy(address: &mut Address, version: Version) {
    if address.get(hero::ENERGY.key).is_none() {
        let energy = ENERGY_TO_START_WITH * u32::from(hero::level(address, version));
        address.set(hero::ENERGY.key, Some(energy.to_string()));
    }
}

#[component]
pub fn Spells(setup: Setup) -> impl IntoView {
    let version = setup.form.version;
    let listed = Memo::new(move |_| list::read(&setup.address.read(), hero::SPELLS).unwrap_or_default());
    let learn = move |name: String| {
        let mut names = listed.get();
        names.extend((!name.is_empty() && !names.contains(&name)).then_some(name));
        setup.change(&|address| {
            list::write(address, hero::SPELLS, &names);
            provide_energy(address, version);
        });
    };
    let chips = move || {
        let scenario = setup.scenario.get();
        let known: Vec<_> = if scenario.hero.spells.is_empty() {
            Vec::new()
        } else {
            Fight::resume(&scenario).spells().collect()
        };
        let chip = |(index, name): (usize, String)| {
            let spell = known.iter().find(|spell| same_word(spell.book.spell_name(), &name));
            let figures = spell.map(|it| format!(" {} Pw, {}% fail", it.cost, it.failure_percent));
            let forget = move |_| {
                let mut names = listed.get();
                names.remove(index);
                if names.is_empty() {
                    setup.set(hero::SPELLS, None)
                } else {
                    setup.set_list(hero::SPELLS, &names)
                }
            };
            view! { <li><span>{name.clone()}<small>{figures}</small></span><button aria-label=format!("Forget {name}") on:click=forget>"×"</button></li> }
        };
        listed.get().into_iter().enumerate().map(chip).collect_view()
    };
    let unchosen = Signal::derive(move || listed.with(|_| ""));
    view! {
        <ul class="items" aria-label="Known spells">{chips}</ul>
        <div class="fields">
            <SelectBox label="Learn a spell" options=or_else("Choose…", spell_options(version)) value=unchosen on_pick=learn />
            <NumberBox number=setup.number(hero::ENERGY, || 0) />
        </div>
    }
}
