//! The arena's layouts: the page, and the card for other sites.

use farlook_link::arena::{LESSON, MONSTER, first_species};
use farlook_text::fight::{hero_summary, not_modelled};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use crate::{
    form::Form,
    pages::{
        arena::{
            advice::Compare,
            answer,
            editor::{FirstMonsterPicker, GroundEditor, HeroEditor, MonstersEditor, ScenarioFile, Stages},
            log::Log,
            odds::{Charts, Exchanges, Glance, LiveOdds},
            playback::Playback,
            setup::Setup,
            stage::Stage,
        },
        hero::{self, SaveAsNew},
        lessons::Banner,
    },
    route::Page,
    widgets::{Fetched, Fold, Later, NoSuchMonster, Shows, from_part, from_when},
};

pub fn page(form: Form) -> impl IntoView {
    let setup = Setup::new(form);
    let is_embed = form.link.is_embed();
    let unknown = Memo::new(move |_| first_species(&setup.address.read(), form.version).err());
    let body = move || {
        match unknown.get() {
        None => untrack(|| if is_embed { card(setup) } else { arena(setup) }),
        Some(failure) => {
            view! { <NoSuchMonster form failure swap=|address, species| address.set(MONSTER, Some(species.id.as_str().into())) /> }.into_any()
        }
    }
    };
    view! {
        {(!is_embed).then(|| view! { <div class="arena-picker"><Later>
                <FirstMonsterPicker setup />
                <a class="button" href=Page::Lessons.address(form.version).to_string()>"Lessons"</a>
            </Later></div> })}
        {work_out(setup.draft)}
        {work_out(setup.scenario)}
        <Later>{body}</Later>
    }
}

/// Gives a slow memo a task of its own, ahead of the parts that show it.
fn work_out<T: Send + Sync + 'static>(memo: Memo<T>) -> AnyView {
    view! { <Later>{memo.with(|_| ())}</Later> }.into_any()
}

fn watch(setup: Setup) -> (Playback, LiveOdds, Stage, Memo<Vec<String>>) {
    let playback = Playback::new(setup);
    let gaps = Memo::new(move |_| not_modelled(&setup.scenario.get()));
    (playback, LiveOdds::watch(setup, playback), Stage::new(setup, playback), gaps)
}

fn arena(setup: Setup) -> AnyView {
    let (playback, odds, stage, gaps) = watch(setup);
    let is_misread = move || setup.is_misread();
    let kinds = Signal::derive(move || setup.draft.get().opponents().len());
    view! {
        {answer::heading(setup, playback)}
        {hero::whose_hero(setup)}
        {lesson(setup, stage)}
        <div class="arena" class:controlled=playback.is_controlled>
            {work_out(gaps)}
            <Later>{answer::column(setup, playback, odds, stage, gaps)}</Later>
            <div class="editors">
                <Glance odds />
                <Later>{from_part(Shows::Piece, editors, move |editors| editors(setup, playback, stage))}</Later>
            </div>
            <div class="replay" hidden=is_misread>
                {work_out(playback.played)}
                <Later>{stage.view(odds, gaps)}</Later>
                <Later>
                    <section class="card story">
                        <h2>"Log "<small>"Open a line for its rolls."</small></h2>
                        <Log playback />
                    </section>
                </Later>
            </div>
            <div class="working-out" hidden=move || is_misread() || odds.has_no_figure()>
                <Later>{from_part(Shows::Piece, charts, move |charts| charts(odds, kinds))}</Later>
            </div>
        </div>
    }
    .into_any()
}

#[wasm_split(editors, fallible)]
fn editors() -> Fetched<fn(Setup, Playback, Stage) -> AnyView> {
    Ok(|setup, playback, stage| {
        view! {
            <Later><HeroEditor setup><Stages setup /></HeroEditor></Later>
            <Later><SaveAsNew setup /></Later>
            <Later><MonstersEditor setup on_place=Callback::new(move |()| stage.place()) /></Later>
            <Later><GroundEditor setup /></Later>
            <Later><Compare setup seed=playback.seed /></Later>
            <Later><ScenarioFile setup /></Later>
        }
        .into_any()
    })
}

#[wasm_split(editors, fallible)]
fn charts() -> Fetched<fn(LiveOdds, Signal<usize>) -> AnyView> {
    Ok(|odds, kinds| view! { <Charts odds /><Later><Exchanges odds kinds /></Later> }.into_any())
}

#[wasm_split(lessons, fallible)]
fn lesson_banner() -> Fetched<fn(Setup, Callback<()>) -> AnyView> {
    Ok(|setup, on_watch| view! { <Banner setup on_watch /> }.into_any())
}

/// Downloaded only for a link that names a lesson.
fn lesson(setup: Setup, stage: Stage) -> AnyView {
    let on_watch = Callback::new(move |()| stage.play_from_start());
    from_when(
        move || setup.form.link.get(LESSON).is_some(),
        move || from_part(Shows::Piece, lesson_banner, move |banner| banner(setup, on_watch)),
    )
}

fn card(setup: Setup) -> AnyView {
    let (playback, odds, stage, gaps) = watch(setup);
    let is_misread = move || setup.is_misread();
    view! {
        {answer::heading(setup, playback)}
        <p class="muted" hidden=move || is_misread() || !setup.has_hero()>{move || hero_summary(&setup.draft.get().hero, &setup.scenario.get().hero)}</p>
        <div class="arena-card">
            {work_out(gaps)}
            <Later>{answer::column(setup, playback, odds, stage, gaps)}</Later>
            <div hidden=is_misread>
                {work_out(playback.played)}
                <Later>{stage.view(odds, gaps)}</Later>
                <Later><Fold form=setup.form title="The log, with every roll"><Log playback /></Fold></Later>
            </div>
        </div>
    }
    .into_any()
}
