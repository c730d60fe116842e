//! A question that rises over the page.

use leptos::{ev::MouseEvent, html, prelude::*};

/// It opens as soon as it is in the page. `on_close` hears of Escape, the close button and a tap beside it.
pub fn sheet(title: String, body: AnyView, on_close: Callback<()>) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    let close = move || dialog.get().iter().for_each(|dialog| dialog.close());
    let close_on_backdrop = move |event: MouseEvent| {
        // The second half of a double click is not meant for it.
        if event.target() == event.current_target() && event.detail() < 2 {
            close();
        }
    };
    view! {
        <dialog class="sheet" aria-label=title.clone() node_ref=dialog on:click=close_on_backdrop on:close=move |_| _ = on_close.try_run(())>
            <div>
                <h2>{title.clone()}</h2>
                {body}
                <button class="quiet" aria-label="Close" on:click=move |_| close()>"×"</button>
            </div>
        </dialog>
    }
    .into_any()
}
