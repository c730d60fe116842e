//! What a monster does to a hero who hits it.

use farlook_engine::{
    formula::chances::*,
    tables::{Damage, ItemId::*, Property::*, Species, SpeciesId},
};

use crate::danger::{Claim::*, Danger, Protection::*, Severity::*, advice, danger, odds};

pub(super) fn passive(species: &Species, damage: Damage, most: i32) -> Option<Danger> {
    let burst = format!("Attacking it in melee can cost you up to {most} hit points a swing.");
    Some(match damage {
        Damage::Paralyze if species.id == SpeciesId::FloatingEye => danger(
            Deadly,
            "passive paralysis",
            format!(
                "Attack it in melee without killing it, and {} you are frozen, often for over 100 turns. \
             Any monster that comes by can then kill you.",
                odds(PASSIVE_ATTACK, "times")
            ),
            advice(
                "Use missiles. Being blind (a blindfold or towel), reflection or free action also stops it.",
                &[
                    Prevents(Missiles),
                    Prevents(Wear(Blindfold)),
                    Prevents(Wear(Towel)),
                    Prevents(Has(FreeAction)),
                    Prevents(Has(Reflection)),
                ],
            ),
        ),
        Damage::Paralyze => danger(
            Deadly,
            "passive paralysis",
            format!(
                "Attack it in melee without killing it, and {} you are frozen for up to {most} turns.",
                odds(PASSIVE_ATTACK, "times")
            ),
            advice("Free action, or missiles.", &[Prevents(Has(FreeAction)), Prevents(Missiles)]),
        ),
        Damage::Petrify => danger(
            Deadly,
            "bare-skin contact",
            "Touching it or its corpse with bare skin turns you to stone at once.",
            advice(
                "Wield a weapon or wear gloves. Never kick it barefoot, or step on its corpse while blind and gloveless.",
                &[Prevents(Wield(Dagger)), Prevents(Wear(LeatherGloves))],
            ),
        ),
        Damage::Acid => danger(
            Serious,
            "passive acid",
            format!("{burst} It can corrode your weapon."),
            advice(
                "Missiles, or acid resistance and a weapon that cannot corrode.",
                &[Prevents(Missiles), Lessens(Has(AcidResistance)), Lessens(WieldErodeproof(LongSword))],
            ),
        ),
        Damage::Cold => danger(
            Serious,
            "passive cold",
            format!("{burst} That heals it."),
            advice("Cold resistance, or missiles.", &[Prevents(Has(ColdResistance)), Prevents(Missiles)]),
        ),
        Damage::Fire => danger(
            Serious,
            "passive fire",
            burst,
            advice("Fire resistance, or missiles.", &[Prevents(Has(FireResistance)), Prevents(Missiles)]),
        ),
        Damage::Shock => danger(
            Serious,
            "passive shock",
            burst,
            advice("Shock resistance, or missiles.", &[Prevents(Has(ShockResistance)), Prevents(Missiles)]),
        ),
        Damage::MagicMissile => danger(
            Serious,
            "passive magic missiles",
            burst,
            advice("Magic resistance, or leave it alone.", &[Prevents(Has(MagicResistance))]),
        ),
        Damage::Stun => danger(
            Nuisance,
            "passive stunning",
            "Attacking it in melee can stun you.",
            advice("Missiles.", &[Prevents(Missiles)]),
        ),
        Damage::Rust | Damage::Corrode => danger(
            Nuisance,
            "damage to your weapon",
            "A metal weapon that hits it is eroded.",
            advice(
                "Use a weapon that is not metal, an erosion-proof one, or your hands.",
                &[Prevents(Wield(Club)), Prevents(WieldErodeproof(LongSword)), Prevents(BareHands)],
            ),
        ),
        Damage::Disenchant => danger(
            Serious,
            "damage to your weapon",
            "A weapon that hits it loses enchantment.",
            advice(
                "Use a +0 weapon, missiles or spells.",
                &[Prevents(Wield(Dagger)), Prevents(Missiles), Prevents(Cast(SpellbookOfForceBolt))],
            ),
        ),
        _ => return None,
    })
}
