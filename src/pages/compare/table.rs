//! The table of a comparison.

use farlook_engine::{Version, tables::Species};
use farlook_text::{
    comparison::{Cell, Entry, Row},
    games::short_name,
    names::title,
};
use leptos::prelude::*;

use super::lineup::Lineup;
use crate::{form::Form, heroes, widgets::MonsterLink};

#[derive(Clone, Copy, PartialEq)]
pub struct Column {
    pub version: Version,
    pub species: &'static Species,
    /// Its place in the link. `None` where the columns are games.
    pub place: Option<usize>,
}

impl Column {
    fn name(&self) -> String {
        if self.place.is_some() { title(self.species) } else { short_name(self.version).into() }
    }
}

pub fn table(form: Form, lineup: Lineup, columns: &[Column], rows: Vec<Row>) -> AnyView {
    let heading = |column: &Column| {
        let Column { version, species, place } = *column;
        let remove = |place| {
            view! { <button class="quiet" aria-label=format!("Remove {}", title(species)) on:click=move |_| lineup.replace(place, None)>"×"</button> }
        };
        view! {
            <th scope="col">
                {place.is_none().then(|| view! { <b>{short_name(version)}</b> })}
                <MonsterLink species version from=form.link />
                {place.filter(|_| columns.len() > 1).map(remove)}
            </th>
        }
    };
    let fight = |column: &Column| {
        let Column { version, species, .. } = *column;
        let label = format!("Fight {} in {version}", title(species));
        let href = move || form.link.to(heroes::fight(species, version));
        view! { <td>{version.has_fights().then(|| view! { <a class="button" aria-label=label href=href>"Fight"</a> })}</td> }
    };
    view! {
        <table class="comparison" data-columns=columns.len() aria-label="Comparison">
            <thead><tr><td></td>{columns.iter().map(heading).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(|it| row(it, columns)).collect_view()}</tbody>
            <tfoot><tr><td></td>{columns.iter().map(fight).collect_view()}</tr></tfoot>
        </table>
    }
    .into_any()
}

fn row(row: Row, columns: &[Column]) -> AnyView {
    let (differs, is_long) = (row.differs(), row.is_long);
    let entry = |run: &[Entry]| {
        let text = if run.len() > 1 {
            format!("{}\u{a0}×\u{a0}{}", run[0].text, run.len())
        } else {
            run[0].text.clone()
        };
        match run.iter().all(|it| it.is_shared) {
            true => view! { <span>{text}</span> }.into_any(),
            false => view! { <strong>{text}</strong> }.into_any(),
        }
    };
    let cell = |Cell { columns: span, entries, strength }| {
        let whose = columns[span.clone()].iter().map(Column::name).collect::<Vec<_>>().join(", ");
        // Every bar is to the scale of one column.
        let bar = |share: u32| view! { <i style:width=format!("{}%", share / span.len() as u32)></i> };
        view! {
            <td colspan=span.len()>
                {(differs && is_long).then(|| view! { <small>{whose}</small> })}
                <div>{entries.chunk_by(|one, next| one.text == next.text).map(entry).collect_view()}</div>
                {strength.filter(|_| differs).map(bar)}
            </td>
        }
    };
    view! {
        <tr class:differs=differs class:long=is_long>
            <th scope="row">
                {row.name}
                {row.gloss.map(|gloss| view! { " "<small>{gloss}</small> })}
                {differs.then(|| view! { " "<b role="img" aria-label="differs">"≠"</b> })}
            </th>
            {row.cells.into_iter().map(cell).collect_view()}
        </tr>
    }
    .into_any()
}
