//! The arena page's layout.

use farlook_engine::tables::{Roster, Species};
use farlook_text::{
    fight::{ARENA_LIMITS, not_modelled},
    labels::Label,
    names::{capital, title},
    search,
};
use farlook_ui::{
    Address, Form, browser,
    widgets::{Faults, NoSuchMonster},
};
use leptos::prelude::*;

use crate::{
    board::Board,
    controls::{Controls, Settings},
    log::Log,
    playback::Playback,
    setup::{DEFAULT_MONSTER, Setup, monster_picker},
    status::{Caption, Gauges, hero_sheet},
};

pub fn page(outer: Form) -> impl IntoView {
    let (link, version) = (outer.link, outer.version);
    let name = outer.text("monster");
    let body = move || {
        let name = name.get();
        let form = Form::new(link, version);
        let (_, roster) = version.outfitter()?;
        Some(untrack(|| {
            match search::certain(version, name.as_deref().unwrap_or(DEFAULT_MONSTER)) {
            Ok(species) => fight(form, roster, species),
            Err(failure) => {
                view! { <NoSuchMonster form failure swap=|address, species| address.set("monster", Some(species.id.as_str().into())) /> }.into_any()
            }
        }
        }))
    };
    view! { <div class="arena-picker">{monster_picker(outer)}</div>{body} }
}

fn fight(form: Form, roster: &'static Roster, species: &'static Species) -> AnyView {
    let setup = Setup::new(form, roster, species);
    // Every parameter has been brought into range, so this fails only if the checks here and in the engine part ways.
    let first = match setup.scenario() {
        Ok(scenario) => scenario,
        Err(message) => return view! { <p class="notice bad" role="alert">{message}</p> }.into_any(),
    };
    let playback =
        Playback::new(form, Signal::derive(move || setup.scenario().unwrap_or_else(|_| first.clone())));
    let bout = playback.bout;
    let headline = Memo::new(move |_| {
        let (hero, monster) = (bout.with(|bout| bout.scenario.hero.character.clone()), setup.monster.get());
        let count = bout.with(|bout| bout.scenario.monsters.len());
        let count = if count > 1 { format!(" × {count}") } else { String::new() };
        format!(
            "Level {} {} against {}{count}",
            hero.level,
            capital(&hero.role.label()),
            monster.name.unwrap_or(title(&monster.species))
        )
    });
    Effect::new(move || browser::set_title(&headline.get()));
    let gaps = Memo::new(move |_| bout.with(|bout| not_modelled(&bout.scenario)));
    let about = move || {
        let monster = setup.monster.get();
        let (page, text) = if monster.edits.is_empty() {
            ("monster", "All about this monster")
        } else {
            ("custom", "Edit this monster")
        };
        let address = Address::about(page, species, form.version);
        let address = if monster.edits.is_empty() { address } else { monster.write(address, "") };
        view! { <a href=address.to_string()>{text}</a> }
    };
    view! {
        <div class="arena-title"><p class="topic">"Arena · "{form.version.name()}</p><h1>{headline}</h1></div>
        <Faults form />
        {move || playback.was_made_under_other_rules().then_some(view! {
            <p class="notice" role="alert">
                "This replay was made under other rules, in another release of Farlook. The scenario is the same, but the rolls may differ."
            </p>
        })}
        <div class="arena">
            <section class="card stage" aria-label="The fight">
                {setup.hero_choice()}
                <Gauges playback />
                <Board playback />
                <Controls playback />
                <Caption playback gaps />
                <Settings playback />
            </section>
            <section class="card gaps" class:has-gaps=move || !gaps.with(Vec::is_empty)>
                <h2>"Not modelled"</h2>
                <ul>{move || gaps.get().into_iter().map(|gap| view! { <li>{gap}</li> }).collect_view()}</ul>
                <p class="muted">{ARENA_LIMITS}</p>
            </section>
            <section class="card story">
                <h2>"Log "<small>"Open a line for its rolls."</small></h2>
                <Log playback />
            </section>
            <section class="card sheet">
                <h2>"The fighters"</h2>
                {setup.circumstances()}
                <p><strong>"Your starting kit: "</strong>{move || bout.with(|bout| hero_sheet(&bout.scenario))}</p>
                <p>{about}</p>
            </section>
        </div>
    }
    .into_any()
}
