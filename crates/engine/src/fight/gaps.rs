//! What could matter in a scenario and is not simulated.

use crate::{
    combat_rules::Quirk,
    kit::{self, Extra},
    scenario::{Action, Attitude, MonsterSetup, Scenario, Underfoot},
    tables::{Attack, AttackKind, Class, Damage, Flag, ItemClass, ItemId, Property, SpeciesId},
    words::vocabulary,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The hero fights in melee instead.
    Action(Action),
    Underfoot(Underfoot),
    /// What a wielded item does beyond its blow.
    Improvised(&'static str),
    Property(Property),
    /// An attack of the hero's form that has a command of its own.
    FormAttack(Attack),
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
        Pet, Missiles, AttackItems, OtherItems, Looting, SummonedPowers, Shapeshifting, Coveting, Shrieking, Tail,
        SpinningWebs, Vapor, SwappingPlaces, PassersBy, MakingZombies, Water, Night, Hiding, Vengeance,
    }
}

/// A gap comes once for each thing that causes it.
pub fn gaps(scenario: &Scenario) -> Vec<Gap> {
    let mut gaps = hero_gaps(scenario);
    for (index, monster) in scenario.monsters.iter().enumerate() {
        let is_twin = |other: &MonsterSetup| other.species == monster.species;
        let first = scenario.monsters.iter().position(is_twin).unwrap_or(index);
        let attacks = monster.species.attacks().filter_map(|attack| attack_gap(scenario, attack));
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
    let unmodelled = Conflict
        | Levitation
        | Fumbling
        | Teleportitis
        | Polymorphitis
        | RestfulSleep
        | Strangulation
        | Confusion
        | Hallucination;
    let is_modelled = matches!(hero.plan.action, Action::Melee | Action::Kick | Action::Wait);
    let is_commanded = |it: &Attack| {
        matches!(it.kind, AttackKind::Breath | AttackKind::Spit | AttackKind::Gaze)
            || it.damage == Damage::Polymorph
    };
    let polymorph = character.gear.weapon.filter(|item| item.kind.id == ItemId::PotionOfPolymorph);
    let mut gaps = Vec::new();
    gaps.extend((!is_modelled).then_some(Gap::Action(hero.plan.action)));
    gaps.extend(hero.standing_on.map(Gap::Underfoot));
    gaps.extend(polymorph.map(|item| Gap::Improvised(item.kind.name)));
    gaps.extend(
        character.form.iter().flat_map(|form| form.attacks()).filter(is_commanded).map(Gap::FormAttack),
    );
    gaps.extend((character.properties() & unmodelled).iter().map(Gap::Property));
    gaps
}

fn attack_gap(scenario: &Scenario, attack: Attack) -> Option<MonsterGap> {
    use {AttackKind::*, Damage::*};
    let has_prize = || {
        scenario
            .hero
            .character
            .gear
            .items()
            .any(|item| item.artifact.is_some() || item.kind.id == ItemId::AmuletOfYendor)
    };
    match (attack.kind, attack.damage) {
        (Spit | Breath | Spell, _) => Some(MonsterGap::Attack(attack)),
        (_, Polymorph | Famine) => Some(MonsterGap::Effect(attack)),
        (_, StealAmulet) if has_prize() => Some(MonsterGap::Effect(attack)),
        _ => None,
    }
}

fn habits(scenario: &Scenario, monster: &MonsterSetup) -> impl Iterator<Item = Habit> {
    use SpeciesId::*;
    let (version, species) = (scenario.version, &monster.species);
    let extras =
        if monster.generated_kit { kit::possible_items(version, species) } else { Default::default() };
    let has_magic = monster.gear.carried.iter().any(|item| {
        matches!(item.kind.class, ItemClass::Wand | ItemClass::Potion | ItemClass::Scroll | ItemClass::Tool)
    });
    let steals = species.deals(Damage::StealItem) || species.deals(Damage::CharmAndSteal);
    let collects = species.has(Flag::CollectsItems) || species.has(Flag::LikesMagicItems);
    let has_company = scenario.monsters.len() > 1;
    let makes_zombies =
        matches!(species.class, Class::Zombie | Class::Lich) && scenario.rules.has(Quirk::UndeadMakeZombies);
    let leaves_hazards = scenario.rules.has(Quirk::MonstersLeaveHazards);
    [
        (Habit::Pet, monster.attitude == Attitude::Tame),
        (
            Habit::Missiles,
            extras.contains(Extra::Missiles) || kit::may_shoot(version, species, &monster.gear),
        ),
        (Habit::AttackItems, extras.contains(Extra::AttackItems)),
        (
            Habit::OtherItems,
            has_magic || !extras.is_disjoint(Extra::EscapeOrHealingItems | Extra::SelfImprovingItems),
        ),
        (Habit::Looting, steals || (collects && has_company)),
        (
            Habit::SummonedPowers,
            species.summons_demons() || matches!(species.id, WerewolfAnimal | WerewolfHuman),
        ),
        (Habit::Shapeshifting, species.changes_shape()),
        (Habit::Coveting, species.is_covetous()),
        (Habit::Shrieking, species.id == Shrieker),
        (Habit::Tail, species.id == LongWorm),
        (Habit::SpinningWebs, matches!(species.id, CaveSpider | GiantSpider) && leaves_hazards),
        (Habit::Vapor, matches!(species.id, Hezrou | FogCloud | SteamVortex) && leaves_hazards),
        (Habit::SwappingPlaces, species.has(Flag::DisplacesMonsters)),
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
        (Habit::PassersBy, species.passive().is_some_and(|attack| attack.damage == Damage::Paralyze)),
        (Habit::Vengeance, species.id == Erinys && !species.has(Flag::AlwaysHostile)),
        (Habit::Night, species.deals(Damage::StealIntrinsic)),
        (Habit::Hiding, species.has(Flag::Hides)),
    ]
    .into_iter()
    .filter_map(|(habit, applies)| applies.then_some(habit))
}
