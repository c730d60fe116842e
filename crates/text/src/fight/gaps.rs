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
    names::{capital, with_article},
};

/// What holds for every fight.
pub const ARENA_LIMITS: &str = "Every fight is in an empty, dry, lit room. No other monster arrives, nothing starts \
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

fn describe(scenario: &Scenario, gap: Gap) -> String {
    match gap {
        Gap::Action(action) => format!("the action \"{}\": you fight in melee instead.", action.word()),
        Gap::Form(species) => {
            format!("being polymorphed into {}: you fight in your own form.", with_article(species.name))
        }
        Gap::SecondWeapon => "two-weapon combat: you use your first weapon alone.".into(),
        Gap::Underfoot(_) => "Elbereth and scare monster: nothing is scared.".into(),
        Gap::Artifact(name) => format!("the powers of {name}: it acts as its base item."),
        Gap::Improvised(name) => {
            format!("whatever {} does beyond a plain blow in melee.", with_article(name))
        }
        Gap::Property(property) => format!("your {}.", property.label()),
        Gap::Monster(index, gap) => {
            let monster = the_listed(&scenario.monsters[index]);
            match gap {
                MonsterGap::Attack(it) => format!("{monster}'s {}: it is never used here.", attack::name(it)),
                MonsterGap::Effect(it) if it.kind == AttackKind::Passive => {
                    format!("what {monster}'s {} does to your weapon and armor.", attack::name(it))
                }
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
        Habit::UsualWeapons => format!(
            "{monster}'s usual weapons, armor and wands: it fights empty-handed, so a real one is deadlier."
        ),
        Habit::UsualItems => format!("the potions, scrolls and wands that {monster} may carry."),
        Habit::ListedItems => {
            format!("{monster}'s use of the items that it carries, and the magic of those it wears.")
        }
        Habit::ShatteredWeapon => format!("your chance of shattering {monster}'s weapon."),
        Habit::Summoning => format!("the help that {monster} can summon."),
        Habit::Shapeshifting => format!("{monster}'s changes of shape."),
        Habit::Coveting => format!("{monster}'s teleporting to you, and away to heal."),
        Habit::Reviving => format!("{monster}'s rising from the dead."),
        Habit::MindBlast => format!("{monster}'s psychic blast."),
        Habit::Shrieking => format!("whatever answers {monster}'s shriek."),
        Habit::Tail => format!("{monster}'s tail, which also bites."),
        Habit::SpinningWebs => format!("the webs that {monster} spins."),
        Habit::Vapor => format!("the clouds that {monster} trails."),
        Habit::SwappingPlaces => format!("{monster}'s swapping places with others."),
        Habit::BlastHitsOthers => format!("what {monster}'s explosion does to other monsters."),
        Habit::DestroyingItems => {
            format!("the items of yours that {monster} destroys, and the damage from that.")
        }
        Habit::MakingZombies => format!("{monster}'s attacks on living monsters, which rise as zombies."),
        Habit::Water => format!("water. From a pool, {monster} can drown you, whatever your hit points."),
        Habit::PassersBy => format!(
            "the monsters that wander by while {monster} has you frozen. In a real game, they are what kills you."
        ),
    }
}
