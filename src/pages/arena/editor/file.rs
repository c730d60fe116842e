//! The scenario as a file, in the format that the command reads.

use farlook_engine::{
    Version,
    fault::{Fault, FaultKind},
    scenario::Draft,
};
use farlook_import::{ImportError, encoding_fault, json_text};
use farlook_link::{Address, arena as link};
use farlook_text::fault;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{address_bar::History, browser, pages::arena::setup::Setup, tables, variant_names};

const MOST_KILOBYTES: u32 = 256;

#[component]
pub fn ScenarioFile(setup: Setup) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let contents = move || {
        let file = setup.form.link.with(|address| link::file::save(address, setup.form.version));
        let json = format!("{:#}\n", file.to_json());
        format!("data:application/json,{}", String::from(js_sys::encode_uri_component(&json)))
    };
    let open = move |text: Option<String>| {
        spawn_local(async move {
            let address = read(text, setup.form.version).await;
            // The arena may have been left while the file was read.
            if refusal.try_set(address.as_ref().err().map(Unopened::message)).is_none() {
                address
                    .iter()
                    .for_each(|address| setup.form.change(History::Push, &|old| old.clone_from(address)));
            }
        });
    };
    let choose = move |event| match browser::take_file(&event_target(&event)) {
        Some(file) if file.size() > f64::from(MOST_KILOBYTES * 1024) => {
            refusal.set(Some(format!("The file is over the limit of {MOST_KILOBYTES} KB.")));
        }
        Some(file) => browser::read_text(&file, open),
        None => {}
    };
    view! {
        <p class="actions">
            <a class="button" href=contents download="farlook-scenario.json">"Save as a file"</a>
            <label class="button file">"Open a file"<input type="file" accept=".json,application/json" on:change=choose /></label>
        </p>
        {move || refusal.get().map(|message| view! { <p class="notice bad" role="alert">{message}</p> })}
    }
}

/// Why a file did not open.
enum Unopened {
    Unreadable,
    NotText(ImportError),
    NotJson(serde_json::Error),
    Fault(Fault),
    Tables(tables::Missing),
}

impl Unopened {
    fn message(&self) -> String {
        match self {
            Self::Unreadable => "The file could not be read.".into(),
            Self::NotText(why) => why.to_string(),
            Self::NotJson(error) => format!("The file is not one scenario in JSON: {error}."),
            Self::Tables(missing) => missing.to_string(),
            Self::Fault(fault) => fault::message(fault),
        }
    }
}

/// `version` is that of a scenario that has none.
async fn read(text: Option<String>, version: Version) -> Result<Address, Unopened> {
    let text = text.ok_or(Unopened::Unreadable)?;
    let text = json_text(&text).map_err(Unopened::NotText)?;
    encoding_fault(&text).map_or(Ok(()), |why| Err(Unopened::NotText(why)))?;
    let json: serde_json::Value = serde_json::from_str(&text).map_err(Unopened::NotJson)?;
    let named = json.get("scenario").unwrap_or(&json)["version"].as_str();
    if let Some(named) = named.and_then(|name| name.trim().parse().ok()) {
        if !Version::has_fights(named) {
            return Err(Unopened::Fault(FaultKind::NoFights(named).into()));
        }
        tables::fetch(named).await.map_err(Unopened::Tables)?;
    }
    let open = || Draft::from_json_assuming(&json, version).and_then(|draft| link::file::open(&draft));
    if let Ok(address) = open() {
        return Ok(address);
    }
    // The fault may be a variant's monster.
    variant_names::fetch().await;
    open().map_err(Unopened::Fault)
}
