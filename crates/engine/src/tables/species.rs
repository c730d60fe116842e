//! A kind of monster: its row in the table, and what follows from that.

use enumset::EnumSet;

use super::{
    AttackKind, Class, Color, Damage, Flag, Generation, Material, Property, Resistance, Size, SpeciesId,
    Youth,
};
use crate::dice::Roll;

impl SpeciesId {
    /// A were-creature's two forms, animal first.
    #[cfg_attr(for_speed, inline(always))]
    pub fn were_forms(self) -> Option<[Self; 2]> {
        use SpeciesId::*;
        match self {
            WerejackalAnimal | WerejackalHuman => Some([WerejackalAnimal, WerejackalHuman]),
            WereratAnimal | WereratHuman => Some([WereratAnimal, WereratHuman]),
            WerewolfAnimal | WerewolfHuman => Some([WerewolfAnimal, WerewolfHuman]),
            WeredemonAnimal | WeredemonHuman => Some([WeredemonAnimal, WeredemonHuman]),
            WerepantherAnimal | WerepantherHuman => Some([WerepantherAnimal, WerepantherHuman]),
            WeretigerAnimal | WeretigerHuman => Some([WeretigerAnimal, WeretigerHuman]),
            WeresnakeAnimal | WeresnakeHuman => Some([WeresnakeAnimal, WeresnakeHuman]),
            WerespiderAnimal | WerespiderHuman => Some([WerespiderAnimal, WerespiderHuman]),
            _ => None,
        }
    }
}

/// The most attacks that a monster can have.
pub const ATTACK_SLOTS: usize = 6;

/// One of a monster's attacks: how it strikes, what that does, and its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub kind: AttackKind,
    pub damage: Damage,
    pub roll: Roll,
}

impl Attack {
    /// The dice for a monster of this level: a passive attack with no number of dice has one more than the level.
    pub fn roll_at(self, level: u8) -> Roll {
        let by_level =
            self.roll.dice == 0 && matches!(self.kind, AttackKind::Passive | AttackKind::ExplodeOnDeath);
        if by_level { Roll::new(level.saturating_add(1), self.roll.sides) } else { self.roll }
    }

    /// The table's attack as the game plays it: poisonous spit is blinding venom.
    pub fn as_played(self) -> Self {
        match (self.kind, self.damage) {
            (AttackKind::Spit, Damage::PoisonStrength) => Self { damage: Damage::Blind, ..self },
            _ => self,
        }
    }

    /// The dice of a spell cast next to its target, which grow with the caster's level.
    pub fn spell_roll_at(self, level: u8) -> Roll {
        let is_plain = self.roll.sides == 0 || self.damage == Damage::MagicMissile;
        let base = if is_plain { Roll::new(1, 6) } else { self.roll };
        Roll::new(base.dice.saturating_add(level / 2), base.sides)
    }

    /// Heavy enough to add to both experience and difficulty.
    pub fn is_heavy(self) -> bool {
        self.roll.max() >= 24
    }
}

/// One row of the monster table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Species {
    pub id: SpeciesId,
    pub name: &'static str,
    /// Male, then female.
    pub gendered_names: Option<&'static [&'static str; 2]>,
    pub class: Class,
    pub color: Color,
    pub size: Size,
    /// Above 49 this encodes fixed hit points, and is not a level.
    pub base_level: u8,
    /// The stored value, which is the one that the game uses.
    pub difficulty: u8,
    pub speed: u8,
    pub ac: i8,
    pub magic_resistance: u8,
    pub alignment: i8,
    pub frequency: u8,
    pub weight: u16,
    pub nutrition: u16,
    /// A golem's hit points.
    pub fixed_hp: Option<u16>,
    pub grows_into: Option<SpeciesId>,
    /// `None` unless it is the young of its kind. A kitten or a gnome grows up too, but is not.
    pub youth: Option<Youth>,
    /// Filled from the front.
    pub attack_slots: [Option<Attack>; ATTACK_SLOTS],
    pub resistances: EnumSet<Resistance>,
    pub conveys: EnumSet<Resistance>,
    pub generation: EnumSet<Generation>,
    pub flags: EnumSet<Flag>,
    /// An edited copy of the monster `id`.
    pub custom: bool,
}

impl Species {
    pub const HUMAN_WEIGHT: i32 = 1450;
    /// The alignment of a monster that has none.
    pub const UNALIGNED: i8 = i8::MIN;

    pub fn attacks(&self) -> impl Iterator<Item = Attack> + '_ {
        self.attack_slots.iter().map_while(|slot| *slot)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(flag)
    }

    pub fn is(&self, generation: Generation) -> bool {
        self.generation.contains(generation)
    }

    pub fn resists(&self, resistance: Resistance) -> bool {
        self.resistances.contains(resistance)
    }

    /// The first, if it has several.
    pub(crate) fn attack_by(&self, kind: AttackKind) -> Option<Attack> {
        self.attacks().find(|attack| attack.kind == kind)
    }

    pub fn attacks_by(&self, kind: AttackKind) -> bool {
        self.attack_by(kind).is_some()
    }

    /// False if it only ever answers a blow, or its own death.
    pub fn has_active_attack(&self) -> bool {
        self.attacks().any(|it| !matches!(it.kind, AttackKind::Passive | AttackKind::ExplodeOnDeath))
    }

    /// Whether one of its attacks has this type of damage.
    pub fn deals(&self, damage: Damage) -> bool {
        self.attacks().any(|attack| attack.damage == damage)
    }

    pub fn passive(&self) -> Option<Attack> {
        self.attack_by(AttackKind::Passive)
    }

    /// Weapons use their large dice against it.
    pub fn is_big(&self) -> bool {
        self.size >= Size::Large
    }

    pub fn is_rider(&self) -> bool {
        matches!(self.id, SpeciesId::Death | SpeciesId::Pestilence | SpeciesId::Famine)
    }

    pub fn is_were_human(&self) -> bool {
        self.id.were_forms().is_some_and(|[_, human]| human == self.id)
    }

    /// It is one of the heroes' roles, as a monster.
    pub fn is_player_monster(&self) -> bool {
        use SpeciesId::*;
        (Archeologist..=Wizard).contains(&self.id)
            || matches!(
                self.id,
                CaveDweller
                    | Cleric
                    | Convict
                    | Druid
                    | Infidel
                    | FlameMage
                    | IceMage
                    | Necromancer
                    | UndeadSlayer
                    | Yeoman
            )
    }

    pub fn is_adult_dragon(&self) -> bool {
        self.class == Class::Dragon && self.youth != Some(Youth::Baby)
    }

    pub fn is_zombie(&self) -> bool {
        self.class == Class::Zombie && !matches!(self.id, SpeciesId::Ghoul | SpeciesId::Skeleton)
    }

    pub fn is_mind_flayer(&self) -> bool {
        matches!(self.id, SpeciesId::MindFlayer | SpeciesId::MasterMindFlayer)
    }

    /// It teleports after the artifact that it wants.
    pub fn is_covetous(&self) -> bool {
        use Flag::*;
        !self.flags.is_disjoint(WantsAmulet | WantsBell | WantsBook | WantsCandelabrum | WantsQuestArtifact)
    }

    pub fn petrifies_on_touch(&self) -> bool {
        use SpeciesId::*;
        matches!(self.id, Cockatrice | Chickatrice | Basilisk | Asphynx)
    }

    /// An iron weapon that cuts it makes a second one.
    pub fn splits_when_cut(&self) -> bool {
        matches!(self.id, SpeciesId::BlackPudding | SpeciesId::BrownPudding)
    }

    pub fn changes_shape(&self) -> bool {
        use SpeciesId::*;
        matches!(self.id, Chameleon | Doppelganger | Sandestin) || self.has(Flag::Shapeshifter)
    }

    /// An edited copy keeps to the shape that it was given.
    pub(crate) fn is_shifter(&self) -> bool {
        self.changes_shape() && !self.custom
    }

    /// Whether polymorph can lead to it. The plain giant only stands for its class.
    pub(crate) fn can_be_become(&self) -> bool {
        !self.has(Flag::NoPolymorphInto) && self.id != SpeciesId::Giant
    }

    /// Armor that does not fit it falls off, where otherwise it bursts.
    pub(crate) fn slips_out_of_armor(&self) -> bool {
        self.size <= Size::Small || self.is_whirly() || self.class == Class::Ghost
    }

    pub(crate) fn is_invisible_by_nature(&self) -> bool {
        matches!(self.id, SpeciesId::Stalker | SpeciesId::BlackLight)
    }

    pub(crate) fn spins_webs(&self) -> bool {
        matches!(self.id, SpeciesId::CaveSpider | SpeciesId::GiantSpider)
    }

    /// May call another demon whenever it attacks in melee.
    pub fn summons_demons(&self) -> bool {
        use SpeciesId::*;
        self.has(Flag::Demon) && !matches!(self.id, Balrog | Incubus | Succubus | AmorousDemon)
    }

    pub fn starts_invisible(&self) -> bool {
        use SpeciesId::*;
        self.is_invisible_by_nature() || matches!(self.id, Geryon | Dispater | Baalzebub | Asmodeus)
    }

    pub fn is_incorporeal(&self) -> bool {
        self.id == SpeciesId::Shade || self.has(Flag::Noncorporeal)
    }

    /// A hero in this form is always stunned.
    pub fn reels(&self) -> bool {
        use SpeciesId::*;
        matches!(self.id, Stalker | Bat | GiantBat | VampireBat)
    }

    /// It is made of wind.
    pub fn is_whirly(&self) -> bool {
        self.class == Class::Vortex || self.id == SpeciesId::AirElemental
    }

    pub fn is_fiery(&self) -> bool {
        use SpeciesId::*;
        matches!(self.id, FireVortex | FlamingSphere | FireElemental | Salamander)
    }

    pub fn is_nonliving(&self) -> bool {
        self.has(Flag::Undead)
            || self.id == SpeciesId::Manes
            || matches!(self.class, Class::Golem | Class::Vortex)
    }

    pub fn is_unicorn(&self) -> bool {
        self.class == Class::Unicorn && self.has(Flag::LikesGems)
    }

    /// Whether its corpse is food for a plant-eater.
    pub fn is_vegan_fare(&self) -> bool {
        matches!(self.class, Class::Blob | Class::Jelly | Class::Fungus)
    }

    /// The zombie that it can be made into.
    #[inline(never)]
    pub fn zombie_form(&self) -> Option<SpeciesId> {
        use SpeciesId::*;
        Some(match self.class {
            Class::Kobold => KoboldZombie,
            Class::Orc => OrcZombie,
            Class::Gnome => GnomeZombie,
            Class::Giant if self.id == Ettin => EttinZombie,
            Class::Giant => GiantZombie,
            Class::Human | Class::Elf if self.has(Flag::Elf) => ElfZombie,
            Class::Human | Class::Kop => HumanZombie,
            Class::Humanoid if self.has(Flag::Dwarf) => DwarfZombie,
            _ => return None,
        })
    }

    /// The weight that a monster can carry.
    pub fn most_load(&self) -> i32 {
        let (weight, is_strong) = (i32::from(self.weight), self.has(Flag::Strong));
        let load = match weight {
            0 => 1000 * self.size.bulk() / Size::Medium.bulk(),
            ..=Self::HUMAN_WEIGHT if is_strong => 1000,
            _ => 1000 * weight / Self::HUMAN_WEIGHT,
        };
        (load / if is_strong { 1 } else { 2 }).max(1)
    }

    pub fn crosses_water(&self) -> bool {
        !self.flags.is_disjoint(Flag::Flies | Flag::Swims | Flag::Clings)
    }

    pub fn can_wield(&self) -> bool {
        !self.has(Flag::NoHands) && self.size > Size::Tiny
    }

    /// It can hold others, and so cannot be held.
    pub fn is_sticky(&self) -> bool {
        let holds =
            |it: Attack| matches!(it.damage, Damage::Stick | Damage::Wrap) || it.kind == AttackKind::Hug;
        self.attacks().any(|it| holds(it) && it.kind != AttackKind::Engulf)
    }

    /// A golem that this destroys outright.
    pub fn is_undone_by(&self, damage: Damage) -> bool {
        use SpeciesId::*;
        match damage {
            Damage::Fire => matches!(self.id, PaperGolem | StrawGolem),
            Damage::Rust => self.id == IronGolem,
            Damage::Decay => matches!(self.id, WoodGolem | LeatherGolem),
            _ => false,
        }
    }

    /// What its body gives a monster, or a hero in its form.
    pub fn properties(&self) -> EnumSet<Property> {
        use {Property::*, SpeciesId::*};
        let mut properties: EnumSet<Property> =
            self.resistances.iter().filter_map(Resistance::property).collect();
        for (property, applies) in [
            (SicknessResistance, self.class == Class::Fungus || self.id == Ghoul),
            (Reflection, self.id == SilverDragon),
            (Telepathy, self.id == FloatingEye || self.is_mind_flayer()),
            (Invisibility, self.is_invisible_by_nature()),
            (SeeInvisible, self.has(Flag::SeesInvisible)),
            (Regeneration, self.has(Flag::Regenerates)),
            (Flying, self.has(Flag::Flies)),
            (MagicalBreathing, self.has(Flag::Amphibious) || self.has(Flag::Breathless)),
        ] {
            if applies {
                properties |= property;
            }
        }
        properties
    }

    /// Blessed weapons hit it more often, and harder.
    pub fn is_unholy(&self) -> bool {
        self.has(Flag::Undead) || self.has(Flag::Demon)
    }

    /// Whether it sears, in a game where items have materials.
    pub fn hates(&self, material: Material) -> bool {
        let festers = |it: Attack| matches!(it.damage, Damage::Disease | Damage::Decay | Damage::Pestilence);
        let is_fey = self.has(Flag::Elf) || matches!(self.class, Class::Nymph | Class::Imp);
        match material {
            Material::Iron => is_fey && !self.has(Flag::Undead),
            Material::Copper => self.class == Class::Fungus || self.attacks().any(festers),
            Material::Silver => self.hates_silver(),
            _ => false,
        }
    }

    pub fn hates_silver(&self) -> bool {
        self.has(Flag::Lycanthrope)
            || self.has(Flag::Demon)
            || self.class == Class::Vampire
            || self.id == SpeciesId::Shade
            || (self.class == Class::Imp && self.id != SpeciesId::Tengu)
    }
}
