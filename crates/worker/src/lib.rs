//! The WebAssembly module that plays fights. It is built for speed, where the app is built for size.

use std::cell::RefCell;

use farlook_engine::Version;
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

/// Takes a variant's tables, which must come before any request that names it.
#[wasm_bindgen(js_name = addTables)]
pub fn add_tables(game: &str, bytes: Vec<u8>) {
    if let Ok(version) = game.parse::<Version>() {
        version.add_tables(bytes);
    }
}
