//! Single rules, with every roll scripted. Face 1 of a chance is success, and a certainty uses no roll.

mod encounter;
mod falls;
mod footwork;
mod friends;
mod ground;
mod habits;
mod handling;
mod knowledge;
mod meals;
mod melee;
mod passages;
mod quarrels;
mod shapes;
mod sight;
mod variant_forms_and_feuds;
mod variant_monsters;
mod variant_potions;
mod variant_tools;
mod variants;
mod water;
mod ways_out;
mod whole_level;

use serde_json::{Value, json};

use super::*;
use crate::{
    map::{Direction::*, Pos},
    scenario::{Attitude, Condition, Draft, Play},
};

const FIRST: Who = Who::Monster(nth(0));
const SECOND: Who = Who::Monster(nth(1));
const VERSIONS: [&str; 3] = ["3.4.3", "3.6.7", "5.0.0"];

const fn nth(index: usize) -> MonsterId {
    MonsterId::listed(index)
}

fn fill(object: &mut Value, defaults: Value) {
    for (key, value) in defaults.as_object().unwrap() {
        object.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
}

/// Unless the scenario says otherwise: a level 1 Valkyrie with 50 hit points and no bonuses, and monsters of
/// level 3 with 40.
fn scenario(version: &str, mut json: Value) -> Scenario {
    fill(&mut json, json!({"version": version, "hero": {}}));
    fill(
        &mut json["hero"],
        json!({"hp": 50, "str": 12, "dex": 12, "con": 12, "wis": 14, "cha": 10, "action": {"kind": "melee"}}),
    );
    json["monsters"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|it| fill(it, json!({"level": 3, "hp": 40})));
    Draft::from_json(&json).unwrap().check().unwrap()
}

fn fight(version: &str, json: Value) -> Fight {
    Fight::new(&scenario(version, json), 1, 0)
}

/// With one monster, to the hero's east unless it says where.
fn duel(version: &str, hero: Value, mut monster: Value) -> Fight {
    fill(&mut monster, json!({"at": [1, 0]}));
    fight(version, json!({"hero": hero, "monsters": [monster]}))
}

fn on_map(version: &str, rows: &[&str], hero: Value, monsters: Value) -> Fight {
    fight(version, json!({"map": rows, "hero": hero, "monsters": monsters}))
}

fn at(x: i8, y: i8) -> Pos {
    Pos { x, y }
}

fn command(text: &str) -> Command {
    let Ok(Play::Do(command)) = text.parse() else { panic!("{text} is no command") };
    command
}

impl Fight {
    fn with_dice<T>(&mut self, faces: &[u32], act: impl FnOnce(&mut Self) -> T) -> T {
        self.dice = Dice::scripted(faces);
        let result = act(self);
        self.dice.assert_script_used_up();
        result
    }

    /// The command alone, with no monster's move after it.
    fn after(mut self, text: &str, faces: &[u32]) -> Self {
        assert_eq!(self.refusal(command(text)), None, "{text}");
        self.with_dice(faces, |fight| fight.perform(command(text)));
        self
    }

    fn after_move_of(mut self, index: usize, faces: &[u32]) -> Self {
        self.with_dice(faces, |fight| fight.move_monster(nth(index)));
        self
    }

    /// Among the events so far.
    fn count(&self, suits: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().flatten().filter(|it| suits(it)).count()
    }

    fn has_noticed(&self, notice: Notice) -> bool {
        self.count(|it| matches!(it, Event::Notice { what, .. } if *what == notice)) > 0
    }

    fn attitude(&self) -> Attitude {
        self.monsters[nth(0)].attitude()
    }
}
