//! The arena as a card for other sites: the same first screen, with a little of the panes under or beside it.

use farlook_text::fight::hero_summary;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{
    answer,
    editor::Stakes,
    log::Log,
    page::Arena,
    panes::{self, Build},
};
use crate::widgets::{Fetched, Later, Shows, from_part};

pub fn view(arena: Arena) -> AnyView {
    view! {
        {answer::notices(arena)}
        <div class="arena-card" style=("--verdict", move || arena.verdict_length())>
            <h1>{arena.headline}</h1>
            {arena.fight(|| ().into_any(), false.into())}
            <Later>{from_part(Shows::Piece, card_rest, move |rest: Build| rest(arena))}</Later>
        </div>
    }
    .into_any()
}

#[wasm_split(panes, fallible)]
fn card_rest() -> Fetched<Build> {
    Ok(|arena| {
        let Arena { setup, playback, .. } = arena;
        let is_misread = move || setup.is_misread();
        let is_log_open = RwSignal::new(false);
        let toggle = move |event: web_sys::Event| {
            is_log_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))
        };
        view! {
            <div class="card-rest">
                <p class="muted" hidden=move || is_misread() || !setup.has_hero()>
                    {move || hero_summary(&setup.draft.get().hero, &setup.scenario.get().hero)}
                </p>
                {panes::provisos(arena)}
                <Stakes setup />
                <div class="watch">{panes::watch_buttons(arena)}</div>
                {panes::gaps(arena)}
                <details class="fold" hidden=is_misread on:toggle=toggle>
                    <summary>"The log, with every roll"</summary>
                    {move || is_log_open.get().then(|| view! { <Log playback /> })}
                </details>
            </div>
        }
        .into_any()
    })
}
