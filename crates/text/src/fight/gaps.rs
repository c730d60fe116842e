//! What is not modelled, in words.

use farlook_engine::{
    fight::gaps::{Gap, Habit, MonsterGap, gaps},
    scenario::Scenario,
    tables::AttackKind,
    words::Word,
};

use super::cast::the_listed;
use crate::{
    attack,
    labels::Label,
    names::{capital, list, with_article},
};

/// What holds for every fight.
pub const ARENA_LIMITS: &str = "Every fight is in an empty, dry, lit room, by day. No monster wanders in, nothing starts \
    hidden, and the hero never retreats, prays, eats or uses an item.";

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
        Gap::Monster(_, MonsterGap::Attack(attack)) => match attack.kind {
            AttackKind::Spell => "spells",
            AttackKind::Breath => "breath attacks",
            _ => "spit attacks",
        },
        Gap::Monster(_, MonsterGap::Habit(Habit::Missiles)) => "missiles",
        Gap::Monster(_, MonsterGap::Habit(Habit::AttackItems)) => "wands",
        Gap::Monster(_, MonsterGap::Habit(Habit::Water)) => "pools to drown in",
        Gap::Monster(_, MonsterGap::Habit(Habit::PassersBy)) => "monsters that find you paralyzed",
        _ => return None,
    })
}

fn describe(scenario: &Scenario, gap: Gap) -> String {
    match gap {
        Gap::Action(action) => format!("the action \"{}\": you fight in melee instead.", action.word()),
        Gap::FormAttack(it) => format!("your form's {}: it is never used here.", attack::name(it)),
        Gap::Underfoot(_) => "Elbereth and scare monster: nothing is scared.".into(),

        Gap::Improvised(name) => {
            format!("whatever {} does beyond a plain blow in melee.", with_article(name))
        }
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

fn describe_habit(habit: Habit, monster: &str) -> String {
    match habit {
        Habit::Pet => format!("pets: {monster} stands idle."),
        Habit::Missiles => {
            format!("what {monster} may throw or shoot before it reaches you, so a real one can be deadlier.")
        }
        Habit::AttackItems => {
            format!("the attack wand or potion that {monster} may carry, so a real one can be deadlier.")
        }
        Habit::OtherItems => format!("{monster}'s use of potions, scrolls and wands."),
        Habit::Looting => format!("{monster}'s use of what it steals or picks up."),
        Habit::SummonedPowers => format!("the spells and breath of whatever {monster} summons."),
        Habit::Vengeance => {
            format!("how {monster} grows with your alignment abuse: you are taken to have none.")
        }
        Habit::Night => format!("night, when {monster} steals intrinsics."),
        Habit::Hiding => format!("{monster}'s hiding, and its ambush."),
        Habit::Shapeshifting => format!("{monster}'s changes of shape."),
        Habit::Coveting => format!("{monster}'s teleporting to you, and away to heal."),

        Habit::Shrieking => format!("whatever answers {monster}'s shriek."),
        Habit::Tail => format!("{monster}'s tail, which also bites."),
        Habit::SpinningWebs => format!("the webs that {monster} spins."),
        Habit::Vapor => format!("the clouds that {monster} trails."),
        Habit::SwappingPlaces => format!("{monster}'s swapping places with others."),

        Habit::MakingZombies => format!("{monster}'s attacks on living monsters, which rise as zombies."),
        Habit::Water => format!("water. From a pool, {monster} can drown you, whatever your hit points."),
        Habit::PassersBy => format!(
            "the monsters that wander by while {monster} has you frozen. In a real game, they are what kills you."
        ),
    }
}
