//! Controls bound to a form's parameters.

use farlook_text::{labels::Label, names::capital};
use leptos::prelude::*;

use super::NumberInput;
use crate::{
    address_bar::History,
    form::{Choice, Number, Switch},
};

/// The words and labels of some members of a vocabulary.
pub fn options<T: Label>(members: impl IntoIterator<Item = T>) -> Vec<(&'static str, String)> {
    members.into_iter().map(|member| (member.word(), capital(&member.label()))).collect()
}

fn number_input(number: Number, name: &'static str, unset: Option<&'static str>) -> AnyView {
    let form = number.form;
    let value = Signal::derive(move || {
        let given = number.text.get().filter(|text| text.parse::<i64>().is_ok());
        given.unwrap_or_else(|| if unset.is_some() { String::new() } else { number.get::<i64>().to_string() })
    });
    let on_enter = move |text: String| {
        form.typing.set(Some(number.key));
        form.set(number.key, Some(text).filter(|text| !text.is_empty()), History::Merge(number.key));
    };
    let fault = Signal::derive(move || typed_fault(number));
    view! { <NumberInput name least=number.least most=number.most value on_enter fault unset /> }.into_any()
}

fn typed_fault(number: Number) -> Option<String> {
    let is_typing = number.form.typing.get() == Some(number.key);
    is_typing
        .then(|| number.form.faults().into_iter().find(|fault| fault.key == number.key))?
        .map(|fault| fault.message)
}

#[component]
pub fn NumberBox(
    number: Number,
    /// What an empty box means, if it may be left so.
    #[prop(optional)]
    unset: Option<&'static str>,
) -> impl IntoView {
    view! { <label class="field"><span>{number.label}</span>{number_input(number, number.label, unset)}</label> }
}

/// A slider, with a box for exact numbers and for those past its end.
#[component]
pub fn Slider(
    number: Number,
    /// Where the slider ends, if that is short of the parameter's limit.
    #[prop(optional)]
    end: Option<i64>,
    /// The box's name, which must not contain the slider's.
    box_name: &'static str,
) -> impl IntoView {
    let id = format!("slider-{}", number.key);
    view! {
        <div class="field slider">
            <label for=id.clone()>{number.label}</label>
            {number_input(number, box_name, None)}
            <input type="range" id=id min=number.least max=move || end.unwrap_or_else(|| number.most.get())
                prop:value={move || number.get::<i64>().to_string()}
                on:input=move |event| number.set(event_target_value(&event)) />
        </div>
    }
}

/// A drop-down list of words with their labels.
#[component]
pub fn SelectBox(
    #[prop(into)] label: String,
    options: Vec<(&'static str, String)>,
    #[prop(into)] value: Signal<&'static str>,
    #[prop(into)] on_pick: Callback<String>,
) -> impl IntoView {
    let option = |(word, text): (&'static str, String)| view! { <option value=word prop:selected=move || value.get() == word>{text}</option> };
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            <select aria-label=label on:change=move |event| on_pick.run(event_target_value(&event))>
                {options.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub fn Select(
    choice: Choice,
    /// What to call having no choice.
    unset: &'static str,
) -> impl IntoView {
    let options = [vec![("", unset.into())], choice.options()].concat();
    view! {
        <SelectBox label=choice.label options value=Signal::derive(move || choice.word().unwrap_or_default())
            on_pick=move |word: String| choice.set(Some(word).filter(|word| !word.is_empty())) />
    }
}

#[component]
pub fn Checkbox(switch: Switch) -> impl IntoView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || switch.get() on:change=move |event| switch.set(event_target_checked(&event)) />
            {switch.choice.label}
        </label>
    }
}
