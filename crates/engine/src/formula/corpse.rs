//! What a monster leaves, and what eating that does to a human with no resistances and Constitution 12.

use super::{custom, taboo::Taboo};
use crate::{
    Version,
    game::{Quirk, Ruleset},
    tables::{
        AttackKind, Class, Damage, Flag, Generation, Property, Race, Resistance, Size, Species, SpeciesId,
    },
    words::vocabulary,
};

vocabulary! {
    /// What eating a corpse can do, worst first. Everything from `LevelGained` on is a gain.
    pub enum Effect {
        Stoning, Died, Sliming, FoodPoisoning, Lycanthropy, Polymorphed, SystemShock, Poisoned, AcidDamage,
        Cannibalism, AggravateMonster, Mimicking, Hallucinating, Stunned, Teleportitis,
        LevelGained, PoisonResistance, FireResistance, ColdResistance, SleepResistance, ShockResistance,
        DisintegrationResistance, Telepathy, TeleportControl, Speed, StrengthGained, IntelligenceGained,
        EnergyGained, TemporaryInvisibility, TemporaryAcidResistance, TemporaryStoningResistance,
        TemporaryDisplacement,
    }
}

impl Effect {
    pub fn is_fatal(self) -> bool {
        self <= Self::FoodPoisoning
    }

    pub fn is_harmful(self) -> bool {
        self < Self::LevelGained
    }
}

/// What a dead monster leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Corpse {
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
    /// The chance of each outcome of eating it at once, worst first.
    pub effects: Vec<(Effect, f64)>,
}

impl Corpse {
    /// Whether eating it can do this to a hero of some race.
    pub fn can_cause(&self, effect: Effect) -> bool {
        self.effects.iter().any(|(other, _)| *other == effect)
            || (matches!(self.taboo, Some(Taboo::OwnRace(_))) && CANNIBALISM.contains(&effect))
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
    let living = living_species(species.id);
    if living.is_none() && !is_glob && species.is(Generation::NoCorpse) && species.id.were_forms().is_none() {
        return None;
    }
    let dead = custom::true_form(version, species);
    let of = version.bestiary().get(living.unwrap_or(dead.id))?;
    let age = if living.is_some() { rules.undead_corpse_age } else { 0 };
    let keeps = matches!(of.id, SpeciesId::Lichen | SpeciesId::Lizard | SpeciesId::AcidBlob)
        || of.is_rider()
        || (is_glob && rules.has(Quirk::GlobsNeverTaint));
    Some(Corpse {
        of,
        is_glob,
        drop_chance: drop_chance(rules, &dead, Origin::Born),
        clone_drop_chance: drop_chance(rules, &dead, Origin::Cloned),
        can_taint: !keeps,
        takes_intrinsic: of.id == SpeciesId::Disenchanter && rules.has(Quirk::DisenchantersTakeIntrinsics),
        taboo: Taboo::of(version, of),
        age,
        effects: Vec::new(),
    })
}

fn living_species(undead: SpeciesId) -> Option<SpeciesId> {
    use SpeciesId::*;
    Some(match undead {
        KoboldZombie | KoboldMummy => Kobold,
        GnomeZombie | GnomeMummy => Gnome,
        OrcZombie | OrcMummy => Orc,
        DwarfZombie | DwarfMummy => Dwarf,
        ElfZombie | ElfMummy => Elf,
        HumanZombie | HumanMummy | Vampire | VampireLord => Human,
        EttinZombie | EttinMummy => Ettin,
        GiantZombie | GiantMummy => Giant,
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

fn meal(rules: &Ruleset, species: &Species, taboo: Option<Taboo>) -> Vec<(Effect, f64)> {
    use {Effect::*, SpeciesId::*};
    let mut effects = Vec::new();
    if species.has(Flag::AcidicToEat) {
        effects.push((AcidDamage, 1.0));
    } else if species.has(Flag::PoisonousToEat) {
        effects.push((Poisoned, 0.8));
    }
    if species.petrifies_on_touch() || species.id == Medusa {
        effects.extend([(Stoning, 1.0), (Died, 1.0)]);
        return effects;
    }
    if species.is_rider() {
        effects.push((Died, 1.0));
        return effects;
    }
    if taboo == Some(Taboo::OwnRace(Race::Human)) {
        effects.extend(CANNIBALISM.map(|effect| (effect, 1.0)));
    } else if taboo == Some(Taboo::Domestic) {
        effects.push((AggravateMonster, 1.0));
    } else if species.id == GreenSlime {
        effects.push((Sliming, 1.0));
    }
    match signature_effects(rules, species) {
        Some(own) => effects.extend(own),
        None => effects.extend(ordinary_effects(rules, species)),
    }
    effects
}

/// What some corpses do in place of giving an intrinsic.
fn signature_effects(rules: &Ruleset, species: &Species) -> Option<&'static [(Effect, f64)]> {
    use {Effect::*, SpeciesId::*};
    let quirk = |quirk| rules.has(quirk);
    Some(match species.id {
        Wraith => &[(LevelGained, 1.0)],
        WerejackalHuman | WereratHuman | WerewolfHuman => &[(Lycanthropy, 1.0)],
        Stalker => &[(TemporaryInvisibility, 1.0), (Stunned, 1.0)],
        Bat | GiantBat => &[(Stunned, 1.0)],
        SmallMimic | LargeMimic | GiantMimic => &[(Mimicking, 1.0)],
        QuantumMechanic => &[(Speed, 1.0)],
        Chameleon | Doppelganger | GeneticEngineer => &[(Polymorphed, 0.65), (SystemShock, 0.35)],
        DisplacerBeast => &[(TemporaryDisplacement, 1.0)],
        Nurse if !quirk(Quirk::NursesGiveIntrinsics) => &[],
        Lizard if !quirk(Quirk::LizardsGiveIntrinsics) => &[],
        Disenchanter if quirk(Quirk::DisenchantersTakeIntrinsics) => &[],
        _ => return None,
    })
}

fn ordinary_effects(rules: &Ruleset, species: &Species) -> Vec<(Effect, f64)> {
    let quirk = |quirk| rules.has(quirk);
    let mut candidates = intrinsics(rules, species);
    let mut effects = Vec::new();
    if species.has(Flag::Giant) {
        if quirk(Quirk::StrengthIsACandidate) {
            candidates.push((Effect::StrengthGained, if candidates.is_empty() { 0.5 } else { 1.0 }));
        } else {
            effects.push((Effect::StrengthGained, 1.0));
        }
    }
    if species.deals(Damage::Stun)
        || species.deals(Damage::Hallucinate)
        || species.id == SpeciesId::VioletFungus
    {
        effects.push((Effect::Hallucinating, 1.0));
    }
    if (species.id == SpeciesId::Newt && quirk(Quirk::NewtsGiveEnergy))
        || (species.attacks_by(AttackKind::Spell) && quirk(Quirk::CastersGiveEnergy))
    {
        effects.push((Effect::EnergyGained, 2.0 / 9.0));
    }
    let mut pick = 1.0;
    if species.is_mind_flayer() {
        effects.push((Effect::IntelligenceGained, 0.5));
        pick = 0.5;
    }
    let each = pick / candidates.len() as f64;
    effects.extend(candidates.iter().map(|(effect, chance)| (*effect, chance * each)));
    effects
}

/// The candidates for the corpse's one pick, each with its chance once picked.
fn intrinsics(rules: &Ruleset, species: &Species) -> Vec<(Effect, f64)> {
    let level_in = |out_of: u8| (f64::from(species.base_level) / f64::from(out_of)).min(1.0);
    let either = |first: f64, second: f64| first + (1.0 - first) * second;
    let usual = level_in(15);
    let venomous = matches!(species.id, SpeciesId::KillerBee | SpeciesId::Scorpion);
    let temporary = rules.has(Quirk::TemporaryResistances);
    let resistance = |resistance| match resistance {
        Resistance::Fire => Some((Effect::FireResistance, usual)),
        Resistance::Cold => Some((Effect::ColdResistance, usual)),
        Resistance::Sleep => Some((Effect::SleepResistance, usual)),
        Resistance::Disintegration => Some((Effect::DisintegrationResistance, usual)),
        Resistance::Shock => Some((Effect::ShockResistance, usual)),
        Resistance::Poison => {
            Some((Effect::PoisonResistance, if venomous { either(0.25, usual) } else { usual }))
        }
        Resistance::Acid => temporary.then(|| (Effect::TemporaryAcidResistance, either(usual, level_in(3)))),
        Resistance::Petrification => {
            temporary.then(|| (Effect::TemporaryStoningResistance, either(usual, level_in(6))))
        }
        Resistance::DrainLife | Resistance::MagicMissile => None,
    };
    let telepathic = species.properties().contains(Property::Telepathy);
    (species.conveys.iter().filter_map(resistance))
        .chain(species.has(Flag::Teleports).then(|| (Effect::Teleportitis, level_in(10))))
        .chain(species.has(Flag::TeleportControl).then(|| (Effect::TeleportControl, level_in(12))))
        .chain(telepathic.then_some((Effect::Telepathy, 1.0)))
        .collect()
}
