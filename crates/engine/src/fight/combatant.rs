//! The state of those who fight.

use std::sync::Arc;

use enumset::EnumSet;

use super::{Figure, Mark, sheet::Sheet};
use crate::{
    combat_rules::CombatRules,
    formula::{monster_items::is_worth_using, speed::Pace},
    grid::Square,
    scenario::{Attitude, Character, Condition, Encumbrance, Gear, Item, Plan, Scenario},
    tables::{
        AttackKind, Class, Damage, Flag, Gender, Generation, ItemId, ItemType, Property, Species, SpeciesId,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Hero,
    /// Numbered in order of creation, so the scenario's come first.
    Monster(usize),
}

/// What the hero and the monsters have in common.
#[derive(Clone, Debug)]
pub struct Body {
    pub at: Square,
    pub hp: i32,
    pub max_hp: i32,
    pub conditions: EnumSet<Condition>,
    pub(super) movement: i32,
    /// What has happened to its gear.
    pub(super) marks: EnumSet<Mark>,
    /// Turns left of each condition; 0 if it has no timer.
    pub(super) timers: [i32; EnumSet::<Condition>::variant_count() as usize],
}

impl Body {
    pub(super) fn new(at: Square, hp: i32, max_hp: i32, conditions: EnumSet<Condition>) -> Self {
        Self { at, hp, max_hp, conditions, movement: 0, marks: EnumSet::new(), timers: Default::default() }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.contains(condition)
    }

    pub(super) fn is_helpless(&self) -> bool {
        self.is(Condition::Asleep) || self.is(Condition::Immobile)
    }

    pub(super) fn timer(&self, condition: Condition) -> i32 {
        self.timers[condition as usize]
    }

    pub(super) fn figure(&self, who: Who, listed: Option<usize>, shape: Option<SpeciesId>) -> Figure {
        Figure {
            who,
            listed,
            shape,
            attitude: Attitude::Tame,
            at: self.at,
            hp: self.hp,
            max_hp: self.max_hp,
            conditions: self.conditions,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hero {
    /// With the hit points of the form, if there is one.
    pub body: Body,
    /// Shared by the trials of a scenario, until `change` gives one its own.
    pub character: Arc<Character>,
    /// The current and maximum hit points that wait under a form.
    pub own_health: Option<(i32, i32)>,
    pub energy: i32,
    pub max_energy: i32,
    /// What rules that ask for a species see when there is no form.
    own_shape: &'static Species,
    /// These four are the character's, kept up to date by `refresh`.
    pub sheet: Sheet,
    pub properties: EnumSet<Property>,
    pub pace: Pace,
    pub encumbrance: Encumbrance,
    /// As of the hero's last move: armor that is damaged or taken off protects until the next.
    pub ac: i32,
    pub plan: Plan,
    pub quiver: Option<char>,
    pub spells: Vec<&'static ItemType>,
    /// The monster that holds or has engulfed the hero, or that a sticky form holds.
    pub stuck_to: Option<usize>,
    /// The attacks left before an engulfer is done.
    pub engulfed_for: i32,
    /// A thief, and the armor that it waits for the hero to finish taking off.
    pub undressing: Option<(usize, Item)>,
    /// The animal that lycanthropy turns the hero into.
    pub beast: Option<&'static Species>,
    /// Each square left, with the turn of leaving it, oldest first.
    pub tracks: Vec<(Square, u32)>,
    /// Where the hero stood before the last step or blow, which tells a monster of a retreat.
    pub came_from: Square,
    pub has_just_struck: bool,
    /// The tries that it will take to get out of a trap.
    pub tugs_left: i32,
    pub sweeps_clockwise: bool,
    pub fell_asleep_on_turn: u32,
}

impl Hero {
    pub fn new(scenario: &Scenario) -> Self {
        const STARTING_TIMER: i32 = 1000;
        /// Too far off for anything to reach.
        const OFFSTAGE: Square = Square { x: 0, y: 60 };
        let setup = &scenario.hero;
        let mut hero = Self {
            body: Body::new(
                if scenario.has_hero() { Square::default() } else { OFFSTAGE },
                setup.hp,
                setup.max_hp,
                setup.conditions,
            ),
            character: Arc::new(setup.character.clone()),
            own_health: setup.character.form.map(|_| (setup.hp, setup.max_hp)),
            energy: setup.energy,
            max_energy: setup.energy,
            own_shape: scenario.human,
            sheet: Sheet::of(&setup.character),
            properties: EnumSet::new(),
            pace: Pace::Normal,
            encumbrance: Encumbrance::Unencumbered,
            ac: setup.character.ac(),
            plan: setup.plan,
            quiver: setup.quiver,
            spells: setup.spells.clone(),
            stuck_to: None,
            engulfed_for: 0,
            undressing: None,
            beast: None,
            tracks: Vec::new(),
            came_from: Square::default(),
            has_just_struck: false,
            tugs_left: 0,
            sweeps_clockwise: false,
            fell_asleep_on_turn: 0,
        };
        setup.conditions.iter().for_each(|condition| hero.body.timers[condition as usize] = STARTING_TIMER);
        hero.refresh();
        hero
    }

    /// Changes the character, and with it all that follows from that.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Character) -> T) -> T {
        let result = change(Arc::make_mut(&mut self.character));
        self.refresh();
        result
    }

    /// To be called after any change to being slowed or lame.
    pub fn refresh(&mut self) {
        let is_limping = self.body.is(Condition::WoundedLegs);
        if self.character.limping != is_limping {
            Arc::make_mut(&mut self.character).limping = is_limping;
        }
        self.sheet = Sheet::of(&self.character);
        self.properties = self.character.properties();
        self.encumbrance = self.character.encumbrance();
        self.pace = match self.character.pace_with(self.properties) {
            _ if self.body.is(Condition::Fast) => Pace::VeryFast,
            Pace::Fast if self.body.is(Condition::Slow) => Pace::Normal,
            pace => pace,
        };
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.contains(property)
    }

    pub fn shape(&self) -> &'static Species {
        self.character.form.unwrap_or(self.own_shape)
    }

    pub fn engulfer(&self) -> Option<usize> {
        self.stuck_to.filter(|_| self.body.is(Condition::Engulfed))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Monster {
    pub body: Body,
    pub species: Species,
    /// The scenario's monster that it is, or was split or revived from.
    pub listed: Option<usize>,
    pub level: u8,
    pub gear: Gear,
    /// These six follow from its species and its gear, and are kept up to date by `refresh`.
    pub properties: EnumSet<Property>,
    pub attack_kinds: EnumSet<AttackKind>,
    pub ac: i32,
    /// The weight that it feels.
    pub load: i32,
    pub has_item_to_use: bool,
    /// It is a vampire or a were-creature.
    pub may_shift: bool,
    pub attitude: Attitude,
    pub cloned_or_revived: bool,
    /// Rolled when it first matters.
    pub gender: Option<Gender>,
    /// It has thought of its weapon before, and so changes it on the way to a fight.
    pub minds_weapon: bool,
    /// Where it takes the hero to be.
    pub belief: Option<Square>,
    /// The squares that it left last, newest first.
    pub track: [Option<Square>; 4],
    /// Turns until its special attack is ready again.
    pub cooldown: i32,
    pub knows_weapon_is_welded: bool,
    pub knows_trap: bool,
    /// The properties that it has seen save the hero.
    pub has_seen: EnumSet<Property>,
    /// The last turn on which it attacked another monster.
    pub attacked_on_turn: u32,
    /// The moves that its meal will still take.
    pub eating: i32,
    /// What a pet is bringing to the hero, and how often it has done so.
    pub fetched: Option<Item>,
    pub deliveries: i32,
    /// A mimic that passes for a thing does nothing.
    pub is_disguised: bool,
    /// The vampire that it is under its shape.
    pub true_form: Option<SpeciesId>,
    /// The gold that the hero has paid a shopkeeper back.
    pub repaid: u32,
    /// It is off the level, and not dead.
    pub has_left: bool,
}

impl Monster {
    pub fn new(species: Species, level: u8, at: Square, (hp, max_hp): (i32, i32)) -> Self {
        let conditions =
            if species.starts_invisible() { Condition::Invisible.into() } else { EnumSet::new() };
        Self {
            body: Body::new(at, hp, max_hp, conditions),
            species,
            listed: None,
            level,
            gear: Gear::default(),
            properties: EnumSet::new(),
            attack_kinds: EnumSet::new(),
            ac: 0,
            load: 0,
            has_item_to_use: false,
            may_shift: false,
            attitude: Attitude::Hostile,
            cloned_or_revived: false,
            gender: None,
            minds_weapon: false,
            belief: None,
            track: [None; 4],
            cooldown: 0,
            knows_weapon_is_welded: false,
            knows_trap: false,
            has_seen: EnumSet::new(),
            attacked_on_turn: 0,
            eating: 0,
            fetched: None,
            deliveries: 0,
            is_disguised: false,
            true_form: None,
            repaid: 0,
            has_left: false,
        }
    }

    /// To be called after any change to its species or gear.
    pub fn refresh(&mut self, rules: &CombatRules) {
        self.properties = self.species.properties() | self.gear.properties(rules);
        self.attack_kinds = self.species.attacks().map(|it| it.kind).collect();
        self.ac = i32::from(self.species.ac) - self.gear.protection();
        self.may_shift = self.species.class == Class::Vampire || self.species.id.were_forms().is_some();
        self.has_item_to_use = self.gear.items().any(|it| is_worth_using(it.kind.id));
        self.load = self.gear.items().filter(|it| !self.finds_weightless(it)).map(Item::weight).sum();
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

    pub fn is_tame(&self) -> bool {
        self.attitude == Attitude::Tame
    }

    pub fn knows_to_be_vain(&self, damage: Damage) -> bool {
        let shield = if damage == Damage::Disintegration {
            Some(Property::DisintegrationResistance)
        } else {
            damage.stopped_by()
        };
        shield.is_some_and(|property| self.has_seen.contains(property))
    }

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
    pub fn reaches(&self, square: Square) -> bool {
        let at = self.body.at;
        at.touches(square) && (self.moves_diagonally() || at.x == square.x || at.y == square.y)
    }
}
