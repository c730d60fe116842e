//! The hero's state in a fight.

use std::sync::Arc;

use enumset::EnumSet;

use super::{Serials, stats::HeroStats};
use crate::{
    Version,
    fight::{
        Body, MonsterId, command::Meal, floor::Soaking, parting::Lull, polymorph::TimedForm,
        survival::PrayerResult,
    },
    formula::speed::{self, Allowance, MOVE_COST, Pace},
    map::Pos,
    scenario::{
        Character, Condition, Countdown, Encumbrance, Hunger, Item, Piety, Plan, Rule, Scenario, Serial,
    },
    tables::{ItemId, ItemType, Property, Species, SpeciesId},
};

/// What keeps the hero from acting until it is done.
#[derive(Clone, Copy, Debug)]
pub(in crate::fight) enum Task {
    Pray(PrayerResult),
    PutOn(Serial),
    TakeOff(Serial),
    Faint,
}

impl Task {
    pub fn condition(self) -> Condition {
        match self {
            Self::Pray(_) => Condition::Praying,
            Self::PutOn(_) | Self::TakeOff(_) => Condition::Dressing,
            Self::Faint => Condition::Fainted,
        }
    }
}

/// The fields that must agree with each other or with the events are written only in `actors`. The public ones are plain
/// memory, each for the rule that it names.
#[derive(Clone, Debug)]
pub(in crate::fight) struct Hero {
    /// With the hit points of the form, if there is one.
    pub body: Body,
    /// Shared by the trials of a scenario, until `change` gives one its own.
    pub(super) character: Arc<Character>,
    /// The current and maximum hit points that wait under a form.
    pub(super) own_health: Option<(i32, i32)>,
    pub(super) energy: i32,
    pub(super) max_energy: i32,
    /// What rules that ask for a species see when there is no form.
    own_shape: &'static Species,
    /// This and the next six follow from the character, and `refresh` keeps them right.
    pub(super) stats: HeroStats,
    pub(super) properties: EnumSet<Property>,
    shape: &'static Species,
    pub(super) pace: Pace,
    allowance: Allowance,
    pub(super) load: i32,
    pub(super) encumbrance: Encumbrance,
    /// As of the hero's last move: armor that is damaged or taken off protects until the next.
    pub(super) ac: i32,
    pub plan: Plan,
    pub rules: Option<Arc<[Rule]>>,
    pub quiver: Option<char>,
    /// By `letter_bit`, the wands whose charges have been rolled, and which have not yet been found empty.
    pub uncounted: u64,
    pub spells: Vec<&'static ItemType>,
    /// The monster that holds or has engulfed the hero, or that a sticky form holds.
    pub(super) stuck_to: Option<MonsterId>,
    /// The attacks left before an engulfer is done.
    pub engulfed_for: i32,
    /// A thief, and the armor that it waits for the hero to finish taking off.
    pub undressing: Option<(MonsterId, Item)>,
    /// The animal that lycanthropy turns the hero into.
    pub beast: Option<&'static Species>,
    /// Each square left, with the turn of leaving it, oldest first.
    pub tracks: Vec<(Pos, u32)>,
    pub walked_on_turn: Option<u32>,
    /// Where the hero stood before the last step or blow, which tells a monster of a retreat.
    pub came_from: Pos,
    is_present: bool,
    pub has_just_struck: bool,
    /// While the hero lies low, and no foe has shown itself.
    pub lull: Option<Lull>,
    /// The tries that it will take to get out of a trap.
    pub tugs_left: i32,
    pub sweeps_clockwise: bool,
    pub fell_asleep_on_turn: u32,
    pub piety: Piety,
    pub(super) nutrition: i32,
    /// Nothing attacks or ails a hero whose prayer will be answered, or who is absent.
    pub is_invulnerable: bool,
    pub task: Option<Task>,
    /// The food that was begun last, and is not yet finished.
    pub meal: Option<Meal>,
    /// The illness is food poisoning.
    pub has_bad_stomach: bool,
    /// The strangling ends when the amulet comes off.
    pub is_choked_by_amulet: bool,
    /// The blows left that may confuse.
    pub confusing_blows: i32,
    /// What restoring gives back.
    pub peak_attributes: [u8; 6],
    pub peak_level: u8,
    /// Experience points.
    pub points: u32,
    /// The hit points and energy of each level that this fight has brought.
    pub level_gains: Vec<(i32, i32)>,
    /// The points of AC that the spell gives, and the turns until the next one goes.
    spell_protection: i8,
    pub spell_protection_turns: i32,
    /// The last turn on which the hero did more than wait or write.
    pub busy_on_turn: u32,
    pub soaking: Soaking,
    pub timed_form: TimedForm,
}

impl Hero {
    pub fn new(scenario: &Scenario, serials: &mut Serials) -> Self {
        /// For a hero who starts in a trap: the most that one can take.
        const STARTING_TUGS: i32 = 7;
        const STARTING_TIMER: i32 = 1000;

        let setup = &scenario.hero;
        let mut character = setup.character.clone();
        serials.give_to_all(&mut character.gear);
        let mut hero = Self {
            body: Body::new(scenario.ground.start(), setup.hp, setup.max_hp, setup.conditions),
            character: Arc::new(character),
            own_health: setup.character.form.map(|_| (setup.hp, setup.max_hp)),
            energy: setup.energy,
            max_energy: setup.energy,
            own_shape: scenario.human,
            stats: HeroStats::of(&setup.character),
            properties: EnumSet::new(),
            shape: scenario.human,
            pace: Pace::Normal,
            allowance: Allowance::default(),
            load: 0,
            encumbrance: Encumbrance::Unencumbered,
            ac: setup.character.ac(),
            plan: setup.plan,
            rules: setup.rules.clone(),
            quiver: setup.quiver,
            uncounted: 0,
            spells: setup.spells.clone(),
            stuck_to: None,
            engulfed_for: 0,
            undressing: None,
            // Which animal is not said, and this is the frailest.
            beast: scenario
                .version
                .bestiary()
                .get(SpeciesId::WereratAnimal)
                .filter(|_| setup.conditions.contains(Condition::Lycanthropy)),
            tracks: Vec::new(),
            walked_on_turn: None,
            came_from: scenario.ground.start(),
            is_present: scenario.has_hero(),
            has_just_struck: false,
            lull: None,
            tugs_left: STARTING_TUGS,
            sweeps_clockwise: false,
            fell_asleep_on_turn: 0,
            piety: setup.piety,
            nutrition: setup.nutrition,
            is_invulnerable: !scenario.has_hero(),
            task: None,
            meal: None,
            has_bad_stomach: setup.countdowns.iter().map(|(it, _)| *it).eq([Countdown::FoodPoisoning]),
            is_choked_by_amulet: setup.character.gear.wears(ItemId::AmuletOfStrangulation),
            confusing_blows: 0,
            peak_attributes: setup.character.base_attributes,
            peak_level: setup.character.level,
            points: setup.xp.map_or(0, i32::unsigned_abs),
            level_gains: Vec::new(),
            spell_protection: 0,
            spell_protection_turns: 0,
            busy_on_turn: 1,
            soaking: Soaking::default(),
            timed_form: TimedForm::default(),
        };
        let lasting =
            [(Property::Confusion, Condition::Confused), (Property::Hallucination, Condition::Hallucinating)];
        let lasting =
            lasting.into_iter().filter(|(property, _)| setup.character.has(*property)).map(|(_, it)| it);
        let conditions = setup.conditions.iter().chain(lasting).map(|it| (it, STARTING_TIMER));
        let countdowns = setup.countdowns.iter().map(|(it, turns)| (it.condition(), *turns));
        for (condition, turns) in conditions.chain(countdowns) {
            hero.body.conditions |= condition;
            let timer = &mut hero.body.timers[condition as usize];
            *timer = if *timer == 0 { turns } else { turns.min(*timer) };
        }
        if hero.body.is(Condition::Sinking) {
            hero.body.conditions |= Condition::Trapped;
        }
        hero.body.conditions.extend(Hunger::at(setup.nutrition).condition());
        hero.body.movement = MOVE_COST;
        hero.refresh();
        hero
    }

    /// Changes the character, and with it all that follows from that.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Character) -> T) -> T {
        let result = change(Arc::make_mut(&mut self.character));
        self.refresh();
        result
    }

    /// Works out the cached fields anew, after a change of the character, or of being slowed, lame or afloat.
    pub(super) fn refresh(&mut self) {
        let is_limping = self.body.is(Condition::WoundedLegs);
        if self.character.limping != is_limping {
            Arc::make_mut(&mut self.character).limping = is_limping;
        }
        self.stats = HeroStats::of(&self.character);
        self.properties = self.character.properties();
        if self.body.is(Condition::Levitating) {
            self.properties |= Property::Levitation;
        }
        self.load = self.character.gear.weight();
        self.encumbrance = self.character.encumbrance_under(self.load);
        self.pace = match self.character.pace_with(self.properties) {
            _ if self.body.is(Condition::Fast) => Pace::VeryFast,
            Pace::Fast if self.body.is(Condition::Slow) => Pace::Normal,
            pace => pace,
        };
        self.shape = self.character.form.unwrap_or(self.own_shape);
        let form_speed = self.character.form.map_or(MOVE_COST, |form| form.speed.into());
        self.allowance = speed::hero_allowance(self.character.rules.movement, self.pace, form_speed);
    }

    #[inline(always)]
    pub fn character(&self) -> &Character {
        &self.character
    }

    #[inline(always)]
    pub fn stats(&self) -> &HeroStats {
        &self.stats
    }

    #[inline(always)]
    pub fn properties(&self) -> EnumSet<Property> {
        self.properties
    }

    #[inline(always)]
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The movement points that a turn gives, before the load takes its share.
    pub fn allowance(&self) -> Allowance {
        self.allowance
    }

    /// The weight of the pack.
    pub fn load(&self) -> i32 {
        self.load
    }

    #[inline(always)]
    pub fn encumbrance(&self) -> Encumbrance {
        self.encumbrance
    }

    #[inline(always)]
    pub fn energy(&self) -> i32 {
        self.energy
    }

    #[inline(always)]
    pub fn max_energy(&self) -> i32 {
        self.max_energy
    }

    #[inline(always)]
    pub fn nutrition(&self) -> i32 {
        self.nutrition
    }

    /// The current and maximum hit points that wait under a form, or None with no form.
    #[inline(always)]
    pub fn own_health(&self) -> Option<(i32, i32)> {
        self.own_health
    }

    /// The monster that holds or has engulfed the hero, or that a sticky form holds.
    #[inline(always)]
    pub fn stuck_to(&self) -> Option<MonsterId> {
        self.stuck_to
    }

    /// The armor class that attacks meet, as of the last `update_ac`.
    #[inline(always)]
    pub fn ac(&self) -> i32 {
        self.ac
    }

    /// The game does this as each of the hero's moves begins, and at a few sudden changes.
    #[inline(always)]
    pub fn update_ac(&mut self) {
        self.ac = self.stats.ac;
    }

    /// Takes a form, and keeps the hit points of the hero's own body for the return. Returns the gear that the form cannot
    /// use. The caller sets the form's hit points.
    pub fn enter_form(&mut self, version: Version, form: &'static Species) -> Vec<Item> {
        self.own_health.get_or_insert((self.body.hp, self.body.max_hp));
        self.change(|character| character.take_form(version, form))
    }

    /// Returns to the hero's own body. Returns its current and maximum hit points, for the caller to set, or None if there
    /// was no form.
    pub fn exit_form(&mut self) -> Option<(i32, i32)> {
        let health = self.own_health.take()?;
        self.change(|character| character.form = None);
        Some(health)
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.contains(property)
    }

    /// False in a fight between monsters alone.
    pub fn is_present(&self) -> bool {
        self.is_present
    }

    pub fn spell_protection(&self) -> i8 {
        self.spell_protection
    }

    pub fn shift_spell_protection(&mut self, change: i8) {
        self.spell_protection += change;
        self.change(|character| character.protection = character.protection.saturating_add(change));
        self.update_ac();
    }

    /// The hero's square, or None in a fight that has no hero. A rule that such a fight can reach must ask this.
    pub fn pos(&self) -> Option<Pos> {
        self.is_present.then_some(self.body.at)
    }

    /// The hero's form, or a human when not polymorphed.
    pub fn shape(&self) -> &'static Species {
        self.shape
    }

    /// The monster that the hero is inside.
    pub fn engulfer(&self) -> Option<MonsterId> {
        if self.body.is(Condition::Engulfed) { self.stuck_to } else { None }
    }
}
