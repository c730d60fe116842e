use leptos::prelude::*;

use crate::{pages::arena::setup::Setup, widgets::Later};

/// A folded part, which says whether anything is set inside it.
#[component]
pub fn Part(
    setup: Setup,
    title: &'static str,
    keys: &'static [&'static str],
    children: Children,
) -> impl IntoView {
    let is_usual = move || keys.iter().all(|key| setup.address.read().get(key).is_none());
    view! { <details class="part"><summary>{title}" "<span class="tag" hidden=is_usual>"set"</span></summary><Later>{children()}</Later></details> }
}
