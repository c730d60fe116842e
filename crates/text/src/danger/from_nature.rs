//! Dangers that come from a monster's body and habits.

use farlook_engine::{
    Version,
    formula::{
        generation,
        levels::TOP_LEVEL,
        monster_items::{AttackWand, attack_wands, can_get_offensive_item},
        speed::Pace,
    },
    tables::{AttackKind, Class, Damage, Flag, Species, SpeciesId},
};

use super::{Danger, Severity::*, danger, elbereth, from_attacks::CURES_LYCANTHROPY, worst_poison};
use crate::stats;

/// Blows are heavy if a turn of them can take this much, which is all that a hero has at about level 2.
const HEAVY_DAMAGE: i32 = 20;

/// The most that one full round of melee attacks deals, weapons and poison apart.
pub fn most_melee_damage(species: &Species) -> i32 {
    use AttackKind::*;
    let strikes = |kind| {
        matches!(kind, Claw | Bite | Kick | Headbutt | Touch | Sting | Hug | Engulf | Tentacle | Weapon)
    };
    let hurts = |damage| !matches!(damage, Damage::Blind | Damage::Confuse | Damage::DrainEnergy);
    species
        .attacks()
        .filter(|attack| strikes(attack.kind) && hurts(attack.damage))
        .map(|attack| attack.roll.max())
        .sum()
}

pub fn dangers_of(version: Version, species: &Species) -> Vec<Danger> {
    let mut dangers = Vec::new();
    let mut add = |applies: bool, severity, name, detail: &str, protection: &str| {
        if applies {
            dangers.push(danger(severity, name, detail, protection));
        }
    };
    let most = most_melee_damage(species);
    let most_a_turn = most * i32::from(species.speed.div_ceil(12));
    // An extra move counts for as often as it comes.
    let heavy = most * i32::from(species.speed.max(12)) / 12 >= HEAVY_DAMAGE;
    let blows = format!("Up to {most} damage a move and {most_a_turn} a turn, before any weapon or poison.");
    add(
        species.is_incorporeal(),
        Serious,
        "its immunity to ordinary weapons",
        "Ordinary weapons and bare hands pass through it, and do nothing.",
        "A silver weapon does its full damage and 1d20 more; a blessed one only 1d4 and your bonuses. \
         Magic missile and fire also work.",
    );
    add(
        heavy,
        Serious,
        "heavy blows",
        &blows,
        &format!("A low armor class (AC), or missiles. {}", elbereth(version, species)),
    );
    add(
        species.id == SpeciesId::Orcus,
        Deadly,
        "a wand of death",
        "He always carries one.",
        "Magic resistance or reflection.",
    );
    let (severity, worst) = worst_poison(version);
    add(
        matches!(species.id, SpeciesId::UrukHai | SpeciesId::OrcCaptain),
        severity,
        "poisoned arrows",
        &format!("It may carry them. Each hit poisons, and about 1 in 30 {worst}."),
        "Poison resistance. Magic cancellation (MC) does not help.",
    );
    add(
        species.speed > Pace::Normal.average() && most > 0,
        if species.speed > if heavy { Pace::Fast } else { Pace::VeryFast }.average() {
            Serious
        } else {
            Nuisance
        },
        "its speed",
        &format!(
            "{} It can deal {most_a_turn} damage in one turn, before any weapon or poison.",
            stats::speed(species)
        ),
        "Do not count on running. Keep an escape item ready.",
    );
    add(
        generation::company(species, TOP_LEVEL).is_some() && most > 0,
        Serious,
        "its numbers",
        &stats::company(species, TOP_LEVEL),
        "Fight in a corridor or doorway, where one attacks at a time.",
    );
    add(
        species.attacks_by(AttackKind::Weapon),
        Serious,
        "what it carries",
        &armament(species),
        "Reflection and magic resistance, against wands.",
    );
    add(
        species.is_covetous(),
        Serious,
        "covetous teleporting",
        "It can appear next to you, and leaves for a staircase to heal.",
        "Fight it on that staircase. It is usually the up one, but either in 5.0.0, and the down one in Vlad's Tower.",
    );
    add(
        species.summons_demons(),
        Serious,
        "summoned demons",
        "Each round of its melee may call another.",
        "Kill it quickly, or cancel it.",
    );
    add(
        species.has(Flag::Lycanthrope),
        Serious,
        "summoned help",
        "1 round of its melee in 10 calls a pack.",
        "Fight in a corridor.",
    );
    add(
        species.is_were_human(),
        Serious,
        "lycanthropy",
        "It can take its animal form at any time, and then 1 bite in 4 infects you.",
        CURES_LYCANTHROPY,
    );
    let is_vampire = species.class == Class::Vampire;
    add(
        species.changes_shape() && is_vampire,
        Serious,
        "its disguises",
        "It can be a bat, a fog cloud or a wolf. Kill that, and it rises again as a vampire.",
        "Protection from shape changers.",
    );
    add(
        species.id == SpeciesId::WizardOfYendor,
        Serious,
        "his return",
        "He can double himself, comes back after each death, and harasses you in between.",
        "Magic resistance, and keep moving.",
    );
    add(
        species.changes_shape() && !is_vampire,
        Serious,
        "its other shapes",
        "It can be something far more dangerous.",
        "Protection from shape changers.",
    );
    add(
        species.is_mind_flayer(),
        Nuisance,
        "psychic blasts",
        "Up to 15 damage, through walls.",
        "Take off any source of telepathy. Without it, only 1 in 10 reaches you.",
    );
    add(
        species.starts_invisible(),
        Nuisance,
        "its invisibility",
        "You may not see it coming.",
        "See invisible, or warning.",
    );
    add(
        species.has(Flag::Hides),
        Nuisance,
        "an ambush",
        "It lies hidden or disguised until you are next to it.",
        "Searching, telepathy or warning.",
    );
    add(
        species.has(Flag::HidesUnderObjects) && most > 0,
        Nuisance,
        "an ambush",
        "It can lie hidden under any item on the floor.",
        "Searching, telepathy or warning.",
    );
    add(
        species.id == SpeciesId::Gremlin,
        Serious,
        "its multiplying",
        "In a pool or a fountain it splits in two, again and again.",
        "Fight it away from water.",
    );
    add(
        species.class == Class::Troll || species.is_rider(),
        Nuisance,
        "its revival",
        "Its corpse gets up again.",
        if species.is_rider() {
            "Move on. Never eat or tin it."
        } else {
            "Eat it, tin it or lock it in a box."
        },
    );
    add(
        species.splits_when_cut(),
        Nuisance,
        "its splitting",
        "An iron weapon cuts it in two, and both halves attack.",
        "Use a weapon that is not metal.",
    );
    add(
        species.id == SpeciesId::Shrieker,
        Nuisance,
        "its shriek",
        "It wakes the level, and may call a purple worm.",
        "Kill it from afar.",
    );
    dangers
}

fn armament(species: &Species) -> String {
    let wands = if can_get_offensive_item(species) { attack_wands(species.difficulty) } else { Vec::new() };
    let worst = match wands.iter().map(|(wand, _)| *wand).max() {
        None => "",
        Some(AttackWand::Death) => " It may start with an attack wand, rarely even of death.",
        Some(AttackWand::Lightning) => " It may start with an attack wand, even of sleep or lightning.",
        Some(_) => " It may start with a wand of striking or magic missile.",
    };
    let has_mattock = species.has(Flag::Dwarf) && species.class == Class::Humanoid;
    let mattock = if has_mattock { " A dwarvish mattock adds 1d12." } else { "" };
    format!(
        "A weapon adds its damage to the dice, and it may have missiles or pick up a cockatrice corpse.{mattock}{worst}"
    )
}
