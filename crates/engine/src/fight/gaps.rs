//! What could matter in a scenario and is not simulated.

use super::{
    Verb,
    command::is_modelled,
    lacks::{Lack, lack},
};
use crate::{
    game::Quirk,
    map::Terrain,
    scenario::{Action, Attitude, Command, Condition, Conduct, MonsterSetup, Order, Play, Scenario, Tactic},
    tables::{Attack, AttackKind, Damage, Flag, Property, SpeciesId},
    words::vocabulary,
};

/// Something that a scenario needs and the engine does not simulate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The hero fights in melee instead, as the action names nothing or something that is not modelled.
    Action(Action, Option<&'static str>),
    /// An attack of the hero's form that has a command of its own.
    FormAttack(Attack),
    Setting(Setting),
    /// Concerns the scenario's monster with this index.
    Monster(usize, Habit),
    /// Concerns that monster, or else the hero's form. The fight is not played.
    Unplayable(Option<usize>, Lack),
}

vocabulary! {
    /// A gap that comes from the place or from the hero.
    pub enum Setting { NoHero, Upstairs, Altar, OwnBody, Variant, Estimate, DemonLords, Cocytus }

    /// A gap that comes from what a monster would do in the real game.
    pub enum Habit { Night, Vengeance, Tunneling, Shop, Gaze }
}

impl Gap {
    /// Whether it can move a chance of death by more than two points, so that the figure cannot stand as it is.
    pub fn is_grave(self) -> bool {
        self.hides_danger()
            || matches!(self, Self::Action(..) | Self::Unplayable(..) | Self::Setting(Setting::Variant))
    }

    /// Whether it is grave and can only add deaths, so that the figure is a lower bound.
    pub fn hides_danger(self) -> bool {
        matches!(
            self,
            Self::Monster(_, Habit::Tunneling | Habit::Gaze | Habit::Vengeance)
                | Self::Setting(Setting::OwnBody | Setting::Cocytus)
        )
    }
}

/// The scenario's gaps. One is listed once for each thing that causes it.
pub fn gaps(scenario: &Scenario) -> Vec<Gap> {
    let mut gaps =
        if scenario.has_hero() { hero_gaps(scenario) } else { vec![Gap::Setting(Setting::NoHero)] };
    for (index, monster) in scenario.monsters.iter().enumerate() {
        let is_twin = |other: &MonsterSetup| other.species == monster.species;
        let first = scenario.monsters.iter().position(is_twin).unwrap_or(index);
        gaps.extend(habits(scenario, monster).map(|habit| Gap::Monster(first, habit)));
        gaps.extend(lack(scenario.version, &monster.species).map(|it| Gap::Unplayable(Some(first), it)));
    }
    gaps.extend(scenario.version.has_estimates().then_some(Gap::Setting(Setting::Estimate)));
    gaps
}

/// The first gap that keeps the fight from being played at all.
pub fn unplayable(scenario: &Scenario) -> Option<Gap> {
    gaps(scenario).into_iter().find(|gap| matches!(gap, Gap::Unplayable(..)))
}

fn hero_gaps(scenario: &Scenario) -> Vec<Gap> {
    let character = &scenario.hero.character;
    let is_commanded =
        |it: &Attack| matches!(it.kind, AttackKind::Breath | AttackKind::Spit | AttackKind::Gaze);
    let mut gaps: Vec<_> = action_gap(scenario).into_iter().collect();
    gaps.extend(
        character.form.iter().flat_map(|form| form.attacks()).filter(is_commanded).map(Gap::FormAttack),
    );
    let may_be_frailer = character.form.is_some()
        && !character.has(Property::Unchanging)
        && scenario.hero.hp > character.typical_hp();
    gaps.extend(may_be_frailer.then_some(Gap::Setting(Setting::OwnBody)));
    gaps.extend(scenario.surroundings.variant.then_some(Gap::Setting(Setting::Variant)));
    gaps.extend(character.form.and_then(|it| lack(scenario.version, it)).map(|it| Gap::Unplayable(None, it)));
    gaps.extend(character.has_roused_demon_lords().then_some(Gap::Setting(Setting::DemonLords)));
    let may_freeze = scenario.gehennom
        && scenario.rules.has(Quirk::CocytusChills)
        && !character.has(Property::ColdResistance);
    gaps.extend(may_freeze.then_some(Gap::Setting(Setting::Cocytus)));
    let is_on_altar = scenario.ground.terrain(scenario.ground.start()) == Terrain::Altar;
    gaps.extend(is_on_altar.then_some(Gap::Setting(Setting::Altar)));
    // Nearly every map has stairs, and they matter only to a hero who makes for them.
    let takes_stairs = matches!(scenario.hero.plan.tactic, Tactic::RunForStairs | Tactic::WalkAway)
        || scenario
            .hero
            .rules
            .iter()
            .flat_map(|it| it.iter())
            .any(|it| matches!(it.order, Order::Do(Conduct::LeaveLevel | Conduct::WalkAway)))
        || scenario.commands.iter().any(|it| matches!(it, Play::Do(Command::Climb | Command::Descend)));
    let may_leave =
        scenario.ground.staircases().next().is_some() && (takes_stairs || scenario.ground.layout().is_some());
    gaps.extend(may_leave.then_some(Gap::Setting(Setting::Upstairs)));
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

fn habits(scenario: &Scenario, monster: &MonsterSetup) -> impl Iterator<Item = Habit> {
    let species = &monster.species;
    let is_hostile = |it: &&MonsterSetup| it.attitude == Attitude::Hostile;
    // A way through rock matters where it lets a second monster at the hero. One with a pick digs only from a distance.
    let is_held_off = scenario.ground.has_rock()
        && scenario.ground.layout().is_some()
        && is_hostile(&monster)
        && (monster.company || scenario.monsters.iter().filter(is_hostile).count() > 1);
    let passes_rock =
        species.has(Flag::PassesWalls) || (species.has(Flag::Tunnels) && !species.has(Flag::NeedsPick));
    let hero = &scenario.hero;
    let is_deluded = hero.conditions.contains(Condition::Hallucinating)
        && scenario.rules.has(Quirk::HallucinationFoilsGazes);
    let may_see_again = !hero.character.has(Property::Blindness)
        && (hero.conditions.contains(Condition::Blind) || is_deluded);
    let gazes = species.attacks_by(AttackKind::Gaze) || species.id == SpeciesId::FloatingEye;
    [
        (Habit::Gaze, may_see_again && gazes && is_hostile(&monster) && scenario.has_hero()),
        (
            Habit::Vengeance,
            species.id == SpeciesId::Erinys && is_hostile(&monster) && !species.has(Flag::AlwaysHostile),
        ),
        (Habit::Night, species.deals(Damage::StealIntrinsic)),
        (Habit::Tunneling, is_held_off && passes_rock),
        (Habit::Shop, species.id == SpeciesId::Shopkeeper),
    ]
    .into_iter()
    .filter_map(|(habit, applies)| applies.then_some(habit))
}
