//! Having the workers do a study, and showing how far they are.

use farlook_advice::study::{Job, Study};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// From public/workers.js. Returns the function that cancels the job.
    #[wasm_bindgen(js_name = farlookRequestJob)]
    fn request_job(question: &str, from: u32, to: u32, receive: &Receiver) -> js_sys::Function;
}

type Receiver = Closure<dyn Fn(u32, Option<String>)>;

/// Within a stage, the results are drawn no more often than this.
const DRAWING_PAUSE_MS: f64 = 400.0;

struct Request {
    cancel: js_sys::Function,
    _receiver: Receiver,
}

impl Drop for Request {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Running,
    Cancelled,
    Failed,
    Done,
}

/// A study that goes on for as long as its owner lives.
pub struct Run<S> {
    study: RwSignal<Option<S>>,
    state: RwSignal<State>,
    progress: RwSignal<f64>,
    requests: StoredValue<Vec<Request>, LocalStorage>,
    parts_left: StoredValue<usize>,
    last_drawn: StoredValue<f64>,
    is_held: StoredValue<bool>,
}

impl<S> Clone for Run<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Run<S> {}

impl<S: Study + Send + Sync + 'static> Run<S> {
    /// Starts anew whenever `make` has something else to say.
    pub fn new(make: impl Fn() -> Option<S> + 'static) -> Self {
        let run = Self {
            study: RwSignal::new(None),
            state: RwSignal::new(State::Done),
            progress: RwSignal::new(0.0),
            requests: StoredValue::new_local(Vec::new()),
            parts_left: StoredValue::new(0),
            last_drawn: StoredValue::new(0.0),
            is_held: StoredValue::new(false),
        };
        Effect::new(move || {
            run.study.set(make());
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

    pub fn with<T>(self, read: impl FnOnce(&S) -> T) -> Option<T> {
        self.study.try_with(|study| study.as_ref().map(read)).flatten()
    }

    pub fn is_running(self) -> bool {
        self.state.get() == State::Running
    }

    fn go_on(self) {
        let (jobs, progress) =
            untrack(|| self.with(|study| (study.jobs(), study.progress()))).unwrap_or_default();
        self.parts_left.set_value(jobs.iter().map(|job| job.parts.len()).sum());
        self.state.set(if jobs.is_empty() { State::Done } else { State::Running });
        self.progress.set(progress);
        self.last_drawn.set_value(js_sys::Date::now());
        let request = |Job { tag, question, parts }| {
            let receiver = Receiver::new(move |first, lines| self.receive(tag, first, lines));
            Request { cancel: request_job(&question, parts.start, parts.end, &receiver), _receiver: receiver }
        };
        self.requests
            .set_value(jobs.into_iter().filter(|_| !self.is_held.get_value()).map(request).collect());
    }

    fn stop(self, state: State) {
        self.requests.set_value(Vec::new());
        self.state.set(state);
        self.study.notify();
    }

    fn receive(self, tag: usize, first: u32, lines: Option<String>) {
        let Some(lines) = lines else { return self.stop(State::Failed) };
        if let Some(study) = self.study.write_untracked().as_mut() {
            for (part, line) in (first..).zip(lines.split('\n')) {
                study.receive(tag, part, line);
                *self.parts_left.write_value() -= 1;
            }
        }
        if self.parts_left.get_value() == 0 {
            self.study.notify();
            self.go_on();
        } else if js_sys::Date::now() > self.last_drawn.get_value() + DRAWING_PAUSE_MS {
            self.study.notify();
            self.progress.set(untrack(|| self.with(Study::progress)).unwrap_or(0.0));
            self.last_drawn.set_value(js_sys::Date::now());
        }
    }

    /// How far it is, with a way to cancel and to go on. `label` names the bar.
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
        State::Running | State::Done => "Cancel",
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

pub const NO_ENGINE: &str =
    "The fight engine could not be downloaded. Check your connection; if Farlook has been updated, reload.";
