//! Items, typed as wishes.

use farlook_engine::scenario::{Edit, Holding, Wish};
use farlook_text::wish::{self, ItemPurpose};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use super::tactics::drop_example;
use crate::{
    pages::arena::setup::{Rejection, Setup},
    widgets::{Combobox, Suggestion},
};

/// Takes what was typed, or says why not.
type Grant = Callback<String, Result<(), Rejection>>;

fn wish(setup: Setup, text: &str) -> Result<Wish, Rejection> {
    Wish::parse(text, setup.form.version).map_err(Rejection::Fault)
}

/// Makes `items` what is held there, with the hero's pack giving and taking what that needs.
fn try_equip(setup: Setup, holding: Holding, items: Vec<Wish>) -> Result<(), Rejection> {
    let example = drop_example(&setup.draft.get()).filter(|_| holding == Holding::ActionItem);
    setup.try_apply(Some(holding.field()), example.into_iter().chain([Edit::Equip(holding, items)]).collect())
}

/// What is being typed, and why it was refused.
#[derive(Clone, Copy)]
struct Typing {
    text: RwSignal<String>,
    refusal: RwSignal<Option<(String, String)>>,
}

impl Typing {
    fn new() -> Self {
        Self { text: RwSignal::default(), refusal: RwSignal::default() }
    }

    fn input(
        self,
        setup: Setup,
        label: &str,
        hint: &str,
        purpose: ItemPurpose,
        grant: Grant,
        on_escape: Callback<()>,
    ) -> AnyView {
        let text = self.text;
        let suggestions = Signal::derive(move || {
            wish::complete(setup.form.version, &text.read(), purpose)
                .into_iter()
                .map(Suggestion::from)
                .collect()
        });
        let fault = Signal::derive(move || {
            self.refusal.get().filter(|(wish, _)| *wish == text.get()).map(|(_, why)| why)
        });
        let on_pick = Callback::new(move |wish: Suggestion| self.make(wish.text, grant));
        view! { <Combobox label=label.into() placeholder=hint.into() text suggestions fault on_pick on_escape /> }.into_any()
    }

    fn make(self, wish: String, grant: Grant) {
        self.text.set(wish.clone());
        self.refusal.set(grant.run(wish.clone()).err().map(|why| (wish, why.to_string())));
    }
}

/// One item, such as the weapon. An empty box means none.
#[component]
pub fn ItemBox(
    setup: Setup,
    holding: Holding,
    label: &'static str,
    hint: &'static str,
    #[prop(default = ItemPurpose::Wield)] purpose: ItemPurpose,
) -> impl IntoView {
    let typing = Typing::new();
    let held = Memo::new(move |_| setup.draft.get().entries(holding.field()).concat());
    let restore = move |()| typing.text.set(held.get());
    Effect::new(move || restore(()));
    let grant = Callback::new(move |text: String| {
        let item = (!["", "none"].contains(&text.trim())).then(|| wish(setup, &text)).transpose()?;
        try_equip(setup, holding, Vec::from_iter(item))
    });
    // Leaving the box must not leave it showing one item while the odds are for another.
    let on_leave = move |_| {
        if let Some(text) =
            typing.text.try_get().filter(|text| held.try_get().is_some_and(|held| held != *text))
        {
            typing.make(text, grant);
        }
    };
    view! {
        <div class="field" on:focusout=on_leave>
            <span aria-hidden="true">{label}</span>
            {typing.input(setup, label, hint, purpose, grant, Callback::new(restore))}
        </div>
    }
}

/// Several items. Choosing one puts it back in the box, to be changed.
#[component]
pub fn ItemList(setup: Setup, holding: Holding, label: &'static str, purpose: ItemPurpose) -> impl IntoView {
    let (typing, frame) = (Typing::new(), NodeRef::<html::Div>::new());
    let items = Memo::new(move |_| setup.draft.get().items(holding).to_vec());
    let leftovers = Memo::new(move |_| setup.leftovers(holding.field()));
    // The items, and then what could not be read as one.
    let texts = Memo::new(move |_| {
        let items = items.get().into_iter().map(|it| it.to_string());
        items.chain(leftovers.get().into_iter().map(|it| it.text)).collect::<Vec<_>>()
    });
    let replacing = move |index: usize, new: &[Wish]| {
        let mut items = items.get();
        let leftover =
            index.checked_sub(items.len()).and_then(|index| leftovers.get().into_iter().nth(index));
        items.splice(index.min(items.len())..(index + 1).min(items.len()), new.iter().cloned());
        (items, leftover.map(|it| Edit::Discard(Box::new(it))))
    };
    let edits_replacing = move |index, new: &[Wish]| {
        let (items, discard) = replacing(index, new);
        discard.into_iter().chain([Edit::Items(holding, items)]).collect::<Vec<_>>()
    };
    let changing = RwSignal::new(None::<usize>);
    let finish = move |()| {
        changing.set(None);
        typing.text.set(String::new());
    };
    Effect::new(move || {
        texts.track();
        changing.set(None);
    });
    Effect::new(move || {
        if typing.text.read().is_empty() {
            changing.set(None);
        }
    });
    let grant = Callback::new(move |text: String| {
        let entries = text.split(',').filter(|entry| !entry.trim().is_empty());
        let new = entries.map(|entry| wish(setup, entry)).collect::<Result<Vec<_>, _>>()?;
        match changing.get() {
            Some(index) => setup.try_apply(Some(holding.field()), edits_replacing(index, &new))?,
            None if new.is_empty() => {}
            // New armor takes the place of whatever is in its way.
            None => try_equip(setup, holding, [items.get(), new.clone()].concat()).or_else(|why| {
                let fits_in = |index| try_equip(setup, holding, replacing(index, &new).0).is_ok();
                if purpose == ItemPurpose::Wear && (0..items.get().len()).any(fits_in) {
                    Ok(())
                } else {
                    Err(why)
                }
            })?,
        }
        finish(());
        Ok(())
    });
    let focus = move |selector: &str| {
        let found = frame.get().and_then(|frame| frame.query_selector(selector).ok()?);
        found.and_then(|it| it.unchecked_into::<web_sys::HtmlElement>().focus().ok());
    };
    let chip = move |(index, item): (usize, String)| {
        let change = move |_| {
            changing.set(Some(index));
            typing.text.set(texts.get().swap_remove(index));
            focus("input");
        };
        let remove = move |_| {
            setup.apply(edits_replacing(index, &[]));
            // The button is about to go, and focusing the box would raise a phone's keyboard.
            focus("ul");
        };
        view! {
            <li class:chosen=move || changing.get() == Some(index)>
                <button aria-label=format!("Change {item}") on:click=change>{item.clone()}</button>
                <button aria-label=format!("Remove {item}") on:click=remove>"×"</button>
            </li>
        }
    };
    let hint =
        if purpose == ItemPurpose::Wear { "Put on: +2 speed boots…" } else { "Add: wand of fire (0:4)…" };
    view! {
        <div class="field" node_ref=frame>
            <span aria-hidden="true">{label}</span>
            <ul class="items" aria-label=format!("{label} items") tabindex="-1">{move || texts.get().into_iter().enumerate().map(chip).collect_view()}</ul>
            {typing.input(setup, label, hint, purpose, grant, Callback::new(finish))}
        </div>
    }
}
