//! The saved heroes in this browser.

use farlook_engine::Version;
use farlook_heroes::{Device, Store, stored::awaited};

use super::backup;
use crate::{browser, heroes::storage, preferences, tables};

pub struct Browser;

impl Device for Browser {
    fn get(&self, key: &str) -> Option<String> {
        // Another tab may have saved a variant's hero. Whoever reads it now does so again when the tables come.
        storage::get(key).inspect(|text| awaited(text).for_each(|version| _ = tables::are_here(version)))
    }

    fn stored(&self, key: &str) -> Option<String> {
        browser::stored(key)
    }

    fn set(&self, key: &str, text: Option<&str>) {
        storage::set(key, text);
        backup::ask_to_keep_storage();
    }

    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn unsaved_keys(&self) -> Vec<String> {
        storage::unsaved_keys()
    }

    fn new_id(&self) -> String {
        let random = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        format!("{:013}-{random:08x}", js_sys::Date::now() as u64)
    }

    fn remember_version(&self, version: Version) {
        preferences::remember_version(version);
    }
}

/// Fetches the tables that the saved heroes need. A hero whose tables cannot be had is listed as waiting for them.
pub async fn open() {
    for key in storage::keys() {
        _ = tables::fetch_named_in(&storage::get(&key).unwrap_or_default()).await;
    }
}

/// Its readers are reactive only after `storage::track`.
pub fn store() -> &'static Store<Browser> {
    thread_local! {
        static STORE: &'static Store<Browser> = Box::leak(Store::new(Browser).into());
    }
    STORE.with(|store| *store)
}
