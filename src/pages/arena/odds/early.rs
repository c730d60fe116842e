//! The first odds on a slow line, from the page's own fight engine.
//!
//! The workers' module is a large download. The page already has the same engine, built for size, to play its replay.

use std::time::Duration;

use farlook_sim::report::{Report, ReportBuilder};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::wasm_split;

use super::batches::OddsQuery;
use crate::widgets::{Fetched, is_building};

/// Workers whose module is in a cache, or on a fast line, answer sooner.
const HEAD_START: Duration = Duration::from_millis(400);
/// A frame, and every key, waits for the slice under way.
const SLICE_MS: f64 = 8.0;

/// The odds as far as they have been worked out on the page.
#[derive(Clone, Copy)]
struct Work {
    wanted: Signal<Option<OddsQuery>>,
    receive: Callback<(OddsQuery, Report)>,
}

#[wasm_split(odds, fallible)]
fn starter() -> Fetched<fn(Work)> {
    Ok(Work::start)
}

/// After the workers' head start, works on the question that `wanted` gives, whenever it gives one.
pub fn work_meanwhile(wanted: Signal<Option<OddsQuery>>, receive: Callback<(OddsQuery, Report)>) {
    let (is_late, start) = (RwSignal::new(false), RwSignal::new(None::<fn(Work)>));
    give_head_start(is_late);
    // Asked for now, this small part is first on the line. If it fails, the workers answer all the same.
    spawn_local(async move { _ = start.try_set(starter().await.ok()) });
    Effect::new(move || {
        if let Some(start) = start.get().filter(|_| is_late.get()) {
            untrack(|| start(Work { wanted, receive }));
        }
    });
}

/// On a slow phone, building the page comes first.
fn give_head_start(is_late: RwSignal<bool>) {
    set_timeout(
        move || if is_building() { give_head_start(is_late) } else { _ = is_late.try_set(true) },
        HEAD_START,
    );
}

impl Work {
    fn start(self) {
        let (builder, goes_on) = (StoredValue::new_local(None), Trigger::new());
        let advance = move |question: OddsQuery| {
            let earlier = builder.write_value().take();
            let Some(mut next) = ReportBuilder::after(earlier, &question.draft, question.seed) else {
                return;
            };
            let report = next.advance(SLICE_MS, js_sys::Date::now).clone();
            builder.set_value(Some(next));
            self.receive.run((question, report));
            goes_on.notify();
        };
        Effect::new(move || {
            goes_on.track();
            if let Some(question) = self.wanted.get()
                && let Ok(timer) = set_timeout_with_handle(move || advance(question), Duration::ZERO)
            {
                on_cleanup(move || timer.clear());
            }
        });
    }
}
