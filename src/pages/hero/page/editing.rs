//! The arena's editor, at work on the saved hero instead of the address bar.

use farlook_engine::{Version, scenario::Stat};
use farlook_heroes::HeroError;
use farlook_heroes::{Account, Record, Sheet, stored::LONGEST_NAME, tidy_name};
use farlook_text::numbers::plain;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    address_bar::{History, Link},
    form::Form,
    pages::{
        arena::{
            answer::misreading,
            editor::{HeroEditor, Level, depth_box, stat_box},
            setup::Setup,
        },
        hero::{report::Desk, store::store},
    },
    tables,
    widgets::{Faults, game_box},
};

pub fn cards(desk: Desk, account: Memo<Account>) -> AnyView {
    let version = Memo::new(move |_| desk.current.get().map(|it| it.record.version()));
    let (identity, fault) = identity(desk);
    let editor = move || version.get().map(|version| untrack(|| editor(desk, version, account)));
    view! { <section class="card"><h2>"Saved as"</h2>{identity}{fault}</section>{editor} }.into_any()
}

fn identity(desk: Desk) -> (AnyView, AnyView) {
    let fault = RwSignal::new(None::<String>);
    // A refused change is taken out of its control again.
    let record = move || fault.with(|_| desk.current.get().map(|it| it.record).unwrap_or_default());
    let rename = move |event| {
        let name = tidy_name(&event_target_value(&event));
        let key = desk.current.get().map(|it| it.key).unwrap_or_default();
        let renamed = |record: &Record| match name {
            _ if name.is_empty() => Err(HeroError::NoName),
            _ if store().other_names(&key).contains(&name) => Err(HeroError::NameTaken(name)),
            _ => Ok(record.named(name)),
        };
        fault.try_set(desk.edit(renamed).err().map(|it| it.to_string()));
    };
    let switch = move |version| {
        spawn_local(async move {
            let edit = || desk.edit(|record| record.edited(&Sheet { version, ..record.sheet() }));
            let outcome = match tables::fetch(version).await {
                _ if fault.is_disposed() => return,
                Ok(()) => edit().map_err(|it| it.to_string()),
                Err(missing) => Err(missing.to_string()),
            };
            fault.try_set(outcome.err());
        });
    };
    let chosen = Signal::derive(move || record().version());
    let fields = view! {
        <div class="pair">
            <label class="field">
                <span>"Name"</span>
                <input aria-label="Name" maxlength=LONGEST_NAME autocomplete="off" spellcheck="false" prop:value=move || record().name.clone() on:change=rename />
            </label>
            <label class="field">
                <span>"Game version"</span>
                {game_box("Game version", Version::has_fights, chosen, Box::new(switch))}
            </label>
        </div>
    };
    (
        fields.into_any(),
        (move || fault.get().map(|text| view! { <p class="field-fault" role="alert">{text}</p> })).into_any(),
    )
}

/// For controls whose every change is saved.
pub fn saved_setup(desk: Desk, version: Version) -> Setup {
    let stored = Memo::new(move |_| desk.current.get().map(|it| it.record.link()).unwrap_or_default());
    let link = Link::detached(stored.get());
    let edited = move |record: &Record| record.edited(&link.with(|address| Sheet::of(address, version)));
    // A number that is half typed is left alone, unless the hero has been changed from elsewhere.
    Effect::new(move || {
        let stored = stored.get();
        if untrack(|| {
            desk.current.get().is_none_or(|it| edited(&it.record).map(|it| it.link()) != Ok(stored.clone()))
        }) {
            link.change(History::Replace, &|address| address.clone_from(&stored));
        }
    });
    Effect::new(move || {
        if link.with(|address| *address != stored.get_untracked()) {
            // The editor says what is wrong with a hero that cannot be saved.
            let _ = untrack(|| desk.edit(edited));
        }
    });
    Setup::new(Form::new(link, version))
}

fn editor(desk: Desk, version: Version, account: Memo<Account>) -> AnyView {
    let setup = saved_setup(desk, version);
    view! {
        <Faults form=setup.form />
        {move || misreading(setup)}
        <HeroEditor setup>
            {ac_drift(desk, setup, account)}
            <div class="pair">{stat_box(setup, Stat::Hp)}{depth_box(setup)}</div>
        </HeroEditor>
        <section class="card"><h2>"The level"</h2><Level setup /></section>
    }
    .into_any()
}

/// Armor that is added by hand may have been counted in the game's AC already.
fn ac_drift(desk: Desk, setup: Setup, account: Memo<Account>) -> impl IntoView {
    move || {
        let (ac, unexplained) =
            setup.hero(|hero| (hero.character.ac(), i32::from(hero.character.protection)));
        let shown = account.read().ac.filter(|shown| *shown != ac && !setup.is_misread())?;
        let keep = move |_| {
            let kept = desk.edit(|record| {
                let mut sheet = record.sheet();
                sheet.hero.protection = Some(unexplained + ac - shown);
                record.edited(&sheet)
            });
            kept.unwrap_or_else(|fault| desk.refuse(fault));
        };
        Some(view! {
            <p class="company">
                <span class="warn">{format!("The pasted game showed AC {}.", plain(shown))}</span>
                <button on:click=keep>{format!("Use AC {}", plain(shown))}</button>
            </p>
        })
    }
}
