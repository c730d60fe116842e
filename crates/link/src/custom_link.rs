//! A custom monster in a link: one parameter for each field that differs from the monster it starts from.

use farlook_engine::{
    Version,
    formula::custom::{self, CustomField},
    scenario::LONGEST_LABEL,
    tables::Species,
    words::Word,
};
use farlook_text::fault::reason;

use crate::{Address, BadParameter};

/// The custom monster's page has no other parameters, and the arena's has many.
pub const ARENA_PREFIX: &str = "custom.";

/// On the custom monster's page, the arena link that the monster came from.
pub const FIGHT: &str = "fight";

/// Writes one field on the custom monster's page, or removes it if it is as in `base`.
pub fn write_field(address: &mut Address, field: CustomField, base: &Species, edited: &Species) {
    address.set(field.word(), Some(field.get(edited)).filter(|text| *text != field.get(base)));
}

/// What a link says of a custom monster.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomMonster {
    pub species: Species,
    pub name: Option<String>,
    /// The valid edits, as the link has them.
    pub edits: Vec<(CustomField, String)>,
    pub faults: Vec<BadParameter>,
}

impl CustomMonster {
    pub fn read(address: &Address, prefix: &str, base: &Species, version: Version) -> Self {
        let (mut edits, mut faults) = (Vec::new(), Vec::new());
        for field in CustomField::all() {
            let key = format!("{prefix}{}", field.word());
            let Some(text) = address.get(&key) else { continue };
            match field.set(version, &mut base.clone(), text) {
                Ok(()) => edits.push((field, text.to_owned())),
                Err(fault) => {
                    let nearest = field.range().and(fault.nearest_number::<i32>()).map(|it| it.to_string());
                    edits.extend(nearest.clone().map(|number| (field, number)));
                    faults.push(BadParameter { key, message: reason(fault), nearest });
                }
            }
        }
        let key = format!("{prefix}name");
        let given = address.get(&key).unwrap_or_default();
        let name: String = given.chars().filter(|letter| !letter.is_control()).take(LONGEST_LABEL).collect();
        if name != given {
            let message = format!("A name is one line of at most {LONGEST_LABEL} characters.");
            faults.push(BadParameter { key, message, nearest: Some(name.clone()) });
        }
        let species = custom::edit(version, base, &edits);
        Self { species, name: Some(name).filter(|name| !name.trim().is_empty()), edits, faults }
    }

    pub fn write(&self, mut address: Address, prefix: &str) -> Address {
        address.set(&format!("{prefix}name"), self.name.clone());
        for (field, text) in &self.edits {
            address.set(&format!("{prefix}{}", field.word()), Some(text.clone()));
        }
        address
    }

    pub fn keys(prefix: &str) -> Vec<String> {
        CustomField::all().map(Word::word).chain(["name"]).map(|key| format!("{prefix}{key}")).collect()
    }

    /// Removes every edit from a link.
    pub fn erase(address: &mut Address, prefix: &str) {
        Self::keys(prefix).iter().for_each(|key| address.set(key, None));
    }
}
