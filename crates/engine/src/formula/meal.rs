//! What eating a fresh corpse does to a human with no resistances and Constitution 12.

use super::{
    corpse::{CANNIBALISM, Effect},
    taboo::Taboo,
};
use crate::{
    game::{Quirk, Ruleset},
    tables::{AttackKind, Class, Damage, Flag, Property, Race, Resistance, Species, SpeciesId},
};

pub(crate) const GREASES_ONE_IN: i32 = 5;

/// Whether its corpse is slimy, in a game where that can make the eater's fingers slippery.
pub(crate) fn greases_fingers(rules: &Ruleset, species: &Species) -> bool {
    rules.has(Quirk::SlimyCorpsesGreaseFingers)
        && (species.has(Flag::Amorphous) || species.has(Flag::Serpentine) || species.class == Class::Blob)
        && !matches!(species.class, Class::Snake | Class::Naga | Class::Mimic)
}

/// The chance of each outcome.
pub(super) fn meal(rules: &Ruleset, species: &Species, taboo: Option<Taboo>) -> Vec<(Effect, f64)> {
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
    } else if species.id == BlackMold && rules.has(Quirk::BlackMoldSickens) {
        effects.push((FoodPoisoning, 1.0));
    }
    if greases_fingers(rules, species) {
        effects.push((SlipperyFingers, 1.0 / f64::from(GREASES_ONE_IN)));
    }
    if species.class == Class::Troll && rules.has(Quirk::TrollsGiveRegeneration) {
        effects.push((TemporaryRegeneration, 1.0));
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
        Wraith if quirk(Quirk::WraithsAreAGamble) => {
            &[(LevelLost, 0.1), (HitPointsLost, 0.1), (HitPointsGained, 0.1), (LevelGained, 0.5)]
        }
        Wraith => &[(LevelGained, 1.0)],
        WerejackalHuman | WereratHuman | WerewolfHuman | WerepantherHuman | WeretigerHuman
        | WeresnakeHuman | WerespiderHuman => &[(Lycanthropy, 1.0)],
        EvilEye | MagicalEye => &[(LuckLost, 0.25), (LuckGained, 0.5)],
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
            effects.push((
                Effect::StrengthGained,
                if quirk(Quirk::GiantsSeldomGiveStrength) { 0.25 } else { 1.0 },
            ));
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
        if quirk(Quirk::EnergyIsACandidate) { &mut candidates } else { &mut effects }
            .push((Effect::EnergyGained, 2.0 / 9.0));
    }
    let mut pick = 1.0;
    if species.is_mind_flayer() || species.id == SpeciesId::Illithid {
        effects.push((Effect::IntelligenceGained, 0.5));
        pick = 0.5;
    }
    let each = if quirk(Quirk::ResistancesBuildUp) { pick } else { pick / candidates.len() as f64 };
    effects.extend(candidates.iter().map(|(effect, chance)| (*effect, chance * each)));
    effects
}

/// The candidates for the corpse's one pick, each with its chance once picked.
fn intrinsics(rules: &Ruleset, species: &Species) -> Vec<(Effect, f64)> {
    let level_in = |out_of: u8| (f64::from(species.base_level) / f64::from(out_of)).min(1.0);
    let either = |first: f64, second: f64| first + (1.0 - first) * second;
    let builds_up = rules.has(Quirk::ResistancesBuildUp);
    let [usual, teleportitis, control] = if builds_up { [1.0, 0.2, 0.1] } else { [15, 10, 12].map(level_in) };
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
        Resistance::DrainLife | Resistance::MagicMissile | Resistance::Psychic | Resistance::DeathMagic => {
            None
        }
    };
    (species.conveys.iter().filter_map(resistance))
        .chain(species.has(Flag::Teleports).then_some((Effect::Teleportitis, teleportitis)))
        .chain(species.has(Flag::TeleportControl).then_some((Effect::TeleportControl, control)))
        .chain(telepathy(rules, species).map(|chance| (Effect::Telepathy, chance)))
        .collect()
}

fn telepathy(rules: &Ruleset, species: &Species) -> Option<f64> {
    use SpeciesId::*;
    match species.id {
        _ if species.properties().contains(Property::Telepathy) => Some(1.0),
        KoboldShaman | OrcShaman | GnomishWizard if rules.has(Quirk::ResistancesBuildUp) => Some(1.0),
        KoboldShaman | OrcShaman | GnomishWizard if rules.has(Quirk::ShamansMayGiveTelepathy) => {
            Some((f64::from(species.base_level) / 20.0).min(1.0))
        }
        GoblinShaman | HillGiantShaman | TortleShaman | ElvenWizard | GnollCleric | DrowMage | DrowCleric
        | Illithid | Neothelid => Some(1.0),
        _ => None,
    }
}
