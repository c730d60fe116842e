//! What could matter in a scenario and is not simulated.

use crate::{
    combat_rules::Quirk,
    formula::monster_items::uses_items,
    scenario::{Action, Attitude, Character, Item, MonsterSetup, Scenario, Underfoot},
    tables::{Attack, AttackKind, Class, Damage, Flag, ItemClass, Property, Species, SpeciesId, WeaponKind},
    words::vocabulary,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The hero fights in melee instead.
    Action(Action),
    Form(&'static Species),
    SecondWeapon,
    Underfoot(Underfoot),
    Artifact(&'static str),
    /// What a wielded item does beyond its weight or dice.
    Improvised(&'static str),
    Property(Property),
    /// Concerns the scenario's monster with this index.
    Monster(usize, MonsterGap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MonsterGap {
    /// It never makes this attack.
    Attack(Attack),
    /// The attack deals its dice, and does nothing else.
    Effect(Attack),
    Habit(Habit),
}

vocabulary! {
    pub enum Habit {
        Pet, UsualWeapons, UsualItems, ListedItems, ShatteredWeapon, Summoning, Shapeshifting, Coveting, Reviving,
        MindBlast, Shrieking, Tail, SpinningWebs, Vapor, SwappingPlaces, BlastHitsOthers, DestroyingItems, PassersBy,
        MakingZombies, Water,
    }
}

/// A gap comes once for each thing that causes it.
pub fn gaps(scenario: &Scenario) -> Vec<Gap> {
    let mut gaps = hero_gaps(scenario);
    for (index, monster) in scenario.monsters.iter().enumerate() {
        let is_twin = |other: &MonsterSetup| other.species == monster.species;
        let first = scenario.monsters.iter().position(is_twin).unwrap_or(index);
        let attacks = monster.species.attacks().filter_map(attack_gap);
        gaps.extend(
            attacks
                .chain(habits(scenario, monster).map(MonsterGap::Habit))
                .map(|gap| Gap::Monster(first, gap)),
        );
        gaps.extend(monster.gear.weapon.iter().chain(&monster.gear.worn).filter_map(artifact));
        gaps.extend(monster.gear.weapon.and_then(improvised));
    }
    gaps
}

fn hero_gaps(scenario: &Scenario) -> Vec<Gap> {
    use Property::*;
    let hero = &scenario.hero;
    let gear = &hero.character.gear;
    let unmodelled =
        Conflict | Levitation | Fumbling | Teleportitis | Polymorphitis | RestfulSleep | Strangulation;
    let mut gaps = Vec::new();
    gaps.extend(
        Some(hero.action).filter(|action| !matches!(action, Action::Melee | Action::Wait)).map(Gap::Action),
    );
    gaps.extend(hero.form.map(Gap::Form));
    gaps.extend(gear.offhand.map(|_| Gap::SecondWeapon));
    gaps.extend(hero.standing_on.map(Gap::Underfoot));
    gaps.extend(gear.weapon.iter().chain(&gear.worn).chain(&gear.carried).filter_map(artifact));
    gaps.extend(gear.weapon.and_then(improvised));
    gaps.extend((hero.character.properties() & unmodelled).iter().map(Gap::Property));
    gaps
}

fn artifact(item: &Item) -> Option<Gap> {
    item.artifact.map(|artifact| Gap::Artifact(artifact.name))
}

fn improvised(item: Item) -> Option<Gap> {
    let is_plain = item
        .as_weapon()
        .is_some_and(|weapon| matches!(weapon.kind, WeaponKind::Melee | WeaponKind::Launcher));
    (!is_plain).then_some(Gap::Improvised(item.kind.name))
}

fn attack_gap(attack: Attack) -> Option<MonsterGap> {
    use {AttackKind::*, Damage::*};
    match (attack.kind, attack.damage) {
        (Spit | Breath | Engulf | Gaze | Spell, _) | (Passive, Rust | Corrode | Disenchant) => {
            Some(MonsterGap::Attack(attack))
        }
        (Passive, Acid | Fire) => Some(MonsterGap::Effect(attack)),
        (Passive | Explode | ExplodeOnDeath, _) => None,
        (
            _,
            WoundLegs | Teleport | Polymorph | Heal | StealGold | StealItem | CharmAndSteal | Seduce
            | StealAmulet | StealIntrinsic | Rust | Corrode | Decay | Disenchant | DeathTouch | Famine
            | DrainEnergy,
        ) => Some(MonsterGap::Effect(attack)),
        _ => None,
    }
}

fn habits(scenario: &Scenario, monster: &MonsterSetup) -> impl Iterator<Item = Habit> {
    use SpeciesId::*;
    let (species, hero) = (&monster.species, &scenario.hero.character);
    let is_armed = species.attacks_by(AttackKind::Weapon);
    let makes_zombies =
        matches!(species.class, Class::Zombie | Class::Lich) && scenario.rules.has(Quirk::UndeadMakeZombies);
    let explodes = species.attacks_by(AttackKind::Explode) || species.attacks_by(AttackKind::ExplodeOnDeath);
    [
        (Habit::Pet, monster.attitude == Attitude::Tame),
        (Habit::UsualWeapons, monster.generated_kit && is_armed),
        (
            Habit::UsualItems,
            monster.generated_kit && !is_armed && uses_items(species) && !species.has(Flag::NoHands),
        ),
        (
            Habit::ListedItems,
            !monster.gear.carried.is_empty() || monster.gear.worn.iter().any(|it| it.kind.property.is_some()),
        ),
        (Habit::ShatteredWeapon, monster.gear.weapon.is_some() && can_shatter_weapons(hero)),
        (Habit::Summoning, species.summons_demons() || species.has(Flag::Lycanthrope)),
        (Habit::Shapeshifting, species.changes_shape() || species.has(Flag::Lycanthrope)),
        (Habit::Coveting, species.is_covetous()),
        (Habit::Reviving, species.class == Class::Troll || species.is_rider()),
        (Habit::MindBlast, species.is_mind_flayer()),
        (Habit::Shrieking, species.id == Shrieker),
        (Habit::Tail, species.id == LongWorm),
        (
            Habit::SpinningWebs,
            matches!(species.id, CaveSpider | GiantSpider) && scenario.rules.has(Quirk::MonstersLeaveHazards),
        ),
        (
            Habit::Vapor,
            matches!(species.id, Hezrou | FogCloud | SteamVortex)
                && scenario.rules.has(Quirk::MonstersLeaveHazards),
        ),
        (Habit::SwappingPlaces, species.has(Flag::DisplacesMonsters)),
        (Habit::BlastHitsOthers, explodes && scenario.monsters.len() > 1),
        (
            Habit::MakingZombies,
            makes_zombies && scenario.monsters.iter().any(|other| !other.species.has(Flag::Undead)),
        ),
        (
            Habit::Water,
            species
                .attacks()
                .any(|attack| attack.damage == Damage::Wrap && attack.kind != AttackKind::Engulf),
        ),
        (Habit::DestroyingItems, threatens_items(species, hero)),
        (Habit::PassersBy, species.passive().is_some_and(|attack| attack.damage == Damage::Paralyze)),
    ]
    .into_iter()
    .filter_map(|(habit, applies)| applies.then_some(habit))
}

fn can_shatter_weapons(hero: &Character) -> bool {
    hero.gear
        .weapon
        .and_then(|item| item.as_weapon())
        .is_some_and(|weapon| weapon.hands == 2 || hero.knows_martial_arts())
}

fn threatens_items(species: &Species, hero: &Character) -> bool {
    use ItemClass::*;
    let has = |class| hero.gear.carried.iter().chain(&hero.gear.worn).any(|item| item.kind.class == class);
    species.attacks().filter(|attack| attack.kind != AttackKind::Passive).any(|attack| match attack.damage {
        Damage::Fire => {
            has(Potion) || has(Scroll) || has(Spellbook) || (attack.kind == AttackKind::Explode && has(Armor))
        }
        Damage::Cold => has(Potion),
        Damage::Shock => has(Wand) || has(Ring),
        _ => false,
    })
}
