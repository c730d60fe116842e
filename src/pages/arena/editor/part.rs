//! A folded part of an editor, which says whether anything is set inside it.

use farlook_engine::fault::Field;
use leptos::prelude::*;

use crate::{pages::arena::setup::Setup, widgets::Later};

#[component]
pub fn Part(setup: Setup, title: &'static str, fields: Vec<Field>, children: Children) -> impl IntoView {
    let is_usual = move || !fields.iter().any(|field| setup.is_stated(*field));
    view! { <details class="part"><summary>{title}" "<span class="tag" hidden=is_usual>"set"</span></summary><Later>{children()}</Later></details> }
}

/// For a part's `fields`.
pub fn fields(fields: impl IntoIterator<Item = impl Into<Field>>) -> Vec<Field> {
    fields.into_iter().map(Into::into).collect()
}
