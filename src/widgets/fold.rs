//! A section that can be folded away.

use leptos::prelude::*;

use super::Later;
use crate::form::Form;

/// A part of a card that is folded away, unless the link gives one of its parameters.
#[component]
pub fn Fold(
    form: Form,
    title: &'static str,
    #[prop(optional)] keys: &'static [&'static str],
    children: Children,
) -> impl IntoView {
    view! { <details class="fold" open=form.gives_any(keys)><summary>{title}</summary><Later>{children()}</Later></details> }
}
