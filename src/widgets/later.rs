//! Building a long page a part at a time, so that a slow phone shows its top at once and never stops answering.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use gloo::utils::document_element;
use leptos::prelude::*;

use crate::browser;

/// The scripts in public/ wait for this, and for nothing of the class `loading` to be left.
const SHOWN: &str = "farlook:shown";

#[derive(Default)]
struct Queue {
    /// In the order of the page, so that no part pushes another down.
    waiting: VecDeque<RwSignal<bool>>,
    /// How many have been found inside the part that is being built.
    nested: usize,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

/// Shows its children in a task of their own, after everything above them.
#[component]
pub fn Later(children: Children) -> AnyView {
    if browser::is_going_back() {
        return children();
    }
    let is_due = RwSignal::new(false);
    QUEUE.with_borrow_mut(|queue| {
        if queue.waiting.is_empty() {
            set_timeout(release_next, Duration::ZERO);
        }
        queue.waiting.insert(queue.nested, is_due);
        queue.nested += 1;
    });
    let children = StoredValue::new_local(Some(children));
    let shown = move || match is_due.get().then(|| children.write_value().take()).flatten() {
        Some(children) => untrack(children),
        None => view! { <i class="loading" hidden></i> }.into_any(),
    };
    shown.into_any()
}

/// Whether any of the page still waits for its turn.
pub fn is_building() -> bool {
    QUEUE.with_borrow(|queue| !queue.waiting.is_empty())
}

fn release_next() {
    QUEUE.with_borrow_mut(|queue| {
        queue.nested = 0;
        queue.waiting.pop_front().map(|is_due| is_due.try_set(true));
        let next: fn() =
            if queue.waiting.is_empty() { || browser::broadcast(SHOWN) } else { lay_out_and_go_on };
        set_timeout(next, Duration::ZERO);
    });
}

/// Left to the next frame, the layout of several parts would add up to one long task.
fn lay_out_and_go_on() {
    document_element().client_height();
    set_timeout(release_next, Duration::ZERO);
}
