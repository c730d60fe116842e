//! A scenario's fault, traced back to the link parameter that caused it, and the ways to mend that.

use farlook_engine::{
    Version,
    fault::{Fault, FaultKind, Field, MonsterField, ScenarioField},
    scenario::{Draft, Edit},
};

use super::{key, key_in, list, read, scenario, write};
use crate::Address;

/// A longer list is past every limit, and is left out whole.
const LONGEST_LIST_TO_MEND: usize = 64;

/// Why a link stands for no scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    /// The parameter at fault, if there is one.
    pub key: Option<&'static str>,
    pub fault: Fault,
}

/// What is done to a parameter at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mending {
    /// This word takes the place of the misspelt one.
    Use(&'static str),
    LeaveOut,
}

impl Misreading {
    /// `fault` is that of the link's draft.
    pub fn of(address: &Address, fault: Fault) -> Self {
        let is_given = |field: ScenarioField| key(field).and_then(|key| address.get(key)).is_some();
        let culprit = match fault.field {
            _ if fault.kind == FaultKind::NeedsTwoSides => Some(ScenarioField::Measure.into()),
            // The trap's usual square can be taken by the stairs.
            Some(Field::Scenario(at @ ScenarioField::TrapAt)) if !is_given(at) => {
                Some(ScenarioField::Trap.into())
            }
            field => field,
        };
        Self { key: culprit.and_then(|field| key_in(address, field)), fault }
    }

    /// Each way to mend the link, with the link that it gives.
    pub fn remedies(&self, address: &Address, version: Version) -> Vec<(Mending, Address)> {
        let Some((key, text)) = self.key.and_then(|key| Some((key, address.get(key)?))) else {
            return Vec::new();
        };
        let mut remedies = Vec::new();
        if let FaultKind::Unknown { text: given, nearest: Some(meant), .. }
        | FaultKind::InOtherGames { text: given, nearest: Some(meant), .. } = &self.fault.kind
        {
            let respelt = text.rmatch_indices(given).filter(|_| !given.is_empty()).map(|(at, _)| {
                address.clone().with(key, format!("{}{meant}{}", &text[..at], &text[at + given.len()..]))
            });
            let mended = respelt.take(LONGEST_LIST_TO_MEND).find(|other| self.is_mended(other, version));
            remedies.extend(mended.map(|mended| (Mending::Use(meant), mended)));
        }
        remedies.push((Mending::LeaveOut, self.without_culprit(address, key, version)));
        remedies
    }

    fn is_mended(&self, address: &Address, version: Version) -> bool {
        scenario(address, version).err().as_ref() != Some(self)
    }

    /// The other entries of a list stay.
    fn without_culprit(&self, address: &Address, key: &str, version: Version) -> Address {
        let entries =
            address.get(key).map(list::read).filter(|it| (2..=LONGEST_LIST_TO_MEND).contains(&it.len()));
        let entries = entries.unwrap_or_default();
        let without = |culprit: usize| {
            address.clone().with(key, list::write(&[&entries[..culprit], &entries[culprit + 1..]].concat()))
        };
        (0..entries.len()).rev().map(without).find(|it| self.is_mended(it, version)).unwrap_or_else(|| {
            let mut shorter = address.clone();
            match self.fault.field {
                Some(Field::Monster(index, MonsterField::Name)) => {
                    write(&mut shorter, &read(address, version).edited([Edit::RemoveMonster(index)]));
                }
                // Its squares mean nothing without it.
                Some(Field::Scenario(ScenarioField::Map)) => {
                    let unplaced = read(address, version).edited([Edit::Map(None), Edit::Place(Vec::new())]);
                    write(&mut shorter, &Draft { figments: Vec::new(), ..unplaced });
                    shorter.set(key, None);
                }
                _ => shorter.set(key, None),
            }
            shorter
        })
    }
}
