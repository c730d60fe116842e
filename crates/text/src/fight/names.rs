//! What to call each fighter.

use farlook_engine::{
    Version,
    fight::{Event, Fighter, Replay, Who},
    scenario::{Item, MonsterSetup, Scenario, Serial},
    tables::{Flag, Species, SpeciesId},
};

use crate::names::{title, with_article};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Name {
    bare: String,
    is_proper: bool,
}

/// The names of a fight's monsters, numbered where they would be the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FighterNames {
    names: Vec<Name>,
    /// An item knows only its base species, so these say which custom monster each corpse was.
    corpses: Vec<(Option<Serial>, String)>,
    version: Version,
    pub(super) has_hero: bool,
}

impl FighterNames {
    pub fn of(scenario: &Scenario, replay: &Replay) -> Self {
        let everyone = replay.scene_after(replay.steps.len()).fighters;
        let name_of = |fighter: &Fighter| match fighter.listed {
            Some(listed) => Some(name(&scenario.monsters[listed])),
            None => fighter.species(scenario).map(name_of_kind),
        };
        let names: Vec<Name> = everyone[1..].iter().filter_map(name_of).collect();
        let numbered = |(index, name): (usize, &Name)| {
            let namesakes = |names: &[Name]| names.iter().filter(|other| *other == name).count();
            match namesakes(&names) {
                1 => name.clone(),
                _ => {
                    Name { bare: format!("{} #{}", name.bare, namesakes(&names[..=index])), is_proper: true }
                }
            }
        };
        Self {
            names: names.iter().enumerate().map(numbered).collect(),
            corpses: custom_corpses(scenario, replay, &everyone),
            version: scenario.version,
            has_hero: scenario.has_hero(),
        }
    }

    /// "fire wolf corpse", if it is that of a custom monster.
    pub(super) fn custom_corpse(&self, item: &Item) -> Option<String> {
        let (_, whose) = self.corpses.iter().find(|(serial, _)| *serial == item.serial)?;
        Some(format!("{whose} {}", item.name()))
    }

    /// "you", "soldier ant".
    pub fn bare(&self, who: Who) -> &str {
        match who {
            Who::Hero => "you",
            Who::Monster(id) => &self.names[id.index()].bare,
        }
    }

    /// "a stone golem", "a werewolf (animal form)".
    pub(super) fn kind(&self, id: SpeciesId) -> String {
        self.version.bestiary().get(id).map(|species| with_article(&title(species))).unwrap_or_default()
    }

    /// "your", "the soldier ant's".
    pub fn whose(&self, who: Who) -> String {
        if who == Who::Hero { "your".into() } else { format!("{}'s", self.the(who)) }
    }

    /// "you move", "the newt moves".
    pub fn does(&self, who: Who, you: &str, it: &str) -> String {
        format!("{} {}", self.the(who), if who == Who::Hero { you } else { it })
    }

    /// "you", "the soldier ant".
    pub fn the(&self, who: Who) -> String {
        match who {
            Who::Monster(id) => self.names[id.index()].the(),
            Who::Hero => "you".into(),
        }
    }
}

impl Name {
    fn the(&self) -> String {
        if self.is_proper { self.bare.clone() } else { format!("the {}", self.bare) }
    }
}

/// A corpse is the first of its species to fall after a death.
fn custom_corpses(
    scenario: &Scenario,
    replay: &Replay,
    everyone: &[Fighter],
) -> Vec<(Option<Serial>, String)> {
    let (mut corpses, mut dead) = (Vec::new(), None);
    for step in &replay.steps {
        for event in &step.events {
            match event {
                Event::MonsterDies { who, .. } => {
                    let listed = everyone.iter().find(|it| it.who == *who).and_then(|it| it.listed);
                    dead = listed.map(|it| &scenario.monsters[it]).filter(|it| it.species.custom);
                }
                Event::TopItemChanges { item: Some(item), .. } => {
                    let owner = dead.take_if(|it| item.is_corpse_of(it.species.id));
                    corpses.extend(owner.map(|it| (item.serial, name(it).bare)));
                }
                _ => {}
            }
        }
        dead = None;
    }
    corpses
}

fn name(monster: &MonsterSetup) -> Name {
    match &monster.label {
        // "Fred bites", but "the fire wolf bites".
        Some(label) => Name { bare: label.clone(), is_proper: label.starts_with(char::is_uppercase) },
        None => name_of_kind(&monster.species),
    }
}

fn name_of_kind(species: &Species) -> Name {
    Name {
        bare: if species.custom { title(species) } else { species.name.into() },
        is_proper: species.has(Flag::ProperName) && !species.custom,
    }
}

/// "the newt", or "Fred" for one that the user has named so.
pub fn the_listed(monster: &MonsterSetup) -> String {
    name(monster).the()
}
