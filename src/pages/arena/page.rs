//! The arena's page: the fight in the middle, and its panes beside or under it.

use farlook_link::arena::{LESSON, MONSTER, first_species};
use farlook_text::fight::not_modelled;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{
    advice::BestMove,
    answer, card,
    odds::LiveOdds,
    panes,
    playback::Playback,
    setup::Setup,
    stage::Stage,
    tabs::{Pane, Tabs},
};
use crate::{
    browser,
    form::Form,
    pages::{hero, lessons},
    variant_names,
    widgets::{Fetched, Later, NoSuchMonster, Shows, from_part, from_when},
};

/// What the pieces of the page, or of the card, work from.
#[derive(Clone, Copy)]
pub struct Arena {
    pub setup: Setup,
    pub playback: Playback,
    pub odds: LiveOdds,
    pub stage: Stage,
    /// What the fight leaves out.
    pub gaps: Memo<Vec<String>>,
    pub headline: Memo<String>,
    pub best_move: BestMove,
    /// In pixels. The verdict keeps it while the next is awaited, and a phone's tabs stick under it.
    pub verdict_height: RwSignal<i32>,
}

impl Arena {
    fn new(setup: Setup) -> Self {
        let playback = Playback::new(setup);
        let headline = Memo::new(move |_| answer::headline(setup));
        Effect::new(move || browser::set_title(&headline.get()));
        Self {
            setup,
            playback,
            odds: LiveOdds::watch(setup, playback),
            stage: Stage::new(setup, playback),
            gaps: Memo::new(move |_| not_modelled(&setup.scenario.get())),
            headline,
            best_move: BestMove::default(),
            verdict_height: RwSignal::new(0),
        }
    }

    /// The first screen under the title: the verdict with its `aside`, and the stage.
    pub fn fight(
        self,
        aside: impl FnOnce() -> AnyView + Send + 'static,
        is_log_open: Signal<bool>,
    ) -> AnyView {
        view! {
            {work_out(self.gaps)}
            <Later>{answer::verdict(self, aside())}</Later>
            {work_out(self.playback.played)}
            <Later>{self.stage.view(self.odds, self.gaps, is_log_open)}</Later>
        }
        .into_any()
    }

    /// For the stylesheet's `--verdict`.
    pub fn verdict_length(self) -> String {
        format!("{}px", self.verdict_height.get())
    }
}

pub fn page(form: Form) -> impl IntoView {
    let setup = Setup::new(form);
    let is_embed = form.link.is_embed();
    let unknown = Memo::new(move |_| {
        // A map may have no monster.
        let is_empty = setup.draft.read().monsters.is_empty();
        first_species(&setup.address.read(), form.version)
            .err()
            .filter(|_| !is_empty)
            .inspect(|_| variant_names::follow())
    });
    let body = move || match unknown.get() {
        None => untrack(|| if is_embed { card::view(Arena::new(setup)) } else { view(Arena::new(setup)) }),
        Some(failure) => view! {
            <NoSuchMonster form failure swap=|address, name| address.set(MONSTER, Some(name.into())) />
            {(!is_embed).then(|| untrack(|| panes::other_fights(setup)))}
        }
        .into_any(),
    };
    view! {
        {work_out(setup.draft)}
        {work_out(setup.scenario)}
        <Later>{body}</Later>
    }
}

/// Gives a slow memo a task of its own, ahead of the parts that show it.
fn work_out<T: Send + Sync + 'static>(memo: Memo<T>) -> AnyView {
    view! { <Later>{memo.with(|_| ())}</Later> }.into_any()
}

fn view(arena: Arena) -> AnyView {
    let Arena { setup, playback, gaps, .. } = arena;
    let tabs = Tabs::new(setup);
    let pane = move |pane| tabs.pane(pane, move || panes::view(pane, arena));
    let gaps_button = move || {
        view! {
        {arena.stage.guesses.button(setup)}
        <button class="left-out" hidden=move || gaps.read().is_empty() on:click=move |_| tabs.open(Pane::Odds)>
            {move || format!("{} left out", gaps.read().len())}
        </button>
    }.into_any()
    };
    view! {
        {answer::notices(arena)}
        {hero::whose_hero(setup)}
        <div class="arena" class:controlled=playback.is_controlled style=("--verdict", move || arena.verdict_length())>
            {lesson(arena)}
            <div class="ring">
                <h1>{arena.headline}</h1>
                {arena.fight(gaps_button, Signal::derive(move || tabs.shows(Pane::Log)))}
            </div>
            <Later>
                {tabs.strip()}
                <div class="side">
                    {pane(Pane::Fight)}
                    {pane(Pane::Log)}
                    {pane(Pane::Advice)}
                    {pane(Pane::Odds)}
                </div>
                {pane(Pane::Setup)}
            </Later>
        </div>
    }
    .into_any()
}

#[wasm_split(lessons, fallible)]
fn lesson_banner() -> Fetched<fn(Arena) -> AnyView> {
    Ok(lessons::banner)
}

/// Downloaded only for a link that names a lesson.
fn lesson(arena: Arena) -> AnyView {
    from_when(
        move || arena.setup.form.link.get(LESSON).is_some(),
        move || from_part(Shows::Page, lesson_banner, move |banner| banner(arena)),
    )
}
