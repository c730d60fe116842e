//! The answer, and how sure it is.

use farlook_sim::{odds::FightOdds, report::FIGHTS};
use farlook_text::{
    numbers::count,
    odds::{self, Sentence, Weight},
};
use leptos::prelude::*;

use super::{LiveOdds, split::Split};
use crate::{widgets::Copier, workers::NO_ENGINE};

/// It holds its whole text. Until it is opened, the stylesheet shows as much of that as there is room for.
#[component]
pub fn Verdict(odds: LiveOdds, aside: AnyView) -> impl IntoView {
    let sentences = Memo::new(move |_| odds.sentences());
    let said = move || match &*sentences.read() {
        Some(all) => all
            .iter()
            .enumerate()
            .map(|(index, it)| marked(it, index + 1 == all.len()))
            .collect_view()
            .into_any(),
        None => "Working out the odds…".into_any(),
    };
    let is_settled = move || odds.report.get().is_some_and(|report| report.is_settled());
    let confidence = move |fights: &FightOdds| match odds.has_hero() {
        true if odds.report.get().is_some_and(|it| it.doubt.is_some()) => {
            format!("As guessed. {}", odds::confidence(&odds.scenario.get(), fights))
        }
        true => odds::confidence(&odds.scenario.get(), fights),
        false => format!("From {}.", count(fights.trials(), "fight")),
    };
    let copier = Copier::default();
    let copy = move |_| sentences.read().iter().for_each(|all| copier.copy(&odds::paragraph(all)));
    let is_open = RwSignal::new(false);
    view! {
        <div class="ruling" class:open=is_open>
            <output class="odds-verdict" aria-label="Verdict" aria-busy=move || (!is_settled()).to_string() title="Click to copy" on:click=copy>{said}</output>
            <small class="confidence">{move || odds.read(confidence)}</small>
            <div class="ruling-foot">
                <Split odds />
                <progress aria-label="Fights played" class:unseen=is_settled max=FIGHTS value=move || odds.read(FightOdds::trials).unwrap_or(0)></progress>
                {odds.stop_button()}
                {aside}
                <button class="copy" aria-live="polite" on:click=copy>{move || copier.label("Copy")}</button>
                <button class="in-full" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|it| *it = !*it)>"Details"</button>
            </div>
        </div>
        {move || odds.has_failed.get().then(|| view! {
            <p class="notice bad" role="alert">{NO_ENGINE}" "<button on:click=move |_| odds.has_failed.set(false)>"Try again"</button></p>
        })}
    }
}

fn marked(sentence: &Sentence, is_last: bool) -> impl IntoView + use<> {
    let class = match sentence.weight {
        Weight::Life => "figure life",
        Weight::Death => "figure death",
        Weight::Open => "figure",
        Weight::Warning => "warning",
        Weight::Aside => "aside",
    };
    // Leptos would show an empty text as a space.
    let some = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let end = [sentence.stop(), if is_last { "" } else { " " }].concat();
    view! { <span class=class><b>{sentence.gist.clone()}</b><span class="detail">{some(&sentence.detail)}</span>{some(&end)}</span> }
}
