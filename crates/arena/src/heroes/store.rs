//! The heroes on this device. Each has a key of its own, so a tab writes only the hero that it has changed.

use std::sync::Arc;

use farlook_ui::{
    heroes::{CURRENT_KEY, KEY_PREFIX, shelf},
    preferences,
};

use super::model::{Record, Unreadable, file, free_name};

/// A hero as this tab last saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub key: String,
    pub record: Arc<Record>,
}

pub type Entry = (String, Result<Record, Unreadable>);

fn keys() -> impl Iterator<Item = String> {
    shelf::keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX))
}

fn read(key: &str) -> Option<Record> {
    Record::parse(&shelf::get(key)?).ok()
}

/// Oldest first. Like the other readers, it is reactive only after `shelf::track`.
pub fn entries() -> Vec<Entry> {
    keys().filter_map(|key| Some((key.clone(), Record::parse(&shelf::get(&key)?)))).collect()
}

pub fn heroes() -> Vec<Saved> {
    keys().filter_map(|key| Some(Saved { record: read(&key)?.into(), key })).collect()
}

pub fn current() -> Option<Saved> {
    let key = shelf::get(CURRENT_KEY)?;
    Some(Saved { record: read(&key)?.into(), key })
}

/// The hero's version becomes the device's, so that every page is about the same game.
pub fn choose(key: &str) {
    read(key).inspect(|record| preferences::remember_version(record.version()));
    shelf::set(CURRENT_KEY, Some(key));
}

pub fn choose_none() {
    shelf::set(CURRENT_KEY, None);
}

pub fn other_names(key: &str) -> Vec<String> {
    heroes().into_iter().filter(|it| it.key != key).map(|it| it.record.name.clone()).collect()
}

fn new_key() -> String {
    let random = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    format!("{KEY_PREFIX}{:013}-{random:08x}", js_sys::Date::now() as u64)
}

fn write(key: String, record: &Record) -> Saved {
    let record = record.named(free_name(&record.name, &other_names(&key)));
    shelf::set(&key, Some(&record.text()));
    Saved { key, record: record.into() }
}

pub fn copy_of(record: &Record) -> Option<Saved> {
    heroes().into_iter().find(|it| it.record.is_copy_of(record))
}

/// Replaces nothing: a name that is taken gets a number.
pub fn add(record: &Record) -> Saved {
    copy_of(record).unwrap_or_else(|| write(new_key(), record))
}

/// If another tab has changed the hero since it was `seen`, both are kept, and this one gets a new key.
pub fn replace(seen: &Saved, record: &Record) -> Saved {
    let is_as_seen =
        shelf::get(&seen.key).is_none_or(|text| Record::parse(&text).as_ref() == Ok(&seen.record));
    if is_as_seen { write(seen.key.clone(), record) } else { add(record) }
}

/// What it takes to undo a deletion.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub key: String,
    text: String,
    was_current: bool,
}

pub fn delete(key: &str) -> Option<Deleted> {
    let deleted = Deleted {
        key: key.into(),
        text: shelf::get(key)?,
        was_current: shelf::get(CURRENT_KEY).as_deref() == Some(key),
    };
    shelf::set(key, None);
    if deleted.was_current {
        choose_none();
    }
    // There may be room for them now.
    shelf::unsaved_keys().iter().for_each(|key| shelf::set(key, shelf::get(key).as_deref()));
    Some(deleted)
}

pub fn restore(deleted: &Deleted) {
    let key = if shelf::get(&deleted.key).is_none() { deleted.key.clone() } else { new_key() };
    match Record::parse(&deleted.text) {
        Ok(record) => _ = write(key.clone(), &record),
        Err(_) => shelf::set(&key, Some(&deleted.text)),
    }
    if deleted.was_current {
        choose(&key);
    }
}

pub fn export() -> String {
    file::write(keys().filter_map(|key| shelf::get(&key)))
}

#[derive(Default)]
pub struct Imported {
    pub added: Vec<String>,
    pub known: u32,
    pub unreadable: u32,
}

pub fn import(text: &str) -> Result<Imported, String> {
    let mut imported = Imported::default();
    let mut here: Vec<Record> = entries().into_iter().flat_map(|(_, entry)| entry).collect();
    let mut unreadable: Vec<_> =
        entries().into_iter().filter(|it| it.1.is_err()).filter_map(|it| shelf::get(&it.0)).collect();
    // An export respaces the JSON.
    let is_same =
        |a: &str, b: &str| file::write([a.into()].into_iter()) == file::write([b.into()].into_iter());
    let batch = new_key();
    for (index, text) in file::read(text)?.into_iter().enumerate() {
        let key = format!("{batch}-{index:04}");
        match Record::parse(&text) {
            Ok(record) if here.iter().any(|it| it.is_copy_of(&record)) => imported.known += 1,
            Ok(record) => {
                let names: Vec<_> = here.iter().map(|it| it.name.clone()).collect();
                let record = record.named(free_name(&record.name, &names));
                shelf::set(&key, Some(&record.text()));
                if imported.added.is_empty() && current().is_none() {
                    choose(&key);
                }
                imported.added.push(record.name.clone());
                here.push(record);
            }
            Err(_) => {
                imported.unreadable += 1;
                if !unreadable.iter().any(|it| is_same(it, &text)) {
                    shelf::set(&key, Some(&text));
                    unreadable.push(text);
                }
            }
        }
    }
    Ok(imported)
}
