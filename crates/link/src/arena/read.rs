//! From a link to its draft.

use farlook_engine::{
    Version,
    fault::{FaultKind, Field, MonsterField, ScenarioField, Syntax},
    formula::generation::DEPTHS,
    parse,
    scenario::{Draft, HeroDraft, Leftover, Measure, MonsterDraft, PlanDraft, Scenario, may_be_gehennom},
    tables::{Race, Species},
    words::{Word, nearest},
};
use farlook_text::search::{self, NoMonster};

use super::{
    DEPTH, MONSTER, Misreading, key, list, map,
    parameter::{Notation, notation, slots},
};
use crate::{
    Address,
    custom_link::{ARENA_PREFIX, CustomMonster},
};

/// Those that a link can have.
pub const MEASURES: [Measure; 2] = [Measure::Fight, Measure::NoHero];
/// In place of a monster's list of items.
const USUAL_KIT: &str = "generated";

/// The draft that any link stands for. What it leaves out is assumed, and what cannot be read is a leftover.
pub fn read(address: &Address, version: Version) -> Draft {
    let slots = slots(address);
    let mut draft = Draft {
        hero: HeroDraft { plan: PlanDraft::MELEE, ..HeroDraft::default() },
        monsters: vec![MonsterDraft { usual_kit: true, ..MonsterDraft::default() }; slots.len()],
        ..Draft::usual(version)
    };
    for field in draft.fields() {
        let key = match field {
            Field::Monster(index, field) => key(Field::Monster(slots[index], field)),
            other => key(other),
        };
        let usual = (key == Some(MONSTER)).then_some(Address::USUAL_FOE);
        if let Some(text) = key.and_then(|key| address.get(key)).or(usual) {
            read_field(&mut draft, field, text);
        }
    }
    if !HeroDraft::races(version, draft.hero.role).contains(&draft.hero.race) {
        draft.hero.race = Race::Human;
    }
    if let Some(first) = draft.monsters.first_mut()
        && let Some(base) = first.species
    {
        let CustomMonster { species, name, .. } = CustomMonster::read(address, ARENA_PREFIX, base, version);
        (first.custom, first.label) = (species.custom.then_some(species), name);
    }
    draft.settle();
    draft
}

/// The link's draft, checked.
pub fn scenario(address: &Address, version: Version) -> Result<Scenario, Misreading> {
    read(address, version).check().map_err(|fault| Misreading::of(address, fault))
}

/// The first kind of monster, or the monsters that its name may have meant.
pub fn first_species(address: &Address, version: Version) -> Result<&'static Species, NoMonster> {
    search::certain(version, address.get(MONSTER).unwrap_or(Address::USUAL_FOE))
}

/// By the depth that the link gives, whatever its monsters. It needs none of a fight's tables.
pub fn is_gehennom_by_depth(address: &Address) -> bool {
    let depth = |text| parse::number(text, DEPTHS).map_or_else(|fault| fault.nearest_number(), Some);
    address.get(DEPTH).and_then(depth).is_some_and(may_be_gehennom)
}

fn read_field(draft: &mut Draft, field: Field, text: &str) {
    match field {
        Field::Scenario(ScenarioField::TrapAt) if draft.trap.is_none() => return,
        Field::Monster(_, MonsterField::Inventory) if text == USUAL_KIT => return,
        Field::Monster(index, MonsterField::Inventory) => draft.monsters[index].usual_kit = false,
        _ => {}
    }
    let entries = match notation(field) {
        Notation::Lenient => return read_nearest(draft, field, text),
        Notation::Switch if !["0", "1"].contains(&text) => return,
        Notation::Switch | Notation::Exact => vec![text.into()],
        // A name that finds no monster is left as it is, to be refused.
        Notation::Monster => {
            vec![search::certain(draft.version, text).map_or(text, |it| it.id.as_str()).into()]
        }
        // Several stay together, to be refused as no item at all.
        Notation::Item => Some(list::read(text).join(", ")).into_iter().filter(|it| !it.is_empty()).collect(),
        Notation::List => list::read(text),
        spelling @ (Notation::Map | Notation::Square) => {
            let symbols = if spelling == Notation::Map { map::read(text) } else { map::read_square(text) };
            let Some(symbols) = symbols else {
                let fault = FaultKind::Malformed { syntax: Syntax::LinkedMap, text: text.into() }.at(field);
                return draft.leftovers.push(Leftover { field, place: 0, text: text.into(), fault });
            };
            vec![symbols]
        }
    };
    draft.state(field);
    draft.read_entries(field, &entries);
}

fn read_nearest(draft: &mut Draft, field: Field, text: &str) {
    let is_measure = field == ScenarioField::Measure.into();
    let text = if is_measure { nearest(text, &MEASURES.map(Word::word)) } else { Some(text) };
    let Some(text) = text else { return };
    let nearest = match draft.read_entry(field, text).map_err(|fault| fault.kind) {
        Ok(()) => return draft.state(field),
        Err(FaultKind::Unknown { nearest: Some(word), .. }) => word.to_owned(),
        Err(FaultKind::Number { nearest: Some(number), .. }) => number.to_string(),
        Err(_) => return,
    };
    draft.state(field);
    draft.read_entries(field, &[nearest]);
}
