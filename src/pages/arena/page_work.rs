//! Work that the page's own thread must do, a few slices to a task, so that the page goes on answering.

use std::{cell::Cell, sync::Arc, time::Duration};

use farlook_engine::slices::Sliced;
use leptos::prelude::*;

use crate::pages::arena::setup::unequal;

const TASK_MS: f64 = 25.0;
/// The first task does this many slices however slow the device, so that a duel is there at once.
const FIRST_SLICES: u32 = 4;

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
        let (deadline, slices) = (js_sys::Date::now() + TASK_MS, Cell::new(1));
        let is_time_up =
            || slices.replace(slices.get() + 1) >= least_slices && js_sys::Date::now() >= deadline;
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
