//! A scenario's fault, traced back to the link parameter that caused it.

use farlook_engine::Version;
use farlook_ui::Address;

use super::{hero, list, monsters, scenario};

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
        let key = path.split_once('.').and_then(|(owner, field)| {
            let field = field.split([':', '[', '.']).next()?;
            let Some(index) = owner.strip_prefix("monsters[") else {
                return hero::KEYS.into_iter().find(|key| *key == field);
            };
            let kind = *monsters::members(address).get(index.trim_end_matches(']').parse::<usize>().ok()?)?;
            let is_field = |key: &&str| key.rsplit('.').next() == Some(field);
            if field == "name" { Some(kind.name) } else { kind.keys().into_iter().find(is_field) }
        });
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
