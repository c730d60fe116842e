//! Items, typed as wishes.

use farlook_link::arena::list;
use farlook_text::wish::{self, Use};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use super::tactics::put_away;
use crate::{
    pages::arena::setup::Setup,
    widgets::{Combobox, Suggestion},
};

/// Makes `entries` the list, with the hero's pack giving and taking what that needs.
fn try_equip(setup: Setup, key: &str, entries: &[String]) -> Result<(), String> {
    setup.try_change(Some(key), &|address| {
        list::write(address, key, entries);
        put_away(setup, address);
    })
}

/// What is being typed, and why it was refused.
#[derive(Clone, Copy)]
struct Wish {
    text: RwSignal<String>,
    refusal: RwSignal<Option<(String, String)>>,
}

impl Wish {
    fn new() -> Self {
        Self { text: RwSignal::default(), refusal: RwSignal::default() }
    }

    /// `grant` takes the wish, or says why not.
    fn input(
        self,
        setup: Setup,
        label: &str,
        hint: &str,
        purpose: Use,
        grant: Callback<String, Result<(), String>>,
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

    fn make(self, wish: String, grant: Callback<String, Result<(), String>>) {
        self.text.set(wish.clone());
        self.refusal.set(grant.run(wish.clone()).err().map(|why| (wish, why)));
    }
}

/// One item, such as the weapon. An empty box means none.
#[component]
pub fn ItemBox(
    setup: Setup,
    key: &'static str,
    label: &'static str,
    hint: &'static str,
    #[prop(default = Use::Wield)] purpose: Use,
    item: Signal<Option<String>>,
) -> impl IntoView {
    let wish = Wish::new();
    let held = Memo::new(move |_| item.get().unwrap_or_default());
    let restore = move |()| wish.text.set(held.get());
    Effect::new(move || restore(()));
    let grant = Callback::new(move |text: String| try_equip(setup, key, &[text]));
    // Leaving the box must not leave it showing one item while the odds are for another.
    let on_leave = move |_| {
        if let Some(text) =
            wish.text.try_get().filter(|text| held.try_get().is_some_and(|held| held != *text))
        {
            wish.make(text, grant);
        }
    };
    view! {
        <div class="field" on:focusout=on_leave>
            <span aria-hidden="true">{label}</span>
            {wish.input(setup, label, hint, purpose, grant, Callback::new(restore))}
        </div>
    }
}

/// Several items. Choosing one puts it back in the box, to be changed.
#[component]
pub fn ItemList(
    setup: Setup,
    key: &'static str,
    label: &'static str,
    purpose: Use,
    items: Signal<Vec<String>>,
) -> impl IntoView {
    let (wish, frame) = (Wish::new(), NodeRef::<html::Div>::new());
    let items = Memo::new(move |_| items.get());
    let changing = RwSignal::new(None::<usize>);
    let finish = move |()| {
        changing.set(None);
        wish.text.set(String::new());
    };
    Effect::new(move || {
        items.track();
        changing.set(None);
    });
    Effect::new(move || {
        if wish.text.read().is_empty() {
            changing.set(None);
        }
    });
    let grant = Callback::new(move |text: String| {
        let items = items.get();
        let replacing = |index: usize| {
            let mut items = items.clone();
            items[index] = text.clone();
            items
        };
        match changing.get() {
            Some(index) => setup.try_list(key, &replacing(index))?,
            None if text.trim().is_empty() => {}
            // New armor takes the place of whatever is in its way.
            None => {
                try_equip(setup, key, &[&items[..], std::slice::from_ref(&text)].concat()).or_else(|why| {
                    let fits = purpose == Use::Wear
                        && (0..items.len()).any(|index| try_equip(setup, key, &replacing(index)).is_ok());
                    if fits { Ok(()) } else { Err(why) }
                })?
            }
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
            wish.text.set(items.get().swap_remove(index));
            focus("input");
        };
        let remove = move |_| {
            let mut items = items.get();
            items.remove(index);
            setup.set_list(key, &items);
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
    let hint = if purpose == Use::Wear { "Put on: +2 speed boots…" } else { "Add: wand of fire (0:4)…" };
    view! {
        <div class="field" node_ref=frame>
            <span aria-hidden="true">{label}</span>
            <ul class="items" aria-label=format!("{label} items") tabindex="-1">{move || items.get().into_iter().enumerate().map(chip).collect_view()}</ul>
            {wish.input(setup, label, hint, purpose, grant, Callback::new(finish))}
        </div>
    }
}
