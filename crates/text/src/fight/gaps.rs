//! What is not modelled, in words.

use farlook_engine::{
    fight::{
        Fight,
        gaps::{Gap, Habit, MonsterGap, Setting, gaps},
    },
    scenario::Scenario,
    words::Word,
};

use super::cast::the_listed;
use crate::{
    attack,
    labels::Label,
    names::{capital, list},
};

/// What holds for every fight.
pub const ARENA_LIMITS: &str = "Every fight is in the light, by day. No monster wanders in, nothing starts hidden, and \
    prayer, riding, hunger and traps other than a pit and a bear trap are not modelled.";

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
    let mut threats = Vec::new();
    for threat in gaps(scenario).into_iter().filter_map(threat) {
        if !threats.contains(&threat) {
            threats.push(threat);
        }
    }
    (!threats.is_empty())
        .then(|| format!("The real risk can be far higher: {} are not modelled.", list(threats, "and")))
}

/// Always a plural.
fn threat(gap: Gap) -> Option<&'static str> {
    Some(match gap {
        Gap::Monster(_, MonsterGap::Habit(Habit::Shapeshifting)) => "changes of shape",
        Gap::Monster(_, MonsterGap::Habit(Habit::Water)) => "pools to drown in",
        Gap::Monster(_, MonsterGap::Habit(Habit::PassersBy)) => "monsters that find you paralyzed",
        _ => return None,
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
        Gap::Property(property) => format!("your {}.", property.label()),
        Gap::Monster(index, gap) => {
            let monster = the_listed(&scenario.monsters[index]);
            match gap {
                MonsterGap::Attack(it) => format!("{monster}'s {}: it is never used here.", attack::name(it)),

                MonsterGap::Effect(it) => {
                    format!("{monster}'s {}: only the attack's dice count.", it.damage.label())
                }
                MonsterGap::Habit(habit) => describe_habit(habit, &monster),
            }
        }
    }
}

fn describe_setting(setting: Setting) -> &'static str {
    match setting {
        Setting::NoHero => {
            "in a real game a hostile monster only hits back, and a pet leaves a stronger one alone. Here both go for each other, in melee alone."
        }
        Setting::Teleporting => {
            "the rest of the level, and teleport control: a teleport lands at random on this ground, so a real one can get you further away."
        }
        Setting::Gehennom => {
            "in Gehennom a caster summons other nasties, and demons among them. Here it summons as it would above."
        }
        Setting::Pool => "falling or wading into the pool, and freezing or boiling it.",
        Setting::Upstairs => {
            "what waits upstairs, and coming back down. With a monster that follows you, the fight goes on there."
        }
    }
}

fn describe_habit(habit: Habit, monster: &str) -> String {
    match habit {
        Habit::Looting => format!("{monster}'s wearing of armor that it steals."),
        Habit::Tunneling => format!("{monster}'s way through rock."),
        Habit::Shop => format!(
            "{monster}'s shop and Kops. A hostile one is taken to be owed {} gold pieces.",
            Fight::SHOP_DEBT
        ),
        Habit::Arming => format!("{monster}'s use of the weapons and armor that it picks up."),
        Habit::Vengeance => {
            format!("how {monster} grows with your alignment abuse: you are taken to have none.")
        }
        Habit::Night => format!("night, when {monster} steals intrinsics."),
        Habit::Hiding => format!("{monster}'s hiding, and its ambush."),
        Habit::Shapeshifting => format!("{monster}'s changes of shape."),

        Habit::Gorging => format!("{monster}'s rise past 999 hit points on a death ray."),
        Habit::Tail => format!("{monster}'s tail, which also bites."),
        Habit::SpinningWebs => format!("the webs that {monster} spins."),
        Habit::Vapor => format!("the clouds that {monster} gives off."),
        Habit::SwappingPlaces => format!("{monster}'s swapping places with others."),

        Habit::Water => format!(
            "water, unless the ground is a pool. From one, {monster} can drown you, whatever your hit points."
        ),
        Habit::PassersBy => format!(
            "the monsters that wander by while {monster} has you frozen. In a real game, they are what kills you."
        ),
    }
}
