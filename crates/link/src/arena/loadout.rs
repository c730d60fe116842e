//! The loadouts that a link compares. Each is some parameters of a link, escaped and kept in one.

use farlook_engine::{
    Version,
    scenario::{Draft, Loadout},
};

use super::{read, write::Writer};
use crate::Address;

pub const KEYS: [&str; 6] = ["loadout1", "loadout2", "loadout3", "loadout4", "loadout5", "loadout6"];

pub fn read_all(link: &Address, version: Version) -> Vec<Loadout> {
    let loadout = |query| Loadout::of(&read(&Address::parse(&format!("?{query}")), version));
    KEYS.into_iter().filter_map(|key| link.get(key)).map(loadout).collect()
}

/// Keeps as many as there is room for.
pub fn write_all(link: &mut Address, version: Version, loadouts: &[Loadout]) {
    let query = |loadout: &Loadout| {
        let (draft, mut parts) = (loadout.over(&Draft::usual(version)), Address::default());
        let writer = Writer::of(&draft);
        Loadout::FIELDS.into_iter().for_each(|field| writer.set(&mut parts, field));
        parts.to_string().trim_start_matches(['#', '/', '?']).to_owned()
    };
    KEYS.into_iter().enumerate().for_each(|(index, key)| link.set(key, loadouts.get(index).map(query)));
}
