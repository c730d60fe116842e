//! The controls that change one field of a custom monster.

use enumset::EnumSet;
use farlook_engine::{
    formula::custom::CustomField,
    scenario::LONGEST_LABEL,
    tables::{Species, TableWord},
    words::Word,
};
use farlook_link::custom_link::{CustomMonster, write_field};
use farlook_text::labels::Label;
use leptos::prelude::*;

use crate::{
    address_bar::History,
    form::Form,
    widgets::{Later, NumberBox, SelectBox, options},
};

/// Picks out the part of a monster that a control shows and changes.
type Part<T> = fn(&mut Species) -> &mut T;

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

    /// Those that a monster of this game can be given.
    pub fn words<T: TableWord>(self) -> EnumSet<T> {
        self.form.version.words()
    }

    /// Applies `edit`, which must change no other field.
    pub fn change(self, field: CustomField, history: History, edit: &dyn Fn(&mut Species)) {
        let mut edited = self.species.get_untracked();
        edit(&mut edited);
        self.form.change(history, &|address| write_field(address, field, self.base, &edited));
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
        field.range().zip(field.number(self.base)).map(|(range, original)| {
            view! { <NumberBox number=self.form.number(field.word(), label, range, i64::from(original)) /> }
        })
    }

    pub fn one_of<T: Label + 'static>(
        self,
        field: CustomField,
        label: &'static str,
        members: EnumSet<T>,
        part: Part<T>,
    ) -> AnyView {
        let value = Signal::derive(move || part(&mut self.species.get()).word());
        let on_pick = move |word: String| {
            if let Some(picked) = T::from_word(&word) {
                self.change(field, History::Push, &|species| *part(species) = picked);
            }
        };
        view! { <SelectBox label options=options(members) value on_pick /> }.into_any()
    }

    pub fn any_of<T: Label + TableWord + Send + Sync + 'static>(
        self,
        field: CustomField,
        label: &'static str,
        part: Part<EnumSet<T>>,
    ) -> AnyView {
        let chosen = move || *part(&mut self.species.get());
        let checkbox = move |(member, (_, name)): (T, (&str, String))| {
            let is_chosen = Signal::derive(move || chosen().contains(member));
            let toggle = Callback::new(move |()| {
                self.change(field, History::Push, &|species| *part(species) ^= member)
            });
            checkbox(name, is_chosen, toggle)
        };
        let members = self.words::<T>();
        let boxes = move || members.iter().zip(options(members)).map(checkbox).collect();
        folded_boxes(label, Signal::derive(move || chosen().len()), Box::new(boxes))
    }
}

// These two are apart from `any_of`, so that they are compiled once.
fn checkbox(name: String, is_chosen: Signal<bool>, toggle: Callback<()>) -> AnyView {
    view! { <label class="check"><input type="checkbox" prop:checked=is_chosen on:change=move |_| toggle.run(()) />{name}</label> }
        .into_any()
}

fn folded_boxes(
    label: &'static str,
    chosen: Signal<usize>,
    boxes: Box<dyn FnOnce() -> Vec<AnyView> + Send>,
) -> AnyView {
    view! {
        <details>
            <summary>{label}{move || format!(" ({})", chosen.get())}</summary>
            <div class="checks" role="group" aria-label=label><Later>{boxes()}</Later></div>
        </details>
    }
    .into_any()
}
