//! The spells that the hero knows, and the energy to cast them.

use farlook_engine::{
    Version,
    fault::HeroField,
    fight::Fight,
    scenario::{Draft, Edit, Stat, spell},
    tables::ItemType,
};
use farlook_text::names::capital;
use leptos::prelude::*;

use super::controls::{or_else, stat_box};
use crate::{pages::arena::setup::Setup, widgets::SelectBox};

/// For each level of a hero who learns a spell before any energy has been stated.
const ENERGY_TO_START_WITH: i32 = 6;

pub fn spell_options(version: Version) -> Vec<(&'static str, String)> {
    let types = version.armory().into_iter().flat_map(|armory| armory.types.iter());
    let mut names: Vec<_> = types.filter(|kind| kind.spell.is_some()).map(ItemType::spell_name).collect();
    names.sort_unstable();
    names.into_iter().map(|name| (name, capital(name))).collect()
}

pub fn provide_energy(draft: &Draft) -> Option<Edit> {
    let energy = ENERGY_TO_START_WITH * i32::from(draft.hero.level);
    draft.hero.pw.is_none().then_some(Edit::Stat(Stat::Pw, Some(energy)))
}

#[component]
pub fn Spells(setup: Setup) -> impl IntoView {
    let version = setup.form.version;
    let listed = Memo::new(move |_| setup.draft.get().hero.spells.clone());
    let learn = move |name: String| {
        let Ok(book) = spell(&name, version) else { return };
        setup.apply(
            [Edit::LearnSpell(book)]
                .into_iter()
                .chain(provide_energy(&setup.draft.get()))
                .collect::<Vec<_>>(),
        );
    };
    let chip = move |(name, figures, forget): (String, Option<String>, Edit)| {
        let label = format!("Forget {name}");
        view! { <li><span>{name}<small>{figures}</small></span><button aria-label=label on:click=move |_| setup.apply([forget.clone()])>"×"</button></li> }
    };
    let chips = move || {
        let leftovers = setup.leftovers(HeroField::Spells.into());
        let scenario = setup.scenario.get();
        let known: Vec<_> = if scenario.hero.spells.is_empty() {
            Vec::new()
        } else {
            Fight::resume(&scenario).spells().collect()
        };
        let spells = listed.get().into_iter().map(|book| {
            let spell = known.iter().find(|spell| spell.book == book);
            let figures = spell.map(|it| format!(" {} Pw, {}% fail", it.cost, it.failure_percent));
            (book.spell_name().into(), figures, Edit::ForgetSpell(book))
        });
        let mistakes = leftovers.into_iter().map(|it| (it.text.clone(), None, Edit::Discard(Box::new(it))));
        spells.chain(mistakes).map(chip).collect_view()
    };
    let unchosen = Signal::derive(move || listed.with(|_| ""));
    view! {
        <ul class="items" aria-label="Known spells">{chips}</ul>
        <div class="fields">
            <SelectBox label="Learn a spell" options=or_else("Choose…", spell_options(version)) value=unchosen on_pick=learn />
            {stat_box(setup, Stat::Pw)}
        </div>
    }
}
