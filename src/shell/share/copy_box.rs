//! A text to copy, with its button.

use leptos::{html, prelude::*};

use crate::widgets::Copier;

/// There is nothing to copy while `text` is None.
pub fn copy_box(name: &'static str, action: &'static str, rows: u8, text: Signal<Option<String>>) -> AnyView {
    let (copier, field) = (Copier::default(), NodeRef::<html::Textarea>::new());
    let select = move || field.get().iter().for_each(|field| field.select());
    let copy = move |_| text.get().iter().for_each(|text| copier.copy(text));
    view! {
        <div class="snippet">
            <span>{name}</span>
            <button aria-live="polite" disabled=move || text.with(Option::is_none) on:click=copy>{move || copier.label(action)}</button>
            <textarea readonly rows=rows aria-label=name prop:value=move || text.get().unwrap_or_default()
                node_ref=field on:focus=move |_| select()></textarea>
        </div>
    }
    .into_any()
}
