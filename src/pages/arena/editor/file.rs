//! The scenario as a file, in the format that the command reads.

use farlook_engine::{Version, fault::Fault, scenario::Draft};
use farlook_import::{ImportError, encoding_fault, json_text};
use farlook_link::{Address, arena as link};
use farlook_text::fault;
use leptos::prelude::*;

use crate::{address_bar::History, browser, pages::arena::setup::Setup};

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
        let address = text.ok_or(Unopened::Unreadable).and_then(|text| read(&text, setup.form.version));
        // The arena may have been left while the file was read.
        if refusal.try_set(address.as_ref().err().map(Unopened::message)).is_none() {
            address
                .iter()
                .for_each(|address| setup.form.change(History::Push, &|old| old.clone_from(address)));
        }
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
}

impl Unopened {
    fn message(&self) -> String {
        match self {
            Self::Unreadable => "The file could not be read.".into(),
            Self::NotText(why) => why.to_string(),
            Self::NotJson(error) => format!("The file is not one scenario in JSON: {error}."),
            Self::Fault(fault) => fault::message(fault),
        }
    }
}

/// `version` is that of a scenario that has none.
fn read(text: &str, version: Version) -> Result<Address, Unopened> {
    let text = json_text(text).map_err(Unopened::NotText)?;
    encoding_fault(&text).map_or(Ok(()), |why| Err(Unopened::NotText(why)))?;
    let json = serde_json::from_str(&text).map_err(Unopened::NotJson)?;
    Draft::from_json_assuming(&json, version)
        .and_then(|draft| link::file::open(&draft))
        .map_err(Unopened::Fault)
}
