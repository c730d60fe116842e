//! The terms of a blow, and the words for conditions and deaths.

use farlook_engine::{
    fight::{Cause, DamageTerm, ToHitTerm},
    scenario::{Attitude, Condition},
    words::Word,
};

use crate::{labels::Label, numbers::plain, working::Explain};

impl Label for Condition {
    fn special_label(self) -> Option<&'static str> {
        Some(match self {
            Self::Stoning => "turning to stone",
            Self::Sliming => "turning to slime",
            Self::Sick => "terminally ill",
            Self::Strangled => "being strangled",
            Self::Sinking => "sinking in lava",
            Self::Slippery => "slippery-fingered",
            Self::Punished => "chained to an iron ball",
            Self::Fainted => "in a faint",
            Self::Vomiting => "nauseated",
            Self::Weak => "weak from hunger",
            Self::Fainting => "faint from hunger",
            Self::Immobile => "helpless",
            Self::Lycanthropy => "lycanthropic",
            Self::Slow => "slowed",
            Self::WoundedLegs => "limping",
            Self::WandPracticed => "practiced with wands",
            _ => return None,
        })
    }
}

impl Label for Attitude {}

impl Label for Cause {
    fn special_label(self) -> Option<&'static str> {
        match self {
            Self::HitPoints => Some("wounds"),
            Self::Poison => Some("deadly poison"),
            Self::Sickness => Some("illness"),
            Self::DeathMagic => Some("death magic"),
            Self::Lava => Some("sinking in lava"),
            Self::Other => Some("magic gone wrong"),
            _ => None,
        }
    }
}

impl Explain for ToHitTerm {
    fn explain(self) -> String {
        match self {
            Self::Base => "base".into(),
            Self::Level => "attacker's level".into(),
            Self::Novice => "below level 3".into(),
            Self::Luck(luck) => format!("Luck {}", plain(luck)),
            Self::Strength => "Strength".into(),
            Self::Dexterity => "Dexterity".into(),
            Self::TargetArmor(ac) => format!("target's armor class {}", plain(ac)),
            Self::RolledArmor(ac) => format!("target's armor class {}: minus 1d{}", plain(ac), -ac),
            Self::AccuracyRing => "ring of increase accuracy".into(),
            Self::TargetIs(condition) => format!("target is {}", condition.label()),
            Self::MonkUnhindered => "Monk with no weapon, body armor or shield".into(),
            Self::MonkInArmor => "Monk in body armor".into(),
            Self::ElfAgainstOrc => "elf against orc".into(),
            Self::Enchantment => "weapon's enchantment".into(),
            Self::WeaponType => "weapon's own bonus".into(),
            Self::Blessed => "blessed, against undead or a demon".into(),
            Self::SuitsTarget => "weapon suits this target".into(),
            Self::Skill(rank) => format!("skill: {}", rank.label()),
            Self::TwoWeapons(rank) => format!("two weapons, with the lesser skill: {}", rank.label()),
            Self::Artifact(sides) => format!("artifact: 1d{sides}"),
            Self::Form => "your form's level here, less 3".into(),
            Self::Encumbered(load) => load.word().into(),
            Self::CannotSeeTarget => "cannot see its target".into(),
            Self::Distance(squares) => format!("distance {squares}"),
            Self::TargetSize => "target's size".into(),
            Self::TargetIsStill => "target cannot move".into(),
            Self::Gauntlets => "metal gauntlets with a bow".into(),
            Self::Launcher => "launcher's enchantment, less its erosion".into(),
            Self::NoLauncher => "thrown without its launcher".into(),
            Self::MadeForThrowing => "made for throwing".into(),
            Self::NotMadeForThrowing => "not made for throwing".into(),
            Self::Archer => "born to the bow".into(),
            Self::Trapped => "attacker is in a trap".into(),
            Self::AtLeastOne => "never below 1".into(),
            Self::UnskilledCap => "unskilled: never above 15".into(),
        }
    }
}

impl Explain for DamageTerm {
    fn explain(self) -> String {
        match self {
            Self::Dice(roll) => format!("rolled on {roll}"),
            Self::WeaponDice(dice) => format!("rolled on the weapon's {dice}"),
            Self::Fixed => "fixed part".into(),
            Self::Enchantment => "weapon's enchantment".into(),
            Self::TooSoft => "too soft for a thick hide".into(),
            Self::Incorporeal => "passes through a shade".into(),
            Self::Blessed => "blessed: 1d4".into(),
            Self::AxeAgainstWood => "axe against wood: 1d4".into(),
            Self::Silver => "silver: 1d20".into(),
            Self::Searing(material) => format!("hated {}: 1d6", material.word()),
            Self::Yeenoghu => "Yeenoghu leaves a third of that".into(),
            Self::Regeneration => "regeneration".into(),
            Self::Erosion => "erosion".into(),
            Self::Backstab => "backstab: 1 to your level".into(),
            Self::DamageRing => "ring of increase damage".into(),
            Self::Strength => "Strength".into(),
            Self::Skill(rank) => format!("skill: {}", rank.label()),
            Self::TwoWeapons(rank) => format!("two weapons, with the lesser skill: {}", rank.label()),
            Self::Artifact(sides) => format!("artifact: 1d{sides}"),
            Self::Doubled => "doubled by the artifact".into(),
            Self::NotDoubled => "half of that bonus, as the artifact will double it".into(),
            Self::Magicbane => "Magicbane: 1d4 for each of its effects".into(),
            Self::Light => "light against a gremlin: 1d8".into(),
            Self::Poison => "poison".into(),
            Self::Fatal => "fatal".into(),
            Self::Drain => "a drained level".into(),
            Self::Brain => "brain eaten: 1d10".into(),
            Self::ThickHide => "thick hide".into(),
            Self::Items => "its items burst".into(),
            Self::Kick(sides) => format!("rolled on 1d{sides}, from Strength, Dexterity and Constitution"),
            Self::MartialArts(most) => format!("a practiced kick: 0 to {most}"),
            Self::Boots => "boots' enchantment".into(),
            Self::GauntletsOfPower => "gauntlets of power: 3 to 6".into(),
            Self::Intelligence => "Intelligence".into(),
            Self::Vulnerable => "it resists the opposite element".into(),
            Self::Archer => "its own people's bow and arrow".into(),
            Self::Scroll => "the scroll's strength".into(),
            Self::Helmet => "a hard helmet".into(),
            Self::Wasting => "Strength that was not there to lose".into(),
            Self::Spares => "never kills as it teleports".into(),
            Self::Resisted => "partly resisted".into(),
            Self::OppositeElement => "doubled, as it resists the opposite element".into(),
            Self::AtMost(most) => format!("never above {most}"),
            Self::Armor(ac) => format!("armor class {}: minus 1d{}", plain(ac), -ac),
            Self::Halved(property) => property.label(),
            Self::Stunning => "halved, as it stuns instead".into(),
            Self::HardHelmet => "halved by a hard helmet".into(),
            Self::Ducked => "halved, as you duck".into(),
            Self::NoEffect => "does no damage this time".into(),
            Self::AtLeast(least) => format!("never below {least}"),
        }
    }
}
