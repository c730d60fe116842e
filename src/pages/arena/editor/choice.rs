//! One word of the link, as a drop-down list.

use farlook_engine::words::Word;
use farlook_link::Address;
use farlook_text::names::capital;
use leptos::prelude::*;

use crate::{pages::arena::setup::Setup, widgets::SelectBox};

type Options = Vec<(&'static str, String)>;

/// The first option is the default, which the link leaves out.
pub fn choice(setup: Setup, key: &'static str, label: &'static str, options: Options) -> AnyView {
    choice_with(setup, key, label, options, |_, _| ())
}

/// `follow` makes the rest of the link fit the new word.
pub fn choice_with(
    setup: Setup,
    key: &'static str,
    label: &'static str,
    options: Options,
    follow: fn(Setup, &mut Address),
) -> AnyView {
    let usual = options[0].0;
    let choice =
        setup.form.choice(key, label, options.iter().filter(|(word, _)| !word.is_empty()).cloned().collect());
    let pick = move |word: String| {
        setup.change(&|address| {
            address.set(key, (word != usual).then(|| word.clone()));
            follow(setup, address);
        });
    };
    view! { <SelectBox label options value=Signal::derive(move || choice.word().unwrap_or(usual)) on_pick=pick /> }
        .into_any()
}

pub fn capitalized<T: Word>(members: impl IntoIterator<Item = T>) -> Options {
    members.into_iter().map(|member| (member.word(), capital(member.word()))).collect()
}

pub fn labelled<T: Word>(members: &[(T, &str)]) -> Options {
    members.iter().map(|(member, label)| (member.word(), (*label).into())).collect()
}

/// With a first option that stands for none of them.
pub fn or_else(none: &str, options: Options) -> Options {
    [vec![("", none.into())], options].concat()
}
