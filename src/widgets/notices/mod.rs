//! Messages about a bad link, each with a way on. Most links are good, so the messages are a part of their own.

mod views;

use farlook_link::{Address, BadParameter};
use farlook_text::search::NoMonster;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{Fetched, Shows, from_part, from_when};
use crate::{address_bar::Link, form::Form, variant_names};

/// Puts another monster's name in the link.
type Swap = fn(&mut Address, &str);

#[wasm_split(notices, fallible)]
fn faults_view() -> Fetched<fn(Form) -> AnyView> {
    Ok(views::faults)
}

type StraysView = fn(Link, Signal<Vec<String>>) -> AnyView;

#[wasm_split(notices, fallible)]
fn strays_view() -> Fetched<StraysView> {
    Ok(views::stray_parameters)
}

#[wasm_split(notices, fallible)]
fn no_monster_view() -> Fetched<fn(Form, NoMonster, Swap) -> AnyView> {
    variant_names::reveal();
    Ok(views::no_such_monster)
}

#[component]
pub fn Faults(form: Form) -> AnyView {
    from_when(
        move || !settled_faults(form).is_empty(),
        move || from_part(Shows::Piece, faults_view, move |view| view(form)),
    )
}

/// All but that of the field being typed in, which is shown beside it.
fn settled_faults(form: Form) -> Vec<BadParameter> {
    let (typing, mut faults) = (form.typing.get(), form.faults());
    faults.retain(|fault| Some(fault.key.as_str()) != typing);
    faults
}

/// Parameters that would otherwise be ignored: those that the page does not take, and those given twice.
#[component]
pub fn StrayParameters(
    link: Link,
    /// All that the page takes, besides `game` and a card's `theme`.
    #[prop(into)]
    known: Signal<Vec<String>>,
) -> AnyView {
    let has_any = move || {
        let known = known.read();
        link.with(|address| stray_keys(address, &all_known(address, &known)).next().is_some())
    };
    from_when(has_any, move || from_part(Shows::Piece, strays_view, move |view| view(link, known)))
}

fn all_known<'a>(address: &Address, known: &'a [String]) -> Vec<&'a str> {
    known
        .iter()
        .map(String::as_str)
        .chain(["game"])
        .chain(address.is_embed.then_some(Address::THEME))
        .collect()
}

/// A key comes once for each time that it strays.
fn stray_keys<'a>(address: &'a Address, known: &[&str]) -> impl Iterator<Item = &'a str> {
    let is_repeat = |place, key| address.keys().take(place).any(|earlier| earlier == key);
    let keys = address.keys().enumerate();
    keys.filter(move |&(place, key)| !known.contains(&key) || is_repeat(place, key)).map(|(_, key)| key)
}

#[component]
pub fn NoSuchMonster(form: Form, failure: NoMonster, swap: Swap) -> AnyView {
    let failure = StoredValue::new(failure);
    from_part(Shows::Page, no_monster_view, move |view| view(form, failure.get_value(), swap))
}
