//! All the heroes on the device: choosing, deleting, and the file.

use farlook_heroes::{Deleted, Entry, Unreadable};
use leptos::prelude::*;

use super::{intake::Intake, pointer, summary::calling};
use crate::{
    browser,
    heroes::storage,
    pages::hero::{backup, report::Desk, store::store},
};

thread_local! {
    /// With their names. They can be brought back until the tab is closed.
    static DELETED: ArcRwSignal<Vec<(String, Deleted)>> = ArcRwSignal::default();
}

fn fault(entry: &Unreadable) -> String {
    match entry.awaits {
        Some(version) => format!("Needs a connection, to fetch {version}"),
        None => if entry.is_newer { "Saved by a newer release of Farlook" } else { "Damaged" }.into(),
    }
}

/// Reports the records that cannot be read.
pub fn trouble() -> Option<AnyView> {
    storage::track();
    let unreadable: Vec<_> = store()
        .entries()
        .into_iter()
        .filter_map(|(_, entry)| entry.err().filter(|it| it.awaits.is_none()))
        .collect();
    let newer = unreadable.iter().filter(|it| it.is_newer).count();
    let sentence = |number: usize, text: &'static str| {
        (number > 0)
            .then(|| format!("{number} saved {} {text} ", if number == 1 { "hero is" } else { "heroes are" }))
    };
    let sentences = [
        sentence(unreadable.len() - newer, "damaged."),
        sentence(newer, "from a newer release of Farlook: reload to update."),
    ];
    let text = sentences.into_iter().flatten().collect::<String>()
        + "What cannot be read is kept as it is, and is in an export.";
    (!unreadable.is_empty()).then(|| view! { <p class="notice" role="alert">{text}</p> }.into_any())
}

pub fn card(desk: Desk, intake: Intake) -> AnyView {
    let rows = move || {
        storage::track();
        let current = desk.current.get().map(|it| it.key);
        let kept = store()
            .entries()
            .into_iter()
            .map(|entry| (entry.0.clone(), row(desk, current.as_ref() == Some(&entry.0), entry)));
        let gone = DELETED
            .with(Get::get)
            .into_iter()
            .map(|(name, deleted)| (deleted.key.clone(), deleted_row(name, deleted)));
        let mut rows: Vec<_> = kept.chain(gone).collect();
        rows.sort_by(|a, b| b.0.cmp(&a.0));
        rows.into_iter().map(|(_, row)| row).collect_view()
    };
    let import = move |event| {
        browser::take_file(&event_target(&event)).iter().for_each(|file| intake.take_export_file(file))
    };
    view! {
        <section class="card">
            <h2>"Heroes on this device"</h2>
            <ul class="rows roster">{rows}</ul>
            {backup::reminder}
            <p class="actions">
                {backup::offers("Export heroes")}
                <label class="button file">"Import heroes"<input type="file" accept=".json,application/json" on:change=import /></label>
            </p>
        </section>
    }
    .into_any()
}

fn row(desk: Desk, is_current: bool, (key, entry): Entry) -> AnyView {
    let (name, about) = match &entry {
        Ok(record) => (record.name.clone(), calling(record)),
        Err(unreadable) => (unreadable.name.clone().unwrap_or("A hero".into()), fault(unreadable)),
    };
    let action = if is_current { "Set aside" } else { "Use" };
    let (chosen, named) = (key.clone(), name.clone());
    let choose = move |_| {
        desk.news.set(None);
        store().choose((!is_current).then_some(&chosen));
        pointer::show_news();
    };
    let delete = move |_| {
        desk.news.set(None);
        let deleted = store().delete(&key).map(|deleted| (named.clone(), deleted));
        DELETED.with(|all| all.write().extend(deleted));
        browser::after_paint(|| pointer::go_to(".roster .undo"));
    };
    view! {
        <li aria-current=is_current.then_some("true")>
            <span><strong>{name.clone()}</strong>" "{is_current.then_some(view! { <span class="tag">"current"</span> })}<small>{about}</small></span>
            <button hidden=entry.is_err() aria-label=format!("{action} {name}") on:click=choose>{action}</button>
            <button class="quiet" aria-label=format!("Delete {name}") title="Delete" on:click=delete>"×"</button>
        </li>
    }
    .into_any()
}

/// Undo is at the other end of the row from Delete.
fn deleted_row(name: String, deleted: Deleted) -> AnyView {
    let undo = move |_| {
        store().restore(&deleted);
        DELETED.with(|all| all.write().retain(|(_, it)| *it != deleted));
    };
    view! {
        <li>
            <button class="undo" aria-label=format!("Undo deleting {name}") on:click=undo>"Undo"</button>
            <span class="muted">{format!("Deleted {name}.")}</span>
        </li>
    }
    .into_any()
}
