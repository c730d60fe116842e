//! What could matter in a scenario and is not simulated.

use super::{Verb, prompt::is_modelled};
use crate::{
    combat_rules::Quirk,
    scenario::{Action, Attitude, Layout, MonsterSetup, Remedy, Scenario},
    tables::{Attack, AttackKind, Class, Damage, Flag, ItemId, Property, SpeciesId},
    words::vocabulary,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The hero fights in melee instead, as the action names nothing or something that is not modelled.
    Action(Action, Option<&'static str>),
    Property(Property),
    /// An attack of the hero's form that has a command of its own.
    FormAttack(Attack),
    Setting(Setting),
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
    pub enum Setting { NoHero, Teleporting, Pool, Upstairs, Gehennom }

    pub enum Habit {
        Looting, Shapeshifting, Tail, SpinningWebs, Vapor, SwappingPlaces, PassersBy, Water, Night, Hiding, Vengeance,
        Tunneling, Shop, Arming, Gorging,
    }
}

/// A gap comes once for each thing that causes it.
pub fn gaps(scenario: &Scenario) -> Vec<Gap> {
    let mut gaps =
        if scenario.has_hero() { hero_gaps(scenario) } else { vec![Gap::Setting(Setting::NoHero)] };
    for (index, monster) in scenario.monsters.iter().enumerate() {
        let is_twin = |other: &MonsterSetup| other.species == monster.species;
        let first = scenario.monsters.iter().position(is_twin).unwrap_or(index);
        let attacks = monster.species.attacks().filter_map(|attack| attack_gap(scenario, monster, attack));
        gaps.extend(
            attacks
                .chain(habits(scenario, monster).map(MonsterGap::Habit))
                .map(|gap| Gap::Monster(first, gap)),
        );
    }
    gaps
}

fn hero_gaps(scenario: &Scenario) -> Vec<Gap> {
    use Property::*;
    let (hero, character) = (&scenario.hero, &scenario.hero.character);
    let unmodelled = Levitation
        | Fumbling
        | Teleportitis
        | Polymorphitis
        | RestfulSleep
        | Strangulation
        | Confusion
        | Hallucination;
    let is_commanded = |it: &Attack| {
        matches!(it.kind, AttackKind::Breath | AttackKind::Spit | AttackKind::Gaze)
            || it.damage == Damage::Polymorph
    };
    let can_teleport = character
        .gear
        .items()
        .any(|it| matches!(it.kind.id, ItemId::ScrollOfTeleportation | ItemId::WandOfTeleportation));
    let settings = [
        (Setting::Teleporting, can_teleport || hero.plan.when_hurt == Some(Remedy::Teleport)),
        (Setting::Pool, scenario.ground.layout == Layout::Pool),
        (Setting::Upstairs, scenario.ground.stairs.is_some()),
        (Setting::Gehennom, scenario.gehennom),
    ];
    let mut gaps: Vec<_> = action_gap(scenario).into_iter().collect();
    gaps.extend(
        character.form.iter().flat_map(|form| form.attacks()).filter(is_commanded).map(Gap::FormAttack),
    );
    gaps.extend((character.properties() & unmodelled).iter().map(Gap::Property));
    gaps.extend(
        settings.into_iter().filter(|(_, applies)| *applies).map(|(setting, _)| Gap::Setting(setting)),
    );
    gaps
}

fn action_gap(scenario: &Scenario) -> Option<Gap> {
    let (hero, plan) = (&scenario.hero, scenario.hero.plan);
    let verb = Verb::of(plan.action)?;
    let kind = match verb {
        Verb::Cast => hero.planned_spell(),
        _ => plan.using.and_then(|letter| hero.character.gear.lettered(letter)).map(|(_, item)| item.kind),
    };
    (!kind.is_some_and(|kind| is_modelled(verb, kind)))
        .then(|| Gap::Action(plan.action, kind.map(|kind| kind.spell_name())))
}

fn attack_gap(scenario: &Scenario, monster: &MonsterSetup, attack: Attack) -> Option<MonsterGap> {
    use {AttackKind::*, Damage::*};
    let pets_shoot = monster.attitude == Attitude::Tame && scenario.rules.has(Quirk::PetsRetraceNearHero);
    match (attack.kind, attack.damage) {
        (Spit | Breath, _) if pets_shoot && scenario.has_hero() => Some(MonsterGap::Attack(attack)),
        (_, Polymorph | Famine) => Some(MonsterGap::Effect(attack)),
        _ => None,
    }
}

fn habits(scenario: &Scenario, monster: &MonsterSetup) -> impl Iterator<Item = Habit> {
    use SpeciesId::*;
    let (species, layout) = (&monster.species, scenario.ground.layout);
    let steals = species.deals(Damage::StealItem) || species.deals(Damage::CharmAndSteal);
    let leaves_hazards = scenario.rules.has(Quirk::MonstersLeaveHazards);
    let drowns =
        species.attacks().any(|attack| attack.damage == Damage::Wrap && attack.kind != AttackKind::Engulf);

    let is_narrow = matches!(layout, Layout::Corridor | Layout::Doorway);
    let meets_hero = scenario.has_hero() && monster.attitude != Attitude::Tame;
    [
        (Habit::Looting, steals && meets_hero),
        (Habit::Shapeshifting, species.changes_shape()),
        (Habit::Tail, species.id == LongWorm),
        (Habit::SpinningWebs, matches!(species.id, CaveSpider | GiantSpider) && leaves_hazards),
        (Habit::Vapor, matches!(species.id, FogCloud | SteamVortex | Vrock) && leaves_hazards),
        (
            Habit::Gorging,
            species.id == Death && leaves_hazards && monster.health.is_some_and(|(_, max_hp)| max_hp > 666),
        ),
        (Habit::SwappingPlaces, species.has(Flag::DisplacesMonsters)),
        (Habit::Water, drowns && meets_hero && layout != Layout::Pool),
        (
            Habit::PassersBy,
            meets_hero && species.passive().is_some_and(|attack| attack.damage == Damage::Paralyze),
        ),
        (Habit::Vengeance, species.id == Erinys && !species.has(Flag::AlwaysHostile)),
        (Habit::Night, species.deals(Damage::StealIntrinsic)),
        (
            Habit::Hiding,
            species.has(Flag::Hides) || (species.class == Class::SeaMonster && layout == Layout::Pool),
        ),
        (Habit::Tunneling, is_narrow && !species.flags.is_disjoint(Flag::Tunnels | Flag::PassesWalls)),
        (Habit::Shop, species.id == Shopkeeper),
        (Habit::Arming, monster.attitude == Attitude::Tame && scenario.has_hero() && species.can_wield()),
    ]
    .into_iter()
    .filter_map(|(habit, applies)| applies.then_some(habit))
}
