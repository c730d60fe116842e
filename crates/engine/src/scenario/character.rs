//! The hero's character sheet, and what follows from it.

use enumset::EnumSet;

use super::{Blessing, Encumbrance, Gear, Strength};
use crate::{
    combat_rules::{Cancellation, CombatRules, Quirk},
    formula::{growth::Growth, speed::Pace},
    tables::{Attribute, ItemId, Property, Race, Rank, Role, Roster, Skill},
};

#[derive(Clone, Debug)]
pub struct Character {
    pub(super) rules: &'static CombatRules,
    pub(super) roster: &'static Roster,
    pub role: Role,
    pub race: Race,
    pub level: u8,
    /// Before worn items, in the order of `Attribute`, with Strength on the scale of `Strength`.
    pub base_attributes: [u8; 6],
    pub base_luck: i8,
    pub encumbrance: Encumbrance,
    pub skills: Vec<(Skill, Rank)>,
    /// Those beyond the role's and the race's.
    pub intrinsics: EnumSet<Property>,
    pub gear: Gear,
}

impl Character {
    pub const LOWEST_ATTRIBUTE: u8 = 3;

    pub fn strength(&self) -> Strength {
        if self.gear.wears(ItemId::GauntletsOfPower) {
            return Strength::HIGHEST;
        }
        let base = i32::from(self.base_attributes[Attribute::Strength as usize]);
        Strength(
            (base + self.gear.bonus(ItemId::RingOfGainStrength)).clamp(3, Strength::HIGHEST.0.into()) as u8
        )
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        let booster = match attribute {
            Attribute::Strength => return self.strength().0.into(),
            Attribute::Dexterity => ItemId::GauntletsOfDexterity,
            Attribute::Constitution => ItemId::RingOfGainConstitution,
            Attribute::Intelligence | Attribute::Wisdom => ItemId::HelmOfBrilliance,
            Attribute::Charisma => ItemId::RingOfAdornment,
        };
        (i32::from(self.base_attributes[attribute as usize]) + self.gear.bonus(booster)).clamp(3, 25)
    }

    pub fn luck(&self) -> i32 {
        let stones = self.gear.carried.iter().filter(|item| item.kind.id == ItemId::Luckstone);
        let favor =
            stones.map(|stone| if stone.blessing == Blessing::Cursed { -1 } else { 1 }).reduce(|a, b| a + b);
        i32::from(self.base_luck) + favor.map_or(0, |favor| if favor < 0 { -3 } else { 3 })
    }

    pub fn rank(&self, skill: Skill) -> Rank {
        self.skills.iter().find(|(known, _)| *known == skill).map_or(Rank::Unskilled, |(_, rank)| *rank)
    }

    pub fn knows_martial_arts(&self) -> bool {
        matches!(self.role, Role::Monk | Role::Samurai)
    }

    pub fn growth(&self) -> Growth {
        Growth::of(self.roster, self.role, self.race)
    }

    pub fn ac(&self) -> i32 {
        10 - self.gear.protection()
    }

    pub fn magic_cancellation(&self) -> i32 {
        let armor = self.gear.worn.iter().filter_map(|item| item.kind.armor);
        let best = armor.map(|armor| i32::from(armor.magic_cancellation)).max().unwrap_or(0);
        let extra = match self.rules.cancellation {
            Cancellation::Thirds => 0,
            Cancellation::Tenths if self.gear.wears(ItemId::AmuletOfGuarding) => 2,
            Cancellation::Tenths => self.worn_properties().contains(Property::Protection).into(),
        };
        (best + extra).min(3)
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties().contains(property)
    }

    pub fn properties(&self) -> EnumSet<Property> {
        let all =
            self.intrinsics | self.roster.innate(self.role, self.race, self.level) | self.worn_properties();
        if self.gear.wears(ItemId::MummyWrapping) { all - Property::Invisibility } else { all }
    }

    pub fn worn_properties(&self) -> EnumSet<Property> {
        let unlisted_power = |id| match id {
            ItemId::AlchemySmock => Some(Property::AcidResistance),
            ItemId::Blindfold | ItemId::Towel => Some(Property::Blindness),
            _ if !self.rules.has(Quirk::DragonArmorDoesMore) => None,
            ItemId::BlueDragonScales | ItemId::BlueDragonScaleMail => Some(Property::Speed),
            ItemId::BlackDragonScales | ItemId::BlackDragonScaleMail => Some(Property::DrainResistance),
            ItemId::OrangeDragonScales | ItemId::OrangeDragonScaleMail => Some(Property::FreeAction),
            ItemId::WhiteDragonScales | ItemId::WhiteDragonScaleMail => Some(Property::SlowDigestion),
            ItemId::GreenDragonScales | ItemId::GreenDragonScaleMail => Some(Property::SicknessResistance),
            ItemId::YellowDragonScales | ItemId::YellowDragonScaleMail => Some(Property::StoningResistance),
            _ => None,
        };
        self.gear
            .worn
            .iter()
            .flat_map(|item| [item.kind.property, unlisted_power(item.kind.id)])
            .flatten()
            .collect()
    }

    pub fn pace(&self) -> Pace {
        if self.worn_properties().contains(Property::Speed) {
            Pace::VeryFast
        } else if self.has(Property::Speed) {
            Pace::Fast
        } else {
            Pace::Normal
        }
    }
}
