//! The dialog, which opens as soon as it is in the page.

use farlook_engine::Version;
use leptos::{ev::MouseEvent, html, prelude::*};

use super::choices;
use crate::address_bar::Link;

pub fn view(link: Link, version: Version, is_open: RwSignal<bool>) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    let close = move || dialog.get().iter().for_each(|dialog| dialog.close());
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog aria-label="Share this page" node_ref=dialog on:click=close_on_backdrop on:close=move |_| is_open.set(false)>
            <div>
                <h2>"Share this page"</h2>
                {choices::view(link, version)}
                <button class="quiet" aria-label="Close" on:click=move |_| close()>"×"</button>
            </div>
        </dialog>
    }
    .into_any()
}
