//! From a draft to its link, which leaves out whatever is assumed or has its default.

use farlook_engine::{
    Version,
    fault::{Fault, Field, HeroField, MonsterField, ScenarioField},
    scenario::{Assumed, Draft, Edit, HeroDraft, MonsterDraft, Play, Stat},
    words::Word,
};

use super::{
    COMMANDS, MONSTER, MOST_KINDS, hero_keys, key, list, map,
    parameter::{MONSTER_FIELDS, Notation, hero_fields, notation, slot_keys, slots},
    read,
};
use crate::{
    Address,
    custom_link::{ARENA_PREFIX, CustomMonster},
};

/// A new link to the draft. `file::open` says what no link can hold.
pub fn address(draft: &Draft) -> Address {
    let (mut address, writer) = (Address::page("arena", draft.version), Writer::of(draft));
    for field in [ScenarioField::Depth.into()].into_iter().chain(own_fields()) {
        writer.set(&mut address, field);
    }
    for slot in 0..draft.monsters.len().clamp(1, MOST_KINDS) {
        writer.set_monster(&mut address, slot, (slot < draft.monsters.len()).then_some(slot));
    }
    address
}

/// Makes the link stand for the draft. Only the parameters whose fields have changed are touched, so the rest keep
/// their places and their spelling, and unknown ones stay for the page to point out.
pub fn write(address: &mut Address, draft: &Draft) {
    let old = read(address, draft.version);
    let (before, after) = (Writer::of(&old), Writer::of(draft));
    for field in own_fields().filter(|field| before.text(*field) != after.text(*field)) {
        after.set(address, field);
    }
    let old_slots = slots(address);
    let is_same_number = old_slots.len() == draft.monsters.len();
    let new_slots = if is_same_number { old_slots.clone() } else { (0..draft.monsters.len()).collect() };
    for slot in 0..MOST_KINDS {
        let [was, is] = [&old_slots, &new_slots].map(|slots| slots.iter().position(|it| *it == slot));
        if was.or(is).is_none() {
            continue;
        }
        let text = |writer: &Writer, index: Option<usize>, field| writer.text(Field::Monster(index?, field));
        let has_changed = |field| text(&before, was, field) != text(&after, is, field);
        if has_changed(MonsterField::Name) {
            after.set_monster(address, slot, is);
            continue;
        }
        for (field, key) in
            MONSTER_FIELDS.into_iter().zip(slot_keys(slot)).filter(|(field, _)| has_changed(*field))
        {
            address.set(key, text(&after, is, field));
        }
        if slot == 0 && (has_changed(MonsterField::Custom) || has_changed(MonsterField::Label)) {
            set_custom(address, draft.monsters.first());
        }
    }
}

/// Replaces the link's hero. One hero has one spelling, however it was arrived at, and it names the role and the race.
pub fn write_hero(address: &mut Address, version: Version, hero: &HeroDraft) -> Result<(), Fault> {
    let checked = hero.check(version)?;
    let mut hero =
        HeroDraft { countdowns: checked.countdowns, skills: checked.character.skills, ..hero.clone() };
    for stat in [Stat::Protection, Stat::AccuracyBonus, Stat::DamageBonus] {
        hero[stat].take_if(|it| *it == 0);
    }
    let draft = Draft::usual(version).edited([Edit::Hero(Box::new(hero))]);
    let writer = Writer::of(&draft);
    for (field, key) in hero_keys() {
        let is_always_named = matches!(field, HeroField::Role | HeroField::Race);
        address.set(key, None);
        address.set(
            key,
            if is_always_named { draft.hero.entries(field).pop() } else { writer.text(field.into()) },
        );
    }
    Ok(())
}

/// Replaces the record of play, without reading the rest of the link.
pub fn write_commands(address: &mut Address, plays: &[Play]) {
    let entries: Vec<_> = plays.iter().map(Play::to_string).collect();
    address.set(COMMANDS, (!entries.is_empty()).then(|| entries.join(",")));
}

/// All but the monsters'.
fn own_fields() -> impl Iterator<Item = Field> {
    hero_fields().map(Field::from).chain(ScenarioField::all().map(Field::from))
}

fn set_custom(address: &mut Address, first: Option<&MonsterDraft>) {
    CustomMonster::erase(address, ARENA_PREFIX);
    let Some(monster) = first else { return };
    let edits = monster.custom_edits().into_iter().map(|(field, text)| (field.word(), text));
    for (key, text) in edits.chain(monster.label.clone().map(|label| ("name", label))) {
        address.set(&format!("{ARENA_PREFIX}{key}"), Some(text));
    }
}

pub(super) struct Writer<'a> {
    draft: &'a Draft,
    /// The same, in case an assumed field was written to and not settled.
    settled: Draft,
    /// What a link with no parameters stands for.
    usual: Draft,
}

impl<'a> Writer<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        let mut settled = draft.clone();
        settled.settle();
        let monsters = vec![MonsterDraft::default(); draft.monsters.len()];
        Self { draft, settled, usual: Draft { monsters, ..Draft::usual(draft.version) } }
    }

    pub fn set(&self, address: &mut Address, field: Field) {
        key(field).into_iter().for_each(|key| address.set(key, self.text(field)));
    }

    /// Writes the whole of a slot. With no `index`, it is emptied.
    fn set_monster(&self, address: &mut Address, slot: usize, index: Option<usize>) {
        for (field, key) in MONSTER_FIELDS.into_iter().zip(slot_keys(slot)) {
            address.set(key, index.and_then(|index| self.text(Field::Monster(index, field))));
        }
        if slot == 0 {
            set_custom(address, self.draft.monsters.first());
            index.is_none().then(|| address.set(MONSTER, Some(list::NONE.into())));
        }
    }

    /// Returns `None` if the link can leave the field out.
    fn text(&self, field: Field) -> Option<String> {
        let (draft, entries) = (self.draft, self.draft.entries(field));
        let goes_without_saying = match field {
            Field::Monster(index, MonsterField::Inventory) => draft.monsters[index].usual_kit,
            _ if draft.is_assumed(field) => entries == self.settled.entries(field),
            // In a link, hit points alone would describe a wounded hero.
            Field::Hero(HeroField::MaxHp) => {
                return draft.hero.max_hp.or(draft.hero.hp).map(|it| it.to_string());
            }
            _ if Assumed::all().any(|it| it.field() == field) => false,
            _ => entries == self.usual.entries(field),
        };
        match notation(field) {
            _ if goes_without_saying => None,
            // One that could not be read stays as it was written.
            Notation::Map => entries.first().map(|rows| map::write(rows).unwrap_or(rows.clone())),
            Notation::Square => entries.first().map(|it| map::write_square(it).unwrap_or(it.clone())),
            Notation::Item | Notation::List => Some(list::write(&entries)),
            _ if matches!(field, Field::Monster(_, MonsterField::Custom)) => Some(entries.join(";")),
            _ => entries.into_iter().next(),
        }
    }
}
