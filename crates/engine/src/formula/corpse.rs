//! What a monster leaves, and whether it is fit to eat.

use super::{custom, meal::meal, taboo::Taboo};
use crate::{
    Version,
    game::{Quirk, Ruleset},
    tables::{Class, Flag, Generation, Size, Species, SpeciesId},
    words::vocabulary,
};

vocabulary! {
    /// What eating a corpse can do, worst first. Everything from `LevelGained` on is a gain.
    pub enum Effect {
        Stoning, Died, Sliming, FoodPoisoning, Lycanthropy, Polymorphed, SystemShock, LevelLost, Poisoned, AcidDamage, HitPointsLost,
        Cannibalism, AggravateMonster, Mimicking, Hallucinating, Stunned, Teleportitis, LuckLost, SlipperyFingers,
        LevelGained, PoisonResistance, FireResistance, ColdResistance, SleepResistance, ShockResistance,
        DisintegrationResistance, Telepathy, TeleportControl, Speed, StrengthGained, IntelligenceGained,
        EnergyGained, TemporaryInvisibility, TemporaryAcidResistance, TemporaryStoningResistance,
        TemporaryDisplacement, HitPointsGained, LuckGained, TemporaryRegeneration,
    }
}

impl Effect {
    pub fn is_fatal(self) -> bool {
        self <= Self::FoodPoisoning
    }

    pub fn is_harmful(self) -> bool {
        self < Self::LevelGained
    }

    fn is_resistance(self) -> bool {
        (Self::PoisonResistance..=Self::DisintegrationResistance).contains(&self)
    }
}

/// What a dead monster leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Corpse {
    pub version: Version,
    /// Whose corpse it is.
    pub of: &'static Species,
    pub is_glob: bool,
    pub drop_chance: f64,
    pub clone_drop_chance: f64,
    /// Age can make it cause food poisoning.
    pub can_taint: bool,
    /// Eating it removes one of the eater's intrinsics.
    pub takes_intrinsic: bool,
    /// Who is punished for eating it. The `effects` count this only where it binds a human.
    pub taboo: Option<Taboo>,
    /// Turns since death, at the moment that it drops.
    pub age: u32,
    /// It is a zombie's, in a game where that sickens at any age.
    pub is_diseased: bool,
    /// The chance of each outcome of eating it at once, worst first.
    pub effects: Vec<(Effect, f64)>,
}

impl Corpse {
    /// The percentage points that a meal adds to this effect, where it is a resistance that builds up by parts.
    pub fn part_given(&self, effect: Effect) -> Option<u16> {
        (effect.is_resistance() && self.version.has(Quirk::ResistancesBuildUp))
            .then(|| (self.of.weight / 90).clamp(5, 100))
    }

    /// The same for whichever resistances it gives.
    pub fn part_of_each(&self) -> Option<u16> {
        self.effects.iter().find_map(|(effect, _)| self.part_given(*effect))
    }

    /// Whether eating it can do this to a hero of some race.
    pub fn can_cause(&self, effect: Effect) -> bool {
        self.effects.iter().any(|(other, _)| *other == effect)
            || (matches!(self.taboo, Some(Taboo::OwnRace(_) | Taboo::VariantRace(_)))
                && CANNIBALISM.contains(&effect))
    }
}

/// What breaking a taboo brings. A dog or a cat brings only the second.
pub const CANNIBALISM: [Effect; 2] = [Effect::Cannibalism, Effect::AggravateMonster];

/// From this age a corpse can be tainted: its age over a roll of 10 to 29 reaches 6.
pub const TAINT_FROM_AGE: u32 = 60;

/// Returns `None` for a monster that never leaves a corpse.
pub fn left_by(version: Version, species: &Species) -> Option<Corpse> {
    let corpse = uneaten(version, species)?;
    let tainted = (10..30).filter(|roll| corpse.age / roll >= TAINT_FROM_AGE / 10).count() as f64 / 20.0;
    let tainted = if corpse.is_diseased { 1.0 } else { tainted };
    let meal = meal(version.rules(), corpse.of, corpse.taboo);
    // A tainted meal ends at the first bite, and does nothing else.
    let mut effects: Vec<_> = meal.iter().map(|(effect, p)| (*effect, p * (1.0 - tainted))).collect();
    effects.push((Effect::FoodPoisoning, tainted));
    effects.retain(|(_, chance)| *chance > 0.0);
    effects.sort_by_key(|(effect, _)| *effect);
    Some(Corpse { effects, ..corpse })
}

/// The corpse without its `effects`, which a fight has no use for.
pub(crate) fn uneaten(version: Version, species: &Species) -> Option<Corpse> {
    let rules = version.rules();
    let is_glob = species.class == Class::Pudding && rules.has(Quirk::PuddingsLeaveGlobs);
    let living = living_species(rules, species.id);
    let has_none = species.is(Generation::NoCorpse) && species.id.were_forms().is_none();
    // These turn into a tree or a statue.
    let is_wood = {
        use SpeciesId::*;
        matches!(species.id, Ent | ElderEnt | PetrifiedEnt | TreeBlight | GulthiasTree)
    };
    if living.is_none() && !is_glob && (has_none || is_wood) {
        return None;
    }
    let is_diseased = rules.has(Quirk::ZombiesLeaveDisease) && living.is_some() && species.has(Flag::Zombie);
    let dead = custom::true_form(version, species);
    let of = version.bestiary().get(living.unwrap_or(dead.id))?;
    let age = if living.is_some() { rules.undead_corpse_age } else { 0 };
    let keeps = matches!(of.id, SpeciesId::Lichen | SpeciesId::Lizard | SpeciesId::AcidBlob)
        || of.is_rider()
        || (is_glob && rules.has(Quirk::GlobsNeverTaint));
    let chance = |origin| if is_diseased { 1.0 } else { drop_chance(rules, &dead, origin) };
    Some(Corpse {
        version,
        of,
        is_glob,
        is_diseased,
        drop_chance: chance(Origin::Born),
        clone_drop_chance: chance(Origin::Cloned),
        can_taint: !keeps,
        takes_intrinsic: of.id == SpeciesId::Disenchanter
            && (rules.has(Quirk::DisenchantersTakeIntrinsics)
                || rules.has(Quirk::DisenchantersMayTakeIntrinsics)),
        taboo: Taboo::of(version, of),
        age,
        effects: Vec::new(),
    })
}

/// Whose old corpse an undead monster leaves.
fn living_species(rules: &Ruleset, undead: SpeciesId) -> Option<SpeciesId> {
    use SpeciesId::*;
    Some(match undead {
        KoboldZombie | KoboldMummy => Kobold,
        GnomeZombie | GnomeMummy => Gnome,
        OrcZombie | OrcMummy => Orc,
        DwarfZombie | DwarfMummy => Dwarf,
        ElfZombie | ElfMummy => Elf,
        HumanZombie | HumanMummy | Vampire | VampireLord | VampireSovereign | VampireRoyal | VampireMage => {
            Human
        }
        EttinZombie | EttinMummy => Ettin,
        GiantZombie | GiantMummy => Giant,
        DrowZombie | DrowMummy => Drow,
        HobbitZombie | HobbitMummy => Hobbit,
        GnollWitherling => Gnoll,
        TrollMummy => Troll,
        Draugr | FrankensteinsMonster => undead,
        Wight | Ghoul | Ghast if rules.has(Quirk::GhoulsLeaveCorpses) => undead,
        _ => return None,
    })
}

#[derive(PartialEq)]
enum Origin {
    Born,
    Cloned,
}

fn drop_chance(rules: &Ruleset, species: &Species, origin: Origin) -> f64 {
    let is_meager = origin == Origin::Cloned && rules.has(Quirk::ClonesDropLess);
    let always = ((species.is_big() || species.id == SpeciesId::Lizard) && !is_meager)
        || species.is_rider()
        || species.is_player_monster()
        || species.class == Class::Golem
        || (species.id == SpeciesId::Shopkeeper && rules.has(Quirk::ShopkeepersAlwaysDrop));
    let odds = 2 + u8::from(species.frequency < 2) + u8::from(species.size == Size::Tiny);
    if always { 1.0 } else { 1.0 / f64::from(odds) }
}
