//! The terms of each formula in words.

use farlook_engine::{
    Version,
    formula::{
        difficulty::{self, DifficultyFeature},
        experience::{self, Kill, LAST_COUNTED_KILL},
        farming::Farm,
    },
    game::Quirk,
    tables::{Species, SpeciesId},
    tally::Tally,
};

use crate::{
    attack,
    names::capital,
    numbers::{count, grouped, plain},
};

/// A term of a formula that can say what it is.
pub trait Explain: Copy {
    fn explain(self) -> String;
}

/// One line of a calculation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub label: String,
    pub change: i32,
}

/// One for each step of the tally.
pub fn lines<Term: Explain>(tally: &Tally<Term>) -> Vec<Line> {
    tally
        .steps()
        .iter()
        .map(|step| Line { label: capital(&step.term.explain()), change: step.change })
        .collect()
}

impl Explain for experience::ExperienceTerm {
    fn explain(self) -> String {
        match self {
            Self::Level(level) => format!("level {level}: 1 + {level} × {level}"),
            Self::ArmorClass(ac) => format!("armor class {}", plain(ac)),
            Self::ImprovedArmorClass { base, improved } if improved == i32::from(base) => {
                Self::ArmorClass(base).explain()
            }
            Self::ImprovedArmorClass { base, improved } => {
                format!("armor class {}, improved from {} by its level", plain(improved), plain(base))
            }
            Self::Speed(speed) => format!("speed {speed}"),
            Self::AttackKind(attack) => format!("{}: the kind of attack", attack::name(attack)),
            Self::DamageType(attack) => format!("{}: the type of damage", attack::name(attack)),
            Self::HeavyDamage(attack) => format!("{}: can deal 24 or more", attack::brief(attack)),
            Self::EmptySlots(slots) => {
                format!("{}, each worth its level", count(slots, "unused attack slot"))
            }
            Self::Drowning => "can drown a hero without magical breathing".into(),
            Self::Nasty => "nasty: 7 × level".into(),
            Self::HighLevel => "level 9 or more".into(),
            Self::MailDaemon => "a mail daemon is always worth 1".into(),
            Self::NeverDies => "it does not die, so beating it is worth nothing".into(),
            Self::FernSpore => "a fern's spore is worth nothing".into(),
            Self::RepeatKill { count, divisor } => {
                let capped = if count > LAST_COUNTED_KILL {
                    format!(" (counted as {LAST_COUNTED_KILL})")
                } else {
                    String::new()
                };
                format!("cloned or revived, kill {}{capped}: ÷ {divisor}, rounded up", grouped(count))
            }
        }
    }
}

impl Explain for DifficultyFeature {
    fn explain(self) -> String {
        match self {
            Self::SmallGroups => "comes in small groups".into(),
            Self::LargeGroups => "comes in large groups".into(),
            Self::VeryLargeGroups => "comes in very large groups".into(),
            Self::Nasty => "nasty".into(),
            Self::Ranged => "can attack from a distance".into(),
            Self::GoodArmor => "armor class below 4".into(),
            Self::NegativeArmor => "armor class below 0".into(),
            Self::Fast => "speed 18 or more".into(),
            Self::Attack(attack) => format!("an attack: {}", attack::name(attack)),
            Self::Spellcasting => "casts spells".into(),
            Self::StrongWeapon => "strong, with a weapon".into(),
            Self::DeadlyDamage(attack) => format!("deadly damage: {}", attack::name(attack)),
            Self::SpecialDamage(attack) => format!("special damage: {}", attack::name(attack)),
            Self::HeavyDamage(attack) => format!("can deal 24 or more: {}", attack::brief(attack)),
            Self::Explosion(attack) => format!("an elemental blast: {}", attack::name(attack)),
            Self::Leprechaun => "the leprechaun is marked down".into(),
            Self::Underrated => "the game adds points for killer bees and soldier ants".into(),
        }
    }
}

impl Explain for difficulty::DifficultyTerm {
    fn explain(self) -> String {
        match self {
            Self::BaseLevel => "base level".into(),
            Self::DecodedLevel(encoded) => format!("encoded level: ({encoded} − 6) ÷ 2"),
            Self::NoPoints => "no points".into(),
            Self::FewPoints(n) => format!("points: {} ÷ 3, rounded down, + 1", plain(n)),
            Self::ManyPoints(n) => format!("points: {n} ÷ 2, rounded down"),
            Self::NeverNegative => "never below 0".into(),
        }
    }
}

/// Why the kill count makes no difference, if it makes none.
pub fn no_decay(version: Version, kill: Kill) -> Option<String> {
    if !version.has(Quirk::RepeatKillsDecay) {
        let why = match version.variant() {
            _ if version.has(Quirk::RepeatKillsCutScore) => "repeated kills cut only your score".into(),
            Some(variant) => {
                format!("it grew from NetHack {}, which has no rule for repeated kills", variant.parent)
            }
            None => "it has no rule for repeated kills".into(),
        };
        Some(format!("Nothing decays in {version}: {why}, so every clone is worth the full award."))
    } else if !kill.cloned_or_revived {
        Some("Nothing decays: only a cloned or revived monster is worth less as the kills mount up.".into())
    } else {
        None
    }
}

/// What comes after kill number `count`.
pub fn next_halving(farm: &Farm, count: u32) -> String {
    let band = farm.band_of(count);
    match band.last {
        Some(last) => format!("It drops to {} XP at kill {}.", grouped(farm.band_of(last + 1).xp), last + 1),
        None => format!(
            "It stays at {} XP from here on. The game stops counting at {LAST_COUNTED_KILL}.",
            grouped(band.xp)
        ),
    }
}

/// What a player might not expect of this monster's award.
pub fn experience_note(version: Version, species: &Species) -> Option<&'static str> {
    let has_races = version.has(Quirk::ArmorImprovesWithLevel);
    Some(match species.id {
        id if id.were_forms().is_some() => {
            "A were-creature takes its human form as it dies, so both forms award the same."
        }
        _ if species.changes_shape() => {
            "A shapeshifter is valued in its true form, whatever shape it dies in."
        }
        SpeciesId::MasterOfThieves => {
            "As a Tourist's nemesis he is nasty too, which adds 7 × level. That is not included."
        }
        SpeciesId::Erinys if version.has(Quirk::ErinyesGrowWithAbuse) => {
            "An erinys grows stronger as you abuse your alignment. That is not included."
        }
        SpeciesId::WizardOfYendor => "He counts as revived each time that he returns, one level higher.",
        SpeciesId::Shopkeeper if has_races => {
            "One who keeps a shop has a random race's armor class, and 10 points better. That is not included."
        }
        _ if has_races && experience::takes_armor_of_race(species) => {
            "It has a random race, and this is for a human. A tortle's or a centaur's better armor class can add a little."
        }
        _ => return None,
    })
}
