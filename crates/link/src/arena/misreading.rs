//! A scenario's fault, traced back to the link parameter that caused it.

use crate::Address;
use farlook_engine::Version;

use super::{COMMANDS, MEASURE, ground, has_hero, hero, list, monsters, scenario};

/// A longer list is past every limit, and is left out whole.
const LONGEST_LIST_TO_MEND: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    pub key: Option<&'static str>,
    pub message: String,
}

impl Misreading {
    /// `message` starts with the scenario's field, such as `hero.worn` or `monsters[2].at[0]`.
    pub(super) fn of(address: &Address, message: &str) -> Self {
        let (path, rest) = message.split_once(' ').unwrap_or(("", message));
        let key = key_for(address, path.split(':').next().unwrap_or(path));
        let message = if path.ends_with(':') { rest.into() } else { format!("The value {rest}") };
        Self { key, message }
    }

    /// Each way to mend the link, with its name.
    pub fn remedies(&self, address: &Address, version: Version) -> Vec<(String, Address)> {
        let Some((key, text)) = self.key.and_then(|key| Some((key, address.get(key)?))) else {
            return Vec::new();
        };
        let mut remedies = Vec::new();
        if let [_, given, ". Did you mean ", meant, "?"] = self.message.split('"').collect::<Vec<_>>()[..] {
            let respelt = text.rmatch_indices(given).filter(|_| !given.is_empty()).map(|(at, _)| {
                address.clone().with(key, format!("{}{meant}{}", &text[..at], &text[at + given.len()..]))
            });
            let mended = respelt.take(LONGEST_LIST_TO_MEND).find(|other| self.is_mended(other, version));
            remedies.extend(mended.map(|mended| (format!("Use {meant}"), mended)));
        }
        remedies.push(("Leave it out".into(), self.without_culprit(address, key, version)));
        remedies
    }

    fn is_mended(&self, address: &Address, version: Version) -> bool {
        scenario(address, version).err().as_ref() != Some(self)
    }

    /// The other entries of a list stay.
    fn without_culprit(&self, address: &Address, key: &str, version: Version) -> Address {
        let entries = list::read(address, key).filter(|it| (2..=LONGEST_LIST_TO_MEND).contains(&it.len()));
        let entries = entries.unwrap_or_default();
        let without = |culprit: usize| {
            let mut shorter = address.clone();
            list::write(&mut shorter, key, &[&entries[..culprit], &entries[culprit + 1..]].concat());
            shorter
        };
        (0..entries.len()).rev().map(without).find(|it| self.is_mended(it, version)).unwrap_or_else(|| {
            let mut shorter = address.clone();
            match monsters::KINDS.iter().find(|kind| kind.name == key) {
                Some(kind) => kind.remove(&mut shorter),
                None => shorter.set(key, None),
            }
            shorter
        })
    }
}

fn key_for(address: &Address, path: &str) -> Option<&'static str> {
    let unindexed = |field: &str| field.split('[').next().unwrap_or(field).to_owned();
    if let Some(field) = path.strip_prefix("hero.").map(unindexed) {
        let parent = field.split('.').next();
        return hero::keys()
            .find(|key| *key == field)
            .or_else(|| hero::keys().find(|key| Some(*key) == parent));
    }
    if let Some((index, field)) = path.strip_prefix("monsters[").and_then(|rest| rest.split_once("].")) {
        let (kind, field) =
            (*monsters::members(address).get(index.parse::<usize>().ok()?)?, unindexed(field));
        let is_field = |key: &&str| key.rsplit('.').next() == Some(&field);
        return if field == "name" { Some(kind.name) } else { kind.keys().into_iter().find(is_field) };
    }
    match unindexed(path).as_str() {
        "monsters" => (!has_hero(address)).then_some(MEASURE),
        // The trap's usual square can be taken by the stairs.
        ground::TRAP_AT if address.get(ground::TRAP_AT).is_none() => Some(ground::TRAP),
        field => ground::keys(address).chain([COMMANDS]).find(|key| *key == field),
    }
}
