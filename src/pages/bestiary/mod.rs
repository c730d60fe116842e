//! Every monster, searched as you type.

mod columns;
mod danger;
mod filters;
mod query;
mod wall;

use farlook_engine::words::Word;
use farlook_link::Address;
use farlook_text::{
    danger::{Severity, dangers},
    numbers::count,
    search,
};
use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};

use self::{
    columns::{Column, Row, SortOrder},
    danger::Dangers,
    filters::Filters,
};
use crate::{
    address_bar::History,
    browser,
    form::Form,
    onward::onward,
    pages::compare::MOST_COMPARED,
    route::Page,
    variant_names,
    widgets::{Later, MonsterLink, TableRow, long_table, no_match, prepare_to_search},
};

const WALL: &str = "wall";

pub fn page(form: Form) -> AnyView {
    browser::set_title("Monsters");
    let version = form.version;
    let filters = Filters::new(form);
    let query = filters.query;
    let dangers = Dangers::new(form, filters);
    let found = Memo::new(move |_| {
        variant_names::follow_for(&query.read().text);
        query.read().rows(&|species| dangers.of(species))
    });
    let rows = move || found.get().unwrap_or_default();
    let length = Memo::new(move |_| found.with(|found| found.as_ref().map(Vec::len).map_err(|fault| *fault)));
    let table_rows = move || {
        rows()
            .into_iter()
            .map(|row| TableRow::new(row.species, row.place, move || table_row(row)).showing(row.danger))
            .collect()
    };
    let class = Signal::derive(move || {
        match query.with(|it| (it.place.is_some(), it.sort == Some(Column::Danger))) {
            (false, false) => "bestiary",
            (true, false) => "bestiary here",
            (false, true) => "bestiary ranked",
            (true, true) => "bestiary here ranked",
        }
    });
    let search = move |event| {
        // One character past the limit is enough to be refused, and keeps the link short.
        let text: String = event_target_value(&event).chars().take(search::LONGEST_QUERY + 1).collect();
        form.set("q", Some(text).filter(|text| !text.is_empty()), History::Merge("q"));
    };
    let to = move |page| onward(&form.link.with(Address::clone).at(query.read().place), page);
    let monster_page = Memo::new(move |_| to(Page::Monster.address(version)));
    let view = form.choice("view", "View", ["list", WALL].map(|word| (word, String::new())).into());
    let is_wall = Memo::new(move |_| view.word() == Some(WALL));
    let tab = move |wants_wall: bool, label: &'static str| {
        let choose = move |_| view.set(wants_wall.then(|| WALL.into()));
        view! { <button aria-pressed=move || (is_wall.get() == wants_wall).to_string() on:click=choose>{label}</button> }
    };
    let species = move || rows().into_iter().map(|row| row.species).collect::<Vec<_>>();
    let to_compare =
        Memo::new(move |_| Some(species()).filter(|it| it.len() <= MOST_COMPARED).unwrap_or_default());
    let compare = move || {
        let (mut address, ids) = (Page::Compare.address(version), to_compare.get());
        let ids: Vec<_> = ids.iter().map(|it| it.id.as_str()).collect();
        address.set("monsters", (!ids.is_empty()).then(|| ids.join(",")));
        to(address).to_string()
    };
    let list = move || {
        let headings = Column::all().map(|column| heading(filters, column)).collect_view().into_any();
        view! {
            {long_table(class, headings, Box::new(table_rows), Signal::derive(move || monster_page.get().to_string()))}
            <p class="muted">
                "Diff is difficulty. Spd is speed, and yours is 12. AC is armor class: lower is harder to hit. "
                "MR is magic resistance. A red tag can kill whatever your hit points."
            </p>
        }
        .into_any()
    };
    let wall = move || wall::wall(version, Memo::new(move |_| species()), monster_page);
    let open_first = move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && !query.read().text.is_empty()
            && let Some(row) = rows().first()
        {
            let first = to(Page::Monster.about(row.species, version));
            form.link.change(History::Push, &|address| *address = first.clone());
        }
    };
    let export = move |event: MouseEvent| {
        let file = format!(
            "data:text/csv;charset=utf-8,{}",
            js_sys::encode_uri_component(&columns::export(&rows()))
        );
        let _ = event_target::<web_sys::Element>(&event).set_attribute("href", &file);
    };
    view! {
        <div class="title-row">
            <h1>"Monsters"</h1>
            <div class="views" role="group" aria-label="View">
                {tab(false, "List")}{tab(true, "Wall")}
                <a class="button" href=compare>"Compare"{move || Some(to_compare.get().len()).filter(|it| *it > 1).map(|it| format!(" {it}"))}</a>
            </div>
        </div>
        <input class="search" type="search" aria-label="Search monsters" placeholder="Name, game text, or pink h"
            autocomplete="off" autocapitalize="none" spellcheck="false"
            prop:value=move || query.get().text on:focus=move |_| prepare_to_search(version) on:input=search on:keydown=open_first />
        {filters.panel()}
        <Later>
            <p class="tally">
                <span aria-live="polite">{move || format!("{} in {version}", count(length.get().unwrap_or(0) as u64, "monster"))}</span>
                {dangers.offer()}
                <a href="data:," download=format!("farlook-monsters-{}.csv", version.name()) on:click=export>"Export as CSV"</a>
            </p>
            {dangers.status()}
            {move || match length.get() {
                Err(fault) => Some(view! { <p class="notice bad" role="alert">{fault.to_string()}</p> }.into_any()),
                Ok(length) => (length == 0).then(|| view! { <Later>{move || nothing_found(form, &query.get().text)}</Later> }.into_any()),
            }}
            {move || if is_wall.get() { untrack(wall) } else { untrack(list) }}
        </Later>
    }
    .into_any()
}

fn class_of(column: Column) -> String {
    format!("{}{}", column.word(), if column.is_extra() { " extra" } else { "" })
}

fn heading(filters: Filters, column: Column) -> impl IntoView {
    let sort = move |event: MouseEvent| {
        let is_ascending = filters.order_of(column) == Some(SortOrder::Ascending);
        filters.sort_by(column, if is_ascending { SortOrder::Descending } else { SortOrder::Ascending });
        let table = event_target::<web_sys::Element>(&event).closest("table").ok().flatten();
        table
            .filter(|table| table.get_bounding_client_rect().top() < 0.0)
            .inspect(|table| table.scroll_into_view());
    };
    let order = move || {
        filters
            .order_of(column)
            .map(|order| if order == SortOrder::Ascending { "ascending" } else { "descending" })
    };
    let (heading, name) = column.titles();
    view! {
        <th class=class_of(column) aria-sort=order>
            <button title=format!("Sort by {}", name.to_ascii_lowercase()) on:click=sort>{heading}</button>
        </th>
    }
}

fn table_row(row: Row) -> AnyView {
    let deadly = dangers(row.version, row.species)
        .into_iter()
        .next()
        .filter(|worst| worst.severity == Severity::Deadly);
    let cell = |column: Column| view! { <td class=class_of(column)>{column.text(&row)}</td> };
    view! {
        <tr>
            <th scope="row" class=Column::Name.word()>
                <MonsterLink species=row.species version=row.version />
                {deadly.map(|danger| view! { <span class="tag deadly">{danger.name}</span> })}
            </th>
            {Column::all().filter(|column| *column != Column::Name).map(cell).collect_view()}
        </tr>
    }
    .into_any()
}

fn nothing_found(form: Form, query: &str) -> AnyView {
    variant_names::follow_for(query);
    let is_filtered_out = search::search(form.version, query).is_ok_and(|found| !found.is_empty());
    let Some(failure) = search::likeliest(form.version, query).err().filter(|_| !is_filtered_out) else {
        return view! { <p class="notice">"No monster passes these filters."</p> }.into_any();
    };
    no_match(form, failure)
}
