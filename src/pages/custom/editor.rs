//! The controls that change one field of a custom monster.

use farlook_engine::{formula::custom::CustomField, scenario::LONGEST_LABEL, tables::Species, words::Word};
use farlook_link::custom_link::CustomMonster;
use leptos::prelude::*;

use crate::{
    address_bar::History,
    form::Form,
    widgets::{Later, NumberBox, SelectBox},
};

type Options = Vec<(&'static str, String)>;

#[derive(Clone, Copy)]
pub struct Editor {
    form: Form,
    base: &'static Species,
    pub monster: Memo<CustomMonster>,
    pub species: Memo<Species>,
}

impl Editor {
    pub fn new(form: Form, base: &'static Species) -> Self {
        let monster = Memo::new(move |_| {
            form.link.with(|address| CustomMonster::read(address, "", base, form.version))
        });
        // A number box reports its own fault.
        let is_number = |key: &str| CustomField::from_word(key).is_some_and(|field| field.range().is_some());
        form.check(Signal::derive(move || {
            monster.get().faults.into_iter().filter(|fault| !is_number(&fault.key)).collect()
        }));
        Self { form, base, monster, species: Memo::new(move |_| monster.with(|monster| monster.species)) }
    }

    fn text(self, field: CustomField) -> String {
        self.species.with(|species| field.get(species))
    }

    /// The link holds only what differs from the base.
    pub fn set(self, field: CustomField, text: String, history: History) {
        let mut edited = *self.base;
        let is_unchanged = field.set(&mut edited, &text).is_ok() && edited == *self.base;
        self.form.set(field.word(), (!is_unchanged).then_some(text), history);
    }

    pub fn name(self) -> impl IntoView {
        let rename = move |event| {
            self.form.set(
                "name",
                Some(event_target_value(&event)).filter(|name| !name.is_empty()),
                History::Merge("name"),
            );
        };
        view! {
            <label class="field">
                <span>"Name"</span>
                <input type="text" maxlength=LONGEST_LABEL placeholder=self.base.name autocomplete="off"
                    prop:value=move || self.form.link.get("name").unwrap_or_default() on:input=rename />
            </label>
        }
    }

    pub fn number(self, field: CustomField, label: &'static str) -> impl IntoView {
        let original = field.get(self.base).parse::<i64>().unwrap_or_default();
        field.range().map(
            |range| view! { <NumberBox number=self.form.number(field.word(), label, range, original) /> },
        )
    }

    pub fn one_of(self, field: CustomField, label: &'static str, options: Options) -> impl IntoView {
        let words: Vec<_> = options.iter().map(|(word, _)| *word).collect();
        let value = Memo::new(move |_| {
            let text = self.text(field);
            words.iter().copied().find(|word| *word == text).unwrap_or_default()
        });
        view! { <SelectBox label options value on_pick=move |word| self.set(field, word, History::Push) /> }
    }

    pub fn any_of(self, field: CustomField, label: &'static str, options: Options) -> impl IntoView {
        let chosen = Memo::new(move |_| {
            self.text(field).split(',').filter(|word| *word != "none").map(str::to_owned).collect::<Vec<_>>()
        });
        let checkbox = move |(word, name): (&'static str, String)| {
            let toggle = move |event| {
                let mut words = chosen.get();
                words.retain(|other| other != word);
                words.extend(event_target_checked(&event).then(|| word.into()));
                self.set(
                    field,
                    if words.is_empty() { "none".into() } else { words.join(",") },
                    History::Push,
                );
            };
            let is_chosen = move || chosen.with(|words| words.iter().any(|other| other == word));
            view! { <label class="check"><input type="checkbox" prop:checked=is_chosen on:change=toggle />{name}</label> }
        };
        view! {
            <details>
                <summary>{label}{move || format!(" ({})", chosen.with(Vec::len))}</summary>
                <div class="checks" role="group" aria-label=label><Later>{options.into_iter().map(checkbox).collect_view()}</Later></div>
            </details>
        }
    }
}
