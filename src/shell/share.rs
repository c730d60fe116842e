//! The Share button, and its dialog.

use farlook_engine::Version;
use farlook_link::Address;
use gloo::utils::{document, window};
use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

use super::snippets::Snippets;
use crate::{
    address_bar::Link,
    browser,
    widgets::{Copier, Fetched, Shows, from_part},
};

#[component]
pub fn Share(link: Link, version: Memo<Version>) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = RwSignal::new(false);
    // The dialog gives the focus to its first control, which must be there by then.
    let open = move |_| {
        spawn_local(async move {
            _ = contents().await;
            is_open.try_set(true);
            queue_microtask(move || {
                _ = dialog.try_get_untracked().flatten().map(|dialog| dialog.show_modal())
            });
        });
    };
    let shown = move || from_part(Shows::Piece, contents, move |contents| contents(link, version.get()));
    let close = move || dialog.get().iter().for_each(|dialog| dialog.close());
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <button class="share" aria-haspopup="dialog" on:click=open><span>"Share"</span></button>
        <dialog aria-label="Share this page" node_ref=dialog on:click=close_on_backdrop on:close=move |_| is_open.set(false)>
            <div>
                <h2>"Share this page"</h2>
                {move || is_open.get().then(|| untrack(shown))}
                <button class="quiet" aria-label="Close" on:click=move |_| close()>"×"</button>
            </div>
        </dialog>
    }
}

#[wasm_split(share, fallible)]
fn contents() -> Fetched<fn(Link, Version) -> AnyView> {
    Ok(choices)
}

fn choices(link: Link, version: Version) -> AnyView {
    let here = window().location().href().unwrap_or_default();
    let app = here.split(['#', '?']).next().unwrap_or_default();
    let Snippets { link, frame, wikitext, has_card } =
        Snippets::new(app, link.with(Address::clone), version, &document().title());
    let url = link.clone();
    let send = move |_| {
        let data = web_sys::ShareData::new();
        data.set_title(&document().title());
        data.set_url(&url);
        browser::share(&data);
    };
    let note = if has_card {
        "The frame and the wikitext show a compact card. The wiki needs Farlook's template."
    } else {
        "This page has no compact card: the frame shows all of it, and the wikitext is a plain link."
    };
    view! {
        {browser::has_share_sheet().then(|| view! { <button class="primary send" on:click=send>"Send to another app…"</button> })}
        {snippet("Link", "Copy the link", link)}
        {snippet("HTML for a frame", "Copy the HTML", frame)}
        {snippet("Wikitext", "Copy the wikitext", wikitext)}
        <p class="muted">{note}</p>
    }
    .into_any()
}

fn snippet(name: &'static str, action: &'static str, text: String) -> AnyView {
    let (copier, field) = (Copier::default(), NodeRef::<html::Input>::new());
    let value = text.clone();
    let select = move || field.get().iter().for_each(|field| field.select());
    view! {
        <div class="snippet">
            <span>{name}</span>
            <button aria-live="polite" on:click=move |_| copier.copy(&text)>{move || copier.label(action)}</button>
            <input readonly aria-label=name value=value node_ref=field on:focus=move |_| select() />
        </div>
    }
    .into_any()
}
