//! A page's parameters. Each is read from the link and checked; a bad one falls back to the nearest good value.

use std::ops::RangeInclusive;

use farlook_engine::{
    Version,
    fault::Fault,
    parse,
    words::{Word, nearest, same_word},
};
use farlook_link::{Address, BadParameter};
use farlook_text::fault::{about_number, unknown};
use leptos::prelude::*;

use crate::address_bar::{History, Link};

/// A page's link, and the checks that its controls have made of it.
#[derive(Clone, Copy)]
pub struct Form {
    pub link: Link,
    pub version: Version,
    checks: RwSignal<Vec<Signal<Vec<BadParameter>>>>,
    /// The parameter being typed, whose fault is shown beside its field.
    pub(crate) typing: RwSignal<Option<&'static str>>,
    clears: &'static [&'static str],
}

impl Form {
    pub fn new(link: Link, version: Version) -> Self {
        Self { link, version, checks: RwSignal::default(), typing: RwSignal::default(), clears: &[] }
    }

    /// The same form, whose changes also remove these parameters.
    pub fn clearing(self, clears: &'static [&'static str]) -> Self {
        Self { clears, ..self }
    }

    pub fn set(self, key: &str, value: Option<String>, history: History) {
        self.change(history, &|address| address.set(key, value.clone()));
    }

    pub fn change(self, history: History, edit: &dyn Fn(&mut Address)) {
        self.link.change(history, &|address| {
            self.clears.iter().for_each(|stale| address.set(stale, None));
            edit(address);
        });
    }

    /// Adds to the faults that the page reports.
    pub fn check(self, faults: Signal<Vec<BadParameter>>) {
        self.checks.update(|checks| checks.push(faults));
    }

    pub fn faults(self) -> Vec<BadParameter> {
        self.checks.with(|checks| checks.iter().filter_map(|check| check.try_get()).flatten().collect())
    }

    /// Untracked, for choosing how a page opens.
    pub fn gives_any(self, keys: &[&str]) -> bool {
        untrack(|| self.link.with(|address| keys.iter().any(|key| address.get(key).is_some())))
    }

    pub fn text(self, key: &'static str) -> Memo<Option<String>> {
        Memo::new(move |_| self.link.get(key))
    }

    pub fn number<T: Into<i64>>(
        self,
        key: &'static str,
        label: &'static str,
        range: RangeInclusive<T>,
        default: impl Into<Signal<i64>>,
    ) -> Number {
        let (least, most) = range.into_inner();
        self.number_up_to(key, label, least.into(), Signal::stored(most.into()), default.into())
    }

    pub fn number_up_to(
        self,
        key: &'static str,
        label: &'static str,
        least: i64,
        most: Signal<i64>,
        default: Signal<i64>,
    ) -> Number {
        let text = self.text(key);
        let parsed = Memo::new(move |_| text.get().map(|text| parse::number(&text, least..=most.get())));
        self.check(Signal::derive(move || {
            let fault = |it: Fault| BadParameter {
                key: key.into(),
                message: about_number(label, &it),
                nearest: it.nearest_number::<i64>().map(|n| n.to_string()),
            };
            parsed.get().and_then(Result::err).map(fault).into_iter().collect()
        }));
        let value = Memo::new(move |_| {
            parsed
                .get()
                .and_then(|it| it.map_or_else(|fault| fault.nearest_number(), Some))
                .unwrap_or_else(|| default.get())
        });
        Number { form: self, key, label, least, most, text, value }
    }

    /// One of `options`, each a word and its label.
    pub fn choice(
        self,
        key: &'static str,
        label: &'static str,
        options: Vec<(&'static str, String)>,
    ) -> Choice {
        let (text, words) = (self.text(key), options.iter().map(|(word, _)| *word).collect::<Vec<_>>());
        let parsed = Memo::new(move |_| {
            let Some(text) = text.get() else { return (None, None) };
            if let Some(word) = words.iter().find(|word| same_word(word, &text)) {
                return (Some(*word), None);
            }
            let near = nearest(&text, &words);
            (
                near,
                Some(BadParameter {
                    key: key.into(),
                    message: unknown(key, &text, &words),
                    nearest: near.map(str::to_owned),
                }),
            )
        });
        self.check(Signal::derive(move || parsed.get().1.into_iter().collect()));
        Choice {
            form: self,
            key,
            label,
            options: StoredValue::new(options),
            value: Memo::new(move |_| parsed.with(|it| it.0)),
        }
    }

    /// One that is off unless the link turns it on.
    pub fn switch(self, key: &'static str, label: &'static str) -> Switch {
        let choice = self.choice(key, label, ["1", "0"].map(|word| (word, String::new())).into());
        Switch { choice, default: false }
    }
}

/// A parameter that is a whole number.
#[derive(Clone, Copy)]
pub struct Number {
    pub(crate) form: Form,
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) least: i64,
    pub(crate) most: Signal<i64>,
    pub(crate) text: Memo<Option<String>>,
    value: Memo<i64>,
}

impl Number {
    /// `T` must hold the whole of the parameter's range.
    pub fn get<T: TryFrom<i64> + Default>(self) -> T {
        T::try_from(self.value.get()).unwrap_or_default()
    }

    pub fn set(self, value: impl ToString) {
        self.form.set(self.key, Some(value.to_string()), History::Merge(self.key));
    }
}

/// A parameter that is one of several words.
#[derive(Clone, Copy)]
pub struct Choice {
    form: Form,
    key: &'static str,
    pub(crate) label: &'static str,
    options: StoredValue<Vec<(&'static str, String)>>,
    value: Memo<Option<&'static str>>,
}

impl Choice {
    pub fn options(self) -> Vec<(&'static str, String)> {
        self.options.get_value()
    }

    pub fn word(self) -> Option<&'static str> {
        self.value.get()
    }

    pub fn get<T: Word>(self) -> Option<T> {
        T::from_word(self.word()?)
    }

    pub fn set(self, word: Option<String>) {
        self.form.set(self.key, word, History::Push);
    }
}

/// A parameter that is `1` or `0`.
#[derive(Clone, Copy)]
pub struct Switch {
    pub(crate) choice: Choice,
    default: bool,
}

impl Switch {
    /// The same switch, with this value if the link says nothing.
    pub fn by_default(self, default: bool) -> Self {
        Self { default, ..self }
    }

    pub fn get(self) -> bool {
        self.choice.word().map_or(self.default, |word| word == "1")
    }

    pub fn set(self, on: bool) {
        self.choice.set((on != self.default).then(|| u8::from(on).to_string()));
    }
}
