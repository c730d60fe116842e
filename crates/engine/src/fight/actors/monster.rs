//! A monster's state in a fight.

use enumset::EnumSet;

use super::{Serials, arms::Arms};
use crate::{
    fight::{Body, Sighting, movement::Tail},
    formula::monster_items::Purpose,
    game::Ruleset,
    map::{Pos, Trap},
    scenario::{Attitude, Condition, Gear, Item, MonsterSetup, Scenario},
    tables::{AttackKind, Class, Damage, Flag, Gender, Generation, ItemId, Property, Species, SpeciesId},
};

/// The fields that must agree with each other or with the events are written only in `actors`. The public ones are plain
/// memory, each for the rule that it names.
#[derive(Clone, Debug)]
pub(in crate::fight) struct Monster {
    pub body: Body,
    pub(super) species: Species,
    /// The scenario's monster that it is, came with, or was split or revived from.
    pub listed: Option<usize>,
    pub(super) level: u8,
    pub(super) gear: Gear,
    /// These six follow from its species and its gear, and are kept up to date by `refresh`.
    pub(super) properties: EnumSet<Property>,
    pub(super) attack_kinds: EnumSet<AttackKind>,
    pub(super) ac: i32,
    /// The weight that it feels.
    pub(super) load: i32,
    purposes: EnumSet<Purpose>,
    /// It is a were-creature or a fog cloud, which each turn may change or leave vapor.
    pub(super) changes_each_turn: bool,
    pub(super) arms: Arms,
    pub(super) attitude: Attitude,
    pub cloned_or_revived: bool,
    /// Rolled when it first matters.
    pub gender: Option<Gender>,
    /// It has thought of its weapon before, and so changes it on the way to a fight.
    pub checks_weapon: bool,
    /// Where it takes the hero to be.
    pub belief: Option<Pos>,
    /// What the hero is shown of it, and where the hero last knew it to be. Only `knowledge` writes these.
    pub sighting: Sighting,
    pub last_known: Option<Pos>,
    /// The squares that it left last, newest first.
    pub track: [Option<Pos>; 4],
    /// Turns until its special attack is ready again.
    pub cooldown: i32,
    pub knows_weapon_is_welded: bool,
    pub knows_teleport_fails: bool,
    pub known_traps: EnumSet<Trap>,
    /// The properties that it has seen save the hero.
    pub seen_resistances: EnumSet<Property>,
    /// The last turn on which it attacked another monster.
    pub attacked_on_turn: u32,
    /// The moves that its meal will still take.
    pub eating: i32,
    /// What a pet is bringing to the hero, and how often it has done so.
    pub fetched: Option<Item>,
    pub deliveries: i32,
    /// A mimic that passes for a thing does nothing.
    pub is_disguised: bool,
    /// It has been hidden from the start, and the hero does not know of it.
    pub is_unsuspected: bool,
    /// The shapeshifter that it is, whatever its shape, for as long as it can shift.
    pub true_form: Option<SpeciesId>,
    pub tail: Tail,
    pub means_to_dress: bool,
    /// The gold that would make good a shopkeeper's losses.
    pub owed: u32,
    /// It is off the level, and not dead.
    pub has_left: bool,
}

/// What a new monster is made from.
pub(in crate::fight) struct Arrival {
    pub species: Species,
    pub level: u8,
    pub at: Pos,
    /// Its current and maximum hit points.
    pub health: (i32, i32),
    pub gear: Gear,
    pub attitude: Attitude,
    pub conditions: EnumSet<Condition>,
}

impl Arrival {
    /// Hostile, unhurt, and with nothing.
    pub fn plain(species: &Species, level: u8, at: Pos, hp: i32) -> Self {
        Self {
            species: *species,
            level,
            at,
            health: (hp, hp),
            gear: Gear::default(),
            attitude: Attitude::Hostile,
            conditions: EnumSet::new(),
        }
    }
}

impl Monster {
    pub fn level(&self) -> u8 {
        self.level
    }

    /// No event tells of this, as the change of shape has its own.
    pub fn take_level_of_new_shape(&mut self, level: u8) {
        self.level = level;
    }

    /// A monster that is not yet in the fight.
    pub fn new(rules: &Ruleset, arrival: Arrival) -> Self {
        let Arrival { species, level, at, health: (hp, max_hp), gear, attitude, conditions } = arrival;
        let conditions =
            if species.starts_invisible() { conditions | Condition::Invisible } else { conditions };
        let mut monster = Self {
            body: Body::new(at, hp, max_hp, conditions),
            species,
            listed: None,
            level,
            gear,
            properties: EnumSet::new(),
            attack_kinds: EnumSet::new(),
            ac: 0,
            load: 0,
            purposes: EnumSet::new(),
            arms: Arms::default(),
            changes_each_turn: false,
            attitude,
            cloned_or_revived: false,
            gender: None,
            checks_weapon: false,
            belief: None,
            sighting: Sighting::Seen,
            last_known: None,
            track: [None; 4],
            cooldown: 0,
            knows_weapon_is_welded: false,
            knows_teleport_fails: false,
            known_traps: EnumSet::new(),
            seen_resistances: EnumSet::new(),
            attacked_on_turn: 0,
            eating: 0,
            fetched: None,
            deliveries: 0,
            is_disguised: false,
            is_unsuspected: false,
            true_form: species.is_shifter().then_some(species.id),
            tail: Tail::default(),
            means_to_dress: false,
            owed: 0,
            has_left: false,
        };
        monster.refresh(rules);
        monster
    }

    /// The scenario's monster with this index, before its hit points or its kit are rolled.
    pub fn listed(scenario: &Scenario, index: usize, serials: &mut Serials) -> Self {
        const STARTING_PARALYSIS: i32 = 100;
        let setup = &scenario.monsters[index];
        let MonsterSetup { species, level, at, attitude, conditions, .. } = *setup;
        let (health, mut gear) = (setup.health.unwrap_or_default(), setup.gear.clone());
        serials.give_to_all(&mut gear);
        let arrival = Arrival { species, level, at, health, gear, attitude, conditions };
        let mut monster =
            Self { listed: Some(index), owed: scenario.debt(), ..Self::new(scenario.rules, arrival) };
        if monster.body.is(Condition::Immobile) {
            monster.body.timers[Condition::Immobile as usize] = STARTING_PARALYSIS;
        }
        monster
    }

    /// For a listed monster, as a trial begins.
    pub fn start_with_hp(&mut self, hp: i32) {
        (self.body.hp, self.body.max_hp) = (hp, hp);
    }

    /// The half that splits off from it. That knows and feels the same, and has no gear or tail.
    pub fn split_off(&self, rules: &Ruleset, at: Pos, (hp, max_hp): (i32, i32)) -> Self {
        let mut clone =
            Self { gear: Gear::default(), track: [None; 4], tail: Tail::default(), ..self.clone() };
        (clone.sighting, clone.last_known) = (Sighting::Seen, None);
        clone.body.conditions -= Condition::Hidden | Condition::Trapped;
        (clone.body.at, clone.body.hp, clone.body.max_hp) = (at, hp, max_hp);
        clone.refresh(rules);
        clone
    }

    /// Changes its gear, and with it all that follows from the gear.
    pub fn change_gear<T>(&mut self, rules: &Ruleset, change: impl FnOnce(&mut Gear) -> T) -> T {
        let result = change(&mut self.gear);
        self.refresh(rules);
        result
    }

    /// Changes its species, and with it all that follows from the species.
    pub fn change_species(&mut self, rules: &Ruleset, species: &Species) {
        self.species = *species;
        self.is_disguised &= species.class == Class::Mimic;
        self.refresh(rules);
    }

    /// For a dead shapeshifter, which counts as its own kind. Its armor class and powers stay those of its last shape.
    pub fn count_as(&mut self, species: &Species) {
        self.species = *species;
        self.attack_kinds = species.attacks().map(|it| it.kind).collect();
    }

    #[inline(always)]
    pub fn species(&self) -> &Species {
        &self.species
    }

    #[inline(always)]
    pub fn gear(&self) -> &Gear {
        &self.gear
    }

    #[inline(always)]
    pub fn attitude(&self) -> Attitude {
        self.attitude
    }

    #[inline(always)]
    pub fn properties(&self) -> EnumSet<Property> {
        self.properties
    }

    #[inline(always)]
    pub fn attack_kinds(&self) -> EnumSet<AttackKind> {
        self.attack_kinds
    }

    #[inline(always)]
    pub fn ac(&self) -> i32 {
        self.ac
    }

    /// The weight that it feels.
    #[inline(always)]
    pub fn load(&self) -> i32 {
        self.load
    }

    #[inline(always)]
    pub fn has_item_to_use(&self) -> bool {
        !self.purposes.is_empty()
    }

    pub fn has_item_for(&self, purpose: Purpose) -> bool {
        self.purposes.contains(purpose)
    }

    /// Whether it is a were-creature or a fog cloud, which each turn may change or leave vapor.
    #[inline(always)]
    pub fn changes_each_turn(&self) -> bool {
        self.changes_each_turn
    }

    /// Works out the cached fields anew, after a change of species or gear.
    pub(super) fn refresh(&mut self, rules: &Ruleset) {
        self.properties = self.species.properties() | self.gear.properties(rules);
        self.attack_kinds = self.species.attacks().map(|it| it.kind).collect();
        self.ac = i32::from(self.species.ac) - self.gear.protection();
        self.changes_each_turn =
            self.species.id == SpeciesId::FogCloud || self.species.id.were_forms().is_some();
        let (mut purposes, mut load) = (EnumSet::new(), 0);
        self.gear.items().for_each(|item| {
            purposes.extend(Purpose::of(item.kind.id));
            load += if self.finds_weightless(item) { 0 } else { item.weight() };
        });
        (self.purposes, self.load, self.arms) = (purposes, load, Arms::default());
    }

    /// A giant's boulders weigh nothing to it.
    pub fn finds_weightless(&self, item: &Item) -> bool {
        item.kind.id == ItemId::Boulder && self.species.has(Flag::ThrowsBoulders)
    }

    pub fn attacks_by(&self, kind: AttackKind) -> bool {
        self.attack_kinds.contains(kind)
    }

    pub fn is_hostile(&self) -> bool {
        self.attitude == Attitude::Hostile
    }

    /// Whether it is a vampire that can shift, whatever its shape now.
    pub fn is_vampire(&self) -> bool {
        matches!(
            self.true_form,
            Some(SpeciesId::Vampire | SpeciesId::VampireLord | SpeciesId::VladTheImpaler)
        )
    }

    pub fn is_tame(&self) -> bool {
        self.attitude == Attitude::Tame
    }

    /// Whether it has seen the hero resist this damage.
    pub fn knows_hero_resists(&self, damage: Damage) -> bool {
        let shield = if damage == Damage::Disintegration {
            Some(Property::DisintegrationResistance)
        } else {
            damage.stopped_by()
        };
        shield.is_some_and(|property| self.seen_resistances.contains(property))
    }

    /// Whether its kills may rise as zombies.
    pub fn raises_dead(&self) -> bool {
        matches!(self.species.class, Class::Zombie | Class::Lich)
            && !matches!(self.species.id, SpeciesId::Ghoul | SpeciesId::Skeleton)
            && !self.body.is(Condition::Cancelled)
    }

    /// The zombie that it would make of this victim, where the undead do that.
    #[inline]
    pub fn would_raise(&self, victim: &Species) -> Option<SpeciesId> {
        if self.raises_dead() && !victim.is(Generation::Unique) { victim.zombie_form() } else { None }
    }

    pub fn moves_diagonally(&self) -> bool {
        self.species.id != SpeciesId::GridBug
    }

    /// Whether it could attack in melee, if the hero is where it thinks.
    pub fn is_near_belief(&self) -> bool {
        self.belief.is_some_and(|belief| self.reaches(belief))
    }

    /// Whether it could attack `square` in melee.
    pub fn reaches(&self, square: Pos) -> bool {
        let at = self.body.at;
        at.touches(square) && (self.moves_diagonally() || at.x == square.x || at.y == square.y)
    }
}
