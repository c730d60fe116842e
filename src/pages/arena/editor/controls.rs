//! The plain controls. Each shows one field of the draft, and turns what the user enters into edits.

use farlook_engine::{
    fault::{Field, HeroField, ScenarioField},
    scenario::{Draft, Edit, Scenario, Stat},
    words::Word,
};
use farlook_text::{labels::of_number, names::capital};
use leptos::prelude::*;

use crate::{
    pages::arena::setup::Setup,
    widgets::{NumberInput, SelectBox},
};

/// Each a word and its label.
pub type Options = Vec<(&'static str, String)>;

/// A drop-down list. `None` is the option with no word, if there is one.
pub fn choice<T: Word>(
    setup: Setup,
    label: &'static str,
    options: Options,
    read: impl Fn(&Draft) -> Option<T> + Send + Sync + 'static,
    edits: impl Fn(Option<T>) -> Vec<Edit> + Send + Sync + 'static,
) -> AnyView {
    let read = Box::new(move |draft: &Draft| read(draft).map_or("", T::word));
    choice_of_words(setup, label, options, read, Box::new(move |word| edits(T::from_word(word))))
}

type Reads<T> = Box<dyn Fn(&Draft) -> T + Send + Sync>;
type EditsForWord = Box<dyn Fn(&str) -> Vec<Edit> + Send + Sync>;

/// Apart from `choice`, so that it is compiled once.
fn choice_of_words(
    setup: Setup,
    label: &'static str,
    options: Options,
    read: Reads<&'static str>,
    edits: EditsForWord,
) -> AnyView {
    let value = Signal::derive(move || read(&setup.draft.get()));
    view! { <SelectBox label options value on_pick=move |word: String| setup.apply(edits(&word)) /> }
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

/// A box to tick, for a field that is on or off.
pub fn switch(
    setup: Setup,
    field: impl Into<Field>,
    label: &'static str,
    read: impl Fn(&Draft) -> bool + Send + Sync + 'static,
    edit: impl Fn(bool) -> Edit + Send + Sync + 'static,
) -> AnyView {
    let field = field.into();
    checkbox(setup, field, label, Box::new(read), Box::new(move |is_on| vec![edit(is_on)]))
}

pub fn checkbox(
    setup: Setup,
    field: Field,
    label: &'static str,
    read: Reads<bool>,
    edits: Box<dyn Fn(bool) -> Vec<Edit> + Send + Sync>,
) -> AnyView {
    let is_on = Signal::derive(move || read(&setup.draft.get()));
    let toggle = move |event| setup.apply(edits(event_target_checked(&event)));
    view! { <label class="check"><input type="checkbox" name=setup.key(field) prop:checked=move || is_on.get() on:change=toggle />{label}</label> }
        .into_any()
}

/// A box for a number, which `edit` gets within the field's range. `unset` says what an empty box means, if it may be
/// left so.
pub fn number_box(
    setup: Setup,
    field: Field,
    unset: Option<&'static str>,
    number: Signal<Option<i32>>,
    edit: Callback<Option<i32>, Edit>,
) -> AnyView {
    let ((least, most), label) =
        (field.range().expect("the field is a number").into_inner(), of_number(field));
    let value = Signal::derive(move || number.get().map(|it| it.to_string()).unwrap_or_default());
    let on_enter = move |text: String| setup.apply_merging(field, [edit.run(text.parse().ok())]);
    view! { <label class="field"><span>{label}</span><NumberInput name=label least most value on_enter unset /></label> }.into_any()
}

/// It shows what the check has made of a stat that the draft leaves out.
pub fn stat_box(setup: Setup, stat: Stat) -> AnyView {
    let number =
        move || Some(setup.draft.get().hero[stat].unwrap_or_else(|| usual(stat, &setup.scenario.get())));
    let edit = Callback::new(move |value| Edit::Stat(stat, value));
    number_box(setup, stat.field().into(), None, Signal::derive(number), edit)
}

fn usual(stat: Stat, scenario: &Scenario) -> i32 {
    let hero = &scenario.hero;
    let mut attributes = Stat::ATTRIBUTES.into_iter().zip(&hero.character.base_attributes[1..]);
    match stat {
        Stat::Hp => hero.hp,
        Stat::MaxHp => hero.max_hp,
        Stat::Nutrition => hero.nutrition,
        Stat::AlignmentRecord => hero.piety.alignment_record,
        Stat::Debt => scenario.debt() as i32,
        _ => attributes.find(|(it, _)| *it == stat).map_or(0, |(_, value)| (*value).into()),
    }
}

pub fn level_box(setup: Setup) -> AnyView {
    let level = Signal::derive(move || Some(setup.draft.get().hero.level.into()));
    number_box(
        setup,
        HeroField::Level.into(),
        None,
        level,
        Callback::new(|it: Option<i32>| Edit::Level(it.unwrap_or(1) as u8)),
    )
}

pub fn depth_box(setup: Setup) -> AnyView {
    let depth = Signal::derive(move || Some(setup.draft.get().depth.into()));
    number_box(
        setup,
        ScenarioField::Depth.into(),
        None,
        depth,
        Callback::new(|it: Option<i32>| Edit::Depth(it.unwrap_or(1) as u8)),
    )
}
