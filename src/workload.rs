//! Having the workers do a workload, and showing how far they are.

use farlook_sim::Workload;
use leptos::prelude::*;

use crate::workers::{self, NO_ENGINE, Progress, Ticket};

/// Within a stage, the results are drawn no more often than this.
const DRAWING_PAUSE_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Running,
    Cancelled,
    Failed,
    Done,
}

/// A workload that goes on for as long as its owner lives.
pub struct Run<W> {
    workload: RwSignal<Option<W>>,
    state: RwSignal<State>,
    progress: RwSignal<f64>,
    tickets: StoredValue<Vec<Ticket>, LocalStorage>,
    /// The requests of this stage that are still under way.
    unanswered: StoredValue<usize>,
    last_drawn: StoredValue<f64>,
    is_held: StoredValue<bool>,
}

impl<W> Clone for Run<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Copy for Run<W> {}

impl<W: Workload + Send + Sync + 'static> Run<W> {
    /// Starts anew whenever `make` has something else to say.
    pub fn new(make: impl Fn() -> Option<W> + 'static) -> Self {
        let run = Self {
            workload: RwSignal::new(None),
            state: RwSignal::new(State::Done),
            progress: RwSignal::new(0.0),
            tickets: StoredValue::new_local(Vec::new()),
            unanswered: StoredValue::new(0),
            last_drawn: StoredValue::new(0.0),
            is_held: StoredValue::new(false),
        };
        Effect::new(move || {
            run.workload.set(make());
            run.go_on();
        });
        run
    }

    /// While it is held, it leaves the processor to other things.
    pub fn hold(self, is_held: bool) {
        let has_changed = std::mem::replace(&mut *self.is_held.write_value(), is_held) != is_held;
        if has_changed && self.state.get_untracked() == State::Running {
            self.go_on();
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&W) -> T) -> Option<T> {
        self.workload.try_with(|workload| workload.as_ref().map(read)).flatten()
    }

    pub fn is_running(self) -> bool {
        self.state.get() == State::Running
    }

    pub fn has_failed(self) -> bool {
        self.state.get() == State::Failed
    }

    fn go_on(self) {
        let (requests, progress) =
            untrack(|| self.with(|workload| (workload.requests(), workload.progress()))).unwrap_or_default();
        self.unanswered.set_value(requests.len());
        self.state.set(if requests.is_empty() { State::Done } else { State::Running });
        self.progress.set(progress);
        self.last_drawn.set_value(js_sys::Date::now());
        let send =
            |(tag, request)| workers::send(request, Box::new(move |progress| self.receive(tag, progress)));
        self.tickets
            .set_value(requests.into_iter().filter(|_| !self.is_held.get_value()).map(send).collect());
    }

    fn stop(self, state: State) {
        self.tickets.set_value(Vec::new());
        self.state.set(state);
        self.workload.notify();
    }

    fn receive(self, tag: usize, progress: Progress) {
        let reply = match progress {
            Progress::Failure => return self.stop(State::Failed),
            Progress::Part(reply) => reply,
            Progress::Last(reply) => {
                *self.unanswered.write_value() -= 1;
                reply
            }
        };
        if let Some(workload) = self.workload.write_untracked().as_mut() {
            workload.receive(tag, reply);
        }
        if self.unanswered.get_value() == 0 {
            self.workload.notify();
            self.go_on();
        } else if js_sys::Date::now() > self.last_drawn.get_value() + DRAWING_PAUSE_MS {
            self.workload.notify();
            self.progress.set(untrack(|| self.with(Workload::progress)).unwrap_or(0.0));
            self.last_drawn.set_value(js_sys::Date::now());
        }
    }

    /// How far it is, with a way to stop and to go on. `label` names the bar.
    pub fn progress_bar(self, label: &'static str) -> AnyView {
        let toggle =
            Callback::new(
                move |()| if self.is_running() { self.stop(State::Cancelled) } else { self.go_on() },
            );
        progress_bar(label, self.state, self.progress, toggle)
    }
}

fn progress_bar(
    label: &'static str,
    state: RwSignal<State>,
    progress: RwSignal<f64>,
    toggle: Callback<()>,
) -> AnyView {
    let deed = move || match state.get() {
        State::Running | State::Done => "Stop",
        State::Cancelled => "Go on",
        State::Failed => "Try again",
    };
    view! {
        {move || (state.get() == State::Failed).then_some(view! { <p class="notice bad" role="alert">{NO_ENGINE}</p> })}
        <div class="progress" class:done=move || state.get() == State::Done>
            <progress aria-label=label max=1000 value=move || (progress.get() * 1000.0) as u32></progress>
            <button on:click=move |_| toggle.run(())>{deed}</button>
        </div>
    }
    .into_any()
}
