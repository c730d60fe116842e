//! What is in each pane. None of it is in the download of the first screen.

use farlook_text::{fight::ARENA_LIMITS, numbers::count};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{
    advice::{self, Compare},
    board::Save,
    control::moves,
    controls::Settings,
    editor::{
        FirstMonsterPicker, GroundEditor, HeroEditor, Maps, MonstersEditor, ScenarioFile, Stages, Stakes,
        Whereabouts,
    },
    log::Log,
    odds::{Charts, Exchanges, WatchButtons},
    page::Arena,
    setup::Setup,
    tabs::Pane,
    teach,
};
use crate::{
    address_bar::History,
    pages::hero::SaveAsNew,
    route::Page,
    widgets::{Fetched, Later, Shows, from_part},
};

pub type Build = fn(Arena) -> AnyView;

pub fn view(pane: Pane, arena: Arena) -> AnyView {
    let build = move |build: Build| build(arena);
    match pane {
        Pane::Fight => from_part(Shows::Piece, fight_pane, build),
        Pane::Log => from_part(Shows::Piece, log_pane, build),
        Pane::Advice => advice::cards(arena),
        Pane::Odds => from_part(Shows::Piece, odds_pane, build),
        Pane::Setup => from_part(Shows::Piece, setup_pane, build),
    }
}

#[wasm_split(panes, fallible)]
fn fight_pane() -> Fetched<Build> {
    Ok(|arena| {
        let Arena { setup, playback, stage, .. } = arena;
        let is_under_way = Memo::new(move |_| playback.step() > 0 && !playback.is_controlled.get());
        view! {
            <div class="this-fight" class:under-way=is_under_way>
                {provisos(arena)}
                {advice::line(arena.best_move)}
                <div class="watch">
                    {watch_buttons(arena)}
                    <button hidden=move || !setup.has_hero() || playback.is_controlled.get() on:click=move |_| stage.take_control()>"Take control"</button>
                </div>
                <Save arena />
                <teach::Step playback />
            </div>
        }
        .into_any()
    })
}

#[wasm_split(panes, fallible)]
fn log_pane() -> Fetched<Build> {
    Ok(|Arena { playback, .. }| {
        view! {
            <section class="card story">
                <h2>"Log "<small>"Open a line for its rolls."</small></h2>
                <Log playback />
                <div hidden=playback.is_controlled><Settings playback /></div>
            </section>
        }
        .into_any()
    })
}

#[wasm_split(editors, fallible)]
fn odds_pane() -> Fetched<Build> {
    Ok(|arena| {
        let Arena { setup, odds, .. } = arena;
        let kinds = Signal::derive(move || setup.draft.get().opponents().len());
        view! {
            {gaps(arena)}
            <div class="working-out" hidden=move || odds.has_no_figure()>
                <Charts odds />
                <Later><Exchanges odds kinds /></Later>
            </div>
        }
        .into_any()
    })
}

#[wasm_split(editors, fallible)]
fn setup_pane() -> Fetched<Build> {
    Ok(|Arena { setup, playback, stage, .. }| {
        view! {
            <section class="card stakes" aria-label="The stakes">
                {picker(setup)}
                <p class="muted" hidden=move || !playback.is_controlled.get()>"All of the setup is as it was at the start of the fight."</p>
                <Stakes setup />
            </section>
            <Later><HeroEditor setup><Stages setup /></HeroEditor></Later>
            <Later><SaveAsNew setup /></Later>
            <Later><MonstersEditor setup on_place=Callback::new(move |()| stage.place()) /></Later>
            <Later><Maps setup on_draw=Callback::new(move |()| stage.edit_map(true)) /></Later>
            <Later><GroundEditor setup /></Later>
            <Later><Compare setup seed=playback.seed /></Later>
            <Later><ScenarioFile setup /></Later>
        }
        .into_any()
    })
}

#[wasm_split(editors, fallible)]
fn lone_picker() -> Fetched<fn(Setup) -> AnyView> {
    Ok(picker)
}

/// For a link whose monster is unknown, and which so has no panes.
pub fn other_fights(setup: Setup) -> AnyView {
    from_part(Shows::Piece, lone_picker, move |picker| picker(setup))
}

fn picker(setup: Setup) -> AnyView {
    view! {
        <div class="arena-picker">
            <FirstMonsterPicker setup />
            <a class="button" href=Page::Lessons.address(setup.form.version).to_string()>"Lessons"</a>
        </div>
    }
    .into_any()
}

/// What the verdict takes for granted, each with a way to change it.
pub fn provisos(Arena { setup, .. }: Arena) -> AnyView {
    let moves = Memo::new(move |_| moves(&setup.played.get().commands));
    let has_record = Memo::new(move |_| !setup.played.get().commands.is_empty());
    let played_so_far = move || {
        has_record.get().then(|| view! {
            <p class="company">
                <span>{move || format!("With {} played, and the tactic from there. Changing the setup starts over.", count(moves.get(), "move"))}</span>
                <button on:click=move |_| setup.form.change(History::Push, &|_| ())>"Start over"</button>
            </p>
        })
    };
    view! { <div class="provisos"><Whereabouts setup />{played_so_far}</div> }.into_any()
}

pub fn watch_buttons(Arena { odds, stage, .. }: Arena) -> AnyView {
    view! { <WatchButtons odds on_watch=Callback::new(move |index| stage.watch(index)) /> }.into_any()
}

pub fn gaps(Arena { setup, gaps, .. }: Arena) -> AnyView {
    view! {
        <section class="card gaps" class:has-gaps=move || !gaps.with(Vec::is_empty) hidden=move || setup.is_misread()>
            <h2>"Not modelled"</h2>
            <ul>{move || gaps.get().into_iter().map(|gap| view! { <li>{gap}</li> }).collect_view()}</ul>
            <p class="muted">{ARENA_LIMITS}</p>
        </section>
    }
    .into_any()
}
