//! The WebAssembly module that plays fights. It is built for speed, where the app is built for size.

use std::cell::RefCell;

use farlook_sim::Simulator;
use wasm_bindgen::prelude::*;

thread_local! {
    static SIMULATOR: RefCell<Simulator> = RefCell::default();
}

/// Works on a `Request` for about that long, and returns a `Reply`. Both are in postcard's encoding. Returns nothing
/// for bytes that are no request.
#[wasm_bindgen]
pub fn run(request: &[u8], milliseconds: f64) -> Option<Vec<u8>> {
    let request = postcard::from_bytes(request).ok()?;
    let reply =
        SIMULATOR.with_borrow_mut(|simulator| simulator.answer(&request, milliseconds, js_sys::Date::now));
    postcard::to_allocvec(&reply).ok()
}
