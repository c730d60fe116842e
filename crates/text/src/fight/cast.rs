//! What to call each fighter.

use farlook_engine::{
    fight::{Replay, Who},
    scenario::{MonsterSetup, Scenario},
    tables::Flag,
};

use crate::names::title;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Name {
    bare: String,
    is_proper: bool,
}

/// The names of a fight's monsters, numbered where they would be the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast(Vec<Name>);

impl Cast {
    pub fn of(scenario: &Scenario, replay: &Replay) -> Self {
        let everyone = replay.scene_after(replay.beats.len()).0;
        let names: Vec<Name> =
            everyone.iter().filter_map(|figure| Some(name(&scenario.monsters[figure.listed?]))).collect();
        let numbered = |(index, name): (usize, &Name)| {
            let namesakes = |names: &[Name]| names.iter().filter(|other| *other == name).count();
            match namesakes(&names) {
                1 => name.clone(),
                _ => {
                    Name { bare: format!("{} #{}", name.bare, namesakes(&names[..=index])), is_proper: true }
                }
            }
        };
        Self(names.iter().enumerate().map(numbered).collect())
    }

    /// "you", "soldier ant".
    pub fn bare(&self, who: Who) -> &str {
        match who {
            Who::Hero => "you",
            Who::Monster(index) => &self.0[index].bare,
        }
    }

    /// "you", "the soldier ant".
    pub fn the(&self, who: Who) -> String {
        match who {
            Who::Monster(index) => self.0[index].the(),
            Who::Hero => "you".into(),
        }
    }
}

impl Name {
    fn the(&self) -> String {
        if self.is_proper { self.bare.clone() } else { format!("the {}", self.bare) }
    }
}

fn name(monster: &MonsterSetup) -> Name {
    let species = &monster.species;
    let usual = || if species.custom { title(species) } else { species.name.into() };
    Name {
        bare: monster.label.clone().unwrap_or_else(usual),
        is_proper: species.has(Flag::ProperName) && !species.custom,
    }
}

pub(super) fn the_listed(monster: &MonsterSetup) -> String {
    name(monster).the()
}
