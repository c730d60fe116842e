//! A table of hundreds of monsters that keeps up with typing on a slow phone.
//!
//! A keystroke is painted first. The rows follow a few at a time, each group in a `tbody` of its own, which
//! the stylesheet lays out apart from the rest. In the end every row is in the page, for Find and for screen readers.

use std::{rc::Rc, time::Duration};

use farlook_engine::{formula::generation::Place, tables::Species};
use farlook_sim::danger::Risk;
use gloo::utils::document;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser;

const ROWS_IN_GROUP: usize = 5;
const GROUPS_ON_SCREEN: usize = 6;
const PAUSE_FOR_NEXT_KEY: Duration = Duration::from_millis(300);
/// The least, in rem. It keeps the page from collapsing while the rows come in.
const ROW_HEIGHT: f64 = 2.5;

/// The place that a row describes, and a figure in it that can change.
type Edition = (Option<Place>, Option<Risk>);

#[derive(Clone)]
pub struct TableRow {
    /// The monster's id, and what else the row depends on. A row is built once for each.
    key: (usize, Edition),
    view: Rc<dyn Fn() -> AnyView>,
}

impl TableRow {
    /// `view` gives a `tr` with nothing reactive in it.
    pub fn new(species: &Species, place: Option<Place>, view: impl Fn() -> AnyView + 'static) -> Self {
        Self { key: (species.id as usize, (place, None)), view: Rc::new(view) }
    }

    pub fn showing(mut self, figure: Option<Risk>) -> Self {
        self.key.1.1 = figure;
        self
    }
}

/// Each row's link gets the parameters of the address `onward`.
pub fn long_table(
    class: Signal<&'static str>,
    heading: AnyView,
    rows: Box<dyn Fn() -> Vec<TableRow>>,
    onward: Signal<String>,
) -> AnyView {
    let (node, count) = (NodeRef::<html::Table>::new(), RwSignal::new(0));
    let filling = StoredValue::new_local(None::<Filling>);
    let (is_due, wake) = (StoredValue::new(true), Trigger::new());
    let query = Memo::new(move |_| onward.get().split_once('?').unwrap_or_default().1.to_owned());
    Effect::new(move || {
        query.get();
        browser::after_paint(move || {
            let Some(query) = query.try_get_untracked() else { return };
            filling.write_value().iter_mut().for_each(|it| it.set_query(query.clone()));
        });
    });
    Effect::new(move || {
        wake.track();
        let Some(table) = node.get() else { return };
        let list = filling
            .write_value()
            .get_or_insert_with(|| Filling::new(table.into(), query.get_untracked()))
            .interrupt();
        if !is_due.get_value() && !browser::is_going_back() {
            // Until then nothing is tracked, so a burst of changes makes one list.
            let resume = move || _ = is_due.try_update_value(|is_due| *is_due = true).map(|()| wake.notify());
            return browser::after_paint(resume);
        }
        is_due.set_value(false);
        let rows = rows();
        count.set(rows.len());
        with_list(filling, list, |it| untrack(|| it.start(rows)));
        request_animation_frame(move || carry_on(filling, list));
    });
    view! {
        <table class=move || format!("list {}", class.get()) node_ref=node hidden=move || count.get() == 0
            style:min-height=move || format!("{}rem", (ROW_HEIGHT * (count.get() + 1) as f64) as u32)>
            <thead><tr>{heading}</tr></thead>
        </table>
    }
    .into_any()
}

type Shared = StoredValue<Option<Filling>, LocalStorage>;

/// None if the table has gone, or has been given another list.
fn with_list<T>(filling: Shared, list: u32, step: impl FnOnce(&mut Filling) -> T) -> Option<T> {
    filling.try_update_value(|it| it.as_mut().filter(|it| it.list == list).map(step)).flatten()
}

fn carry_on(filling: Shared, list: u32) {
    let with = move |step: fn(&mut Filling) -> bool| with_list(filling, list, step) == Some(true);
    let advance = move || {
        if with(Filling::advance_and_measure) {
            carry_on(filling, list);
        }
    };
    let is_typing = || document().active_element().is_some_and(|it| it.tag_name() == "INPUT");
    let may_wait = with(|it| it.groups_done == GROUPS_ON_SCREEN) && is_typing();
    set_timeout(advance, if may_wait { PAUSE_FOR_NEXT_KEY } else { Duration::ZERO });
}

struct Filling {
    table: Element,
    query: String,
    rows: Vec<TableRow>,
    /// Each monster's row as it was last built, by id.
    built: Vec<Option<(Edition, Element)>>,
    groups: Vec<Element>,
    groups_done: usize,
    first_stale: Option<Element>,
    /// Counts the lists, so that the timer of an earlier one stops.
    list: u32,
}

impl Filling {
    fn new(table: Element, query: String) -> Self {
        // Leptos hands on the table of the page before, if that had one in the same place.
        while let Some(old_group) = table.query_selector("tbody").ok().flatten() {
            old_group.remove();
        }
        let (rows, built, groups) = (Vec::new(), Vec::new(), Vec::new());
        Self { table, query, rows, built, groups, groups_done: 0, first_stale: None, list: 0 }
    }

    /// Building the rows anew for this would make the list blink.
    fn set_query(&mut self, query: String) {
        if self.query != query {
            self.query = query;
            self.built.iter().flatten().for_each(|(_, row)| self.aim_link(row));
        }
    }

    fn aim_link(&self, row: &Element) {
        let Ok(Some(link)) = row.query_selector("a") else { return };
        let href = link.get_attribute("href").unwrap_or_default();
        let _ = link
            .set_attribute("href", &format!("{}?{}", href.split('?').next().unwrap_or_default(), self.query));
    }

    /// Gives the number of the next list.
    fn interrupt(&mut self) -> u32 {
        let _ = self.table.set_attribute("aria-busy", "true");
        self.list = self.list.wrapping_add(1);
        self.list
    }

    fn start(&mut self, rows: Vec<TableRow>) {
        self.rows = rows;
        let pairs = self.groups.iter().zip(self.rows.chunks(ROWS_IN_GROUP));
        self.groups_done = pairs.take_while(|(group, rows)| self.is_showing(group, rows)).count();
        let is_going_back = browser::is_going_back();
        let _ = self.table.set_attribute("data-filling", "");
        while self.advance() && is_going_back {}
    }

    /// A measured group keeps its height while the browser skips it for being off screen. Laying each one out now
    /// also keeps a run of them from adding up to one long frame.
    fn advance_and_measure(&mut self) -> bool {
        let (next, has_advanced) = (self.groups_done, self.advance());
        let height = self.groups.get(next).map_or(0, Element::client_height);
        if let Some(group) =
            self.groups.get(next).filter(|_| (GROUPS_ON_SCREEN..self.groups_done).contains(&next))
        {
            let style = HtmlElement::style(group.unchecked_ref());
            let _ = style.set_property("contain-intrinsic-block-size", &format!("auto {height}px"));
            let _ = style.set_property("content-visibility", "auto");
        }
        has_advanced
    }

    /// Brings one group up to date, or removes a spare one. False if there was nothing left to do.
    fn advance(&mut self) -> bool {
        if let Some(rows) = self.rows.chunks(ROWS_IN_GROUP).nth(self.groups_done).map(<[_]>::to_vec) {
            self.fill_next_group(&rows);
        } else if self.groups.len() > self.groups_done {
            self.groups.pop().iter().for_each(Element::remove);
        } else {
            ["aria-busy", "data-filling"].into_iter().for_each(|name| _ = self.table.remove_attribute(name));
            return false;
        }
        // The stylesheet pushes the stale groups out of sight, which is much quicker than removing or hiding them.
        self.first_stale.iter().for_each(|group| group.set_class_name(""));
        self.first_stale = self.groups.get(self.groups_done).cloned();
        self.first_stale.iter().for_each(|group| group.set_class_name("first-stale"));
        true
    }

    fn fill_next_group(&mut self, rows: &[TableRow]) {
        if self.groups.len() == self.groups_done {
            let group = document().create_element("tbody").expect("tbody is an element's name");
            let _ = self.table.append_child(&group);
            self.groups.push(group);
        }
        let group = self.groups[self.groups_done].clone();
        if !self.is_showing(&group, rows) {
            let _ = group.remove_attribute("style");
            group.set_text_content(None);
            rows.iter().for_each(|row| _ = group.append_child(&self.element(row)));
        }
        self.groups_done += 1;
    }

    fn is_showing(&self, group: &Element, rows: &[TableRow]) -> bool {
        let shown = std::iter::successors(group.first_element_child(), Element::next_element_sibling);
        shown.map(Some).eq(rows.iter().map(|row| self.built(row)))
    }

    fn built(&self, TableRow { key: (id, edition), .. }: &TableRow) -> Option<Element> {
        self.built.get(*id)?.clone().filter(|(built_for, _)| built_for == edition).map(|(_, element)| element)
    }

    fn element(&mut self, row: &TableRow) -> Element {
        self.built(row).unwrap_or_else(|| {
            let ((id, edition), element) = (row.key, (row.view)().build().elements().remove(0));
            self.aim_link(&element);
            self.built.resize(self.built.len().max(id + 1), None);
            self.built[id] = Some((edition, element.clone()));
            element
        })
    }
}
