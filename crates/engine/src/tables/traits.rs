//! The vocabulary of the monster table. The words that only variants have come last.

use enumset::{EnumSet, enum_set};

use super::Property;
use crate::words::vocabulary;

vocabulary! {
    pub enum Color {
        Black, Red, Green, Brown, Blue, Magenta, Cyan, Gray,
        Orange, BrightGreen, Yellow, BrightBlue, BrightMagenta, BrightCyan, White,
    }

    pub enum Size { Tiny, Small, Medium, Large, Huge, Gigantic }

    /// What a monster that is not yet grown is called.
    pub enum Youth { Baby, Hatchling }

    /// What a monster can resist. NetHack stores the first eight, and works out the next two from the species.
    pub enum Resistance {
        Fire, Cold, Sleep, Disintegration, Shock, Poison, Acid, Petrification, DrainLife, MagicMissile,
        Psychic, DeathMagic,
    }

    /// Where and how a monster is created, and whether it can be genocided or leave a corpse.
    pub enum Generation {
        Unique, NotRandom, OnlyInGehennom, NotInGehennom, SmallGroups, LargeGroups, Genocidable, NoCorpse,
        GenocidableAfterVecna, GenocidableAfterVlad, GenocidableAfterTalgath, OnlyInIceQueensRealm,
        VeryLargeGroups, InSheol, NotInSheol,
    }

    /// How an attack is made.
    pub enum AttackKind {
        Passive, Claw, Bite, Kick, Headbutt, Touch, Sting, Hug, Spit, Engulf, Breath,
        Explode, ExplodeOnDeath, Gaze, Tentacle, Weapon, Spell,
        Scream, Multiply,
    }

    /// What an attack does.
    pub enum Damage {
        Physical,
        MagicMissile, Fire, Cold, Sleep, Disintegration, Shock, PoisonStrength, Acid,
        PoisonDexterity, PoisonConstitution, DrainLife, DrainEnergy, DrainIntelligence,
        Blind, Stun, Slow, Paralyze, Confuse, Hallucinate, WoundLegs,
        Lycanthropy, Disease, Petrify, Slime, Teleport, Polymorph, Heal,
        Stick, Wrap, Digest,
        StealGold, StealItem, CharmAndSteal, Seduce, StealAmulet, StealIntrinsic,
        Rust, Corrode, Decay, Disenchant,
        ArcaneSpell, ClericalSpell, RandomBreath,
        DeathTouch, Pestilence, Famine,
        Sonic, Water, Cancel, Behead, DrainLuck, Knockback, Wither, Pit, Web, TurnToGold, Calm, Tickle,
        Lava, Freeze, LevelTeleport, MentalInvasion, PunisherSpell, Spore,
    }

    /// A trait of a monster's body or habits.
    pub enum Flag {
        Flies, Swims, Amorphous, PassesWalls, Clings, Tunnels, NeedsPick,
        Teleports, TeleportControl, DisplacesMonsters,
        Humanoid, Animal, Serpentine, Unsolid, ThickHide, Mindless, NoEyes, NoHands, NoLimbs, NoHead,
        Amphibious, Breathless, Regenerates, LaysEggs, Strong, SeesInvisible, Infravision, Infravisible,
        Carnivore, Herbivore, Metallivore, AcidicToEat, PoisonousToEat,
        Human, Elf, Dwarf, Gnome, Orc, Giant, Demon, Undead, Lycanthrope, Shapeshifter, Mercenary, Minion,
        Lord, Prince, Nasty, NoPolymorphInto, ProperName, AlwaysMale, AlwaysFemale, Neuter,
        AlwaysHostile, AlwaysPeaceful, Domestic, Wanders, FollowsBetweenLevels, Hides, HidesUnderObjects,
        ThrowsBoulders, WaitsForHero, WaitsUntilClose,
        CannotPickUp, CollectsItems, LikesGold, LikesGems, LikesMagicItems,
        WantsAmulet, WantsBell, WantsBook, WantsCandelabrum, WantsQuestArtifact,
        VulnerableToFire, VulnerableToCold, VulnerableToShock, VulnerableToAcid,
        Accurate, Berserk, Skittish, Stationary, Ultravision, Noncorporeal, Traitor, Untameable,
        GroupAttacker, Blinker, NoNaturalHealing,
        NeedsPlusOne, NeedsPlusTwo, NeedsPlusThree, NeedsPlusFour,
        HitsAsPlusOne, HitsAsPlusTwo, HitsAsPlusThree, HitsAsPlusFour,
        #[strum(serialize = "druid_form_1")] DruidForm1, #[strum(serialize = "druid_form_2")] DruidForm2,
        #[strum(serialize = "druid_form_3")] DruidForm3, #[strum(serialize = "druid_form_4")] DruidForm4,
        VampireForm,
        Hobbit, Centaur, Illithid, Tortle, Drow, Zombie, Vampire, Aasimar, Dragon, Angel, Ogre, Troll, Gnoll,
        Spider, Jabberwock, Wraith,
    }
}

impl AttackKind {
    pub(crate) const FAR_REACHING: EnumSet<Self> =
        enum_set!(Self::Weapon | Self::Spell | Self::Breath | Self::Spit | Self::Gaze);

    /// Whether it is made from afar with no weapon.
    pub fn is_power(self) -> bool {
        self != Self::Weapon && self.reaches_far()
    }
    /// Whether the difficulty formula counts it as an attack from a distance.
    pub fn reaches_far(self) -> bool {
        Self::FAR_REACHING.contains(self)
    }
}

impl Size {
    /// On the game's scale, which leaps at the top.
    pub fn bulk(self) -> i32 {
        if self == Self::Gigantic { 7 } else { self as i32 }
    }
}

impl Resistance {
    /// `None` for what only the monsters of a game without fights resist.
    pub fn property(self) -> Option<Property> {
        Some(match self {
            Self::Fire => Property::FireResistance,
            Self::Cold => Property::ColdResistance,
            Self::Sleep => Property::SleepResistance,
            Self::Disintegration => Property::DisintegrationResistance,
            Self::Shock => Property::ShockResistance,
            Self::Poison => Property::PoisonResistance,
            Self::Acid => Property::AcidResistance,
            Self::Petrification => Property::StoningResistance,
            Self::DrainLife => Property::DrainResistance,
            Self::MagicMissile => Property::MagicResistance,
            Self::Psychic | Self::DeathMagic => return None,
        })
    }
}

impl Damage {
    /// What makes one proof against it.
    pub fn stopped_by(self) -> Option<Property> {
        Some(match self {
            Self::Fire => Property::FireResistance,
            Self::Cold => Property::ColdResistance,
            Self::Shock => Property::ShockResistance,
            Self::Acid => Property::AcidResistance,
            Self::Sleep => Property::SleepResistance,
            Self::MagicMissile => Property::MagicResistance,
            Self::Paralyze => Property::FreeAction,
            Self::DrainLife => Property::DrainResistance,
            Self::Petrify => Property::StoningResistance,
            Self::Slime => Property::Unchanging,
            Self::Disease => Property::SicknessResistance,
            Self::Lycanthropy => Property::ProtectionFromShapeChangers,
            poison if poison.is_poison() => Property::PoisonResistance,
            _ => return None,
        })
    }

    pub fn is_poison(self) -> bool {
        matches!(self, Self::PoisonStrength | Self::PoisonDexterity | Self::PoisonConstitution)
    }
}
