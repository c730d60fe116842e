//! A table of hundreds of monsters that keeps up with typing on a slow phone.
//!
//! Only the first rows change at once. The others follow a few at a time, each group in a `tbody` of its own, which
//! the stylesheet lays out apart from the rest. In the end every row is in the page, for Find and for screen readers.

use std::time::Duration;

use farlook_engine::tables::SpeciesId;
use farlook_ui::browser;
use gloo::utils::document;
use leptos::{html, prelude::*};
use web_sys::Element;

const ROWS_IN_GROUP: usize = 6;
const GROUPS_ON_SCREEN: usize = 5;
const PAUSE_FOR_NEXT_KEY: Duration = Duration::from_millis(300);
/// The least, in rem. It keeps the page from collapsing while the rows come in.
const ROW_HEIGHT: f64 = 2.5;

pub trait TableRow: Copy + PartialEq + Send + Sync + 'static {
    fn id(self) -> SpeciesId;
    /// A `tr` with nothing reactive in it.
    fn view(self) -> AnyView;
}

struct Filling<R> {
    table: Element,
    rows: Vec<R>,
    /// Each monster's row as it was last built, by id.
    built: Vec<Option<(R, Element)>>,
    groups: Vec<Element>,
    groups_done: usize,
    frontier: Option<Element>,
    /// Counts the lists, so that the timer of an earlier one stops.
    list: u32,
}

pub fn long_table<R: TableRow>(class: Signal<&'static str>, heading: AnyView, rows: Memo<Vec<R>>) -> AnyView {
    let node = NodeRef::<html::Table>::new();
    node.on_load(move |table| {
        let (rows_now, built, groups) = (Vec::new(), Vec::new(), Vec::new());
        let filling = Filling {
            table: table.into(),
            rows: rows_now,
            built,
            groups,
            groups_done: 0,
            frontier: None,
            list: 0,
        };
        let filling = StoredValue::new_local(filling);
        Effect::new(move || {
            let list = filling.write_value().start(rows.get());
            request_animation_frame(move || carry_on(filling, list));
        });
    });
    let count = move || rows.with(Vec::len);
    view! {
        <table class=move || format!("list {}", class.get()) node_ref=node hidden=move || count() == 0
            style:min-height=move || format!("{}rem", (ROW_HEIGHT * (count() + 1) as f64) as u32)>
            <thead><tr>{heading}</tr></thead>
        </table>
    }
    .into_any()
}

fn carry_on<R: TableRow>(filling: StoredValue<Filling<R>, LocalStorage>, list: u32) {
    let advance = move || {
        if filling.try_update_value(|it| it.list == list && it.advance()) == Some(true) {
            // Laying out each group now keeps a run of them from adding up to one long frame.
            filling.read_value().table.client_height();
            carry_on(filling, list);
        }
    };
    let is_typing = || document().active_element().is_some_and(|it| it.tag_name() == "INPUT");
    let has_filled_screen = filling.try_with_value(|it| it.groups_done == GROUPS_ON_SCREEN) == Some(true);
    set_timeout(advance, if has_filled_screen && is_typing() { PAUSE_FOR_NEXT_KEY } else { Duration::ZERO });
}

impl<R: TableRow> Filling<R> {
    fn start(&mut self, rows: Vec<R>) -> u32 {
        (self.rows, self.list) = (rows, self.list.wrapping_add(1));
        let _ = self.table.set_attribute("aria-busy", "true");
        let unchanged = self.groups.iter().zip(self.rows.chunks(ROWS_IN_GROUP));
        self.groups_done = unchanged.take_while(|(group, rows)| self.is_showing(group, rows)).count();
        self.mark_frontier();
        while self.advance() && browser::is_going_back() {}
        self.list
    }

    /// Brings one group up to date. False if there was none left.
    fn advance(&mut self) -> bool {
        let Some(rows) = self.rows.chunks(ROWS_IN_GROUP).nth(self.groups_done).map(<[R]>::to_vec) else {
            let spare = if self.groups.len() > self.groups_done { self.groups.pop() } else { None };
            match &spare {
                Some(group) => group.remove(),
                None => _ = self.table.remove_attribute("aria-busy"),
            }
            return spare.is_some();
        };
        if self.groups.len() == self.groups_done {
            let group = document().create_element("tbody").expect("tbody is an element's name");
            let _ = self.table.append_child(&group);
            self.groups.push(group);
        }
        let group = self.groups[self.groups_done].clone();
        if !self.is_showing(&group, &rows) {
            group.set_text_content(None);
            rows.into_iter().for_each(|row| _ = group.append_child(&self.element(row)));
        }
        self.groups_done += 1;
        self.mark_frontier();
        true
    }

    /// The stylesheet pushes the stale groups out of sight, which is much quicker than removing or hiding them.
    fn mark_frontier(&mut self) {
        let frontier = self.groups.get(self.groups_done).cloned();
        std::mem::replace(&mut self.frontier, frontier).iter().for_each(|old| old.set_class_name(""));
        self.frontier.iter().for_each(|new| new.set_class_name("first-stale"));
    }

    fn built(&self, row: R) -> Option<&Element> {
        self.built
            .get(row.id() as usize)?
            .as_ref()
            .filter(|(built, _)| *built == row)
            .map(|(_, element)| element)
    }

    fn is_showing(&self, group: &Element, rows: &[R]) -> bool {
        let shown = std::iter::successors(group.first_element_child(), Element::next_element_sibling);
        shown.map(Some).eq(rows.iter().map(|row| self.built(*row).cloned()))
    }

    fn element(&mut self, row: R) -> Element {
        self.built(row).cloned().unwrap_or_else(|| {
            let (index, element) = (row.id() as usize, row.view().build().elements().remove(0));
            self.built.resize(self.built.len().max(index + 1), None);
            self.built[index] = Some((row, element.clone()));
            element
        })
    }
}
