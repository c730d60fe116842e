//! Roles and races.

use enumset::EnumSet;

use super::{ArtifactId, ItemId, Property, SpeciesId};
use crate::words::vocabulary;

vocabulary! {
    pub enum Role {
        Archeologist, Barbarian, Caveman, Healer, Knight, Monk, Priest, Ranger, Rogue, Samurai, Tourist,
        Valkyrie, Wizard,
    }

    pub enum Race { Human, Elf, Dwarf, Gnome, Orc }

    pub enum Gender { Male, Female }

    pub enum Alignment { Lawful, Neutral, Chaotic }

    pub enum Attribute { Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma }

    /// How well a skill is trained.
    pub enum Rank { Unskilled, Basic, Skilled, Expert, Master, GrandMaster }

    /// A skill that a hero can train. Its word is the one that scenario files use.
    pub enum Skill {
        Dagger, Knife, Axe, PickAxe, ShortSword, Broadsword, LongSword, TwoHandedSword, Scimitar, Saber,
        Club, Mace, MorningStar, Flail, Hammer, Quarterstaff, Spear, Javelin, Trident, Lance,
        Bow, Sling, Crossbow, Dart, Shuriken, Boomerang, Whip, UnicornHorn, BareHands, Riding,
        #[strum(serialize = "polearms")] Polearm,
        #[strum(serialize = "two_weapon_combat")] TwoWeapon,
        #[strum(serialize = "attack_spells")] AttackSpell,
        #[strum(serialize = "healing_spells")] HealingSpell,
        #[strum(serialize = "divination_spells")] DivinationSpell,
        #[strum(serialize = "enchantment_spells")] EnchantmentSpell,
        #[strum(serialize = "clerical_spells")] ClericalSpell,
        #[strum(serialize = "escape_spells")] EscapeSpell,
        #[strum(serialize = "matter_spells")] MatterSpell,
    }
}

impl Role {
    /// The pet that it starts with. The roles that may have a kitten or a little dog are given the dog.
    pub fn pet(self) -> SpeciesId {
        match self {
            Self::Knight => SpeciesId::Pony,
            Self::Wizard => SpeciesId::Kitten,
            _ => SpeciesId::LittleDog,
        }
    }
}

impl Alignment {
    /// On the scale of a monster's alignment.
    pub fn sign(self) -> i8 {
        1 - self as i8
    }
}

/// A fixed part, plus one die of `random` sides unless that is zero.
#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub fixed: u8,
    pub random: u8,
}

/// What a role or a race gives. Gains are at the start, at low levels and at high levels.
#[derive(Debug)]
pub struct Heritage {
    pub hp: [Gain; 3],
    pub energy: [Gain; 3],
    /// Each with the level that brings it.
    pub intrinsics: &'static [(Property, u8)],
}

/// A role's row.
#[derive(Debug)]
pub struct RoleTable {
    pub role: Role,
    pub heritage: Heritage,
    pub high_growth_from_level: u8,
    /// The multiplier on each level's energy, in quarters.
    pub energy_quarters: u8,
    pub skill_caps: &'static [(Skill, Rank)],
    pub casting_penalty: i8,
    /// For the spells that heal and cure.
    pub emergency_penalty: i8,
    pub shield_penalty: i8,
    pub metal_penalty: i8,
    pub casts_with: Attribute,
    pub special_spell: ItemId,
    pub leader: SpeciesId,
    pub quest_artifact: ArtifactId,
}

impl RoleTable {
    /// How far the role can train a skill. None if it is restricted.
    pub fn skill_cap(&self, skill: Skill) -> Option<Rank> {
        self.skill_caps.iter().find(|(capped, _)| *capped == skill).map(|(_, cap)| *cap)
    }
}

/// A race's row.
#[derive(Debug)]
pub struct RaceTable {
    pub race: Race,
    pub heritage: Heritage,
}

/// A legal pair of role and race, and its typical new character.
#[derive(Debug)]
pub struct Start {
    pub role: Role,
    pub race: Race,
    pub genders: EnumSet<Gender>,
    pub alignments: EnumSet<Alignment>,
    /// In the order of `Attribute`.
    pub attributes: [u8; 6],
    pub basic_skills: EnumSet<Skill>,
    pub weapon: Option<&'static str>,
    pub worn: &'static [&'static str],
}

/// One version's roles and races.
#[derive(Clone, Copy, Debug)]
pub struct Roster {
    pub(super) roles: &'static [RoleTable],
    pub(super) races: &'static [RaceTable],
    pub(super) starts: &'static [Start],
}

impl Roster {
    pub fn role(&self, role: Role) -> &'static RoleTable {
        self.roles.iter().find(|table| table.role == role).expect("every version has every role")
    }

    pub fn race(&self, race: Race) -> &'static RaceTable {
        self.races.iter().find(|table| table.race == race).expect("every version has every race")
    }

    /// One for each race that the role allows.
    pub fn starts(&self, role: Role) -> impl Iterator<Item = &'static Start> + use<> {
        self.starts.iter().filter(move |start| start.role == role)
    }

    /// The intrinsics that a hero's role and race have given by `level`.
    pub fn innate(&self, role: Role, race: Race, level: u8) -> EnumSet<Property> {
        let gifts = self.role(role).heritage.intrinsics.iter().chain(self.race(race).heritage.intrinsics);
        gifts.filter(|(_, from)| *from <= level).map(|(property, _)| *property).collect()
    }
}
