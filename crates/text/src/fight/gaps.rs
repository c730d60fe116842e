//! What is not modelled, in words.

use farlook_engine::{
    Version,
    fight::{
        gaps::{Gap, Habit, Setting, gaps, unplayable},
        lacks::Lack,
    },
    scenario::{Condition, Scenario},
    tables::Species,
    words::Word,
};

use super::names::the_listed;
use crate::{
    attack, games,
    labels::Label,
    names::{capital, list},
    numbers::count,
};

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

/// Why the fight cannot be played at all: "the arena lacks the disintegrator's disintegration claw".
pub fn why_unplayable(scenario: &Scenario) -> Option<String> {
    Some(format!("the arena lacks {}", describe(scenario, unplayable(scenario)?).trim_end_matches('.')))
}

/// What must go with any odds for this game.
pub fn estimate_note(version: Version) -> Option<String> {
    version.has_estimates().then(|| format!("These odds are an estimate{}.", grounds_of_estimate(version)))
}

pub(crate) fn grounds_of_estimate(version: Version) -> String {
    format!(", from {}'s source and not checked against measured fights", games::short_name(version))
}

/// What must go with a ranking that leaves these monsters out.
pub fn left_out_note(left_out: &[&Species]) -> Option<String> {
    let names = list(left_out.iter().map(|it| it.name.to_owned()), "and");
    (!left_out.is_empty()).then(|| {
        format!("There is no figure for what the arena cannot play, which may well be deadly: {names}.")
    })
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
        Gap::Unplayable(index, lack) => {
            let owner = index.map_or("your form".into(), |it| the_listed(&scenario.monsters[it]));
            match lack {
                Lack::Attack(it) => format!("{owner}'s {}.", attack::name(it)),
                Lack::Nature(flag) => format!("{owner}'s nature ({}).", flag.label()),
                Lack::OwnWays => format!("{owner}'s special powers."),
            }
        }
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
        Setting::Estimate => {
            "this variant's lesser changes. The odds are an estimate, from rules that are read from its source and not checked against measured fights."
        }
        Setting::DemonLords => "which demon lords you have destroyed. You bear the penalties of them all.",
        Setting::Cocytus => "whether this is Cocytus, whose cold would cost you 1d6 hit points every turn.",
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
