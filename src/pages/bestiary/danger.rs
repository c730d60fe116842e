//! Real danger, when the bestiary is sorted by it.

use farlook_engine::tables::Species;
use farlook_link::Address;
use farlook_sim::danger::{Danger, Ranking, Risk};
use farlook_text::numbers::count;
use leptos::prelude::*;

use super::{columns::DANGER, filters::Filters};
use crate::{
    address_bar::History,
    form::Form,
    pages::no_fights,
    ranking::{self, Challenger},
    workload::Run,
};

#[derive(Clone, Copy)]
pub struct Dangers {
    form: Form,
    is_wanted: Memo<bool>,
    challenger: Challenger,
    run: Run<Ranking>,
    /// A first ranking, and then the last. Between them the list holds still.
    shown: Memo<Option<Ranking>>,
}

impl Dangers {
    pub fn new(form: Form, filters: Filters) -> Self {
        let (challenger, is_wanted) = (Challenger::new(form), Memo::new(move |_| filters.is_by_danger()));
        let run = challenger.rank(move || is_wanted.get().then_some(None));
        let latest = move |last: Option<&Option<Ranking>>| {
            let choose = |now: &Ranking| {
                let still = last
                    .and_then(Option::as_ref)
                    .filter(|last| last.challenge == now.challenge && run.is_running());
                Some(still.unwrap_or(now)).filter(|it| it.fights() > 0).cloned()
            };
            run.with(choose).flatten()
        };
        Self { form, is_wanted, challenger, run, shown: Memo::new(latest) }
    }

    pub fn of(self, species: &Species) -> Option<Risk> {
        let shown = self.shown.read();
        shown.as_ref()?.of(species).map(Danger::risk)
    }

    pub fn offer(self) -> AnyView {
        let sort = move |_| {
            self.form.link.change(History::Push, &|address| {
                *address = address.clone().with("sort", DANGER.key).with("reverse", 1)
            });
        };
        view! { <button class="plain" hidden=move || self.is_wanted.get() || !self.form.version.has_fights() on:click=sort>"By danger"</button> }.into_any()
    }

    pub fn status(self) -> AnyView {
        let Self { form, challenger, run, .. } = self;
        let fights = move || self.shown.read().as_ref().map_or(0, Ranking::fights);
        let about = move || {
            let method =
                move || form.link.to(Address::page("difficulty", form.version).with("view", "danger"));
            view! {
                {move || run.with(ranking::fault).flatten().map(|fault| view! { <p class="notice bad" role="alert">{fault}</p> })}
                <p class="muted">
                    "Kills is the chance that it kills "{move || challenger.name()}{move || format!(" in a stand-up fight, from {} each. A + means that it may be far more. ", count(fights(), "fight"))}
                    <a href=method>"How it is measured"</a>
                </p>
                {run.progress_bar("Monsters fought")}
            }
            .into_any()
        };
        (move || {
            self.is_wanted
                .get()
                .then(|| if form.version.has_fights() { untrack(about) } else { no_fights(form) })
        })
        .into_any()
    }
}
