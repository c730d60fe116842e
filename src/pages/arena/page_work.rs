//! Work that the page's own thread must do, a few slices to a task, so that the page goes on answering.

use std::{cell::Cell, sync::Arc, time::Duration};

use farlook_engine::slices::Sliced;
use leptos::prelude::*;

use crate::pages::arena::setup::unequal;

const TASK_MS: f64 = 25.0;
const LONGEST_TASK_MS: f64 = 90.0;
/// The first task may take longer for this many slices, so that a duel is there at once.
pub const FIRST_SLICES: u32 = 4;

/// Says, after each slice of a task that begins now, whether the task should end.
pub fn time_limit(least_slices: u32) -> impl Fn() -> bool {
    let (start, slices) = (js_sys::Date::now(), Cell::new(1));
    move || {
        let has_done_enough = slices.replace(slices.get() + 1) >= least_slices;
        js_sys::Date::now() - start >= if has_done_enough { TASK_MS } else { LONGEST_TASK_MS }
    }
}

/// The result of what `start` last gave, or None until that is finished. It starts when it is first read, and waits
/// while `is_stopped`.
pub fn worked_out<T: Send + Sync + 'static>(
    start: impl Fn() -> Option<Sliced<T>> + Send + Sync + 'static,
    is_stopped: Signal<bool>,
) -> Memo<Option<Arc<T>>> {
    let (under_way, finished) = (StoredValue::new_local(None::<Sliced<T>>), StoredValue::new(None));
    let (goes_on, is_done) = (Trigger::new(), Trigger::new());
    // True if this finished it.
    let advance = move |least_slices: u32| {
        let is_time_up = time_limit(least_slices);
        let result = under_way.write_value().as_mut().and_then(|work| work.advance(&is_time_up));
        let Some(result) = result else { return false };
        under_way.set_value(None);
        finished.set_value(Some(Arc::new(result)));
        true
    };
    let in_next_task = |trigger: Trigger| set_timeout(move || trigger.notify(), Duration::ZERO);
    let started = unequal(move || {
        under_way.set_value(start());
        finished.set_value(None);
        if !advance(FIRST_SLICES) {
            in_next_task(goes_on);
        }
    });
    Effect::new(move || {
        goes_on.track();
        if is_stopped.get() || under_way.read_value().is_none() {
            return;
        }
        // Showing the result is work enough for a task.
        let go_on = move || if advance(1) { in_next_task(is_done) } else { goes_on.notify() };
        if let Ok(timer) = set_timeout_with_handle(go_on, Duration::ZERO) {
            on_cleanup(move || timer.clear());
        }
    });
    unequal(move || {
        started.get();
        is_done.track();
        finished.get_value()
    })
}
