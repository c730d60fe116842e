//! A field that lists words, as boxes to tick.

use farlook_engine::{
    fault::Field,
    scenario::{Draft, Edit},
    words::Word,
};
use farlook_text::names::capital;
use leptos::prelude::*;

use super::controls::Options;
use crate::pages::arena::setup::Setup;

type Words = Signal<Vec<&'static str>>;

/// The boxes' field, their heading, and what they offer.
pub struct Ticks {
    pub field: Field,
    pub legend: &'static str,
    pub options: Options,
    /// The words that hold whether or not they are listed.
    pub granted: Option<Words>,
}

impl Ticks {
    /// `add` and `remove` give the edit for a box that has been ticked, and for one that has been cleared.
    pub fn view<T: Word>(
        self,
        setup: Setup,
        listed: impl Fn(&Draft) -> Vec<T> + Send + Sync + 'static,
        add: impl Fn(T) -> Edit + Send + Sync + 'static,
        remove: impl Fn(T) -> Edit + Send + Sync + 'static,
    ) -> AnyView {
        let listed = Signal::derive(move || listed(&setup.draft.get()).into_iter().map(T::word).collect());
        let edit = move |(word, is_ticked)| {
            T::from_word(word).map(|it| if is_ticked { add(it) } else { remove(it) })
        };
        self.view_of_words(setup, listed, Callback::new(edit))
    }

    fn view_of_words(
        self,
        setup: Setup,
        listed: Words,
        edit: Callback<(&'static str, bool), Option<Edit>>,
    ) -> AnyView {
        let Self { field, legend, options, granted } = self;
        let offered: Vec<_> = options.iter().map(|(word, _)| *word).collect();
        // A link may list more than is offered, and all of it must show.
        let others = Memo::new(move |_| {
            listed.get().into_iter().filter(|it| !offered.contains(it)).collect::<Vec<_>>()
        });
        let leftovers = Memo::new(move |_| setup.leftovers(field));
        let tick = move |word: &'static str, label: String| {
            let is_listed = move || listed.get().contains(&word);
            let is_granted = move || granted.is_some_and(|granted| granted.get().contains(&word));
            let toggle =
                move |event| setup.apply(Vec::from_iter(edit.run((word, event_target_checked(&event)))));
            view! {
                <label class="check">
                    <input type="checkbox" prop:checked=move || is_listed() || is_granted() disabled=move || is_granted() && !is_listed() on:change=toggle />
                    {label}
                </label>
            }
        };
        let label = |word: &str| capital(&word.replace('_', " "));
        let mistakes = move || {
            let boxes = leftovers.get().into_iter().map(|leftover| {
                let text = label(&leftover.text);
                let discard = move |_| setup.apply([Edit::Discard(Box::new(leftover.clone()))]);
                view! { <label class="check"><input type="checkbox" prop:checked=true on:change=discard />{text}</label> }
            });
            boxes.collect_view()
        };
        view! {
            <fieldset class="checks" name=setup.key(field)>
                <legend>{legend}</legend>
                {options.into_iter().map(|(word, label)| tick(word, label)).collect_view()}
                {move || others.get().into_iter().map(|word| tick(word, label(word))).collect_view()}
                {mistakes}
            </fieldset>
        }
        .into_any()
    }
}
