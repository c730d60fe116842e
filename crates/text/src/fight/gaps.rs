//! What is not modelled, in words.

use farlook_engine::{
    fight::gaps::{Gap, Habit, Setting, gaps},
    scenario::{Condition, Scenario},
    words::Word,
};

use super::names::the_listed;
use crate::{attack, names::capital, numbers::count};

/// What holds for every fight.
pub const ARENA_LIMITS: &str = "Every fight is in the light, by day, and on foot. Rock cannot be dug through or passed, and \
                                the only traps are a pit, a bear trap and a web.";

/// One sentence for each thing that could matter in this scenario and is not simulated.
pub fn not_modelled(scenario: &Scenario) -> Vec<String> {
    let mut sentences = Vec::new();
    for sentence in gaps(scenario).into_iter().map(|gap| capital(&describe(scenario, gap))) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// A sentence to go with any odds, if what is left out could well kill.
pub fn caveat(scenario: &Scenario) -> Option<String> {
    let gap = gaps(scenario).into_iter().find(|gap| gap.hides_danger())?;
    Some(format!("The real risk can be far higher. This leaves out {}", describe(scenario, gap)))
}

fn describe(scenario: &Scenario, gap: Gap) -> String {
    match gap {
        Gap::Action(action, None) => {
            format!("the action \"{}\" names nothing to use, so you fight in melee instead.", action.word())
        }
        Gap::Action(action, Some(name)) => {
            format!("the action \"{}\" with {name}: you fight in melee instead.", action.word())
        }
        Gap::FormAttack(it) => format!("your form's {}: it is never used here.", attack::name(it)),
        Gap::Setting(setting) => describe_setting(setting).into(),
        Gap::Monster(index, habit) => describe_habit(scenario, habit, &the_listed(&scenario.monsters[index])),
    }
}

fn describe_setting(setting: Setting) -> &'static str {
    match setting {
        Setting::NoHero => {
            "in a real game a hostile monster only hits back, and a pet leaves a stronger one alone. Here both go for each other, in melee alone."
        }
        Setting::OwnBody => {
            "how frail your own body may be once your form is killed: it is given the form's hit points."
        }
        Setting::Altar => "the altar under you. Step off it before you pray, unless it is your own god's.",
        Setting::Variant => "your variant's own rules, items and monsters.",
        Setting::Upstairs => {
            "what waits at the other end of the stairs, and coming back. With a monster that follows you, the fight goes on there."
        }
    }
}

fn describe_habit(scenario: &Scenario, habit: Habit, monster: &str) -> String {
    match habit {
        Habit::Gaze => {
            let cover = if scenario.hero.conditions.contains(Condition::Blind) {
                "blindness"
            } else {
                "hallucination"
            };
            format!("{monster}'s gaze, once your {cover} wears off. A blindfold or a towel does not.")
        }
        Habit::Tunneling => format!("{monster}'s way through rock."),
        Habit::Shop => {
            let gold = match scenario.debt() {
                0 => "You are taken to have stolen nothing, and then no thrown gold calms one.".into(),
                debt => format!("A hostile one is taken to be owed {}.", count(debt, "gold piece")),
            };
            format!("{monster}'s shop and Kops, and the command to pay. {gold}")
        }
        Habit::Vengeance => {
            format!("how {monster} grows with your alignment abuse: you are taken to have none.")
        }
        Habit::Night => format!("night, when {monster} steals intrinsics."),
    }
}
