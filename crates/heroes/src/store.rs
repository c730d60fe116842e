//! The heroes on a device, as one tab works on them. Each has a key of its own, so a tab writes only what it changed.

use super::HeroError;
use std::{
    cell::RefCell,
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use crate::stored::{CURRENT_KEY, KEY_PREFIX};
use farlook_engine::Version;

use super::{Paste, Record, Unreadable, file, record::Names};

/// A browser's storage, as one tab sees it.
pub trait Device {
    /// What is stored, or what this tab holds because it could not be stored.
    fn get(&self, key: &str) -> Option<String>;
    /// What every tab sees.
    fn stored(&self, key: &str) -> Option<String>;
    /// None removes the key.
    fn set(&self, key: &str, text: Option<&str>);
    /// Sorted.
    fn keys(&self) -> Vec<String>;
    fn unsaved_keys(&self) -> Vec<String>;
    /// Later ones sort later.
    fn new_id(&self) -> String;
    fn remember_version(&self, version: Version);
}

/// A hero as this tab last saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub key: String,
    pub record: Arc<Record>,
}

/// A storage key, and the hero that it holds.
pub type Entry = (String, Result<Record, Unreadable>);

/// What it takes to undo a deletion.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub key: String,
    text: String,
    was_current: bool,
}

/// What became of the heroes in an exported file.
#[derive(Default)]
pub struct Imported {
    pub added: Vec<String>,
    pub known: u32,
    pub unreadable: u32,
}

pub struct Store<D> {
    device: D,
    /// For each hero that this tab could not store, the text that it was to replace.
    replaced: RefCell<BTreeMap<String, Option<String>>>,
}

impl<D: Device> Store<D> {
    pub fn new(device: D) -> Self {
        Self { device, replaced: RefCell::default() }
    }

    fn texts(&self) -> impl Iterator<Item = (String, String)> {
        let keys = self.device.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX));
        keys.filter_map(|key| Some((key.clone(), self.device.get(&key)?)))
    }

    fn read(&self, key: &str) -> Option<Saved> {
        Some(Saved { record: Record::parse(&self.device.get(key)?).ok()?.into(), key: key.into() })
    }

    /// Oldest first.
    pub fn entries(&self) -> Vec<Entry> {
        self.texts().map(|(key, text)| (key, Record::parse(&text))).collect()
    }

    pub fn heroes(&self) -> Vec<Saved> {
        self.entries()
            .into_iter()
            .filter_map(|(key, entry)| Some(Saved { key, record: entry.ok()?.into() }))
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        self.texts().next().is_none()
    }

    pub fn current(&self) -> Option<Saved> {
        self.read(&self.device.get(CURRENT_KEY)?)
    }

    /// The hero that a text is about: the current one if it can be, or else the newest of that name.
    pub fn owner_of(&self, text: &str) -> Option<Saved> {
        let name = Paste::new(text.into(), Version::default()).read(0).ok()?.name();
        let is_namesake = |it: &Saved| {
            name.as_ref().is_some_and(|name| it.record.may_be_called(name) && it.record.is_called(name))
        };
        // An older game of that name has been given up.
        let namesake =
            self.current().filter(is_namesake).or_else(|| self.heroes().into_iter().rev().find(is_namesake));
        [namesake, self.current()].into_iter().flatten().find(|it| it.record.could_be(text))
    }

    /// The hero's version becomes the device's, so that every page is about the same game.
    pub fn choose(&self, key: Option<&str>) {
        key.and_then(|key| self.read(key)).inspect(|it| self.device.remember_version(it.record.version()));
        self.device.set(CURRENT_KEY, key);
    }

    pub fn other_names(&self, key: &str) -> Vec<String> {
        self.heroes().into_iter().filter(|it| it.key != key).map(|it| it.record.name.clone()).collect()
    }

    fn new_key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.device.new_id())
    }

    fn put(&self, key: &str, text: Option<&str>) {
        let stored = self.replaced.borrow_mut().remove(key).unwrap_or_else(|| self.device.stored(key));
        self.device.set(key, text);
        if text.is_some() && self.device.stored(key).as_deref() != text {
            self.replaced.borrow_mut().insert(key.into(), stored);
        }
    }

    fn write(&self, key: String, record: &Record) -> Saved {
        let record = record.named(Names::from_iter(self.other_names(&key)).take(&record.name));
        self.put(&key, Some(&record.text()));
        Saved { key, record: record.into() }
    }

    /// If another tab has stored the hero since this one could not, theirs stays, and this returns a key for ours.
    fn own_key(&self, key: &str) -> String {
        let (theirs, mine) = (self.device.stored(key), self.read(key));
        let is_overtaken =
            theirs.is_some() && self.replaced.borrow().get(key).is_some_and(|it| *it != theirs);
        let Some(mine) = mine.filter(|_| is_overtaken) else { return key.into() };
        self.put(key, theirs.as_deref());
        let moved = self.write(self.new_key(), &mine.record).key;
        if self.device.get(CURRENT_KEY).as_deref() == Some(key) {
            self.choose(Some(&moved));
        }
        moved
    }

    /// Replaces nothing: a name that is taken gets a number.
    pub fn add(&self, record: &Record) -> Saved {
        let copy = self.heroes().into_iter().find(|it| it.record.unnumbered() == record.unnumbered());
        copy.unwrap_or_else(|| self.write(self.new_key(), record))
    }

    /// If another tab has changed the hero since it was `seen`, both are kept, and this one gets a new key.
    pub fn replace(&self, seen: &Saved, record: &Record) -> Saved {
        let is_as_seen =
            self.device.get(&seen.key).is_none_or(|text| Record::parse(&text).as_ref() == Ok(&seen.record));
        if is_as_seen { self.write(self.own_key(&seen.key), record) } else { self.add(record) }
    }

    pub fn delete(&self, key: &str) -> Option<Deleted> {
        let key = self.own_key(key);
        let was_current = self.device.get(CURRENT_KEY).as_ref() == Some(&key);
        let text = self.device.get(&key)?;
        self.put(&key, None);
        if was_current {
            self.choose(None);
        }
        // There may be room for them now.
        for key in self.device.unsaved_keys() {
            let key = self.own_key(&key);
            self.put(&key, self.device.get(&key).as_deref());
        }
        Some(Deleted { key, text, was_current })
    }

    pub fn restore(&self, deleted: &Deleted) {
        let key = if self.device.get(&deleted.key).is_none() { deleted.key.clone() } else { self.new_key() };
        match Record::parse(&deleted.text) {
            Ok(record) => _ = self.write(key.clone(), &record),
            Err(_) => self.put(&key, Some(&deleted.text)),
        }
        if deleted.was_current {
            self.choose(Some(&key));
        }
    }

    pub fn export(&self) -> String {
        file::write(self.texts().map(|(_, text)| text))
    }

    pub fn import(&self, text: &str) -> Result<Imported, HeroError> {
        let arrivals = file::read(text)?;
        // What a record is, whatever its spacing and the number after its name.
        let essence = |text: &str, entry: &Result<Record, Unreadable>| {
            entry.as_ref().map_or_else(|_| file::respaced(text), |record| record.unnumbered().text())
        };
        let (mut imported, mut here, mut names) = (Imported::default(), HashSet::new(), Names::default());
        for (_, text) in self.texts() {
            let entry = Record::parse(&text);
            here.insert(essence(&text, &entry));
            names.extend(entry.map(|record| record.name));
        }
        let batch = self.new_key();
        for (index, text) in arrivals.into_iter().enumerate() {
            let (key, entry) = (format!("{batch}-{index:06}"), Record::parse(&text));
            let is_new = !here.contains(&essence(&text, &entry));
            match entry {
                Ok(_) if !is_new => imported.known += 1,
                Ok(record) => {
                    let record = record.named(names.take(&record.name));
                    self.put(&key, Some(&record.text()));
                    if imported.added.is_empty() && self.current().is_none() {
                        self.choose(Some(&key));
                    }
                    imported.added.push(record.name);
                }
                Err(_) => {
                    imported.unreadable += 1;
                    if is_new {
                        self.put(&key, Some(&text));
                    }
                }
            }
        }
        Ok(imported)
    }
}
