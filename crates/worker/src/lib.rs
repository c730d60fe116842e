//! The module that plays fights. It is built for speed, where the pages' modules are built for size.

use std::cell::RefCell;

use farlook_advice::{study::Answering, survey::Survey};
use wasm_bindgen::prelude::*;

thread_local! {
    static SURVEY: RefCell<Option<Survey>> = const { RefCell::new(None) };
    static JOB: RefCell<Option<Answering>> = const { RefCell::new(None) };
}

/// Works on the link's odds for about that long, and returns all that is known of them as a `Report` in JSON.
#[wasm_bindgen(js_name = runBatch)]
pub fn run_batch(link: &str, seed: u32, milliseconds: f64) -> Option<String> {
    let mut survey = Survey::after(SURVEY.take(), link, seed)?;
    let json = serde_json::to_string(survey.advance(milliseconds, js_sys::Date::now)).ok();
    SURVEY.set(Some(survey));
    json
}

/// Answers a question's parts for about that long, with a line for each that is finished. If none is, the same
/// call goes on from where this one stopped.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(question: &str, from: u32, to: u32, milliseconds: f64) -> String {
    let deadline = js_sys::Date::now() + milliseconds;
    let mut job = Answering::after(JOB.take(), question, from..to);
    let lines = job.advance(&|| js_sys::Date::now() >= deadline);
    JOB.set(Some(job));
    lines
}
