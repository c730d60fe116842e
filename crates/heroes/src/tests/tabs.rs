//! Tabs that share a storage, which can be full.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::*;

#[derive(Default)]
pub struct Storage {
    texts: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
    ids: Cell<u32>,
}

pub struct Tab {
    storage: Rc<Storage>,
    unsaved: RefCell<BTreeMap<String, String>>,
}

pub fn open(storage: &Rc<Storage>) -> Store<Tab> {
    Store::new(Tab { storage: storage.clone(), unsaved: RefCell::default() })
}

impl Device for Tab {
    fn get(&self, key: &str) -> Option<String> {
        self.unsaved.borrow().get(key).cloned().or_else(|| self.stored(key))
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.storage.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) {
        self.unsaved.borrow_mut().remove(key);
        let Some(text) = text else { return drop(self.storage.texts.borrow_mut().remove(key)) };
        let is_refused = self.storage.is_full.get() && self.stored(key).as_deref() != Some(text);
        let place = if is_refused { &self.unsaved } else { &self.storage.texts };
        place.borrow_mut().insert(key.into(), text.into());
    }

    fn keys(&self) -> Vec<String> {
        let mut all = self.storage.texts.borrow().clone();
        all.extend(self.unsaved.borrow().clone());
        all.into_keys().collect()
    }

    fn unsaved_keys(&self) -> Vec<String> {
        self.unsaved.borrow().keys().cloned().collect()
    }

    fn new_id(&self) -> String {
        format!("{:06}", self.storage.ids.replace(self.storage.ids.get() + 1))
    }

    fn remember_version(&self, _: Version) {}
}

fn at_depth(saved: &Saved, depth: i64) -> Record {
    edited(&saved.record, |it| it.depth = depth)
}

fn depths(tab: &Store<Tab>) -> Vec<i64> {
    tab.heroes().iter().map(|it| it.record.sheet().depth).collect()
}

#[test]
fn an_edit_that_could_not_be_stored_never_overwrites_another_tabs() {
    for is_by_deleting in [true, false] {
        let storage = Rc::default();
        let (first, second) = (open(&storage), open(&storage));
        let (hero, spare) = (first.add(&sigrid()), first.add(&pasted(SWORD)));
        storage.is_full.set(true);
        let unsaved = first.replace(&hero, &at_depth(&hero, 11));
        storage.is_full.set(false);
        second.replace(&hero, &at_depth(&hero, 12));
        if !is_by_deleting {
            first.replace(&unsaved, &unsaved.record);
        }
        first.delete(&spare.key);
        assert_eq!(depths(&open(&storage)), [12, 11]);
    }
}

#[test]
fn an_export_of_1001_heroes_is_imported_whole() {
    let (here, there) = (open(&Rc::default()), open(&Rc::default()));
    let bare = Record::new("Al", &sigrid().sheet()).unwrap();
    let texts = (0..1001).map(|points| Record { xp: Some(points), ..bare.clone() }.text());
    here.import(&file::write(texts)).unwrap();
    assert_eq!(there.import(&here.export()).unwrap().added.len(), 1001);
    assert_eq!((there.export(), there.import(&here.export()).unwrap().known), (here.export(), 1001));
}

#[test]
fn a_text_finds_its_hero_among_others() {
    let tab = open(&Rc::default());
    let line = status("17", 9, 1, "");
    let renamed = tab.add(&sigrid().named("Old run".into()));
    let freya = tab.add(&pasted(&line.replace("Sigrid", "Freya")));
    tab.choose(Some(&freya.key));
    assert_eq!(tab.owner_of(&line), Some(renamed));
    assert_eq!(tab.owner_of(SWORD), Some(freya));
    assert_eq!(tab.owner_of(&line.replace("Sigrid", "Helga")), None);
    tab.add(&pasted(&at(6000, "")));
    assert_eq!(tab.owner_of(&at(1500, "")), None);
}
