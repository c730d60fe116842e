//! Real danger, when the bestiary is sorted by it.

use farlook_engine::tables::Species;
use farlook_sim::danger::{DangerRating, Ranking, Risk};
use farlook_text::{fight::estimate_note, numbers::count};
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{
    columns::{Column, SortOrder},
    filters::Filters,
};
use crate::{
    form::Form,
    pages::no_fights,
    ranking::{self, Challenger},
    route::Page,
    widgets::{Fetched, Shows, from_part},
};

#[derive(Clone, Copy)]
pub struct Dangers {
    form: Form,
    filters: Filters,
    is_wanted: Memo<bool>,
    challenger: Challenger,
    /// Gives a monster's risk, while the list is sorted by that.
    risks: RwSignal<Option<Callback<&'static Species, Option<Risk>>>>,
}

#[wasm_split(danger, fallible)]
fn ranker() -> Fetched<fn(Dangers) -> AnyView> {
    Ok(Dangers::rank)
}

impl Dangers {
    pub fn new(form: Form, filters: Filters) -> Self {
        let is_wanted = Memo::new(move |_| filters.query.read().sort == Some(Column::Danger));
        Self { form, filters, is_wanted, challenger: Challenger::new(form), risks: RwSignal::default() }
    }

    pub fn of(self, species: &'static Species) -> Option<Risk> {
        self.risks.get().filter(|_| self.is_wanted.get())?.try_run(species)?
    }

    pub fn offer(self) -> AnyView {
        let sort = move |_| self.filters.sort_by(Column::Danger, SortOrder::Descending);
        view! { <button class="plain" hidden=move || self.is_wanted.get() || !self.form.version.has_fights() on:click=sort>"By danger"</button> }.into_any()
    }

    /// The fights run for as long as this is on the page.
    pub fn status(self) -> AnyView {
        let status = move || match self.form.version.has_fights() {
            true => from_part(Shows::Piece, ranker, move |rank| rank(self)),
            false => no_fights(self.form),
        };
        (move || self.is_wanted.get().then(|| untrack(status))).into_any()
    }

    fn rank(self) -> AnyView {
        let Self { form, challenger, .. } = self;
        let run = challenger.rank(|| Some(None));
        // A first ranking, and then the last. Between them the list holds still.
        let shown = Memo::new(move |last: Option<&Option<Ranking>>| {
            let choose = |now: &Ranking| {
                let still = last
                    .and_then(Option::as_ref)
                    .filter(|last| last.challenge == now.challenge && run.is_running());
                Some(still.unwrap_or(now)).filter(|it| it.fights() > 0).cloned()
            };
            run.with(choose).flatten()
        });
        self.risks.set(Some(Callback::new(move |species| {
            shown.read().as_ref()?.of(species).map(DangerRating::risk)
        })));
        let fights = move || shown.read().as_ref().map_or(0, Ranking::fights);
        let method = move || form.link.to(Page::Difficulty.address(form.version).with("view", "danger"));
        view! {
            {move || run.with(ranking::fault).flatten().map(|fault| view! { <p class="notice bad" role="alert">{fault}</p> })}
            <p class="muted">
                "Kills is the chance that it kills "{move || challenger.name()}{move || format!(" in a stand-up fight, from {} each. A + means that it may be far more. ", count(fights(), "fight"))}
                {estimate_note(form.version).map(|it| it + " ")}
                <a href=method>"How it is measured"</a>
            </p>
            {move || run.with(ranking::left_out).flatten().map(|it| view! { <p class="muted">{it}</p> })}
            {run.progress_bar("Monsters fought")}
        }
        .into_any()
    }
}
