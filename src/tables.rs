//! A variant's tables, which are downloaded when it is first chosen. The engine panics if it is asked for them sooner.

use std::{fmt, pin::Pin};

use farlook_engine::Version;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wasm_split_helpers::wasm_split;

use crate::widgets::Fetched;

// From public/tables.js, which also hands them to the workers.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadTables)]
    fn load_tables(game: &str) -> js_sys::Promise;
}

thread_local! {
    static ARRIVED: ArcTrigger = ArcTrigger::new();
}

/// This variant's tables could not be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missing(pub Version);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The tables of {} could not be downloaded. A variant works offline once it has been chosen with a connection.",
            self.0
        )
    }
}

type Download = Pin<Box<dyn Future<Output = Option<()>>>>;

/// The part `variants` has the words that only variants need.
#[wasm_split(variants, fallible)]
fn downloader() -> Fetched<fn(Version) -> Download> {
    farlook_text::variant_words::reveal();
    Ok(|version| {
        Box::pin(async move {
            let bytes = JsFuture::from(load_tables(version.name())).await.ok()?;
            version.add_tables(bytes.unchecked_into::<js_sys::Uint8Array>().to_vec());
            ARRIVED.with(Notify::notify);
            Some(())
        })
    })
}

/// It is over at once for a release, and for tables that are here.
pub async fn fetch(version: Version) -> Result<(), Missing> {
    if version.has_tables() {
        return Ok(());
    }
    downloader().await.map_err(|_| Missing(version))?(version).await.ok_or(Missing(version))
}

/// If they are not, this sends for them, and the caller runs again when they come.
pub fn are_here(version: Version) -> bool {
    if !version.has_tables() {
        ARRIVED.with(Track::track);
        spawn_local(async move { _ = fetch(version).await });
    }
    version.has_tables()
}

/// The tables of each variant that stored heroes name.
pub async fn fetch_named_in(text: &str) -> Result<(), Missing> {
    for version in farlook_heroes::stored::awaited(text) {
        fetch(version).await?;
    }
    Ok(())
}
