//! The arena page's layout.

use farlook_text::{
    fight::{ARENA_LIMITS, not_modelled},
    labels::Label,
    names::{capital, list, title},
};
use farlook_ui::{
    Address, Form, History, browser,
    widgets::{Faults, NoSuchMonster, StrayParameters},
};
use leptos::prelude::*;

use crate::{
    editor::{FirstMonsterPicker, HeroEditor, MonstersEditor, ScenarioFile, Stakes},
    link::{
        self, hero,
        monsters::{self, KINDS},
    },
    log::Log,
    odds::{Charts, Exchanges, Glance, Odds, Verdict, WatchButtons},
    playback::Playback,
    setup::Setup,
    stage::Stage,
};

pub fn page(form: Form) -> impl IntoView {
    let setup = Setup::new(form);
    let unknown = Memo::new(move |_| KINDS[0].species(&setup.address.read(), form.version).err());
    let body = move || {
        match unknown.get() {
        None => untrack(|| arena(setup)),
        Some(failure) => {
            view! { <NoSuchMonster form failure swap=|address, species| address.set("monster", Some(species.id.as_str().into())) /> }.into_any()
        }
    }
    };
    view! { <div class="arena-picker"><FirstMonsterPicker setup /></div>{body} }
}

fn arena(setup: Setup) -> AnyView {
    let form = setup.form;
    let headline = Memo::new(move |_| headline(setup));
    Effect::new(move || browser::set_title(&headline.get()));
    let hero_editor = view! { <HeroEditor setup /> }.into_any();
    let playback = Playback::new(setup);
    let (odds, stage) = (Odds::watch(setup, playback.seed), Stage::new(setup, playback));
    let gaps = Memo::new(move |_| not_modelled(&setup.scenario.get()));
    let is_misread = move || setup.is_misread();
    let kinds = Signal::derive(move || monsters::present(&setup.address.read()).count());
    view! {
        <div class="arena-title"><p class="topic">"Arena · "{form.version.name()}</p><h1>{headline}</h1></div>
        <StrayParameters link=form.link known=Memo::new(move |_| link::keys(&setup.address.read())) />
        <Faults form />
        {move || playback.was_made_under_other_rules().then_some(view! {
            <p class="notice" role="alert">
                "This replay was made under other rules, in another release of Farlook. The scenario is the same, but the rolls may differ."
            </p>
        })}
        <div class="arena">
            <div class="answer-column">
                <section class="card" aria-label="The odds">
                    {move || misreading(setup)}
                    <div hidden=is_misread><Verdict odds /></div>
                    <Stakes setup />
                    <WatchButtons odds on_watch=Callback::new(move |index| stage.watch(index)) />
                </section>
                <section class="card gaps" class:has-gaps=move || !gaps.with(Vec::is_empty) hidden=is_misread>
                    <h2>"Not modelled"</h2>
                    <ul>{move || gaps.get().into_iter().map(|gap| view! { <li>{gap}</li> }).collect_view()}</ul>
                    <p class="muted">{ARENA_LIMITS}</p>
                </section>
            </div>
            <div class="editors">
                <Glance odds />
                {hero_editor}
                <MonstersEditor setup on_place=Callback::new(move |()| stage.place()) />
                <ScenarioFile setup />
            </div>
            <div class="replay" hidden=is_misread>
                {stage.view(gaps)}
                <section class="card story">
                    <h2>"Log "<small>"Open a line for its rolls."</small></h2>
                    <Log playback />
                </section>
            </div>
            <div class="working-out" hidden=is_misread>
                <Charts odds />
                <Exchanges odds kinds />
            </div>
        </div>
    }
    .into_any()
}

fn headline(setup: Setup) -> String {
    let (address, version) = (setup.address.get(), setup.form.version);
    let foes = monsters::present(&address).filter_map(|kind| {
        let name = match kind.custom(&address, version) {
            Some(custom) => custom.name.unwrap_or(title(&custom.species)),
            None => title(kind.species(&address, version).ok()?),
        };
        Some(match kind.size(&address) {
            1 => name,
            count => format!("{name} × {count}"),
        })
    });
    let (role, _) = hero::role_and_race(&address, version);
    format!(
        "Level {} {} against {}",
        hero::level(&address, version),
        capital(&role.label()),
        list(foes, "and")
    )
}

/// Stands in the verdict's place, as odds for part of a link would be taken for the odds of the whole.
fn misreading(setup: Setup) -> Option<impl IntoView> {
    let misreading = setup.misreading.get()?;
    let remedy = move |(name, mended): (String, Address)| {
        let apply = move |_| {
            let before = setup.address.get();
            setup.form.change(History::Push, &|address| {
                before.keys().for_each(|key| address.set(key, mended.get(key).map(str::to_owned)));
            });
        };
        view! { " "<button on:click=apply>{name}</button> }
    };
    let remedies = misreading.remedies(&setup.address.get(), setup.form.version);
    Some(view! {
        <p class="notice bad" role="alert">
            {misreading.key.map(|key| view! { <code>{key}</code>": " })}{misreading.message}{remedies.into_iter().map(remedy).collect_view()}
        </p>
    })
}
