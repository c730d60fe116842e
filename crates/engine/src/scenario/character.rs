//! The hero's character sheet, and what follows from it.

use enumset::EnumSet;

use super::{Blessing, Encumbrance, Gear, GearPlace, Item, Strength, can_wear};
use crate::{
    Version,
    formula::{growth::Growth, speed::Pace},
    game::{Cancellation, Quirk, Ruleset},
    tables::*,
    words::Word,
};

const MOST_CAPACITY: i32 = 1000;

#[derive(Clone, Debug)]
pub struct Character {
    pub(crate) rules: &'static Ruleset,
    pub(super) roster: &'static Roster,
    pub role: Role,
    pub race: Race,
    pub gender: Gender,
    pub alignment: Alignment,
    pub level: u8,
    /// Before worn items and form, in the order of `Attribute`, with Strength on the scale of `Strength`.
    pub base_attributes: [u8; 6],
    pub base_luck: i8,
    /// Points of AC that no listed item explains.
    pub protection: i8,
    /// From eaten rings, as is the next.
    pub accuracy_bonus: i8,
    pub damage_bonus: i8,
    /// The least that it is, for a hero who carries more than is listed.
    pub stated_encumbrance: Encumbrance,
    pub skills: Vec<(Skill, Rank)>,
    /// Those beyond the role's and the race's.
    pub intrinsics: EnumSet<Property>,
    /// Those of the role and the race that a gremlin or a god has taken.
    pub lost_intrinsics: EnumSet<Property>,
    pub gear: Gear,
    pub form: Option<&'static Species>,
    pub(crate) limping: bool,
    /// Weak from hunger, which costs a point of Strength.
    pub(crate) famished: bool,
    /// At the start of the fight, or on the way to the Planes. A theft does not undo it.
    pub(super) had_the_amulet: bool,
}

impl Character {
    pub const LOWEST_ATTRIBUTE: u8 = 3;
    pub const HIGHEST_ATTRIBUTE: u8 = 25;
    /// Either way, before a luckstone.
    pub const MOST_LUCK: i8 = 13;
    /// Either way.
    pub const MOST_PROTECTION: i8 = 127;
    /// Either way, to hit or to damage.
    pub const MOST_BONUS: i8 = 99;

    /// Returns the gear that the form cannot keep on.
    pub(crate) fn take_form(&mut self, version: Version, form: &'static Species) -> Vec<Item> {
        self.form = Some(form);
        let mut shed = Vec::new();
        if !form.can_wield() {
            shed.extend(
                [GearPlace::Offhand, GearPlace::Weapon].into_iter().filter_map(|hand| self.gear.take(hand)),
            );
        }
        let falls_off = |item: &mut Item| item.kind.armor.is_some() && !can_wear(version, form, item);
        shed.extend(self.gear.worn.extract_if(.., falls_off));
        shed
    }

    pub fn strength(&self) -> Strength {
        if self.gear.wears(ItemId::GauntletsOfPower) {
            return Strength::HIGHEST;
        }
        let own = Strength(self.base_attributes[Attribute::Strength as usize]);
        let base = i32::from(self.form.map_or(own, |form| self.strength_in(form, own)).0);
        Strength(
            (base + self.gear.bonus(ItemId::RingOfGainStrength) - i32::from(self.famished))
                .clamp(3, Strength::HIGHEST.0.into()) as u8,
        )
    }

    fn strength_in(&self, form: &Species, own: Strength) -> Strength {
        let is_strong = form.has(Flag::Strong);
        let is_small_orc =
            form.has(Flag::Orc) && !matches!(form.id, SpeciesId::UrukHai | SpeciesId::OrcCaptain);
        let most = match () {
            _ if !self.rules.has(Quirk::FormsLimitStrength) && !is_strong => return own,
            _ if !self.rules.has(Quirk::FormsLimitStrength) => Strength::exceptional(100),
            _ if is_small_orc || form.has(Flag::Gnome) => Strength::exceptional(50),
            _ if form.has(Flag::Elf) => Strength(18),
            _ if is_strong && form.has(Flag::Giant) && !form.has(Flag::Undead) => Strength::exceptional(101),
            _ if is_strong || form.has(Flag::Dwarf) => Strength::exceptional(100),
            _ => Strength(18),
        };
        if is_strong { most } else { own.min(most) }
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        let booster = match attribute {
            Attribute::Strength => return self.strength().0.into(),
            Attribute::Constitution if self.gear.wields(ArtifactId::Ogresmasher) => return 25,
            Attribute::Intelligence | Attribute::Wisdom if self.gear.wears(ItemId::DunceCap) => return 6,
            Attribute::Dexterity => ItemId::GauntletsOfDexterity,
            Attribute::Constitution => ItemId::RingOfGainConstitution,
            Attribute::Intelligence | Attribute::Wisdom => ItemId::HelmOfBrilliance,
            Attribute::Charisma => ItemId::RingOfAdornment,
        };
        let limp = i32::from(self.limping && attribute == Attribute::Dexterity);
        (i32::from(self.base_attributes[attribute as usize]) + self.gear.bonus(booster) - limp).clamp(3, 25)
    }

    /// The hero's own values of the attribute that this gear and form would show as `shown`, lowest first.
    pub fn bases_showing(&self, attribute: Attribute, shown: i32) -> Vec<u8> {
        let highest =
            if attribute == Attribute::Strength { Strength::HIGHEST.0 } else { Self::HIGHEST_ATTRIBUTE };
        let mut trial = self.clone();
        let shows = |base: &u8| {
            trial.base_attributes[attribute as usize] = *base;
            trial.attribute(attribute) == shown
        };
        (Self::LOWEST_ATTRIBUTE..=highest).filter(shows).collect()
    }

    pub fn luck(&self) -> i32 {
        let is_lucky =
            |item: &&Item| item.kind.id == ItemId::Luckstone || item.artifact.is_some_and(|it| it.lucky);
        let stones = self.gear.items().filter(is_lucky);
        let favor =
            stones.map(|stone| if stone.blessing == Blessing::Cursed { -1 } else { 1 }).reduce(|a, b| a + b);
        let has_lucky_hat = self.role == Role::Archeologist
            && self.rules.has(Quirk::FedorasAreLucky)
            && self.gear.wears(ItemId::Fedora);
        i32::from(self.base_luck)
            + i32::from(has_lucky_hat)
            + favor.map_or(0, |favor| if favor < 0 { -3 } else { 3 })
    }

    /// The weight that the hero can carry unencumbered.
    pub fn capacity(&self) -> i32 {
        let own = 25 * (self.strength().plain() + self.attribute(Attribute::Constitution)) + 50;
        let capacity = match self.form {
            Some(form) if form.class == Class::Nymph => MOST_CAPACITY,
            Some(form) if form.weight == 0 => own * form.size as i32 / Size::Medium as i32,
            Some(form) if !form.has(Flag::Strong) || i32::from(form.weight) > Species::HUMAN_WEIGHT => {
                own * i32::from(form.weight) / Species::HUMAN_WEIGHT
            }
            _ => own,
        };
        let capacity = capacity.min(MOST_CAPACITY) - if self.limping { 100 } else { 0 };
        // Geryon takes a quarter.
        (if self.has_roused_demon_lords() { capacity * 3 / 4 } else { capacity }).max(1)
    }

    pub(crate) fn has_touched_the_amulet(&self) -> bool {
        self.had_the_amulet || self.gear.has_the_amulet()
    }

    pub(crate) fn has_roused_demon_lords(&self) -> bool {
        self.rules.has(Quirk::DemonLordsHinderAmuletBearer) && self.has_touched_the_amulet()
    }

    pub fn encumbrance(&self) -> Encumbrance {
        self.encumbrance_under(self.gear.weight())
    }

    pub(crate) fn encumbrance_under(&self, mut weight: i32) -> Encumbrance {
        if self.rules.has(Quirk::WornArmorIsLighter) {
            weight -= self
                .gear
                .worn
                .iter()
                .filter(|it| it.kind.armor.is_some())
                .map(|it| it.weight() / 4)
                .sum::<i32>();
        }
        let capacity = self.capacity();
        let steps = if weight > capacity { (weight - capacity) * 2 / capacity + 1 } else { 0 };
        Encumbrance::all().nth(steps as usize).unwrap_or(Encumbrance::Overloaded).max(self.stated_encumbrance)
    }

    pub fn rank(&self, skill: Skill) -> Rank {
        self.skills.iter().find(|(known, _)| *known == skill).map_or(Rank::Unskilled, |(_, rank)| *rank)
    }

    /// The figures of the hero's role.
    pub fn table(&self) -> &'static RoleTable {
        self.roster.role(self.role)
    }

    pub fn can_use_two_weapons(&self) -> bool {
        self.table().skill_caps.iter().chain(&self.skills).any(|(skill, _)| *skill == Skill::TwoWeapon)
    }

    pub fn knows_martial_arts(&self) -> bool {
        matches!(self.role, Role::Monk | Role::Samurai)
    }

    pub fn growth(&self) -> Growth {
        Growth::of(self.roster, self.role, self.race)
    }

    /// Of the hero's own body, had every roll been average.
    pub fn typical_hp(&self) -> i32 {
        self.growth().typical_hp(self.level, self.base_attributes[Attribute::Constitution as usize])
    }

    pub fn ac(&self) -> i32 {
        self.form.map_or(10, |form| form.ac.into())
            - self.gear.protection()
            - i32::from(self.protection)
            - self.unarmored_defense()
    }

    fn unarmored_defense(&self) -> i32 {
        if !self.rules.has(Quirk::BareHandSkillImprovesArmor)
            || self.gear.covers(Slot::Body)
            || self.gear.covers(Slot::Shield)
        {
            return 0;
        }
        match self.rank(Skill::BareHands) as i32 - Rank::Basic as i32 {
            ..=0 => 0,
            ranks => ranks + i32::from(self.knows_martial_arts()),
        }
    }

    pub fn magic_cancellation(&self) -> i32 {
        let is_minion = self.form.is_some_and(|form| self.rules.has_innate_cancellation(form));
        let is_blessed =
            self.intrinsics.contains(Property::Protection) && self.rules.cancellation == Cancellation::Tenths;
        self.gear.magic_cancellation(self.rules).max((is_minion || is_blessed).into())
    }

    /// Of the rings that are worn or have been eaten.
    pub fn accuracy_from_rings(&self) -> i32 {
        self.gear.bonus(ItemId::RingOfIncreaseAccuracy) + i32::from(self.accuracy_bonus)
    }

    pub fn damage_from_rings(&self) -> i32 {
        self.gear.bonus(ItemId::RingOfIncreaseDamage) + i32::from(self.damage_bonus)
    }

    /// What the role and the race have given by now, and has not been lost.
    pub fn innate(&self) -> EnumSet<Property> {
        self.roster.innate(self.role, self.race, self.level) - self.lost_intrinsics
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties().contains(property)
    }

    pub fn properties(&self) -> EnumSet<Property> {
        let all = self.intrinsics
            | self.innate()
            | self.worn_properties()
            | self.form.map(Species::properties).unwrap_or_default();
        if self.gear.wears(ItemId::MummyWrapping) { all - Property::Invisibility } else { all }
    }

    pub fn worn_properties(&self) -> EnumSet<Property> {
        self.gear.properties(self.rules)
    }

    pub fn pace(&self) -> Pace {
        self.pace_with(self.properties())
    }

    /// For a caller that has the `properties` at hand.
    pub(crate) fn pace_with(&self, properties: EnumSet<Property>) -> Pace {
        match properties.contains(Property::Speed) {
            false => Pace::Normal,
            true if self.worn_properties().contains(Property::Speed) => Pace::VeryFast,
            true => Pace::Fast,
        }
    }
}
